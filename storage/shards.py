"""Which servers are this process's to look after."""

from collections.abc import Collection
from typing import NamedTuple


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    def include(self, server_id: int) -> bool:
        return (server_id >> 22) % self.total in self.ids

    @property
    def sql(self) -> str:
        """The same, as a condition on a row's server_id."""
        return f"(server_id >> 22) % {self.total:d} IN ({', '.join(f'{n:d}' for n in self.ids)})"
