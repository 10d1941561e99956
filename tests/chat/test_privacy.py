"""Exporting and erasing a person, and forgetting a server."""

import asyncio
import json

from tests.chat.harness import private, refused, rows


async def everything(chat):
    tables = await chat.database.tables()
    return repr(
        [tuple(row) for t in tables for row in await chat.database.fetch(f"SELECT * FROM {t}")]
    )


async def export(person):
    reply = await person.types("/privacy export")
    assert reply.private
    return json.loads(reply.messages[0].files["codebreaker.json"])


async def erase(person):
    question = await person.types("/privacy delete")
    assert private(await person.presses("Delete", question), "has been erased")


async def until_stored(chat, sql):
    async with asyncio.timeout(30):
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
    assert str(leaver.id) in await everything(chat)
    await erase(leaver)
    stored = await everything(chat)
    for trace in (str(leaver.id), "Leaver", str(leaver.dms.id)):
        assert trace not in stored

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


async def test_someone_who_only_looks_is_not_stored(chat, onlooker):
    for command in ("/help", "/leaderboard", "/stats", "/guess 1234"):
        await onlooker.types(command)
    await onlooker.writes("hello")
    assert str(onlooker.id) not in await everything(chat)


async def test_a_servers_data_goes_thirty_days_after_the_bot_does(chat, player):
    await player.wins()
    await player.wins(at=chat.abroad)
    await chat.discord.remove_bot(chat.server)
    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    chat.wait(days=30, seconds=-1)
    await sweep(chat)
    assert str(chat.server.id) in await everything(chat)
    chat.wait(seconds=1)
    await sweep(chat)
    assert str(chat.server.id) not in await everything(chat)
    assert len(rows(await player.types("/leaderboard", at=chat.abroad))) == 1


async def test_a_server_that_adds_the_bot_again_keeps_its_data(chat, player):
    await player.wins()
    await chat.discord.remove_bot(chat.server)
    await until_stored(chat, "SELECT 1 FROM servers WHERE left_at IS NOT NULL")
    chat.wait(days=29)
    await chat.bot.wait_until_ready()
    await chat.discord.add_bot(chat.server)
    await until_stored(chat, "SELECT COUNT(*) FROM servers HAVING COUNT(left_at) = 0")
    chat.wait(days=29)
    await sweep(chat)
    assert len(rows(await player.types("/leaderboard"))) == 1


async def test_a_token_is_forgotten_once_used_or_lapsed(chat, player, friend):
    await player.types("/challenge")
    await friend.types("/challenge", at=chat.other_channel)
    await player.writes("1234")
    await chat.elapse(minutes=5)
    assert [token for (token,) in await chat.database.fetch("SELECT token FROM matches")] == [
        None
    ] * 2
