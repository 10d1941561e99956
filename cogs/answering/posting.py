"""Delivers what is in the outbox. All that the bot says unasked goes this way.

Whoever commits a post tries it at once, and the timer in `cogs/outbox.py` tries it again. A post
goes as an ordinary message, or else through a token. Failing both, a game's news goes by DM.
"""

import contextlib
import logging
from dataclasses import replace
from datetime import timedelta

from codebreaker.match import Ending, Match
from cogs.answering import news, routes
from cogs.answering.bot import GameBot, Timer
from cogs.answering.news import Letter
from cogs.answering.routes import NotAllowed
from cogs.answering.sent import UNDELIVERED, SentMessage
from cogs.answering.tidying import Shown
from cogs.ui.markup import lines, mentions
from cogs.ui.reply import Reply
from storage import homes, outbox
from storage.database import Conflict, Statement, StorageError
from storage.direct_chats import DirectChat
from storage.homes import Fault
from storage.outbox import LEASE, Post, Topic

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=5)
WAITS_FOR_A_TOKEN = timedelta(days=1)


async def deliver(bot: GameBot, *posts: Post) -> list[Post]:
    """Try each post once, and return those that were refused. Other failures go to the timer."""
    refused = []
    for post in posts:
        try:
            async with bot.turn_in(post.recipient_id or post.channel_id):
                is_refused, more = await _try(bot, post)
        except (Conflict, StorageError) as error:
            log.warning("Could not deal with a post, and will try again: %r", error)
            bot.wake(Timer.DELIVERIES, bot.clock.now() + LEASE)
            continue
        if is_refused:
            refused.append(post)
        await deliver(bot, *more)
    return refused


async def redraw(bot: GameBot, game: Match) -> None:
    """Bring a game's last post up to date. A scoreboard that cannot be edited is posted anew."""
    now = bot.clock.now()
    anew = outbox.about_game(Topic.GAME, game, now, game.id)
    async with bot.turn_in(game.channel_id):
        post = await bot.store.outbox.stored(anew)
        if not post or post.due_at or game.channel_gone:
            return
        letter = await news.write(bot, post)
        if not letter or not letter.game or news.digest_of(letter.reply) == post.digest:
            return
        await news.tidy(bot, letter.game)
        with contextlib.suppress(NotAllowed):
            await _record(bot, post, letter, await routes.edit(bot, post, letter.reply))
            return
        has_token = bool(await bot.store.tokens.fresh(game.channel_id, now))
        if not (game.has_scoreboard and (has_token or routes.may_post(bot, post))):
            return
        bot.tidier.forget(game.id)
        await bot.store.outbox.commit(outbox.owing(anew))
    await deliver(bot, anew)


def receipt(post: Post, letter: Letter, sent: SentMessage | None) -> list[Statement]:
    """Write the statements that record a post as delivered."""
    is_board = post.topic is Topic.GAME and not post.recipient_id
    has_more_to_come = is_board and letter.game and not letter.game.ending
    statements = [outbox.settling(post, is_last=not has_more_to_come)]
    if sent and has_more_to_come:
        statements.append(outbox.showing(post, sent.id, news.digest_of(letter.reply)))
    return statements


async def _try(bot: GameBot, in_hand: Post) -> tuple[bool, list[Post]]:
    """Try a post once. Returns whether it was refused, and any posts that take its place."""
    stored = await bot.store.outbox.stored(in_hand)
    if not (stored and stored.due_at and stored.stamp == in_hand.stamp):
        return False, []
    post = replace(stored, may_be_there=in_hand.may_be_there, wants_token=in_hand.wants_token)
    is_late = in_hand.due_at is not None
    if is_late and post.topic is Topic.GAME and not post.recipient_id:
        await _allow_for_lateness(bot, post)
    letter = await news.write(bot, post)
    if not letter:
        await bot.store.outbox.commit(outbox.settling(post, is_last=True))
        return False, []
    if letter.game:
        await news.tidy(bot, letter.game)
    try:
        await _record(bot, post, letter, await _send(bot, post, letter))
    except NotAllowed as refusal:
        return True, await _refused(bot, post, letter, refusal.fault)
    except UNDELIVERED as error:
        log.warning("Could not post, and will try again: %s", error)
        await _put_off(bot, post)
    return False, []


async def _send(bot: GameBot, post: Post, letter: Letter) -> SentMessage | None:
    game = letter.game
    if post.recipient_id:
        return await _send_by_dm(bot, post, letter)
    if game and game.channel_gone:
        raise NotAllowed(Fault.DELETED)
    if game and game.ending is Ending.CALLED_OFF and not (game.has_guesses or letter.reply.pings):
        with contextlib.suppress(NotAllowed):  # it is not worth a new message
            return await routes.edit(bot, post, letter.reply)
    try:
        if not routes.may_post(bot, post):
            raise NotAllowed(Fault.FORBIDDEN)
        channel = bot.get_partial_messageable(post.channel_id)
        return await routes.send(bot, post, channel, letter.reply)
    except NotAllowed as refusal:
        if refusal.fault is Fault.DELETED or not game:
            raise
    if not post.may_be_there:
        return await routes.follow_up(bot, post, letter)
    # Nothing can tell whether an earlier follow-up got through. A second could double it.
    pings = letter.reply.pings
    pointer = Reply(lines(mentions(pings), letter.words("answer-dropped")), pings=pings)
    await routes.follow_up(bot, post, letter._replace(reply=pointer))
    return None


async def _send_by_dm(bot: GameBot, post: Post, letter: Letter) -> SentMessage | None:
    channel = await routes.open_dm(bot, post.recipient_id)
    if post.topic is Topic.SECRET:
        chat = DirectChat(post.recipient_id, channel.id, post.after_id, bot.clock.now())
        await bot.store.direct_chats.watch(chat)
    return await routes.send(bot, post, channel, letter.reply)


async def _record(bot: GameBot, post: Post, letter: Letter, sent: SentMessage | None) -> None:
    game = letter.game
    statements = receipt(post, letter, sent)
    if sent and game and post.topic is Topic.SECRET:
        bot.tidier.show((game.id, post.recipient_id), Shown(0, sent, letter.reply.headline))
    elif sent and game and not post.recipient_id:
        bot.tidier.show(game.id, Shown(game.version, sent, letter.reply.headline))
        statements.insert(0, outbox.posting_now(game, sent.id))
    await bot.store.outbox.commit(*statements)


async def _put_off(bot: GameBot, post: Post) -> None:
    """Set the next try after a temporary failure. A long outage is tried less often."""
    now = bot.clock.now()
    is_old = now - post.owed_at > timedelta(hours=1)
    until = now + (LEASE if is_old else RETRY_AFTER)
    can_look = bool(post.recipient_id) or routes.may_post(bot, post)
    await bot.store.outbox.commit(outbox.putting_off(post, until, may_be_there=can_look))
    bot.wake(Timer.DELIVERIES, until)


async def _refused(bot: GameBot, post: Post, letter: Letter, fault: Fault) -> list[Post]:
    """Deal with a post that cannot be sent now, and return the posts that take its place."""
    game = letter.game
    settled = receipt(post, letter, None)
    if post.topic is Topic.RECAP:
        crowned = post.about.partition(" ")[2]
        settled.append(homes.stopping(post.place, post.channel_id, fault, crowned))
    if post.recipient_id or not game:
        await bot.store.outbox.commit(*settled)
        return []
    if fault is Fault.DELETED and not (game.channel_gone or game.ending):
        now = bot.uptime.now()
        change = await bot.store.changes.save(game, game.without_channel(now.at), now)
        return change.posts or [post]
    return await _tell_by_dm(bot, post, game, settled, may_wait=fault is not Fault.DELETED)


async def _tell_by_dm(
    bot: GameBot, post: Post, game: Match, settled: list[Statement], *, may_wait: bool
) -> list[Post]:
    """Put a DM to each of a game's sides in the outbox, in place of a refused post.

    If other people need the news too, the post itself is kept until a token can send it.
    """
    now = bot.clock.now()
    told = game.told_by_dm if game.place.has_others else set()
    copies = [
        outbox.about_game(Topic.GAME, game, now, post.after_id, player.id)
        for player in sorted(told, key=lambda player: player.id)
        if player.is_person and not post.wants_token  # which means that they have had it
    ]
    guessers = {board.guesser for board in game.boards}
    until = post.owed_at + WAITS_FOR_A_TOKEN
    if may_wait and now < until and not guessers <= told:
        waiting = outbox.putting_off(post, until, may_be_there=post.may_be_there, wants_token=True)
        settled = [waiting]
    await bot.store.outbox.commit(*settled, *map(outbox.owing, copies))
    return copies


async def _allow_for_lateness(bot: GameBot, post: Post) -> None:
    """Let a game make up for news that could not be told in time, such as a round's opening."""
    game = await bot.store.matches.get(post.match_id or 0)
    if game:
        now = bot.uptime.now()
        after = game.told_late(now, await bot.store.children.attempts(game))
        if after is not game:
            await bot.store.changes.save(game, after, now)
