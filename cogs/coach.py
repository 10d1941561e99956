"""Hints during a game, and a review after it."""

from discord import app_commands

from codebreaker import engine
from codebreaker.board import Board, Player
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Ranking
from codebreaker.rules import Mode
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.i18n.words import Words
from cogs.play import finding, showing
from cogs.ui.markup import boxed, lines, pegs
from cogs.ui.questions import ask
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
        await self._hint_or_ask(ctx, await finding.by_id(ctx, argument))

    @button(Action.SHOW_HINT, ephemeral=True)
    async def show_hint(self, ctx: GameContext, match_id: str) -> None:
        await self._hint(ctx, await finding.by_id(ctx, match_id))

    async def _hint_or_ask(self, ctx: GameContext, match: Match) -> None:
        """Give a hint. In a ranked game, first ask if it is worth what the game would record."""
        if not match.is_ranked:
            await self._hint(ctx, match)
            return
        event, words, has_others = ctx.event, ctx.words, ctx.place.has_others
        tallies = match.take_hint(event).tallies(event.player, match.board)
        charge = next((tally.total for tally in tallies if tally.name is Ranking.AVERAGE), None)
        is_shared = has_others and not match.is_personal
        question = lines(
            words("hint-question"),
            words("hint-costs-rank", whose="everyone" if is_shared else "own"),
            words("hint-costs-average", guesses=charge) if charge and has_others else None,
        )
        await ctx.send(ask(question, Action.SHOW_HINT, event, words, match.id), ephemeral=True)

    async def _hint(self, ctx: GameContext, match: Match) -> None:
        hinted, board = match.take_hint(ctx.event), match.board
        rules, clues, hard = board.rules, board.clues, board.mode is Mode.HARD
        if match.is_last_chance(board):
            rules = rules.customised(max_guesses=len(board.moves) + 1)
        hint = await self.bot.engine.run(ctx.user.id, lambda: engine.hint(rules, clues, hard=hard))
        if not match.hinted:
            await ctx.visit.save(match, hinted)
        await showing.show_hint(ctx, match, Reply(_explain_hint(hint, match, ctx.words)))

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
        is_alone = not ctx.place.has_others  # there /games lists every place's
        await self._review(ctx, await finding.by_id(ctx, match_id, anywhere=is_alone))

    @button(Action.SHARE_REVIEW, ephemeral=False)
    async def share_review(self, ctx: GameContext, match_id: str) -> None:
        await self._review(ctx, await finding.by_id(ctx, match_id), public=True)

    async def _review(self, ctx: GameContext, match: Match, *, public: bool = False) -> None:
        if isinstance(match, Parent):
            await self._review_a_round(ctx, match)
            return
        if isinstance(match, PuzzleGame):
            await showing.show(ctx, match, ctx.words("puzzle-not-reviewed"))
            return
        match = match.renamed(ctx.event.player)  # a daily may count in another place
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
            await self._review(ctx, await finding.by_id(ctx, *boards.values(), anywhere=True))
            return
        rounds = [
            button._replace(label=ctx.words("race-review-round", round=number))
            for number, board_id in boards.items()
            for button in buttons(ctx.words, Action.REVIEW, about=board_id)
        ]
        await ctx.send(Reply(ctx.words("race-review-which"), buttons=rounds), ephemeral=True)


def _explain_hint(hint: "engine.Hint", match: Match, words: Words) -> str:
    """Write a hint and its reasons. `match` is as it was before the hint."""
    reasons: list[str | None] = [words("hint-certain")]
    if hint.left > 1:
        to_finish, alternative = hint.expected_guesses, boxed(hint.best_possible)
        reasons = [
            words("hint-left", left=hint.left),
            words("hint-splits", average=f"{hint.expected_left:.1f}", worst=hint.worst_left),
            words("hint-can-win") if hint.can_win else words("hint-probe", possible=alternative),
            words("hint-optimal" if hint.optimal else "hint-best-found"),
            words("hint-to-finish", guesses=f"{to_finish:.2f}") if to_finish else None,
        ]
    return lines(
        f"### {words('hint-try', guess=pegs(hint.guess) + hint.guess)}",
        *reasons,
        words("sampled") if hint.sampled else None,
        words("figures-ignore-evil") if match.board.mode is Mode.EVIL else None,
        words("hint-unranks") if match.is_ranked else None,
    )


def _board_to_review(match: Match, reader: Player, *, public: bool) -> Board:
    """Pick the board to review: in a duel the reader's own, or for an onlooker the winner's."""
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
