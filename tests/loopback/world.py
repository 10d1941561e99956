"""The things that exist on Discord, and the JSON by which a bot hears of them."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
Files = dict[str, bytes]

TEXT, DM, GROUP_DM, THREAD = 0, 1, 3, 11
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
MEMBER_PERMISSIONS = 277025508352  # view, send (threads too), embed, attach, history, commands
SEND_MESSAGES = 1 << 11 | 1 << 38
EMBED_LINKS, USE_EXTERNAL_APPS = 1 << 14, 1 << 50
MANAGE_GUILD, MANAGE_MESSAGES = 1 << 5, 1 << 13

_EPOCH_MS = 1420070400000
_SOME_TIME = "2026-01-01T00:00:00+00:00"


class Snowflakes:
    """Makes ids as Discord does: they rise, and begin with the time."""

    def __init__(self) -> None:
        self.restart(time.time)

    def restart(self, clock: Callable[[], float]) -> None:
        """Go by `clock` from now on. Under a test's own clock, the ids are the same in each run."""
        self._clock = clock
        self._last = 0

    def skip_past(self, last: int) -> None:
        """Make only higher ids, as after those in a stored database."""
        self._last = max(self._last, last)

    def __call__(self) -> int:
        milliseconds = int(self._clock() * 1000) - _EPOCH_MS
        self._last = max(self._last + 1, milliseconds << 22)
        return self._last


snowflake = Snowflakes()


def walk(node: Any) -> Iterator[Json]:
    """Every object inside a JSON value, in reading order."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


@dataclass(eq=False)
class User:
    name: str
    locale: str = "en-US"
    accepts_dms: bool = True
    manages_guild: bool = False
    moderates: bool = False
    is_bot: bool = False
    has_app: bool = False
    """Whether they have added the app to their own account."""
    uses_external_apps: bool = True
    embeds_links: bool = True
    is_slowed: bool = False
    """By slowmode or AutoMod, which make answers private with no permission to show it."""
    shares_a_server: bool = True
    """With the bot."""
    id: int = field(default_factory=snowflake)

    @property
    def permissions(self) -> str:
        extra = MANAGE_GUILD * self.manages_guild | MANAGE_MESSAGES * self.moderates
        extra |= USE_EXTERNAL_APPS * self.uses_external_apps
        return str((MEMBER_PERMISSIONS | extra) & ~(EMBED_LINKS * (not self.embeds_links)))

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "username": f"user{self.id % 100000}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.is_bot,
        }

    def member_json(self) -> Json:
        return {
            "user": self.json(),
            "roles": [],
            "joined_at": _SOME_TIME,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": self.permissions,
        }


@dataclass(eq=False)
class Guild:
    id: int
    locale: str = "en-US"
    is_community: bool = True
    """Any other server reports en-US, whatever its people speak."""
    has_commands: bool = False
    """Whether it has added the app's commands, even if not its bot user."""
    channels: list[Channel] = field(default_factory=list)

    def json(self, bot: User) -> Json:
        everyone = {
            "id": str(self.id),
            "name": "@everyone",
            "permissions": str(MEMBER_PERMISSIONS),
            "position": 0,
            "colors": {"primary_color": 0},
        }
        return {
            "id": str(self.id),
            "name": "Test server",
            "owner_id": "1",
            "unavailable": False,
            "preferred_locale": self.locale if self.is_community else "en-US",
            "features": ["COMMUNITY"] * self.is_community,
            "member_count": 100,
            "roles": [everyone],
            "members": [bot.member_json()],
            "channels": [channel.json() for channel in self.channels if channel.type == TEXT],
        }


@dataclass(eq=False)
class Channel:
    guild: Guild | None
    type: int = TEXT
    parent: Channel | None = None
    recipient: User | None = None
    bot_may_send: bool = True
    messages: list[Message] = field(default_factory=list)
    id: int = field(default_factory=snowflake)
    also_denied: int = 0
    is_locked: bool = False
    is_private_chat: bool = False
    """A group DM, or a DM between two people."""

    @property
    def context(self) -> int:
        return 0 if self.guild else 2 if self.is_private_chat else 1

    @property
    def denied(self) -> int:
        """The permissions that the bot lacks here."""
        return self.also_denied | (0 if self.bot_may_send else SEND_MESSAGES)

    def json(self) -> Json:
        data: Json = {"id": str(self.id), "type": self.type}
        if self.recipient:
            data["recipients"] = [self.recipient.json()]
        if self.type == GROUP_DM:
            data |= {"name": None, "icon": None, "owner_id": "1"}
        if self.guild:
            data |= {"guild_id": str(self.guild.id), "name": "games", "position": 0}
            denial = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(self.denied)}
            data["permission_overwrites"] = [denial]
        if self.parent:
            data |= {
                "parent_id": str(self.parent.id),
                "owner_id": "1",
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": {
                    "archived": False,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": _SOME_TIME,
                },
            }
        return data


@dataclass(eq=False)
class Message:
    channel: Channel
    author: User
    body: Json
    only_for: User | None = None
    files: Files = field(default_factory=dict)
    is_answer: bool = False
    follows: Message | None = None
    """A follow-up shows as a reply to this, or to a deleted message if a reader cannot see it."""
    command: str | None = None
    """The command that it answers, whose options anyone who sees it can read."""
    changed_at: list[float] = field(default_factory=list)
    """When it was posted, and each time that it was edited."""
    id: int = field(default_factory=snowflake)

    @property
    def text(self) -> str:
        """All that a reader sees as prose: content, embeds and text components."""
        keys = ("content", "title", "description", "name", "value", "text")
        visible = {key: self.body.get(key) for key in ("content", "embeds", "components")}
        return "\n".join(
            node[key]
            for node in walk(visible)
            if "label" not in node
            for key in keys
            if isinstance(node.get(key), str)
        )

    @property
    def pings(self) -> set[int | str]:
        """The ids of the users whom it pings, and "everyone" or "roles". Embeds never ping."""
        visible = {key: self.body.get(key) for key in ("content", "components")}
        text = "\n".join(node.get("content") or "" for node in walk(visible))
        allowed = self.body.get("allowed_mentions")
        if allowed is None:
            allowed = {"parse": ["users"] if self.is_answer else ["users", "roles", "everyone"]}
        parsed = allowed.get("parse") or ()

        def named(kind: str, pattern: str) -> set[int]:
            found = set(map(int, re.findall(pattern, text)))
            return found if kind in parsed else found & set(map(int, allowed.get(kind) or ()))

        pings: set[int | str] = {*named("users", r"<@!?(\d+)>")}
        if named("roles", r"<@&(\d+)>"):
            pings.add("roles")
        if "everyone" in parsed and re.search("@everyone|@here", text):
            pings.add("everyone")
        return pings

    @property
    def buttons(self) -> list[Json]:
        return [node for node in walk(self.body.get("components")) if node.get("type") == 2]

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.json(),
            "type": 0,
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "flags": self.body.get("flags") or 0,
            "timestamp": _SOME_TIME,
            "edited_timestamp": None,
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


@dataclass(eq=False)
class Reply:
    """One interaction, and all that the bot has answered to it so far."""

    user: User
    channel: Channel
    source: Message | None = None
    event: Json = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    original: Message | None = None
    acknowledged_after: float | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    is_over: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once it is answered, or it is known that it will not be."""
    is_expired: bool = False
    followups: int = 0
    created_at: float = 0
    """By the stand-in's clock, which a test may move."""
    sent_at: float = field(default_factory=time.monotonic)
    id: int = field(default_factory=snowflake)

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    def mark_answered(self) -> None:
        self.answered.set()
        self.is_over.set()

    @property
    def private(self) -> bool:
        return bool(self.messages) and all(message.only_for for message in self.messages)
