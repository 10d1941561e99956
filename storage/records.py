"""Leaderboards and personal statistics."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event, Place
from codebreaker.results import DailyResult, Ranking, Statistic, Streak, Tally, daily_streak
from storage.database import Row, StorePart
from storage.rows import moment

PAGE_SIZE = 10

_RANKED = """
    tallies.server_id = $1 AND score IS NOT NULL
    AND player_id NOT IN (SELECT player_id FROM members WHERE server_id = $1 AND unranked = 1)
"""
_LISTED = f"{_RANKED} AND tallies.name = $2 AND detail = $3 AND period = $4"
_PLAYER = "(SELECT name FROM members WHERE server_id = $1 AND player_id = tallies.player_id)"
_STANDINGS = f"""
    SELECT player_id, times, total, score, tiebreak, {_PLAYER} AS player
    FROM tallies WHERE {_LISTED}
"""
_PAGE = (
    f"{_STANDINGS} ORDER BY score DESC, tiebreak DESC, player_id LIMIT {PAGE_SIZE + 1} OFFSET $5"
)
_OWN = f"{_STANDINGS} AND player_id = $5"
_AHEAD = f"SELECT COUNT(*) FROM tallies WHERE {_LISTED} AND (score, tiebreak) > ($5, $6)"
# A title is first place in a month that is over. It is not stored, so /unrank takes it away too.
_TITLES = f"""
    SELECT period, name, detail, player_id, player FROM (
        SELECT period, name, detail, player_id, score, tiebreak, {_PLAYER} AS player
        FROM tallies WHERE {_RANKED} AND {{}}
    ) AS own
    WHERE (name <> 'rating' OR score > 0) AND NOT EXISTS (
        SELECT 1 FROM tallies WHERE {_RANKED}
            AND tallies.name = own.name AND detail = own.detail AND period = own.period
            AND (score, tiebreak) > (own.score, own.tiebreak)
    )
    ORDER BY period DESC, name DESC, detail, player_id
"""
_MEMBER = "WHERE server_id = $1 AND player_id = $2"
_DAILIES = """
    SELECT day, winner_id, timezone, started_at, touched_at FROM matches
    WHERE starter_id = $1 AND kind = 'daily' AND ending IS NOT NULL
"""


class Leaderboard(NamedTuple):
    server_id: int
    ranking: Ranking
    detail: str
    period: str


class Standing(NamedTuple):
    rank: int
    player: Player
    times: int
    total: int
    score: float


class Title(NamedTuple):
    month: str
    ranking: Ranking
    detail: str
    player: Player


class PuzzleRecord(NamedTuple):
    solved: int = 0
    current: int = 0
    best: int = 0


class Page(NamedTuple):
    standings: list[Standing]
    has_more: bool
    own: Standing | None


class Stats(NamedTuple):
    games: int
    wins: Tally
    rating: Tally
    daily: Tally
    races: Tally
    race: Tally
    titles: list[Title]
    solved_in: dict[int, int]
    trophies: int
    streak: Streak
    daily_streak: Streak
    puzzles: PuzzleRecord
    unranked: bool


class Records(StorePart):
    async def page(self, board: Leaderboard, number: int, reader: Player) -> Page:
        """Read a leaderboard's page, counting from 0. Equal players share a rank across pages."""
        skipped = number * PAGE_SIZE
        rows = await self._database.report(_PAGE, *board, skipped)
        ranks: dict[tuple[float, int], int] = {}
        if rows and skipped:
            ranks[_merit(rows[0])] = await self._rank(board, rows[0])
        standings = [
            _standing(ranks.setdefault(_merit(row), place), row)
            for place, row in enumerate(rows[:PAGE_SIZE], skipped + 1)
        ]
        own = next((standing for standing in standings if standing.player == reader), None)
        if not own and (found := await self._database.report(_OWN, *board, reader.id)):
            own = _standing(await self._rank(board, found[0]), found[0])
        return Page(standings, len(rows) > PAGE_SIZE, own)

    async def leaders(self, place: Place, month: str) -> list[Title]:
        return await self._titles("period = $2", place.id, month)

    async def stats(self, player: Player, event: Event, closed_month: str) -> Stats:
        """Gather a player's statistics in the event's place, with titles up to `closed_month`."""
        place, past = event.place, "player_id = $2 AND period LIKE '____-__' AND period <= $3"
        titles = await self._titles(past, place.id, player.id, closed_month)
        sql = f"SELECT name, detail, times, total FROM tallies {_MEMBER} AND period = 'all'"
        tallies = [Tally(**row) for row in await self._database.report(sql, place.id, player.id)]
        sql = f"SELECT streak, best_streak, unranked FROM members {_MEMBER}"
        members = await self._database.report(sql, place.id, player.id)
        member = members[0] if members else defaultdict(int)

        def tally(name: Ranking | Statistic) -> Tally:
            return next((each for each in tallies if each.name == name), Tally(name, times=0))

        return Stats(
            games=tally(Statistic.GAMES).times,
            wins=tally(Ranking.WINS),
            rating=tally(Ranking.RATING),
            daily=tally(Ranking.DAILY),
            races=tally(Statistic.RACES),
            race=tally(Ranking.RACE),
            titles=titles,
            solved_in={int(t.detail): t.times for t in tallies if t.name == Statistic.SOLVED},
            trophies=tally(Statistic.TROPHY).times,
            streak=Streak(member["streak"], member["best_streak"]),
            daily_streak=await self.daily_streak(player, event),
            puzzles=await self.puzzles(player, place),
            unranked=bool(member["unranked"]),
        )

    async def daily_streak(self, player: Player, event: Event) -> Streak:
        results = [
            DailyResult(
                date.fromisoformat(row["day"]),
                bool(row["winner_id"]),
                row["timezone"] and ZoneInfo(row["timezone"]),
                moment(row["started_at"] or row["touched_at"]),
            )
            for row in await self._database.report(_DAILIES, player.id)
        ]
        return daily_streak(results, event.today, event.at)

    async def puzzles(self, player: Player, place: Place) -> PuzzleRecord:
        sql = f"""SELECT puzzles_solved AS solved, puzzle_streak AS current,
            best_puzzle_streak AS best FROM members {_MEMBER}"""
        found = await self._database.fetch(sql, place.id, player.id)
        return PuzzleRecord(**found[0]) if found else PuzzleRecord()

    async def _titles(self, condition: str, *args: object) -> list[Title]:
        found = await self._database.report(_TITLES.format(condition), *args)
        return [Title(r["period"], Ranking(r["name"]), r["detail"], _player(r)) for r in found]

    async def _rank(self, board: Leaderboard, row: Row) -> int:
        ((ahead,),) = await self._database.report(_AHEAD, *board, *_merit(row))
        return 1 + int(ahead)


def _merit(row: Row) -> tuple[float, int]:
    return row["score"], row["tiebreak"]


def _standing(rank: int, row: Row) -> Standing:
    return Standing(rank, _player(row), row["times"], row["total"], row["score"])


def _player(row: Row) -> Player:
    return Player(row["player_id"], row["player"] or "")


RECENT_GAMES = 10
_NEWEST_MOVES = 1000  # so that a long history is read no further

_RECENT = f"""
    SELECT match_id, side, COUNT(*) AS guesses, SUM(skill) AS total FROM (
        SELECT match_id, side, skill FROM moves WHERE player_id = $1 AND match_id >= COALESCE((
            SELECT match_id FROM moves WHERE player_id = $1
            ORDER BY match_id DESC LIMIT 1 OFFSET {_NEWEST_MOVES}
        ), 0)
    ) AS newest
    WHERE EXISTS (
        SELECT 1 FROM matches WHERE id = match_id AND server_id = $2 AND ending = 'played_out'
            AND hinted = 0 AND COALESCE(sealed, 0) = 0 AND kind <> 'puzzle'
    )
    GROUP BY match_id, side ORDER BY match_id DESC LIMIT {2 * RECENT_GAMES}
"""
_GRADE = "UPDATE moves SET skill = $4 WHERE match_id = $1 AND side = $2 AND turn = $3"


class GameSkill(NamedTuple):
    """One person's guesses in one game."""

    match_id: int
    side: int
    guesses: int
    total: int | None
    """The sum of their skill scores, or None until they have been graded."""


class Skills(StorePart):
    """The skill of a person's recent guesses. Each is graded once, when it is first asked for."""

    async def recent(self, player: Player, place: Place) -> list[GameSkill]:
        """List their latest games played out with no hint, newest first: twice RECENT_GAMES."""
        found = await self._database.report(_RECENT, player.id, place.id)
        return [GameSkill(**row) for row in found]

    async def save(self, game: GameSkill, by_turn: Mapping[int, int]) -> None:
        await self._database.commit(
            *((_GRADE, (game.match_id, game.side, *graded)) for graded in by_turn.items())
        )
