"""Takes an event from Discord to its answer. A cog needs only the names here."""

from cogs.answering.bot import GameBot, Timer
from cogs.answering.cog import GameCog, button, form, handler
from cogs.answering.context import GameContext
from cogs.answering.timers import TimedCog

__all__ = ["GameBot", "GameCog", "GameContext", "TimedCog", "Timer", "button", "form", "handler"]
