"""Setting a secret for someone else to crack."""

import discord
from discord import app_commands

from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.rules import PRESETS
from cogs.answering import GameBot, GameCog, GameContext, button, form, handler
from cogs.play import finding, moves
from cogs.play.options import (
    Boards,
    BoardsOption,
    GuessesOption,
    LengthOption,
    RulesOption,
    opponent_of,
)
from cogs.play.showing import open_form
from cogs.ui.errors import offering
from cogs.ui.forms import code_form
from cogs.ui.reply import Action, buttons


class Challenges(GameCog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def challenge(
        self,
        ctx: GameContext,
        opponent: discord.User | None = None,
        rules: RulesOption | None = None,
        length: LengthOption | None = None,
        guesses: GuessesOption | None = None,
        boards: BoardsOption = Boards.SHARED,
    ) -> None:
        """Set a secret code for a friend, for everyone, or for me to crack

        Args:
            opponent: Who guesses. Leave it out for everyone, or pick me
            rules: Which game to play. Leave it out for the server's usual
            length: How long the code is
            guesses: How many guesses are allowed
            boards: Separate gives everyone a private board, and three days to play it
        """
        rules = (rules or ctx.visit.settings.rules).customised(length, guesses)
        guesser = opponent_of(opponent, self.bot) if opponent else None
        kind = GroupChallenge if boards is Boards.SEPARATE else Challenge
        same_rules = f"{rules.name}:{rules.length}:{rules.max_guesses}"
        offer = buttons(ctx.words, Action.START_SEPARATE, about=same_rules)
        await moves.start(ctx, kind.start(ctx.event, rules, guesser), offer)

    @button(Action.START_SEPARATE, ephemeral=False)
    async def start_separate(
        self, ctx: GameContext, preset: str, length: int, guesses: int
    ) -> None:
        rules = PRESETS[preset].customised(length, guesses)
        await moves.start(ctx, GroupChallenge.start(ctx.event, rules))

    @app_commands.command()
    @handler(ephemeral=True)
    async def secret(self, ctx: GameContext, code: str) -> None:
        """Set the secret for your challenge or duel. Nobody else sees it

        Args:
            code: The code to be cracked, such as 9876 or RYGB
        """
        await moves.set_secret(ctx, await finding.for_secret(ctx, code), code)

    @button(Action.SECRET, ephemeral=True)
    @button(Action.CHANGE_SECRET, ephemeral=True)
    async def press_secret(self, ctx: GameContext, match_id: int) -> None:
        match = await finding.by_id(ctx, match_id, anywhere=True)
        match.check_setter(ctx.event)
        await open_form(ctx, match, code_form(ctx.words, Action.SECRET, match, ctx.event))

    @form(Action.SECRET, ephemeral=True)
    async def submit_secret(self, ctx: GameContext, match_id: int, *, code: str) -> None:
        match = await finding.by_id(ctx, match_id, anywhere=True)
        match.check_setter(ctx.event)
        with offering(buttons(ctx.words, Action.SECRET, about=match.id), ctx.words, ctx.user.id):
            await moves.set_secret(ctx, match, code)

    @button(Action.CHOOSE_SECRET, ephemeral=True)
    async def choose_secret(self, ctx: GameContext, match_id: int, code: str) -> None:
        await self.submit_secret(ctx, match_id, code=code)

    @button(Action.PICK, ephemeral=True)
    async def press_pick(self, ctx: GameContext, match_id: int) -> None:
        match = await finding.by_id(ctx, match_id, anywhere=True)
        await moves.set_secret(ctx, match, self.bot.chance.secret(match.rules))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Challenges(bot))
