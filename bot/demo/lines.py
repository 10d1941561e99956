"""Reads a typed line, such as `/start pegs length:5`, as a command and its options.

Discord's own client does this while the user types. simcord's page only offers a list of commands.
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
_NOT_INSIDE_A_WORD = r"(?!(?a:(?<=\w)\w))"  # ASCII only, since Chinese has no spaces between words


class MenuEntry(NamedTuple):
    name: str
    options: list[Spec]

    @property
    def usage(self) -> str:
        """The command with its options, such as `/start [length:3–6]`."""
        parts = [f"/{self.name}"]
        for option in self.options:
            part = f"{option['name']}:{_placeholder(option)}"
            parts.append(part if option.get("required") else f"[{part}]")
        return " ".join(parts)


def commands_by_spelling(specs: list[Spec]) -> dict[str, MenuEntry]:
    """Map the name of each command and subcommand, in every language, to its menu entry."""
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
    """List a message's text in each of the bot's languages."""
    return [words_for(language)(key) for language in LANGUAGES]


def take(spellings: Mapping[str, T], text: str) -> tuple[T, str] | None:
    """Find the longest of the spellings that `text` starts with, or return None.

    Return that spelling's value, and the rest of the text.
    """
    for spelling in sorted(spellings, key=len, reverse=True):
        words = r"\s*".join(map(re.escape, spelling.split()))
        found = re.match(rf"{words}{_NOT_INSIDE_A_WORD}\s*", text, re.IGNORECASE)
        if found:
            return spellings[spelling], text[found.end() :]
    return None


def read_options(
    command: MenuEntry, text: str, mentions: Mapping[str, object]
) -> dict[str, object] | None:
    """Read a command's options from `text`. Return None if some value fits no option.

    `mentions` maps each `@name` and `#name` to the member or channel that it stands for.
    """
    labels = {}
    for option in command.options:
        for name in _names(option):
            labels[f"{name} :"] = option
            labels[f"{name} ："] = option
    values: dict[str, object] = {}
    while text:
        labelled = take(labels, text)
        if labelled:
            option, text = labelled
            candidates = [option]
        else:  # a value with no `name:` goes to the first option that accepts it, free text last
            candidates = [option for option in command.options if option["name"] not in values]
            candidates.sort(key=lambda option: not any(_spellings(option, mentions)))
        for option in candidates:
            spellings = dict(_spellings(option, mentions))
            read = take(spellings, text) if spellings else _take_text(labels, text)
            if read:
                value, text = read
                values[option["name"]] = value
                break
        else:
            return None
    return values


def read_duration(text: str) -> timedelta | None:
    """Read a time such as `2h`, `1 day 6 hours` or `3天`. A number alone is minutes."""
    units = {"": "minutes"}
    for unit in ("minutes", "hours", "days"):
        for spellings in in_any_language(f"demo-{unit}-typed"):
            units |= dict.fromkeys(spellings.split(), unit)
    total = timedelta()
    while text:
        part = re.match(r"(\d{1,5})(?!\d)\s*([^\d\s]*)\s*", text)
        if not part or part[2].lower() not in units:
            return None
        unit = units[part[2].lower()]
        total += timedelta(**{unit: int(part[1])})
        text = text[part.end() :]
    return total


def _placeholder(option: Spec) -> str:
    """Return what a usage line shows in place of an option's value."""
    kind = Kind(option["type"])
    if kind in _PLACEHOLDERS:
        return _PLACEHOLDERS[kind]
    if "max_value" in option:
        return f"{option['min_value']}–{option['max_value']}"
    choices = [str(choice["value"]) for choice in option.get("choices") or []]
    return "|".join(choices) or "…"


def _take_text(labels: Mapping[str, Spec], text: str) -> tuple[str, str]:
    """Split `text` into the free text before the next label, and the rest."""
    for gap in re.finditer(r"\s+", text):
        rest = text[gap.end() :]
        if take(labels, rest):
            return text[: gap.end()].strip(), rest
    return text.strip(), ""


def _spellings(option: Spec, mentions: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Yield (spelling, value) for each way to write an option's values. Free text has none."""
    for choice in option.get("choices") or []:
        for name in (*_names(choice), str(choice["value"])):
            yield name, choice["value"]
        for name in _names(choice):
            short_name = re.split("[（：(:]", name)[0]
            if not short_name.isascii():
                yield short_name, choice["value"]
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
