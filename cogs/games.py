"""Starting a game, guessing, and seeing the board."""

from discord import ButtonStyle, app_commands

from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.match import Match
from codebreaker.reading import code_for
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Mode
from cogs.answering import GameBot, GameCog, GameContext, button, form, handler
from cogs.play import finding, moves, screens
from cogs.play.options import GuessesOption, LengthOption, ModeOption, RulesOption
from cogs.play.showing import open_form, save_and_show, show
from cogs.ui import markup
from cogs.ui.boards import clues, draw
from cogs.ui.boards.daily import draw_grid
from cogs.ui.errors import EarlyAnswer, explain
from cogs.ui.forms import LONGEST_NOTES, add_notes, code_form, untried
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from storage.parts import writing_notes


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
            length: How long the code is. A game that then matches no preset is unranked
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
            why = explain(refusal, ctx.words, ctx.user.id, first_guess=_start_with(ctx, code))
            raise EarlyAnswer(why) from None
        await moves.guess(ctx, match, code)

    @app_commands.command()
    @handler(ephemeral=True)
    async def board(self, ctx: GameContext) -> None:
        """See the game so far, just for you"""
        try:
            match = await finding.meant(ctx, Action.CHOOSE_BOARD)
        except Refusal as refusal:
            look = (await screens.read(ctx)).last_look
            if look and look.game.is_private and look.game.has_lapsed(ctx.event.now):
                await save_and_show(ctx, look.game, look.game.abandon(ctx.event.at))
                return
            last = await finding.last_ended(ctx)
            if refusal.reason is Reason.GAME_ELSEWHERE or not last:
                raise
            match = last.renamed(ctx.event.player)
        await show(ctx, await finding.own_board(ctx, match) or match)

    @button(Action.CHOOSE_GUESS, ephemeral=True)
    async def choose_guess(self, ctx: GameContext, match_id: int, code: str) -> None:
        await self.submit_guess(ctx, match_id, code=code)

    @button(Action.CHOOSE_BOARD, ephemeral=True)
    async def choose_board(self, ctx: GameContext, match_id: int) -> None:
        match = await finding.listed(ctx, match_id)
        await show(ctx, await finding.own_board(ctx, match) or match)

    @button(Action.CANCEL, ephemeral=True)
    async def press_cancel(self, ctx: GameContext) -> None:
        await ctx.send(Reply(ctx.words("cancelled")), ephemeral=True)

    @button(Action.START, ephemeral=False)
    async def press_start(self, ctx: GameContext) -> None:
        rules = ctx.visit.settings.rules
        await moves.start(ctx, Shared.start(ctx.event, rules, Mode.NORMAL, self.bot.chance))

    @button(Action.START_WITH, ephemeral=False)
    async def press_start_with(self, ctx: GameContext, preset: str, code: str) -> None:
        match = await ctx.visit.get(ctx.id)  # it is there if only the guess has to be tried again
        if not match:
            match = Shared.start(ctx.event, PRESETS[preset], Mode.NORMAL, self.bot.chance)
            await moves.start(ctx, match)
        await moves.guess(ctx, match, code)

    @button(Action.START_SOLO, ephemeral=True)
    async def press_start_solo(self, ctx: GameContext) -> None:
        rules = ctx.visit.settings.rules
        await moves.start(ctx, Solo.start(ctx.event, rules, Mode.NORMAL, self.bot.chance))

    @button(Action.AGAIN, ephemeral=False)
    async def press_again(self, ctx: GameContext, match_id: int) -> None:
        match = await finding.by_id(ctx, match_id)
        await moves.start(ctx, match.again(ctx.event, self.bot.chance))

    @button(Action.GUESS, ephemeral=True)
    async def press_guess(self, ctx: GameContext, match_id: int) -> None:
        match = await self._game_to_guess(ctx, match_id)
        if not match:
            return
        await moves.check_guesser(ctx, match)
        words = ctx.words
        event = ctx.event
        title = markup.title(await finding.whole(ctx, match), event.player, words)
        above = markup.lines(f"**{title}**", clues(match, words, event.now), untried(match, words))
        modal = code_form(words, Action.GUESS, match, event, above, required=False)
        add_notes(modal, await self.store.parts.notes(match, event.player), words)
        await open_form(ctx, match, modal)

    @form(Action.GUESS, ephemeral=True)
    async def submit_guess(
        self, ctx: GameContext, match_id: int, *, code: str, notes: str | None = None
    ) -> None:
        match = await self._game_to_guess(ctx, match_id, notes)
        if not match:
            return
        retry = () if match.has_children else buttons(ctx.words, Action.GUESS, about=match.id)
        if notes is not None and not code.strip():
            await moves.check_guesser(ctx, match)
            await ctx.send(Reply(ctx.words("notes-saved"), buttons=retry), ephemeral=True)
        else:
            await moves.guess(ctx, match, code, retry)

    @button(Action.SHARE_GRID, ephemeral=False)
    async def share_grid(self, ctx: GameContext, match_id: int) -> None:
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
            board = await draw(match, words, self.store, ctx.event.now)
            await ctx.send(board._replace(buttons=[]))

    async def _game_to_guess(
        self, ctx: GameContext, match_id: int, notes: str | None = None
    ) -> Match | None:
        """Load the game that a Guess button or form is for, and keep any notes for it.

        If that game is over and a newer one is on, show the newer one and return None.
        """
        match = await finding.by_id(ctx, match_id)
        running = await finding.here(ctx) if match.is_secret_out else []
        if running:
            newer = max(
                running,
                key=lambda game: (game.id == match.parent_id, game.kind == match.kind, game.id),
            )
            board = await finding.own_board(ctx, newer) or newer
            await show(ctx, board, ctx.words("game-is-newer"))
            return None
        if notes is not None and not match.ending and match.admits(ctx.event.player):
            await self._keep_notes(ctx, match, notes)  # even if the guess is then refused
        return match

    async def _keep_notes(self, ctx: GameContext, match: Match, notes: str) -> None:
        player = ctx.event.player
        if len(notes) > LONGEST_NOTES:
            raise Refusal(Reason.NOTES_TOO_LONG, limit=LONGEST_NOTES)
        notes = notes.replace("\0", "").strip()  # PostgreSQL cannot store a NUL
        if notes != await self.store.parts.notes(match, player):
            await ctx.visit.note(*writing_notes(match, player, notes))


def _start_with(ctx: GameContext, text: str) -> list[ButtonSpec]:
    """Make a button that starts a game with this guess, in the usual rules or others that fit."""
    usual = ctx.visit.settings.rules
    shape = usual.length, usual.has_colours
    other_shapes = [each for each in PRESETS.values() if (each.length, each.has_colours) != shape]
    for rules in (usual, *other_shapes):
        code = code_for(rules, text)
        if code:
            label = ctx.words("start-with", code=code)
            custom_id = f"{Action.START_WITH}:{rules.name}:{code}"
            return [ButtonSpec(label, ButtonStyle.success, custom_id)]
    return []


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Games(bot))
