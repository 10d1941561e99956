"""Setters' records, a pair's score, the board of friends' secrets, and the overview."""

import pytest

from tests.chat.harness import MISSES, labels, private, refused, rows
from tests.process.recount import check_leaderboards


async def challenge(setter, guesser, *codes, **options):
    await setter.types("/challenge", opponent=guesser, **options)
    await setter.writes("1234")
    return await guesser.guesses(*codes, at=options.get("at"))


async def board(reader, **options):
    return rows(await reader.types("/leaderboard", board="challenges", **options))


async def test_a_setter_has_a_record_without_having_guessed(chat, player, friend, onlooker):
    await challenge(player, friend, *MISSES)
    await challenge(player, friend, "5678", "1234")
    await player.types("/challenge", boards="separate")
    await player.writes("1234")
    post = chat.public()[-1]
    for person, codes in ((friend, MISSES[:3]), (onlooker, MISSES[:5])):
        await person.presses("Play", post)
        await person.guesses(*codes, "1234")
    await chat.elapse(days=3)
    await player.types("/challenge", opponent=chat.discord.bot)
    await player.writes("1234")
    assert (await player.types("/stats")).text.split("\n")[2:] == [
        "Secrets set: **3** (1 held)",
        "↳ Cracking one took 4.00 guesses on average",
    ]
    await check_leaderboards(chat.database)


async def test_trading_a_known_code_gains_one_a_day(chat, player, friend, onlooker):
    for _ in range(10):
        await challenge(player, friend, "1234")
        await challenge(friend, player, "5678", "1234")
    assert await board(player) == [
        "01 Friend · 1 (avg 1.00) 🥇",
        "02 Player · 1 (avg 2.00) 🥈",
    ]
    await challenge(onlooker, player, *MISSES[:5], "1234")
    await challenge(onlooker, player, *MISSES[:3], "1234")  # the day's best counts
    chat.wait(days=1)
    await challenge(friend, player, *MISSES[:2], "1234")
    assert (await board(player, period="month"))[0] == "01 Player · 3 (avg 3.00) 🥇"
    assert await board(player, at=chat.abroad) == []
    await check_leaderboards(chat.database)


async def test_a_pairs_score_is_in_each_result_and_in_stats(chat, player, friend, onlooker):
    async def duel(mine, theirs, **options):
        await player.duels(friend, **options)
        await player.guesses(mine, at=options.get("at"))
        return (await friend.guesses(theirs, at=options.get("at"))).text

    assert "⚔️ Player **1 – 0** Friend\n" in await duel("1234", "9876")
    assert "⚔️ Friend **1 – 1** Player\n" in await duel("9876", "5678")
    assert "⚔️ Player **1 – 1** Friend, 1 drawn" in await duel("1234", "5678")
    assert "⚔️ Player **1 – 0** Friend\n" in await duel("1234", "9876", at=chat.abroad)
    await player.duels(friend)
    await player.gives_up()  # with no guess, it counts for nothing

    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("5678")
    await friend.presses("Accept", chat.public()[-1])
    await friend.writes("1234")
    await friend.presses("Play", chat.public()[-1])
    await friend.guesses("5678")
    await chat.elapse(days=3)
    assert "⚔️ Friend **2 – 1** Player, 1 drawn" in chat.public()[-1].text
    assert "Player **1 – 2** Friend, 1 drawn" in (await player.types("/stats", player=friend)).text
    assert "⚔️" not in (await onlooker.types("/stats", player=friend)).text
    assert "⚔️" not in (await player.types("/stats")).text
    await check_leaderboards(chat.database)


async def test_stats_have_no_empty_rows(player, friend):
    await player.duels(friend)
    await player.guesses("1234")
    await friend.guesses("9876")
    assert "Games: **1**\nWins: **1**\nAverage" in (await player.types("/stats")).text
    lost = (await friend.types("/stats")).text
    assert all(
        word not in lost for word in ("Wins", "ranked", "Daily", "Races", "Puzzle", "streak")
    )


async def test_the_overview_has_the_top_of_each_board_that_has_anyone(chat, player, friend):
    empty = await player.types("/leaderboard")
    assert "Nobody has" in empty.text
    assert labels(empty) == []
    for number in range(12):
        await chat.person(f"P{number}").wins()
    await challenge(player, friend, "1234")
    for _ in range(5):
        await player.starts("123", rules="baseball", solo=True)
        await player.guesses("123")
    overview = await player.types("/leaderboard")
    assert labels(overview) == [
        "Wins",
        "Average guesses · Baseball (3 digits, 1–9)",
        "Friends' secrets",
    ]
    assert [row[:2] for row in rows(overview)] == ["01", "02", "02", "01", "01"]
    shown = await friend.presses("Wins", overview)
    assert private(shown, "Wins · All time")
    assert private(await friend.presses("Next", shown), "P11")
    assert "Player" in (await friend.presses(labels(overview)[1], overview)).text


async def test_a_recap_names_thirty_people(chat, manager):
    await manager.presses("Recap here", await manager.types("/settings"))
    chat.dice.next_secret = "1234"
    for number in range(32):
        await chat.person(f"Person number {number:02}").types("/daily 1234")
    await chat.elapse(days=1)
    assert chat.public()[-1].text.count("Person number") == 30
    assert chat.public()[-1].text.endswith(", +2")


async def test_a_shared_grid_invites_others_to_play(chat, player, friend):
    chat.dice.next_secret = "1234"
    grid = await player.presses("Share", await player.types("/daily 1234"))
    (label,) = labels(grid)
    assert private(await friend.presses(label, grid), "**10** guesses left")


async def test_settings_offer_what_is_unset(chat, manager, player):
    assert labels(await manager.types("/settings")) == ["Recap here"]
    assert labels(await manager.types("/settings", at=chat.muted_channel)) == []
    local = chat.person("阿明", locale="zh-TW", manages_guild=True)
    offer = await local.types("/settings")
    assert labels(offer) == ["每日回顧發在這裡", "時區設為台北"]
    assert refused(await player.presses("時區設為台北", offer), "Manage Server")
    saved = await local.presses("時區設為台北", offer)
    assert private(saved, "Taipei", "20:00")
    assert labels(await local.presses("每日回顧發在這裡", saved)) == ["關閉每日回顧"]
    await local.types("/settings", timezone="UTC")
    assert labels(await local.types("/settings")) == ["關閉每日回顧"]


@pytest.mark.parametrize(
    ("typed", "zone"), [("KR", "Seoul"), ("jp", "Tokyo"), ("TWN", "Taipei"), ("PT", "Los")]
)
async def test_a_countrys_code_is_a_time_zone(manager, typed, zone):
    assert private(await manager.types("/settings", timezone=typed), zone)


async def test_a_country_with_several_zones_offers_them(chat, manager):
    reply = await chat.discord.autocomplete(manager.user, chat.channel, "settings", timezone="USA")
    await reply.answered.wait()
    assert [each["value"] for each in reply.choices[:2]] == ["America/Chicago", "America/Denver"]
