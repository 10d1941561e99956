"""An empty database that lasts for one run."""

import contextlib
import tempfile
import uuid
from collections.abc import Iterator

from tests.conftest import execute


@contextlib.contextmanager
def empty_database(cluster: str | None) -> Iterator[str]:
    """Its URL: a schema in a PostgreSQL cluster, or with none, an SQLite file."""
    if not cluster:
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.db"
        return
    schema = f"bench_{uuid.uuid4().hex}"
    execute(cluster, f"CREATE SCHEMA {schema}")
    try:
        yield f"{cluster}{'&' if '?' in cluster else '?'}search_path={schema}"
    finally:
        execute(cluster, f"DROP SCHEMA {schema} CASCADE")
