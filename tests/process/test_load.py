"""A stop is not held up by heavy work."""

import asyncio
from random import Random

import pytest

from tests.process.reviews import is_review, play_aimlessly

pytestmark = pytest.mark.slow


async def test_a_bot_that_is_stopped_during_reviews_answers_those_waiting_and_exits(sqlite_stage):
    stage, discord, chance = sqlite_stage, sqlite_stage.discord, Random(1)
    seats = [(discord.user(f"P{n}"), discord.channel(stage.channel.guild)) for n in range(6)]
    await asyncio.gather(
        *(play_aimlessly(discord, *s, chance, "super", 3, length=6) for s in seats)
    )

    reviews = [asyncio.create_task(discord.slash(*seat, "review")) for seat in seats]
    await asyncio.wait(reviews, return_when=asyncio.FIRST_COMPLETED)
    assert await stage.bot.stop() == 0
    replies = await asyncio.gather(*reviews)
    assert all(is_review(reply) or "restarting" in reply.text for reply in replies)
