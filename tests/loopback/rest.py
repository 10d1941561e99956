"""The HTTP side: the routes that a game bot uses, with Discord's limits and error codes."""

from __future__ import annotations

import json
import socket
import struct
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from aiohttp import web

from tests.loopback import talk
from tests.loopback.limits import (
    Refusal,
    check_command_names,
    check_new_message,
    check_sizes,
    refuse_any,
)
from tests.loopback.world import EPHEMERAL, Channel, Files, Json, Message, Reply

if TYPE_CHECKING:
    from tests.loopback.server import Discord

MESSAGE, DEFER, DEFER_UPDATE, UPDATE, AUTOCOMPLETE, MODAL = 4, 5, 6, 7, 8, 9
MODAL_SUBMIT = 5
LOADING = 1 << 7
READ_MESSAGE_HISTORY = 1 << 16
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 3 * 60
Handler = Callable[[dict[str, str], Any, Files], Awaitable[Any]]


async def read_body(request: web.Request) -> tuple[Any, Files]:
    if not request.can_read_body:
        return None, {}
    if request.content_type == "application/json":
        return await request.json(), {}
    form = await request.post()
    files = {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
    return json.loads(str(form["payload_json"])), files


def response(status: int, body: Any) -> web.Response:
    # discord.py takes JSON only under this exact type, and a 429 without Via for an IP ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def reset(request: web.Request) -> None:
    """Close the connection so that the bot reads ECONNRESET."""
    if transport := request.transport:
        linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        transport.abort()


def _refuse_if_locked(channel: Channel) -> None:
    if channel.is_locked:
        raise Refusal(403, 160005, "Thread is locked")


class Rest:
    def __init__(self, discord: Discord) -> None:
        self._discord = discord
        self._forms: dict[tuple[int, str], Json] = {}
        self._nonces: dict[object, tuple[float, Message]] = {}

    def routes(self) -> list[web.RouteDef]:
        hook = "/webhooks/{webhook_id}/{webhook_token}"
        messages = "/channels/{channel_id}/messages"
        commands = "/applications/{application_id}/commands"
        guild_commands = "/applications/{application_id}/guilds/{guild_id}/commands"
        table: list[tuple[str, str, Handler]] = [
            ("GET", "/users/@me", self.me),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.gateway),
            ("GET", commands, self.list_commands),
            ("PUT", commands, self.set_commands),
            ("GET", guild_commands, self.list_guild_commands),
            ("PUT", guild_commands, self.set_guild_commands),
            ("GET", "/users/{user_id}", self.get_user),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/channels/{channel_id}", self.get_channel),
            ("POST", "/channels/{channel_id}/typing", self.typing),
            ("POST", messages, self.send),
            ("GET", messages, self.history),
            ("PATCH", messages + "/{message_id}", self.edit),
            ("DELETE", messages + "/{message_id}", self.delete),
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", self.respond),
            ("POST", hook, self.follow_up),
            ("GET", hook + "/messages/{message_id}", self.get_message),
            ("PATCH", hook + "/messages/{message_id}", self.edit),
            ("DELETE", hook + "/messages/{message_id}", self.delete),
            ("*", "/{rest:.*}", self.unknown),
        ]
        return [web.route(m, "/api/v10" + path, self._wrap(path, h)) for m, path, h in table]

    def _wrap(
        self, path: str, handler: Handler
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            body, files = await read_body(request)
            self._discord.callers.add(request.remote)
            self._discord.saw_request(request.method, path, body)
            fault = self._discord.take_fault(
                request.method, path, request.match_info.get("channel_id")
            )
            if fault and fault.is_late:
                self._discord.replies[int(request.match_info["interaction_id"])].is_expired = True
            if fault and fault.takes_effect:
                await carry_out(request, body, files)
            if fault and fault.until:
                await fault.until.wait()
            if not (fault and (fault.status or fault.resets)):
                return await carry_out(request, body, files)
            if fault.resets:
                reset(request)
            if fault.page:
                return web.Response(
                    status=fault.status,
                    text="<!doctype html>\n<html><title>Access denied | Cloudflare</title></html>",
                    content_type="text/html",
                    headers={"Retry-After": str(fault.retry_after)},
                )
            return response(
                fault.status or 500, {"code": 0, "message": "Fault", "retry_after": 0.2}
            )

        async def carry_out(request: web.Request, body: Any, files: Files) -> web.Response:
            discord = self._discord
            by_token = path.startswith(("/webhooks", "/interactions"))
            try:
                if not by_token and request.headers.get("Authorization") != f"Bot {discord.token}":
                    raise Refusal(401, 0, "401: Unauthorized")
                is_paced = discord.pace and handler == self.send
                pacing = discord.pace.take(request.match_info["channel_id"]) if is_paced else {}
                result = await handler(dict(request.match_info), body, files)
            except Refusal as no:
                discord.refusals.append(f"{request.method} {path}: {no.code} {no.message}")
                return response(no.status, {"code": no.code, "message": no.message})
            answer = web.Response(status=204) if result is None else response(200, result)
            answer.headers.update(pacing)
            return answer

        return handle

    async def unknown(self, url: dict[str, str], body: Any, files: Files) -> None:
        raise Refusal(404, 0, f"the stand-in has no route /{url['rest']}")

    async def me(self, url: dict[str, str], body: Any, files: Files) -> Json:
        return self._discord.bot.json()

    async def application(self, url: dict[str, str], body: Any, files: Files) -> Json:
        bot = self._discord.bot
        return {
            "id": str(bot.id),
            "name": bot.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": bot.json(),
            "verify_key": "0",
            "flags": 0,
            "approximate_guild_count": len(self._discord.guilds),
        } | self._discord.gateway.portal

    async def gateway(self, url: dict[str, str], body: Any, files: Files) -> Json:
        gateway = self._discord.gateway
        return {
            "url": self._discord.gateway_url,
            "shards": gateway.advised_shards,
            "session_start_limit": {
                "total": 1000,
                "remaining": gateway.sessions_left,
                "reset_after": 1000 * gateway.reset_after_seconds,
                "max_concurrency": 1,
            },
        }

    async def list_commands(self, url: dict[str, str], body: Any, files: Files) -> list[Json]:
        return list(self._discord.commands.values())

    async def set_commands(self, url: dict[str, str], body: Any, files: Files) -> list[Json]:
        check_command_names(body)
        installs = self._discord.gateway.portal.get("integration_types_config", {"0": {}})
        for command in body:
            asked = command.get("integration_types") or [0]
            refuse_any({"User Install is off": 1 in asked and "1" not in installs})
            is_private = 2 in (command.get("contexts") or ())
            refuse_any({"private chats need a user install": is_private and 1 not in asked})
        entry_points = {name for name, c in self._discord.commands.items() if c.get("type") == 4}
        if entry_points - {command["name"] for command in body}:
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command")
        extra = {"application_id": url["application_id"], "version": "1"}
        self._discord.commands = {
            c["name"]: c | extra | {"id": str(n)} for n, c in enumerate(body, 1)
        }
        return await self.list_commands(url, body, files)

    async def list_guild_commands(self, url: dict[str, str], body: Any, files: Files) -> list[Json]:
        return list(self._discord.guild_commands.get(self._guild(url), {}).values())

    async def set_guild_commands(self, url: dict[str, str], body: Any, files: Files) -> list[Json]:
        check_command_names(body)
        self._discord.register_for(self._guild(url), body)
        return await self.list_guild_commands(url, body, files)

    def _guild(self, url: dict[str, str]) -> int:
        if not any(guild.id == int(url["guild_id"]) for guild in self._discord.guilds):
            raise Refusal(403, 50001, "Missing Access")
        return int(url["guild_id"])

    async def get_user(self, url: dict[str, str], body: Any, files: Files) -> Json:
        if user := self._discord.users.get(int(url["user_id"])):
            return user.json()
        raise Refusal(404, 10013, "Unknown User")

    async def open_dm(self, url: dict[str, str], body: Any, files: Files) -> Json:
        return self._discord.dm_channel(self._discord.users[int(body["recipient_id"])]).json()

    async def get_channel(self, url: dict[str, str], body: Any, files: Files) -> Json:
        return self._channel(url).json()

    async def send(self, url: dict[str, str], body: Any, files: Files) -> Json:
        channel = self._channel(url)
        if not self._discord.has_bot(channel):
            raise Refusal(403, 50001, "Missing Access")
        if (user := channel.recipient) and not (user.shares_a_server or user.has_app):
            raise Refusal(403, 50278, "No mutual guilds")
        if channel.recipient and not channel.recipient.accepts_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        if not channel.bot_may_send:
            raise Refusal(403, 50013, "Missing Permissions")
        _refuse_if_locked(channel)
        check_new_message(body, files)
        now, nonce = self._discord.clock(), body.get("enforce_nonce") and body.get("nonce")
        refuse_any({"nonce over 25": len(str(nonce)) > 25})
        if nonce and nonce in self._nonces and now - self._nonces[nonce][0] < NONCE_SECONDS:
            earlier = self._nonces[nonce][1]
            if earlier.id not in self._discord.messages:
                raise Refusal(404, 10008, "Unknown Message")
            return earlier.json()
        message = self._discord.post(Message(channel, self._discord.bot, body, files=files))
        self._nonces[nonce] = now, message
        if channel.recipient:
            await self._discord.announce_dm(message)  # a bot hears its own DMs too
        await talk.announce(self._discord, message)
        return message.json()

    async def history(self, url: dict[str, str], body: Any, files: Files) -> list[Json]:
        """Without Read Message History, the list is empty."""
        channel = self._channel(url)
        if not self._discord.has_bot(channel):
            raise Refusal(403, 50001, "Missing Access")
        public = [m for m in channel.messages if not m.only_for][-99:]
        return [m.json() for m in reversed(public) if not channel.denied & READ_MESSAGE_HISTORY]

    async def respond(self, url: dict[str, str], body: Any, files: Files) -> Json:
        reply = self._discord.replies[int(url["interaction_id"])]
        waited = time.monotonic() - reply.sent_at
        if reply.acknowledged_after is not None and self._discord.second_response_code == 10062:
            raise Refusal(404, 10062, "Unknown interaction")
        if reply.acknowledged_after is not None:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if reply.is_expired or waited > self._discord.first_response_seconds:
            reply.is_over.set()
            raise Refusal(404, 10062, "Unknown interaction")
        self._channel({"channel_id": str(reply.channel.id)})
        kind, data = body["type"], body.get("data") or {}
        if kind == UPDATE and reply.source and reply.source.id not in self._discord.messages:
            raise Refusal(404, 10008, "Unknown Message")
        if kind == MESSAGE:
            check_new_message(data, files)
        elif kind == UPDATE and reply.source:
            check_sizes(reply.source.body | data)
        elif kind == MODAL:
            refuse_any({"a modal in answer to a modal": reply.event["type"] == MODAL_SUBMIT})
            refuse_any({"over 5 parts in a modal": len(data["components"]) > 5})
        reply.acknowledged_after = waited
        resource: Json = {"type": kind}
        if kind in (MESSAGE, DEFER):
            data = data | {"flags": (data.get("flags") or 0) | LOADING * (kind == DEFER)}
            reply.original = self._answer(reply, data, files)
        elif kind in (UPDATE, DEFER_UPDATE) and reply.source:
            reply.original = reply.source
            if kind == UPDATE:
                self._change(reply.source, data, files)
                reply.messages.append(reply.source)
        elif kind == MODAL:
            # A phone shows the form that it first saw under an id.
            reply.modal = self._forms.setdefault((reply.user.id, data["custom_id"]), data)
        elif kind == AUTOCOMPLETE:
            reply.choices = data["choices"]
        if kind in (MESSAGE, UPDATE) and reply.original:
            resource["message"] = reply.original.json()
        if kind not in (DEFER, DEFER_UPDATE):
            reply.mark_answered()
        interaction: Json = {"id": str(reply.id), "type": reply.event["type"]}
        if reply.original:
            interaction["response_message_id"] = str(reply.original.id)
            interaction["response_message_ephemeral"] = bool(reply.original.only_for)
        return {"interaction": interaction, "resource": resource}

    async def follow_up(self, url: dict[str, str], body: Any, files: Files) -> Json:
        reply = self._reply(url)
        if not reply.answered.is_set() and reply.original not in (None, reply.source):
            # The first follow-up fills the "thinking" message, whose visibility is already fixed.
            return await self.edit(url | {"message_id": "@original"}, body, files)
        _refuse_if_locked(self._channel({"channel_id": str(reply.channel.id)}))
        check_new_message(body, files)
        reply.followups += 1
        if reply.followups > 5 and not self._discord.has_app(reply.channel):
            raise Refusal(400, 40094, "Maximum number of follow-up messages reached")
        reply.mark_answered()
        return self._answer(reply, body, files).json()

    async def get_message(self, url: dict[str, str], body: Any, files: Files) -> Json:
        return self._message(url).json()

    async def edit(self, url: dict[str, str], body: Any, files: Files) -> Json:
        message = self._message(url)
        _refuse_if_locked(message.channel)
        self._change(message, body, files)
        if "webhook_token" in url:
            reply = self._discord.replies[int(url["webhook_token"])]
            if message not in reply.messages:
                reply.messages.append(message)
            reply.mark_answered()
        return message.json()

    async def delete(self, url: dict[str, str], body: Any, files: Files) -> None:
        message = self._message(url)
        self._discord.delete_message(message)
        if "webhook_token" in url:
            reply = self._discord.replies[int(url["webhook_token"])]
            reply.messages = [m for m in reply.messages if m is not message]
            if reply.original is message:
                reply.original = None

    async def typing(self, url: dict[str, str], body: Any, files: Files) -> None:
        self._channel(url)

    def _change(self, message: Message, body: Json, files: Files) -> None:
        check_sizes(message.body | body)
        kept = {} if body.get("attachments") == [] else message.files
        unset = {"allowed_mentions": None}  # an edit does not inherit them
        unset |= {"flags": (message.body.get("flags") or 0) & ~LOADING}
        message.changed_at.append(self._discord.clock())
        message.body, message.files = message.body | unset | body, kept | files

    def _answer(self, reply: Reply, body: Json, files: Files) -> Message:
        is_external = reply.channel.guild and not self._discord.has_app(reply.channel)
        may_be_seen = reply.user.uses_external_apps and (
            reply.user.embeds_links or not body.get("embeds")
        )
        if (is_external and not may_be_seen) or reply.user.is_slowed:
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        only_for = reply.user if (body.get("flags") or 0) & EPHEMERAL else None
        message = Message(reply.channel, self._discord.bot, body, only_for, files, is_answer=True)
        message.follows, message.command = reply.original, reply.event["data"].get("name")
        reply.messages.append(message)
        return self._discord.post(message)

    def _channel(self, url: dict[str, str]) -> Channel:
        if channel := self._discord.channels.get(int(url["channel_id"])):
            return channel
        raise Refusal(404, 10003, "Unknown Channel")

    def _reply(self, url: dict[str, str]) -> Reply:
        reply = self._discord.replies.get(int(url["webhook_token"]))
        if not reply or reply.acknowledged_after is None:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self._discord.clock() - reply.created_at >= TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return reply

    def _message(self, url: dict[str, str]) -> Message:
        """A token reaches its own messages, and the bot's own token only public ones."""
        if url["message_id"] == "@original":
            message = self._reply(url).original
        else:
            message = self._discord.messages.get(int(url["message_id"]))
            if "webhook_token" in url:
                reply = self._reply(url)
                message = message if message in (reply.original, *reply.messages) else None
            elif message and message.only_for:
                message = None
        if message is None or message.id not in self._discord.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return message
