"""Takes long random walks, each on an empty database, and fails at a broken invariant."""

import argparse
import asyncio
from collections import Counter

from bench.databases import empty_database
from tests.walk.walk import walking


async def main(args: argparse.Namespace) -> None:
    done: Counter[str] = Counter()
    guesses: Counter[str] = Counter()
    acts = 0
    for seed in range(args.seed, args.seed + args.walks):
        cluster = args.postgres if seed % 2 else None
        with empty_database(cluster) as url:
            async with walking(url, seed) as walk:
                await walk.take(args.acts)
                routes = walk.routes
        done += walk.done
        guesses += walk.minds.counts
        acts += walk.reached.total()
        print(
            f"seed {seed}, {'PostgreSQL' if cluster else 'SQLite'}: {walk.reached.total():,} acts, "
            f"{len(walk.games.by_id)} games, {walk.restarts} restarts, {walk.resets} resets",
            flush=True,
        )
    missed = sorted(routes - done.keys())
    print(
        f"{acts:,} acts broke no invariant. {len(routes) - len(missed)} of "
        f"{len(routes)} commands, buttons and forms were carried out, and not just refused."
    )
    for route in ("/guess", "bare code", "dm"):
        asked = guesses[f"{route} asked"]
        played = guesses[f"{route} played"]
        print(f"{route}: {played:,} guesses were played, and {asked:,} were asked about.")
    print(f"{guesses['checked']:,} that were played were checked against their player's screen.")
    print("Rarest:", ", ".join(f"{route} {n}" for route, n in done.most_common()[:-6:-1]))
    if missed:
        print("Not reached:", ", ".join(missed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--walks", type=int, default=2)
    parser.add_argument("--acts", type=int, default=3000, help="in each walk")
    parser.add_argument("--seed", type=int, default=1, help="of the first walk")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster, for odd seeds")
    asyncio.run(main(parser.parse_args()))
