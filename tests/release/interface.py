"""Every name that a person or a program can depend on, one to a line."""

import dataclasses
import inspect
import re
from enum import Enum
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click
from discord import InteractionType

import codebreaker
from bot.cli import main
from bot.problems import Outage, Problem

LIBRARY = ("rules", "scoring", "reading", "refusals", "terminal", "engine")
RUNNABLE = ("bot", "codebreaker.engine.build")
ROOT = Path(__file__).parents[2]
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
        yield f"{command} = /" + " ".join(part["name_localizations"]["zh-TW"] for part in path)
        for option in path[-1].get("options") or []:
            need = "required" if option.get("required") else "optional"
            yield f"{command} {option['name']}: {need} {_TYPES[option['type']]}"
            for choice in option.get("choices") or []:
                yield f"{command} {option['name']}:{choice['value']}"
    for kind, action in bot.routes:
        yield f"{'button' if kind is InteractionType.component else 'form'} {action}"
    handlers = [route.callback for route in bot.routes.values()]
    handlers += [c.callback for c in bot.tree.walk_commands() if hasattr(c, "callback")]
    yield from (f"metric label command={handler.__name__}" for handler in handlers)
    yield from (f"exit code {each.exit_code}: {each.__name__}" for each in (Problem, Outage))
    yield from (f"python -m {module}" for module in RUNNABLE if _is_runnable(module))
    for module in LIBRARY:
        yield from _public_names(import_module(f"codebreaker.{module}"))
    for name, command in main.commands.items():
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


def _public_names(module):
    """A line for each name, and for each parameter, field or member, with its position."""
    own = re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?:\(|:| =)", inspect.getsource(module), re.M)
    for name in getattr(module, "__all__", own):
        path, value = f"{module.__name__}.{name}", getattr(module, name)
        yield path
        if inspect.isfunction(value):
            yield from _parameters(path, value)
        elif isinstance(value, type) and value.__module__.startswith("codebreaker"):
            yield from _members(path, value)


def _members(path, cls):
    if issubclass(cls, Enum):
        yield from (f"{path}.{member.name} = {member.value}" for member in cls)
        return
    is_dataclass = dataclasses.is_dataclass(cls)
    fields = [f.name for f in dataclasses.fields(cls)] if is_dataclass else cls.__annotations__
    yield from (f"{path} field {n}: {field}" for n, field in enumerate(fields, 1))
    for name, member in vars(cls).items():
        if inspect.isfunction(member) and ((name == "__init__" and not fields) or name[0] != "_"):
            yield f"{path}.{name}"
            yield from _parameters(f"{path}.{name}", member)
        elif isinstance(member, property):
            yield f"{path}.{name}"


def _parameters(path, function):
    for n, each in enumerate(inspect.signature(function).parameters.values(), 1):
        position = "keyword" if each.kind is each.KEYWORD_ONLY else f"parameter {n}"
        need = "required" if each.default is each.empty else "optional"
        if each.name != "self":
            yield f"{path} {position}: {need} {each.name}"
