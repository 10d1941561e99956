"""What follows the answer to an event: waking the timer, and delivering the news that it made."""

from cogs.answering import news, posting
from cogs.answering.bot import Timer
from cogs.answering.context import GameContext
from storage import tokens
from storage.children import WAKE_AFTER
from storage.outbox import Post


async def finish(ctx: GameContext) -> list[Post]:
    """Set the timer for the games that an event has changed, and deliver their news.

    Returns the posts that Discord refused.
    """
    bot = ctx.bot
    visit = ctx.visit
    has_open_news = False
    while visit.changed:
        game = visit.changed.pop()
        has_open_news |= bool(ctx.receipts) and not game.ending
        due_at = ctx.event.at + WAKE_AFTER if game.parent_id else game.due_at(ctx.event.now)
        if due_at:
            bot.wake(Timer.DEADLINES, due_at)
        await news.tidy(bot, game)

    may_post = ctx.may_post
    if may_post and not (ctx.receipts or visit.owed):
        return []  # most guesses are no news

    statements = ctx.receipts
    owed = visit.owed
    ctx.receipts = []
    visit.owed = []
    token = ctx.spare_token() if owed or has_open_news or not may_post else None
    if token:
        statements += tokens.keeping(token, ctx.channel_id, may_post=may_post)
    if statements:
        await bot.store.outbox.commit(*statements)
    if token:
        for post in await bot.store.outbox.wanting_token(ctx.channel_id):
            await bot.store.outbox.claim(post, ctx.event.at)
            owed.append(post)
    return await posting.deliver(bot, *owed)
