"""Races: starting and joining one. `scoreboards` runs its rounds."""

import discord
from discord import app_commands
from discord.app_commands import Range

from codebreaker.kinds.race import Race
from codebreaker.match import Match
from cogs.handling import finding, moves
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.options import WITH_OTHERS, RulesOption
from cogs.handling.showing import show, show_privately
from cogs.i18n.words import Words
from cogs.ui.boards.race import RaceRenderer, draw_places
from cogs.ui.buttons import Action
from cogs.ui.reply import Reply


class Races(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        bot.drawers[Race.kind] = self._draw

    @app_commands.command()
    @WITH_OTHERS
    @handler(ephemeral=False)
    async def race(
        self,
        interaction: discord.Interaction,
        rounds: Range[int, 1, 10] = 3,
        minutes: Range[int, 1, 10] = 3,
        rules: RulesOption | None = None,
    ) -> None:
        """Start a race: everyone cracks the same code at once, each on a private board

        Args:
            rounds: How many codes. Leave it out for 3
            minutes: How long a round may take. Leave it out for 3
            rules: Which game to play. Leave it out for the server's usual
        """
        ctx = Context.of(interaction)
        rules = rules or ctx.games.settings.rules
        await moves.start(ctx, Race.start(ctx.event, rules, rounds, minutes, self.bot.chance))

    @button(Action.PLAY_RACE, ephemeral=True)
    async def play_race(self, ctx: Context, race_id: str) -> None:
        race = await finding.of_kind(ctx, Race, race_id)
        if race.ending:
            await show_privately(ctx, race)
            return
        board = await moves.own_board(ctx, race)
        await ctx.games.mark_played(board)
        await show(ctx, board)

    @button(Action.PLACES, ephemeral=True)
    async def press_places(self, ctx: Context, race_id: str) -> None:
        race = await finding.of_kind(ctx, Race, race_id)
        for embed in draw_places(race.standings(await self.store.races.attempts(race)), ctx.words):
            await ctx.send(Reply(embeds=[embed]), ephemeral=True)

    async def _draw(self, ctx: Context, race: Match, words: Words) -> Reply:
        assert isinstance(race, Race)
        return RaceRenderer(race, words).reply(await self.store.races.attempts(race))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Races(bot))
