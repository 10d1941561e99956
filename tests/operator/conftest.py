import asyncio
import socket

import pytest

from tests.loopback import Discord
from tests.operator.terminal import codebreaker
from tests.suites import IS_HERE

collect_ignore = []
if not IS_HERE["playwright"]:
    collect_ignore += ["test_demo.py", "test_install.py", "test_new_language.py"]


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
def operate(discord, tmp_path):
    """Run a command that may look for Discord, and can find only the stand-in."""

    async def operate(*arguments, **settings):
        urls = {"DISCORD_API_URL": discord.api_url, "DISCORD_GATEWAY_URL": discord.gateway_url}
        return await asyncio.to_thread(codebreaker, tmp_path, *arguments, **urls | settings)

    return operate


@pytest.fixture
def dead_port():
    """Ours, so nothing else can have it, but not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        yield held.getsockname()[1]
