"""Starting a game, guessing, and seeing the board."""

from discord import ButtonStyle, app_commands

from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.reading import code_for
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Mode
from cogs.answering import GameBot, GameCog, GameContext, button, form, handler
from cogs.play import finding, moves
from cogs.play.options import GuessesOption, LengthOption, ModeOption, RulesOption
from cogs.play.showing import open_form, save_and_show, show
from cogs.ui.boards import clues, draw
from cogs.ui.boards.daily import draw_grid
from cogs.ui.errors import Declined, explain
from cogs.ui.questions import code_form
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons


class Games(GameCog):
    @app_commands.command()
    @handler(ephemeral=False)
    async def start(
        self,
        ctx: GameContext,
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
            solo: Play in private, beside the channel's game
            mode: Hard or evil. Leave it out for normal
        """
        rules = (rules or ctx.visit.settings.rules).customised(length, guesses)
        kind = Solo if solo else Shared
        await moves.start(ctx, kind.start(ctx.event, rules, mode, self.bot.chance))

    @app_commands.command()
    @handler(ephemeral=True)  # until the game is known: a public deferral would show the code
    async def guess(self, ctx: GameContext, code: str) -> None:
        """Guess the secret code, and see how close you are

        Args:
            code: Your guess, such as 9876 or RYGB
        """
        try:
            match = await finding.meant(ctx, Action.CHOOSE_GUESS, code)
        except Refusal as refusal:
            raise Declined(
                explain(refusal, ctx.words, ctx.user.id, (), _start_with(ctx, code))
            ) from None
        await moves.guess(ctx, match, code)

    @app_commands.command()
    @handler(ephemeral=True)
    async def board(self, ctx: GameContext) -> None:
        """See the game so far, just for you"""
        try:
            match = await finding.meant(ctx, Action.CHOOSE_BOARD)
        except Refusal as refusal:
            current = await ctx.visit.current()
            if current and current.match.is_private and current.match.has_lapsed(ctx.event.now):
                left = current.match.renamed(ctx.event.player)
                await save_and_show(ctx, left, left.abandon(ctx.event.at))
                return
            last = await self.store.matches.latest(ctx.event)
            if refusal.reason is Reason.GAME_ELSEWHERE or not last:
                raise
            match = last.renamed(ctx.event.player)
        await show(ctx, await finding.own_part(ctx, match) or match)

    @button(Action.CHOOSE_GUESS, ephemeral=True)
    async def choose_guess(self, ctx: GameContext, argument: str) -> None:
        await self.submit_guess(ctx, argument, argument.partition(":")[2])

    @button(Action.CHOOSE_BOARD, ephemeral=True)
    async def choose_board(self, ctx: GameContext, match_id: str) -> None:
        match = await finding.by_id(ctx, match_id)
        await show(ctx, await finding.own_part(ctx, match) or match)

    @button(Action.CANCEL, ephemeral=True)
    async def press_cancel(self, ctx: GameContext, _: str) -> None:
        await ctx.send(Reply(ctx.words("cancelled")), ephemeral=True)

    @button(Action.START, ephemeral=False)
    async def press_start(self, ctx: GameContext, _: str) -> None:
        rules, chance = ctx.visit.settings.rules, self.bot.chance
        await moves.start(ctx, Shared.start(ctx.event, rules, Mode.NORMAL, chance))

    @button(Action.START_WITH, ephemeral=False)
    async def press_start_with(self, ctx: GameContext, argument: str) -> None:
        rules, code = argument.split(":")
        if not (match := await ctx.visit.get(ctx.id)):  # or only the guess has to be tried again
            match = Shared.start(ctx.event, PRESETS[rules], Mode.NORMAL, self.bot.chance)
            await moves.start(ctx, match)
        await moves.guess(ctx, match, code)

    @button(Action.START_SOLO, ephemeral=True)
    async def press_start_solo(self, ctx: GameContext, _: str) -> None:
        rules, chance = ctx.visit.settings.rules, self.bot.chance
        await moves.start(ctx, Solo.start(ctx.event, rules, Mode.NORMAL, chance))

    @button(Action.AGAIN, ephemeral=False)
    async def press_again(self, ctx: GameContext, match_id: str) -> None:
        match = await finding.by_id(ctx, match_id)
        await moves.start(ctx, match.again(ctx.event, self.bot.chance))

    @button(Action.GUESS, ephemeral=True)
    async def press_guess(self, ctx: GameContext, match_id: str) -> None:
        if match := await self._game_to_guess(ctx, match_id):
            so_far = clues(match, ctx.words, ctx.event.now)
            await open_form(
                ctx, match, code_form(ctx.words, Action.GUESS, match, ctx.event, so_far)
            )

    @form(Action.GUESS, ephemeral=True)
    async def submit_guess(self, ctx: GameContext, match_id: str, code: str) -> None:
        if match := await self._game_to_guess(ctx, match_id):
            retry = buttons(ctx.words, Action.GUESS, about=match.id)
            await moves.guess(ctx, match, code, () if isinstance(match, Parent) else retry)

    @button(Action.SHARE_GRID, ephemeral=False)
    async def share_grid(self, ctx: GameContext, match_id: str) -> None:
        """Post how a private game ended. If others may still play it, post only the feedback."""
        match = await finding.by_id(ctx, match_id)
        if not (match.is_private and match.starter == ctx.event.player):
            raise Refusal(Reason.NOT_YOUR_GAME)
        if not match.is_secret_out:
            raise Refusal(Reason.STILL_RUNNING)
        await self.store.matches.mark_shared(match, "board")
        words = ctx.public_words()
        if match.is_one_try:
            await ctx.send(draw_grid(match, words))
        else:
            await ctx.send(
                (await draw(match, words, self.store, ctx.event.now))._replace(buttons=[])
            )

    async def _game_to_guess(self, ctx: GameContext, match_id: str) -> Match | None:
        """Find the button's game. If it is over and a newer one is on, show that and give None."""
        match = await finding.by_id(ctx, match_id)
        if match.is_secret_out and (running := await finding.here(ctx)):
            newer = max(
                running,
                key=lambda game: (game.id == match.parent_id, game.kind == match.kind, game.id),
            )
            await show(ctx, await finding.own_part(ctx, newer) or newer, ctx.words("game-is-newer"))
            return None
        match.check_guesser(ctx.event)
        return match


def _start_with(ctx: GameContext, text: str) -> list[ButtonSpec]:
    """Offer to start a game with this guess, in the usual rules or in those of its shape."""
    usual = ctx.visit.settings.rules
    shape = usual.length, usual.has_colours
    for rules in (usual, *(r for r in PRESETS.values() if (r.length, r.has_colours) != shape)):
        if code := code_for(rules, text):
            label = ctx.words("start-with", code=code)
            return [
                ButtonSpec(label, ButtonStyle.success, f"{Action.START_WITH}:{rules.name}:{code}")
            ]
    return []


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Games(bot))
