"""A message before it is sent, and its buttons.

A button holds no memory: its custom id, "action:argument", says all that a press means. So it works
through restarts and in any process. One that answers a question expires: "action@seconds:argument".
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from codebreaker.board import Player
from cogs.i18n.words import Words


class Action(StrEnum):
    """What a button does. These values are in posted messages, so they never change."""

    START = auto()
    GUESS = auto()
    GIVE_UP = auto()
    CONFIRM_GIVE_UP = auto()
    AGAIN = auto()
    SECRET = auto()
    ACCEPT = auto()
    DECLINE = auto()
    CLAIM = auto()
    REVIEW = auto()
    SHARE_REVIEW = auto()
    SHARE_GRID = auto()
    PREVIOUS = auto()
    NEXT = auto()
    DELETE = auto()
    CANCEL = auto()
    CHOOSE_GUESS = auto()
    CHOOSE_HINT = auto()
    CHOOSE_BOARD = auto()
    CHOOSE_GIVE_UP = auto()
    PICK = auto()
    CHANGE_SECRET = auto()
    PLAY_RACE = auto()
    PLACES = auto()
    NEXT_ROUND = auto()
    JOIN = auto()
    START_NOW = auto()
    OPEN = auto()
    OLDER = auto()
    NEWER = auto()
    CONFIRM_END = auto()
    PLAY_DAILY = auto()
    RECAP_OFF = auto()
    NEXT_PUZZLE = auto()
    SHOW_HINT = auto()
    CHOOSE_SECRET = auto()
    START_SOLO = auto()
    PLAY = auto()
    END = auto()
    EVERYONE = auto()
    RESULT = auto()
    START_SLOW = auto()
    START_SEPARATE = auto()
    START_WITH = auto()
    RANKING = auto()
    RECAP_HERE = auto()
    USUAL_ZONE = auto()
    HOW_TO_SOLVE = auto()
    DETAILS = auto()
    TRY_AGAIN = auto()


_STYLES: dict[str, ButtonStyle] = {
    Action.START: ButtonStyle.primary,
    Action.GUESS: ButtonStyle.primary,
    Action.AGAIN: ButtonStyle.primary,
    Action.SECRET: ButtonStyle.primary,
    Action.NEXT_PUZZLE: ButtonStyle.primary,
    Action.SHOW_HINT: ButtonStyle.primary,
    Action.ACCEPT: ButtonStyle.success,
    Action.JOIN: ButtonStyle.success,
    Action.PLAY: ButtonStyle.success,
    Action.PLAY_RACE: ButtonStyle.success,
    Action.PLAY_DAILY: ButtonStyle.success,
    Action.NEXT_ROUND: ButtonStyle.success,
    Action.CONFIRM_GIVE_UP: ButtonStyle.danger,
    Action.CONFIRM_END: ButtonStyle.danger,
    Action.DELETE: ButtonStyle.danger,
}


class ButtonSpec(NamedTuple):
    label: str
    style: ButtonStyle
    custom_id: str


@lru_cache(maxsize=1024)
def buttons(
    words: Words, *actions: str, about: object = "", until: datetime | None = None
) -> tuple[ButtonSpec, ...]:
    """Make a button for each action. Its method is given `about`, and it expires at `until`."""
    plain = ButtonStyle.secondary
    expiry = f"@{until.timestamp():.0f}" if until else ""
    return tuple(
        ButtonSpec(words(f"button-{each}"), _STYLES.get(each, plain), f"{each}{expiry}:{about}")
        for each in actions
    )


class CustomId(NamedTuple):
    action: str
    expires_at: datetime | None
    argument: str


def read_custom_id(custom_id: str) -> CustomId:
    """Split a custom id into its action, when it expires, and its argument."""
    head, _, argument = custom_id.partition(":")
    action, _, seconds = head.partition("@")
    expires_at = datetime.fromtimestamp(int(seconds), UTC) if seconds.isdecimal() else None
    return CustomId(action, expires_at, argument)


@lru_cache(maxsize=1024)  # every board of a game has the same buttons
def view_of(row: tuple[ButtonSpec, ...]) -> ui.View:
    view = ui.View(timeout=None)
    for label, style, custom_id in row:
        view.add_item(ui.Button(label=label, style=style, custom_id=custom_id))
    view.stop()  # or discord.py would keep it in memory for ever, to listen for its presses
    return view


BLUE = 0x4DA6FF
ORANGE = 0xFF9F2E
GREEN = 0x3BA55D
RED = 0xED4245
GOLD = 0xF1C40F
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Upload(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


class Reply(NamedTuple):
    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    buttons: Sequence[ButtonSpec] = ()
    file: Upload | None = None
    pings: Sequence[Player] = ()
    """Those whom a mention may notify."""
    headline: str = ""
    """What a board shrinks to, once there is a newer one."""

    def to_send(self) -> dict[str, Any]:
        """Build the arguments for any of discord.py's `send` methods."""
        arguments: dict[str, Any] = {"content": self.content, "embeds": self.embeds}
        if self.buttons:
            arguments["view"] = view_of(tuple(self.buttons))
        if self.file:
            name, data, alt_text = self.file
            arguments["files"] = [discord.File(BytesIO(data), name, description=alt_text)]
        if self.pings:
            users = [discord.Object(player.id) for player in self.pings]
            arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Build the arguments for any of discord.py's `edit` methods, to replace everything."""
        arguments = self.to_send()
        return {"view": None, "attachments": arguments.pop("files", []), **arguments}


def custom_ids_of(message: discord.Message | None) -> list[str]:
    """List the ids of a message's buttons. Any other part of it counts as an empty id."""
    rows = message.components if message else []
    parts = (part for row in rows for part in getattr(row, "children", [row]))
    return [getattr(part, "custom_id", None) or "" for part in parts]
