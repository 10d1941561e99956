"""Command options that several cogs share."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, Transform, locale_str

from codebreaker.board import ENGINE, Player
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Level, Mode, Rules
from cogs.i18n.words import ENGLISH

T = TypeVar("T")


class OneOf(app_commands.Transformer):
    """An option with fixed choices, each labelled by the message `{kind}-{choice}`."""

    def __init__(self, kind: str, values: Mapping[str, object] | Iterable[StrEnum]) -> None:
        self._kind = kind
        self._values = values if isinstance(values, Mapping) else {v.value: v for v in values}

    @property
    def choices(self) -> list[Choice[Any]]:
        keys = {value: f"{self._kind}-{value}" for value in self._values}
        return [Choice(name=locale_str(ENGLISH(k), key=k), value=v) for v, k in keys.items()]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> object:
        return self._values[value]


class Boards(StrEnum):
    SHARED = auto()
    SEPARATE = auto()


class Pace(StrEnum):
    LIVE = auto()
    SLOW = auto()


BoardsOption = Transform[Boards, OneOf("boards", Boards)]
PaceOption = Transform[Pace, OneOf("pace", Pace)]
RulesOption = Transform[Rules, OneOf("rules", PRESETS)]
ModeOption = Transform[Mode, OneOf("mode", Mode)]
LevelOption = Transform[Level, OneOf("level", Level)]
LengthOption = Range[int, 3, 6]
GuessesOption = Range[int, 1, 30]

WITH_OTHERS = app_commands.allowed_contexts(guilds=True, dms=False)
"""Offers a command in servers, and any private chats. guild_only() would inherit DMs too."""


def where_installed(command: T) -> T:
    """Offer a command only in servers that have added the app."""
    app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
    return app_commands.allowed_installs(guilds=True, users=False)(command)


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


def opponent_of(user: discord.abc.User, bot: discord.Client) -> Player:
    if user == bot.user:
        return ENGINE
    if user.bot:
        raise Refusal(Reason.AGAINST_OTHER_BOT)
    return player_of(user)
