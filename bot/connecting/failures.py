"""Explains why Discord could not be reached, and whether waiting can help."""

import contextlib
import math
import ssl
import textwrap
from collections.abc import Iterator
from http import HTTPStatus

import aiohttp
import discord

from bot.problems import Problem, Unreachable

OUTAGES = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)
UNTIMED_BAN_SECONDS = 600
TOO_FEW_SHARDS = "Discord refused SHARD_COUNT. Raise it, or leave it empty to let Discord choose."
_REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications "
    "(your application, Bot, Reset Token). The client secret and the public key are not it."
)
_CLOSE_CODES = {4004: _REFUSED_TOKEN, 4010: TOO_FEW_SHARDS, 4011: TOO_FEW_SHARDS}


def ban_seconds(error: BaseException) -> int:
    """Return how long Cloudflare has banned this host's address for, or 0 if `error` is no ban."""
    error = unwrap(error)
    if not (isinstance(error, discord.HTTPException) and error.status == 429):
        return 0
    if "Via" in error.response.headers and not _is_web_page(error):  # Discord's own rate limit
        return 0
    seconds = error.response.headers.get("Retry-After", "")
    return max(1, int(seconds)) if seconds.isdecimal() else UNTIMED_BAN_SECONDS


def describe(error: BaseException) -> str:
    """Describe an error on one line, even if Discord's answer was a web page."""
    error = unwrap(error)
    seconds = ban_seconds(error)
    if seconds:
        return f"Cloudflare has banned this host's address for {math.ceil(seconds / 60)} min"
    if isinstance(error, discord.HTTPException) and _is_web_page(error):
        return f"{error.status} {error.response.reason}, as a web page"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return f"no connection to the proxy at {error.host}:{error.port}"
    return textwrap.shorten(str(error), 300) or "no answer in time"


def unwrap(error: BaseException) -> BaseException:
    """Return the error that caused a GatewayNotFound. Any other error is returned as it is."""
    return (error.__cause__ or error) if isinstance(error, discord.GatewayNotFound) else error


@contextlib.contextmanager
def naming_mistakes() -> Iterator[None]:
    """Turn a failure that waiting will not cure into a Problem. Outages pass through."""
    try:
        yield
    except aiohttp.ClientConnectorCertificateError as error:
        cause = error.certificate_error
        reason = cause.verify_message if isinstance(cause, ssl.SSLCertVerificationError) else cause
        raise Problem(
            f"The certificate of {error.host} cannot be verified ({reason}). On macOS, run "
            "Install Certificates.command in Python's folder. On Linux, install ca-certificates. "
            "If a proxy or an antivirus signs with a certificate of its own, set SSL_CERT_FILE to "
            "that file in the environment. Check the clock too."
        ) from None
    except (aiohttp.ClientResponseError, discord.HTTPException) as error:
        is_from_proxy = isinstance(error, aiohttp.ClientHttpProxyError) and error.status < 429
        if is_from_proxy or error.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise Problem(
                f"The proxy refused the connection with {error.status}. Check the user and the "
                "password in its URL, and that it lets this host reach Discord."
            ) from None
        raise


@contextlib.contextmanager
def explaining_errors() -> Iterator[None]:
    """Turn any failure to reach Discord into a Problem, which ends the command."""
    try:
        yield
    except discord.LoginFailure:
        raise Problem(_REFUSED_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise Unreachable(
            "Message Content Intent has been turned off in the developer portal. "
            "The next start runs without PLAIN_GUESSES."
        ) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise Problem(_CLOSE_CODES[error.code]) from None
        raise Unreachable(f"Discord closed the gateway with code {error.code}.") from None
    except OUTAGES as error:
        if ban_seconds(error):
            raise Unreachable(
                f"{describe(error)}. Another bot on the same address may have caused it. "
                "`run` waits it out."
            ) from None
        raise Unreachable(
            f"Discord cannot be reached ({describe(error)}). "
            "Check the network, and any proxy, DISCORD_API_URL or DISCORD_GATEWAY_URL."
        ) from None


def _is_web_page(error: discord.HTTPException) -> bool:
    return error.text.lstrip().startswith("<")
