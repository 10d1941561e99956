import pytest

from tests.process.crashes import survive_kills

pytestmark = pytest.mark.slow


async def test_no_answered_guess_is_lost_to_a_kill(tmp_path, database_url):
    kinds = {"shared", "solo", "duel", "daily", "race", "group_challenge", "slow_duel"}
    survived = await survive_kills(tmp_path, database_url, kills=4, seed=1, kinds=kinds)
    assert survived.answered > 100
    assert survived.leaderboards > 0
    assert survived.kinds.keys() >= kinds
