"""Buttons. One holds no memory: its custom id, "action:argument", says all that a press means.

So it works for ever, through restarts and in any process. The answer to a question expires, and
its id says when: "action@seconds:argument".
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from discord import ButtonStyle, ui

from cogs.i18n.words import Words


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
    CANCEL = auto()
    CHOOSE_GUESS = auto()
    CHOOSE_HINT = auto()
    CHOOSE_BOARD = auto()
    CHOOSE_GIVE_UP = auto()
    PICK = auto()
    CHANGE_SECRET = auto()
    PLAY_RACE = auto()
    PLACES = auto()
    PLAY_DAILY = auto()
    RECAP_OFF = auto()


_STYLES = {
    **dict.fromkeys((Action.START, Action.GUESS, Action.AGAIN, Action.SECRET), ButtonStyle.primary),
    **dict.fromkeys((Action.CONFIRM_GIVE_UP, Action.DELETE), ButtonStyle.danger),
    **dict.fromkeys((Action.ACCEPT, Action.PLAY_RACE, Action.PLAY_DAILY), ButtonStyle.success),
}


class Button(NamedTuple):
    label: str
    style: ButtonStyle
    custom_id: str


def buttons(
    words: Words, *actions: Action, about: object = "", until: datetime | None = None
) -> list[Button]:
    plain, expiry = ButtonStyle.secondary, f"@{until.timestamp():.0f}" if until else ""
    return [
        Button(words(f"button-{action}"), _STYLES.get(action, plain), f"{action}{expiry}:{about}")
        for action in actions
    ]


def read_custom_id(custom_id: str) -> tuple[str, datetime | None, str]:
    """Its action, when it expires, and its argument."""
    head, _, argument = custom_id.partition(":")
    action, _, seconds = head.partition("@")
    return action, datetime.fromtimestamp(int(seconds), UTC) if seconds else None, argument


def view_of(row: Sequence[Button]) -> ui.View:
    return _view_of(tuple(row))


@lru_cache(maxsize=1024)  # every board of a game has the same buttons
def _view_of(row: tuple[Button, ...]) -> ui.View:
    view = ui.View(timeout=None)
    for label, style, custom_id in row:
        view.add_item(ui.Button(label=label, style=style, custom_id=custom_id))
    view.stop()  # or discord.py would keep it in memory for ever, to listen for its presses
    return view
