"""Exporting and erasing more games than one message, or one commit, can take."""

import asyncio
import gzip
import json

import pytest

from bench.history import Game, write
from codebreaker.board import Player
from cogs.ui import export_files
from tests.chat.harness import private, refused, rows
from tests.chat.test_privacy import until_stored
from tests.loopback import until

GAMES = 1000


@pytest.fixture
async def regular(chat, friend):
    person = chat.person("Regular", has_app=True)
    both = [Player(each.id, each.user.name) for each in (person, friend)]
    await write(chat.database_url, {chat.server.id: both}, [Game(chat.server.id, *both)] * GAMES)
    return person


def parts(reply):
    files = [file for message in reply.messages for file in message.files.items()]
    assert all(message.only_for for message in reply.messages)
    return {name: json.loads(gzip.decompress(data)) for name, data in files}


async def test_the_parts_add_up_to_the_whole(regular, monkeypatch):
    whole = json.loads(
        (await regular.types("/privacy export")).messages[0].files["codebreaker.json"]
    )
    assert len({game["id"] for game in whole["games"]}) == GAMES

    monkeypatch.setattr(export_files, "LARGEST_PLAIN", 1000)
    assert parts(await regular.types("/privacy export")) == {"codebreaker.json.gz": whole}

    monkeypatch.setattr(export_files, "LARGEST_PART", 1000)
    reply = await regular.types("/privacy export")
    files = parts(reply)
    assert len(files) > 1
    assert list(files) == [f"codebreaker-{n + 1}.json.gz" for n in range(len(files))]
    assert {
        key: [r for part in files.values() for r in part.get(key, [])] for key in whole
    } == whole
    assert "This is all" in reply.messages[-1].text


async def test_a_chat_that_lacks_the_bot_gets_six_parts_and_advice(chat, regular, monkeypatch):
    monkeypatch.setattr(export_files, "LARGEST_PART", 1)
    chat.discord.allow_user_installs()
    await chat.restart()
    reply = await regular.types("/privacy export", at=chat.discord.private_chat(is_group=True))
    assert len(parts(reply)) == 6
    assert "in a DM with me" in reply.messages[-1].text


async def test_one_person_has_one_export_at_a_time(chat, regular):
    asking = (chat.discord.slash(regular.user, chat.channel, "privacy export") for _ in range(2))
    first, second = await asyncio.gather(*asking)
    await until(lambda: "This is all" in first.text + second.text)
    assert "still working" in first.text + second.text


async def test_while_being_erased_they_are_on_no_board_and_nothing_new_is_stored(
    chat, regular, friend, moderator
):
    await regular.duels(friend)
    await regular.guesses("1243")
    ending = await friend.gives_up()
    await friend.starts("1234")
    await regular.guesses("5678")
    assert private(await regular.erases(), "a few minutes")
    assert str(regular.id) in await chat.everything()
    assert "Regular" not in await chat.everything()

    assert rows(await friend.types("/leaderboard", board="wins")) == []
    assert [row[:9] for row in rows(await friend.types("/leaderboard", board="rating"))] == [
        "01 Friend"
    ]
    assert rows(await friend.guesses("1234")) == ["01 5678 0A0B (deleted)", "02 1234 4A0B Friend"]
    assert refused(await regular.types("/start"), "still being erased")
    assert refused(await friend.presses("Play again", ending), "being erased")
    assert refused(await friend.types("/challenge", opponent=regular), "being erased")
    assert refused(await moderator.types("/unrank", player=regular), "being erased")

    others = "SELECT COUNT(*) FROM matches WHERE kind IN ('shared', 'duel')"
    before = tuple((await chat.database.fetch(others))[0])
    await chat.restart()
    await chat.elapse()
    assert str(regular.id) not in await chat.everything()
    assert tuple((await chat.database.fetch(others))[0]) == before
    assert "4A0B" in (await regular.wins()).text


async def test_a_purge_stops_if_the_bot_is_added_again(chat, regular):
    await chat.bot.wait_until_ready()
    await chat.handle(chat.discord.remove_bot(chat.server))
    commit = chat.database.commit

    async def come_back_after(*statements):
        chat.database.commit = commit
        await commit(*statements)
        await chat.handle(chat.discord.add_bot(chat.server))
        await until_stored(chat, "SELECT COUNT(*) FROM servers HAVING COUNT(left_at) = 0")

    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    chat.database.commit = come_back_after
    chat.wait(days=30)
    await chat.bot.get_cog("Cleanup").sweep()
    assert "Regular" in (await regular.types("/leaderboard", board="wins")).text
