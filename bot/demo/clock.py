"""The real time, plus whatever the players have skipped."""

from datetime import datetime, timedelta

from cogs.handling.clock import Clock


class SkippingClock(Clock):
    skipped = timedelta()

    def now(self) -> datetime:
        return super().now() + self.skipped

    def monotonic(self) -> float:
        """Not the system's, which simcord replaces for some of the bot's tasks and not others."""
        return self.now().timestamp()
