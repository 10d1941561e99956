"""What follows the answer to an event: waking the timer, and delivering the news that it made."""

from cogs.answering import news, posting
from cogs.answering.bot import Timer
from cogs.answering.context import GameContext
from storage import tokens
from storage.children import WAKE_AFTER
from storage.database import Statement
from storage.outbox import Post
from storage.tokens import StoredToken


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

    token = ctx.spare_token()
    if token and (visit.owed or has_open_news or not ctx.may_post):
        await _keep_token(ctx, token)
    elif ctx.receipts:
        await _commit_receipts(ctx)
    owed = visit.owed
    visit.owed = []
    return await posting.deliver(bot, *owed) if owed else []


async def _keep_token(ctx: GameContext, token: StoredToken) -> None:
    """Store the event's token for later posts, and take on those that were waiting for one."""
    outbox = ctx.bot.store.outbox
    await _commit_receipts(ctx, *tokens.keeping(token, ctx.channel_id, may_post=ctx.may_post))
    for post in await outbox.wanting_token(ctx.channel_id):
        await outbox.claim(post, ctx.event.at)
        ctx.visit.owed.append(post)


async def _commit_receipts(ctx: GameContext, *more: Statement) -> None:
    receipts = ctx.receipts
    ctx.receipts = []
    await ctx.bot.store.outbox.commit(*receipts, *more)
