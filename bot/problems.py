"""Errors that end a terminal command with one message and no traceback."""

import click


class Problem(click.ClickException):
    """Something for the operator to put right. It says how, and quotes no token or password."""

    exit_code = 2


class Unreachable(Problem):
    """Discord or the database is out of reach, and trying again later may be enough."""

    exit_code = 1


def program_name() -> str:
    """Say what the operator types to run a command: "codebreaker", or "python main.py"."""
    context = click.get_current_context(silent=True)
    return (context and context.find_root().info_name) or "codebreaker"


def naming_program(text: str, program: str) -> str:
    """Make each `codebreaker ...` in a message start with `program` instead."""
    return text.replace("`codebreaker ", f"`{program} ")
