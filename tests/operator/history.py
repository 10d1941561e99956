"""A bot in a chat, an operator at its terminal, and the accidents that befall its database."""

import asyncio
import contextlib
import sqlite3
import subprocess
from urllib.parse import parse_qs, urlsplit

from storage.database import closing
from storage.schema import open_database, sqlite_path
from storage.transfer import copy
from tests.chat.test_privacy import sweep
from tests.conftest import execute
from tests.operator.terminal import codebreaker

_PLAYED = """
    SELECT id, 0, 0, '' FROM matches UNION ALL SELECT match_id, side, turn, code FROM moves
"""


def played_in(backup):
    """A backup's games and moves."""
    with contextlib.closing(sqlite3.connect(backup)) as connection:
        return set(connection.execute(_PLAYED))


class Operator:
    def __init__(self, chat, folder):
        self.chat = chat
        self.folder = folder
        self.file = sqlite_path(chat.database_url)

    async def runs(self, *arguments):
        url = self.chat.database_url
        return await asyncio.to_thread(codebreaker, self.folder, *arguments, DATABASE_URL=url)

    def backups(self):
        """The oldest is first."""
        return sorted(self.folder.glob("backups/*.db"))

    async def backs_up(self):
        done = await self.runs("backup", "backups/")
        assert done.returncode == 0, done.stderr
        return self.folder / done.stdout.split()[1].rstrip(".")

    async def keeps(self, number):
        return await self.runs("backup", "backups", f"--keep={number}")

    async def restores(self, backup):
        await self.chat.stop()
        if not self.file:
            self._empty_the_database()
        done = await self.runs("restore", backup)
        assert done.returncode == 0, done.stderr
        await self.chat.start()
        await self.chat.elapse()
        return done

    async def played(self):
        """The database's games and moves."""
        return {tuple(row) for row in await self.chat.database.report(_PLAYED)}

    async def sees_a_server_purged(self, server):
        """The server adds the bot again afterwards, so that play can go on."""
        await self.chat.handle(self.chat.discord.remove_bot(server))
        await self.chat.elapse(days=8)  # its open games lapse
        await self.chat.elapse(days=23)
        await sweep(self.chat)
        await self.chat.elapse()
        await self.chat.handle(self.chat.discord.add_bot(server))

    async def loses_the_wal(self):
        """A crash, after which only SQLite's main file is left."""
        left = self.folder / "left.db"
        # In another process, since closing the file in this one would drop SQLite's locks.
        await asyncio.to_thread(subprocess.check_call, ["cp", self.file, left])
        await self.chat.stop()
        left.replace(self.file)
        await self.chat.start()

    async def snapshots_the_disk(self, name):
        url = f"sqlite:///{self.folder / name}"
        await copy(self.chat.database, url, lambda rows: None)
        return url

    async def falls_back_to(self, snapshot_url):
        """All since the snapshot is lost, as when a standby that lags takes over."""
        await self.chat.stop()
        self._empty_the_database()
        async with closing(await open_database(snapshot_url)) as snapshot:
            await copy(snapshot, self.chat.database_url, lambda rows: None)
        await self.chat.start()

    def _empty_the_database(self):
        if self.file:
            self.file.unlink()
        else:
            (schema,) = parse_qs(urlsplit(self.chat.database_url).query)["search_path"]
            execute(self.chat.database_url, f"DROP SCHEMA {schema} CASCADE; CREATE SCHEMA {schema}")
