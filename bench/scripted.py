"""Games of a chosen length, played by peeking at the secret."""

from random import Random

from codebreaker.rules import DEFAULT_RULES
from tests.process.stage import query


async def boards_of(url: str, match_id: int) -> list[tuple[int, str]]:
    """Each board's guesser and secret, in playing order."""
    sql = "SELECT guesser_id, secret FROM boards WHERE match_id = $1 ORDER BY side"
    return await query(url, sql, match_id)


def codes_ending_in(secret: str, count: int, chance: Random) -> list[str]:
    codes = [secret]
    while len(codes) < count:
        if (code := DEFAULT_RULES.draw(chance)) not in codes:
            codes.insert(0, code)
    return codes
