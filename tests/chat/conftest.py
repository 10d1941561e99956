import os
import shutil

import pytest

from bot.stopping import new_event_loop
from storage.schema import TABLES, sqlite_path
from tests.chat.harness import new_chat
from tests.conftest import execute, new_schema

CLOSED_DMS = ("50007", "50278")
"""A bot can learn of these only by trying."""


def pytest_asyncio_loop_factories():
    """Use the event loop that the bot uses, which is also the quicker."""
    return {"usual": new_event_loop}


@pytest.fixture(scope="session")
def reused_schema():
    with new_schema(os.environ["TEST_POSTGRES_URL"]) as url:
        yield url


@pytest.fixture
def postgres_url(reused_schema):
    """One schema serves all chats, since emptying it is far quicker than migrating another."""
    yield reused_schema
    kept = {"players": "id <> 0", "servers": "id <> 0", "migrations": "FALSE"}
    deletions = (f"DELETE FROM {table} WHERE {kept.get(table, 'TRUE')}" for table in TABLES[::-1])
    execute(reused_schema, ";".join(deletions))


@pytest.fixture
async def chat(database_url, migrated):
    if path := sqlite_path(database_url):
        shutil.copy(migrated, path)
    async with new_chat(database_url) as chat:
        await chat.start()
        yield chat
        await chat.stop()
    assert "error" not in chat.outcomes
    foreseen = (*CLOSED_DMS, *chat.expected_refusals)
    assert [each for each in chat.discord.refusals if not any(c in each for c in foreseen)] == []


@pytest.fixture
def player(chat):
    return chat.person("Player")


@pytest.fixture
def friend(chat):
    return chat.person("Friend")


@pytest.fixture
def onlooker(chat):
    return chat.person("Onlooker")


@pytest.fixture
def moderator(chat):
    return chat.person("Moderator", moderates=True)


@pytest.fixture
def manager(chat):
    return chat.person("Manager", manages_guild=True)
