"""Giving up a game, with a question first if something would be lost."""

import discord
from discord import app_commands

from codebreaker.match import Match, Phase
from codebreaker.which_game import Unclear
from cogs.handling import finding
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.showing import show
from cogs.ui import markup
from cogs.ui.boards import title
from cogs.ui.buttons import Action
from cogs.ui.questions import ask


class GivingUp(Cog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def giveup(self, interaction: discord.Interaction) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        ctx = Context.of(interaction)
        match, player = await finding.meant(ctx, Action.CHOOSE_GIVE_UP), ctx.event.player
        others = [
            game
            for game in await finding.here(ctx)
            if game.id != match.id and (player in game.sides or player in game.board.guessers)
        ]
        if others:
            raise Unclear([match, *others])
        await self._give_up_or_ask(ctx, match)

    @button(Action.CHOOSE_GIVE_UP, ephemeral=True)
    async def choose_give_up(self, ctx: Context, argument: str) -> None:
        await self._give_up_or_ask(ctx, await finding.chosen(ctx, argument))

    @button(Action.GIVE_UP, ephemeral=True)
    async def press_give_up(self, ctx: Context, match_id: str) -> None:
        await self._ask(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    @button(Action.CONFIRM_GIVE_UP, ephemeral=True)
    async def confirm_give_up(self, ctx: Context, match_id: str) -> None:
        await self._give_up(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    async def _give_up_or_ask(self, ctx: Context, match: Match) -> None:
        if match.is_costly_to_give_up(ctx.event.player, ctx.games.visitor.streak):
            await self._ask(ctx, match)
        else:
            await self._give_up(ctx, match)

    async def _ask(self, ctx: Context, match: Match) -> None:
        event, words = ctx.event, ctx.words
        match.give_up(event, is_moderator=ctx.is_moderator)  # only to see if it may be
        await ctx.games.mark_played(match)
        is_here = match.channel_id == ctx.channel_id or match.follows(event)
        is_under_way = match.phase is Phase.PLAYING and (match.has_guesses or match.is_one_try)
        question = markup.lines(
            words(
                "sure-to-give-up", where=words("here") if is_here else markup.where(match, words)
            ),
            f"**{markup.escape(title(match, event.player, words))}**" if is_here else None,
            words.find(f"stakes-{match.kind}") if is_under_way or not match.is_personal else None,
        )
        await ctx.send(
            ask(question, Action.CONFIRM_GIVE_UP, event, words, match.id), ephemeral=True
        )

    async def _give_up(self, ctx: Context, match: Match) -> None:
        ended = match.give_up(ctx.event, is_moderator=ctx.is_moderator)
        await show(ctx, await ctx.games.save(match, ended))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(GivingUp(bot))
