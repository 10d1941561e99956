"""All that the bot needs of discord.py beyond its documented API. Check it on each upgrade."""

import asyncio
import functools
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.shard import Shard
from yarl import URL

_ENTRY_POINT = 4  # the type of the command that launches an Activity
ENTRY_POINT_LEFT_OUT = 50240  # Discord's error code for a sync that would delete it


class GatewayInfo(NamedTuple):
    shard_count: int
    url: str
    limits: discord.SessionStartLimits


def use_api(url: str) -> None:
    """Send every API request in this process to `url`, such as a proxy, in place of Discord."""
    discord.http.Route.BASE = url


def use_gateway(url: str) -> None:
    """Make every shard in this process connect to the gateway at `url`."""
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(url)


def drop_message_intents(client: discord.Client) -> None:
    """Stop asking for servers' messages. Call this before the client connects.

    Only logging in shows whether the bot may read them, and `client.intents` is a copy.
    """
    intents = client._connection._intents
    intents.guild_messages = False
    intents.message_content = False


def with_proxy(webhook: discord.Webhook, client: discord.Client) -> discord.Webhook:
    """Make a webhook go through the client's proxy, which Webhook.partial leaves out."""
    webhook.proxy = client.http.proxy
    webhook.proxy_auth = client.http.proxy_auth
    return webhook


async def close_session(client: discord.Client) -> None:
    """Close the HTTP session that a failed login() has opened.

    The next login() would otherwise leak that session, or reuse its closed connector.
    """
    await client.http.close()
    client.http.connector = discord.utils.MISSING


async def fetch_gateway_info(client: discord.Client) -> GatewayInfo:
    """Ask Discord for the gateway's address, the advised shard count and the sessions left.

    discord.py asks too, but it neither retries the request nor accepts another address.
    """
    shard_count, url, limits = await client.http.get_bot_gateway()
    return GatewayInfo(shard_count, url, discord.SessionStartLimits(**limits))


async def sync_keeping_entry_point(tree: app_commands.CommandTree[Any]) -> None:
    """Sync the commands, but keep an Activity's entry point, which tree.sync() would delete."""
    http = tree.client.http
    application_id = tree.client.application_id
    payload = []
    for command in tree.get_commands():
        if tree.translator:
            payload.append(await command.get_translated_payload(tree, tree.translator))
        else:
            payload.append(command.to_dict(tree))
    route = discord.http.Route("GET", "/applications/{id}/commands", id=application_id)
    registered = await http.request(route, params={"with_localizations": "true"})
    payload += [command for command in registered if command.get("type") == _ENTRY_POINT]
    await http.bulk_upsert_global_commands(application_id, payload)


async def connect(client: discord.AutoShardedClient) -> None:
    """Run client.connect(), but launch the shards in the background.

    By itself, client.connect() reconnects no shard until every shard has had its first session.
    """
    launching = asyncio.create_task(client.launch_shards())
    setattr(client, "launch_shards", functools.partial(asyncio.sleep, 0))  # noqa: B010
    try:
        await client.connect()
    finally:
        launching.cancel()


def reconnect_shards_side_by_side() -> None:
    """Patch discord.py so that each shard reconnects in a task of its own.

    Otherwise shards reconnect one at a time, and one that waits for a session holds up the rest.
    """
    if hasattr(Shard.reidentify, "__wrapped__"):  # already patched
        return

    def in_own_task(method: Callable[..., Coroutine[Any, Any, None]]) -> Any:
        @functools.wraps(method)
        async def start(shard: Any, *args: object) -> None:
            shard.reconnecting = asyncio.create_task(method(shard, *args))

        return start

    for name in ("reidentify", "reconnect"):
        setattr(Shard, name, in_own_task(getattr(Shard, name)))
