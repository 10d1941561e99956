"""Which servers are this process's to look after."""

from collections.abc import Collection
from typing import NamedTuple


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    def include(self, server_id: int) -> bool:
        """Shard 0 hears everything that is in no server."""
        return (max(0, server_id) >> 22) % self.total in self.ids

    @property
    def sql(self) -> str:
        """The same, as a condition on a row's server_id."""
        shard = f"CASE WHEN server_id > 0 THEN (server_id >> 22) % {self.total:d} ELSE 0 END"
        return f"{shard} IN ({', '.join(f'{n:d}' for n in self.ids)})"
