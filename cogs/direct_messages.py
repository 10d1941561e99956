"""Plain DMs: a secret, a guess, or a pasted command."""

import re

import discord
from discord.ext import commands

from codebreaker.seats import SeatType
from cogs.handling import moves, which_game
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog
from cogs.handling.context import Context, MessageContext
from cogs.i18n.words import LANGUAGES, Words
from cogs.ui.buttons import Action, buttons
from cogs.ui.reply import Reply


def _in_any_language(kind: str, name: str) -> str:
    return "|".join(Words(language).find(f"{kind}-{name}") or name for language in LANGUAGES)


# A pasted command is not run by Discord. It arrives as "/guess 1243" or "/guess code:1243".
_PASTED = re.compile(
    rf"""[\s`]*
    (?: [/／]? \s* (?P<guess>{_in_any_language("command", "guess")})
      | [/／]? \s* (?P<secret>{_in_any_language("command", "secret")})
      | (?P<other>[/／]) )
    \s* (?: (?:{_in_any_language("option", "code")}) \s* [:：] )?""",
    re.VERBOSE | re.IGNORECASE,
)


class DirectMessages(Cog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot and not message.guild and not message.is_system():
            ctx = MessageContext(self.bot, message)
            await self.bot.runner.run(ctx, "dm", lambda: self._read(ctx))

    async def _read(self, ctx: Context) -> None:
        pasted = _PASTED.match(ctx.typed)
        text = ctx.typed[pasted.end() :] if pasted else ctx.typed
        match pasted.lastgroup if pasted else await self._meaning(ctx):
            case "secret":
                await moves.set_secret(ctx, await which_game.awaiting_secret(ctx), text)
            case "guess":
                match = await which_game.nearest(ctx, to_guess=True)
                await moves.guess(ctx, match, text)
            case _:
                start = buttons(ctx.words, Action.START)
                await ctx.send(Reply(ctx.words("dm-help"), buttons=start), ephemeral=True)

    async def _meaning(self, ctx: Context) -> str | None:
        if await ctx.games.in_seat(SeatType.SECRET):
            return "secret"
        games = await which_game.within_reach(ctx)
        is_playing_here = any(match.channel_id == ctx.channel_id for match in games)
        return "guess" if is_playing_here or ctx.chosen_id else None


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DirectMessages(bot))
