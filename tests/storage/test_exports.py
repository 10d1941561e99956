"""The export keeps up with the schema."""

import pytest

from storage.database import closing
from storage.exports import EXPORTED, FILTERED, LEFT_OUT
from storage.schema import open_database


@pytest.mark.parametrize("name", EXPORTED)
async def test_every_column_is_exported_or_left_out_on_purpose(tmp_path, name):
    async with closing(await open_database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        stored = [row["name"] for row in await database.fetch(f"PRAGMA table_info({name})")]
    decided = []
    for columns in (EXPORTED, FILTERED, LEFT_OUT):
        decided += columns.get(name, "").replace(",", " ").split()
    assert sorted(decided) == sorted(stored)
