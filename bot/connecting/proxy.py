"""Reads the proxy from HTTPS_PROXY and similar variables, which discord.py ignores."""

from typing import TypedDict
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from bot.problems import Problem
from bot.settings import Settings

_DISCORD = "https://discord.com"


class ProxyOptions(TypedDict, total=False):
    """Proxy arguments for discord.py and aiohttp. The URL gets logged, so it has no password."""

    proxy: str
    proxy_auth: aiohttp.BasicAuth | None


def proxy_options(settings: Settings) -> ProxyOptions:
    """Return the proxy that the environment sets for the API's address, or {} for no proxy.

    discord.py takes only one proxy, so the gateway uses the same one.
    """
    api = URL(settings.discord_api_url or _DISCORD)
    proxies = getproxies()
    kind = api.scheme if api.scheme in proxies else "all"
    if kind not in proxies or proxy_bypass(f"{api.host}:{api.port}"):
        return {}
    try:
        url = _read_proxy_url(proxies[kind].strip())
        auth = aiohttp.BasicAuth.from_url(url, encoding="utf-8")
    except ValueError:
        raise Problem(
            f"{kind.upper()}_PROXY must be http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, "
            "with any @ : / ? # in the password percent-encoded. SOCKS is not supported. "
            f"To use no proxy, set NO_PROXY={api.host}."
        ) from None
    return {"proxy": str(url.origin()), "proxy_auth": auth}


def describe_route(settings: Settings) -> str | None:
    """Return a sentence that says whether Discord is reached through a proxy.

    Return None if the environment names no proxy at all.
    """
    proxy = proxy_options(settings).get("proxy")
    if proxy:
        return f"Discord is reached through the proxy {proxy}."
    if getproxies().keys() - {"no"}:
        return "Discord is reached directly: no proxy variable applies to its address."
    return None


def _read_proxy_url(text: str) -> URL:
    url = URL(text if "://" in text else f"http://{text}")
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError
    if str(url.relative()) not in ("", "/"):
        raise ValueError
    return url
