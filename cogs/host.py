"""The steps that every kind of game shares: make the move, commit it, and then show it."""

import contextlib
import logging
from datetime import datetime, time, timedelta
from functools import partial
from random import Random

import discord
from discord.ext import commands
from discord.http import Route

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import WAIT_FOR_START, Act, Ending, Kind, Match, Phase
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Level, Mode
from codebreaker.scoring import Code
from cogs import markup
from cogs.boards import draw
from cogs.desk import UNDELIVERED
from cogs.limits import Lane
from cogs.markup import lines
from cogs.posts import Action, Post, buttons
from cogs.visits import Visit
from cogs.words import Words, words_for
from storage.store import Store

log = logging.getLogger(__name__)

# A command's first answer. discord.py edits it only through the Interaction, which we do not keep.
_PROMPT = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


class Host:
    def __init__(self, bot: commands.AutoShardedBot, store: Store, chance: Random) -> None:
        self.bot = bot
        self.store = store
        self.chance = chance
        self.lane = Lane()
        """For the engine's moves and hints, which someone is waiting on to play."""

    async def open(self, visit: Visit, match: Match) -> None:
        if match.phase is Phase.SECRETS:
            match = match._replace(token=visit.token)
        match = await visit.scene.open(match)
        await self.present(visit, match)
        await self.ask_for_secrets(visit, match)

    async def guess(self, visit: Visit, match: Match, text: str) -> None:
        visit.public = match.kind is not Kind.DAILY
        act, board, after = visit.act, match.board, match
        if board.mode is Mode.EVIL:
            match.check_guesser(act)
            code = board.read_guess(text)
            after = match.dodge(await self.lane.run(partial(self._evade, match, code)))
        after = await self._let_engine_play(act, after.guess(act, text))
        await self.present(visit, await visit.scene.save(match, after))

    async def set_secret(self, visit: Visit, match: Match, text: str) -> None:
        act, words = visit.act, visit.words
        if match.has_lapsed(act):  # said once, so that later DMs mean something else
            await visit.scene.save(match, match.abandon(act.at))
            raise Refusal(Reason.LAPSED)
        after = await self._let_engine_play(act, match.set_secret(act, text))
        after = await visit.scene.save(match, after)
        if not after.awaited:
            await self._announce(after, match.token)
        secret = next(board.secret for board in after.boards if board.setter == act.player)
        link = f"https://discord.com/channels/{match.server_id or '@me'}/{match.channel_id}"
        news = lines(
            words("secret-set", secret=markup.boxed(secret or "")),
            words("secret-awaits-other") if after.awaited else None,
            words("back-to-game", link=link),
        )
        if after.awaited or match.server_id or visit.token:  # else the game is right here
            await visit.whisper(Post(news))

    async def present(self, visit: Visit, match: Match, note: str | None = None) -> None:
        """Show a game to its channel; or a daily, to its player."""
        if match.kind is Kind.DAILY:
            post = draw(match, visit.words)
            epilogue = await self._daily_epilogue(visit) if match.ending else None
            content = lines(*_made_room(visit, visit.words), note, post.content, epilogue)
            await visit.whisper(post._replace(content=content))
        else:
            words = visit.public_words(match)
            post = draw(match, words, calling=True)
            content = lines(*_made_room(visit, words), note, post.content)
            await visit.show(post._replace(content=content))

    async def ask_for_secrets(self, visit: Visit, match: Match) -> None:
        """By DM. Whoever cannot be reached still has the button in the channel."""
        if match.phase is not Phase.SECRETS or not match.server_id:
            return
        for player in match.awaited:
            words = words_for(await self.store.people.language(player) or match.language)
            request = words(
                "secret-request",
                channel=str(match.channel_id),
                shape=markup.shape(match.rules, words),
                example=markup.example(match.rules),
                when=markup.countdown(match.touched_at + WAIT_FOR_START),
            )
            form = buttons(words, Action.SECRET, about=match.id)
            try:
                channel = await self.bot.create_dm(discord.Object(player.id))
                await channel.send(**Post(request, buttons=form).to_send())
            except UNDELIVERED:
                if player == visit.act.player:
                    await visit.whisper(Post(words("dms-closed"), buttons=form))

    async def _announce(self, match: Match, token: str | None) -> None:
        """Through the token of the command that began it, which needs no right to post."""
        settings = await self.store.servers.settings(match.server_id)
        words = words_for(settings.language or match.language)
        board = draw(match, words, calling=True)
        hook = discord.Webhook.partial(self.bot.application_id or 0, token or "", client=self.bot)
        try:
            await hook.send(**board.to_send())
        except UNDELIVERED as error:
            log.warning("Could not announce a game through its command: %s", error)
            with contextlib.suppress(*UNDELIVERED):  # /board still shows it
                await self.bot.get_partial_messageable(match.channel_id).send(**board.to_send())
        else:
            prompt = Route("PATCH", _PROMPT, webhook_id=hook.id, webhook_token=hook.token)
            retired = {"content": words("secrets-are-in"), "components": []}
            with contextlib.suppress(*UNDELIVERED):  # someone may have deleted it
                await self.bot.http.request(prompt, json=retired)

    async def _daily_epilogue(self, visit: Visit) -> str:
        act, zone = visit.act, visit.scene.settings.timezone
        streak = await self.store.records.daily_streak(act.player, act.today)
        if await self.store.matches.daily(act.player, act.today):
            midnight = datetime.combine(act.today + timedelta(days=1), time(), zone)
            upcoming = visit.words("daily-next", when=markup.countdown(midnight))
        else:
            upcoming = visit.words("daily-ready")
        tally = visit.words("daily-streak", **streak._asdict()) if streak.best else None
        return lines(tally, upcoming)

    async def _let_engine_play(self, act: Act, match: Match) -> Match:
        while match.is_engines_turn:
            code = await self.lane.run(partial(self._choose, match))
            match = match.guess(act._replace(player=ENGINE, channel_id=match.channel_id), code)
        return match

    # These two run in the lane's thread, where the engine is also first imported.

    def _choose(self, match: Match) -> Code:
        level = match.level or Level.PERFECT
        return engine.choose(match.rules, match.board.clues, level, self.chance)

    def _evade(self, match: Match, guess: Code) -> Code:
        return engine.evade(match.rules, match.board.clues, guess, self.chance)


def _made_room(visit: Visit, words: Words) -> list[str]:
    """Every ending shows the secret, even that of an idle game which gave way."""
    return [
        words("gave-way", secret=markup.boxed(match.board.secret))
        for match in visit.scene.displaced
        if match.ending is Ending.ABANDONED and match.board.secret
    ]
