"""The `codebreaker` command. A subcommand's module is imported only when it is needed."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from bot import __version__, packages
from bot.problems import Problem, naming_program, program_name

_COMMANDS = {
    "running": ["run", "demo"],
    "doctor": ["doctor"],
    "unregister": ["unregister"],
    "games": ["play", "score"],
    "advice": ["solve", "strategy"],
    "backups": ["backup", "restore"],
    "data": ["copy", "stats"],
}
_MODULES = {command: module for module, commands in _COMMANDS.items() for command in commands}
_MODULES_THAT_NEED_DISCORD = {"running", "doctor", "unregister"}


class Subcommands(click.Group):
    """Loads a subcommand when it is asked for, and ends any failure with one message."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        module_name = _MODULES.get(name)
        if not module_name:
            return None
        if module_name in _MODULES_THAT_NEED_DISCORD:
            packages.require_discord_py()
        command: click.Command = getattr(import_module(f"bot.cli.{module_name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Run a subcommand. Any advice in its error names the program as the operator typed it."""
        try:
            return super().invoke(ctx)
        except Problem as problem:
            raise type(problem)(naming_program(problem.message, program_name())) from None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Run the command. A broken package, input or output gives one line, not a traceback."""
        try:
            return super().main(*args, **kwargs)
        except ImportError as error:
            packages.exit_for_import(error)
        except OSError as error:
            name = error.filename or "the input or the output"
            Problem(f"Cannot use {name}: {error.strerror or error}.").show()
            sys.stdout = None  # or Python would try to flush it again
            sys.exit(Problem.exit_code)


@click.group(cls=Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="codebreaker")
def main() -> None:
    """1A2B, Bulls and Cows and Mastermind, for Discord and the terminal.

    New here? The command `demo` plays the bot in a browser, with no token.
    """
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # "replace" is for an old console that cannot print 陽. Line buffering makes a broken
            # pipe fail during the command, where click silences the error, and not at exit.
            stream.reconfigure(errors="replace", line_buffering=True)
