"""The recap of each day's daily code, and the welcome."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from cogs.outbox import POSTS_PER_SECOND
from tests.chat.harness import Chat, labels, private, refused, rows
from tests.loopback import Fault, until

pytestmark = pytest.mark.sqlite_only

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
    await onlooker.gives_up()
    await chat.elapse(minutes=59)
    assert days(chat) == ["2026-06-10"]
    await chat.elapse(minutes=1)
    recap = chat.public(home)[-1]
    assert "**2** of 3 cracked it.\n🔥 This server's streak: **2** days" in recap.text
    assert "1 guess**: Friend\n**✅ 2 guesses**: Player\n**❌ Not cracked**: Onlooker" in recap.text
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
    assert "2 guesses**: Player" in recap.text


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
    chat.discord.faults.append(Fault(status=503, path=POSTS, takes_effect=was_posted))
    await chat.elapse(hours=1)
    assert len(days(chat)) == was_posted
    await chat.restart()
    for seconds in (30, 3600):
        await chat.elapse(seconds=seconds)
        assert days(chat) == ["2026-06-10"]


async def test_one_that_may_have_arrived_is_not_sent_again_after_a_long_outage(chat, player):
    await player.types("/daily 1234")
    chat.discord.faults.append(Fault(status=503, path=POSTS, takes_effect=True))
    await chat.elapse(hours=1)
    await chat.restart()
    await chat.elapse(hours=1)
    assert days(chat) == ["2026-06-10"]


async def test_one_answered_503_while_discord_fails_for_minutes_is_not_doubled(chat, player):
    await player.types("/daily 1234")
    outage = Fault(status=503, path=POSTS, times=1000)
    chat.discord.faults += [Fault(status=503, path=POSTS, takes_effect=True), outage]
    await chat.elapse(hours=1)
    for _ in range(8):
        await chat.elapse(seconds=30)
    assert outage.times < 1000
    outage.times = 0
    for seconds in (30, 3600):
        await chat.elapse(seconds=seconds)
    assert days(chat) == ["2026-06-10"]


@pytest.mark.both_databases
async def test_a_lasting_refusal_is_recorded_and_stops(chat, home, player, manager):
    refusal = Fault(status=400, path=POSTS, times=1000)
    chat.discord.faults.append(refusal)
    await player.types("/daily 1234")
    for seconds in (3600, 30, 30, 3600):
        await chat.elapse(seconds=seconds)
    assert refusal.times == 999
    assert private(await manager.types("/settings"), "Discord refused the last recap")
    refusal.times = 0
    assert "⚠️" not in (await manager.types("/settings", channel=home)).text
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    assert days(chat) == ["2026-06-11"]


@pytest.mark.parametrize("minutes", [3, 3000])
async def test_one_that_failed_just_before_the_bot_went_down_is_posted(chat, player, minutes):
    await player.types("/daily 1234")
    chat.discord.faults.append(Fault(status=503, path=POSTS))
    await chat.elapse(hours=1)
    await chat.stop()
    chat.wait(minutes=minutes)
    await chat.start()
    assert days(chat) == []
    for _ in range(2):
        await chat.elapse(minutes=1)
        assert days(chat) == ["2026-06-10"]


async def test_one_whose_only_player_is_erased_before_a_second_attempt_is_dropped(chat, player):
    await player.types("/daily 1234")
    chat.discord.faults.append(Fault(status=503, path=POSTS))
    await chat.elapse(hours=1)
    await player.erases()
    await chat.elapse(minutes=1)
    assert days(chat) == []


async def test_picking_the_channel_again_keeps_one_that_waits(chat, home, player, manager):
    await chat.elapse(minutes=58)
    await player.types("/daily 5678")
    await chat.elapse(minutes=3)
    await manager.types("/settings", channel=home)
    await chat.elapse()
    assert days(chat) == []
    await player.types("/daily 1234")
    await chat.elapse(minutes=5)
    assert days(chat) == ["2026-06-10"]


async def test_one_that_was_waiting_when_the_bot_went_down_for_a_day(chat, player, friend):
    await chat.elapse(minutes=58)
    await player.types("/daily 5678")
    await chat.elapse(minutes=3)
    await friend.types("/daily 1234")
    await chat.restart()
    await chat.elapse(days=1)
    assert days(chat) == ["2026-06-10", "2026-06-11"]


async def test_a_day_that_only_an_unranked_player_played_gets_none(chat, player, moderator):
    await player.types("/daily 1234")
    await moderator.types("/unrank", player=player)
    await chat.elapse(days=1)
    assert days(chat) == []


async def test_an_empty_new_month_does_not_say_that_nobody_has_won(chat, player):
    await player.wins()
    chat.now = datetime(2026, 7, 1, 9, tzinfo=TAIPEI)
    board = await player.types("/leaderboard", board="wins", period="month")
    assert "Nobody is on this board for this period" in board.text


@pytest.mark.parametrize("is_played", [False, True])
async def test_they_go_on_after_the_clock_was_a_year_ahead(
    chat, home, player, friend, onlooker, is_played
):
    true_time = chat.now
    chat.clock.time += timedelta(days=365)
    await chat.elapse()
    if is_played:
        await friend.types("/daily 1234")
        await chat.elapse(hours=1)
    chat.clock.time = true_time
    await chat.elapse()
    for day in (10, 11, 30):
        chat.now = datetime(2026, 6, day, 23, tzinfo=TAIPEI)
        await player.types("/daily 1234")
        await onlooker.wins()
        await chat.elapse(hours=1)
    assert days(chat)[is_played:] == ["2026-06-10", "2026-06-11", "2026-06-30"]
    assert "Champions of 2026-06" in chat.public(home)[-1].text


async def test_champions_wait_for_a_daily_that_could_change_them(chat, home, player, friend):
    for day in (29, 30):
        chat.now = datetime(2026, 7, day, 12, tzinfo=TAIPEI)
        await chat.elapse()
        for person in (player, friend):
            await person.types("/daily 1234")
    chat.now = datetime(2026, 7, 31, 23, 58, tzinfo=TAIPEI)
    await chat.elapse()
    for code in ("5678", "5679", "1234"):
        await friend.types(f"/daily {code}")
    await player.types("/daily 5678")
    for minutes in (2, 5, 4):
        await chat.elapse(minutes=minutes)
    assert days(chat)[-1] == "2026-07-30"
    assert "👑" not in (await friend.types("/stats")).text

    assert private(await player.types("/daily 1234"), "2026-07-31", "in 2 guesses")
    board = await player.types("/leaderboard", board="daily", period="last-month")
    assert rows(board)[0] == "01 Player · 3 days, average 1.33 🥇"
    assert "👑 2026-07 Daily code" in (await player.types("/stats")).text
    assert "👑 2026-07 Daily code" not in (await friend.types("/stats")).text
    await chat.elapse()
    assert chat.public(home)[-1].text.count("**Daily code**\n👑 Player") == 1


@pytest.mark.both_databases
async def test_two_processes_post_one(chat, player):
    await player.types("/daily 1234")
    other = Chat(chat.discord, chat.database_url, chat.clock)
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


async def test_a_move_to_the_far_west_holds_the_date_for_two_days(chat, player, manager):
    await manager.types("/settings", timezone="Pacific/Kiritimati")
    await player.types("/daily 1234")
    await chat.elapse(hours=19, minutes=30)
    await manager.types("/settings", timezone="Pacific/Pago_Pago")
    await chat.elapse()
    assert private(await player.types("/daily 1234"), "2026-06-12")
    await chat.elapse(hours=48)
    assert days(chat) == ["2026-06-11"]
    await chat.elapse(minutes=30)
    assert days(chat) == ["2026-06-11", "2026-06-12"]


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
    for _ in range(3):
        await player.wins()
        await friend.types("/daily 1234")
        await chat.elapse(days=1)
    await player.duels(friend)  # one duel is too few for a title
    await player.guesses("1234")
    await friend.guesses("9876")
    await chat.elapse(days=18)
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
    await chat.handle(discord.add_bot(server))
    await until(lambda: general.messages)
    await chat.handle(discord.remove_bot(server))
    await chat.handle(discord.add_bot(server))
    (welcome,) = general.messages + muted.messages
    assert all(word in welcome.text for word in ("/start", "`timezone`", "`channel`"))
    assert labels(welcome) == ["Start", "Recap here"]


@pytest.mark.both_databases
async def test_no_more_recaps_are_posted_until_a_second_after_the_first_ones(chat):
    homes = [chat.discord.channel(chat.discord.guild()) for _ in range(POSTS_PER_SECOND + 1)]
    await chat.restart()
    for home in homes:
        manager = chat.person("Manager", manages_guild=True)
        await manager.types("/settings", channel=home, at=home)
        await manager.types("/daily 5678", at=home)
    seconds_begun, second_is_over = [], asyncio.Event()

    async def pause(seconds):
        if seconds >= 1:
            seconds_begun.append(sum(len(chat.public(home)) for home in homes))
            await second_is_over.wait()

    chat.clock.pause = pause
    midnight = asyncio.create_task(chat.elapse(days=1))
    await until(lambda: len(seconds_begun) >= POSTS_PER_SECOND)
    assert seconds_begun[0] > 0
    assert seconds_begun[-1] == POSTS_PER_SECOND
    second_is_over.set()
    await midnight
    assert [len(chat.public(home)) for home in homes] == [1] * len(homes)
