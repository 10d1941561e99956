"""Which game a command means."""

from datetime import timedelta
from typing import TypeVar

from codebreaker.match import Match, Phase
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import SeatType
from cogs.handling.context import Context

M = TypeVar("M", bound=Match)

JUST_ENDED = timedelta(minutes=2)


async def by_id(ctx: Context, match_id: int | str) -> Match:
    if match := await ctx.bot.store.matches.get(int(match_id)):
        return match
    raise Refusal(Reason.GAME_OVER)


async def of_kind(ctx: Context, kind: type[M], match_id: str) -> M:
    if isinstance(match := await by_id(ctx, match_id), kind):
        return match
    raise Refusal(Reason.NOT_YOUR_GAME)


async def awaiting_secret(ctx: Context) -> Match:
    if match := await ctx.games.in_seat(SeatType.SECRET):
        return match
    raise Refusal(Reason.NO_SECRET_WANTED)


async def within_reach(ctx: Context) -> list[Match]:
    """The open games that this person could mean, nearest first."""
    seats = (SeatType.PERSONAL, SeatType.CHANNEL, SeatType.DAILY, SeatType.SECRET)
    personal, shared, daily, waiting = [await ctx.games.in_seat(seat) for seat in seats]
    is_here = personal and personal.channel_id == ctx.channel_id
    games = (personal, shared, daily, waiting) if is_here else (shared, daily, personal, waiting)
    return [match for match in games if match and not match.has_lapsed(ctx.event)]


async def nearest(ctx: Context, *, to_guess: bool = False) -> Match:
    """With `to_guess`, games that would take this person's guess come first."""
    if ctx.chosen_id:
        return await by_id(ctx, ctx.chosen_id)
    games = await within_reach(ctx)
    if to_guess:
        player = ctx.event.player
        games = [m for m in games if m.phase is Phase.PLAYING and m.admits(player)] or games
    if not games:
        last = await ctx.bot.store.matches.latest(ctx.event)
        is_just_late = last and ctx.event.at - last.touched_at < JUST_ENDED
        raise Refusal(Reason.GAME_OVER if is_just_late else Reason.NO_GAME)
    ctx.chosen_id = games[0].id
    return games[0]
