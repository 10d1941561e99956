"""The forward proxy that HTTPS_PROXY and its like ask for. discord.py does not read them."""

from typing import TypedDict
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from bot.problems import Problem
from bot.settings import Settings

_DISCORD = "https://discord.com"


class ProxyOptions(TypedDict, total=False):
    """Arguments for discord.py and aiohttp. The password is kept out of the URL, which is shown."""

    proxy: str
    proxy_auth: aiohttp.BasicAuth | None


def proxy_options(settings: Settings) -> ProxyOptions:
    """Choose the proxy by the API's address. discord.py takes one, for the gateway as well."""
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
    """Say whether Discord is reached through a proxy. None if the host names no proxy at all."""
    proxy = proxy_options(settings).get("proxy")
    if proxy:
        return f"Discord is reached through the proxy {proxy}."
    if getproxies().keys() - {"no"}:
        return "Discord is reached directly: no proxy variable applies to its address."
    return None


def _read_proxy_url(text: str) -> URL:
    url = URL(text if "://" in text else f"http://{text}")
    if url.scheme not in ("http", "https") or not url.host or str(url.relative()) not in ("", "/"):
        raise ValueError
    return url
