import json
import re
import signal

import pytest

from tests.loopback import until
from tests.process.stage import feedback

SECRET = re.compile(r"(?<!\d)1234(?!\d)")
GUESSES = {"5678": "0A0B", "1567": "1A0B", "1243": "2A2B", "4321": "0A4B", "1234": "4A0B"}


@pytest.mark.parametrize(
    "crashing",
    [pytest.param(False, id="steady"), pytest.param(True, id="killed", marks=pytest.mark.slow)],
)
async def test_a_friend_cracks_a_secret_sent_by_dm(stage, crashing):
    discord, channel, bot = stage.discord, stage.channel, stage.bot
    requests = []
    discord.on_request = lambda method, path, body: requests.append(json.dumps(body))

    async def between_steps():
        public = [json.dumps(m.body) for m in channel.messages if not m.only_for]
        ids = re.findall(r'"custom_id": "(.*?)"', "".join(requests))
        assert not SECRET.search("\n".join([*public, *ids, bot.log]))
        if crashing:
            await bot.stop(signal.SIGKILL)
            await bot.start()

    assert not (await discord.slash(stage.setter, channel, "challenge")).private
    await until(lambda: discord.dm_channel(stage.setter).messages)
    await between_steps()
    assert discord.dm_channel(stage.setter).messages
    assert await discord.dm(stage.setter, "1234")
    for code, expected in GUESSES.items():
        await between_steps()
        assert feedback(await stage.guess(code)) == expected
    if crashing:
        await bot.stop(signal.SIGKILL)
        await bot.start()

    assert "Friend" in (await discord.slash(stage.setter, channel, "leaderboard")).text
    assert await stage.moves() == list(enumerate(GUESSES, 1))
    assert discord.refusals == []
    assert "Traceback" not in bot.log


async def test_a_guess_is_one_request_to_answer_and_one_to_tidy(sqlite_stage):
    stage = sqlite_stage
    await stage.open_game()
    folded = stage.channel.messages[0], stage.discord.dm_channel(stage.setter).messages[0]
    await until(lambda: not any(message.buttons for message in folded))
    opening, before = stage.channel.messages[-1], stage.discord.requests
    await stage.guess("5678")
    await until(lambda: not opening.buttons)
    assert await stage.bot.stop() == 0
    assert stage.discord.requests == before + 2
