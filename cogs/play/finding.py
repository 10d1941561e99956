"""Finding the game that a command or a button is about."""

from datetime import timedelta
from typing import TypeVar

from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import SeatType
from codebreaker.which_game import Unclear, game_meant, games_here
from cogs.answering import GameContext
from cogs.ui.errors import Declined
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action

M = TypeVar("M", bound=Match)

STILL_IN_MIND = timedelta(minutes=2)
"""For this long, someone with no game is told that the last one here has ended."""


async def meant(ctx: GameContext, choose: Action, code: str = "") -> Match:
    """Find the game they mean. If unclear, ask with `choose` buttons, which carry `code`."""
    if ctx.visit.contested_id:  # a second attempt must not land on a newer game
        return await by_id(ctx, ctx.visit.contested_id)
    games = await ctx.visit.open_games()
    to_guess = choose in (Action.CHOOSE_GUESS, Action.CHOOSE_HINT)
    last = await ctx.visit.last_played(games)
    try:
        return game_meant(ctx.event, games, last, to_guess=to_guess)
    except Unclear as unclear:
        raise Declined(ask_which(unclear, choose, code, ctx.event, ctx.words)) from None
    except Refusal as refusal:
        ended = refusal.reason is Reason.NO_GAME and await ctx.bot.store.matches.latest(ctx.event)
        if ended and ctx.event.at - ended.touched_at < STILL_IN_MIND:
            raise Refusal(Reason.GAME_OVER) from None
        raise


async def here(ctx: GameContext) -> list[Match]:
    """List the open games in this channel that this person could mean."""
    games = await ctx.visit.open_games()
    return games_here(ctx.event, games, await ctx.visit.last_played(games))


async def by_id(ctx: GameContext, match_id: int | str, *, anywhere: bool = False) -> Match:
    """Load a game. With `anywhere` it may be another place's: then show no name from it."""
    if not (match := await ctx.visit.get(int(match_id))):
        raise Refusal(Reason.GAME_OVER)
    is_hidden = match.is_private and (match.is_one_try or not match.ending)
    if is_hidden and match.starter != ctx.event.player:
        raise Refusal(Reason.NOT_YOUR_GAME)
    if not (anywhere or match.place == ctx.place or match.follows(ctx.event)):
        raise Refusal(Reason.GAME_ELSEWHERE, where=match)
    return match


async def chosen(ctx: GameContext, argument: str) -> Match:
    """Load the game that they picked when asked, and send their next commands to it."""
    match = await by_id(ctx, argument.partition(":")[0])
    if not match.ending:
        await ctx.visit.mark_played(match)
    return match


async def of_kind(ctx: GameContext, kind: type[M], match_id: str) -> M:
    if isinstance(match := await by_id(ctx, match_id), kind):
        return match
    raise Refusal(Reason.NOT_YOUR_GAME)


async def for_secret(ctx: GameContext) -> Match:
    """Find the game that waits for their secret, or else the newest here with one of theirs."""
    if match := await ctx.visit.in_seat(SeatType.SECRET):
        return match
    player, last = ctx.event.player, await ctx.visit.last_played()
    games = [*await here(ctx), *([last.match] if last and not last.match.ending else [])]
    theirs = [game for game in games if any(board.setter == player for board in game.boards)]
    if not theirs:
        raise Refusal(Reason.NO_SECRET_WANTED)
    return max(theirs, key=lambda game: game.id)
