"""Starting a game, guessing, and giving up."""

from discord import app_commands

from codebreaker import openings
from codebreaker.match import Kind, Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs import finding
from cogs.boards import draw
from cogs.feature import Feature, answers, on_press, on_submit, with_game
from cogs.options import GuessesOption, LengthOption, ModeOption, RulesOption
from cogs.posts import Action, Post, buttons, form
from cogs.visits import Visit


class Games(Feature):
    @app_commands.command()
    @answers(public=True)
    async def start(
        self,
        visit: Visit,
        rules: RulesOption | None = None,
        length: LengthOption | None = None,
        guesses: GuessesOption | None = None,
        solo: bool = False,
        mode: ModeOption = Mode.NORMAL,
    ) -> None:
        """Start a game: I pick a secret code, and you crack it with /guess

        Args:
            rules: Which game to play. Leave it out for the server's usual
            length: How long the code is. Changing it makes the game unranked
            guesses: How many guesses are allowed. Changing it makes the game unranked
            solo: Play by yourself, beside the channel's game
            mode: Hard or evil. Leave it out for normal
        """
        rules = (rules or visit.scene.settings.rules).customised(length, guesses)
        match = openings.random_game(visit.act, rules, mode, self.host.chance, solo=solo)
        await self.host.open(visit, match)

    @app_commands.command()
    @answers(public=True)
    async def guess(self, visit: Visit, code: str) -> None:
        """Guess the secret code, and see how close you are

        Args:
            code: Your guess, such as 9876 or RYGB
        """
        await self.host.guess(visit, await finding.nearest(self.store, visit, to_guess=True), code)

    @app_commands.command()
    @answers(public=False)
    async def board(self, visit: Visit) -> None:
        """See the game so far, just for you"""
        games = await finding.within_reach(visit)
        match = games[0] if games else await self.store.matches.latest(visit.act)
        if not match:
            raise Refusal(Reason.NO_GAME)
        await visit.whisper(draw(match, visit.words))

    @app_commands.command()
    @answers(public=True)
    async def giveup(self, visit: Visit) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        match = await finding.nearest(self.store, visit)
        # The daily is out of sight, so it may not be the game that they mean.
        if match.channel_id == visit.channel_id and match.kind is not Kind.DAILY:
            await self._give_up(visit, match)
        else:
            await self._ask_first(visit, match)

    @on_press(Action.START)
    @answers(public=True)
    async def press_start(self, visit: Visit, _: str) -> None:
        rules, chance = visit.scene.settings.rules, self.host.chance
        match = openings.random_game(visit.act, rules, Mode.NORMAL, chance, solo=False)
        await self.host.open(visit, match)

    @on_press(Action.AGAIN)
    @answers(public=True)
    @with_game
    async def press_again(self, visit: Visit, match: Match) -> None:
        await self.host.open(visit, openings.again(visit.act, match, self.host.chance))

    @on_press(Action.GUESS)
    @answers(public=False)
    @with_game
    async def press_guess(self, visit: Visit, match: Match) -> None:
        match.check_guesser(visit.act)
        await visit.ask(form(visit.words, Action.GUESS, match))

    @on_submit(Action.GUESS)
    @answers(public=True)
    @with_game
    async def submit_guess(self, visit: Visit, match: Match) -> None:
        await self.host.guess(visit, match, visit.typed)

    @on_press(Action.GIVE_UP)
    @answers(public=False)
    @with_game
    async def press_give_up(self, visit: Visit, match: Match) -> None:
        await self._ask_first(visit, match)

    @on_press(Action.CONFIRM_GIVE_UP)
    @answers(public=True)
    @with_game
    async def confirm_give_up(self, visit: Visit, match: Match) -> None:
        await self._give_up(visit, match)

    async def _ask_first(self, visit: Visit, match: Match) -> None:
        match.give_up(visit.act, is_moderator=visit.is_moderator)  # only to see if it may be
        words = visit.words
        question = words("sure-to-give-up", kind=match.kind, channel=str(match.channel_id))
        confirm = buttons(words, Action.CONFIRM_GIVE_UP, about=match.id)
        await visit.whisper(Post(question, buttons=confirm))

    async def _give_up(self, visit: Visit, match: Match) -> None:
        ended = match.give_up(visit.act, is_moderator=visit.is_moderator)
        await self.host.present(visit, await visit.scene.save(match, ended))
