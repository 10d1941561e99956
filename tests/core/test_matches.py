"""Whatever people do, and in whatever order, a match of any kind stays lawful."""

import contextlib
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from codebreaker import engine
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.engine.difficulty import Difficulty
from codebreaker.event import Event
from codebreaker.kinds import KINDS
from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.daily import Daily
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.kinds.race import Race
from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.match import Ending
from codebreaker.parents import Parent
from codebreaker.places import Place
from codebreaker.refusals import Refusal
from codebreaker.results import Outcome
from codebreaker.rules import PRESETS, Level, Mode
from codebreaker.scoring import score
from codebreaker.uptime import Now

RULES = PRESETS["rygb"].customised(length=3, max_guesses=12)
PEOPLE = [Player(1), Player(2), Player(3)]
OPENINGS = {
    "shared": lambda event, chance: Shared.start(event, RULES, Mode.NORMAL, chance),
    "evil": lambda event, chance: Shared.start(event, RULES, Mode.EVIL, chance),
    "hard solo": lambda event, chance: Solo.start(event, RULES, Mode.HARD, chance),
    "open challenge": lambda event, _: Challenge.start(event, RULES, None),
    "named challenge": lambda event, _: Challenge.start(event, RULES, PEOPLE[1]),
    "engine challenge": lambda event, _: Challenge.start(event, RULES, ENGINE),
    "duel": lambda event, chance: Duel.start(event, RULES, PEOPLE[1], None, chance),
    "engine duel": lambda event, chance: Duel.start(event, RULES, ENGINE, Level.EASY, chance),
    "open duel": lambda event, chance: Duel.start(event, RULES, None, None, chance),
    "race board": lambda event, chance: Race.start(event, RULES, 2, 10, chance).board_for(event, 0),
    "own board": lambda event, _: (
        GroupChallenge.start(setter := event._replace(player=PEOPLE[1]), RULES)
        .set_secret(setter, "RYG")
        .board_for(event, 0)
    ),
    "daily": lambda event, _: Daily.start(event, "1234"),
    "puzzle": lambda event, chance: PuzzleGame.start(
        event, RULES, Difficulty.EASY, [], chance.secret(RULES)
    ),
}


def event_of(player, seconds):
    at = datetime(2026, 6, 10, tzinfo=UTC) + timedelta(seconds=seconds)
    return Event(1, player, "en", Place(1), 1, Now(at), ZoneInfo("UTC"))


def states(opening, seed):
    """Each state of a match, as three people do things to it at random."""
    random = Random(seed)
    match = opening(event_of(PEOPLE[0], 0), Chance(random))

    def guess(match, event):
        code = match.board.secret if random.random() < 0.05 else None
        code = code or match.rules.draw(random)
        if match.board.mode is Mode.EVIL and not match.ending:
            match = match.dodge(engine.evade(match.rules, match.board.clues, code, random))
        return match.guess(event, code)

    deeds = {
        guess: 60,
        lambda match, event: match.set_secret(event, match.rules.draw(random)): 20,
        lambda match, event: match.take_hint(event): 2,
        lambda match, event: match.give_up(event): 1,
    }
    if isinstance(match, Duel):
        deeds |= {lambda duel, event: duel.accept(event, rated_today=0): 20, Duel.claim: 2}
    for step in range(150):
        (deed,) = random.choices(list(deeds), list(deeds.values()))
        with contextlib.suppress(Refusal):
            match = deed(match, event_of(random.choice(PEOPLE), step * 4))
        while level := match.engine_level:
            code = engine.choose(match.rules, match.board.clues, level, random)
            match = match.guess(event_of(ENGINE, step * 4), code)
        yield match


def test_every_kind_is_among_the_openings():
    event, chance = event_of(PEOPLE[0], 0), Chance(Random(0))
    opened = {opening(event, chance).kind for opening in OPENINGS.values()}
    assert opened == {kind for kind, cls in KINDS.items() if not issubclass(cls, Parent)}


@pytest.mark.parametrize("opening", OPENINGS.values(), ids=OPENINGS)
def test_no_sequence_of_events_breaks_the_rules(opening):
    winners = 0
    for seed in range(30):
        history = list(states(opening, seed))
        match = history[-1]
        assert len({state for state in history if state.ending}) <= 1, "an ending is final"
        assert bool(match.seats) != bool(match.ending)
        assert len(match.boards[0].moves) - len(match.boards[-1].moves) in (0, 1)
        for board in match.boards:
            codes = [move.code for move in board.moves]
            assert len(set(codes)) == len(codes) <= board.rules.max_guesses
            assert all(move.feedback == score(move.code, board.secret) for move in board.moves)
            assert all(move.player != board.setter for move in board.moves)
            assert board.secret not in codes[:-1]
            assert board.secret is None or repr(board.secret) not in repr(match)
        if match.ending:
            results = [result for result in match.results(()) if result.player.is_person]
            wins = sum(result.outcome is Outcome.WIN for result in results)
            counts = match.kind not in ("puzzle", "race_board", "own_board")
            assert wins == bool(match.winner and match.winner.is_person and counts)
            winners += bool(match.winner)
    assert winners


def test_three_boards_take_turns_in_order_and_finish_the_round():
    boards = [Board(RULES, "RRR", guesser=player) for player in PEOPLE]
    match = Duel.opened_by(event_of(PEOPLE[0], 0), *boards)
    for player, code in zip(PEOPLE * 2, ["GGG"] * 3 + ["YYY", "RRR", "BBB"], strict=True):
        assert (match.board.guesser, match.ending) == (player, None)
        match = match.guess(event_of(player, 1), code)
    assert (match.ending, match.winner) == (Ending.PLAYED_OUT, PEOPLE[1])
