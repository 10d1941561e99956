from codebreaker.kinds import KINDS
from tests.walk.walk import walking


async def test_a_random_walk_breaks_no_invariant(database_url):
    async with walking(database_url, seed=1) as walk:
        for acts in range(1000, 3000, 400):  # acts race, so what is rare may turn up late
            await walk.take(acts)
            missed = KINDS.keys() - {board["kind"] for board in walk.games.boards}
            if not missed and walk.minds.counts["checked"] > 30:
                break
        routes = walk.routes
    assert not missed
    assert walk.minds.counts["checked"] > 30
    assert walk.resets > 10
    assert len(walk.reached.keys() & routes) > 0.7 * len(routes)
