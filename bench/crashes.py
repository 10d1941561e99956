"""Kills the bot again and again under load, and checks that no guess or news is lost or doubled."""

import argparse
import asyncio
import gc
import multiprocessing
import tempfile
import time
from pathlib import Path

from bench.databases import empty_database
from tests.process.crashes import survive_kills

REQUESTS_BEFORE_A_KILL = (1, 100)
"""The earliest kills come while the bot is still posting what the last one left owed."""
LONG_RACES = 8
"""Channels that race through every round. A round takes many kills to come."""


def main(kills: int, seed: int, cluster: str | None) -> None:
    gc.set_threshold(100_000)  # the stand-in keeps every message, so collecting is wasted work
    multiprocessing.set_forkserver_preload(["bench.warm"])
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, empty_database(cluster) as url:
        run = survive_kills(Path(folder), url, kills, seed, REQUESTS_BEFORE_A_KILL, LONG_RACES)
        survived = asyncio.run(run)
    news = survived.news or {}
    print(f"{kills:,} kills in {time.monotonic() - began:.0f} s")
    print(f"{survived.answered:,} guesses answered, and all are among {survived.stored:,} stored")
    print(f"  {by_name(survived.kinds)}")
    print(f"{sum(news.values()):,} pieces of news owed: 0 lost, 0 doubled")
    print(f"  {by_name(news)}")
    print(f"{survived.finished_games:,} games finished")
    print(f"{survived.leaderboards} leaderboards equal a recount")


def by_name(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    args = parser.parse_args()
    main(args.kills, args.seed, args.postgres)
