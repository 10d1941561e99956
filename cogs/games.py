"""Starting a game, guessing, and giving up."""

import discord
from discord import app_commands

from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs.handling import moves, which_game
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, form, handler
from cogs.handling.context import Context
from cogs.handling.options import GuessesOption, LengthOption, ModeOption, RulesOption
from cogs.ui.boards import draw
from cogs.ui.buttons import Action, buttons
from cogs.ui.forms import code_form
from cogs.ui.reply import Reply


class Games(Cog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def start(
        self,
        interaction: discord.Interaction,
        rules: RulesOption | None = None,
        length: LengthOption | None = None,
        guesses: GuessesOption | None = None,
        solo: bool = False,
        mode: ModeOption = Mode.NORMAL,
    ) -> None:
        """Start a game: I pick a secret code, and you crack it with /guess

        Args:
            rules: Which game to play. Leave it out for the server's usual
            length: How long the code is. Changing it makes the game unranked
            guesses: How many guesses are allowed. Changing it makes the game unranked
            solo: Play by yourself, beside the channel's game
            mode: Hard or evil. Leave it out for normal
        """
        ctx = Context.of(interaction)
        rules = (rules or ctx.games.settings.rules).customised(length, guesses)
        kind = Solo if solo else Shared
        await moves.start(ctx, kind.start(ctx.event, rules, mode, self.bot.chance))

    @app_commands.command()
    @handler(ephemeral=False)
    async def guess(self, interaction: discord.Interaction, code: str) -> None:
        """Guess the secret code, and see how close you are

        Args:
            code: Your guess, such as 9876 or RYGB
        """
        ctx = Context.of(interaction)
        await moves.guess(ctx, await which_game.nearest(ctx, to_guess=True), code)

    @app_commands.command()
    @handler(ephemeral=True)
    async def board(self, interaction: discord.Interaction) -> None:
        """See the game so far, just for you"""
        ctx = Context.of(interaction)
        games = await which_game.within_reach(ctx)
        match = games[0] if games else await self.store.matches.latest(ctx.event)
        if not match:
            raise Refusal(Reason.NO_GAME)
        await ctx.send(draw(match, ctx.words), ephemeral=True)

    @app_commands.command()
    @handler(ephemeral=False)
    async def giveup(self, interaction: discord.Interaction) -> None:
        """End the game and see the secret, or withdraw a challenge"""
        ctx = Context.of(interaction)
        match = await which_game.nearest(ctx)
        # A private game is out of sight, so it may not be the game that they mean.
        if match.channel_id == ctx.channel_id and not match.is_private:
            await self._give_up(ctx, match)
        else:
            await self._ask_first(ctx, match)

    @button(Action.START, ephemeral=False)
    async def press_start(self, ctx: Context, _: str) -> None:
        rules, chance = ctx.games.settings.rules, self.bot.chance
        await moves.start(ctx, Shared.start(ctx.event, rules, Mode.NORMAL, chance))

    @button(Action.AGAIN, ephemeral=False)
    async def press_again(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await moves.start(ctx, match.again(ctx.event, self.bot.chance))

    @button(Action.GUESS, ephemeral=True)
    async def press_guess(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        match.check_guesser(ctx.event)
        await ctx.send_modal(code_form(ctx.words, Action.GUESS, match))

    @form(Action.GUESS, ephemeral=False)
    async def submit_guess(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await moves.guess(ctx, match, ctx.typed)

    @button(Action.GIVE_UP, ephemeral=True)
    async def press_give_up(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await self._ask_first(ctx, match)

    @button(Action.CONFIRM_GIVE_UP, ephemeral=False)
    async def confirm_give_up(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await self._give_up(ctx, match)

    async def _ask_first(self, ctx: Context, match: Match) -> None:
        match.give_up(ctx.event, is_moderator=ctx.is_moderator)  # only to see if it may be
        words = ctx.words
        question = words("sure-to-give-up", kind=match.kind, channel=str(match.channel_id))
        confirm = buttons(words, Action.CONFIRM_GIVE_UP, about=match.id)
        await ctx.send(Reply(question, buttons=confirm), ephemeral=True)

    async def _give_up(self, ctx: Context, match: Match) -> None:
        ended = match.give_up(ctx.event, is_moderator=ctx.is_moderator)
        await moves.show(ctx, await ctx.games.save(match, ended))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Games(bot))
