"""`codebreaker run`: starts the bot, keeps it running, and shuts it down."""

import asyncio
import contextlib
import gc
import logging
from functools import partial

from bot.client import Codebreaker
from bot.connecting.failures import explaining_errors
from bot.connecting.login import log_in, portal_warnings, stay_connected
from bot.connecting.proxy import describe_route, proxy_options
from bot.connecting.retrying import wait_at_start
from bot.database import (
    check_sqlite_name,
    connect_when_up,
    describe_reopened,
    name_of,
    naming_errors,
)
from bot.problems import Unreachable
from bot.settings import Settings, misspellings
from storage.database import closing
from storage.restoring import reopen_games
from storage.schema import upgrade
from storage.store import Store

log = logging.getLogger(__name__)

FINISH_SECONDS = 3.0
CLOSE_SECONDS = 0.5
_NEW_DATABASE = (
    "Starting on a new, empty database: %s. If the bot has had games before, stop it, and check "
    "DATABASE_URL or use `codebreaker restore`."
)


async def serve(settings: Settings) -> None:
    """Open the database, log in, and run the bot until cancelled."""
    async with contextlib.AsyncExitStack() as opened:
        for warning in misspellings():
            log.warning("%s", warning)
        settings.require_token()
        route = describe_route(settings)
        if route:
            log.info("%s", route)
        url = settings.database_url
        check_sqlite_name(url)
        log.info("Checking %s", name_of(url))
        database = await opened.enter_async_context(closing(await connect_when_up(url)))
        store = Store(database, settings.timezone)

        bot = Codebreaker(
            store,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            plain_guesses=settings.plain_guesses,
            **proxy_options(settings),
        )
        if settings.metrics_port:
            from bot.monitoring import Monitor  # a web server that most bots need not load

            pages = await Monitor(bot).start(settings.metrics_host, settings.metrics_port)
            opened.push_async_callback(pages.cleanup)
        opened.push_async_callback(_shut_down, bot)
        with explaining_errors():
            await wait_at_start("log in", partial(log_in, bot, settings))
        if bot.application:
            for warning in portal_warnings(bot.application, settings):
                log.warning("%s", warning)
        # The database is upgraded only after logging in, so that a refused start changes nothing.
        with naming_errors(url, if_away=Unreachable):
            if not await database.tables():
                log.info(_NEW_DATABASE, name_of(url))
            await upgrade(database)
            reopened = await reopen_games(database)
            if reopened is not None:
                log.info("This database is a backup. %s", describe_reopened(reopened))
            await store.dailies.keep_key(settings.discord_token)
        log.info("Games are kept in %s", name_of(url))
        # What is loaded by now lives as long as the bot, so the garbage collector can skip it.
        gc.freeze()
        # At the default threshold, the collector scans each request under way several times.
        gc.set_threshold(10_000)
        await stay_connected(bot, bot.sessions, settings)


async def _shut_down(bot: Codebreaker) -> None:
    """Stop listening, then finish the moves under way, whose answers need no gateway."""
    if bot.shards:
        log.info("Stopping")
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
        await bot.jobs.finish(FINISH_SECONDS)
        bot.jobs.cancel()
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(bot.close(), CLOSE_SECONDS)
