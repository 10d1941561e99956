"""The game for two: each sets a secret, and they take turns."""

import discord
from discord import app_commands

from codebreaker.kinds.duel import Duel
from cogs.handling import finding, moves, secrets
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.options import LevelOption, RulesOption, opponent_of
from cogs.handling.showing import show
from cogs.ui.buttons import Action


class Duels(Cog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def duel(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        rules: RulesOption | None = None,
        level: LevelOption | None = None,
    ) -> None:
        """Race a friend, or me: each sets a secret, and you take turns to guess

        Args:
            opponent: A friend for a rated duel, or me for practice. Leave it out for anyone
            rules: Which game to play. Leave it out for the server's usual
            level: How well I play, if you picked me
        """
        ctx = Context.of(interaction)
        rules = rules or ctx.games.settings.rules
        rival = opponent_of(opponent, self.bot) if opponent else None
        await moves.start(ctx, Duel.start(ctx.event, rules, rival, level, self.bot.chance))

    @button(Action.ACCEPT, ephemeral=False)
    async def press_accept(self, ctx: Context, match_id: str) -> None:
        duel = await finding.of_kind(ctx, Duel, match_id)
        played = await self.store.matches.rated_duels_today(ctx.event, duel.starter)
        accepted = duel.accept(ctx.event, played)
        accepted = await ctx.games.save(duel, accepted, ctx.token)
        await show(ctx, accepted, in_place=not ctx.private_source)
        await secrets.request(ctx, accepted)

    @button(Action.DECLINE, ephemeral=False)
    async def press_decline(self, ctx: Context, match_id: str) -> None:
        duel = await finding.of_kind(ctx, Duel, match_id)
        declined = await ctx.games.save(duel, duel.decline(ctx.event))
        await show(ctx, declined, in_place=not ctx.private_source)

    @button(Action.CLAIM, ephemeral=False)
    async def press_claim(self, ctx: Context, match_id: str) -> None:
        duel = await finding.of_kind(ctx, Duel, match_id)
        await show(ctx, await ctx.games.save(duel, duel.claim(ctx.event)))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Duels(bot))
