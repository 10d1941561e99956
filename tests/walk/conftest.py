from tests.chat.conftest import chat, friend, player

__all__ = ["chat", "friend", "player"]
