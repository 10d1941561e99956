"""Exporting and erasing a person, and forgetting a server."""

import asyncio
import json
import logging
import math
import re
import subprocess

import pytest

from storage.drivers.sqlite import database as sqlite
from storage.schema import TABLES, sqlite_path
from tests.chat.harness import private, refused, rows
from tests.loopback import until
from tests.loopback.waiting import PATIENCE


async def export(person):
    reply = await person.types("/privacy export")
    assert reply.private
    return json.loads(reply.messages[0].files["codebreaker.json"])


async def erase(person):
    question = await person.types("/privacy delete")
    assert private(await person.presses("Delete", question), "has been erased")


def read_elsewhere(file):
    """Closing the file in this process would drop SQLite's locks on it."""
    return subprocess.check_output(["cat", file])


async def until_stored(chat, sql):
    async with asyncio.timeout(PATIENCE):
        while not await chat.database.fetch(sql):
            pass


async def sweep(chat):
    await chat.bot.get_cog("Cleanup").sweep()


async def test_after_delete_no_table_holds_the_person(chat, friend, moderator):
    leaver = chat.person("Leaver")
    await leaver.wins()
    await leaver.wins(solo=True, at=chat.abroad)
    await leaver.wins(at=leaver.dms)
    await leaver.types("/daily 1234")
    await leaver.types("/puzzle", at=chat.abroad)
    await leaver.types("/race", at=chat.muted_channel)
    await leaver.types("/guess 5678", at=chat.muted_channel)
    await leaver.types("/challenge", opponent=moderator, at=chat.abroad)
    await leaver.writes("1234")
    await moderator.types("/unrank", player=leaver, at=chat.abroad)
    await leaver.duels(friend)
    await leaver.guesses("1243")
    await friend.guesses("5678")
    await leaver.starts("1234")
    await leaver.guesses("5678")
    await leaver.types("/challenge", at=chat.other_channel)
    await friend.types("/duel", opponent=leaver, at=chat.abroad)
    stats = (await friend.types("/stats")).text

    await leaver.types("/privacy delete")
    assert str(leaver.id) in await chat.everything()
    await erase(leaver)
    stored = await chat.everything()
    for trace in (str(leaver.id), "Leaver", str(leaver.dms.id)):
        assert trace not in stored
    await chat.elapse()
    if path := sqlite_path(chat.database_url):
        files = b"".join(read_elsewhere(file) for file in path.parent.glob(f"{path.name}*"))
        assert b"Friend" in files
        assert b"Leaver" not in files
        assert leaver.id.to_bytes(8) not in files

    assert (await friend.types("/stats")).text == stats
    assert rows(await friend.types("/leaderboard", board="rating")) == [
        "01 Friend · 1550? in 1 duel 🥇"
    ]
    assert rows(await friend.guesses("1234")) == ["01 5678 0A0B (deleted)", "02 1234 4A0B Friend"]
    assert not (await friend.types("/start", at=chat.other_channel)).private
    assert not any((await export(leaver)).values())
    assert rows(await leaver.types("/daily")) == []


async def test_erasing_gives_up_a_duel_in_play(chat, player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    board = await friend.guesses("5687")
    guess = board.messages[0].buttons[0]["custom_id"]
    await erase(player)
    result = await friend.types("/board")
    assert "**Friend** wins the duel: **(deleted)** gave up" in result.text
    assert "**Friend** wins the duel: **(deleted)** gave up" in chat.public()[-1].text
    assert refused(await friend.presses_id(guess, board), "ended")
    assert refused(await friend.presses("Play again", result), "deleted their data")


async def test_the_export_holds_the_persons_data_and_no_running_secret(chat, player, friend):
    await player.wins("5678")
    await player.duels(friend, "2468", "1357", at=chat.abroad)
    await player.starts("9753")
    await friend.guesses("8642")
    chat.dice.next_secret = "3579"
    await player.types("/daily 1298")

    data = await export(player)
    assert data["player"] == [{"id": str(player.id), "language": "en"}]
    assert {server["name"] for server in data["servers"]} == {"Player"}
    assert [game["kind"] for game in data["games"]] == ["shared", "duel", "shared", "daily"]
    assert [move["code"] for move in data["moves"]] == ["5678", "1234", "1298"]
    assert {board["secret"] for board in data["boards"]} == {"1234", None}
    assert any(tally["name"] == "wins" for tally in data["tallies"])
    assert str(friend.id) not in json.dumps(data)
    assert not re.search(r": -?\d{12}", json.dumps(data)), "an id that JavaScript would round"


async def test_someone_who_only_looks_is_not_stored(chat, onlooker):
    for command in ("/help", "/leaderboard", "/stats", "/guess 1234"):
        await onlooker.types(command)
    await onlooker.writes("hello")
    assert str(onlooker.id) not in await chat.everything()


async def test_a_servers_data_goes_thirty_days_after_the_bot_does(chat, player):
    await player.wins()
    await player.wins(at=chat.abroad)
    await chat.handle(chat.discord.remove_bot(chat.server))
    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    chat.wait(days=30, seconds=-1)
    await sweep(chat)
    assert str(chat.server.id) in await chat.everything()
    chat.wait(seconds=1)
    await sweep(chat)
    assert str(chat.server.id) not in await chat.everything()
    assert len(rows(await player.types("/leaderboard", at=chat.abroad))) == 1


async def test_a_server_that_adds_the_bot_again_keeps_its_data(chat, player):
    await player.wins()
    await chat.handle(chat.discord.remove_bot(chat.server))
    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    chat.wait(days=29)
    await chat.bot.wait_until_ready()
    await chat.handle(chat.discord.add_bot(chat.server))
    await until_stored(chat, "SELECT COUNT(*) FROM servers HAVING COUNT(left_at) = 0")
    chat.wait(days=29)
    await sweep(chat)
    assert len(rows(await player.types("/leaderboard"))) == 1


async def test_a_token_is_forgotten_once_it_has_expired(chat, player):
    await player.types("/challenge")
    assert len(await chat.database.fetch("SELECT * FROM tokens")) == 1
    await chat.elapse(minutes=15)
    assert await chat.database.fetch("SELECT * FROM tokens") == []


def test_a_new_table_is_a_question_for_the_export_and_the_erasure():
    about_people = {"players", "members", "matches", "boards", "moves", "screens", "tallies"}
    about_people |= {"parts", "direct_chats", "outbox"}
    about_games_or_servers = {
        "backups",
        "scrubs",
        "keys",
        "heartbeats",
        "outages",
        "tokens",
        "spent_tries",
        "seats",
        "shares",
        "dailies",
        "servers",
        "homes",
    }
    assert set(TABLES) == about_people | about_games_or_servers


async def test_the_export_has_puzzles_skills_and_only_the_rounds_that_were_played(chat, player):
    await player.wins("5678")
    await player.types("/stats")
    secrets = iter(["2341", "3412", "4123"])
    chat.dice.secret = lambda rules: next(secrets)
    race = await player.types("/race", rounds=3)
    await player.guesses("5678")
    await chat.elapse(minutes=10)
    await chat.elapse(seconds=15)

    async def rounds():
        boards = (await export(player))["boards"]
        return [board["secret"] for board in boards if board["match_id"] == str(race.id)]

    assert await rounds() == ["2341", None, None]
    await chat.elapse(minutes=10)
    assert await rounds() == ["2341", "3412", None]
    data = await export(player)
    assert (data["games"][-1]["parent_id"], data["games"][-1]["round"]) == (str(race.id), 1)
    assert data["moves"][0]["skill"] is not None
    assert data["servers"][0]["puzzles_solved"] == 0


async def test_a_moderator_who_only_ended_a_game_is_erased_from_it(chat, player, moderator):
    await player.starts("1234")
    await player.guesses("5678")
    await moderator.gives_up()
    assert [game["ended"] for game in (await export(moderator))["games"]] == [1]
    await erase(moderator)
    assert str(moderator.id) not in await chat.everything()
    assert rows(await player.types("/board")) == ["01 5678 0A0B"]


@pytest.mark.parametrize("kind", ["duel", "challenge"])
async def test_play_again_never_stores_someone_who_is_just_then_erased(chat, player, friend, kind):
    if kind == "duel":
        await player.duels(friend)
    else:
        await friend.types("/challenge", opponent=player)
        await friend.writes("1234")
    await player.guesses("1243")
    ending = await player.gives_up()
    question = (await friend.types("/privacy delete")).messages[0]
    commit = chat.database.commit

    async def erase_first(*statements):
        chat.database.commit = commit
        await chat.discord.click(friend.user, question, question.buttons[0])
        await commit(*statements)

    chat.database.commit = erase_first
    assert "deleted their data" in (await player.presses("Play again", ending)).text
    assert str(friend.id) not in await chat.everything()


async def test_a_server_that_removes_the_bot_while_its_session_is_lost(chat, player, caplog):
    caplog.set_level(logging.INFO, "cogs.cleanup")
    await player.wins()
    await player.wins(at=chat.abroad)
    await chat.bot.wait_until_ready()
    chat.discord.guilds.remove(chat.server)
    await chat.discord.gateway.sessions.pop(0).close(4000)
    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    for _ in range(2):
        await sweep(chat)
        chat.wait(days=30)
    assert str(chat.server.id) not in await chat.everything()
    assert len(rows(await player.types("/leaderboard", at=chat.abroad))) == 1
    assert f"Left server {chat.server.id}" in caplog.messages


async def test_joining_and_leaving_each_log_a_line(chat, caplog):
    await chat.bot.wait_until_ready()
    caplog.set_level(logging.INFO, "cogs.cleanup")
    await chat.handle(chat.discord.remove_bot(chat.server))
    await chat.handle(chat.discord.add_bot(chat.server))
    await until(lambda: len(caplog.messages) >= 2)
    assert caplog.messages == [f"Left server {chat.server.id}", f"Joined server {chat.server.id}"]


async def test_a_server_that_removed_the_bot_while_it_was_down(chat, player):
    await player.wins()
    await chat.stop()
    chat.discord.guilds.remove(chat.server)
    await chat.start()
    for _ in range(2):
        await sweep(chat)
        chat.wait(days=30)
    assert str(chat.server.id) not in await chat.everything()


async def test_erasing_drops_the_ids_of_the_commands_that_made_the_moves(chat, player):
    await player.starts("1234")
    guess = await player.guesses("1243")
    assert str(guess.id) in await chat.everything()
    await player.erases()
    assert [tuple(row) for row in await chat.database.fetch("SELECT act_id FROM moves")] == [
        (None,)
    ]


async def test_the_export_has_only_ones_own_rating(player, friend):
    await player.duels(friend)
    await player.guesses("1234")
    await friend.guesses("5679")
    export = json.loads(*(await player.types("/privacy export")).messages[0].files.values())
    ratings = {board["role"]: board["rating"] for board in export["boards"]}
    assert ratings == {"guesser": 1550, "setter": None}


@pytest.mark.both_databases
async def test_a_private_chats_games_go_thirty_days_after_its_last_player_erases(chat):
    chat.discord.allow_user_installs()
    await chat.restart()
    chat.channel = chat.discord.private_chat(is_group=False)
    host, guest = (chat.person(name, has_app=True) for name in ("Host", "Guest"))
    await host.wins()
    await guest.wins()
    for person, is_kept in ((host, True), (guest, False)):
        await erase(person)
        await sweep(chat)
        await chat.elapse(days=30)
        await sweep(chat)
        assert (str(chat.channel.id) in await chat.everything()) == is_kept


@pytest.mark.sqlite_only
async def test_a_scrub_that_play_has_put_off_for_a_day_goes_first(chat, player, monkeypatch):
    monkeypatch.setattr(sqlite, "SMALL_FILE", 0)
    monkeypatch.setattr(sqlite, "QUIET_SECONDS", math.inf)
    await player.wins()
    await erase(player)
    await chat.elapse()
    await chat.elapse(hours=23)
    assert await chat.database.report("SELECT 1 FROM scrubs")
    await chat.elapse(hours=1)
    assert not await chat.database.report("SELECT 1 FROM scrubs")
