"""One secret a day, the same for everyone, played in private."""

from discord import app_commands

from codebreaker import openings
from codebreaker.holds import Slot
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from cogs.feature import Feature, answers, on_press, with_game
from cogs.markup import bold_name, lines
from cogs.posts import Action, Post
from cogs.visits import Visit


class Daily(Feature):
    @app_commands.command()
    @answers(public=False)
    async def daily(self, visit: Visit, code: str | None = None) -> None:
        """Crack today's code in private. It is the same for everyone, and you get one try

        Args:
            code: Your guess, such as 9876. Leave it out to see your board
        """
        match = await self._current(visit)
        if code is None:
            await self.host.present(visit, match)
        elif match.ending:
            await self.host.present(visit, match, visit.words("daily-done"))
        else:
            await self.host.guess(visit, match, code)

    @on_press(Action.SHARE_GRID)
    @answers(public=True)
    @with_game
    async def share_grid(self, visit: Visit, match: Match) -> None:
        """Feedback without its guesses says nothing about the digits."""
        if visit.act.player != match.starter:
            raise Refusal(Reason.NOT_YOUR_GAME)
        words, board, rules = visit.public_words(), match.board, match.rules
        heading = words(
            "grid-heading",
            player=bold_name(visit.act.player, words),
            day=str(match.day),
            score=f"{len(board.moves) if board.is_solved else 'X'}/{rules.max_guesses}",
        )
        grid = (
            ("🟩" * hits + "🟨" * pseudo_hits).ljust(rules.length, "⬛")
            for _, (hits, pseudo_hits) in board.clues
        )
        await visit.show(Post(lines(heading, *grid, words("grid-invitation"))))

    async def _current(self, visit: Visit) -> Match:
        """An unfinished daily goes on past midnight, and counts for the day that it began."""
        act, matches = visit.act, self.store.matches
        unfinished = await visit.scene.holding(Slot.DAILY)
        if unfinished and not unfinished.has_lapsed(act):
            return unfinished
        if played := await matches.daily(act.player, act.today):
            return played
        secret = await matches.daily_secret(act.today, openings.DAILY_RULES.draw(self.host.chance))
        return await visit.scene.open(openings.daily(act, secret))
