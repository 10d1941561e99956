"""Trouble on Discord's side, ordered up by a test: `discord.faults.append(Fault(status=500))`."""

import asyncio
from dataclasses import dataclass

from tests.loopback.world import Channel


@dataclass
class Fault:
    status: int | None = None
    """Answer with this, such as 429 or 500."""
    is_late: bool = False
    """The first response to an interaction arrives after its 3 seconds."""
    takes_effect: bool = False
    """Carry the request out, and report `status` or reset the connection all the same."""
    resets: bool = False
    """Reset the connection in place of an answer."""
    page: bool = False
    """Answer with a web page, as Cloudflare does. With a `status` of 429, that is a ban."""
    retry_after: int = 3600
    """The page's Retry-After header, in seconds."""
    method: str = ""
    """The only HTTP method that it strikes."""
    path: str = "/interactions"
    """The start of the routes that it strikes."""
    channel: Channel | None = None
    """The only channel whose routes it strikes."""
    times: int = 1
    until: asyncio.Event | None = None
    """Hold the request up until this is set. With `takes_effect`, hold up only its answer."""
