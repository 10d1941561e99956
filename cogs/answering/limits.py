"""Bounds on what one person can ask of this process."""

from collections import Counter
from collections.abc import Hashable

EVENTS_PER_WINDOW = 60
WINDOW_SECONDS = 30
_IDS_REMEMBERED = 2000


class RateLimit:
    """Counts each person's events. All counts restart together, so memory holds one window's."""

    def __init__(self) -> None:
        self._events: Counter[int] = Counter()
        self.resets_at = float("-inf")

    def excess(self, player_id: int, monotonic: float) -> int:
        """Count one event of a player's, and return by how many they are now over the limit."""
        if monotonic >= self.resets_at:
            self._events.clear()
            self.resets_at = monotonic + WINDOW_SECONDS
        self._events[player_id] += 1
        return max(0, self._events[player_id] - EVENTS_PER_WINDOW)


class RecentIds:
    """Remembers recent ids, as Discord may deliver an event twice. The database guards moves."""

    def __init__(self) -> None:
        self._newer: set[Hashable] = set()
        self._older: set[Hashable] = set()

    def is_repeat(self, event_id: Hashable) -> bool:
        """Remember an id, and say whether it had been seen before."""
        if event_id in self._newer or event_id in self._older:
            return True
        if len(self._newer) >= _IDS_REMEMBERED:
            self._older = self._newer
            self._newer = set()
        self._newer.add(event_id)
        return False
