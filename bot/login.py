"""Reaching Discord, and saying why that failed."""

import contextlib
from collections.abc import Iterator

import aiohttp
import discord

from bot import private_api
from bot.problems import Outage, Problem
from bot.settings import Settings

_REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications "
    "(your application, Bot, Reset Token). The client secret and the public key are not it."
)
_TOO_FEW_SHARDS = "Discord refused SHARD_COUNT. Raise it, or leave it empty to let Discord choose."
_CLOSE_CODES = {4004: _REFUSED_TOKEN, 4010: _TOO_FEW_SHARDS, 4011: _TOO_FEW_SHARDS}


async def log_in(client: discord.Client, settings: Settings) -> None:
    private_api.use_hosts(settings.discord_api_url, settings.discord_gateway_url)
    with _explaining_errors():
        await client.login(settings.require_token())


async def stay_connected(client: discord.AutoShardedClient, settings: Settings) -> None:
    with _explaining_errors():
        if settings.discord_gateway_url and client.shard_count is None:
            client.shard_count = await private_api.advised_shard_count(client)
        await client.connect()


@contextlib.contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Problem(_REFUSED_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise Problem(_CLOSE_CODES[error.code]) from None
        raise Outage(f"Discord closed the gateway with code {error.code}.") from None
    except discord.HTTPException as error:
        raise Outage(
            f"Discord answered {error.status} ({error.text[:300] or 'no reason given'}). "
            "Try again later, and check DISCORD_API_URL if it is set."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Outage(
            f"Discord cannot be reached ({str(error) or 'no answer in time'}). "
            "Check the network, and DISCORD_API_URL if it is set."
        ) from None
