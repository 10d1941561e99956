from tests.chat.conftest import chat, player

__all__ = ["chat", "player"]
