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
    """Talk to a proxy or a stand-in in place of Discord."""
    discord.http.Route.BASE = url


def use_gateway(url: str) -> None:
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(url)


def with_proxy(webhook: discord.Webhook, client: discord.Client) -> discord.Webhook:
    """Make a webhook go through the client's proxy, which Webhook.partial leaves out."""
    webhook.proxy = client.http.proxy
    webhook.proxy_auth = client.http.proxy_auth
    return webhook


async def close_session(client: discord.Client) -> None:
    """Close what a failed login() has opened. The next one would leak it, or reuse it closed."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


async def fetch_gateway_info(client: discord.Client) -> GatewayInfo:
    """Ask where the gateway is. discord.py would neither retry this nor take another address."""
    shard_count, url, limits = await client.http.get_bot_gateway()
    return GatewayInfo(shard_count, url, discord.SessionStartLimits(**limits))


async def sync_keeping_entry_point(tree: app_commands.CommandTree[Any]) -> None:
    """Sync the commands, but keep an Activity's entry point, which tree.sync() would delete."""
    http, application_id = tree.client.http, tree.client.application_id
    payload = [
        await command.get_translated_payload(tree, tree.translator)
        if tree.translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    route = discord.http.Route("GET", "/applications/{id}/commands", id=application_id)
    registered = await http.request(route, params={"with_localizations": "true"})
    payload += [command for command in registered if command.get("type") == _ENTRY_POINT]
    await http.bulk_upsert_global_commands(application_id, payload)


async def connect(client: discord.AutoShardedClient) -> None:
    """Do as client.connect() does, which reconnects no shard until all have had a first session."""
    launching = asyncio.create_task(client.launch_shards())
    setattr(client, "launch_shards", functools.partial(asyncio.sleep, 0))  # noqa: B010
    try:
        await client.connect()
    finally:
        launching.cancel()


def reconnect_shards_side_by_side() -> None:
    """Stop a shard that waits for a session from holding up the others, which take turns."""
    if hasattr(Shard.reidentify, "__wrapped__"):
        return

    def in_own_task(method: Callable[..., Coroutine[Any, Any, None]]) -> Any:
        @functools.wraps(method)
        async def start(shard: Any, *args: object) -> None:
            shard.reconnecting = asyncio.create_task(method(shard, *args))

        return start

    for name in ("reidentify", "reconnect"):
        setattr(Shard, name, in_own_task(getattr(Shard, name)))
