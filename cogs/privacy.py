"""A person's own data: a copy of it, or an end to it."""

import asyncio
import gzip
import json

import discord
from discord import app_commands

from cogs.handling import posting
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.ui.buttons import Action
from cogs.ui.questions import ask
from cogs.ui.reply import Attachment, Reply

LARGEST_FILE = 10 << 20


class Privacy(Cog):
    privacy = app_commands.Group(name="privacy", description="Get or erase your data")

    @privacy.command()
    @handler(ephemeral=True)
    async def export(self, interaction: discord.Interaction) -> None:
        """Get a file of all that is stored about you"""
        ctx = Context.of(interaction)
        data = await self.store.privacy.export(ctx.user.id)
        file = await asyncio.to_thread(_as_file, data)
        await ctx.send(Reply(ctx.words("exported"), file=file), ephemeral=True)

    @privacy.command()
    @handler(ephemeral=True)
    async def delete(self, interaction: discord.Interaction) -> None:
        """Erase all that is stored about you. I ask first"""
        ctx = Context.of(interaction)
        words = ctx.words
        await ctx.send(
            ask(words("sure-to-delete"), Action.DELETE, ctx.event, words), ephemeral=True
        )

    @button(Action.DELETE, ephemeral=True)
    async def confirm_delete(self, ctx: Context, _: str) -> None:
        ended = await self.store.privacy.erase(ctx.event)
        await ctx.edit_message(Reply(ctx.words("deleted")))
        for match in ended:
            await posting.announce(self.bot, match)


def _as_file(data: object) -> Attachment:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) > LARGEST_FILE:
        return Attachment("codebreaker.json.gz", gzip.compress(text))
    return Attachment("codebreaker.json", text)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Privacy(bot))
