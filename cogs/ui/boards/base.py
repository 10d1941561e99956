"""Draws any game, in any phase. Each kind of game has a subclass that overrides what differs."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import discord

from codebreaker.board import ENGINE, Board, Move, Player
from codebreaker.event import Event
from codebreaker.match import Ending, Match, Phase
from codebreaker.results import wins_trophy
from codebreaker.rules import Mode
from codebreaker.uptime import Now
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.markup import bold_name, lines
from cogs.ui.questions import time_limit
from cogs.ui.reply import BLUE, GREEN, RED, Action, Reply, buttons
from storage.store import Store

M = TypeVar("M", bound=Match)

MOST_MENTIONS = 50


class Renderer(Generic[M]):
    """Draws one game's message in one language."""

    def __init__(
        self,
        match: M,
        words: Words,
        now: Now,
        *,
        mention: bool = False,
        with_legend: bool = False,
        hears_codes: bool = False,
    ) -> None:
        """Get ready to draw `match`.

        Args:
            mention: Whether the message may notify people, such as the player whose turn it is.
            with_legend: Whether to show the legend of the feedback, even after the first guess.
            hears_codes: Whether a code typed in the game's channel, with no command, is a guess.
        """
        self.match = match
        self.words = words
        self.now = now
        self._with_legend = with_legend
        self._hears_codes = hears_codes
        self._may_mention = mention
        addressee = self.addressee() if mention else None
        # A person can be mentioned by only so many invitations a day.
        is_spared = addressee == match.invitee and not match.mentioned_at
        self.ping = addressee if addressee and addressee.is_person and not is_spared else None
        self.has_bot = match.place.has_bot

    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the whole message. A subclass that needs more than the match reads `store` here."""
        match = self.match
        words = self.words
        if event and event.place == match.place:  # `has_bot` is not stored with a game
            self.has_bot = event.place.has_bot
        controls = buttons(words, *self.actions(), about=match.id)
        if match.ending is Ending.CALLED_OFF:
            if match.channel_gone and not match.ended_by:
                text = words("channel-gone")
            else:
                text = self.called_off()
            return Reply(text, buttons=controls, pings=self.pings(), headline=text)
        if match.phase in (Phase.INVITED, Phase.SECRETS):
            text = lines(self.reminder(), self._preparations())
            return Reply(
                text, buttons=controls, pings=self.pings(), headline=f"-# {self.summary()}"
            )
        last = self._last_move()
        status = self.result() if match.ending else self._prompt(last)
        embeds = [self._embed(board) for board in match.boards]
        embeds[-1].set_footer(text=lines(self.label(), self._legend()))
        if last:
            large, small = self._headlines(last)
        else:
            large = None
            small = f"-# {self.summary()}"
        return Reply(
            lines(self.reminder(), large, status),
            embeds,
            controls,
            pings=self.pings(),
            headline=small,
        )

    # What a subclass may override

    def addressee(self) -> Player | None:
        """Return the person whom the message speaks to and may notify, or None for nobody."""
        return self.match.called

    def pings(self) -> list[Player]:
        """List the people whom the message notifies."""
        return [self.ping] if self.ping else []

    def reminder(self) -> str | None:
        """Write a warning that the game will soon lapse, if its players are being reminded."""
        lapses_at = self.match.lapses_at(self.now) if self.match.reminded else None
        if not lapses_at:
            return None
        return self.words("reminder", when=markup.deadline(lapses_at, self.now))

    def called_off(self) -> str:
        """Write why the game was called off."""
        if self.match.ended_by and self.match.ended_by.is_erased:
            return self.words("called-off-by-erasing")
        if self.match.ended_by:
            return self.words("called-off-by", player=self.ender())
        is_unset = len(self.match.boards) == 1 and self.match.owing_secrets
        key = "no-secret-came" if is_unset else "called-off"
        return self.words(key, starter=self.name(self.match.starter))

    def summary(self) -> str:
        """Write the line that is left when a message with no guess in it is shrunk."""
        is_waiting = self.match.phase in (Phase.INVITED, Phase.SECRETS)
        news = self.news() if is_waiting else None
        return news or self.opening()

    def actions(self) -> list[Action]:
        """List the buttons that go under the message."""
        match self.match.phase:
            case Phase.SECRETS:
                return [Action.SECRET, Action.PICK, Action.GIVE_UP]
            case Phase.PLAYING:
                return [Action.GUESS, Action.GIVE_UP]
        return [Action.AGAIN, *self.review_action()]

    def news(self) -> str | None:
        """Write what the game is waiting for, before play begins."""
        return None

    def opening(self) -> str:
        """Write the heading of a game that has no guesses yet."""
        return self.words(f"opening-{self.match.kind}")

    def call(self) -> str | None:
        """Write a line to the person whom the game waits for."""
        return None

    def result(self) -> str:
        """Write how the game ended."""
        match = self.match
        words = self.words
        if not match.winner:
            return words(f"ended-{match.ending}", player=self.ender())
        news = words("won", winner=self.name(match.winner), turns=len(match.board.moves))
        return lines(news, self.trophy())

    def caption(self, board: Board) -> str | None:
        """Write the line above a board's rows, which usually names the players."""
        return None

    def whose(self, move: Move) -> str | None:
        """Write which game `move` is from, for the line that is left when a message is shrunk.

        Return None if the game needs no name, such as the channel's shared game.
        """
        match = self.match
        words = self.words
        if match.is_private:
            return markup.title(match, match.starter, words)
        board = next((board for board in match.boards if board.guesser == move.player), None)
        if not (board and board.setter):
            return None
        guesser = markup.short_name(move.player, words)
        setter = markup.short_name(board.setter, words)
        return words("folded", guesser=guesser, setter=setter)

    def rows(self) -> list[str]:
        """Write a row for each clue on the board whose turn it is."""
        return markup.rows(self.match.board, self.words)

    def guesses_left(self, board: Board) -> int:
        return board.guesses_left

    def colour(self, board: Board) -> int:
        if not self.match.ending:
            return BLUE
        return GREEN if self.match.winner else RED

    def tags(self) -> list[str]:
        """List the keys of the messages that make up the footer's label."""
        board = self.match.board
        tags = [f"rules-{board.rules.name}"]
        if board.mode is not Mode.NORMAL:
            tags.append(f"tag-{board.mode}")
        if board.rules.is_custom:
            tags.append("tag-custom")
        if self.match.hinted:
            tags.append("tag-hinted")
        if self.match.restored:
            tags.append("tag-restored")
        elif self.match.may_be_ranked and not self.match.is_ranked:
            tags.append("tag-unranked")
        return tags

    # Helpers for any subclass

    def name(self, player: Player | None) -> str:
        """Write a player's name in bold, or "everyone" for None."""
        return bold_name(player, self.words)

    def within_limit(self, players: Sequence[Player]) -> list[Player]:
        """List those of `players` whom the message may mention, up to `MOST_MENTIONS`."""
        people = [player for player in players if player.is_person]
        return people[:MOST_MENTIONS] if self._may_mention else []

    def address(self) -> str:
        """Write the addressee as a mention if they are to be notified, or else as a name."""
        return f"<@{self.ping.id}>" if self.ping else self.name(self.addressee())

    def ender(self) -> str:
        """Write the name of the player who ended the game."""
        ended_by = self.match.ended_by
        return self.name(ended_by) if ended_by else self.words("someone")

    def review_action(self) -> list[Action]:
        """Return a list with the Review button, or an empty list if there is nothing to review."""
        match = self.match
        is_played = match.has_guesses or match.winner
        return [Action.REVIEW] if is_played and match.is_secret_out else []

    def trophy(self) -> str | None:
        """Write that a person has won a trophy in this game. Return None if nobody has."""
        is_won = any(
            wins_trophy(board) and board.moves[-1].player.is_person for board in self.match.boards
        )
        return self.words("trophy-won") if is_won else None

    def _preparations(self) -> str:
        """Write the message of a game that waits for an invitation's answer, or for secrets."""
        match = self.match
        words = self.words
        how_to_set = "how-to-set" if self.has_bot else "how-to-set-by-form"
        setters = words("list-separator").join(map(self.name, match.owing_secrets))
        return lines(
            self.news(),
            markup.shape(match.rules, words),
            words(how_to_set, setters=setters) if match.phase is Phase.SECRETS else None,
            f"-# {self.label()}",
            time_limit(match, self.now, words),
        )

    def _last_move(self) -> Move | None:
        """Find a person's newest move, unless something else has ended the game since."""
        played = [board for board in self.match.boards if board.moves and board.guesser != ENGINE]
        if not played or self.match.ending not in (None, Ending.PLAYED_OUT):
            return None
        return max(reversed(played), key=lambda board: len(board.moves)).moves[-1]

    def _headlines(self, move: Move) -> tuple[str, str]:
        """Write a move twice: as large as will fit a phone, and as one small line."""
        code, feedback, _ = move
        rules = self.match.rules
        answer = markup.in_full(feedback, rules.notation, self.words)
        is_wordy = markup.width_of(answer) > 8
        short = markup.compact(feedback, rules.notation, self.words) if is_wordy else answer
        whose = self.whose(move)
        small = f"{short} · {whose}" if whose else short
        if rules.has_colours:  # too wide for one line
            return f"{markup.boxed(code)}\n### {answer}", f"{markup.boxed(code)} → {small}"
        return f"{'###' if is_wordy else '##'} {code} → {answer}", f"{code} → {small}"

    def _prompt(self, last: Move | None) -> str | None:
        """Write what the players should do next. Before the first guess, say how to play too."""
        match = self.match
        words = self.words
        if match.board.moves:
            return self.call()
        return lines(
            None if last else f"## {self.opening()}",
            self.call(),
            markup.shape(match.rules, words),
            words.find(f"explain-{match.board.mode}"),
            words(self._how_to_guess(), example=markup.example(match.rules)),
        )

    def _how_to_guess(self) -> str:
        """Return the key of the message that says how to send a guess in this place."""
        if self.match.is_private:
            return "how-to-guess"
        if not self.has_bot:
            return "how-to-guess-by-form"
        return "how-to-guess-bare" if self._hears_codes else "how-to-guess"

    def _embed(self, board: Board) -> discord.Embed:
        match = self.match
        words = self.words
        if match.is_secret_out and board.secret:
            end = words("secret-was", kind=match.kind, secret=markup.boxed(board.secret))
        elif board.is_solved:
            end = words("cracked")
        else:
            end = "" if match.ending else words("guesses-left", left=self.guesses_left(board))
        text = lines(self.caption(board), *markup.rows(board, words), end)
        return discord.Embed(description=text, colour=self.colour(board))

    def label(self) -> str:
        return markup.label(self.words, *self.tags())

    def _legend(self) -> str:
        """Write the legend of the colours. Up to the first guess, explain the feedback too."""
        match = self.match
        rules = self.match.rules
        words = self.words
        if match.ending:
            return ""
        palette = markup.palette(rules, words) if rules.has_colours and match.board.moves else ""
        needs_legend = self._with_legend or len(match.boards[0].moves) <= 1
        return lines(palette, words(f"legend-{rules.notation}") if needs_legend else None)
