"""What the subcommands share."""

import click

from codebreaker.rules import DEFAULT_RULES, LENGTHS, PRESETS

RULES = click.Choice(list(PRESETS), case_sensitive=False)
LENGTH = click.IntRange(min(LENGTHS), max(LENGTHS))
rules_option = click.option(
    "--rules", type=RULES, default=DEFAULT_RULES.name, show_default=True, help="The rule set."
)


class Subcommand(click.Command):
    """A command that never quotes a surplus argument, which could be a token or a password."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if super().parse_args(ctx, args):
            ctx.fail("Too many arguments. Settings, such as the token, go in .env.")
        return []
