"""A person's own games, and the ways into those that are played on separate boards."""

import discord
from discord import app_commands

from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.slow_games import SlowGame
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import finding, listing, moves
from cogs.play.showing import show
from cogs.ui import markup
from cogs.ui.boards.slow import draw_finishers
from cogs.ui.reply import BLUE, GOLD, Action, ButtonSpec, Reply, buttons

FINISHED_LISTED = 5


class MyGames(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def games(self, ctx: GameContext) -> None:
        """See the games that wait for you, and your last results"""
        words, embeds = ctx.words, []
        controls: list[ButtonSpec] = []
        if running := await listing.open_games(ctx):
            text, controls = listing.write(ctx, running)
            embed = discord.Embed(title=words("games-open"), description=text, colour=BLUE)
            embeds.append(embed.set_footer(text=words("games-legend")))
        finished = await self.store.listings.finished(ctx.event.player, ctx.place, FINISHED_LISTED)
        if results := [_result(ctx, *each) for each in zip("ABCDE", finished, strict=False)]:
            text = markup.lines(*(row for row, _ in results))
            embeds.append(discord.Embed(title=words("games-over"), description=text, colour=GOLD))
            controls += [button for _, own in results for button in own]
        start = () if running else buttons(words, Action.START)
        news = "" if running else words("games-none")
        await ctx.send(Reply(news, embeds, [*start, *controls]), ephemeral=True)

    @button(Action.PLAY, ephemeral=True)
    async def press_play(self, ctx: GameContext, match_id: str) -> None:
        game = await finding.by_id(ctx, match_id)
        is_on = isinstance(game, SlowGame) and not game.ending
        await show(ctx, await moves.own_board(ctx, game) if is_on else game)

    @button(Action.RESULT, ephemeral=True)
    async def press_result(self, ctx: GameContext, match_id: str) -> None:
        await show(ctx, await finding.by_id(ctx, match_id, anywhere=not ctx.place.has_others))

    @button(Action.EVERYONE, ephemeral=True)
    async def press_everyone(self, ctx: GameContext, match_id: str) -> None:
        game = await finding.of_kind(ctx, GroupChallenge, match_id)
        attempts = await self.store.children.attempts(game)
        for embed in draw_finishers(attempts, ctx.words, is_over=bool(game.ending)):
            await ctx.send(Reply(embeds=[embed]), ephemeral=True)


def _result(ctx: GameContext, letter: str, match: Match) -> tuple[str, list[ButtonSpec]]:
    """Write a finished game's line. One on separate boards has its result behind a button."""
    player, words, is_parent = ctx.event.player, ctx.words, isinstance(match, Parent)
    title = markup.escape(markup.title(match, player, words, width=16))
    is_reviewable = match.admits(player) if is_parent else match.has_guesses
    actions = [Action.RESULT] * is_parent + [Action.REVIEW] * is_reviewable
    controls = buttons(words, *actions, about=match.id)
    row = f"{letter}\\. {title}{' 🏆' * (match.winner == player)}"
    return row, [each._replace(label=f"{letter}. {each.label}") for each in controls]


async def setup(bot: GameBot) -> None:
    await bot.add_cog(MyGames(bot))
