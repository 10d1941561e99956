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
        """Draw the board. An ending adds the streak, the next code's time and others' results."""
        board, daily, words = await super().draw(store, event), self.match, self.words
        if not event:
            return board
        if daily.place.is_server and not event.place.has_others and not daily.has_guesses:
            board = board._replace(content=lines(board.content, words("daily-counts-there")))
        if not daily.ending:
            return board
        home = await store.dailies.at_home(event)
        streak, day = await store.records.daily_streak(event.player, home), home.today
        while await store.dailies.played(event.player, day):
            day += timedelta(days=1)
        midnight = countdown(datetime.combine(day, time(), home.timezone))
        upcoming = words("daily-ready") if day == home.today else words("daily-next", when=midnight)
        key = "daily-streak" if streak.current else "daily-streak-lost"
        tally = words(key, **streak._asdict()) if streak.best else None
        is_shared = event.place.has_others
        tries = (
            await store.dailies.tries(event.place, daily.code_date, event.now) if is_shared else []
        )
        others = [each for each in tries if each.player != event.player]
        extra = [draw_tries(others, words, words("daily-others"))] if others else []
        content = lines(board.content, tally, upcoming)
        return board._replace(content=content, embeds=[*board.embeds, *extra])

    def actions(self) -> list[Action]:
        if self.match.ending:
            return [Action.SHARE_GRID, *self.review_action()]
        return super().actions()

    def caption(self, board: Board) -> str:
        return self.words("cast-daily", day=str(self.match.code_date))


def draw_grid(daily: Match, words: Words) -> Reply:
    """Draw the feedback as squares. Without its guesses it says nothing about the digits."""
    board, rules = daily.board, daily.rules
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
