"""Leaderboards and statistics."""

from datetime import UTC, datetime

import pytest

from tests.chat.harness import MISSES, labels, private, refused, rows


@pytest.mark.parametrize("board", ["wins", "average", "rating", "daily", "race", "challenges"])
async def test_an_empty_board_says_how_to_get_on_it(player, board):
    reply = await player.types("/leaderboard", board=board)
    assert "Nobody has" in reply.text
    assert "`/" in reply.text


async def test_only_standard_games_on_the_bots_secret_are_ranked(player):
    await player.wins()
    await player.wins(solo=True, mode="hard")
    await player.wins(guesses=11)
    await player.starts("1234")
    await player.presses("Show hint", await player.types("/hint"))
    await player.guesses("1234")
    await player.types("/daily 1234")
    assert rows(await player.types("/leaderboard", board="wins")) == [
        "01 Player · 2 ranked, 3 other 🥇"
    ]


async def test_equal_players_share_a_rank_across_pages(chat, player):
    await player.wins()
    await player.wins()
    for n in range(11):
        await chat.person(f"Tied {n}").wins()
    last = chat.person("Last")
    await last.wins(guesses=3)

    first_page = await last.types("/leaderboard", board="wins")
    assert [row[:2] for row in rows(first_page)] == ["01"] + ["02"] * 9 + ["13"]
    assert rows(first_page)[-1] == "13 Last · 0 ranked, 1 other"
    assert labels(first_page) == ["Next"]
    await chat.restart()
    second_page = await last.presses("Next", first_page)
    assert [row[:2] for row in rows(second_page)] == ["02", "02", "13"]
    assert labels(second_page) == ["Previous"]
    assert rows(await last.presses("Previous", second_page))[0].startswith("01 Player")


async def test_nothing_crosses_between_servers(chat, player, friend):
    await player.wins(at=chat.abroad)
    await player.wins(at=player.dms)
    await friend.wins()
    reply = await player.types("/leaderboard", board="wins")
    assert rows(reply) == ["01 Friend · 1 ranked 🥇"]
    assert "**Player** is not on this board" in reply.text
    assert "No finished games" in (await player.types("/stats")).text
    assert refused(await player.types("/stats", player=friend, at=player.dms), "in a server")


async def test_the_average_needs_five_solo_games_and_charges_for_failures(player):
    await player.wins()  # shared, so it does not count
    await player.wins(solo=True, guesses=9)  # nor does a custom game
    await player.wins("5678", solo=True)
    await player.starts("1234", solo=True)
    await player.guesses(*MISSES)
    await player.starts("1234", solo=True)
    await player.gives_up()  # a game with no guess counts for nothing
    await player.starts("1234", solo=True)
    await player.guesses("5678")
    await player.gives_up()
    await player.starts("1234", solo=True)
    await player.presses("Show hint", await player.types("/hint"))
    await player.guesses("1234")
    assert "Nobody has" in (await player.types("/leaderboard", board="average")).text
    await player.wins(solo=True)
    total = 2 + 11 + 11 + 11 + 1
    expected = f"01 Player · {(total + 10 * 5.932) / 15:.2f} ({total / 5:.2f} in 5 games) 🥇"
    assert rows(await player.types("/leaderboard", board="average")) == [expected]
    assert "Nobody has" in (await player.types("/leaderboard", rules="bulls")).text


async def test_evil_games_are_left_out_of_the_average(player):
    for _ in range(5):
        await player.starts("1234", solo=True, mode="evil")
        await player.guesses("5678")
        await player.types("/giveup")
    assert "Nobody has" in (await player.types("/leaderboard", board="average")).text


async def test_the_lowest_average_comes_first(player, friend):
    for _ in range(5):
        await player.wins("5678", solo=True)
        await friend.wins(solo=True)
    ranking = rows(await player.types("/leaderboard", board="average"))
    assert ranking == [
        "01 Friend · 4.29 (1.00 in 5 games) 🥇",
        "02 Player · 4.62 (2.00 in 5 games) 🥈",
    ]


async def test_weeks_and_months_turn_at_the_servers_midnight(chat, player, manager):
    async def wins(period):
        return [row[12] for row in rows(await player.types("/leaderboard", period=period))]

    await manager.types("/settings", timezone="Asia/Taipei")
    chat.now = datetime(2026, 5, 31, 15, 58, tzinfo=UTC)  # Sunday, 23:58 in Taipei
    await player.wins()
    assert [await wins(period) for period in ("week", "month")] == [["1"], ["1"]]
    chat.wait(minutes=2)
    assert [await wins(period) for period in ("week", "month", "all")] == [[], [], ["1"]]
    await player.wins()
    chat.wait(days=7)
    assert [await wins(period) for period in ("week", "month", "all")] == [[], ["1"], ["2"]]


async def test_a_week_runs_on_through_the_new_year(chat, player):
    chat.now = datetime(2026, 12, 31, tzinfo=UTC)  # a Thursday
    await player.wins()
    chat.wait(days=1)
    assert len(rows(await player.types("/leaderboard", period="week"))) == 1


async def test_stats_count_games_streaks_the_spread_and_trophies(player, friend):
    await player.wins("5678")
    await player.wins("5678")
    assert "Water of Youth" in (await player.wins(*MISSES[:3], rules="yinyang")).text
    await player.starts("1234")
    await player.guesses("5678")
    await friend.guesses("1234")
    reply = await friend.types("/stats", player=player)
    for line in (
        "Games: **4**",
        "Wins: **3** (3 ranked)",
        "Average guesses to crack a code alone: **2.67**",
        "Winning streak: **0** (best 3)",
        "Water of Youth (不老之泉水) × **1**",
    ):
        assert line in reply.text
    assert rows(reply) == ["02 " + "█" * 12 + " 2", "03  0", "04 " + "█" * 6 + " 1"]


async def test_a_code_is_cracked_only_by_whoever_made_the_last_guess(player, friend):
    await player.starts("1234", rules="yinyang")
    await player.guesses("5678")
    await friend.guesses("1234")
    reply = await player.types("/stats")
    assert "Games: **1**" in reply.text
    assert rows(reply) == []
    assert "Water of Youth" not in reply.text
    helped = await friend.types("/stats")
    assert "Water of Youth" in helped.text
    assert "Average" not in helped.text


async def test_the_trophy_takes_four_yang(player):
    await player.starts("123", rules="yinyang", length=3)
    won = await player.guesses("123")
    assert "cracked" in won.text
    assert "Water of Youth" not in won.text + (await player.types("/stats")).text


async def test_a_shorter_streak_leaves_the_best_alone(player):
    await player.wins()
    await player.wins()
    await player.starts("1234", solo=True)
    await player.guesses("5678")
    await player.presses("Give up", await player.types("/giveup"))
    await player.wins()
    assert "Winning streak: **1** (best 2)" in (await player.types("/stats")).text


async def test_whoever_manages_the_server_is_a_moderator_too(player, manager):
    assert private(await manager.types("/unrank", player=player), "is off")


async def test_a_moderator_takes_a_cheat_off_the_boards_and_back(chat, player, friend, moderator):
    await player.wins()
    await player.wins(at=chat.abroad)
    await friend.wins(guesses=5)
    assert refused(await friend.types("/unrank", player=player), "Manage Messages")
    assert private(await moderator.types("/unrank", player=player), "is off")
    assert rows(await player.types("/leaderboard", board="wins")) == [
        "01 Friend · 0 ranked, 1 other 🥇"
    ]
    assert len(rows(await player.types("/leaderboard", board="wins", at=chat.abroad))) == 1
    assert private(await moderator.types("/unrank", player=player), "is back")
    assert rows(await friend.types("/leaderboard", board="wins"))[0] == "01 Player · 1 ranked 🥇"


async def test_last_week_and_last_month_reach_back_over_the_new_year(chat, player, friend):
    async def leaders(period):
        return [row[3:18] for row in rows(await player.types("/leaderboard", period=period))]

    chat.now = datetime(2026, 12, 31, 12, tzinfo=UTC)  # in the 53rd week, which ends on 3 January
    for _ in range(3):
        await player.wins()
    await friend.starts("1234")
    await friend.guesses("5678")
    await friend.gives_up()
    chat.wait(days=2)
    await friend.wins()
    assert await leaders("last-week") == []
    assert await leaders("last-month") == ["Player · 3 rank"]
    chat.wait(days=2)
    assert await leaders("week") == []
    assert await leaders("last-week") == ["Player · 3 rank", "Friend · 1 rank"]
    chat.now = datetime(2027, 2, 28, 12, tzinfo=UTC)
    assert await leaders("last-month") == ["Friend · 1 rank"]
    assert "👑 2026-12 Wins" in (await player.types("/stats")).text
    assert "👑" not in (await friend.types("/stats")).text


async def test_rules_that_do_not_apply_to_a_board_are_said_not_to(player):
    assert (
        "all rules together"
        in (await player.types("/leaderboard", board="wins", rules="pegs")).text
    )
    assert "all rules together" not in (await player.types("/leaderboard", rules="pegs")).text


async def test_a_servers_commands_are_not_offered_in_a_dm_and_are_refused_there(chat, player):
    manager = chat.person("Manager", manages_guild=True)
    won = await player.wins(at=player.dms)
    for name in ("leaderboard", "settings", "race", "unrank"):
        offered = chat.discord.commands[name] = dict(chat.discord.commands[name])
        assert offered.pop("contexts") == [0]
        options = {"player": player} if name == "unrank" else {}
        assert refused(await manager.types(f"/{name}", at=manager.dms, **options), "in a server")
    assert refused(await player.presses_id("next:wins:all::0", won), "in a server")


async def test_a_page_that_is_no_longer_there_gives_the_first(player):
    await player.wins()
    board = await player.types("/leaderboard", board="wins")
    assert rows(await player.presses_id("next:wins:all::1", board)) == ["01 Player · 1 ranked 🥇"]
