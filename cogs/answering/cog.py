"""The base of our cogs, and the decorators that give their methods a GameContext.

Each decorator's `ephemeral` says how the method usually answers, in case that has to be deferred.
"""

import functools
import inspect
import typing
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from discord import Interaction, InteractionType
from discord.ext import commands

from cogs.answering.arguments import Arguments
from cogs.answering.bot import GameBot
from cogs.answering.context import GameContext
from cogs.answering.interactions import InteractionContext
from cogs.answering.runner import run

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])
C = TypeVar("C", bound="GameCog")
P = ParamSpec("P")


class Route(NamedTuple):
    """The method that answers one kind of button or form."""

    method: Callable[..., Awaitable[None]]
    arguments: Arguments
    ephemeral: bool


class GameCog(commands.Cog):
    def __init__(self, bot: GameBot) -> None:
        self.bot = bot
        self.store = bot.store
        self.routes: dict[tuple[InteractionType, str], Route] = {}
        """The methods under @button and @form, by the interaction's type and the action."""
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            for key, route in getattr(function, "routes", {}).items():
                self.routes[key] = route._replace(method=getattr(self, name))


def handler(
    *, ephemeral: bool
) -> Callable[
    [Callable[Concatenate[C, GameContext, P], Awaitable[None]]],
    Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]],
]:
    """Give a slash command a GameContext in place of its interaction."""

    def decorate(method: Any) -> Any:
        method.__annotations__ = typing.get_type_hints(method, include_extras=True)

        @functools.wraps(method)
        async def callback(cog: GameCog, interaction: Interaction, **options: object) -> None:
            ctx = InteractionContext(cog.bot, interaction, ephemeral=ephemeral)
            await run(ctx, method.__name__, functools.partial(method, cog, ctx, **options))

        return callback

    return decorate


def button(action: str, *, ephemeral: bool) -> Callable[[Method], Method]:
    """Have a method answer the buttons whose id is "action:…". The rest gives its arguments."""
    return functools.partial(_add_route, (InteractionType.component, action), ephemeral)


def form(action: str, *, ephemeral: bool) -> Callable[[Method], Method]:
    """Have a method answer the forms whose id is "action:…". Each field comes as a keyword."""
    return functools.partial(_add_route, (InteractionType.modal_submit, action), ephemeral)


def _add_route(key: tuple[InteractionType, str], ephemeral: bool, method: Method) -> Method:
    vars(method).setdefault("routes", {})[key] = Route(method, Arguments(method), ephemeral)
    return method
