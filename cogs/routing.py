"""Takes our buttons and forms to their methods, and answers any command that fails.

Other buttons and forms are left alone, so an ordinary ui.View or ui.Modal works beside ours.
"""

import contextlib
import logging
from datetime import timedelta
from typing import Any

import discord
from discord import InteractionType, app_commands
from discord.ext import commands

from codebreaker.refusals import Reason, Refusal
from cogs.answering import GameBot, GameCog
from cogs.answering.cog import Route
from cogs.answering.interactions import InteractionContext
from cogs.answering.runner import answer_failure, run
from cogs.answering.sent import UNDELIVERED
from cogs.ui.errors import EarlyAnswer
from cogs.ui.reply import Reply, custom_ids_of, read_custom_id

log = logging.getLogger(__name__)


class Routing(GameCog):
    async def cog_load(self) -> None:
        self._warned_of: set[int] = set()
        self._usual_on_error = self.bot.tree.on_error
        self.bot.tree.error(self.on_tree_error)

    async def cog_unload(self) -> None:
        self.bot.tree.error(self._usual_on_error)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Call the method that answers a button or a form, if that is one of ours."""
        data: Any = interaction.data
        custom_id = data.get("custom_id", "")
        if ":" not in custom_id or self._belongs_to_a_view(custom_id):
            return
        pressed = read_custom_id(custom_id)
        route = self._route(interaction.type, pressed.action)
        if route:
            ctx = InteractionContext(self.bot, interaction, ephemeral=route.ephemeral)
            if pressed.expires_at:
                self._note_question(ctx, interaction)
            await run(ctx, route.method.__name__, lambda: _call(route, ctx, interaction))
        elif self._is_on_our_message(interaction):
            await self._refuse_unknown(interaction)

    async def on_tree_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that failed before its @handler, or that has none."""
        cause: BaseException = error
        data: Any = interaction.data
        match error:
            case app_commands.CommandNotFound() if "guild_id" in data and not error.parents:
                await self._refuse_left_over(interaction, discord.Object(data["guild_id"]))
                return
            case app_commands.CommandInvokeError():
                cause = error.original
            case app_commands.CheckFailure() if interaction.response.is_done():
                return  # the check, or the command's own error handler, has said why
            case app_commands.CommandOnCooldown():
                until = self.bot.clock.now() + timedelta(seconds=error.retry_after)
                cause = Refusal(Reason.SLOW_DOWN, until=until)
            case app_commands.CheckFailure():
                cause = Refusal(Reason.NOT_ALLOWED)
            case (
                app_commands.CommandNotFound()
                | app_commands.CommandSignatureMismatch()
                | app_commands.TransformerError()
            ):
                log.warning("Could not run /%s: %s", data["name"], type(error).__name__)
                await self._refuse_unknown(interaction)
                return
        ctx = InteractionContext(self.bot, interaction, ephemeral=True)
        await answer_failure(ctx, interaction.command.name if interaction.command else "", cause)

    def _note_question(self, ctx: InteractionContext, interaction: discord.Interaction) -> None:
        """Tell the context that a press answers a question, and which games that offered."""
        data: Any = interaction.data
        question = interaction.message
        shown = custom_ids_of(question)
        if question and data["custom_id"] in shown:
            # The answer to a double tap must not take the place of the first tap's.
            ctx.answers_a_question = not self.bot.recent.is_repeat((question.id, question.content))
        named = (read_custom_id(each).argument.partition(":")[0] for each in shown)
        ctx.offered = [int(match_id) for match_id in named if match_id.isdecimal()]

    def _is_on_our_message(self, interaction: discord.Interaction) -> bool:
        """Say whether an unknown button is beside one of ours, or on a message that has folded."""
        if interaction.type is not InteractionType.component:
            return False
        shown = custom_ids_of(interaction.message)
        actions = (read_custom_id(each).action for each in shown if ":" in each)
        return not shown or any(self._route(interaction.type, action) for action in actions)

    def _belongs_to_a_view(self, custom_id: str) -> bool:
        """Say whether discord.py answers a button itself, through a view given to `add_view`."""
        items = (item for view in self.bot.persistent_views for item in view.children)
        return any(getattr(item, "custom_id", None) == custom_id for item in items)

    def _route(self, kind: InteractionType, action: str) -> Route | None:
        for cog in self.bot.cogs.values():
            if isinstance(cog, GameCog) and (kind, action) in cog.routes:
                return cog.routes[kind, action]
        return None

    async def _refuse_unknown(self, interaction: discord.Interaction) -> None:
        async def refuse() -> None:
            raise Refusal(Reason.OUT_OF_DATE)

        await run(InteractionContext(self.bot, interaction, ephemeral=True), "unknown", refuse)

    async def _refuse_left_over(
        self, interaction: discord.Interaction, server: discord.Object
    ) -> None:
        """Refuse a command that another program registered for one server. Log that once."""
        ctx = InteractionContext(self.bot, interaction, ephemeral=True)
        tree = self.bot.tree

        async def refuse() -> None:
            raise EarlyAnswer(Reply(ctx.words("command-left-over")))

        if interaction.type is not InteractionType.autocomplete:
            await run(ctx, "unknown", refuse)
        if server.id in self._warned_of:
            return
        self._warned_of.add(server.id)
        data: Any = interaction.data
        names = {data["name"]}
        with contextlib.suppress(*UNDELIVERED):
            names |= {command.name for command in await tree.fetch_commands(guild=server)}
        names -= {command.name for command in tree.get_commands(guild=server)}
        log.warning(
            "Another program on this token left commands in one server, which cannot be run: %s. "
            "Remove them with `codebreaker unregister %d`.",
            ", ".join(f"/{name}" for name in sorted(names)),
            server.id,
        )


async def _call(route: Route, ctx: InteractionContext, interaction: discord.Interaction) -> None:
    """Call a route's method. A question must be answered in time, by whoever was asked."""
    data: Any = interaction.data
    pressed = read_custom_id(data["custom_id"])
    public_question = interaction.message if pressed.expires_at and not ctx.private_source else None
    if public_question and ctx.user.mention not in public_question.content:
        raise Refusal(Reason.NOT_YOUR_QUESTION)
    if pressed.expires_at and ctx.event.at >= pressed.expires_at:
        raise Refusal(Reason.QUESTION_EXPIRED)

    fields = (part["component"] for part in data.get("components", ()) if "component" in part)
    typed = route.arguments.from_fields([field["value"] or "" for field in fields])
    await route.method(ctx, *route.arguments.from_id(pressed.argument), **typed)
    if public_question:
        with contextlib.suppress(*UNDELIVERED):
            await public_question.edit(view=None)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Routing(bot))
