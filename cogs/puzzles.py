"""Puzzles: a few clues, and one try at the only code that fits them."""

import discord
from discord import app_commands
from discord.app_commands import Transform

from codebreaker import engine
from codebreaker.engine.difficulty import Difficulty
from codebreaker.kinds.puzzle import Puzzle
from codebreaker.match import Match
from codebreaker.rules import PRESETS, Rules
from codebreaker.seats import SeatType
from cogs.handling import moves
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.options import OneOf, RulesOption
from cogs.handling.showing import show
from cogs.i18n.words import Words
from cogs.ui.boards import draw
from cogs.ui.buttons import Action
from cogs.ui.markup import lines
from cogs.ui.reply import Reply

DifficultyOption = Transform[Difficulty, OneOf("difficulty", Difficulty)]


class Puzzles(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        bot.drawers[Puzzle.kind] = self._draw

    @app_commands.command()
    @handler(ephemeral=True)
    async def puzzle(
        self,
        interaction: discord.Interaction,
        level: DifficultyOption = Difficulty.NORMAL,
        rules: RulesOption | None = None,
    ) -> None:
        """Work out the only code that fits a few clues, in private and in one try

        Args:
            level: How hard it is. Leave it out for normal
            rules: Which game to play. Leave it out for the server's usual
        """
        ctx = Context.of(interaction)
        await self._open(ctx, level, rules or ctx.games.settings.rules)

    @button(Action.NEXT_PUZZLE, ephemeral=True)
    async def next_puzzle(self, ctx: Context, argument: str) -> None:
        level, _, rules = argument.partition(":")
        await self._open(ctx, Difficulty(level), PRESETS[rules])

    async def _open(self, ctx: Context, level: Difficulty, rules: Rules) -> None:
        """An unanswered puzzle comes first, or a streak could skip the hard ones."""
        if (waiting := await ctx.games.in_seat(SeatType.PUZZLE)) and not waiting.ending:
            await ctx.games.mark_played(waiting)
            await show(ctx, waiting, ctx.words("in-the-way-puzzle"))
            return
        random = self.bot.chance.random
        made = await self.bot.engine.run(ctx.user.id, lambda: engine.puzzle(rules, level, random))
        await moves.start(ctx, Puzzle.start(ctx.event, rules, level, made.clues, made.secret))

    async def _draw(self, ctx: Context, match: Match, words: Words) -> Reply:
        """An ending adds their streak."""
        board = draw(match, words)
        if not match.ending:
            return board
        _, current, best = await self.store.records.puzzles(match.starter, match.place)
        streak = words("puzzle-streak", current=current, best=best) if best else None
        return board._replace(content=lines(board.content, streak))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Puzzles(bot))
