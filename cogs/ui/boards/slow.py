"""Draws the public posts of a challenge on separate boards, and of a slow duel."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from codebreaker.attempts import Attempt
from codebreaker.board import Move, Player
from codebreaker.event import Event
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.match import Ending, Phase
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.boards.duel import InvitationRenderer
from cogs.ui.boards.race import ROWS_PER_MESSAGE
from cogs.ui.markup import countdown, lines, mentions, short_name
from cogs.ui.reply import BLUE, GOLD, Action, Reply, buttons
from storage.store import Store


class GroupChallengeRenderer(Renderer[GroupChallenge]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        game = self.match
        words = self.words
        if not (game.phase is Phase.PLAYING or game.is_secret_out):
            return await super().draw(store, event)
        attempts = await store.children.attempts(game)
        pages = draw_finishers(attempts, words, is_over=bool(game.ending))
        heading = words("group-heading", setter=self.name(game.starter))
        lapses_at = game.lapses_at(self.now)
        if lapses_at:
            status = words("group-running", when=countdown(lapses_at, with_date=True))
            awaited = [each.player for each in attempts if game.reminded and not each.is_done]
            pings = self.within_limit(awaited)
            shape = markup.shape(game.rules, words)
            text = lines(self.reminder(), f"### {heading}", shape, status, mentions(pings))
            actions = [Action.PLAY, Action.END]
        else:
            pings = self.pings()
            heading = words("group-over", setter=self.name(game.starter))
            tried = sum(1 for each in attempts if each.guesses)
            cracked = sum(1 for each in attempts if each.is_solved)
            if game.ended_by:
                why_over = words("group-ended-by", player=self.ender())
            else:
                why_over = words("group-time-up")
            text = lines(
                f"### {heading}",
                why_over,
                words("secret-was", kind=game.kind, secret=markup.boxed(game.board.secret or "")),
                words("group-result", setter=self.address(), cracked=cracked, tried=tried),
            )
            actions = [Action.AGAIN, Action.REVIEW] if tried else [Action.AGAIN]
        if len(pages) > 1:
            actions.append(Action.EVERYONE)
        controls = buttons(words, *actions, about=game.id)
        return Reply(text, pages[:1], controls, pings=pings, headline=f"-# {heading}")

    def addressee(self) -> Player | None:
        return self.match.starter if self.match.is_secret_out else None

    def summary(self) -> str:
        return self.words("challenge-opened", setter=self.name(self.match.starter))

    def news(self) -> str:
        return self.words("choosing-for-separate-boards", setter=self.name(self.match.starter))


def draw_finishers(
    attempts: Sequence[Attempt], words: Words, *, is_over: bool
) -> list[discord.Embed]:
    """Draw who has finished, with the fewest guesses first.

    Each embed in the list is for a message of its own.
    """
    done = [each for each in attempts if each.is_done and each.guesses]
    rows = [
        words(
            "group-row",
            player=short_name(each.player, words, 14),
            guesses=each.guesses if each.is_solved else 0,
        )
        for each in sorted(done, key=lambda each: (not each.is_solved, each.guesses))
    ]
    starts = range(0, len(rows), ROWS_PER_MESSAGE)
    texts = [lines(*rows[start : start + ROWS_PER_MESSAGE]) for start in starts]
    if not texts and not is_over:
        texts = [words("group-empty")]
    return [discord.Embed(description=text, colour=GOLD if is_over else BLUE) for text in texts]


class SlowDuelRenderer(InvitationRenderer[SlowDuel]):
    _finished: Sequence[Player] = ()

    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the duel. Until the duel is over, the post shows neither player's progress."""
        duel = self.match
        words = self.words
        if duel.is_secret_out:
            children = await store.children.boards(duel)
            self._finished = [own.starter for own in children if own.ended_by]
            played = {own.starter.id: own.board.moves for own in children}
            boards = (
                board._replace(moves=played.get(board.guesser.id, ()))
                for board in duel.boards
                if board.guesser
            )
            self.match = replace(duel, boards=tuple(boards))
        lapses_at = duel.lapses_at(self.now)
        if not (duel.phase is Phase.PLAYING and lapses_at):
            return await super().draw(store, event)
        heading = self._of_both("slow-heading")
        status = words("slow-running", when=countdown(lapses_at, with_date=True))
        controls = buttons(words, Action.PLAY, about=duel.id)
        text = lines(self.reminder(), f"### {heading}", self._mentions(), status)
        return Reply(text, buttons=controls, pings=self.pings(), headline=f"-# {heading}")

    def addressee(self) -> Player | None:
        """Return the person to notify: the player whom the duel waits for, or else the starter.

        Nobody is notified if the starter called the duel off, or if the duel waits for secrets and
        the starter has nothing to do.
        """
        duel = self.match
        if duel.phase is Phase.SECRETS:
            return duel.starter if duel.starter in duel.owing_secrets and not duel.invited else None
        if duel.ending is Ending.CALLED_OFF and duel.ended_by == duel.starter:
            return None
        people = (side for side in (duel.starter, *duel.sides) if side.is_person)
        return duel.called or next(people, None)

    def pings(self) -> list[Player]:
        """List the people to notify.

        Both players are notified of the reminder and of the result, and of the start of play if the
        duel began as a live duel.
        """
        duel = self.match
        is_for_both = duel.is_secret_out or (
            duel.phase is Phase.PLAYING and (duel.reminded or duel.was_live)
        )
        guessers = [board.guesser for board in duel.boards]
        both = [guesser for guesser in guessers if guesser and guesser.is_person]
        return both if self.ping and is_for_both else super().pings()

    def actions(self) -> list[Action]:
        return [] if self.match.ending is Ending.CALLED_OFF else super().actions()

    def news(self) -> str:
        duel = self.match
        if duel.called:
            stage = "invitation"
        elif duel.invited:
            stage = "choosing"
        else:
            stage = "accepted"
        starter, guest = (
            self.address() if self.ping == side else self.name(side)
            for side in (duel.starter, duel.opponent_of(duel.starter))
        )
        news = self.words(f"slow-{stage}", starter=starter, opponent=guest)
        return lines(news, self.words("now-slow") if duel.was_live else None)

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
        """Write the message `key`, with both players' names in it."""
        one, other = (self.name(board.guesser) for board in self.match.boards)
        return self.words(key, one=one, other=other)

    def _mentions(self) -> str:
        return mentions(self.pings())

    def _last_move(self) -> Move | None:
        return None
