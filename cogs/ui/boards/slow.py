"""The public posts of a challenge on separate boards, and of a slow duel."""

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
        game, words = self.match, self.words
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
        return Reply(text, pages[:1], controls, pings=pings, headline=f"-# {heading}")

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


class SlowDuelRenderer(InvitationRenderer[SlowDuel]):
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
        heading = self._of_both("slow-heading")
        status = words("slow-running", when=countdown(lapses_at, with_date=True))
        controls = buttons(words, Action.PLAY, about=duel.id)
        text = lines(self.reminder(), f"### {heading}", self._mentions(), status)
        return Reply(text, buttons=controls, pings=self.pings(), headline=f"-# {heading}")

    def addressee(self) -> Player | None:
        """Tell whoever it waits for, or else the one who did not end it."""
        duel = self.match
        if duel.phase is Phase.SECRETS:
            return duel.starter if duel.starter in duel.owing_secrets and not duel.invited else None
        if duel.ending is Ending.CALLED_OFF and duel.ended_by == duel.starter:
            return None
        return duel.called or next((s for s in (duel.starter, *duel.sides) if s.is_person), None)

    def pings(self) -> list[Player]:
        """Mention both in the reminder and the result, and at the start if both came late."""
        duel = self.match
        is_for_both = duel.is_secret_out or (
            duel.phase is Phase.PLAYING and (duel.reminded or duel.was_live)
        )
        both = [b.guesser for b in duel.boards if b.guesser and b.guesser.is_person]
        return both if self.ping and is_for_both else super().pings()

    def actions(self) -> list[Action]:
        return [] if self.match.ending is Ending.CALLED_OFF else super().actions()

    def news(self) -> str:
        duel = self.match
        stage = "invitation" if duel.called else "choosing" if duel.invited else "accepted"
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
        one, other = (self.name(board.guesser) for board in self.match.boards)
        return self.words(key, one=one, other=other)

    def _mentions(self) -> str:
        return mentions(self.pings())

    def _last_move(self) -> Move | None:
        return None
