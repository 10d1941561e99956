"""Plain DMs: a secret, a guess, or a pasted command."""

import contextlib
import re

import discord
from discord.ext import commands

from codebreaker.match import Match, Phase
from codebreaker.reading import code_among_words, code_for
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import SeatType
from codebreaker.which_game import Current, Unclear, could_take_guess
from cogs.answering import GameBot, GameCog, GameContext
from cogs.answering.context import DirectMessageContext
from cogs.answering.runner import run
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import words_for
from cogs.play import finding, listing, moves
from cogs.ui.errors import Declined
from cogs.ui.markup import lines
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action, Reply, buttons
from storage.database import StorageError


def _in_any_language(kind: str, name: str) -> str:
    names = {words_for(language).find(f"{kind}-{name}") or name for language in LANGUAGES}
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


class DirectMessages(GameCog):
    @commands.Cog.listener()
    async def on_direct_message(self, message: discord.Message) -> None:
        ctx = DirectMessageContext(self.bot, message)
        await run(ctx, "dm", lambda: self._read(ctx, message.content))
        with contextlib.suppress(StorageError):
            if not self.bot.jobs.is_closing:  # or the next process is to answer it
                await self.store.direct_chats.mark_answered(message.author.id, message.id)

    async def _read(self, ctx: GameContext, text: str) -> None:
        pasted = _PASTED.match(text)
        text = text[pasted.end() :] if pasted else text
        match pasted.lastgroup if pasted else await self._meaning(ctx, text):
            case "secret":
                match = await finding.for_secret(ctx)
                await moves.set_secret(ctx, match, code_among_words(text, match.rules))
            case "guess":
                match = await finding.meant(ctx, Action.CHOOSE_GUESS, text)
                await moves.guess(ctx, match, text)
            case _:
                await self._help(ctx)

    async def _help(self, ctx: GameContext) -> None:
        """Link the games that wait for them, or if none does, say what they can do here."""
        text, controls = ctx.words("dm-help"), [*buttons(ctx.words, Action.START)]
        if waiting := [game for game in await listing.open_games(ctx) if game.waits]:
            text, controls = listing.write(ctx, waiting)
            text = lines(ctx.words("dm-waiting"), text)
        await ctx.send(Reply(text, buttons=controls), ephemeral=True)

    async def _meaning(self, ctx: GameContext, text: str) -> str | None:
        waiting, last = await ctx.visit.in_seat(SeatType.SECRET), await ctx.visit.current()
        if waiting and waiting.phase is Phase.SECRETS and not waiting.has_lapsed(ctx.event.now):
            _ask_if_it_may_be_a_guess(ctx, waiting, last, text)
            return "secret"
        asked = last and last.match
        if asked and ctx.event.player in asked.owing_secrets and asked.phase is not Phase.INVITED:
            await ctx.visit.forget_current()  # said once, so that later DMs mean something else
            raise Refusal(Reason.LAPSED)
        if ctx.visit.contested_id or any(
            game.channel_id == ctx.channel_id or could_take_guess(game, ctx.event)
            for game in await finding.here(ctx)
        ):
            return "guess"
        return "secret" if waiting else None


def _ask_if_it_may_be_a_guess(
    ctx: GameContext, waiting: Match, last: Current | None, text: str
) -> None:
    """Ask, if they have been shown another game's board here since the secret was asked for."""
    if not last or last.match.id == waiting.id or last.seen_at <= waiting.touched_at:
        return
    game, event = last.match, ctx.event
    if (
        could_take_guess(game, event)
        and not game.has_lapsed(event.now)
        and code_for(game.rules, text)
    ):
        unclear = Unclear([game], wants_secret=waiting)
        raise Declined(ask_which(unclear, Action.CHOOSE_GUESS, text, event, ctx.words))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DirectMessages(bot))
