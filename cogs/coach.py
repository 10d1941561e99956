"""Hints during a game, and a review after it."""

from discord import app_commands

from codebreaker import engine
from codebreaker.board import Board, Player
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding
from cogs.play.showing import show
from cogs.ui.hints import ask_about_hint, explain_hint
from cogs.ui.reply import Action, Reply, buttons
from cogs.ui.reviews import write_review


class Coach(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def hint(self, ctx: GameContext) -> None:
        """Get a best next guess, and why. The game becomes unranked"""
        await self._hint_or_ask(ctx, await finding.meant(ctx, Action.CHOOSE_HINT))

    @button(Action.CHOOSE_HINT, ephemeral=True)
    async def choose_hint(self, ctx: GameContext, argument: str) -> None:
        await self._hint_or_ask(ctx, await finding.chosen(ctx, argument))

    @button(Action.SHOW_HINT, ephemeral=True)
    async def show_hint(self, ctx: GameContext, match_id: str) -> None:
        await self._hint(ctx, await finding.chosen(ctx, match_id))

    async def _hint_or_ask(self, ctx: GameContext, match: Match) -> None:
        if match.is_ranked:
            await ctx.send(ask_about_hint(match, ctx.event, ctx.words), ephemeral=True)
        else:
            await self._hint(ctx, match)

    async def _hint(self, ctx: GameContext, match: Match) -> None:
        hinted, board = match.take_hint(ctx.event), match.board
        rules, hard = board.rules, board.mode is Mode.HARD
        if match.is_last_chance(board):
            rules = rules.customised(max_guesses=len(board.moves) + 1)
        hint = await self.bot.engine.run(
            ctx.user.id, lambda: engine.hint(rules, board.clues, hard=hard)
        )
        if not match.hinted:
            await ctx.visit.save(match, hinted)
        await ctx.send(explain_hint(hint, match, ctx.words), ephemeral=True)

    @app_commands.command()
    @handler(ephemeral=True)
    async def review(self, ctx: GameContext) -> None:
        """Go over the last game here: your skill, your luck, and better guesses"""
        match = await self.store.matches.latest(ctx.event)
        if not match:
            is_playing = await finding.here(ctx)
            raise Refusal(Reason.STILL_RUNNING if is_playing else Reason.NOTHING_TO_REVIEW)
        await self._review(ctx, match)

    @button(Action.REVIEW, ephemeral=True)
    async def press_review(self, ctx: GameContext, match_id: str) -> None:
        await self._review(ctx, await finding.by_id(ctx, match_id))

    @button(Action.SHARE_REVIEW, ephemeral=False)
    async def share_review(self, ctx: GameContext, match_id: str) -> None:
        await self._review(ctx, await finding.by_id(ctx, match_id), public=True)

    async def _review(self, ctx: GameContext, match: Match, *, public: bool = False) -> None:
        if isinstance(match, Parent):
            await self._review_a_round(ctx, match)
            return
        if isinstance(match, PuzzleGame):
            await show(ctx, match, ctx.words("puzzle-not-reviewed"))
            return
        board = _board_to_review(match, ctx.event.player, public=public)
        words = ctx.public_words() if public else ctx.words
        share = None if public or match.is_one_try else match.id
        replies = await self.bot.reviews.run(
            ctx.user.id, lambda: write_review(match, board, words, share=share)
        )
        if public:
            await self.store.matches.mark_shared(match, f"review {match.boards.index(board)}")
        for reply in replies:
            await ctx.send(reply, ephemeral=not public)

    async def _review_a_round(self, ctx: GameContext, parent: Parent) -> None:
        boards = await self.store.children.ids_by_round(parent, ctx.event.player)
        if not boards:
            raise Refusal(Reason.NOTHING_TO_REVIEW)
        if len(boards) == 1:
            await self._review(ctx, await finding.by_id(ctx, *boards.values()))
            return
        rounds = [
            button._replace(label=ctx.words("race-review-round", round=number))
            for number, board_id in boards.items()
            for button in buttons(ctx.words, Action.REVIEW, about=board_id)
        ]
        await ctx.send(Reply(ctx.words("race-review-which"), buttons=rounds), ephemeral=True)


def _board_to_review(match: Match, reader: Player, *, public: bool) -> Board:
    """In a duel, the reader's own board; or for an onlooker, the winner's."""
    if not match.is_secret_out:
        raise Refusal(Reason.STILL_RUNNING)
    if match.is_one_try and public:  # it would give the answer away
        raise Refusal(Reason.NOT_YOUR_GAME)
    played = [board for board in match.boards if board.moves]
    if not played:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(played, key=lambda board: (board.guesser == reader, board.is_solved))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Coach(bot))
