"""A small database with games in it, as a crash leaves it or as a clean stop does."""

import contextlib
import shutil
import sqlite3
import tempfile
from pathlib import Path

from storage.database import closing
from storage.schema import TABLES, open_database
from tests.storage.table import ANN, BOB, CAT, Table


async def play(folder, *, crash=False):
    """Eight games, in `folder`/codebreaker.db. After a crash, the last three are in its -wal."""
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        async with closing(await open_database(f"sqlite:///{scratch}/codebreaker.db")) as database:
            table = Table(database)
            await table.play_every_kind()
            await database.empty_log()
            for channel, player in enumerate((ANN, BOB, CAT), 80):
                await table.win(player, channel=channel)
            if crash:
                shutil.copytree(scratch, folder, dirs_exist_ok=True)
        if not crash:
            shutil.copytree(scratch, folder, dirs_exist_ok=True)
    return folder / "codebreaker.db"


def rows_in(file, *, but=("backups",)):
    """Every table's rows, read from a copy so that the files are not touched."""
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in ("", "-wal"):
            with contextlib.suppress(FileNotFoundError):
                shutil.copy(f"{file}{suffix}", f"{scratch}/copy.db{suffix}")
        with contextlib.closing(sqlite3.connect(Path(scratch, "copy.db"))) as connection:
            connection.text_factory = bytes
            tables = [table for table in TABLES if table not in but]
            return {table: set(connection.execute(f"SELECT * FROM {table}")) for table in tables}


def bytes_in(folder):
    """Each file's, but for the -shm, which is only an index that every reader rebuilds."""
    files = (file for file in folder.iterdir() if file.is_file())
    return {file.name: file.read_bytes() for file in files if not file.name.endswith("-shm")}
