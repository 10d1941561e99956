"""Connections to PostgreSQL, made on demand, so that they also come back after a restart.

psycopg_pool connects in the background, which hides why that failed and delays the recovery.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

import psycopg

from storage.drivers.postgres.connection import Connection


class Pool:
    def __init__(self, options: dict[str, Any], size: int) -> None:
        self._options = options
        self._slots = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._busy: set[Connection] = set()

    @contextlib.asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._slots:
            while self._idle and not self._idle[-1].is_reusable():
                await self._idle.pop().close()
            connection = self._idle.pop() if self._idle else await Connection.open(self._options)
            self._busy.add(connection)
            try:
                yield connection
            except psycopg.NotSupportedError:  # another process has migrated under our plans
                await connection.close()
                raise
            finally:
                self._busy.remove(connection)
                if connection.is_idle():
                    self._idle.append(connection)
                else:
                    await connection.close()

    async def close(self) -> None:
        for connection in (*self._idle, *self._busy):
            await connection.close()
