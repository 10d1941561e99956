"""Every name that a person or a program can depend on, one to a line."""

import inspect
import re
from enum import EnumType
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click
from discord import InteractionType

import codebreaker
from bot.cli import main
from bot.problems import Problem, Unreachable
from codebreaker import engine
from tests.source import ROOT
from tests.walk.acts import action_of, routes_of

LIBRARY = {
    "rules": ["PRESETS", "Level"],
    "scoring": ["Clue", "score"],
    "refusals": ["Refusal"],
    "engine": engine.__all__,
}
"""What the manual shows."""
RUNNABLE = ("bot", "codebreaker.engine.build")
_TYPES = {3: "text", 4: "integer", 5: "boolean", 6: "user", 7: "channel"}
SUBCOMMAND = 1


def slash_commands(synced):
    """Each runnable command's full name and its description as sent to Discord."""
    for command in synced:
        inner = [option for option in command.get("options") or [] if option["type"] == SUBCOMMAND]
        for subcommand in inner:
            yield [command, subcommand]
        if not inner:
            yield [command]


def names(bot, synced):
    for path in slash_commands(synced):
        command = "/" + " ".join(part["name"] for part in path)
        yield f"{command} = /" + " ".join(
            part["name_localizations"].get("zh-TW", "?") for part in path
        )
        for option in path[-1].get("options") or []:
            need = "required" if option.get("required") else "optional"
            yield f"{command} {option['name']}: {need} {_TYPES[option['type']]}"
            for choice in option.get("choices") or []:
                yield f"{command} {option['name']}:{choice['value']}"
    for kind, action in routes_of(bot):
        yield f"{'button' if kind is InteractionType.component else 'form'} {action}"
    for view in bot.persistent_views:
        yield from (f"button {action_of(item.custom_id)}" for item in view.children)
    yield from (f"exit code {each.exit_code}: {each.__name__}" for each in (Problem, Unreachable))
    yield from (f"python -m {module}" for module in RUNNABLE if _is_runnable(module))
    yield from _library()
    for name in main.list_commands(None):
        command = main.get_command(None, name)
        yield f"codebreaker {name}"
        for parameter in command.params:
            is_flag = isinstance(parameter, click.Option)
            for spelling in parameter.opts if is_flag else [parameter.name.upper()]:
                yield f"codebreaker {name} {spelling}"
    for setting in re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.M):
        yield f"setting {setting}"
    for name in codebreaker.__all__:
        parameters = inspect.signature(getattr(codebreaker, name)).parameters
        yield f"library {name}({', '.join(parameters)})"


def _is_runnable(module):
    spec = find_spec(module)
    if spec.submodule_search_locations:
        return find_spec(f"{module}.__main__")
    return '__name__ == "__main__"' in Path(spec.origin).read_text("utf-8")


def _library():
    """A line for each name, and for each parameter of a function, field or member."""
    for module, names in LIBRARY.items():
        for name in names:
            path = f"codebreaker.{module}.{name}"
            value = getattr(import_module(f"codebreaker.{module}"), name)
            yield path
            if inspect.isfunction(value):
                yield from (f"{path}({each})" for each in inspect.signature(value).parameters)
            elif isinstance(value, EnumType):
                yield from (f"{path}.{member.name} = {member.value}" for member in value)
            elif isinstance(value, type):
                yield from (f"{path}.{field}" for field in value.__annotations__)
