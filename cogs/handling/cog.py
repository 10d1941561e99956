"""The base of every cog, and the decorators that send its methods through the runner.

Each decorator's `ephemeral` says how the method usually answers, in case that has to be deferred.
"""

import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import InteractionType
from discord.ext import commands

from cogs.handling.bot import GameBot, Route
from cogs.handling.context import Context, InteractionContext
from cogs.ui.buttons import Action


class Cog(commands.Cog):
    def __init__(self, bot: GameBot) -> None:
        self.bot = bot
        self.store = bot.store

    async def cog_load(self) -> None:
        for _, method in inspect.getmembers(self, inspect.ismethod):
            for key, ephemeral in getattr(method, "routes", {}).items():
                self.bot.routes[key] = Route(method, ephemeral)


C = TypeVar("C", bound=Cog)
P = ParamSpec("P")
Command = Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]
Callback = Callable[[C, Context, str], Awaitable[None]]


def handler(*, ephemeral: bool) -> Callable[[Command[C, P]], Command[C, P]]:
    """For a slash command, which can then call `Context.of(interaction)`."""

    def decorate(method: Command[C, P]) -> Command[C, P]:
        @functools.wraps(method)
        async def run(
            cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            ctx = InteractionContext(cog.bot, interaction, ephemeral=ephemeral)
            call = functools.partial(method, cog, interaction, *args, **kwargs)
            await cog.bot.runner.run(ctx, method.__name__, call)

        # discord.py would look up postponed annotations in this module, not in the cog's.
        vars(run)["__signature__"] = inspect.signature(method, eval_str=True)
        return run

    return decorate


def button(action: Action, *, ephemeral: bool) -> Callable[[Callback[C]], Callback[C]]:
    """For a button's press. The method is given the rest of its custom id."""
    return _route(InteractionType.component, action, ephemeral)


def form(action: Action, *, ephemeral: bool) -> Callable[[Callback[C]], Callback[C]]:
    """For a submitted form. The method is given the rest of its custom id."""
    return _route(InteractionType.modal_submit, action, ephemeral)


def _route(
    kind: InteractionType, action: Action, ephemeral: bool
) -> Callable[[Callback[C]], Callback[C]]:
    def mark(method: Callback[C]) -> Callback[C]:
        vars(method).setdefault("routes", {})[kind, action] = ephemeral
        return method

    return mark
