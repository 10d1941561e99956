"""A new, empty database for each test, of either kind."""

import asyncio
import os
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def postgres_url():
    """A schema of its own, which is far quicker to make than a database."""
    cluster = os.environ.get("TEST_POSTGRES_URL")
    if not cluster:
        pytest.skip("set TEST_POSTGRES_URL to the superuser URL of a throwaway PostgreSQL cluster")
    schema = f"test_{uuid.uuid4().hex}"
    execute(cluster, f"CREATE SCHEMA {schema}")
    yield f"{cluster}{'&' if '?' in cluster else '?'}search_path={schema}"
    execute(cluster, f"DROP SCHEMA {schema} CASCADE")


def execute(url, sql):
    """In a thread, which leaves the test's own event loop alone."""
    import asyncpg

    async def run():
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(sql, timeout=30)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, run()).result()
