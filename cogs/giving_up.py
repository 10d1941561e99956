"""Giving up a game, with a question first if something would be lost."""

from discord import app_commands

from codebreaker.match import Match, Phase
from codebreaker.which_game import Unclear
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding
from cogs.play.showing import show
from cogs.ui import markup
from cogs.ui.boards import title
from cogs.ui.errors import Declined
from cogs.ui.questions import ask, ask_which
from cogs.ui.reply import Action


class GivingUp(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def giveup(self, ctx: GameContext) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        match, player = await finding.meant(ctx, Action.CHOOSE_GIVE_UP), ctx.event.player
        others = [
            game
            for game in await finding.here(ctx)
            if game.id != match.id and (player in game.sides or player in game.board.guessers)
        ]
        if others:
            unclear = Unclear([match, *others])
            raise Declined(ask_which(unclear, Action.CHOOSE_GIVE_UP, "", ctx.event, ctx.words))
        await self._give_up_or_ask(ctx, match)

    @button(Action.CHOOSE_GIVE_UP, ephemeral=True)
    async def choose_give_up(self, ctx: GameContext, argument: str) -> None:
        await self._give_up_or_ask(ctx, await finding.chosen(ctx, argument))

    @button(Action.GIVE_UP, ephemeral=True)
    async def press_give_up(self, ctx: GameContext, match_id: str) -> None:
        await self._ask(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    @button(Action.CONFIRM_GIVE_UP, ephemeral=True)
    async def confirm_give_up(self, ctx: GameContext, match_id: str) -> None:
        await self._give_up(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    async def _give_up_or_ask(self, ctx: GameContext, match: Match) -> None:
        if match.is_costly_to_give_up(ctx.event.player, ctx.visit.visitor.streak):
            await self._ask(ctx, match)
        else:
            await self._give_up(ctx, match)

    async def _ask(self, ctx: GameContext, match: Match) -> None:
        event, words = ctx.event, ctx.words
        match.give_up(event, is_moderator=ctx.is_moderator)  # only to raise any refusal now
        await ctx.visit.mark_played(match)
        is_here = match.channel_id == ctx.channel_id or match.follows(event)
        is_under_way = match.phase is Phase.PLAYING and (match.has_guesses or match.is_one_try)
        where = words("here") if is_here else markup.where(match, words)
        text = markup.lines(
            words("sure-to-give-up", where=where),
            f"**{markup.escape(title(match, event.player, words))}**" if is_here else None,
            words.find(f"stakes-{match.kind}") if is_under_way or not match.is_personal else None,
        )
        await ctx.send(ask(text, Action.CONFIRM_GIVE_UP, event, words, match.id), ephemeral=True)

    async def _give_up(self, ctx: GameContext, match: Match) -> None:
        ended = match.give_up(ctx.event, is_moderator=ctx.is_moderator)
        await show(ctx, await ctx.visit.save(match, ended))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(GivingUp(bot))
