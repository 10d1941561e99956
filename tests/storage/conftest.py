import pytest

from storage.schema import open_database
from tests.storage.table import Table


@pytest.fixture
async def database(database_url):
    database = await open_database(database_url)
    yield database
    await database.close()


@pytest.fixture
def table(database):
    return Table(database)
