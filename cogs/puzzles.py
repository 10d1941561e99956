"""Puzzles: a few clues, and one try at the only code that fits them."""

from discord import app_commands
from discord.app_commands import Transform

from codebreaker import engine
from codebreaker.engine.difficulty import Difficulty, next_difficulty
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Rules
from codebreaker.seats import SeatType
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding, moves
from cogs.play.options import OneOf, RulesOption
from cogs.play.showing import show
from cogs.ui.boards.puzzle import next_puzzle_button
from cogs.ui.reply import Action
from cogs.ui.solutions import write_solution

DifficultyOption = Transform[Difficulty, OneOf("difficulty", Difficulty)]


class Puzzles(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def puzzle(
        self,
        ctx: GameContext,
        level: DifficultyOption | None = None,
        rules: RulesOption | None = None,
    ) -> None:
        """Work out the only code that fits a few clues, in private and in one try

        Args:
            level: How hard it is. Leave it out to follow your record
            rules: Which game to play. Leave it out for the server's usual
        """
        await self._open(ctx, level, rules or ctx.visit.settings.rules)

    @button(Action.NEXT_PUZZLE, ephemeral=True)
    async def next_puzzle(self, ctx: GameContext, _last_level: str, preset: str) -> None:
        await self._open(ctx, None, PRESETS[preset])

    @button(Action.HOW_TO_SOLVE, ephemeral=True)
    async def how_to_solve(self, ctx: GameContext, match_id: int) -> None:
        puzzle = await finding.by_id(ctx, match_id, anywhere=True)
        if not (isinstance(puzzle, PuzzleGame) and puzzle.is_secret_out):
            raise Refusal(Reason.STILL_RUNNING)
        secret = puzzle.board.secret or ""
        replies = await self.bot.engine.run(
            ctx.user.id, lambda: write_solution(puzzle.rules, puzzle.clues, secret, ctx.words)
        )
        last = replies[-1]._replace(buttons=next_puzzle_button(puzzle, ctx.words))
        for reply in (*replies[:-1], last):
            await ctx.send(reply, ephemeral=True)

    async def _open(self, ctx: GameContext, chosen: Difficulty | None, rules: Rules) -> None:
        """Open a new puzzle, or show the one still unanswered, so that none can be skipped."""
        waiting = await ctx.visit.in_seat(SeatType.PUZZLE)
        if waiting and not waiting.ending:
            await show(ctx, waiting, ctx.words("in-the-way-puzzle"))
            return
        past = [] if chosen else await self.store.skills.latest_puzzles(ctx.event.player, ctx.place)
        level = chosen or next_difficulty(past)
        random = self.bot.chance.random
        made = await self.bot.engine.run(ctx.user.id, lambda: engine.puzzle(rules, level, random))
        await moves.start(ctx, PuzzleGame.start(ctx.event, rules, level, made.clues, made.secret))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Puzzles(bot))
