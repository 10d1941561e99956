"""Plain DMs: a secret, a guess, or a pasted command."""

import re

import discord
from discord.ext import commands

from codebreaker.match import Phase
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import SeatType
from cogs.handling import finding, moves
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog
from cogs.handling.context import Context, MessageContext
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import Words
from cogs.ui.buttons import Action, buttons
from cogs.ui.reply import Reply


def _in_any_language(kind: str, name: str) -> str:
    names = {Words(language).find(f"{kind}-{name}") or name for language in LANGUAGES}
    return "|".join(sorted(names, key=len, reverse=True))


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
                await moves.set_secret(ctx, await finding.for_secret(ctx), text)
            case "guess":
                match = await finding.meant(ctx, Action.CHOOSE_GUESS, text)
                await moves.guess(ctx, match, text)
            case _:
                start = buttons(ctx.words, Action.START)
                await ctx.send(Reply(ctx.words("dm-help"), buttons=start), ephemeral=True)

    async def _meaning(self, ctx: Context) -> str | None:
        waiting, last = await ctx.games.in_seat(SeatType.SECRET), await ctx.games.last_played()
        if waiting and waiting.phase is Phase.SECRETS and not waiting.has_lapsed(ctx.event):
            return "secret"
        asked = last and last.match
        if asked and ctx.event.player in asked.awaited and asked.phase is not Phase.INVITED:
            await ctx.games.forget_last_played()  # said once, so that later DMs mean something else
            raise Refusal(Reason.LAPSED)
        if ctx.chosen_id or await finding.here(ctx):
            return "guess"
        return "secret" if waiting else None


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DirectMessages(bot))
