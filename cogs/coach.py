"""Hints during a game, and a review after it."""

from discord import app_commands

from codebreaker.board import Board, Player
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from cogs.answering import GameBot, GameCog, GameContext, button, form, handler
from cogs.play import finding, showing
from cogs.ui.errors import EarlyAnswer, explain
from cogs.ui.forms import code_form
from cogs.ui.hints import write_hint
from cogs.ui.lessons import rows_before, write_second_try
from cogs.ui.questions import ask, price_of_hint
from cogs.ui.reply import Action, Reply, buttons
from cogs.ui.review_details import write_details
from cogs.ui.reviews import write_review
from storage.parts import taking_hint


class Coach(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def hint(self, ctx: GameContext) -> None:
        """Get a best next guess, and why. The game becomes unranked"""
        await self._hint_or_ask(ctx, await finding.meant(ctx, Action.CHOOSE_HINT))

    @button(Action.CHOOSE_HINT, ephemeral=True)
    async def choose_hint(self, ctx: GameContext, match_id: int) -> None:
        await self._hint_or_ask(ctx, await finding.by_id(ctx, match_id))

    @button(Action.SHOW_HINT, ephemeral=True)
    async def show_hint(self, ctx: GameContext, match_id: int) -> None:
        await self._hint(ctx, await finding.by_id(ctx, match_id))

    async def _hint_or_ask(self, ctx: GameContext, match: Match) -> None:
        """Give a hint. If it would cost the player something, first ask whether they agree."""
        event = ctx.event
        has_paid = await self.store.parts.has_taken_hint(match, event.player)
        price = None if has_paid else price_of_hint(match, match.take_hint(event), event, ctx.words)
        if price:
            question = ask(price, Action.SHOW_HINT, event, ctx.words, match.id)
            await showing.show_hint(ctx, match, question)
        else:
            await self._hint(ctx, match)

    async def _hint(self, ctx: GameContext, match: Match) -> None:
        hinted = match.take_hint(ctx.event)
        words = ctx.words
        text = await self.bot.engine.run(ctx.user.id, lambda: write_hint(match, words))
        if not await self.store.parts.has_taken_hint(match, ctx.event.player):
            await ctx.visit.save(match, hinted, *taking_hint(match, ctx.event.player))
        await showing.show_hint(ctx, match, Reply(text))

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
    async def press_review(self, ctx: GameContext, match_id: int) -> None:
        await self._review(ctx, await finding.listed(ctx, match_id))

    @button(Action.DETAILS, ephemeral=True)
    async def press_details(self, ctx: GameContext, match_id: int, side: int) -> None:
        match, board = await _reviewed(ctx, match_id, side)
        words = ctx.words
        replies = await self.bot.reviews.run(
            ctx.user.id, lambda: write_details(match, board, words)
        )
        for reply in replies:
            await ctx.send(reply, ephemeral=True)

    @button(Action.TRY_AGAIN, ephemeral=True)
    async def press_try_again(self, ctx: GameContext, match_id: int, side: int, turn: int) -> None:
        match, board = await _reviewed(ctx, match_id, side)
        position = rows_before(board, turn, ctx.words)
        modal = code_form(ctx.words, Action.TRY_AGAIN, match, ctx.event, position)
        modal.custom_id = f"{Action.TRY_AGAIN}:{match_id}:{side}:{turn}:{ctx.event.id}"
        await ctx.send_modal(modal)

    @form(Action.TRY_AGAIN, ephemeral=True)
    async def submit_try_again(
        self, ctx: GameContext, match_id: int, side: int, turn: int, *, text: str
    ) -> None:
        match, board = await _reviewed(ctx, match_id, side)
        words = ctx.words
        again = buttons(words, Action.TRY_AGAIN, about=f"{match_id}:{side}:{turn}")
        try:
            code = board._replace(moves=board.moves[:turn]).read_guess(text)
        except Refusal as slip:
            raise EarlyAnswer(explain(slip, words, ctx.user.id, again)) from None
        graded = await self.bot.reviews.run(
            ctx.user.id, lambda: write_second_try(match, board, turn, code, words)
        )
        await ctx.send(Reply(graded, buttons=again), ephemeral=True)

    @button(Action.SHARE_REVIEW, ephemeral=False)
    async def share_review(self, ctx: GameContext, match_id: int) -> None:
        await self._review(ctx, await finding.by_id(ctx, match_id), public=True)

    async def _review(self, ctx: GameContext, match: Match, *, public: bool = False) -> None:
        if match.has_children:
            await self._review_a_round(ctx, match)
            return
        if not match.is_reviewed:
            await showing.show(ctx, match, ctx.words("puzzle-not-reviewed"))
            return
        match = match.renamed(ctx.event.player)  # a daily may count in another place
        board = _board_to_review(match, ctx.event.player, public=public)
        words = ctx.public_words() if public else ctx.words
        reply = await self.bot.reviews.run(
            ctx.user.id, lambda: write_review(match, board, ctx.event.player, words)
        )
        if public:
            name = _name_of_review(match, board, ctx.event.player)
            await self.store.matches.mark_shared(match, name)
        await ctx.send(reply._replace(buttons=()) if public else reply, ephemeral=not public)

    async def _review_a_round(self, ctx: GameContext, parent: Match) -> None:
        """Review the person's own board in a game, or ask which if they had several."""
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


async def _reviewed(ctx: GameContext, match_id: int, side: int) -> tuple[Match, Board]:
    """Load the finished game and the board that a review's own button is about."""
    match = await finding.by_id(ctx, match_id, anywhere=True)
    if match.place != ctx.place and not match.involves(ctx.event.player):
        match = await finding.listed(ctx, match_id)
    match = match.renamed(ctx.event.player)
    _board_to_review(match, ctx.event.player, public=False)  # refuses a game that is not over
    return match, match.boards[side]


def _name_of_review(match: Match, board: Board, reader: Player) -> str:
    """Name a review, so that it is shared only once. On a shared board, each guesser has their own.

    A guesser goes by their first turn, so that nothing is left to erase.
    """
    name = f"review {match.boards.index(board)}"
    guessers = [move.player for move in board.moves]
    if reader in guessers and len(board.guessers) > 1:
        return f"{name} from turn {guessers.index(reader) + 1}"
    return name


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
