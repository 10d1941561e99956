"""Reading a line typed in one go, such as `/start pegs length:5`, as a command and its options.

Discord's own client does this as one types. simcord's wants each command picked from a list.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar

from discord import AppCommandOptionType as Kind

from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import words_for

Spec = dict[str, Any]
"""A command, option or choice, as it was registered with Discord."""
T = TypeVar("T")
_PLACEHOLDERS = {Kind.boolean: "true|false", Kind.user: "@…", Kind.channel: "#…"}


class MenuEntry(NamedTuple):
    name: str
    options: list[Spec]

    @property
    def usage(self) -> str:
        parts = [f"/{self.name}"]
        for option in self.options:
            choices = "|".join(str(choice["value"]) for choice in option.get("choices") or [])
            if "max_value" in option:
                choices = f"{option['min_value']}–{option['max_value']}"
            part = f"{option['name']}:{_PLACEHOLDERS.get(Kind(option['type']), choices or '…')}"
            parts.append(part if option.get("required") else f"[{part}]")
        return " ".join(parts)


def commands_by_spelling(specs: list[Spec]) -> dict[str, MenuEntry]:
    """List every command and subcommand under its name in every language."""
    commands = {}
    for spec in specs:
        options = spec.get("options") or []
        subcommands = [option for option in options if option["type"] == Kind.subcommand.value]
        for name in _names(spec):
            if not subcommands:
                commands[name] = MenuEntry(spec["name"], options)
            for subname, sub in commands_by_spelling(subcommands).items():
                commands[f"{name} {subname}"] = MenuEntry(f"{spec['name']} {sub.name}", sub.options)
    return commands


def in_any_language(key: str) -> list[str]:
    return [words_for(language)(key) for language in LANGUAGES]


def take(spellings: Mapping[str, T], text: str) -> tuple[T, str] | None:
    """Match the longest spelling at the start of `text`. Returns its meaning and the rest."""
    for spelling in sorted(spellings, key=len, reverse=True):
        pattern = r"\s*".join(map(re.escape, spelling.split())) + r"(?!(?a:(?<=\w)\w))\s*"
        if found := re.match(pattern, text, re.IGNORECASE):
            return spellings[spelling], text[found.end() :]
    return None


def read_options(
    command: MenuEntry, text: str, mentions: Mapping[str, object]
) -> dict[str, object] | None:
    """Read a command's options, or None if a value fits none. `mentions` maps `@…` and `#…`."""
    labels = {
        f"{name} {colon}": option
        for option in command.options
        for name in _names(option)
        for colon in ":："
    }
    values: dict[str, object] = {}
    while text:
        candidates = [option for option in command.options if option["name"] not in values]
        candidates.sort(key=lambda option: not any(_spellings(option, mentions)))  # free text last
        if labelled := take(labels, text):
            candidates, text = [labelled[0]], labelled[1]
        for option in candidates:  # a value with no `name:` goes to the first that takes it
            spellings = dict(_spellings(option, mentions))
            if read := take(spellings, text) if spellings else _take_text(labels, text):
                values[option["name"]], text = read
                break
        else:
            return None
    return values


def read_duration(text: str) -> timedelta | None:
    """Read a time such as `2h`, `1 day 6 hours` or `3天`. A number alone is minutes."""
    units = {"": "minutes"}
    for unit in ("minutes", "hours", "days"):
        units |= dict.fromkeys(" ".join(in_any_language(f"demo-{unit}-typed")).split(), unit)
    total = timedelta()
    while text:
        part = re.match(r"(\d{1,5})(?!\d)\s*([^\d\s]*)\s*", text)
        if not part or part[2].lower() not in units:
            return None
        total += timedelta(**{units[part[2].lower()]: int(part[1])})
        text = text[part.end() :]
    return total


def _take_text(labels: Mapping[str, Spec], text: str) -> tuple[str, str]:
    """Split off free text, spaces and all, up to the next label."""
    starts = (gap.end() for gap in re.finditer(r"\s+", text) if take(labels, text[gap.end() :]))
    end = next(starts, len(text))
    return text[:end].strip(), text[end:]


def _spellings(option: Spec, mentions: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """List each way to write each value of an option. There are none for free text."""
    for choice in option.get("choices") or []:
        yield from ((name, choice["value"]) for name in (*_names(choice), str(choice["value"])))
        short_names = (re.split("[（：(:]", name)[0] for name in _names(choice))
        yield from ((name, choice["value"]) for name in short_names if not name.isascii())
    match Kind(option["type"]):
        case Kind.user | Kind.channel as kind:
            signs = "@＠" if kind is Kind.user else "#＃"
            for mention, value in mentions.items():
                if mention[0] in signs:
                    yield from ((sign + mention[1:], value) for sign in ("", *signs))
        case Kind.boolean:
            yes = ("true", *in_any_language("demo-yes"), *_names(option))
            yield from ((word, True) for word in yes)
            yield from ((word, False) for word in ("false", *in_any_language("demo-no")))
        case Kind.integer:
            numbers = range(option.get("min_value", 0), option.get("max_value", 100) + 1)
            yield from ((str(number), number) for number in numbers)


def _names(spec: Spec) -> list[str]:
    return [spec["name"], *(spec.get("name_localizations") or {}).values()]
