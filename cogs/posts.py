"""A message before it is sent, with its buttons; and forms.

A button or form holds no memory. Its id is "action:argument", and the client turns a press
into the event `on_press_<action>`, so it works for ever, through restarts and in any process.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from codebreaker.board import Player
from codebreaker.match import Match
from cogs import markup
from cogs.words import Words


class Action(StrEnum):
    """These values are in messages that have been posted, so they never change."""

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


_STYLES = {
    **dict.fromkeys((Action.START, Action.GUESS, Action.AGAIN, Action.SECRET), ButtonStyle.primary),
    **dict.fromkeys((Action.CONFIRM_GIVE_UP, Action.DELETE), ButtonStyle.danger),
    Action.ACCEPT: ButtonStyle.success,
}
_PLAIN = ButtonStyle.secondary
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value


class Button(NamedTuple):
    label: str
    style: ButtonStyle
    custom_id: str


def buttons(words: Words, *actions: Action, about: object = "") -> list[Button]:
    return [
        Button(words(f"button-{action}"), _STYLES.get(action, _PLAIN), f"{action}:{about}")
        for action in actions
    ]


class _Row(ui.View):
    """Buttons that are only drawn. A ui.Button for each would slow every guess by a tenth."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__(timeout=None)
        self.stop()  # or discord.py would keep it in memory for ever
        self._buttons = buttons

    def to_components(self) -> list[dict[str, Any]]:
        row = [
            {"type": _BUTTON, "label": label, "style": style.value, "custom_id": custom_id}
            for label, style, custom_id in self._buttons
        ]
        return [{"type": _ROW, "components": row}]


def form(words: Words, action: Action, match: Match) -> ui.Modal:
    """Asks for one code, which arrives as the event `on_submit_<action>`."""
    modal = ui.Modal(title=words(f"form-{action}"), custom_id=f"{action}:{match.id}")
    hint, example = markup.shape(match.rules, words), markup.example(match.rules)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="code", placeholder=example)
    modal.add_item(ui.Label(text=words("form-field"), description=hint, component=field))
    modal.stop()  # or discord.py would keep it in memory until it is submitted
    return modal


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


class Post(NamedTuple):
    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    buttons: Sequence[Button] = ()
    file: Attachment | None = None
    ping: Player | None = None
    """The one person whom a mention may notify."""

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's `send` methods."""
        arguments: dict[str, Any] = {"content": self.content, "embeds": self.embeds}
        if self.buttons:
            arguments["view"] = _Row(self.buttons)
        if self.file:
            name, data, alt_text = self.file
            arguments["files"] = [discord.File(BytesIO(data), name, description=alt_text)]
        if self.ping:
            arguments["allowed_mentions"] = discord.AllowedMentions(
                users=[discord.Object(self.ping.id)]
            )
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of discord.py's `edit` methods, replacing all that was there."""
        arguments = self.to_send()
        return {"view": None, "attachments": arguments.pop("files", []), **arguments}
