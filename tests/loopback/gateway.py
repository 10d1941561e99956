"""The websocket side: identify, heartbeat, shards, and resume with replay."""

from __future__ import annotations

import contextlib
import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web

from tests.loopback.waiting import until
from tests.loopback.world import Guild, Json, snowflake

if TYPE_CHECKING:
    from tests.loopback.server import Discord

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, DIRECT_MESSAGES = 1 << 0, 1 << 12
GUILD_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 15
# The application's flags. An app that is not verified has the limited one of each pair.
GATEWAY_MESSAGE_CONTENT, GATEWAY_MESSAGE_CONTENT_LIMITED = 1 << 18, 1 << 19
FLAGS_FOR_INTENT = {
    1 << 1: 1 << 14 | 1 << 15,  # members
    1 << 8: 1 << 12 | 1 << 13,  # presences
    MESSAGE_CONTENT: GATEWAY_MESSAGE_CONTENT | GATEWAY_MESSAGE_CONTENT_LIMITED,
}


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    intents: int
    ready: bool = False
    sent: list[str] = field(default_factory=list)
    id: str = field(default_factory=lambda: str(snowflake()))

    async def close(self, code: int) -> None:
        """Ask the bot to hang up. Hanging up on it could lose the code, if it is writing."""
        socket = self.socket
        with contextlib.suppress(ConnectionError):
            await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)
        await until(lambda: socket.closed)

    async def dispatch(self, name: str, data: Json) -> None:
        frame = json.dumps({"op": DISPATCH, "t": name, "s": len(self.sent) + 1, "d": data})
        self.sent.append(frame)
        with contextlib.suppress(ConnectionError):  # a resume replays it
            await self.socket.send_str(frame)


class Gateway:
    def __init__(self, discord: Discord) -> None:
        self._discord = discord
        self.shard_count = 1
        self.is_down = False
        """While true, new connections are turned away."""
        self.rejects_sessions = False
        """While true, each identify is counted, and answered with "invalid session"."""
        self.identifies = 0
        self.sessions_left = 1000
        """Of the day's 1,000. An identify with none left would get the token reset."""
        self.reset_after_seconds = 24 * 3600
        self.advised_shards = 1
        self.portal: Json = {}
        """The application's settings in the developer portal, where they are not the usual."""
        self.sessions: dict[int, Session] = {}

    def shard_of(self, guild: Guild | None) -> int:
        """Direct messages go to shard 0."""
        return (guild.id >> 22) % self.shard_count if guild else 0

    async def dispatch(self, guild: Guild | None, name: str, data: Json, intent: int = 0) -> None:
        session = self.sessions.get(self.shard_of(guild))
        if session and session.intents & intent == intent:
            await session.dispatch(name, data)

    async def drop_connections(self) -> None:
        for session in list(self.sessions.values()):
            await session.close(4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        self._discord.callers.add(request.remote)
        if self.is_down:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            packet = json.loads(frame.data)
            if packet["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif packet["op"] == IDENTIFY:
                await self._identify(socket, packet["d"])
            elif packet["op"] == RESUME:
                await self._resume(socket, packet["d"])
        return socket

    async def _identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        discord = self._discord
        self.identifies += 1
        if not self.sessions_left:
            discord.refusals.append("IDENTIFY: no sessions were left, so the token is reset")
            await socket.close(code=4004)
            return
        self.sessions_left -= 1
        if self.rejects_sessions:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        flags, asked = self.portal.get("flags", 0), data["intents"]
        if any(asked & intent and not flags & need for intent, need in FLAGS_FOR_INTENT.items()):
            discord.refusals.append("IDENTIFY: 4014 Disallowed intents")
            await socket.close(code=4014)
            return
        shard, self.shard_count = data.get("shard") or (0, 1)
        session = self.sessions[shard] = Session(socket, data["intents"])
        guilds = [guild for guild in discord.guilds if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": discord.bot.json(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url,
            "shard": [shard, self.shard_count],
            "application": {"id": str(discord.bot.id), "flags": flags},
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild.json(discord.bot))
        session.ready = True

    async def _resume(self, socket: web.WebSocketResponse, data: Json) -> None:
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        replayed = data["seq"]
        while replayed < len(session.sent):
            await socket.send_str(session.sent[replayed])
            replayed += 1
        session.socket = socket
        await session.dispatch("RESUMED", {})
