"""A server's settings."""

import pytest

from cogs.i18n import timezones
from tests.chat.harness import private, refused

pytestmark = pytest.mark.sqlite_only


async def test_settings_are_hidden_by_discord_and_checked_by_the_bot(chat, player, moderator):
    assert int(chat.discord.commands["settings"]["default_member_permissions"]) == 1 << 5
    for who in (player, moderator):
        assert refused(await who.types("/settings", rules="pegs"), "Manage Server")
    assert "1A2B (1–9)" in (await player.types("/start")).text


async def test_with_no_option_it_shows_what_is_set(chat, manager):
    assert private(await manager.types("/settings"), "Automatic", "1A2B (1–9)", "UTC", "12:00")
    await manager.types("/settings", rules="pegs", language="zh-TW")
    await manager.types("/settings", timezone="Asia/Taipei")
    await chat.restart()
    assert private(await manager.types("/settings"), "繁體中文", "6 colours", "Taipei", "20:00")
    assert private(await manager.types("/settings", language="auto"), "Automatic", "6 colours")
    assert private(await manager.types("/settings", at=chat.abroad), "1A2B (1–9)")


async def test_the_usual_rules_are_the_default(manager, player, friend):
    await manager.types("/settings", rules="pegs")
    assert "6 colours" in (await player.types("/start")).text
    assert "6 colours" in (await player.types("/duel", opponent=friend)).text
    assert "6 colours" in (await player.types("/leaderboard", board="average")).text
    assert "1A2B (1–9)" in (await player.types("/daily")).text


@pytest.mark.parametrize(
    "typed", ["asia/taipei", " Taipei ", "臺北", "高雄", "Kaohsiung", "Ｔａｉｐｅｉ"]
)
async def test_a_time_zone_is_read_however_it_is_typed(manager, typed):
    assert private(await manager.types("/settings", timezone=typed), "Asia\\/Taipei", "Saved")


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("GMT+8", "20:00"),
        ("utc +08:00", "20:00"),
        ("＋８", "20:00"),
        ("UTC-5", "07:00"),
        ("UTC+0", "12:00"),
    ],
)
async def test_an_offset_means_what_people_mean_by_it(manager, typed, time):
    assert private(await manager.types("/settings", timezone=typed), "UTC", time, "Saved")


async def test_countries_cities_and_abbreviations_are_read(manager):
    """It is noon, UTC, in June."""
    for time, zone, spellings in [
        ("17:30", "Kolkata", ["UTC+5:30", "+0530", "gmt+5.5", "India", "Mumbai", "インド", "인도"]),
        ("17:45", "Kathmandu", ["UTC+5:45"]),
        ("21:00", "Tokyo", ["JST", "東京", "东京", "도쿄", "일본"]),
        ("21:00", "Seoul", ["South Korea", "서울", "ソウル", "韓國"]),
        ("20:00", "Shanghai", ["China", "北京", "中国"]),
        ("14:00", "Berlin", ["Germany", "德国"]),
        ("09:00", "Paulo", ["São Paulo"]),
        ("08:00", "York", ["EST", "edt", "紐約", "ニューヨーク"]),
    ]:
        for typed in spellings:
            assert private(await manager.types("/settings", timezone=typed), zone, time, "Saved")


@pytest.mark.both_databases
async def test_a_server_that_stored_a_fixed_offset_keeps_it(chat, manager):
    await manager.types("/settings", timezone="UTC")
    await chat.database.commit(("UPDATE servers SET timezone = 'EST'", ()))
    assert private(await manager.types("/settings", rules="pegs"), "EST", "07:00")


async def test_the_advice_for_an_unknown_time_zone_works(chat, manager):
    assert refused(await manager.types("/settings", timezone="Pune"), "your country", "UTC+5:30")
    for country, zone in [("India", "Asia/Kolkata"), ("United States", "America/Chicago")]:
        reply = await chat.discord.autocomplete(
            manager.user, chat.channel, "settings", timezone=country
        )
        assert reply.choices[0]["value"] == zone
        assert country in reply.choices[0]["name"]
        assert private(await manager.types("/settings", timezone=zone), "Saved")


def test_every_suggestion_is_read_as_itself():
    zones = timezones.search("")
    assert len(zones) > 400
    changed = {zone for zone in zones if timezones.read(zone).key != zone}
    assert changed == set()


@pytest.mark.parametrize("typed", ["Mars/Olympus", "../../etc/passwd", "Asia", " ", "Canada"])
async def test_an_unknown_time_zone_changes_nothing(manager, typed):
    assert refused(await manager.types("/settings", timezone=typed, rules="pegs"), "don't know")
    assert private(await manager.types("/settings"), "UTC", "1A2B (1–9)")


async def test_time_zones_autocomplete(chat, manager):
    async def suggested(typed):
        reply = await chat.discord.autocomplete(
            manager.user, chat.channel, "settings", timezone=typed
        )
        return [choice["value"] for choice in reply.choices]

    assert await suggested("new y") == ["America/New_York"]
    assert await suggested("台") == ["Asia/Taipei"]
    assert len(await suggested("")) == 25
    assert await suggested("nowhere at all") == []


async def test_help_teaches_what_start_opens(manager, player):
    await manager.types("/settings", rules="pegs")
    reply = await player.types("/help")
    assert private(reply, "4 of these colours", "`/guess RYGB`", "`RYBG` gets `2✓ 2⇄`")
    assert "1–9" not in reply.text
    await player.presses("Rules", reply)
    assert private(reply, "`RYBG` `2✓ 2⇄`", "`YGBR` `0✓ 4⇄`", "`RRRR` `1✓ 0⇄`")
    assert "1–9" not in reply.text
