"""What every cog is built on, and the decorators that send its handlers through the desk."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from codebreaker.match import Match
from cogs import finding
from cogs.desk import Desk
from cogs.host import Host
from cogs.posts import Action
from cogs.visits import Interaction, Visit


class Feature(commands.Cog):
    def __init__(self, desk: Desk, host: Host) -> None:
        self.desk = desk
        self.host = host
        self.store = host.store


F = TypeVar("F", bound=Feature)
P = ParamSpec("P")
Handler = Callable[Concatenate[F, Visit, P], Awaitable[None]]
Callback = Callable[Concatenate[F, discord.Interaction, P], Coroutine[Any, Any, None]]


def answers(*, public: bool) -> Callable[[Handler[F, P]], Callback[F, P]]:
    """Hand the method a Visit in place of the interaction. `public` is how it usually answers."""

    def decorate(handler: Handler[F, P]) -> Callback[F, P]:
        @functools.wraps(handler)
        async def callback(
            cog: F, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            visit = Interaction(interaction, public=public)
            run = functools.partial(handler, cog, visit, *args, **kwargs)
            await cog.desk.serve(visit, handler.__name__, run)

        return callback

    return decorate


def on_press(action: Action) -> Callable[[Callback[F, [str]]], Callback[F, [str]]]:
    """Listen for a button. The method is given the rest of the button's id."""
    return commands.Cog.listener(f"on_press_{action}")


def on_submit(action: Action) -> Callable[[Callback[F, [str]]], Callback[F, [str]]]:
    """Listen for a form. The method is given the rest of the form's id."""
    return commands.Cog.listener(f"on_submit_{action}")


def with_game(handler: Handler[F, [Match]]) -> Handler[F, [str]]:
    """Hand the method the game that its button or form belongs to."""

    @functools.wraps(handler)
    async def look_up(cog: F, visit: Visit, match_id: str, /) -> None:
        await handler(cog, visit, await finding.by_id(cog.store, int(match_id)))

    return look_up
