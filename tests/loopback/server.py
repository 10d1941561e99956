"""The stand-in itself: set up a world, then act in it as its users."""

from __future__ import annotations

import asyncio
import itertools
import math
import os
import socket
import ssl
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from tests.loopback.faults import Fault
from tests.loopback.gateway import DIRECT_MESSAGES, GATEWAY_MESSAGE_CONTENT_LIMITED, GUILDS, Gateway
from tests.loopback.rest import Rest
from tests.loopback.schema import mismatches
from tests.loopback.talk import Pace
from tests.loopback.waiting import PATIENCE, until
from tests.loopback.world import (
    DM,
    GROUP_DM,
    MEMBER_PERMISSIONS,
    THREAD,
    Channel,
    Guild,
    Json,
    Message,
    Reply,
    User,
    snowflake,
)

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
TEXT_DISPLAY = 10


class Discord:
    token = "loopback.token.only"

    def __init__(
        self,
        *,
        tls: ssl.SSLContext | None = None,
        is_listening: bool = True,
        now: Callable[[], float] = time.time,
    ) -> None:
        """Unless `is_listening`, its port refuses connections until `listen` is called."""
        snowflake.restart(now)
        self._tls, self._listens_at_once = tls, is_listening
        self.bot = User("Codebreaker", is_bot=True)
        self.guilds: list[Guild] = []
        self.users: dict[int, User] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: dict[int, Message] = {}
        self.replies: dict[int, Reply] = {}
        self.commands: dict[str, Json] = {}
        self.guild_commands: dict[int, dict[str, Json]] = {}
        self.callers: set[str | None] = set()
        """The addresses that requests and gateway connections have come from."""
        self.refusals: list[str] = []
        self.faults: list[Fault] = []
        self.openapi = os.environ.get("DISCORD_OPENAPI")
        self.requests = 0
        self.clock: Callable[[], float] = time.monotonic
        """In seconds, for the age of tokens and nonces."""
        self.first_response_seconds = math.inf
        """Discord allows 3, and benchmarks set that. A test orders a late answer with a Fault."""
        self.second_response_code = 40060
        """Discord is reported to answer a second response with 10062 at times."""
        self.on_request: Callable[[str, str, Any], None] | None = None
        self.gateway = Gateway(self)
        self.pace: Pace | None = None
        """If set, it limits the bot's posts in each channel."""
        self._dms: dict[User, Channel] = {}
        self._guild_ids = itertools.count(10**11 << 22, 1 << 22)
        self._last_activity = 0.0

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([web.get("/gateway", self.gateway.serve), *Rest(self).routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        port, secure = self._socket.getsockname()[1], "s" if self._tls else ""
        self.api_url = f"http{secure}://127.0.0.1:{port}/api/v10"
        self.gateway_url = f"ws{secure}://127.0.0.1:{port}/gateway"
        if self._listens_at_once:
            await self.listen()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        self._socket.close()

    async def listen(self) -> None:
        await web.SockSite(self._runner, self._socket, backlog=1024, ssl_context=self._tls).start()

    # The world. Make guilds and text channels before the bot connects.

    def guild(self, locale: str = "en-US") -> Guild:
        """Guilds made one after another fall on consecutive shards."""
        self.guilds.append(Guild(next(self._guild_ids), locale))
        return self.guilds[-1]

    def channel(self, guild: Guild, *, bot_may_send: bool = True) -> Channel:
        guild.channels.append(self._add(Channel(guild, bot_may_send=bot_may_send)))
        return guild.channels[-1]

    def thread(self, parent: Channel) -> Channel:
        return self._add(Channel(parent.guild, THREAD, parent))

    def private_chat(self, *, is_group: bool) -> Channel:
        return self._add(Channel(None, GROUP_DM if is_group else DM, is_private_chat=True))

    def foreign_channel(self, *, has_commands: bool = False) -> Channel:
        """In a server that lacks the bot."""
        return self.channel(Guild(next(self._guild_ids), has_commands=has_commands))

    def has_bot(self, channel: Channel) -> bool:
        return channel.guild in self.guilds if channel.guild else not channel.is_private_chat

    def has_app(self, channel: Channel) -> bool:
        """Otherwise commands there come through a person's own install."""
        return self.has_bot(channel) or bool(channel.guild and channel.guild.has_commands)

    def allow_user_installs(self) -> None:
        self.gateway.portal["integration_types_config"] = {"0": {}, "1": {}}

    def allow_message_content(self) -> None:
        """Turn on the portal's Message Content switch. Asking without it closes with 4014."""
        self.gateway.portal["flags"] = GATEWAY_MESSAGE_CONTENT_LIMITED

    def register_for(self, guild_id: int, commands: list[Json]) -> None:
        """Set one server's own commands. `slash` picks these over global ones of the same name."""
        extra = {"application_id": str(self.bot.id), "guild_id": str(guild_id), "version": "1"}
        self.guild_commands[guild_id] = {
            command["name"]: command | extra | {"id": str(snowflake())} for command in commands
        }

    def user(self, name: str, **traits: Any) -> User:
        user = User(name, **traits)
        self.users[user.id] = user
        return user

    def dm_channel(self, user: User) -> Channel:
        if user not in self._dms:
            self._dms[user] = self._add(Channel(None, DM, recipient=user))
        return self._dms[user]

    # What users do. Each returns once the bot has answered, or has failed to in time.

    async def slash(self, user: User, channel: Channel, path: str, /, **values: Any) -> Reply:
        """Run a registered command, such as "guess" or "privacy export"."""
        data = self._command(channel, path, values)
        installs = self._registered(channel, data["name"]).get("integration_types") or [0]
        needs_own_install = not self.has_app(channel) and (user.has_app or channel.is_private_chat)
        if needs_own_install and not (user.has_app and 1 in installs):
            raise ValueError(f"/{path} is not offered here")
        return await self._interact(Reply(user, channel), COMMAND, data)

    async def autocomplete(
        self, user: User, channel: Channel, path: str, /, **values: Any
    ) -> Reply:
        """Pause while typing the last of `values`. The suggestions are the reply's `choices`."""
        data = self._command(channel, path, values, focus=True)
        return await self._interact(Reply(user, channel), AUTOCOMPLETE, data)

    async def click(self, user: User, message: Message, button: Json) -> Reply:
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self._interact(Reply(user, message.channel, message), COMPONENT, data)

    async def submit(self, opened: Reply, text: str, **others: str) -> Reply:
        """Type `text` into a modal's first field. Any other keeps its value, unless given."""
        first = iter([text])

        def fill(node: Json) -> Json:
            if node["type"] == TEXT_DISPLAY:
                return {"type": TEXT_DISPLAY, "id": 1}
            if "components" in node:
                return {"type": node["type"], "components": [fill(n) for n in node["components"]]}
            if "component" in node:
                return {"type": node["type"], "component": fill(node["component"])}
            name = node.get("custom_id", "")
            typed = next(first, others.get(name, node.get("value", "")))
            return {"type": node["type"], "custom_id": name, "value": typed}

        assert opened.modal, "no modal is open"
        fields = [fill(node) for node in opened.modal["components"]]
        data = {"custom_id": opened.modal["custom_id"], "components": fields}
        return await self._interact(
            Reply(opened.user, opened.channel, opened.source), MODAL_SUBMIT, data
        )

    async def dm(self, user: User, text: str) -> list[Message]:
        """Send the bot a plain direct message, and return what it first writes back."""
        channel = self.dm_channel(user)
        message = self.post(Message(channel, user, {"content": text}))
        before = len(channel.messages)
        await self.announce_dm(message)
        await until(lambda: len(channel.messages) > before)
        return channel.messages[before:]

    async def answer_dm(self, user: User, text: str) -> list[Message]:
        """Wait for the bot to write to someone, and reply."""
        await until(lambda: self.dm_channel(user).messages)
        return await self.dm(user, text)

    def delete_message(self, message: Message) -> None:
        del self.messages[message.id]
        message.channel.messages.remove(message)

    async def delete_channel(self, channel: Channel, *, is_heard: bool = True) -> None:
        del self.channels[channel.id]
        for message in list(channel.messages):
            self.delete_message(message)
        if not is_heard:
            return
        if channel.guild and channel in channel.guild.channels:
            channel.guild.channels.remove(channel)
            await self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", channel.json(), GUILDS)
        elif channel.parent:
            await self.gateway.dispatch(channel.guild, "THREAD_DELETE", channel.json(), GUILDS)

    async def remove_bot(self, guild: Guild) -> None:
        self.guilds.remove(guild)
        await self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)}, GUILDS)

    async def add_bot(self, guild: Guild) -> None:
        if guild not in self.guilds:
            self.guilds.append(guild)
        joined = guild.json(self.bot)
        del joined["unavailable"]  # with it, the event would mean the end of an outage
        await self.gateway.dispatch(guild, "GUILD_CREATE", joined, GUILDS)

    async def deliver_again(self, reply: Reply) -> None:
        await self.gateway.dispatch(reply.channel.guild, "INTERACTION_CREATE", reply.event)

    async def fall_silent(self, seconds: float) -> None:
        """Wait until the bot has made no request for a while. That proves nothing in a test."""
        await asyncio.sleep(seconds)
        await until(lambda: time.monotonic() >= self._last_activity + seconds)

    # For the two protocol halves.

    def post(self, message: Message) -> Message:
        message.changed_at.append(self.clock())
        self.messages[message.id] = message
        message.channel.messages.append(message)
        return message

    async def announce_dm(self, message: Message) -> None:
        await self.gateway.dispatch(None, "MESSAGE_CREATE", message.json(), DIRECT_MESSAGES)

    def saw_request(self, method: str, path: str, body: Any) -> None:
        self.requests += 1
        self._last_activity = time.monotonic()
        if self.on_request:
            self.on_request(method, path, body)
        if self.openapi:
            self.refusals += mismatches(Path(self.openapi), method, path, body)

    def take_fault(self, method: str, path: str, channel_id: str | None) -> Fault | None:
        for fault in self.faults:
            if fault.channel and str(fault.channel.id) != channel_id:
                continue
            if fault.times and path.startswith(fault.path) and fault.method in ("", method):
                fault.times -= 1
                return fault
        return None

    def _add(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        return channel

    def _registered(self, channel: Channel, name: str) -> Json:
        own = self.guild_commands.get(channel.guild.id, {}) if channel.guild else {}
        return own.get(name) or self.commands[name]

    def _command(self, channel: Channel, path: str, values: Json, *, focus: bool = False) -> Json:
        name, *subcommands = path.split()
        spec = self._registered(channel, name)
        if channel.context not in (spec.get("contexts") or (0, 1)):
            raise ValueError(f"/{name} is not offered here")
        resolved: Json = {"users": {}, "members": {}}
        data = node = {"id": spec["id"], "name": name, "type": 1, "resolved": resolved}
        if "guild_id" in spec:
            data["guild_id"] = spec["guild_id"]
        for subcommand in subcommands:
            spec = next(option for option in spec["options"] if option["name"] == subcommand)
            node["options"] = [{"name": subcommand, "type": spec["type"]}]
            node = node["options"][0]
        declared = {option["name"]: option for option in spec.get("options") or []}
        node["options"] = []
        for key, value in values.items():
            option = declared[key]
            if option.get("choices") and value not in [c["value"] for c in option["choices"]]:
                raise ValueError(f"/{path} {key} offers no choice {value!r}")
            if isinstance(value, User):
                resolved["users"][str(value.id)] = value.json()
                if channel.guild:
                    resolved["members"][str(value.id)] = value.member_json()
                value = str(value.id)
            if isinstance(value, Channel):
                resolved["channels"] = {str(value.id): value.json() | {"permissions": "0"}}
                value = str(value.id)
            node["options"].append({"name": key, "type": option["type"], "value": value})
        if focus:
            if not option.get("autocomplete"):
                raise ValueError(f"/{path} {key} has no autocomplete")
            node["options"][-1]["focused"] = True
        return data

    async def _interact(self, reply: Reply, kind: int, data: Json) -> Reply:
        user, channel, guild = reply.user, reply.channel, reply.channel.guild
        reply.created_at = self.clock()
        reply.event = event = {
            "id": str(reply.id),
            "token": str(reply.id),
            "application_id": str(self.bot.id),
            "type": kind,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "locale": user.locale,
            "context": channel.context,
            "app_permissions": str(MEMBER_PERMISSIONS & ~channel.denied),
            "attachment_size_limit": 10 << 20,
            "entitlements": [],
            "authorizing_integration_owners": (
                {"0": str(guild.id if guild else 0)}
                if self.has_app(channel)
                else {"1": str(user.id)}
            ),
        }
        if guild:
            event |= {"guild_id": str(guild.id), "guild_locale": guild.locale}
            event["member"] = user.member_json()
        else:
            event["user"] = user.json()
        if reply.source:
            event["message"] = reply.source.json()
        self.replies[reply.id] = reply
        await self.gateway.dispatch(guild, "INTERACTION_CREATE", event)
        async with asyncio.timeout(PATIENCE):
            await reply.is_over.wait()
        return reply
