"""Looks for what an erasure or a purge has left behind."""

from storage.database import closing
from storage.schema import TABLES, connect, sqlite_path
from tests.process.stage import until_none


async def traces(url, number, name):
    """List the tables and SQLite files that hold this id or name."""
    found = []
    async with closing(await connect(url)) as database:
        for table in TABLES:
            for row in await database.report(f"SELECT * FROM {table} LIMIT 1"):
                columns = row.keys()
                tests = [f"{c} = {number}" for c in columns if c == "id" or c.endswith("_id")]
                if "name" in columns:
                    tests.append(f"name = '{name}'")
                where = " OR ".join(tests) or "FALSE"
                if await database.report(f"SELECT 1 FROM {table} WHERE {where} LIMIT 1"):
                    found.append(table)
    path = sqlite_path(url)
    for file in path.parent.glob(f"{path.name}*") if path else ():
        data = file.read_bytes()
        copies = data.count(number.to_bytes(8)) + data.count(name.encode())
        if copies:
            found.append(f"{file.name} ({copies} times)")
    return found


async def scrubbed(url):
    """Wait until erased bytes have been cleared from SQLite's files."""
    await until_none(url, "scrubs")
