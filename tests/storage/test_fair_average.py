"""Five lucky games do not beat a hundred good ones."""

from random import Random

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.results import ENGINE_AVERAGE, Ranking
from codebreaker.rules import PRESETS, Level
from codebreaker.scoring import Clue, score
from storage.database import insert
from storage.records import Leaderboard

RULES = PRESETS["1a2b"]
GAMES = (5, 20, 20, 30, 50, 50, 100, 100, 100, 200)
"""Played by each of ten equal players."""
TRIALS = 300


def guesses_taken(chance):
    secret, clues = RULES.draw(chance), []
    while (guess := engine.choose(RULES, clues, Level.NORMAL, chance)) != secret:
        clues.append(Clue(guess, score(guess, secret)))
    return len(clues) + 1


async def test_among_equals_one_with_five_games_seldom_comes_first(table):
    chance = Random(1)
    results = [guesses_taken(chance) for _ in range(300)]
    await table.database.commit(*(insert("players", id=n) for n in range(1, len(GAMES) + 1)))
    firsts = firsts_by_plain_average = 0
    for trial in range(TRIALS):
        board = Leaderboard(0, Ranking.AVERAGE, RULES.name, str(trial))
        totals = [sum(chance.choices(results, k=games)) for games in GAMES]
        shared = {"name": board.ranking, "detail": board.detail, "period": board.period}
        shared |= {"server_id": 0, "prior": ENGINE_AVERAGE[RULES.name] + 1}
        await table.database.commit(
            *(
                insert("tallies", player_id=n, times=games, total=total, **shared)
                for n, (games, total) in enumerate(zip(GAMES, totals, strict=True), 1)
            )
        )
        firsts += (await table.store.records.page(board, 0, ENGINE)).standings[0].times == 5
        firsts_by_plain_average += totals[0] / 5 == min(map(int.__truediv__, totals, GAMES))
    print(f"First in {firsts} of {TRIALS} trials, and {firsts_by_plain_average} by plain average")
    assert firsts < TRIALS / 10 < firsts_by_plain_average
