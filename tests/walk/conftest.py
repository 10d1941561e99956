from tests.chat.conftest import chat, friend, player, pytest_asyncio_loop_factories

__all__ = ["chat", "friend", "player", "pytest_asyncio_loop_factories"]
