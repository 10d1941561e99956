"""A code that is simply typed in a channel. The bot hears these only with PLAIN_GUESSES on."""

import asyncio
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.reading import bare_code
from codebreaker.refusals import SLIPS, Reason, Refusal
from codebreaker.scoring import Code
from codebreaker.which_game import Unclear
from cogs.answering import GameBot, GameCog, GameContext
from cogs.answering.context import ChannelMessageContext
from cogs.answering.runner import run
from cogs.play import finding, moves
from cogs.ui.errors import explain
from cogs.ui.markup import boxed
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action, Reply

_WORTH_TELLING = SLIPS | {Reason.TOO_SOON, Reason.NOT_YOUR_TURN}


class BareCodes(GameCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """For each channel, so that codes are answered in the order in which they were typed."""

    @commands.Cog.listener()
    async def on_channel_message(self, message: discord.Message, server: discord.Guild) -> None:
        text = _without_mention(message.content, server) if "<@" in message.content else None
        code = bare_code(message.content if text is None else text, any_spelling=text is not None)
        place, channel_id = Place(server.id), message.channel.id
        if code and not message.attachments and self.bot.may_post(place, channel_id):
            ctx = ChannelMessageContext(self.bot, message, place)
            async with self._queues.setdefault(channel_id, asyncio.Lock()):
                await run(ctx, "bare_code", lambda: _play(ctx, code, is_addressed=text is not None))


def _without_mention(text: str, server: discord.Guild) -> str | None:
    """Take out a mention of the bot, or of its role, which looks the same. None if it has none."""
    for mention in (server.me.mention, server.self_role and server.self_role.mention):
        if mention and mention in text:
            return text.replace(mention, "")
    return None


async def _play(ctx: GameContext, code: Code, *, is_addressed: bool) -> None:
    try:
        match = await finding.for_bare_code(ctx, code, is_addressed=is_addressed)
    except Unclear as unclear:
        words = ctx.public_words(unclear.choices[0])
        question = ask_which(unclear, Action.CHOOSE_GUESS, code, ctx.event, words)
        await _tell(ctx, question._replace(content=words("which-bare")))  # it may be a secret
        return
    if match and await _is_playable(ctx, match, code):
        await moves.guess(ctx, match, code)


async def _is_playable(ctx: GameContext, match: Match, code: Code) -> bool:
    """Try the guess out. Only someone who has played is told of a slip: others may be chatting."""
    try:
        match.guess(ctx.event, code)
    except Refusal as refusal:
        has_played = any(ctx.event.player in board.guessers for board in match.boards)
        if has_played and refusal.reason in _WORTH_TELLING:
            why = explain(refusal, ctx.public_words(match), ctx.user.id).content
            await _tell(ctx, Reply(f"{boxed(code)}\n-# {' '.join(why.splitlines())}"))
        return False
    return True


async def _tell(ctx: GameContext, reply: Reply) -> None:
    await ctx.send(reply._replace(content=f"{ctx.user.mention} {reply.content}"))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(BareCodes(bot))
