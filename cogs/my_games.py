"""A person's inbox, and the ways from it into their games."""

from discord import app_commands

from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.which_game import Seen
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.answering.sent import MOST_FOLLOWUPS
from cogs.play import finding, listing, moves
from cogs.play.showing import show
from cogs.ui.boards.slow import draw_finishers
from cogs.ui.inbox import OPEN_PER_MESSAGE, draw_finished, draw_open
from cogs.ui.reply import Action, Reply, buttons

FINISHED_AT_FIRST = 5
FINISHED_PER_PAGE = 10
MOST_OPEN = OPEN_PER_MESSAGE * MOST_FOLLOWUPS


class MyGames(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def games(self, ctx: GameContext) -> None:
        """See the games that wait for you, and your last results"""
        words = ctx.words
        waiting = await listing.open_games(ctx)
        pages = [
            draw_open(waiting[at : at + OPEN_PER_MESSAGE], ctx.event, words, first=at + 1)
            for at in range(0, min(len(waiting), MOST_OPEN), OPEN_PER_MESSAGE)
        ]
        *earlier, last = pages or [Reply(words("games-none"), [], buttons(words, Action.START))]
        if waiting[MOST_OPEN:]:
            last = last._replace(content=words("games-more", games=len(waiting[MOST_OPEN:])))
        results = await self._finished(ctx, FINISHED_AT_FIRST, skip=0)
        embeds = [*last.embeds, *results.embeds]
        last = last._replace(embeds=embeds, buttons=[*last.buttons, *results.buttons])
        for page in (*earlier, last):
            await ctx.send(page, ephemeral=True)

    @button(Action.OLDER, ephemeral=True)
    async def press_older(self, ctx: GameContext, skip: int) -> None:
        """Show a page of results. The first leaves the open games on the screen."""
        page = await self._page_of_results(ctx, skip)
        answer = ctx.send if skip == FINISHED_AT_FIRST else ctx.edit_message
        await answer(page, ephemeral=True)

    @button(Action.NEWER, ephemeral=True)
    async def press_newer(self, ctx: GameContext, skip: int) -> None:
        await ctx.edit_message(await self._page_of_results(ctx, skip), ephemeral=True)

    @button(Action.OPEN, ephemeral=True)
    async def press_open(self, ctx: GameContext, match_id: int) -> None:
        """Show a game from the inbox: their own board, if they have one or can begin one."""
        game = await finding.listed(ctx, match_id)
        board = await finding.own_board(ctx, game)
        may_begin = game.is_slow and Seen(game).can_take_guess(ctx.event.player)
        if may_begin and game.has_children and not board:
            board = await moves.board_to_play(ctx, game)
        await show(ctx, board or game)

    @button(Action.PLAY, ephemeral=True)
    async def press_play(self, ctx: GameContext, match_id: int) -> None:
        game = await finding.by_id(ctx, match_id)
        await show(ctx, game if game.ending else await moves.board_to_play(ctx, game))

    @button(Action.RESULT, ephemeral=True)
    async def press_result(self, ctx: GameContext, match_id: int) -> None:
        await show(ctx, await finding.listed(ctx, match_id))

    @button(Action.EVERYONE, ephemeral=True)
    async def press_everyone(self, ctx: GameContext, match_id: int) -> None:
        game = await finding.of_kind(ctx, GroupChallenge, match_id)
        attempts = await self.store.children.attempts(game)
        for embed in draw_finishers(attempts, ctx.words, is_over=bool(game.ending)):
            await ctx.send(Reply(embeds=[embed]), ephemeral=True)

    async def _page_of_results(self, ctx: GameContext, skip: int) -> Reply:
        page = await self._finished(ctx, FINISHED_PER_PAGE, skip)
        return page if page.embeds else Reply(ctx.words("games-no-older"))

    async def _finished(self, ctx: GameContext, most: int, skip: int) -> Reply:
        """Draw up to `most` finished games, with buttons for the pages before and after."""
        games = await listing.finished_games(ctx, most + 1, skip)
        if not games:
            return Reply()
        page = draw_finished(games[:most], ctx.event, ctx.words)
        controls = list(page.buttons)
        if skip > FINISHED_AT_FIRST:
            controls += buttons(ctx.words, Action.NEWER, about=skip - most)
        if games[most:]:
            controls += buttons(ctx.words, Action.OLDER, about=skip + most)
        return page._replace(buttons=controls)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(MyGames(bot))
