"""A challenge on separate boards, a slow duel, and each player's own board in either."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from codebreaker.attempts import Attempt
from codebreaker.board import Board, Move, Player
from codebreaker.event import Event
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.match import Ending, Match, Phase
from codebreaker.slow_games import OwnBoard
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.boards.duel import DuelRenderer
from cogs.ui.boards.race import ROWS_PER_MESSAGE
from cogs.ui.markup import countdown, lines, short_name
from cogs.ui.reply import BLUE, GOLD, Action, Reply, buttons
from storage.store import Store


class GroupChallengeRenderer(Renderer[GroupChallenge]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        game, words = self.match, self.words
        if not (game.phase is Phase.PLAYING or game.is_secret_out):
            return await super().draw(store, event)
        attempts = await store.children.attempts(game)
        pages = draw_finishers(attempts, words, is_over=bool(game.ending))
        heading = words("group-heading", setter=self.name(game.starter))
        lapses_at = game.lapses_at(self.now)
        if lapses_at:
            status = words("group-running", when=countdown(lapses_at, with_date=True))
            text = lines(f"### {heading}", markup.shape(game.rules, words), status)
            actions = [Action.PLAY, Action.END]
        else:
            heading = words("group-over", setter=self.name(game.starter))
            tried = sum(bool(each.guesses) for each in attempts)
            cracked = sum(each.is_solved for each in attempts)
            text = lines(
                f"### {heading}",
                words("group-ended-by", player=self.ender())
                if game.ended_by
                else words("group-time-up"),
                words("secret-was", kind=game.kind, secret=markup.boxed(game.board.secret or "")),
                words("group-result", setter=self.address(), cracked=cracked, tried=tried),
            )
            actions = [Action.AGAIN, Action.REVIEW] if tried else [Action.AGAIN]
        actions += [Action.EVERYONE] if len(pages) > 1 else []
        controls = buttons(words, *actions, about=game.id)
        return Reply(text, pages[:1], controls, pings=self.pings(), headline=f"-# {heading}")

    def addressee(self) -> Player | None:
        return self.match.starter if self.match.is_secret_out else None

    def summary(self) -> str:
        return self.words("challenge-opened", setter=self.name(self.match.starter))

    def news(self) -> str:
        return self.words("choosing", setter=self.name(self.match.starter), guesser=self.name(None))


def draw_finishers(
    attempts: Sequence[Attempt], words: Words, *, is_over: bool
) -> list[discord.Embed]:
    """Draw who has finished and in how many, fewest first, in one embed for each message."""
    done = [each for each in attempts if each.is_done and each.guesses]
    rows = [
        words(
            "group-row",
            player=short_name(each.player, words, 14),
            guesses=each.guesses if each.is_solved else 0,
        )
        for each in sorted(done, key=lambda each: (not each.is_solved, each.guesses))
    ]
    pages = [rows[at : at + ROWS_PER_MESSAGE] for at in range(0, len(rows), ROWS_PER_MESSAGE)]
    texts = [lines(*page) for page in pages] or ([] if is_over else [words("group-empty")])
    return [discord.Embed(description=text, colour=GOLD if is_over else BLUE) for text in texts]


class SlowDuelRenderer(DuelRenderer):
    match: SlowDuel
    _finished: Sequence[Player] = ()

    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the duel. Until it is over, that is the same whatever either player has done."""
        duel, words = self.match, self.words
        if duel.is_secret_out:
            children = await store.children.boards(duel)
            self._finished = [own.starter for own in children if own.ended_by]
            played = {own.starter.id: own.board.moves for own in children}
            boards = (
                b._replace(moves=played.get(b.guesser.id, ())) for b in duel.boards if b.guesser
            )
            self.match = replace(duel, boards=tuple(boards))
        lapses_at = duel.lapses_at(self.now)
        if not (duel.phase is Phase.PLAYING and lapses_at):
            return await super().draw(store, event)
        heading = self._of_both("slow-reminder" if duel.reminded else "slow-heading")
        status = words("slow-running", when=countdown(lapses_at, with_date=True))
        controls = buttons(words, Action.PLAY, about=duel.id)
        text = lines(f"### {heading}", self._mentions(), status)
        return Reply(text, buttons=controls, pings=self.pings(), headline=f"-# {heading}")

    def addressee(self) -> Player | None:
        """Tell whoever it waits for, or else the one who did not end it."""
        duel = self.match
        if duel.phase is Phase.SECRETS:
            return duel.owing_secrets[0] if duel.reminded else None
        if duel.ending is Ending.CALLED_OFF and duel.ended_by == duel.starter:
            return None
        return duel.called or next((s for s in (duel.starter, *duel.sides) if s.is_person), None)

    def pings(self) -> list[Player]:
        """Both hear of the reminder and of the result."""
        duel = self.match
        is_for_both = duel.is_secret_out or (duel.reminded and duel.phase is Phase.PLAYING)
        both = [b.guesser for b in duel.boards if b.guesser and b.guesser.is_person]
        return both if self.ping and is_for_both else super().pings()

    def actions(self) -> list[Action]:
        return [] if self.match.ending is Ending.CALLED_OFF else super().actions()

    def news(self) -> str:
        duel = self.match
        stage = "invitation" if duel.called else "choosing" if duel.invited else "accepted"
        guest = self.address() if self.ping else self.name(duel.opponent_of(duel.starter))
        return self.words(f"slow-{stage}", starter=self.name(duel.starter), opponent=guest)

    def called_off(self) -> str:
        text = super().called_off() if self.match.ended_by else self._of_both("slow-lapsed")
        return lines(text, self._mentions())

    def result(self) -> str:
        outcome = super().result() if self.match.has_guesses else self.words("slow-unplayed")
        late = (
            self.words("slow-ran-out", player=self.name(board.guesser))
            for board in self.match.boards
            if self.match.ending is Ending.PLAYED_OUT and board.guesser not in self._finished
        )
        return lines(f"### {self.opening()}", outcome, *late, self._mentions())

    def opening(self) -> str:
        return self._of_both("slow-over")

    def _of_both(self, key: str) -> str:
        one, other = (self.name(board.guesser) for board in self.match.boards)
        return self.words(key, one=one, other=other)

    def _mentions(self) -> str:
        return " ".join(f"<@{player.id}>" for player in self.pings())

    def _last_move(self) -> Move | None:
        return None


class OwnBoardRenderer(Renderer[OwnBoard]):
    _parent: Match | None = None

    async def draw(self, store: Store, event: Event | None) -> Reply:
        self._parent = await store.matches.get(self.match.whole_id)
        return await super().draw(store, event)

    def actions(self) -> list[Action]:
        if not self.match.ending:
            return super().actions()
        return self.review_action() if self.match.is_secret_out else []

    def call(self) -> str | None:
        deadline = self._parent and self._parent.lapses_at(self.now)
        return (
            self.words("own-board-ends", when=countdown(deadline, with_date=True))
            if deadline
            else None
        )

    def result(self) -> str:
        waits = self._parent and self.match.sealed and f"own-board-waits-{self._parent.kind}"
        return lines(super().result(), self.words(waits) if waits else None)

    def whose(self, move: Move) -> str | None:
        return self.caption(self.match.board)

    def caption(self, board: Board) -> str | None:
        return markup.escape(
            markup.title(self._parent or self.match, self.match.starter, self.words)
        )
