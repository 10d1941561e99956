"""Everything that uses simcord's private parts. They are why its version is pinned.

simcord's page shows a developer a snapshot of a bot under test. This module turns that page into a
live channel that a player can use.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import Any

from simcord import ChannelHandle, Env, MemberActor, UserHandle
from simcord.preview import Preview, _markdown
from simcord.preview._server import PreviewServer

from bot.demo.lines import Spec
from cogs.answering.clock import Clock

_MOVES = ("send_message", "run_command", "click", "modal_submit")


class LivePreview(Preview):
    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        players: Sequence[MemberActor],
        locale: str,
        port: int,
        before_refresh: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._before_refresh = before_refresh
        self.lock = asyncio.Lock()
        """Makes actions queue, since simcord refuses to do two things at once."""

    async def refresh(self) -> None:
        await self._before_refresh()
        await super().refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.lock:
            page = self._get_page(context_id)
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            is_move = body.get("kind") in _MOVES
            if is_move:
                page.window_end_id = None  # back from earlier messages to the newest
            # A timer may have changed the channel since the browser last looked.
            result = await super()._action(
                context_id, {**body, "published_revision": page.revision}
            )
            if is_move:
                await self.refresh()
            return result


class _Server(PreviewServer):
    """Serves simcord's page, with our script and styles appended to its own."""

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path in ("/app.js", "/preview.css"):
            response.text += (files("bot.demo") / request.path[1:]).read_text(encoding="utf-8")
        return response


def reuse_markdown_parsers() -> None:
    """Stop simcord from building a parser for each text that it draws. That slows a long chat."""
    build = _markdown._markdown_parser

    @lru_cache(maxsize=64)
    def built_for(arguments: str) -> Any:
        return build(*json.loads(arguments))

    _markdown._markdown_parser = lambda policy, context: built_for(json.dumps([policy, context]))


def keep_time(env: Env, clock: Clock) -> None:
    """Move simcord's clock, which the page shows, up to ours. It does not run by itself."""
    env.backend.advance_clock(max(0, (clock.now() - env.now()).total_seconds()))


def set_bot_name(env: Env, name: str) -> UserHandle:
    env.backend.edit_bot_profile(name)
    return UserHandle(env, env.backend.bot_user)


def registered_commands(env: Env) -> list[Spec]:
    return list(env.backend.commands[None].values())


def set_language(env: Env, locale: str) -> None:
    """Make the simulated Discord use `locale`. By itself, simcord knows only en-US.

    As on Discord, the menu shows translated names, and the bot receives the English ones.
    """

    def translate(spec: Spec) -> None:
        for field in ("name", "description"):
            translations = spec.get(f"{field}_localizations")
            if translations:
                translations["en-US"] = spec[field]
                spec[field] = translations.get(locale, spec[field])
        for part in (*(spec.get("options") or []), *(spec.get("choices") or [])):
            translate(part)

    def restore(sent: Spec, specs: list[Spec]) -> None:
        (spec,) = (spec for spec in specs if spec["name"] == sent["name"])
        sent["name"] = (spec.get("name_localizations") or {}).get("en-US", spec["name"])
        for option in sent.get("options") or []:
            restore(option, spec["options"])

    def relabel(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload.update(locale=locale, guild_locale=locale)
            if "name" in payload["data"] and "guild_id" not in payload["data"]:
                restore(payload["data"], commands)

    commands = registered_commands(env)
    for command in commands:
        translate(command)
    env.backend.commands[None] = {(each["name"], each["type"]): each for each in commands}
    env.backend.subscribers.insert(0, relabel)
