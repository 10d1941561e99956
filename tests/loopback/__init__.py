"""A stand-in for Discord on 127.0.0.1: a gateway and a REST API, enough for a game bot.

    async with Discord() as discord:
        channel = discord.channel(discord.guild())
        player = discord.user("Player 1", locale="zh-TW")
        async with BotProcess(discord, ["codebreaker", "run"], folder) as bot:
            await discord.slash(player, channel, "start")
            reply = await discord.slash(player, channel, "guess", code="1243")
            assert "1243" in reply.text and not reply.private

It enforces one acknowledgement, a token's 15 minutes and its reach, nonces,
user installs (where commands show, five follow-ups, no channel routes, Use External Apps, Embed
Links), a phone's memory of a form, a channel's history, locked threads,
message limits, the spelling of command names, shard routing, resume, one server's own commands, and
the refusal of privileged intents that the application's flags lack. `refusals` lists what it turned
down. If DISCORD_OPENAPI names Discord's openapi.json, requests are checked against that too.

A `Fault` makes it fail, stall, ban, find an answer too late, or reset a connection before or after
a request takes effect.

It has no rate limits of its own, compression or select menus. It was written from
discord.py's source and Discord's docs, and has never been compared with the real Discord.
"""

from tests.loopback.faults import Fault
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import Channel, Guild, Message, Reply, User

__all__ = [
    "BotProcess",
    "Channel",
    "Discord",
    "Fault",
    "Guild",
    "Message",
    "Reply",
    "User",
    "until",
]
