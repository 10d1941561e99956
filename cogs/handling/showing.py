"""Answering with a game's board."""

from codebreaker.match import Match
from cogs.handling import posting
from cogs.handling.context import Context
from cogs.handling.tidying import Shown
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.reply import Reply


async def show(
    ctx: Context, match: Match, note: str | None = None, *, in_place: bool = False
) -> None:
    """As the game's newest board: to its channel, or if it is private, to its player."""
    bot, ctx.shown = ctx.bot, match
    if match.lapses_at:
        bot.timers["lapses"].wake_by(match.lapses_at)
    if not match.is_private and match.channel_id != ctx.channel_id:
        await posting.announce(bot, match)
        where = markup.where(match, ctx.words)
        await ctx.send(Reply(ctx.words("shown-elsewhere", where=where)), ephemeral=True)
        return

    words = ctx.words if match.is_private else ctx.public_words(match)
    board = await _draw(ctx, match, words, mention=True)
    if note or ctx.games.displaced:
        content = markup.lines(*_gave_way(ctx, words), note, board.content)
        board = board._replace(content=content)

    newest, source = bot.tidier.newest(match.id), ctx.private_source
    if match.is_private and source and not ctx.answers_a_question and ctx.is_from_form:
        # Any other message of the game's may be folding, and would undo the change.
        in_place = not newest or newest.message.id == source.id
        if in_place:
            bot.tidier.show(match.id, Shown(match.version, source, board.headline))
    ctx.ephemeral = match.is_private
    sent = await (ctx.edit_message(board) if in_place else ctx.send(board, ephemeral=ctx.ephemeral))
    if sent:
        bot.tidier.show(match.id, Shown(match.version, sent, board.headline))

    if match.ending:
        posting.retire_prompts(bot, match)
    while ctx.games.displaced:
        game = ctx.games.displaced.pop()
        if game.channel_id == ctx.channel_id and game.is_secret_out:
            bot.tidier.retire(game.id)
        else:
            await posting.announce(bot, game)


async def show_privately(ctx: Context, match: Match, note: str | None = None) -> None:
    """A copy of the board, for this person alone."""
    if match.is_private:
        await show(ctx, match, note)
        return
    board = await _draw(ctx, match, ctx.words, mention=False)
    await ctx.send(board._replace(content=markup.lines(note, board.content)), ephemeral=True)


async def _draw(ctx: Context, match: Match, words: Words, *, mention: bool) -> Reply:
    if drawer := ctx.bot.drawers.get(match.kind):
        return await drawer(ctx, match, words)
    return draw(match, words, mention=mention)


def _gave_way(ctx: Context, words: Words) -> list[str]:
    """Every ending shows the secret, even that of an idle game which made room."""
    return [
        words("gave-way", secret=markup.boxed(game.board.secret))
        for game in ctx.games.displaced
        if game.is_secret_out and game.board.secret and _belongs_here(ctx, game)
    ]


def _belongs_here(ctx: Context, game: Match) -> bool:
    return ctx.ephemeral if game.is_private else game.channel_id == ctx.channel_id
