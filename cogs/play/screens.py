"""Reads what a person has on their screen, and records the game that they turn to."""

from codebreaker.match import Match
from codebreaker.which_game import LastLook, Screen, Seen, passing_over
from cogs.answering import GameContext
from storage import screens
from storage.database import Statement


async def read(ctx: GameContext) -> Screen:
    """Gather this person's screen as the event found it. That is done once for each attempt."""
    ctx.screen = ctx.screen or await _read(ctx)
    return ctx.screen


async def looking_at(ctx: GameContext, board: Match) -> list[Statement]:
    """Write the SQL that makes a game this person's own here. Another channel's leaves none."""
    event = ctx.event
    is_here = board.channel_id == event.channel_id or board.follows(event)
    if not is_here and event.place.has_others:
        return [screens.forgetting(event)] if ctx.visit.visitor.screen else []
    screen = await read(ctx)
    passed_over = passing_over(event, screen, board, by_question=ctx.is_choice)
    return [screens.looking_at(board, event, passed_over)]


async def look_at(ctx: GameContext, board: Match) -> None:
    """Make a game this person's own here. Nothing is stored about someone who has never played."""
    visitor = ctx.visit.visitor
    has_played = visitor.is_enrolled if board.place == ctx.place else visitor.is_known
    statements = await looking_at(ctx, board) if has_played or board.is_private else []
    if statements:
        await ctx.visit.note(*statements)


async def _read(ctx: GameContext) -> Screen:
    event = ctx.event
    visit = ctx.visit
    games = []
    for game in await visit.open_games():
        if _is_here(ctx, game):
            own_board = await _own_board(ctx, game)
            games.append(Seen(game, visit.nearby[game.id].posted_id, own_board))

    look = await _last_look(ctx, games)
    if look and not any(seen.game.id == look.game.id for seen in games):
        game = look.game
        if game.follows(event) and not (game.ending or game.has_lapsed(event.now)):
            games.append(Seen(game, own_board=await _own_board(ctx, game)))

    stored = visit.visitor.screen
    passed_over = stored.passed_over if stored else frozenset()
    return Screen(games, look, await _last_ended(ctx, games), passed_over)


def _is_here(ctx: GameContext, game: Match) -> bool:
    """Say whether a game is in this channel. The bot's DM has all that can be played there."""
    event = ctx.event
    if game.parent_id:
        return False
    is_reached_by_dm = game.follows(event) or game.asks_secret_of(event.player)
    return game.channel_id == event.channel_id or (is_reached_by_dm and not event.place.has_others)


async def _own_board(ctx: GameContext, game: Match) -> Match | None:
    board = await ctx.bot.store.children.own(game, ctx.event.player)
    return board and board.renamed(ctx.event.player)


async def _last_look(ctx: GameContext, games: list[Seen]) -> LastLook | None:
    stored = ctx.visit.visitor.screen
    if not stored:
        return None
    for seen in games:
        for board in (seen.game, seen.own_board):
            if board and board.id == stored.match_id:
                return LastLook(seen.game, board, stored.event_id, stored.at)
    board = await ctx.visit.get(stored.match_id)
    game = await ctx.visit.get(board.parent_id) if board and board.parent_id else board
    return LastLook(game, board, stored.event_id, stored.at) if game and board else None


async def _last_ended(ctx: GameContext, games: list[Seen]) -> Seen | None:
    """Load the game that has just ended here, unless one has begun since that they can play."""
    if not ctx.visit.last_ended:
        return None
    match_id, posted_id = ctx.visit.last_ended
    if any(seen.game.id > posted_id and seen.can_take_guess(ctx.event.player) for seen in games):
        look = ctx.visit.visitor.screen
        if not look or look.match_id != match_id:
            return None
    game = await ctx.visit.get(match_id)
    return Seen(game, posted_id) if game else None
