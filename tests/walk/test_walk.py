import pytest

from codebreaker.kinds import KINDS
from tests.walk.walk import walking


async def test_a_seed_replays_the_same_walk(tmp_path):
    trails = []
    for name in ("first", "second"):
        async with walking(f"sqlite:///{tmp_path / name}.db", seed=2) as walk:
            await walk.wander(acts=120)
        trails.append(walk.trail)
    assert trails[0] == trails[1]


async def test_a_shorter_walk_breaks_no_invariant_on_postgres(postgres_url):
    async with walking(postgres_url, seed=2) as walk:
        await walk.take(acts=400)
    assert walk.minds.counts["checked"] > 5


@pytest.mark.slow
@pytest.mark.sqlite_only
async def test_a_random_walk_breaks_no_invariant(database_url):
    async with walking(database_url, seed=1) as walk:
        await walk.take(acts=1200)
        routes = walk.routes
    assert {board["kind"] for board in walk.games.boards} == KINDS.keys()
    assert walk.minds.counts["checked"] > 20
    assert walk.resets > 10
    assert len(walk.reached.keys() & routes) > 0.7 * len(routes)
