"""Races: starting and joining one. The timer in `deadlines.py` runs its rounds."""

from discord import app_commands
from discord.app_commands import Range

from codebreaker.kinds.race import LONGEST_LOBBY_MINUTES, Race
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding, moves
from cogs.play.options import WITH_OTHERS, RulesOption
from cogs.play.showing import save_and_show, show
from cogs.ui.boards.race import draw_places
from cogs.ui.reply import Action, Reply


class Races(GameCog):
    @app_commands.command()
    @WITH_OTHERS
    @handler(ephemeral=False)
    async def race(
        self,
        ctx: GameContext,
        rounds: Range[int, 1, 10] = 3,
        minutes: Range[int, 1, 10] = 3,
        rules: RulesOption | None = None,
        starts: Range[int, 1, LONGEST_LOBBY_MINUTES] | None = None,
    ) -> None:
        """Start a race: everyone cracks the same code at once, each on a private board

        Args:
            rounds: How many codes. Leave it out for 3
            minutes: How long a round may take. Leave it out for 3
            rules: Which game to play. Leave it out for the server's usual
            starts: In how many minutes it starts, so that people can join. Leave it out for now
        """
        rules = rules or ctx.visit.settings.rules
        race = Race.start(ctx.event, rules, rounds, minutes, self.bot.chance, starts)
        await moves.start(ctx, race)

    @button(Action.START_NOW, ephemeral=False)
    async def start_now(self, ctx: GameContext, race_id: int) -> None:
        race = await finding.of_kind(ctx, Race, race_id)
        started = race.start_now(ctx.event)
        if started is race:
            await show(ctx, race)
        else:
            await save_and_show(ctx, race, started)

    @button(Action.JOIN, ephemeral=True)
    @button(Action.PLAY_RACE, ephemeral=True)
    async def play_race(self, ctx: GameContext, race_id: int) -> None:
        race = await finding.of_kind(ctx, Race, race_id)
        if race.ending:
            await show(ctx, race)
            return
        await show(ctx, await moves.board_to_play(ctx, race))

    @button(Action.NEXT_ROUND, ephemeral=True)
    async def next_round(self, ctx: GameContext, race_id: int) -> None:
        """Open their board in the new round, or until there is one, show how the race stands."""
        race = await finding.of_kind(ctx, Race, race_id)
        own = await finding.own_board(ctx, race)
        is_waiting = race.is_secret_out or (own and own.ending)
        await show(ctx, race if is_waiting else await moves.board_to_play(ctx, race))

    @button(Action.PLACES, ephemeral=True)
    async def press_places(self, ctx: GameContext, race_id: int) -> None:
        race = await finding.of_kind(ctx, Race, race_id)
        racers = race.standings(await self.store.children.attempts(race))
        for embed in draw_places(racers, ctx.words):
            await ctx.send(Reply(embeds=[embed]), ephemeral=True)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Races(bot))
