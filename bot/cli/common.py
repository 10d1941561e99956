"""What the subcommands share."""

from collections.abc import Coroutine

import click

from codebreaker.rules import DEFAULT_RULES, PRESETS

RULES = click.Choice(list(PRESETS), case_sensitive=False)
SHORTEST, LONGEST = 3, 6
LENGTHS = click.IntRange(SHORTEST, LONGEST)
rules_option = click.option(
    "--rules", type=RULES, default=DEFAULT_RULES.name, show_default=True, help="The rule set."
)


class Command(click.Command):
    """Click would quote a surplus argument, which could be a token or hold a password."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if super().parse_args(ctx, args):
            ctx.fail("Too many arguments. Settings, such as the token, go in .env.")
        return []


def run_to_the_end(work: Coroutine[object, object, None]) -> None:
    """Ctrl-C or SIGTERM lets `work` clean up, and then exits with 1."""
    from bot.stopping import run_until_stopped

    if not run_until_stopped(work):
        raise click.Abort
