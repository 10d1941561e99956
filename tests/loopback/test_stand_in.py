"""The stand-in's own behaviour, seen by a bare discord.py client on the same event loop."""

import asyncio

import discord as dpy
import pytest
import yarl

from tests.loopback import Discord, Fault, Message, until


@pytest.fixture
async def world(monkeypatch):
    async with Discord() as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", discord.api_url)
        monkeypatch.setattr(
            dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url)
        )
        channel = discord.channel(discord.guild())
        client = dpy.Client(intents=dpy.Intents(guilds=True), guild_ready_timeout=0.001)
        tree = dpy.app_commands.CommandTree(client)

        @tree.command(description="Say")
        async def say(interaction: dpy.Interaction, text: str):
            await interaction.response.send_message(
                f"{text} {interaction.permissions.manage_messages}"
            )

        @say.autocomplete("text")
        async def suggest(interaction, typed: str):
            return [dpy.app_commands.Choice(name=typed * 2, value=typed)]

        async with client:
            await client.login(discord.token)
            await tree.sync()
            running = asyncio.create_task(client.connect())
            await client.wait_until_ready()
            await until(lambda: not client.guilds[0].unavailable)
            yield discord, channel, client
        await running


async def test_commands_carry_permissions_and_autocomplete(world):
    discord, channel, _ = world
    user = discord.user("Mo", moderates=True)
    assert (await discord.slash(user, channel, "say", text="hi")).text == "hi True"
    reply = await discord.autocomplete(user, channel, "say", text="ab")
    assert reply.choices == [{"name": "abab", "value": "ab"}]
    assert discord.refusals == []


async def test_the_bot_is_removed_and_added(world):
    discord, channel, client = world
    await discord.remove_bot(channel.guild)
    await until(lambda: not client.guilds)
    joined = asyncio.ensure_future(client.wait_for("guild_join"))
    await asyncio.sleep(0)
    await discord.add_bot(channel.guild)
    assert (await joined).id == channel.guild.id


async def test_a_fault_strikes_as_often_as_ordered(world):
    discord, channel, _ = world
    discord.faults.append(Fault(status=429, times=2))
    before = discord.requests
    assert (await discord.slash(discord.user("Al"), channel, "say", text="hi")).text == "hi False"
    assert discord.requests == before + 3


@pytest.mark.parametrize(
    ("allowed", "pings"),
    [
        (None, {7, 8, "roles", "everyone"}),
        ({"parse": []}, set()),
        ({"parse": [], "users": ["8", "5"]}, {8}),
        ({"parse": ["users"]}, {7, 8}),
    ],
)
def test_pings_follow_allowed_mentions(allowed, pings):
    body = {"content": "<@7> <@!8> <@&9> @here", "embeds": [{"description": "<@5>"}]}
    assert Message(None, None, body | {"allowed_mentions": allowed}).pings == pings
