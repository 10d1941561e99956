"""Turns results into ratings, streaks and tallies, for the commit that ends their game."""

from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from codebreaker.board import Player
from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.rating import Rating, rate
from codebreaker.results import Outcome, Result, Tally, tallies_of
from storage.database import Database, Statement, StorePart, only_if
from storage.parts import Parts
from storage.tries import SpentTries

M = TypeVar("M", bound=Match)

_MEMBER = "WHERE server_id = $1 AND player_id = $2"


def _one_more(streak: str) -> str:
    """Return SQL assignments that add 1 to a streak's column, and keep its best up to date."""
    best = f"CASE WHEN {streak} = best_{streak} THEN {streak} + 1 ELSE best_{streak} END"
    return f"{streak} = {streak} + 1, best_{streak} = {best}"


_STREAKS = {
    Outcome.WIN: _one_more("streak"),
    Outcome.LOSS: "streak = 0",
    Outcome.PUZZLE_SOLVED: f"puzzles_solved = puzzles_solved + 1, {_one_more('puzzle_streak')}",
    Outcome.PUZZLE_MISSED: "puzzle_streak = 0",
}
_GET_RATING = f"SELECT mu, sigma, duels FROM members {_MEMBER} AND duels > 0"
_SET_RATING = f"""
    UPDATE members SET mu = $3, sigma = $4, duels = {only_if("duels + 1 = $5", "duels + 1")}
    {_MEMBER}
"""
_ADD = """
    INSERT INTO tallies (server_id, player_id, period, name, detail, times, total, prior)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
    ON CONFLICT (player_id, server_id, period, name, detail)
    DO UPDATE SET times = tallies.times + excluded.times, total = tallies.total + excluded.total
"""
_THAT_DAY = "parts.server_id = $1 AND player_id = $2 AND crack_day = $3"
_CRACKS_THAT_DAY = f"""
    SELECT starter_id, crack_guesses FROM parts JOIN matches ON id = match_id WHERE {_THAT_DAY}
"""
_NO_OTHER_CRACK_SINCE = f"(SELECT COUNT(*) FROM parts WHERE {_THAT_DAY}) = $6"
_ADD_CRACK = f"""
    UPDATE parts SET crack_day = $3, crack_guesses = $5,
        hinted = {only_if(_NO_OTHER_CRACK_SINCE, "hinted")}
    WHERE player_id = $2 AND match_id = $4
"""


class Results(StorePart):
    def __init__(self, database: Database, parts: Parts, tries: SpentTries) -> None:
        super().__init__(database)
        self._parts = parts
        self._tries = tries

    async def counting(self, match: Match, results: Iterable[Result], day: date) -> list[Statement]:
        """Return the statements that add a game's results to the streaks and tallies.

        A game that was reopened by a restore counts for nothing.
        """
        statements: list[Statement] = []
        if match.restored:
            return statements
        people = (result for result in results if result.player.is_person)
        # Every commit locks people's rows in the same order, so that two commits cannot deadlock.
        for result in sorted(people, key=lambda result: result.player.id):
            statements += await self._counting_one(match, result, day)
        return statements

    async def rating(self, duel: M) -> tuple[M, list[Statement]]:
        """Return a duel with its rating changes, and the statements that store the new ratings.

        The commit is a Conflict if another duel of either player is rated first.
        """
        members = [(duel.place.id, board.guesser.id) for board in duel.boards if board.guesser]
        old_ratings = []
        for member in members:
            found = await self._database.fetch(_GET_RATING, *member)
            old_ratings.append(Rating(**found[0]) if found else Rating())
        duel, new_ratings = rate(duel, old_ratings)
        changes = sorted(zip(members, new_ratings, strict=True))  # in a fixed order, as above
        return duel, [(_SET_RATING, (*member, *rating)) for member, rating in changes]

    async def _counting_one(self, match: Match, result: Result, day: date) -> list[Statement]:
        """Return the statements that add one person's result to their streaks and tallies."""
        player = result.player
        member = match.place.id, player.id
        statements: list[Statement] = []
        if result.outcome in _STREAKS:
            statements.append((f"UPDATE members SET {_STREAKS[result.outcome]} {_MEMBER}", member))
        if result.friends_crack and await self._parts.has_taken_hint(match, player):
            result = result._replace(friends_crack=None)
        best = None
        if result.friends_crack:
            cracks = await self._database.fetch(_CRACKS_THAT_DAY, *member, str(day))
            setter_was_erased = await self._tries.was_cracked_before_erasing(match.starter, day)
            same_setter = (
                guesses
                for setter_id, guesses in cracks
                if setter_id == match.starter.id
                or (setter_was_erased and Player(setter_id).is_erased)
            )
            best = min(same_setter, default=None)
            crack = str(day), match.id, result.friends_crack, len(cracks)
            statements.append((_ADD_CRACK, (*member, *crack)))
        for tally in tallies_of(result, best):
            statements += adding(tally, player, match.place, day)
        return statements


def adding(tally: Tally, player: Player, place: Place, day: date) -> list[Statement]:
    """Return the statements that add a tally to a player's totals for each period around `day`."""
    return [(_ADD, (place.id, player.id, period, *tally)) for period in tally.periods(day)]


def moving(match: Match, place: Place) -> list[Statement]:
    """Return the statements that move a finished game's tallies to another place."""
    assert match.day
    if match.restored:
        return []
    statements: list[Statement] = []
    for result in match.results(()):
        for tally in tallies_of(result):
            undone = tally._replace(times=-tally.times, total=-tally.total)
            statements += adding(undone, result.player, match.place, match.day)
            statements += adding(tally, result.player, place, match.day)
        emptied = f"DELETE FROM tallies {_MEMBER} AND times <= 0 AND total = 0"
        statements.append((emptied, (match.place.id, result.player.id)))
    return statements
