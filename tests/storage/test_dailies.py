import shutil
from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

from codebreaker.chance import Chance
from storage.database import closing
from storage.schema import open_database
from storage.store import Store
from tests.release.test_databases import RELEASED
from tests.storage.table import ANN


async def test_each_bot_has_its_own_dailies_and_an_old_backup_gets_the_same_again(tmp_path):
    async def week_of(name, released=None):
        if released:
            shutil.copy(released, tmp_path / name)
        async with closing(await open_database(f"sqlite:///{tmp_path / name}")) as database:
            dailies = Store(database, ZoneInfo("UTC")).dailies
            await dailies.keep_key("one token")
            return [await dailies.secret(date(2030, 1, n), Chance(Random())) for n in range(1, 8)]

    assert await week_of("one") != await week_of("another")
    old = RELEASED[1]
    assert await week_of("upgraded", old) == await week_of("restored", old)
    assert len(set(await week_of("upgraded"))) > 4


async def test_a_try_spent_while_the_clock_was_ahead_is_not_kept_until_then(table):
    true_time, table.now = table.now, table.now + timedelta(days=365)
    await table.daily(ANN)
    await table.store.erasures.begin(ANN, table.now)
    assert await table.database.fetch("SELECT 1 FROM spent_tries")
    await table.store.spent_tries.forget_old(true_time)
    assert not await table.database.fetch("SELECT 1 FROM spent_tries")
