"""Races and recaps in a real process, with its own timers, through kill -9."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.loopback import Fault, until
from tests.process.stage import button, earlier, query

pytestmark = pytest.mark.slow


async def test_a_race_goes_on_through_a_kill_at_every_step(stage):
    discord, racers = stage.discord, (stage.setter, stage.friend)
    channel = stage.channel
    channel.bot_may_send = False

    async def shown(text):
        """With no permission and no token, the next command carries it."""
        while not (found := [m for m in channel.messages if text in m.text and not m.only_for]):
            await discord.slash(discord.user("Passer-by"), channel, "help")
            await discord.fall_silent(0.3)
        return found[-1:]

    await discord.slash(stage.setter, channel, "race", rounds=2, minutes=1)
    secrets = await query(stage.url, "SELECT secret FROM boards ORDER BY side")
    await stage.crash()
    for number, (secret,) in enumerate(secrets, 1):
        play = button(await shown(f"round {number} of 2"), "Play")
        await discord.click(stage.friend, *play)
        await stage.crash()
        assert "Cracked" in (await stage.guess(secret, channel)).text
        await stage.crash()
        miss = await discord.slash(stage.setter, channel, "guess", code=secret[::-1])
        assert "0A4B" in miss.text
        assert not any(secret in m.text for m in channel.messages if m.only_for is not racers[1])
        await stage.crash(*earlier(60))
        await shown(f"code was `{secret}`")
        await stage.crash(*earlier(15))

    (podium,) = await shown("race is over")
    assert "`01` Friend · **20**" in podium.text
    assert len(await stage.moves()) == 4
    assert discord.refusals == []
    assert "Traceback" not in stage.bot.log


async def test_a_recap_is_posted_once_through_a_kill_while_it_is_on_its_way(stage):
    discord, channel = stage.discord, stage.channel
    manager = discord.user("Manager", manages_guild=True)
    await discord.slash(manager, channel, "settings", channel=channel)
    await discord.slash(stage.friend, channel, "daily", code="1234")
    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    unanswered = Fault(status=502, takes_effect=True, path="/channels")
    discord.faults.append(unanswered)
    await stage.crash(
        ("UPDATE matches SET day = $1, touched_at = 0", (str(yesterday),)),
        ("UPDATE homes SET day = $1, due_at = 0", (str(yesterday - timedelta(days=1)),)),
    )
    await until(lambda: button(channel.messages, "Play"))
    sent_again = []
    discord.on_request = lambda method, path, body: sent_again.append(path.startswith("/channels"))
    await stage.crash(("UPDATE homes SET due_at = $1", (round(time.time()),)))
    await until(lambda: any(sent_again))
    assert await stage.bot.stop() == 0
    assert sum(f"daily code of {yesterday}" in message.text for message in channel.messages) == 1
    assert await query(stage.url, "SELECT resend_until FROM homes") == [(None,)]
