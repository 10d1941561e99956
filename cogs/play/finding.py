"""Finding the game that a command or a button is about."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypeVar

from codebreaker.match import Match, Phase
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.scoring import Code
from codebreaker.seats import SeatType
from codebreaker.slow_games import SlowGame
from codebreaker.which_game import (
    Current,
    Unclear,
    could_take_guess,
    game_for_bare_code,
    game_for_guess,
    game_meant,
    game_to_act_on,
    games_here,
)
from cogs.answering import GameContext
from cogs.ui.errors import Declined
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action

M = TypeVar("M", bound=Match)

STILL_NEWS = timedelta(minutes=2)
"""For this long, someone with no game is told that the last one here has ended."""


async def meant(ctx: GameContext, choose: Action, code: str = "") -> Match:
    """Find the game they mean. If unclear, ask with `choose` buttons, which carry `code`."""
    if ctx.visit.contested_id:  # a second attempt must not land on a newer game
        return await by_id(ctx, ctx.visit.contested_id)
    event, games = ctx.event, await ctx.visit.open_games()
    current = await ctx.visit.current(games)
    nearby = games_here(event, games, current)
    unfinished, current = await _by_own_boards(ctx, nearby, current)
    try:
        match choose:
            case Action.CHOOSE_GUESS:
                found = game_for_guess(event, unfinished, current)
            case Action.CHOOSE_HINT:
                able = [game for game in unfinished if could_take_guess(game, event)]
                found = game_to_act_on(event, able, current)
            case _:
                found = game_meant(event, nearby, current)
    except Unclear as unclear:
        raise Declined(ask_which(unclear, choose, code, event, ctx.words)) from None
    if found or nearby:  # one that cannot take it will say why
        return found or max(nearby, key=lambda game: (game.involves(event.player), game.id))
    raise await _why_there_is_none(ctx, games, current)


async def for_bare_code(ctx: GameContext, code: Code, *, is_addressed: bool) -> Match | None:
    """Find the game for a code that was typed in a channel. Raises Unclear for a question."""
    if ctx.visit.contested_id:
        return await by_id(ctx, ctx.visit.contested_id)
    event, games = ctx.event, await ctx.visit.open_games()
    if any(game.phase is Phase.SECRETS and event.player in game.owing_secrets for game in games):
        return None
    current = await ctx.visit.current(games)
    unfinished, current = await _by_own_boards(ctx, games_here(event, games, current), current)
    return game_for_bare_code(event, unfinished, current, code, is_addressed=is_addressed)


async def here(ctx: GameContext) -> list[Match]:
    """List the open games in this channel that this person could mean."""
    games = await ctx.visit.open_games()
    return games_here(ctx.event, games, await ctx.visit.current(games))


async def able_to_take_guess(ctx: GameContext) -> list[Match]:
    unfinished, _ = await _by_own_boards(ctx, await here(ctx), None)
    return [game for game in unfinished if could_take_guess(game, ctx.event)]


async def own_part(ctx: GameContext, match: Match) -> Match | None:
    """Find their own board in a game, while it is open or its secret is kept from them."""
    if not isinstance(match, Parent) or match.is_secret_out:
        return None
    own = await ctx.bot.store.children.own(match, ctx.event.player)
    return own and own.renamed(ctx.event.player)


async def by_id(ctx: GameContext, match_id: int | str, *, anywhere: bool = False) -> Match:
    """Load the game that a button names first. With `anywhere` it may be another place's.

    Then show no name from it.
    """
    if not (match := await ctx.visit.get(int(str(match_id).partition(":")[0]))):
        raise Refusal(Reason.GAME_OVER)
    is_hidden = match.is_private and (match.is_one_try or not match.ending)
    if is_hidden and match.starter != ctx.event.player:
        raise Refusal(Reason.NOT_YOUR_GAME)
    if not (anywhere or match.place == ctx.place or match.follows(ctx.event)):
        raise Refusal(Reason.GAME_ELSEWHERE, where=match)
    return match


async def of_kind(ctx: GameContext, kind: type[M], match_id: str) -> M:
    if isinstance(match := await by_id(ctx, match_id), kind):
        return match
    raise Refusal(Reason.NOT_YOUR_GAME)


async def for_secret(ctx: GameContext) -> Match:
    """Find the game that waits for their secret, or else the newest here with one of theirs."""
    if match := await ctx.visit.in_seat(SeatType.SECRET):
        return match
    player, last = ctx.event.player, await ctx.visit.current()
    games = [*await here(ctx), *([last.match] if last and not last.match.ending else [])]
    theirs = [game for game in games if any(board.setter == player for board in game.boards)]
    if not theirs:
        raise Refusal(Reason.NO_SECRET_WANTED)
    return max(theirs, key=lambda game: game.id)


async def _by_own_boards(
    ctx: GameContext, nearby: Sequence[Match], current: Current | None
) -> tuple[list[Match], Current | None]:
    """Leave out the slow games that they have finished. One is current only by their own board."""
    unfinished, current = list(nearby), current if current and current.was_shown else None
    for game in (game for game in nearby if isinstance(game, SlowGame)):
        own = await own_part(ctx, game)
        if own and own.ending:
            unfinished.remove(game)
        if current and current.match.id == game.id and not (own and not own.ending):
            current = current._replace(match=own) if own else None
    return unfinished, current


async def _why_there_is_none(
    ctx: GameContext, elsewhere: Sequence[Match], current: Current | None
) -> Refusal:
    event, matches = ctx.event, ctx.bot.store.matches
    has_just_ended = current and current.has_just_ended(event)
    if elsewhere and not has_just_ended:
        return Refusal(Reason.GAME_ELSEWHERE, where=max(elsewhere, key=lambda g: g.touched_at))
    for game in reversed(await matches.public_in(event.channel_id)):
        if guessers := [board.guesser for board in game.boards if board.guesser]:
            return Refusal(Reason.OTHERS_GAME, players=guessers)
    ended = await matches.latest(event)
    is_news = has_just_ended or (ended and event.at - ended.touched_at < STILL_NEWS)
    return Refusal(Reason.GAME_OVER if is_news else Reason.NO_GAME)
