"""The game for two: each sets a secret, and they take turns."""

import discord
from discord import app_commands

from codebreaker.kinds.duel import Duel
from cogs.handling import moves, secrets, which_game
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.options import LevelOption, RulesOption, opponent_of
from cogs.ui.boards import draw
from cogs.ui.buttons import Action
from cogs.ui.markup import bold_name
from cogs.ui.reply import Reply


class Duels(Cog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def duel(
        self,
        interaction: discord.Interaction,
        opponent: discord.User,
        rules: RulesOption | None = None,
        level: LevelOption | None = None,
    ) -> None:
        """Race a friend, or me: each sets a secret, and you take turns to guess

        Args:
            opponent: Who to play: a friend for a rated duel, or me for practice
            rules: Which game to play. Leave it out for the server's usual
            level: How well I play, if you picked me
        """
        ctx = Context.of(interaction)
        rules, rival = rules or ctx.games.settings.rules, opponent_of(opponent, self.bot)
        await moves.start(ctx, Duel.start(ctx.event, rules, rival, level, self.bot.chance))

    @button(Action.ACCEPT, ephemeral=False)
    async def press_accept(self, ctx: Context, match_id: str) -> None:
        duel = await which_game.of_kind(ctx, Duel, match_id)
        played = await self.store.matches.rated_duels_today(ctx.event, duel.starter)
        accepted = duel.accept(ctx.event, played)
        accepted = await ctx.games.save(duel, accepted, ctx.token)
        await ctx.edit_message(draw(accepted, ctx.public_words(duel)))
        await secrets.request(ctx, accepted)

    @button(Action.DECLINE, ephemeral=False)
    async def press_decline(self, ctx: Context, match_id: str) -> None:
        duel = await which_game.of_kind(ctx, Duel, match_id)
        await ctx.games.save(duel, duel.decline(ctx.event))
        player, words = ctx.event.player, ctx.public_words(duel)
        key = "withdrawn" if player == duel.starter else "declined"
        await ctx.edit_message(Reply(words(key, player=bold_name(player, words))))

    @button(Action.CLAIM, ephemeral=False)
    async def press_claim(self, ctx: Context, match_id: str) -> None:
        duel = await which_game.of_kind(ctx, Duel, match_id)
        await moves.show(ctx, await ctx.games.save(duel, duel.claim(ctx.event)))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Duels(bot))
