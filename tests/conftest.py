"""A new, empty database for each test, of either kind."""

import asyncio
import contextlib
import gc
import os
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from storage.schema import open_database
from tests.process.pooler import pgbouncer

POSTGRES = pytest.param("postgres", marks=pytest.mark.needs("TEST_POSTGRES_URL"))
PGBOUNCER = pytest.param("pgbouncer", marks=pytest.mark.needs("TEST_POSTGRES_URL", "pgbouncer"))


def pytest_generate_tests(metafunc):
    """Run a test on each kind of database. The storage tests also go through PgBouncer."""
    if "database_kind" not in metafunc.fixturenames:
        return
    kinds = ["sqlite"]
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "sqlite_only" not in marks or "both_databases" in marks:
        kinds.append(POSTGRES)
    if metafunc.definition.path.parent.name == "storage":
        kinds.append(PGBOUNCER)
    metafunc.parametrize("database_kind", kinds)


@pytest.fixture
def database_url(database_kind, request, tmp_path):
    if database_kind == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue(f"{database_kind}_url")


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty SQLite database, which is quicker to copy than to make."""

    async def make():
        await (await open_database(f"sqlite:///{file}")).close()

    file = tmp_path_factory.mktemp("template") / "games.db"
    with ThreadPoolExecutor() as thread:  # a test's own event loop may be running in this one
        thread.submit(asyncio.run, make()).result()
    return file


@pytest.fixture
def cluster_url():
    """The superuser URL of a throwaway PostgreSQL cluster."""
    return os.environ["TEST_POSTGRES_URL"]


@pytest.fixture
def postgres_url(cluster_url):
    """A schema of its own, which is far quicker to make than a database."""
    with new_schema(cluster_url) as url:
        yield url


@contextlib.contextmanager
def new_schema(cluster_url):
    schema = f"test_{uuid.uuid4().hex}"
    execute(cluster_url, f"CREATE SCHEMA {schema}")
    yield f"{cluster_url}{'&' if '?' in cluster_url else '?'}search_path={schema}"
    execute(cluster_url, f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture
def pool_mode():
    return "transaction"


@pytest.fixture
def pgbouncer_url(cluster_url, pool_mode):
    """A whole database, because PgBouncer passes on no search_path."""
    name = f"test_{uuid.uuid4().hex}"
    with pgbouncer(cluster_url, pool_mode) as url:
        execute(cluster_url, f"CREATE DATABASE {name}")
        yield url + name
    execute(cluster_url, f"DROP DATABASE {name} WITH (FORCE)")


def connect_directly(url):
    """As another program would."""
    import psycopg

    from storage.drivers.postgres.url import read_url

    return psycopg.connect(**read_url(url), autocommit=True)


def execute(url, sql):
    with connect_directly(url) as connection:
        connection.execute("SET statement_timeout = '2min'")
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None


def pytest_collection_finish():
    """Spare the garbage collector all that has been imported, as the bot itself does."""
    gc.freeze()
    gc.set_threshold(10_000)
