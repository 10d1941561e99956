"""Giving up a game, with a question first if something would be lost."""

from discord import app_commands

from codebreaker.match import Match, Phase
from codebreaker.refusals import Reason, Refusal
from codebreaker.which_game import Question, Seen, game_meant
from cogs.answering import GameBot, GameCog, GameContext, button, handler, routes
from cogs.play import finding, screens
from cogs.play.showing import save_and_show
from cogs.ui import markup
from cogs.ui.errors import EarlyAnswer
from cogs.ui.questions import ask, ask_which_to_end
from cogs.ui.reply import Action, Reply


class GivingUp(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def giveup(self, ctx: GameContext) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        if ctx.visit.contested_id:  # a second try must not land on a newer game
            await self._give_up_or_ask(ctx, await finding.by_id(ctx, ctx.visit.contested_id))
            return
        screen = await screens.read(ctx)
        choices = [(seen.game, each) for seen in screen.games for each in _endable(ctx, seen)]
        meant = game_meant(ctx.event, screen, screen.games)
        ended = meant.ended if isinstance(meant, Question) else None
        if len(choices) > 1 or (choices and ended):
            raise EarlyAnswer(ask_which_to_end(choices, ended, ctx.event, ctx.words))
        if choices and len(screen.games) > 1:  # they may have meant one that is not theirs to end
            await self._ask(ctx, choices[0][1])
        elif choices:
            await self._give_up_or_ask(ctx, choices[0][1])
        elif screen.games and screen.games[-1].own_board:
            has_rounds = screen.games[-1].game.has_rounds
            raise Refusal(Reason.ROUND_DONE if has_rounds else Reason.BOARD_DONE)
        elif screen.games:  # which will say why they cannot end it
            await self._give_up_or_ask(ctx, screen.games[-1].game)
        else:
            await self._give_up_or_ask(ctx, await finding.meant(ctx, Action.CHOOSE_GIVE_UP))

    @button(Action.CHOOSE_GIVE_UP, ephemeral=True)
    async def choose_give_up(self, ctx: GameContext, match_id: int) -> None:
        await self._give_up_or_ask(ctx, await finding.listed(ctx, match_id))

    @button(Action.GIVE_UP, ephemeral=True)
    @button(Action.END, ephemeral=True)
    async def press_give_up(self, ctx: GameContext, match_id: int) -> None:
        await self._ask(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    @button(Action.CONFIRM_GIVE_UP, ephemeral=True)
    @button(Action.CONFIRM_END, ephemeral=True)
    async def confirm_give_up(self, ctx: GameContext, match_id: int) -> None:
        await self._give_up(ctx, await finding.by_id(ctx, match_id, anywhere=True))

    async def _give_up_or_ask(self, ctx: GameContext, match: Match) -> None:
        if match.is_costly_to_give_up(ctx.event.player, ctx.visit.visitor.streak):
            await self._ask(ctx, match)
        else:
            await self._give_up(ctx, match)

    async def _ask(self, ctx: GameContext, match: Match) -> None:
        """Ask whether they really mean to give up, and say what that would cost."""
        event = ctx.event
        words = ctx.words
        ended = match.give_up(event, is_moderator=ctx.is_moderator)
        ended.decided(await self.store.children.attempts(match))  # only to raise any refusal now
        whole = await finding.whole(ctx, match)
        is_here = match.channel_id == ctx.channel_id or match.follows(event)
        is_under_way = match.phase is Phase.PLAYING and (match.has_guesses or match.is_one_try)
        stakes = f"stakes-{whole.kind}" if match is whole else f"stakes-own-{whole.kind}"
        where = words("here") if is_here else markup.where(match, words)
        text = markup.lines(
            words("sure-to-give-up", where=where),
            f"**{markup.title(whole, event.player, words)}**" if is_here else None,
            words.find(stakes) if is_under_way or not match.is_personal else None,
        )
        is_for_others = match.has_children and not match.is_personal
        confirm = Action.CONFIRM_END if is_for_others else Action.CONFIRM_GIVE_UP
        await ctx.send(ask(text, confirm, event, words, match.id), ephemeral=True)

    async def _give_up(self, ctx: GameContext, match: Match) -> None:
        ended = match.give_up(ctx.event, is_moderator=ctx.is_moderator)
        is_elsewhere = not match.is_private and match.channel_id != ctx.channel_id
        if is_elsewhere and match.has_guesses and await routes.is_channel_gone(self.bot, match):
            await ctx.visit.save(match, match.without_channel(ctx.event.at))
            await ctx.send(Reply(ctx.words("channel-gone")), ephemeral=True)
        else:
            await save_and_show(ctx, match, ended)


def _endable(ctx: GameContext, seen: Seen) -> list[Match]:
    """List what this person may end of a game: the whole of it, and their own board in it.

    Someone who has begun a slow duel gives up only their own board, as the other may yet miss too.
    """
    game = seen.game
    may_end = ctx.event.player in game.sides or (ctx.is_moderator and not game.is_personal)
    endable = [game] if may_end and not (seen.own_board and game.is_personal) else []
    if seen.own_board and not seen.own_board.ending:
        endable.append(seen.own_board)
    return endable


async def setup(bot: GameBot) -> None:
    await bot.add_cog(GivingUp(bot))
