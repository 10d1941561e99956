"""What the bot asks to hear, with PLAIN_GUESSES and the portal's switch each on and off."""

import pytest

from tests.loopback import gateway, until
from tests.operator.forking import ForkedBot

pytestmark = pytest.mark.slow

USUAL = gateway.GUILDS | gateway.DIRECT_MESSAGES
WITH_CHANNELS = USUAL | gateway.GUILD_MESSAGES | gateway.MESSAGE_CONTENT
ADVICE = "turn on Message Content Intent"


@pytest.mark.parametrize(
    ("setting", "flags", "intents", "is_advised"),
    [
        ("", 0, USUAL, False),
        ("off", gateway.GATEWAY_MESSAGE_CONTENT_LIMITED, USUAL, False),
        ("on", 0, USUAL, True),
        ("on", gateway.GATEWAY_MESSAGE_CONTENT_LIMITED, WITH_CHANNELS, False),
        ("on", gateway.GATEWAY_MESSAGE_CONTENT, WITH_CHANNELS, False),
    ],
)
async def test_the_intents(discord, operate, tmp_path, setting, flags, intents, is_advised):
    channel, player = discord.channel(discord.guild()), discord.user("Player 1")
    discord.gateway.portal["flags"] = flags
    checked = await operate("doctor", DISCORD_TOKEN=discord.token, PLAIN_GUESSES=setting)
    async with ForkedBot(discord, tmp_path, {"PLAIN_GUESSES": setting}) as bot:
        await discord.slash(player, channel, "start")
        assert "1243" in (await discord.slash(player, channel, "guess", code="1243")).text
    assert discord.gateway.sessions[0].intents == intents
    assert (discord.gateway.identifies, discord.refusals, checked.returncode) == (1, [], 0)
    assert (ADVICE in bot.log, ADVICE in checked.stdout) == (is_advised, is_advised)


async def test_the_switch_is_turned_off_after_the_bot_has_looked(discord, tmp_path):
    def turn_off(method, path, body):
        if path == "/gateway/bot":
            discord.gateway.portal["flags"] = 0

    discord.allow_message_content()
    discord.on_request = turn_off
    bot = ForkedBot(discord, tmp_path, {"PLAIN_GUESSES": "on"})
    await bot.spawn()
    try:
        await until(lambda: bot.process.returncode is not None)
    finally:
        assert await bot.stop() == 1
    assert "Message Content" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert discord.refusals == ["IDENTIFY: 4014 Disallowed intents"]
    async with bot:
        assert discord.gateway.sessions[0].intents == USUAL
