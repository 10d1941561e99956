"""Which game a command means."""

from datetime import timedelta

from codebreaker.holds import Slot
from codebreaker.match import Match, Phase
from codebreaker.refusals import Reason, Refusal
from cogs.visits import Visit
from storage.store import Store

JUST_ENDED = timedelta(minutes=2)


async def by_id(store: Store, match_id: int) -> Match:
    if match := await store.matches.get(match_id):
        return match
    raise Refusal(Reason.GAME_OVER)


async def awaiting_secret(visit: Visit) -> Match:
    if match := await visit.scene.holding(Slot.SECRET):
        return match
    raise Refusal(Reason.NO_SECRET_WANTED)


async def within_reach(visit: Visit) -> list[Match]:
    """The open games that this person could mean, nearest first."""
    slots = (Slot.PERSONAL, Slot.CHANNEL, Slot.DAILY, Slot.SECRET)
    personal, shared, daily, waiting = [await visit.scene.holding(slot) for slot in slots]
    is_here = personal and personal.channel_id == visit.channel_id
    games = (personal, shared, daily, waiting) if is_here else (shared, daily, personal, waiting)
    return [match for match in games if match and not match.has_lapsed(visit.act)]


async def nearest(store: Store, visit: Visit, *, to_guess: bool = False) -> Match:
    """With `to_guess`, games that would take this person's guess come first."""
    if visit.target:
        return await by_id(store, visit.target)
    games = await within_reach(visit)
    if to_guess:
        player = visit.act.player
        games = [m for m in games if m.phase is Phase.PLAYING and m.admits(player)] or games
    if not games:
        last = await store.matches.latest(visit.act)
        is_just_late = last and visit.act.at - last.touched_at < JUST_ENDED
        raise Refusal(Reason.GAME_OVER if is_just_late else Reason.NO_GAME)
    visit.target = games[0].id
    return games[0]
