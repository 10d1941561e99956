"""Writes an export as files that Discord accepts.

Each file is a whole JSON object, with a list of records for each section.
"""

import gzip
import io
import json
from collections.abc import AsyncIterator

from cogs.ui.reply import Upload
from storage.exports import Record

LARGEST_PLAIN = 4 << 20
LARGEST_PART = 9 << 20  # Discord allows 10 MiB, and a part may pass this size by one batch

Batch = tuple[str, list[Record]]
"""The name of a section, and some of its records."""


class _Part:
    """One file of an export, which is compressed while it is written."""

    def __init__(self) -> None:
        self.packed = io.BytesIO()
        self.plain_size = 0
        self._packer = gzip.GzipFile(fileobj=self.packed, mode="wb", compresslevel=5)
        self._section: str | None = None
        self._comma = ""
        self._write("{")

    def add(self, section: str, records: list[Record]) -> None:
        if section != self._section:
            self._write(f'{"]," if self._section else ""}\n"{section}": [')
            self._section = section
            self._comma = ""
        if records:
            # Put each record on a line of its own, by finding where its first key begins. Text in
            # a string cannot match, because a quote there has a backslash before it.
            text = json.dumps(records, ensure_ascii=False)[1:-1]
            first_key = json.dumps(next(iter(records[0])))
            text = text.replace(f"}}, {{{first_key}", f"}},\n{{{first_key}")
            self._write(f"{self._comma}\n{text}")
            self._comma = ","

    def close(self) -> bytes:
        self._write("]\n}\n" if self._section else "}\n")
        self._packer.close()
        return self.packed.getvalue()

    def _write(self, text: str) -> None:
        self.plain_size += self._packer.write(text.encode())


async def export_files(batches: AsyncIterator[Batch]) -> AsyncIterator[tuple[Upload, bool]]:
    """Yield each file, and whether it is the last. Only one file is in memory at a time."""
    part = _Part()
    number = 1
    async for section, records in batches:
        if records and part.packed.tell() >= LARGEST_PART:
            yield Upload(f"codebreaker-{number}.json.gz", part.close()), False
            part = _Part()
            number += 1
        part.add(section, records)
    packed = part.close()
    if number > 1:
        yield Upload(f"codebreaker-{number}.json.gz", packed), True
    elif part.plain_size > LARGEST_PLAIN:
        yield Upload("codebreaker.json.gz", packed), True
    else:
        yield Upload("codebreaker.json", gzip.decompress(packed)), True
