from codebreaker.kinds import KINDS
from tests.walk.walk import walking


async def test_a_random_walk_breaks_no_invariant(database_url):
    async with walking(database_url, seed=1) as walk:
        await walk.take(acts=1000)
        routes = walk.routes
    assert walk.resets > 10
    assert walk.minds.counts["checked"] > 30
    assert len(walk.reached.keys() & routes) > 0.7 * len(routes)
    assert {board["kind"] for board in walk.games.boards} == KINDS.keys()
