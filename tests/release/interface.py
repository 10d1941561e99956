"""Every name that a person or a program can depend on, one to a line."""

import inspect
import re
from pathlib import Path

import click

import codebreaker
from bot.cli import main
from cogs.posts import Action

ROOT = Path(__file__).parents[2]
_TYPES = {3: "text", 4: "integer", 5: "boolean", 6: "user"}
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
    for action in Action:
        for kind, event in (("button", "press"), ("form", "submit")):
            if f"on_{event}_{action}" in bot.extra_events:
                yield f"{kind} {action}"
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
