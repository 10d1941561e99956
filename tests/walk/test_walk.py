import pytest

from codebreaker.kinds import KINDS
from tests.walk.plans import record_queries, without_an_index
from tests.walk.walk import walking


async def story_of_walk(url, acts):
    """Every act, and every message as it was left."""
    async with walking(url, seed=2) as walk:
        await walk.wander(acts)
    return [*walk.trail, *((m.id, m.channel.id, m.text) for m in walk.discord.messages.values())]


async def test_a_seed_replays_the_same_walk(tmp_path):
    first = await story_of_walk(f"sqlite:///{tmp_path}/first.db", acts=100)
    assert await story_of_walk(f"sqlite:///{tmp_path}/second.db", acts=100) == first


async def test_a_walk_on_postgres_is_the_same_as_on_sqlite(postgres_url, tmp_path):
    on_sqlite = await story_of_walk(f"sqlite:///{tmp_path}/games.db", acts=350)
    assert await story_of_walk(postgres_url, acts=350) == on_sqlite


@pytest.mark.slow
async def test_a_long_walk_breaks_no_invariant_and_each_query_has_an_index(tmp_path, monkeypatch):
    async with walking(f"sqlite:///{tmp_path}/games.db", seed=1) as walk:
        queries = record_queries(monkeypatch)
        await walk.take(acts=1200)
        routes = walk.routes
    assert {board["kind"] for board in walk.games.boards} == KINDS.keys()
    assert walk.minds.counts["checked"] > 20
    assert walk.resets > 10
    assert len(walk.reached.keys() & routes) > 0.7 * len(routes)
    assert len(queries) > 60
    assert not list(without_an_index(queries, tmp_path / "games.db"))
