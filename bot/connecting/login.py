"""Logging in to Discord, and staying connected."""

import asyncio
from collections.abc import Iterator
from functools import partial

import aiohttp
import discord

from bot.connecting import private_api
from bot.connecting.failures import OUTAGES, explaining_errors, naming_mistakes
from bot.connecting.proxy import proxy_options
from bot.connecting.retrying import keep_trying
from bot.connecting.sessions import SessionLimiter
from bot.settings import Settings

PROBE_SECONDS = 30


async def log_in(client: discord.Client, settings: Settings) -> None:
    """Try once to log in. After an outage, the client can try again."""
    if settings.discord_api_url:
        private_api.use_api(settings.discord_api_url)
    try:
        with naming_mistakes():
            await client.login(settings.require_token())
    except OUTAGES:
        await private_api.close_session(client)
        raise


async def find_gateway(client: discord.Client, settings: Settings) -> private_api.GatewayInfo:
    """Find the gateway's address, and raise an error unless the gateway answers.

    Without this test, discord.py would retry a dead gateway until its stack overflowed.
    """
    with naming_mistakes():
        gateway = await private_api.fetch_gateway_info(client)
        url = settings.discord_gateway_url or gateway.url
        query = {"v": "10", "encoding": "json"}
        async with asyncio.timeout(PROBE_SECONDS), aiohttp.ClientSession() as session:
            socket = await session.ws_connect(url, params=query, **proxy_options(settings))
            await socket.close()
    return gateway._replace(url=url)


async def stay_connected(
    client: discord.AutoShardedClient, sessions: SessionLimiter, settings: Settings
) -> None:
    """Connect the shards to the gateway, and keep them connected until cancelled."""
    with explaining_errors():
        gateway = await keep_trying("reach the gateway", partial(find_gateway, client, settings))
        private_api.use_gateway(gateway.url)
        private_api.reconnect_shards_side_by_side()
        client.shard_count = client.shard_count or gateway.shard_count
        await sessions.wait_for_session(gateway.limits)
        connection = asyncio.create_task(private_api.connect(client))
        try:
            # discord.py swallows a cancellation while it reconnects. The shield lets ours through.
            await asyncio.shield(connection)
        finally:
            connection.cancel()


def may_read_messages(application: discord.AppInfo) -> bool:
    """Say whether Message Content Intent is on in the developer portal."""
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def portal_warnings(application: discord.AppInfo, settings: Settings) -> Iterator[str]:
    """Yield a warning for each setting in the developer portal that would hinder the bot."""
    if settings.plain_guesses and not may_read_messages(application):
        yield (
            "PLAIN_GUESSES is on, but the bot may not read messages, so it runs without. In the "
            "developer portal, under Bot, turn on Message Content Intent. Then restart the bot."
        )
    config = application.guild_integration_config
    link = config.oauth2_install_params if config else application.install_params
    if link and "bot" not in link.scopes and not application.custom_install_url:
        yield (
            "The portal's install link adds the commands but not the bot user, which can then "
            "post nothing of its own there. Under Installation, Guild Install, add the scope `bot`."
        )
    if application.user_integration_config and not config:
        yield "The application cannot be added to a server. Under Installation, tick Guild Install."
    if application.bot_require_code_grant:
        yield "No invite link will add the bot. Under Bot, turn off Requires OAuth2 Code Grant."
