"""Draws a player's game at the daily code, and the grid that shares the result."""

from datetime import datetime, time, timedelta

from codebreaker.board import Board
from codebreaker.event import Event
from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import bold_name, countdown, lines
from cogs.ui.recap import draw_tries
from cogs.ui.reply import Action, Reply, buttons
from storage.store import Store


class DailyRenderer(Renderer[Daily]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the board. At the end, add the streak, the next code's time and others' results."""
        reply = await super().draw(store, event)
        daily = self.match
        words = self.words
        if not event:
            return reply
        if daily.place.is_server and not event.place.has_others and not daily.has_guesses:
            reply = reply._replace(content=lines(reply.content, words("daily-counts-there")))
        ends_at = daily.lapses_at(self.now)
        date_there = self.now.at.astimezone(daily.timezone or event.timezone).date()
        if ends_at and date_there > daily.code_date:
            note = words("daily-is-yesterdays", when=countdown(ends_at))
            reply = reply._replace(content=lines(reply.content, note))
        if not daily.ending:
            return reply

        home = await store.dailies.at_home(event)
        streak = await store.records.daily_streak(event.player, home)
        streak_key = "daily-streak" if streak.current else "daily-streak-lost"
        streak_line = words(streak_key, **streak._asdict()) if streak.best else None

        day = home.today
        while await store.dailies.played(event.player, day):
            day += timedelta(days=1)
        midnight = countdown(datetime.combine(day, time(), home.timezone))
        upcoming = words("daily-ready") if day == home.today else words("daily-next", when=midnight)

        embeds = list(reply.embeds)
        if event.place.has_others:
            tries = await store.dailies.tries(event.place, daily.code_date, event.now)
            others = [each for each in tries if each.player != event.player]
            if others:
                embeds.append(draw_tries(others, words, words("daily-others")))
        return reply._replace(content=lines(reply.content, streak_line, upcoming), embeds=embeds)

    def actions(self) -> list[Action]:
        if self.match.ending:
            return [Action.SHARE_GRID, *self.review_action()]
        return super().actions()

    def caption(self, board: Board) -> str:
        return self.words("cast-daily", day=str(self.match.code_date))


def draw_grid(daily: Match, words: Words) -> Reply:
    """Draw a game's feedback as coloured squares. The grid has no guesses, so it hides the code."""
    board = daily.board
    rules = daily.rules
    heading = words(
        "grid-heading",
        player=bold_name(daily.starter, words),
        day=str(daily.day),
        score=f"{len(board.moves) if board.is_solved else 'X'}/{rules.max_guesses}",
    )
    grid = (
        ("🟩" * hits + "🟨" * pseudo_hits).ljust(rules.length, "⬛")
        for _, (hits, pseudo_hits) in board.clues
    )
    play = buttons(words, Action.PLAY_DAILY)
    return Reply(lines(heading, *grid, words("grid-invitation")), buttons=play)
