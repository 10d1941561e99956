"""Buttons. One holds no memory: its custom id, "action:argument", says all that a press means.

So it works for ever, through restarts and in any process.
"""

from collections.abc import Sequence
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


_STYLES = {
    **dict.fromkeys((Action.START, Action.GUESS, Action.AGAIN, Action.SECRET), ButtonStyle.primary),
    **dict.fromkeys((Action.CONFIRM_GIVE_UP, Action.DELETE), ButtonStyle.danger),
    Action.ACCEPT: ButtonStyle.success,
}


class Button(NamedTuple):
    label: str
    style: ButtonStyle
    custom_id: str


def buttons(words: Words, *actions: Action, about: object = "") -> list[Button]:
    plain = ButtonStyle.secondary
    return [
        Button(words(f"button-{action}"), _STYLES.get(action, plain), f"{action}:{about}")
        for action in actions
    ]


def view_of(row: Sequence[Button]) -> ui.View:
    return _view_of(tuple(row))


@lru_cache(maxsize=256)  # every board of a game has the same buttons
def _view_of(row: tuple[Button, ...]) -> ui.View:
    view = ui.View(timeout=None)
    for label, style, custom_id in row:
        view.add_item(ui.Button(label=label, style=style, custom_id=custom_id))
    view.stop()  # or discord.py would keep it in memory for ever, to listen for its presses
    return view
