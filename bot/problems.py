"""Errors that end a terminal command with one message and no traceback."""

import click


class Problem(click.ClickException):
    """An error that the operator must put right. Its message says how, and quotes no secret."""

    exit_code = 2


class Unreachable(Problem):
    """Discord or the database is out of reach, and trying again later may be enough."""

    exit_code = 1


def program_name() -> str:
    """Return what the operator types to run a command: "codebreaker", or "python main.py"."""
    context = click.get_current_context(silent=True)
    if not context:
        return "codebreaker"
    return context.find_root().info_name or "codebreaker"


def naming_program(text: str, program: str) -> str:
    """Make each `codebreaker ...` in a message start with `program` instead."""
    return text.replace("`codebreaker ", f"`{program} ")
