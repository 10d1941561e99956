from tests.chat.conftest import chat, player
from tests.process.conftest import sqlite_stage

__all__ = ["chat", "player", "sqlite_stage"]
