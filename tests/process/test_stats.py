from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from storage.schema import open_database
from tests.operator.terminal import codebreaker

pytestmark = pytest.mark.slow


async def test_stats_while_people_play(stage, tmp_path):
    discord = stage.discord
    await stage.open_game()
    await stage.guess("1234")
    await discord.slash(stage.friend, stage.channel, "start")
    loner = discord.user("Loner")
    await discord.slash(loner, discord.dm_channel(loner), "start")

    # A zone where it is about noon, so that the day cannot turn during the test.
    zone = ZoneInfo(f"Etc/GMT{datetime.now(ZoneInfo('UTC')).hour - 12:+}")
    today = datetime.now(zone).date()
    last_second = datetime.combine(today, time(), zone).timestamp() - 1
    database = await open_database(stage.url)
    move_back = "UPDATE matches SET touched_at = $1 WHERE kind = 'challenge'"
    await database.commit((move_back, [last_second]))
    await database.close()

    done = codebreaker(tmp_path, "stats", "--days=3", DATABASE_URL=stage.url, TIMEZONE=zone.key)
    assert [line.rsplit(maxsplit=3) for line in done.stdout.splitlines()] == [
        ["Day", "Servers", "Players", "Games"],
        [str(today - timedelta(days=2)), "0", "0", "0"],
        [str(today - timedelta(days=1)), "1", "2", "1"],
        [str(today), "1", "2", "2"],
        ["In all", "1", "3", "3"],
    ]
