"""Giving up a game, with a question first if something would be lost."""

from discord import app_commands

from codebreaker.match import Match, Phase
from codebreaker.which_game import Unclear
from cogs.answering import GameBot, GameCog, GameContext, button, handler, routes
from cogs.play import finding
from cogs.play.showing import save_and_show
from cogs.ui import markup
from cogs.ui.errors import Declined
from cogs.ui.questions import ask, ask_which
from cogs.ui.reply import Action, Reply


class GivingUp(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def giveup(self, ctx: GameContext) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        if ctx.visit.contested_id:  # a second attempt must not land on a newer game
            await self._give_up_or_ask(ctx, await finding.by_id(ctx, ctx.visit.contested_id))
            return
        nearby = await finding.here(ctx)
        parts = [part for game in nearby if (part := await finding.own_part(ctx, game))]
        duels = {game.id for game in nearby if game.is_personal}  # given up by one's own board
        skipped = duels & {part.parent_id for part in parts}
        games = (game for game in (*nearby, *parts) if not (game.ending or game.id in skipped))
        able = [game for game in games if _may_give_up(ctx, game)]
        current = await ctx.visit.current(nearby)
        ended = current.match if current and current.has_just_ended(ctx.event) else None
        if len(able) > 1 or (able and ended):
            unclear = Unclear(able, ended)
            raise Declined(ask_which(unclear, Action.CHOOSE_GIVE_UP, "", ctx.event, ctx.words))
        if able and len(nearby) > 1:  # they may have meant the one that is not theirs to end
            await self._ask(ctx, able[0])
        elif able or nearby:
            await self._give_up_or_ask(ctx, (able or (parts if skipped else nearby))[-1])
        else:
            await self._give_up_or_ask(ctx, await finding.meant(ctx, Action.CHOOSE_GIVE_UP))

    @button(Action.CHOOSE_GIVE_UP, ephemeral=True)
    async def choose_give_up(self, ctx: GameContext, match_id: str) -> None:
        await self._give_up_or_ask(ctx, await finding.by_id(ctx, match_id))

    @button(Action.GIVE_UP, ephemeral=True)
    @button(Action.END, ephemeral=True)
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
        ended = match.give_up(event, is_moderator=ctx.is_moderator)
        ended.decided(await self.store.children.attempts(match))  # only to raise any refusal now
        is_here = match.channel_id == ctx.channel_id or match.follows(event)
        is_under_way = match.phase is Phase.PLAYING and (match.has_guesses or match.is_one_try)
        where = words("here") if is_here else markup.where(match, words)
        text = markup.lines(
            words("sure-to-give-up", where=where),
            f"**{markup.escape(markup.title(match, event.player, words))}**" if is_here else None,
            words.find(f"stakes-{match.kind}") if is_under_way or not match.is_personal else None,
        )
        await ctx.send(ask(text, Action.CONFIRM_GIVE_UP, event, words, match.id), ephemeral=True)

    async def _give_up(self, ctx: GameContext, match: Match) -> None:
        ended = match.give_up(ctx.event, is_moderator=ctx.is_moderator)
        is_elsewhere = not match.is_private and match.channel_id != ctx.channel_id
        if is_elsewhere and match.has_guesses and await routes.is_channel_gone(self.bot, match):
            await ctx.visit.save(match, match.without_channel(ctx.event.at))
            await ctx.send(Reply(ctx.words("channel-gone")), ephemeral=True)
        else:
            await save_and_show(ctx, match, ended)


def _may_give_up(ctx: GameContext, match: Match) -> bool:
    return ctx.event.player in match.sides or (ctx.is_moderator and not match.is_personal)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(GivingUp(bot))
