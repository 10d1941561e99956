"""The upgrade from format 5 counts past challenges, each in its own month and week."""

from collections import Counter
from datetime import date, timedelta

from storage import schema
from storage.database import insert

NEW_YEARS = [date(year, 1, 1) + timedelta(n) for year in range(2024, 2034) for n in range(-4, 5)]
LEAP_DAYS = [date(year, 3, 1) + timedelta(n) for year in (2027, 2028) for n in range(-2, 7)]
SETTER, FRIEND, ENGINE = 1, 2, 0
USUAL = {"version": 1, "kind": "challenge", "server_id": 1, "channel_id": 1, "starter_id": SETTER}
USUAL |= {"language": "en", "rules": "1a2b", "length": 4, "max_guesses": 10, "mode": "normal"}


def challenge(match_id, day, guesser, guesses, *, is_cracked):
    ending = {"touched_at": 0.0, "day": str(day), "ending": "played_out"}
    yield insert(
        "matches", id=match_id, winner_id=guesser if is_cracked else None, **USUAL | ending
    )
    yield insert("boards", match_id=match_id, side=0, setter_id=SETTER, secret="1234")
    for turn in range(1, guesses + 1):
        move = {"player_id": guesser, "code": "1243", "hits": 2, "pseudo_hits": 2}
        yield insert("moves", match_id=match_id, side=0, turn=turn, **move)


async def test_around_every_new_year_and_leap_day(database_url):
    database, days = await schema.connect(database_url), NEW_YEARS + LEAP_DAYS
    steps = await schema.pending_migrations(database)
    format_5 = steps[: [args for _, args in steps].index((6,)) - 1]
    games = [insert("servers", id=1), insert("players", id=SETTER), insert("players", id=FRIEND)]
    for number, day in enumerate(days):
        games += challenge(10 * number + 1, day, FRIEND, 3, is_cracked=True)
        games += challenge(10 * number + 2, day, FRIEND, 2, is_cracked=True)
        games += challenge(10 * number + 3, day, FRIEND, 1, is_cracked=False)
        games += challenge(10 * number + 4, day, ENGINE, 1, is_cracked=True)
    await database.migrate(format_5 + games, lambda _: None)
    await schema.upgrade(database)
    found = await database.fetch(
        "SELECT player_id, name, period, times, total FROM tallies WHERE times > 0"
    )
    await database.close()

    periods = Counter(span for day in days for span in ("all", f"{day:%Y-%m}", f"{day:%G-W%V}"))
    assert set(map(tuple, found)) == {
        (SETTER, "secrets", "all", 3 * len(days), len(days)),
        (SETTER, "secrets_cracked", "all", 2 * len(days), 5 * len(days)),
        *((FRIEND, "challenges", period, n, 2 * n) for period, n in periods.items()),
    }
