"""Plain DMs: a secret, a guess, or a pasted command."""

import re

import discord
from discord.ext import commands

from codebreaker.holds import Slot
from cogs import finding
from cogs.feature import Feature
from cogs.posts import Action, Post, buttons
from cogs.visits import DirectMessage, Visit
from cogs.words import LANGUAGES, Words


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


class Inbox(Feature):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot and not message.guild and not message.is_system():
            visit = DirectMessage(message)
            await self.desk.serve(visit, "dm", lambda: self._read(visit))

    async def _read(self, visit: Visit) -> None:
        pasted = _PASTED.match(visit.typed)
        text = visit.typed[pasted.end() :] if pasted else visit.typed
        match pasted.lastgroup if pasted else await self._meaning(visit):
            case "secret":
                await self.host.set_secret(visit, await finding.awaiting_secret(visit), text)
            case "guess":
                match = await finding.nearest(self.store, visit, to_guess=True)
                await self.host.guess(visit, match, text)
            case _:
                start = buttons(visit.words, Action.START)
                await visit.whisper(Post(visit.words("dm-help"), buttons=start))

    async def _meaning(self, visit: Visit) -> str | None:
        if await visit.scene.holding(Slot.SECRET):
            return "secret"
        games = await finding.within_reach(visit)
        is_playing_here = any(match.channel_id == visit.channel_id for match in games)
        return "guess" if is_playing_here or visit.target else None
