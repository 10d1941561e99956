"""Heavy use by some must not spoil the game for others."""

import asyncio
from collections import Counter
from random import Random

from tests.loopback import until
from tests.process.reviews import is_review, play_aimlessly
from tests.process.stage import feedback


async def test_a_flood_is_cut_off_at_60_actions_and_slows_nobody_else(sqlite_stage):
    stage, discord = sqlite_stage, sqlite_stage.discord
    await stage.open_game()
    flooder = discord.user("Flooder")
    flood = asyncio.gather(*(discord.slash(flooder, stage.channel, "board") for _ in range(90)))
    meanwhile = await stage.guess("5678")
    replies = await flood
    served = Counter(any(message.buttons for message in reply.messages) for reply in replies)
    assert served == {True: 60, False: 30}
    assert replies[60].private
    assert feedback(meanwhile) == "0A0B"
    assert feedback(await stage.guess("1243")) == "2A2B"
    assert not feedback(await discord.slash(flooder, stage.channel, "guess", code="1234"))


async def test_guesses_are_answered_during_20_reviews_of_super(sqlite_stage):
    stage, discord, chance = sqlite_stage, sqlite_stage.discord, Random(1)
    await stage.open_game()
    seats = [(discord.user(f"P{n}"), discord.channel(stage.channel.guild)) for n in range(20)]
    await asyncio.gather(*(play_aimlessly(discord, *seat, chance, "super", 2) for seat in seats))

    reviews = [asyncio.create_task(discord.slash(*seat, "review")) for seat in seats]
    await asyncio.wait(reviews, return_when=asyncio.FIRST_COMPLETED)
    for code, expected in {"5678": "0A0B", "1567": "1A0B", "1243": "2A2B"}.items():
        assert feedback(await stage.guess(code)) == expected
    assert not all(review.done() for review in reviews), "the guesses waited for the reviews"
    replies = await asyncio.gather(*reviews)
    await until(lambda: all(map(is_review, replies)), seconds=120)
    assert discord.refusals == []


async def test_a_bot_that_is_stopped_during_reviews_answers_those_waiting_and_exits(sqlite_stage):
    stage, discord, chance = sqlite_stage, sqlite_stage.discord, Random(1)
    seats = [(discord.user(f"P{n}"), discord.channel(stage.channel.guild)) for n in range(20)]
    await asyncio.gather(
        *(play_aimlessly(discord, *s, chance, "super", 3, length=6) for s in seats)
    )

    reviews = [asyncio.create_task(discord.slash(*seat, "review")) for seat in seats]
    await asyncio.wait(reviews, return_when=asyncio.FIRST_COMPLETED)
    assert await stage.bot.stop() == 0
    replies = await asyncio.gather(*reviews)
    assert all(is_review(reply) or "restarting" in reply.text for reply in replies)
    assert not all(map(is_review, replies))
