"""Finds the game that a command or a button is about."""

from collections.abc import Sequence
from typing import TypeVar

from codebreaker import waits
from codebreaker.invitations import ByInvitation
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.which_game import Question, Screen, Secret, game_meant, meaning_of_code
from cogs.answering import GameContext
from cogs.play import screens
from cogs.ui.errors import EarlyAnswer
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action

M = TypeVar("M", bound=Match)


async def meant(ctx: GameContext, choose: Action, code: str = "") -> Match:
    """Find the game that the person's command is for.

    If that is unclear, end the handler with a question, whose `choose` buttons keep `code`.
    """
    if ctx.visit.contested_id:  # a second try must not land on a newer game
        return await by_id(ctx, ctx.visit.contested_id)
    event = ctx.event
    screen = await screens.read(ctx)
    if choose is Action.CHOOSE_GUESS:
        found = meaning_of_code(event, screen)
    elif choose is Action.CHOOSE_HINT:
        found = game_meant(event, screen, screen.playable(event.player))
    else:
        found = game_meant(event, screen, screen.games)
    if isinstance(found, Secret):  # they said that it is a guess, and it may not be
        games = [seen.game for seen in screen.playable(event.player)]
        found = Question(games, secrets=[found.game])
    if isinstance(found, Match):
        return found
    if found and (found.games or found.secrets):
        if choose is Action.CHOOSE_GUESS:
            found.check_code(code)
        raise EarlyAnswer(ask_which(found, choose, code, event, ctx.words))
    if screen.games:  # the likeliest will say why it cannot take the command
        games = [seen.game for seen in screen.games]
        return max(games, key=lambda game: (game.involves(event.player), game.id))
    raise await _why_there_is_none(ctx, has_just_ended=bool(found))


async def here(ctx: GameContext) -> list[Match]:
    """List the open games in this channel that this person could mean."""
    return [seen.game for seen in (await screens.read(ctx)).games]


async def last_ended(ctx: GameContext) -> Match | None:
    """Find the last game to end here that this person has played, looked at, or could play."""
    latest = await ctx.bot.store.matches.latest(ctx.event)
    look = (await screens.read(ctx)).last_look
    if not (look and look.game.ending and look.game.channel_id == ctx.channel_id):
        return latest
    return latest if latest and latest.touched_at >= look.game.touched_at else look.game


async def own_board(ctx: GameContext, match: Match) -> Match | None:
    """Find this person's own board in a game, while the game's secret is kept from them."""
    return None if match.is_secret_out else await ctx.visit.own_board(match)


async def whole(ctx: GameContext, match: Match) -> Match:
    """Load the game that an own board is a part of. Any other game is whole already."""
    return await by_id(ctx, match.parent_id, anywhere=True) if match.parent_id else match


async def by_id(ctx: GameContext, match_id: int, *, anywhere: bool = False) -> Match:
    """Load the game that a button names. With `anywhere` it may be another place's."""
    match = await ctx.visit.get(match_id)
    if not match:
        raise Refusal(Reason.GAME_OVER)
    is_hidden = match.is_private and (match.is_one_try or not match.ending)
    if is_hidden and match.starter != ctx.event.player:
        raise Refusal(Reason.NOT_YOUR_GAME)
    if not (anywhere or match.place == ctx.place or match.follows(ctx.event)):
        raise Refusal(Reason.GAME_ELSEWHERE, where=match)
    return match


async def listed(ctx: GameContext, match_id: int) -> Match:
    """Load a game that /games has listed. In the bot's DM that may be any place's."""
    return await by_id(ctx, match_id, anywhere=not ctx.place.has_others)


async def invitation(ctx: GameContext, match_id: int) -> ByInvitation:
    """Load a duel, which may be live or slow."""
    return await of_kind(ctx, ByInvitation, match_id)  # type: ignore[type-abstract]


async def of_kind(ctx: GameContext, kind: type[M], match_id: int) -> M:
    match = await by_id(ctx, match_id)
    if isinstance(match, kind):
        return match
    raise Refusal(Reason.NOT_YOUR_GAME)


async def for_secret(ctx: GameContext, code: str) -> Match:
    """Find the nearest game that waits for this person's secret, or else has one of theirs."""
    event = ctx.event
    screen = await screens.read(ctx)
    anywhere = await ctx.bot.store.listings.open_anywhere(event.player)
    owed = _nearest(ctx, [game for game in anywhere if game.asks_secret_of(event.player)])
    if len(owed) == 1:
        return await by_id(ctx, owed[0].id, anywhere=True)
    if owed and event.place.has_others and owed[0].place != event.place:
        raise Refusal(Reason.SEVERAL_SECRETS)  # their names belong to other places
    if owed:
        question = Question([], secrets=owed)
        raise EarlyAnswer(ask_which(question, Action.CHOOSE_GUESS, code, event, ctx.words))
    return _with_secret_of_theirs(ctx, screen)


def _nearest(ctx: GameContext, games: Sequence[Match]) -> Sequence[Match]:
    """Narrow games down to those in this channel, or else in this place, if there are any."""
    in_place = [game for game in games if game.place == ctx.place]
    return [game for game in in_place if game.channel_id == ctx.channel_id] or in_place or games


def _with_secret_of_theirs(ctx: GameContext, screen: Screen) -> Match:
    """Pick the game whose secret they would be replacing: their last, or else the newest here."""
    games = [seen.game for seen in reversed(screen.games)]
    if screen.last_look and not screen.last_look.game.ending:
        games.insert(0, screen.last_look.game)
    for game in games:
        if any(board.setter == ctx.event.player for board in game.boards):
            return game
    raise Refusal(Reason.NO_SECRET_WANTED)


async def _why_there_is_none(ctx: GameContext, *, has_just_ended: bool) -> Refusal:
    event = ctx.event
    matches = ctx.bot.store.matches
    if has_just_ended:
        return Refusal(Reason.GAME_OVER)
    elsewhere = await ctx.visit.open_games()
    if elsewhere:
        return Refusal(Reason.GAME_ELSEWHERE, where=max(elsewhere, key=lambda g: g.touched_at))
    for game in reversed(await matches.public_in(event.channel_id)):
        guessers = [board.guesser for board in game.boards if board.guesser]
        if guessers:
            return Refusal(Reason.OTHERS_GAME, players=guessers)
    ended = await matches.latest(event)
    is_news = ended and ended.idle_for(event.now) < waits.STILL_COUNTS_AFTER_ENDING
    return Refusal(Reason.GAME_OVER if is_news else Reason.NO_GAME)
