"""A code that is simply typed in a channel. The bot hears these only with PLAIN_GUESSES on."""

import asyncio
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from codebreaker.match import Match
from codebreaker.overhearing import Typed, code_among_words, meaning_in_channel, typed_code
from codebreaker.places import Place
from codebreaker.reading import MAX_INPUT
from codebreaker.refusals import Reason, Refusal
from codebreaker.which_game import Question
from cogs.answering import GameBot, GameCog, GameContext
from cogs.answering.bot import is_from_a_person
from cogs.answering.context import ChannelMessageContext
from cogs.answering.runner import run
from cogs.play import finding, moves, screens
from cogs.ui.errors import explain
from cogs.ui.markup import boxed, escape, lines
from cogs.ui.questions import ask_in_public
from cogs.ui.reply import Reply
from storage.screens import warning


class BareCodes(GameCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """For each channel, so that codes are answered in the order in which they were typed."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        server = message.guild
        if not server or len(message.content) > MAX_INPUT or not is_from_a_person(message):
            return
        typed = _read(message.content, server)
        place = Place(server.id)
        if typed and not message.attachments and self.bot.may_post(place, message.channel.id):
            ctx = ChannelMessageContext(self.bot, message, place)
            async with self._queues.setdefault(message.channel.id, asyncio.Lock()):
                await run(ctx, "bare_code", lambda: _answer(ctx, typed))


def _read(text: str, server: discord.Guild) -> Typed | None:
    """Find the code in a message. If that mentions the bot or its role, it may be among words."""
    if "<@" not in text:
        return typed_code(text)
    for mention in (server.me.mention, server.self_role and server.self_role.mention):
        if mention and mention in text:
            rest = text.replace(mention, " ")
            typed = typed_code(rest) or code_among_words(rest)
            return typed and typed._replace(is_addressed=True)
    return None


async def _answer(ctx: GameContext, typed: Typed) -> None:
    """Play a typed code, or say why not. Stay silent if no game would take it for a code."""
    if ctx.visit.contested_id:
        await _play(ctx, await finding.by_id(ctx, ctx.visit.contested_id), typed)
        return
    meant = meaning_in_channel(typed, ctx.event, await screens.read(ctx))
    if isinstance(meant, Match):
        await _play(ctx, meant, typed)
    elif meant and (meant.games or meant.secrets):
        try:
            meant.check_code(typed.text)
        except Refusal as slip:
            await _refuse(ctx, [*meant.secrets, *meant.games][0], typed, slip)
        else:
            await _ask(ctx, meant, typed)
    elif meant and meant.ended:
        await _refuse(ctx, meant.ended, typed, Refusal(Reason.GAME_OVER))


async def _play(ctx: GameContext, match: Match, typed: Typed) -> None:
    try:
        match.guess(ctx.event, typed.text)
    except Refusal as refusal:
        await _refuse(ctx, match, typed, refusal)
    else:
        await moves.guess(ctx, match, typed.text)


async def _refuse(ctx: GameContext, match: Match, typed: Typed, refusal: Refusal) -> None:
    """Say in one small line why a code was not played."""
    why = explain(refusal, ctx.public_words(match), ctx.user.id)
    is_readable = set(typed.symbols) <= set(match.rules.symbols)
    code = boxed(typed.symbols) if is_readable else escape(typed.symbols)
    may_be_private = match.hides_guesses or match.asks_secret_of(ctx.event.player)
    echo = "" if may_be_private else code
    await _tell(ctx, why._replace(content=f"{echo}\n-# {' '.join(why.content.splitlines())}"))


async def _ask(ctx: GameContext, question: Question, typed: Typed) -> None:
    """Offer a button for each thing that the code may be for, and warn if it should be private."""
    words = ctx.public_words([*question.games, *question.secrets][0])
    reply = ask_in_public(question, typed.symbols, ctx.event, words)
    stored = ctx.visit.visitor.screen
    is_private = any(game.hides_guesses for game in question.games)
    needs_warning = bool(question.secrets) or (is_private and not (stored and stored.is_warned))
    if needs_warning and stored:
        await ctx.visit.note(warning(ctx.event))
    caution = words("seen-secret" if question.secrets else "seen-code") if needs_warning else None
    await _tell(ctx, reply._replace(content=lines(reply.content, caution)))


async def _tell(ctx: GameContext, reply: Reply) -> None:
    await ctx.send(reply._replace(content=f"{ctx.user.mention} {reply.content}"))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(BareCodes(bot))
