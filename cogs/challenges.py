"""Setting a secret for someone else to crack."""

import discord
from discord import app_commands

from codebreaker import openings
from codebreaker.match import Match
from cogs import finding
from cogs.feature import Feature, answers, on_press, on_submit, with_game
from cogs.options import GuessesOption, LengthOption, RulesOption, opponent_of
from cogs.posts import Action, form
from cogs.visits import Visit


class Challenges(Feature):
    @app_commands.command()
    @answers(public=True)
    async def challenge(
        self,
        visit: Visit,
        opponent: discord.User | None = None,
        rules: RulesOption | None = None,
        length: LengthOption | None = None,
        guesses: GuessesOption | None = None,
    ) -> None:
        """Set a secret code for a friend, for everyone, or for me to crack

        Args:
            opponent: Who guesses. Leave it out for everyone, or pick me
            rules: Which game to play. Leave it out for the server's usual
            length: How long the code is
            guesses: How many guesses are allowed
        """
        rules = (rules or visit.scene.settings.rules).customised(length, guesses)
        guesser = opponent_of(opponent, self.host.bot) if opponent else None
        await self.host.open(visit, openings.challenge(visit.act, rules, guesser))

    @app_commands.command()
    @answers(public=False)
    async def secret(self, visit: Visit, code: str) -> None:
        """Set the secret for your challenge or duel. Nobody else sees it

        Args:
            code: The code to be cracked, such as 9876 or RYGB
        """
        await self.host.set_secret(visit, await finding.awaiting_secret(visit), code)

    @on_press(Action.SECRET)
    @answers(public=False)
    @with_game
    async def press_secret(self, visit: Visit, match: Match) -> None:
        match.check_setter(visit.act)
        await visit.ask(form(visit.words, Action.SECRET, match))

    @on_submit(Action.SECRET)
    @answers(public=False)
    @with_game
    async def submit_secret(self, visit: Visit, match: Match) -> None:
        await self.host.set_secret(visit, match, visit.typed)
