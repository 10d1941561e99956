"""One simulated server, with a channel, two players and the bot."""

import asyncio
import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import Any
from zoneinfo import ZoneInfo

import simcord

from bot.client import Codebreaker
from bot.demo.lines import Spec
from bot.demo.page import adapt
from bot.demo.scripts import SCRIPTS, Script
from bot.demo.typist import Typist
from bot.problems import Problem
from storage.schema import open_database
from storage.store import Store


async def perform(language: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve the page until cancelled."""
    script = SCRIPTS[language]
    async with contextlib.AsyncExitStack() as opened:
        folder = opened.enter_context(TemporaryDirectory(prefix="codebreaker-"))
        database = await open_database(f"sqlite:///{folder}/demo.db")
        opened.push_async_callback(database.close)
        bot = Codebreaker(Store(database, ZoneInfo("UTC")), shard_count=1)
        simulation = simcord.run(bot, check_errors=False, settle_timeout=60)
        env = await opened.enter_async_context(simulation)
        _catch_up(env)
        _speak(env, script.locale)
        channel, players = await _furnish(env, script)

        preview = env.preview(channel, viewers=players, layout="channel", locale=script.locale)
        try:
            await opened.enter_async_context(adapt(preview, port))
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise Problem(f"Port {port} cannot be opened. Try another, or no --port.") from None
        announce(preview.url)
        while True:
            preview.capture_time = _catch_up(env)
            await asyncio.sleep(0.5)


async def _furnish(env: simcord.Env, script: Script) -> tuple[simcord.ChannelHandle, list[Typist]]:
    env.backend.edit_bot_profile("Codebreaker")
    users = [env.create_user(name) for name in script.players]
    guild = env.create_guild("Demo", owner=users[0], preferred_locale=script.locale)
    channel = guild.create_text_channel("codebreaker", topic=script.topic)
    members = [guild.add_member(user) for user in users]
    guide = guild.add_member(env.create_user(script.guide, bot=True))
    bot = simcord.MemberActor(env, guild, simcord.UserHandle(env, env.backend.bot_user))
    people = {member.name: member for member in (*members, bot)}
    await guide.send(channel, script.welcome)
    return channel, [Typist(env, member, people, guide, script) for member in members]


def _speak(env: simcord.Env, language: str) -> None:
    """simcord knows only en-US, so translate its list of commands and relabel what it sends."""

    def translate(spec: Spec) -> None:
        spec["description"] = (spec.get("description_localizations") or {}).get(
            language, spec["description"]
        )
        for choice in spec.get("choices") or []:
            choice["name"] = (choice.get("name_localizations") or {}).get(language, choice["name"])
        for option in spec.get("options") or []:
            translate(option)

    def relabel(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload.update(locale=language, guild_locale=language)

    for command in env.backend.commands[None].values():
        translate(command)
    env.backend.subscribers.insert(0, relabel)


def _catch_up(env: simcord.Env) -> datetime:
    """simcord's clock stands still unless it is moved, and the page shows its time."""
    env.backend.advance_clock(max(0, (_now() - env.now()).total_seconds()))
    return env.now()


def _now() -> datetime:
    return datetime.now(UTC)
