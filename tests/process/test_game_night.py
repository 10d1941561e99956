"""A race in a real process, with its own timers, through kill -9."""

import pytest

from tests.chat.news import copies
from tests.loopback import until
from tests.process.shared_clock import process_chat

pytestmark = pytest.mark.slow


async def test_a_race_goes_on_through_a_kill_at_every_step(database_url, tmp_path):
    """The bot may not post there, so only stored tokens can carry the rounds."""
    async with process_chat(database_url, tmp_path, processes=1) as chat:
        host, guest = chat.person("Host"), chat.person("Guest")
        chat.channel = chat.muted_channel

        async def after_a_kill(phrase, **span):
            await chat.stop()
            await chat.start()
            await host.types("/help")  # by its answer, the outage is on record
            chat.wait(**span)
            await until(lambda: copies(chat.channel, phrase))
            return copies(chat.channel, phrase)[-1]

        post = await host.types("/race", rounds=2, minutes=2)
        await guest.presses("Play", post)
        assert "Cracked" in (await guest.types("/guess 1234")).text
        await after_a_kill("The next round opens", minutes=2)
        await guest.presses("Play", await after_a_kill("round 2 of 2", seconds=15))
        assert "Cracked" in (await guest.types("/guess 1234")).text
        podium = await after_a_kill("race is over", minutes=2)
        assert "`01` Guest · **20**" in podium.text
        assert chat.discord.refusals == []
