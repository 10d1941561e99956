"""Clearing what has been erased out of the database's files, which may have to wait."""

import secrets

from storage.database import Database, Statement, insert


def ask_for_scrub() -> Statement:
    """For the commit that ends an erasure, so that no crash comes between the two."""
    return insert("scrubs", id=secrets.randbits(62))


class Scrubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def run(self) -> bool:
        """False if it has to be tried again."""
        database = self._database
        if not (asked := await database.report("SELECT id FROM scrubs")):
            return True
        is_rewritten = await database.rewrite()
        await database.empty_log()
        if is_rewritten:
            await database.commit(*(("DELETE FROM scrubs WHERE id = $1", [*row]) for row in asked))
        return is_rewritten
