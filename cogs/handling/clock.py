"""The time. It is handed in, so that a test can move it."""

import time
from datetime import UTC, datetime


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        """For spans within this process, which setting the system's clock must not stretch."""
        return time.monotonic()
