"""Kill the bot again and again under load, and check that nothing it had answered is lost."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.process.crashes import survive_kills

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", help="the URL of an empty database (default: SQLite)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = args.database or f"sqlite:///{folder}/games.db"
        survived = asyncio.run(
            survive_kills(Path(folder), url, args.kills, args.seed, most_requests=200)
        )
    print(
        f"{args.kills} kills: all {survived.answered:,} answered guesses are among the "
        f"{survived.stored:,} stored, and {survived.leaderboards} leaderboards equal a recount of "
        f"{survived.finished_games:,} games\nGuesses by kind of game: {survived.kinds}"
    )
