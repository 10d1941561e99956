"""Whatever people do, and in whatever order, a match stays lawful."""

import contextlib
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from codebreaker import openings
from codebreaker.board import Player
from codebreaker.holds import holds_of
from codebreaker.match import Act, Kind, Match
from codebreaker.refusals import Refusal
from codebreaker.results import Ranking, contestants, tallies
from codebreaker.rules import PRESETS, Mode
from codebreaker.scoring import score

RULES = PRESETS["rygb"].customised(length=3, max_guesses=12)
PEOPLE = [Player(1), Player(2), Player(3)]


def act_of(player, seconds):
    at = datetime(2026, 6, 10, tzinfo=UTC) + timedelta(seconds=seconds)
    return Act(1, player, "en", 1, 1, at, at.date())


def states(seed):
    """Each state of a match of any kind, as three people do things to it at random."""
    chance, act = Random(seed), act_of(PEOPLE[0], 0)
    match = chance.choice(
        [
            openings.random_game(act, RULES, Mode.NORMAL, chance, solo=False),
            openings.random_game(act, RULES, Mode.HARD, chance, solo=True),
            openings.challenge(act, RULES, chance.choice([None, PEOPLE[1]])),
            openings.duel(act, RULES, PEOPLE[1], None, chance),
        ]
    )
    deeds = {
        lambda match, act: match.guess(act, RULES.draw(chance)): 60,
        lambda match, act: match.set_secret(act, RULES.draw(chance)): 20,
        lambda match, act: match.accept(act, rated=True): 20,
        Match.take_hint: 2,
        Match.claim: 2,
        Match.give_up: 1,
    }
    for step in range(150):
        (deed,) = chance.choices(list(deeds), list(deeds.values()))
        with contextlib.suppress(Refusal):
            match = deed(match, act_of(chance.choice(PEOPLE), step * 4))
        yield match


@pytest.mark.parametrize("seeds", [range(100), range(100, 200)])
def test_no_sequence_of_acts_breaks_the_rules(seeds):
    winners = 0
    for seed in seeds:
        history = list(states(seed))
        match = history[-1]
        assert len({state for state in history if state.ending}) <= 1, "an ending is final"
        assert bool(holds_of(match)) != bool(match.ending)
        assert len(match.boards[0].moves) - len(match.boards[-1].moves) in (0, 1)
        for board in match.boards:
            assert len({move.code for move in board.moves}) == len(board.moves) <= 12
            assert all(move.feedback == score(move.code, board.secret) for move in board.moves)
            assert all(move.player != board.setter for move in board.moves)
            assert board.secret not in [move.code for move in board.moves[:-1]]
            assert board.secret is None or repr(board.secret) not in repr(match)
        if match.ending:
            results = [t for who in contestants(match) for t in tallies(match, *who)]
            assert sum(tally.name is Ranking.WINS for tally in results) == bool(match.winner)
            winners += match.kind is Kind.DUEL and bool(match.winner)
    assert winners
