"""All that the bot needs of discord.py beyond its documented API. Check it on each upgrade."""

import discord
from yarl import URL


def use_hosts(api_url: str | None, gateway_url: str | None) -> None:
    """Talk to a proxy or a stand-in in place of Discord."""
    if api_url:
        discord.http.Route.BASE = api_url
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


async def advised_shard_count(client: discord.Client) -> int:
    """Left to ask for this itself, discord.py would also take the gateway's address."""
    count, _, _ = await client.http.get_bot_gateway()
    return count
