"""Reads leaderboards and personal statistics.

`server_id + 0` stops a query from using the index by server, which would read far more rows.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.places import Place
from codebreaker.results import SIGNS_OF_PLAY, Ranking, Statistic, Tally
from codebreaker.rules import PRESETS
from codebreaker.streaks import PastDaily, Streak, daily_streak
from storage.database import Row, StorePart
from storage.rows import moment

PAGE_SIZE = 10
PODIUM = 3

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
_IN_ORDER = f"{_STANDINGS} ORDER BY score DESC, tiebreak DESC, player_id"
_PAGE = f"{_IN_ORDER} LIMIT {PAGE_SIZE + 1} OFFSET $5"
_OWN = f"{_STANDINGS} AND player_id = $5"
_AHEAD = f"SELECT COUNT(*) FROM tallies WHERE {_LISTED} AND (score, tiebreak) > ($5, $6)"
_AS_GOOD = f"SELECT COUNT(*) FROM tallies WHERE {_LISTED} AND (score, tiebreak) >= ($5, $6)"
# A title is first place in a month that is over, with three results or more and a rival who
# played there that month. It is not stored, so /unrank takes it away too.
_TITLES = f"""
    SELECT period, name, detail, player_id, player FROM (
        SELECT period, name, detail, player_id, score, tiebreak, {_PLAYER} AS player
        FROM tallies WHERE {_RANKED} AND {{}}
            AND CASE name WHEN 'wins' THEN times + total WHEN 'race' THEN total ELSE times END >= 3
    ) AS own
    WHERE (name <> 'rating' OR score > 0) AND NOT EXISTS (
        SELECT 1 FROM tallies WHERE {_RANKED}
            AND tallies.name = own.name AND detail = own.detail AND period = own.period
            AND (score, tiebreak) > (own.score, own.tiebreak)
    ) AND EXISTS (
        SELECT 1 FROM tallies WHERE tallies.server_id = $1 AND period = own.period AND detail = ''
            AND tallies.name IN {tuple(map(str, SIGNS_OF_PLAY))} AND player_id <> own.player_id
    )
    ORDER BY period DESC, name DESC, detail, player_id
"""
_MEMBER = "WHERE server_id = $1 AND player_id = $2"
_DUELS = """
    SELECT winner_id, COUNT(*) FROM boards JOIN matches ON id = match_id
    WHERE guesser_id = $1 AND setter_id = $2 AND server_id + 0 = $3
        AND (winner_id IS NOT NULL OR ending = 'played_out') AND COALESCE(restored, 0) = 0
        AND EXISTS (SELECT 1 FROM boards other WHERE other.match_id = id AND other.setter_id = $1)
    GROUP BY winner_id
"""
_DAILIES = """
    SELECT code_date, winner_id, timezone, started_at, server_id FROM matches
    WHERE starter_id = $1 AND code_date IS NOT NULL AND ending IS NOT NULL ORDER BY code_date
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


class HeadToHead(NamedTuple):
    won: int
    lost: int
    drawn: int


class Podium(NamedTuple):
    standings: list[Standing]
    more: int
    """How many more players are tied with the last one in `standings`."""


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
    secrets: Tally
    secrets_cracked: Tally
    titles: list[Title]
    solved_in: dict[int, int]
    trophies: int
    streak: Streak
    daily_streak: Streak
    puzzles: PuzzleRecord
    unranked: bool


class Records(StorePart):
    async def page(self, board: Leaderboard, number: int, reader: Player) -> Page:
        """Read one page of a leaderboard, and the reader's own standing. Pages count from 0.

        Tied players share a rank, even across pages.
        """
        skipped = number * PAGE_SIZE
        rows = await self._database.report(_PAGE, *board, skipped)
        ranks: dict[tuple[float, int], int] = {}
        if rows and skipped:
            ranks[_merit(rows[0])] = await self._rank(board, rows[0])
        standings = _standings(rows[:PAGE_SIZE], skipped, ranks)
        own = next((standing for standing in standings if standing.player == reader), None)
        if not own:
            own = await self._standing_of(reader, board)
        return Page(standings, len(rows) > PAGE_SIZE, own)

    async def podiums(self, place: Place) -> dict[Leaderboard, Podium]:
        """Read the top of each all-time board that has anyone on it."""
        podiums = {}
        for ranking in Ranking:
            for detail in PRESETS if ranking is Ranking.AVERAGE else [""]:
                board = Leaderboard(place.id, ranking, detail, "all")
                rows = await self._database.report(f"{_IN_ORDER} LIMIT {PODIUM + 1}", *board)
                if rows:
                    podiums[board] = await self._podium(board, rows)
        return podiums

    async def head_to_head(self, one: Player, other: Player, place: Place) -> HeadToHead:
        """Count the duels in a place that `one` has won, lost and drawn against `other`."""
        found = await self._database.fetch(_DUELS, one.id, other.id, place.id)
        by_winner = {winner_id: duels for winner_id, duels in found}  # noqa: C416
        return HeadToHead(
            won=by_winner.get(one.id, 0),
            lost=by_winner.get(other.id, 0),
            drawn=by_winner.get(None, 0),
        )

    async def leaders(self, place: Place, month: str) -> list[Title]:
        """List the titles that were won in a place in one month."""
        return await self._titles("period = $2", place.id, month)

    async def stats(self, player: Player, event: Event, closed_month: str) -> Stats:
        """Gather a player's statistics in the event's place, with titles up to `closed_month`."""
        place = event.place
        own_past_months = "player_id = $2 AND period LIKE '____-__' AND period <= $3"
        titles = await self._titles(own_past_months, place.id, player.id, closed_month)
        sql = f"SELECT name, detail, times, total FROM tallies {_MEMBER} AND period = 'all'"
        tallies = [Tally(**row) for row in await self._database.report(sql, place.id, player.id)]
        sql = f"SELECT streak, best_streak, unranked FROM members {_MEMBER}"
        members = await self._database.report(sql, place.id, player.id)
        member = members[0] if members else defaultdict(int)

        def tally(name: Ranking | Statistic) -> Tally:
            return next((each for each in tallies if each.name == name), Tally(name, times=0))

        solved = [each for each in tallies if each.name == Statistic.SOLVED]
        return Stats(
            games=tally(Statistic.GAMES).times,
            wins=tally(Ranking.WINS),
            rating=tally(Ranking.RATING),
            daily=tally(Ranking.DAILY),
            races=tally(Statistic.RACES),
            race=tally(Ranking.RACE),
            secrets=tally(Statistic.SECRETS),
            secrets_cracked=tally(Statistic.SECRETS_CRACKED),
            titles=titles,
            solved_in={int(each.detail): each.times for each in solved},
            trophies=tally(Statistic.TROPHY).times,
            streak=Streak(member["streak"], member["best_streak"]),
            daily_streak=await self.daily_streak(player, event),
            puzzles=await self.puzzles(player, place),
            unranked=bool(member["unranked"]),
        )

    async def daily_streak(self, player: Player, event: Event) -> Streak:
        """Work out a person's streak of solved dailies, which is the same in every place."""
        results = [
            PastDaily(
                date.fromisoformat(row["code_date"]),
                bool(row["winner_id"]),
                row["timezone"] and ZoneInfo(row["timezone"]),
                moment(row["started_at"]),
                Place(row["server_id"]),
            )
            for row in await self._database.report(_DAILIES, player.id)
        ]
        return daily_streak(results, event.today, event.now)

    async def puzzles(self, player: Player, place: Place) -> PuzzleRecord:
        sql = f"""SELECT puzzles_solved AS solved, puzzle_streak AS current,
            best_puzzle_streak AS best FROM members {_MEMBER}"""
        found = await self._database.fetch(sql, place.id, player.id)
        return PuzzleRecord(**found[0]) if found else PuzzleRecord()

    async def _standing_of(self, player: Player, board: Leaderboard) -> Standing | None:
        found = await self._database.report(_OWN, *board, player.id)
        if not found:
            return None
        rank = await self._rank(board, found[0])
        return _standing(rank, found[0])

    async def _podium(self, board: Leaderboard, top: Sequence[Row]) -> Podium:
        """Make a podium from a leaderboard's first rows. One extra row shows if there is a tie."""
        standings = _standings(top[:PODIUM], 0, {})
        if len(top) <= PODIUM or _merit(top[-1]) != _merit(top[-2]):
            return Podium(standings, 0)
        ((as_good,),) = await self._database.report(_AS_GOOD, *board, *_merit(top[-1]))
        return Podium(standings, as_good - PODIUM)

    async def _titles(self, condition: str, *args: object) -> list[Title]:
        found = await self._database.report(_TITLES.format(condition), *args)
        return [
            Title(row["period"], Ranking(row["name"]), row["detail"], _player(row)) for row in found
        ]

    async def _rank(self, board: Leaderboard, row: Row) -> int:
        ((ahead,),) = await self._database.report(_AHEAD, *board, *_merit(row))
        return 1 + int(ahead)


def _merit(row: Row) -> tuple[float, int]:
    """Return the values that a row is ranked by. Rows with equal values are tied."""
    return row["score"], row["tiebreak"]


def _standings(
    rows: Sequence[Row], skipped: int, ranks: dict[tuple[float, int], int]
) -> list[Standing]:
    """Give a rank to each of the rows, which come after `skipped` others on their leaderboard.

    `ranks` maps a merit to its rank, for a tie that began on an earlier page.
    """
    standings = []
    for position, row in enumerate(rows, skipped + 1):
        rank = ranks.setdefault(_merit(row), position)
        standings.append(_standing(rank, row))
    return standings


def _standing(rank: int, row: Row) -> Standing:
    return Standing(rank, _player(row), row["times"], row["total"], row["score"])


def _player(row: Row) -> Player:
    return Player(row["player_id"], row["player"] or "")
