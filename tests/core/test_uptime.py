"""How much time has really passed."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from codebreaker.places import BOT_DM
from codebreaker.uptime import Now, Outage

YEAR = 365 * 24 * 60


def minute(number):
    return datetime(2026, 6, 10, tzinfo=UTC) + timedelta(minutes=number)


def now_at(number, outages):
    return Now(minute(number), lambda place: [Outage(*map(minute, each)) for each in outages])


@pytest.mark.parametrize(
    ("since", "outages", "now", "passed"),
    [
        pytest.param(0, [], 10, 10, id="no outage"),
        pytest.param(5, [(1, 3)], 10, 5, id="an earlier outage"),
        pytest.param(0, [(1, 3), (5, 9)], 10, 4, id="two since"),
        pytest.param(2, [(1, 3)], 10, 7, id="a move after the last heartbeat"),
        pytest.param(0, [(4, 10)], 10, 4, id="still down"),
        pytest.param(0, [(4, -56)], -50, 10, id="set back"),
        pytest.param(-55, [(4, -56)], -50, 5, id="a move after it was set back"),
        pytest.param(0, [(4, YEAR), (YEAR + 1, 5)], 10, 10, id="a year ahead, and put right"),
        pytest.param(YEAR, [(4, YEAR), (YEAR + 1, 5)], 10, 6, id="a move while it was ahead"),
        pytest.param(0, [(4, -YEAR), (1 - YEAR, 5)], 10, 10, id="a year behind, and put right"),
        pytest.param(11, [(1, 3)], 10, 0, id="dated ahead"),
    ],
)
def test_since(since, outages, now, passed):
    assert now_at(now, outages).since(minute(since), BOT_DM) == timedelta(minutes=passed)


@pytest.mark.parametrize("may_go_back", [False, True])
def test_it_never_counts_more_than_was_played_and_less_only_after_a_clock_went_back(may_go_back):
    random = Random(0)
    for _ in range(300):
        clock, played, outages, moves = 0, 0, [], []
        for _ in range(5):
            for _ in range(2):
                step = random.randint(1, 50)
                clock, played = clock + step, played + step
                moves.append((clock, played))
            jump = random.randint(-100 * may_go_back, 100)
            outages.append((clock, clock + jump))
            clock += jump
        for at, played_by_then in moves:
            counted = now_at(clock, outages).since(minute(at), BOT_DM)
            really = timedelta(minutes=played - played_by_then)
            assert counted <= really if may_go_back else counted == really
