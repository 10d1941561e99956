import pytest

from tests.process.stage import staged


@pytest.fixture
async def stage(tmp_path, database_url):
    async with staged(tmp_path, database_url) as stage:
        yield stage


@pytest.fixture
async def sqlite_stage(tmp_path):
    """For what does not depend on the kind of database, or only happens to a file."""
    async with staged(tmp_path, f"sqlite:///{tmp_path / 'games.db'}") as stage:
        yield stage
