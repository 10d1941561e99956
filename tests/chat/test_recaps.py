"""The recap of each day's daily code, and the welcome."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.chat.harness import Chat, labels, private, refused
from tests.loopback import Fault, until

TAIPEI = ZoneInfo("Asia/Taipei")
POSTS = "/channels"


@pytest.fixture(autouse=True)
async def home(chat, manager):
    chat.dice.next_secret = "1234"
    chat.now = datetime(2026, 6, 10, 23, 0, tzinfo=TAIPEI)
    await manager.types("/settings", timezone="Asia/Taipei", channel=chat.other_channel)
    return chat.other_channel


def days(chat):
    return [message.text.split("\n")[0][-10:] for message in chat.public(chat.other_channel)]


async def test_it_names_who_cracked_it_and_no_code(chat, home, player, friend, onlooker):
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    await chat.person("Traveller").types("/daily 1234", at=chat.abroad)
    await player.types("/daily 5678")
    await player.types("/daily 1234")
    await friend.types("/daily 1234")
    await onlooker.types("/daily 5678")
    await chat.elapse(minutes=59)
    assert days(chat) == ["2026-06-10"]
    await chat.elapse(minutes=1)
    recap = chat.public(home)[-1]
    assert "**2** of 3 cracked it.\n🔥 This server's streak: **2** days" in recap.text
    assert "`01` Friend\n`02` Player\n`––` Onlooker" in recap.text
    assert not any(part in recap.text for part in ("1234", "5678", "Traveller"))
    assert recap.pings == set()
    assert private(await friend.presses("Play", recap), "2026-06-12")


async def test_it_waits_for_someone_who_is_still_guessing_at_midnight(chat, home, player):
    await chat.elapse(minutes=58)
    await player.types("/daily 5678")
    await chat.elapse(minutes=3)
    await player.types("/daily 1234")
    await chat.elapse(minutes=5)
    (recap,) = chat.public(home)
    assert "`02` Player" in recap.text


async def test_a_day_that_nobody_played_gets_none(chat, player):
    await player.types("/daily")
    await chat.elapse(days=2)
    assert days(chat) == []
    await player.types("/daily")
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    assert days(chat) == ["2026-06-12"]


async def test_a_bot_that_was_down_posts_once_late(chat, player):
    await player.types("/daily 1234")
    chat.wait(days=3)
    for _ in range(2):
        await chat.restart()
        await chat.elapse(hours=1)
    assert days(chat) == ["2026-06-10"]


@pytest.mark.parametrize("was_posted", [False, True])
async def test_a_restart_in_the_middle_of_posting(chat, player, was_posted):
    await player.types("/daily 1234")
    chat.discord.faults.append(Fault(status=400, path=POSTS, takes_effect=was_posted))
    await chat.elapse(hours=1)
    assert len(days(chat)) == was_posted
    await chat.restart()
    for seconds in (30, 3600):
        await chat.elapse(seconds=seconds)
        assert days(chat) == ["2026-06-10"]


async def test_one_that_may_have_arrived_is_not_sent_again_after_a_long_outage(chat, player):
    await player.types("/daily 1234")
    chat.discord.faults.append(Fault(status=400, path=POSTS, takes_effect=True))
    await chat.elapse(hours=1)
    await chat.restart()
    await chat.elapse(hours=1)
    assert days(chat) == ["2026-06-10"]


async def test_two_processes_post_one(chat, player):
    await player.types("/daily 1234")
    other = Chat(chat.discord, chat.database_url)
    other.clock = chat.clock
    await other.start()
    posts = []
    chat.discord.on_request = lambda method, path, body: posts.append(path)
    chat.wait(hours=1)
    await asyncio.gather(chat.elapse(), other.elapse())
    await other.stop()
    assert days(chat) == ["2026-06-10"]
    assert len(posts) == 1


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
async def test_no_change_of_clock_or_zone_repeats_or_skips_a_day(chat, player, manager, zone):
    await player.types("/daily 1234")
    await chat.elapse(hours=1)
    await player.types("/daily 1234")
    await chat.elapse(hours=-8)
    await chat.elapse(hours=8)
    await manager.types("/settings", timezone=zone)
    await manager.presses("Turn the recap off", await manager.types("/settings"))
    await manager.types("/settings", channel=chat.other_channel)
    for _ in range(5):
        await chat.elapse(hours=12)
    assert days(chat) == ["2026-06-10", "2026-06-11"]


@pytest.mark.parametrize("fault", ["is gone", "may not post"])
async def test_a_lost_channel_is_tried_once_and_settings_says_so(
    chat, home, player, manager, fault
):
    if fault == "is gone":
        await chat.discord.delete_channel(home)
    else:
        home.bot_may_send = False
    for _ in range(3):
        await player.types("/daily 1234")
        await chat.elapse(days=1)
    assert chat.discord.refusals.pop()
    assert private(await manager.types("/settings"), fault)
    assert "⚠️" not in (await manager.types("/settings", channel=chat.channel)).text
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    assert len(chat.public()) == 1


async def test_only_a_manager_moves_it_or_turns_it_off(chat, player, manager):
    assert refused(await manager.types("/settings", channel=chat.muted_channel), "may not post")
    settings = await manager.types("/settings")
    assert private(settings, f"<#{chat.other_channel.id}>")
    assert refused(await player.presses("Turn the recap off", settings), "Manage Server")
    assert private(await manager.presses("Turn the recap off", settings), "**off**")
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    assert days(chat) == []


async def test_the_first_of_a_month_crowns_last_months_leaders(chat, home, player, friend):
    await player.wins()
    await player.wins()
    await friend.types("/daily 1234")
    await chat.elapse(days=1)
    await chat.elapse(days=20)
    for _ in range(2):
        await player.types("/daily 1234")
        await chat.elapse(days=1)
    first, second = chat.public(home)[-2:]
    assert "Champions of 2026-06\n**Wins**\n👑 Player\n**Daily code**\n👑 Friend" in first.text
    assert "Champions" not in second.text
    assert "👑 2026-06 Daily code" in (await friend.types("/stats")).text


async def test_a_server_is_welcomed_once_where_the_bot_may_post(chat):
    discord, server = chat.discord, chat.discord.guild()
    muted, general = discord.channel(server, bot_may_send=False), discord.channel(server)
    await chat.bot.wait_until_ready()
    await discord.add_bot(server)
    await until(lambda: general.messages)
    await discord.remove_bot(server)
    await discord.add_bot(server)
    (welcome,) = general.messages + muted.messages
    assert all(word in welcome.text for word in ("/start", "`timezone`", "`channel`"))
    assert labels(welcome) == ["Start"]
