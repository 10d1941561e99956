"""How any game is drawn, at any moment of its life. Each kind overrides what is its own."""

from typing import Generic, TypeVar

import discord

from codebreaker.board import ENGINE, Board, Player
from codebreaker.match import WAIT_FOR_START, Ending, Match, Phase
from codebreaker.results import wins_trophy
from codebreaker.rules import Mode, Notation
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.buttons import Action, buttons
from cogs.ui.markup import bold_name, lines
from cogs.ui.reply import BLUE, GREEN, RED, Reply

M = TypeVar("M", bound=Match)


class Renderer(Generic[M]):
    def __init__(self, match: M, words: Words, *, mention: bool = False) -> None:
        self.match, self.words = match, words
        self.ping = self.called() if mention else None

    def reply(self) -> Reply:
        match, words = self.match, self.words
        controls = buttons(words, *self.actions(), about=match.id)
        if match.ending is Ending.CALLED_OFF:
            return Reply(words("called-off"), buttons=controls)
        if match.phase in (Phase.INVITED, Phase.SECRETS):
            return Reply(self._preparations(), buttons=controls, ping=self.ping)
        status = self.result() if match.ending else self._prompt()
        embeds = [self._embed(board) for board in match.boards]
        embeds[-1].set_footer(text=lines(self._label(), self._legend()))
        return Reply(lines(self._headline(), status), embeds, controls, ping=self.ping)

    # What a kind may override

    def called(self) -> Player | None:
        """The person who is waited for."""
        return None

    def actions(self) -> list[Action]:
        match self.match.phase:
            case Phase.SECRETS:
                return [Action.SECRET, Action.GIVE_UP]
            case Phase.PLAYING:
                return [Action.GUESS, Action.GIVE_UP]
        return [Action.AGAIN, *self.review_action()]

    def news(self) -> str | None:
        """What is going on before play."""
        return None

    def opening(self) -> str:
        return self.words(f"opening-{self.match.kind}")

    def call(self) -> str | None:
        """What is said to the person who is waited for."""
        return None

    def result(self) -> str:
        match, words = self.match, self.words
        if not match.winner:
            return words(f"ended-{match.ending}")
        news = words("won", winner=self.name(match.winner), turns=len(match.board.moves))
        return lines(news, self.trophy())

    def caption(self, board: Board) -> str | None:
        return None

    def colour(self, board: Board) -> int:
        return BLUE if not self.match.ending else GREEN if self.match.winner else RED

    def tags(self) -> list[str]:
        """The messages that make up the footer's label."""
        match = self.match
        tags = {
            f"rules-{match.rules.name}": True,
            f"tag-{match.board.mode}": match.board.mode is not Mode.NORMAL,
            "tag-custom": match.rules.is_custom,
            "tag-hinted": match.hinted,
        }
        return [tag for tag, applies in tags.items() if applies]

    # Parts for them to use

    def name(self, player: Player | None) -> str:
        return bold_name(player, self.words)

    def address(self) -> str:
        return f"<@{self.ping.id}>" if self.ping else self.name(self.called())

    def review_action(self) -> list[Action]:
        return [Action.REVIEW] if self.match.boards[0].moves else []

    def trophy(self) -> str | None:
        is_won = any(wins_trophy(b) and b.moves[-1].player.is_person for b in self.match.boards)
        return self.words("trophy-won") if is_won else None

    def _preparations(self) -> str:
        match, words = self.match, self.words
        setters = words("list-separator").join(map(self.name, match.awaited))
        return lines(
            self.news(),
            markup.shape(match.rules, words),
            words("how-to-set", setters=setters) if match.phase is Phase.SECRETS else None,
            f"-# {self._label()}",
            words("lapses", when=markup.countdown(match.touched_at + WAIT_FOR_START)),
        )

    def _headline(self) -> str | None:
        """The newest feedback that a person has had, as large as will fit a phone."""
        match, rules = self.match, self.match.rules
        played = [board for board in match.boards if board.moves and board.guesser != ENGINE]
        if not played or match.ending not in (None, Ending.PLAYED_OUT):
            return None
        code, feedback, _ = max(reversed(played), key=lambda board: len(board.moves)).moves[-1]
        answer = markup.spelt_out(feedback, rules, self.words)
        if rules.has_colours:  # too wide for one line
            return f"{markup.boxed(code)}\n### {answer}"
        return f"{'###' if rules.notation is Notation.HITS else '##'} {code} → {answer}"

    def _prompt(self) -> str | None:
        match, words = self.match, self.words
        if match.board.moves:
            return self.call()
        return lines(
            None if self._headline() else f"## {self.opening()}",
            self.call(),
            markup.shape(match.rules, words),
            words.find(f"explain-{match.board.mode}"),
            words("how-to-guess", kind=match.kind, example=markup.example(match.rules)),
        )

    def _embed(self, board: Board) -> discord.Embed:
        match, words = self.match, self.words
        rows = (
            f"`{turn:02}` {markup.boxed(code)} {markup.compact(feedback, board.rules.notation)}"
            + ("" if board.guesser else f" {markup.name(player, words)}")
            for turn, (code, feedback, player) in enumerate(board.moves, 1)
        )
        if match.ending and board.secret:
            end = words("secret-was", kind=match.kind, secret=markup.boxed(board.secret))
        else:
            end = words("cracked" if board.is_solved else "guesses-left", left=board.guesses_left)
        text = lines(self.caption(board), *rows, end)
        return discord.Embed(description=text, colour=self.colour(board))

    def _label(self) -> str:
        return " · ".join(map(self.words, self.tags()))

    def _legend(self) -> str:
        match, rules = self.match, self.match.rules
        needs_palette = rules.has_colours and match.board.moves and not match.ending
        palette = markup.palette(rules, self.words) if needs_palette else None
        return lines(palette, self.words(f"legend-{rules.notation}"))
