"""Errors that end a terminal command with one message and no traceback."""

import click


class Problem(click.ClickException):
    """Something for the operator to put right. It says how, and quotes no token or password."""

    exit_code = 2


class Outage(Problem):
    """Discord or the database is out of reach, and trying again later may be enough."""

    exit_code = 1
