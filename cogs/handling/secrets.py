"""Asking people for a secret, and saying that it has come."""

import contextlib
import logging
from typing import cast

import discord

from codebreaker.match import WAIT_FOR_START, Match, Phase
from cogs.handling.bot import GameBot
from cogs.handling.context import Context
from cogs.handling.runner import UNDELIVERED
from cogs.i18n.words import words_for
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.buttons import Action, buttons
from cogs.ui.reply import Reply

log = logging.getLogger(__name__)

_FIRST_RESPONSE = cast(int, "@original")  # Discord takes this for a message's id


async def request(ctx: Context, match: Match) -> None:
    """By DM. Whoever cannot be reached still has the button in the channel."""
    if match.phase is not Phase.SECRETS or not match.place.is_server:
        return
    for player in match.awaited:
        words = words_for(await ctx.bot.store.people.language(player) or match.language)
        text = words(
            "secret-request",
            channel=str(match.channel_id),
            shape=markup.shape(match.rules, words),
            example=markup.example(match.rules),
            when=markup.countdown(match.touched_at + WAIT_FOR_START),
        )
        form = buttons(words, Action.SECRET, about=match.id)
        try:
            channel = await ctx.bot.create_dm(discord.Object(player.id))
            await channel.send(**Reply(text, buttons=form).to_send())
        except UNDELIVERED:
            if player == ctx.event.player:
                await ctx.send(Reply(words("dms-closed"), buttons=form), ephemeral=True)


async def confirm(ctx: Context, match: Match) -> None:
    words = ctx.words
    secret = next(board.secret for board in match.boards if board.setter == ctx.event.player)
    link = f"https://discord.com/channels/{match.place.id or '@me'}/{match.channel_id}"
    news = markup.lines(
        words("secret-set", secret=markup.boxed(secret or "")),
        words("secret-awaits-other") if match.awaited else None,
        words("back-to-game", link=link),
    )
    if match.awaited or match.place.is_server or ctx.token:  # else the game is right here
        await ctx.send(Reply(news), ephemeral=True)


async def announce_start(bot: GameBot, match: Match, token: str | None) -> None:
    """Through the token of the command that began it, which needs no right to post."""
    settings = await bot.store.servers.settings(match.place)
    words = words_for(settings.language or match.language)
    board = draw(match, words, mention=True)
    hook = discord.Webhook.partial(bot.application_id or 0, token or "", client=bot)
    try:
        await hook.send(**board.to_send())
    except UNDELIVERED as error:
        log.warning("Could not announce a game through its command: %s", error)
        with contextlib.suppress(*UNDELIVERED):  # /board still shows it
            await bot.get_partial_messageable(match.channel_id).send(**board.to_send())
    else:
        with contextlib.suppress(*UNDELIVERED):  # someone may have deleted it
            await hook.edit_message(_FIRST_RESPONSE, content=words("secrets-are-in"), view=None)
