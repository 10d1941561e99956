"""Answering with a game's board."""

from codebreaker.match import Match
from cogs.answering import GameContext, posting
from cogs.answering.tidying import Shown
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.reply import Reply


async def show(
    ctx: GameContext, match: Match, note: str | None = None, *, in_place: bool = False
) -> None:
    """Send the game's newest board to its channel, or if it is private, to its player."""
    bot, is_private = ctx.bot, match.is_private
    if match.lapses_at:
        bot.dispatch("deadline", match.lapses_at)
    if not match.is_private and match.channel_id != ctx.channel_id:
        await posting.announce(bot, match)
        where = markup.where(match, ctx.words)
        await ctx.send(Reply(ctx.words("shown-elsewhere", where=where)), ephemeral=True)
        return

    words = ctx.words if match.is_private else ctx.public_words(match)
    board = await draw(match, words, bot.store, ctx.event, mention=True)
    if note or ctx.visit.displaced:
        content = markup.lines(*_gave_way(ctx, words, privately=is_private), note, board.content)
        board = board._replace(content=content)

    newest, source = bot.tidier.newest(match.id), ctx.private_source
    if match.is_private and source and ctx.is_from_form:
        # Any other message of the game's may be folding, and would undo the change.
        in_place = not newest or newest.message.id == source.id
        if in_place:
            bot.tidier.show(match.id, Shown(match.version, source, board.headline))
    if sent := await (ctx.edit_message if in_place else ctx.send)(board, ephemeral=is_private):
        bot.tidier.show(match.id, Shown(match.version, sent, board.headline))

    if match.ending:
        posting.retire_prompts(bot, match)
    while ctx.visit.displaced:
        game = ctx.visit.displaced.pop()
        if game.channel_id == ctx.channel_id and game.is_secret_out:
            bot.tidier.retire(game.id)
        else:
            await posting.announce(bot, game)


async def show_privately(ctx: GameContext, match: Match, note: str | None = None) -> None:
    if match.is_private:
        await show(ctx, match, note)
        return
    board = await draw(match, ctx.words, ctx.bot.store, ctx.event)
    await ctx.send(board._replace(content=markup.lines(note, board.content)), ephemeral=True)


def _gave_way(ctx: GameContext, words: Words, *, privately: bool) -> list[str]:
    """Tell the secrets of the idle games that made room, as every ending shows its secret."""
    return [
        words("gave-way", secret=markup.boxed(game.board.secret))
        for game in ctx.visit.displaced
        if game.is_secret_out and game.board.secret
        if (privately if game.is_private else game.channel_id == ctx.channel_id)
    ]
