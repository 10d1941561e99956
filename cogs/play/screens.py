"""Reads what a person has on their screen, and records the game that they turn to."""

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.which_game import Look, Screen, Seen, passing_over
from cogs.answering import GameContext
from storage import screens
from storage.database import Statement
from storage.screens import StoredLook
from storage.visits import Ended


async def read(ctx: GameContext) -> Screen:
    """Gather this person's screen as the event found it. It is read once, and then kept."""
    ctx.screen = ctx.screen or await _read(ctx)
    return ctx.screen


async def looking_at(ctx: GameContext, board: Match) -> Statement:
    """Write the SQL that makes a game this person's own here."""
    event = ctx.event
    screen = await read(ctx)
    stored = ctx.visit.visitor.screen
    is_same_game = stored and stored.last.match_id == board.id
    if is_same_game and len(screen.games) == 1 and screen.games[0].game.id == board.id:
        return screens.looking_again(board, event)
    passed_over = passing_over(event, screen, board, ctx.offered)
    others = (look for look in screen.looks if look.game.id != board.whole_id)
    earlier = [look for look in others if screen.find(look.game)]
    return screens.looking_at(board, event, earlier, passed_over)


async def look_at(ctx: GameContext, board: Match) -> None:
    """Make a game this person's own here. Nothing is stored about someone who has never played."""
    visitor = ctx.visit.visitor
    has_played = visitor.is_enrolled if board.place == ctx.place else visitor.is_known
    if has_played or board.is_private:
        await ctx.visit.note(await looking_at(ctx, board))


async def _read(ctx: GameContext) -> Screen:
    event = ctx.event
    visit = ctx.visit
    games = []
    for game in await visit.open_games():
        if _is_here(event, game):
            own_board = await visit.own_board(game)
            games.append(Seen(game, visit.nearby[game.id].posted_id, own_board))

    stored = visit.visitor.screen
    looks = _looks_at(games, [stored.last]) if stored else []
    if stored and not looks:
        looks = await _look_elsewhere(ctx, stored.last)
        for look in looks:
            if _has_followed(event, look.game, games):
                games.append(Seen(look.game, own_board=await visit.own_board(look.game)))
    if stored and stored.earlier:
        looks += _looks_at(games, stored.earlier)

    last_ended = await _last_ended(ctx, visit.last_ended, games) if visit.last_ended else None
    screen = Screen(games, looks, last_ended, stored.passed_over if stored else frozenset())
    if not event.place.has_others and len(games) > 1:
        anywhere = await ctx.bot.store.screens.looks_anywhere(event.player)
        screen = screen._replace(looks_anywhere=_looks_at(games, anywhere))
    return screen


def _is_here(event: Event, game: Match) -> bool:
    """Say whether a game is in this channel. The bot's DM has all that can be played there."""
    if game.parent_id:
        return False
    if game.channel_id == event.channel_id:
        return True
    return not event.place.has_others and (game.follows(event) or game.asks_secret_of(event.player))


def _has_followed(event: Event, game: Match, here: list[Seen]) -> bool:
    """Say whether an open game of another channel can be played with the games that are `here`."""
    is_elsewhere = all(seen.game.id != game.id for seen in here)
    return is_elsewhere and game.follows(event) and not (game.ending or game.has_lapsed(event.now))


def _looks_at(games: list[Seen], stored: list[StoredLook]) -> list[Look]:
    """Match stored looks with the games that are here, and drop the others."""
    return [
        Look(seen.game, board, look.event_id, look.at)
        for look in stored
        for seen in games
        for board in (seen.game, seen.own_board)
        if board and board.id == look.match_id
    ]


async def _look_elsewhere(ctx: GameContext, stored: StoredLook) -> list[Look]:
    """Load a look at a game that has ended, or is another channel's. Empty if that is gone."""
    board = await ctx.visit.get(stored.match_id)
    game = await ctx.visit.get(board.parent_id) if board and board.parent_id else board
    return [Look(game, board, stored.event_id, stored.at)] if game and board else []


async def _last_ended(ctx: GameContext, ended: Ended, games: list[Seen]) -> Seen | None:
    """Load the game that has just ended here, unless one has begun since that they can play."""
    match_id, posted_id = ended
    if any(seen.game.id > posted_id and seen.can_take_guess(ctx.event.player) for seen in games):
        look = ctx.visit.visitor.screen
        if not look or look.last.match_id != match_id:
            return None
    game = await ctx.visit.get(match_id)
    return Seen(game, posted_id) if game else None
