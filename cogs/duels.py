"""The game for two: each sets a secret, and they take turns."""

import discord
from discord import app_commands

from codebreaker.kinds.duel import Duel
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.refusals import Reason, Refusal
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding, moves, secrets
from cogs.play.options import LevelOption, Pace, PaceOption, RulesOption, opponent_of
from cogs.play.showing import join_and_show, save_and_show
from cogs.ui.reply import Action


class Duels(GameCog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def duel(
        self,
        ctx: GameContext,
        opponent: discord.User | None = None,
        rules: RulesOption | None = None,
        level: LevelOption | None = None,
        pace: PaceOption = Pace.LIVE,
    ) -> None:
        """Race a friend, or me: each sets a secret, and you take turns to guess

        Args:
            opponent: A friend for a rated duel, or me for practice. Leave it out for anyone
            rules: Which game to play. Leave it out for the server's usual
            level: How well I play, if you want to play me
            pace: Slow has no turns: each of you plays in private, within three days
        """
        rules = rules or ctx.visit.settings.rules
        rival = opponent_of(opponent, self.bot) if opponent else None
        live = Duel.start(ctx.event, rules, rival, level, self.bot.chance)
        duel = SlowDuel.invite(ctx.event, rules, rival) if pace is Pace.SLOW else live
        await moves.start(ctx, duel)

    @button(Action.START_SLOW, ephemeral=False)
    async def start_slow(self, ctx: GameContext, match_id: int) -> None:
        """Ask again, at a slow pace, after an invitation that nobody answered."""
        lapsed = await finding.of_kind(ctx, Duel, match_id)
        player = ctx.event.player
        if player not in lapsed.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        await moves.start(ctx, SlowDuel.invite(ctx.event, lapsed.rules, lapsed.opponent_of(player)))

    @button(Action.ACCEPT, ephemeral=False)
    async def press_accept(self, ctx: GameContext, match_id: int) -> None:
        duel = await finding.invitation(ctx, match_id)
        played = await self.store.matches.rated_duels_today(ctx.event, duel)
        accepted = duel.accept(ctx.event, played)
        await secrets.request(ctx, await join_and_show(ctx, duel, accepted))

    @button(Action.DECLINE, ephemeral=False)
    async def press_decline(self, ctx: GameContext, match_id: int) -> None:
        duel = await finding.invitation(ctx, match_id)
        in_place = not (ctx.private_source or duel.is_slow)  # an edit notifies nobody
        await save_and_show(ctx, duel, duel.decline(ctx.event), in_place=in_place)

    @button(Action.CLAIM, ephemeral=False)
    async def press_claim(self, ctx: GameContext, match_id: int) -> None:
        duel = await finding.of_kind(ctx, Duel, match_id)
        await save_and_show(ctx, duel, duel.claim(ctx.event))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Duels(bot))
