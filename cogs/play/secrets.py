"""Asking people for a secret, and saying that it has come."""

from functools import partial

import discord

from codebreaker.match import Match, Phase
from codebreaker.slow_games import SlowGame
from codebreaker.which_game import could_take_guess
from cogs.answering import GameBot, GameContext, posting
from cogs.answering.sent import UNDELIVERED, SentMessage, Token, insist, send_once
from cogs.answering.tidying import Shown
from cogs.i18n.words import words_for
from cogs.ui import markup
from cogs.ui.reply import Action, Reply, buttons


async def request(ctx: GameContext, match: Match) -> None:
    """Ask each setter for a secret by DM. Anyone not reached still has the channel's buttons."""
    may_write = match.place.has_others and match.place.has_bot
    if not (match.phase is Phase.SECRETS and match.lapses_at and may_write):
        return
    bot = ctx.bot
    for player in match.owing_secrets:
        words = words_for(await bot.store.people.language(player) or match.language)
        channel_id = str(match.channel_id)
        text = words(
            "secret-request",
            channel=channel_id,
            shape=markup.shape(match.rules, words),
            example=markup.example(match.rules),
            when=markup.countdown(match.lapses_at),
        )
        controls = buttons(words, Action.SECRET, Action.PICK, about=match.id)
        sent: SentMessage | None = None
        try:
            channel = await insist(partial(bot.create_dm, discord.Object(player.id)))
            await bot.store.mark_asked(player, channel.id, match)
            sent = await send_once(channel, Reply(text, [], controls))
        except UNDELIVERED:
            if player == ctx.event.player:
                sent = await ctx.send(Reply(words("dms-closed"), [], controls), ephemeral=True)
        if sent:
            spent = words("secret-request-spent", channel=channel_id)
            bot.tidier.show((match.id, player.id), Shown(0, sent, spent))


async def stored_token(bot: GameBot, match: Match) -> Token | None:
    """Load the prompt's token. It outlives a restart, and reaches the process that hears DMs."""
    if not (token := await bot.store.matches.token(match)):
        return None
    webhook = discord.Webhook.partial(bot.application_id or 0, token, client=bot)
    age = (bot.clock.now() - match.touched_at).total_seconds()
    return Token(webhook, bot.clock.monotonic() - age)


async def confirm(ctx: GameContext, before: Match, match: Match, token: Token | None) -> None:
    """Start the game in its channel if that was the last secret, and tell the setter."""
    words, has_begun = ctx.words, before.phase is not match.phase
    if has_begun:
        ctx.bot.dispatch("deadline", match.due_at)
        await posting.announce(ctx.bot, match, token)
    else:
        posting.retire_prompts(ctx.bot, match)
        if match.owing_secrets != before.owing_secrets:
            await posting.refresh(ctx.bot, match)
    if has_begun and not (match.place.has_others or ctx.token):
        return  # the game is right here
    board = next(board for board in match.boards if board.setter == ctx.event.player)
    news = markup.lines(
        words("secret-set", secret=markup.boxed(board.secret or "")),
        words("secret-awaits-other") if match.owing_secrets else None,
        words("back-to-game", link=markup.link(match))
        if ctx.channel_id != match.channel_id
        else None,
    )
    actions = [] if match.is_secret_fixed(board) else [Action.CHANGE_SECRET]
    if isinstance(match, SlowGame) and could_take_guess(match, ctx.event):
        actions.append(Action.PLAY)
    await ctx.send(Reply(news, buttons=buttons(words, *actions, about=match.id)), ephemeral=True)
