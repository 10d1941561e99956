from tests.chat.conftest import chat, player, pytest_asyncio_loop_factories
from tests.process.conftest import sqlite_stage

__all__ = ["chat", "player", "pytest_asyncio_loop_factories", "sqlite_stage"]
