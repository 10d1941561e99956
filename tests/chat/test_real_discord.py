"""Rules of the real Discord that a bot can easily overlook. The stand-in keeps each of them."""

import asyncio
import re

import pytest

from tests.chat.harness import labels, private, refused, rows
from tests.loopback import until

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def foreign(chat):
    """A server that lacks the bot, where people play through their own install."""
    chat.discord.allow_user_installs()
    await chat.restart()
    chat.channel = chat.discord.foreign_channel()


def guest(chat, name, **traits):
    return chat.person(name, has_app=True, shares_a_server=False, **traits)


async def test_a_form_opened_again_shows_the_newest_clues(chat, player):
    await player.fills_in("Guess", await player.starts("1234"), "5678")
    await player.presses("Guess", chat.public()[-1])
    form = await player.presses("Guess", await player.guesses("1243"))
    assert "1243" in str(form.modal)


async def test_the_podium_is_public_though_the_last_racer_cannot_embed(chat, foreign):
    host, plain = guest(chat, "Host"), guest(chat, "Plain", embeds_links=False)
    chat.dice.next_secret = "1234"
    await host.types("/race", rounds=1)
    await host.guesses("1234")
    await plain.guesses("1234")
    await chat.elapse(seconds=30)
    assert "race is over" in chat.public()[-1].text


@pytest.mark.parametrize("command", ["/start", "/duel", "/race"])
@pytest.mark.parametrize("trait", [{"uses_external_apps": False}, {"is_slowed": True}], ids=str)
async def test_a_game_that_only_its_starter_would_see_is_taken_back(chat, foreign, command, trait):
    muted, host = guest(chat, "Muted", **trait), guest(chat, "Host")
    reply = await muted.types(command)
    assert refused(reply, "to you alone")
    assert private(await muted.presses("Play solo", reply), "Crack my code")
    assert not (await host.types("/start")).private


async def test_a_win_whose_answer_is_forced_private_ends_the_public_board(chat, foreign):
    board = await guest(chat, "Host").starts("1234")
    await guest(chat, "Muted", uses_external_apps=False).fills_in("Guess", board, "1234")
    assert "**Muted** cracked" in chat.public()[-1].text
    assert not any("Guess" in labels(message) for message in chat.public())


async def test_a_server_with_the_commands_and_no_bot_user(chat):
    chat.channel = chat.discord.foreign_channel(has_commands=True)
    manager = chat.person("Manager", manages_guild=True, uses_external_apps=False)
    assert refused(await manager.types("/settings", channel=chat.channel), "Add the bot")
    chat.dice.next_secret = "1234"
    await manager.types("/race", rounds=10)
    for _ in range(10):
        await manager.types("/guess 1234")
        await chat.elapse(seconds=30)
        await chat.elapse(seconds=15)
    assert len(chat.public()) == 11
    assert "race is over" in chat.public()[-1].text


async def test_public_text_names_the_command_that_every_app_has(chat):
    board = await chat.person("Player", locale="ja").types("/start")
    assert "/予想" in board.text
    assert "/guess" in board.text


async def test_friends_who_lack_the_app_are_pointed_to_the_button(chat, foreign):
    assert "Press **Guess**" in (await guest(chat, "Host").types("/start")).text


async def test_a_ping_that_comes_late_follows_a_headline(chat, player, friend, monkeypatch):
    commit, deferred = chat.database.commit, asyncio.Event()

    async def slow_commit(*statements):
        chat.clock.dawdle(2.5)
        await deferred.wait()
        await commit(*statements)

    monkeypatch.setattr(chat.database, "commit", slow_commit)
    asking = asyncio.create_task(player.types("/duel", opponent=friend))
    await until(chat.public)
    deferred.set()
    await asking
    first, invitation = chat.public()
    assert invitation.pings == {friend.id}
    assert invitation.follows is first
    assert "duel" in first.text


async def test_every_countdown_gives_the_time_too(chat, player, friend):
    await player.types("/daily 5678")
    await player.gives_up()
    await player.duels(friend)
    await friend.presses("Play", await player.types("/race"))
    said = "\n".join(message.text for message in chat.discord.messages.values())
    countdowns = re.findall(r"<t:(\d+):R>", said)
    assert len(countdowns) > 3
    assert countdowns == re.findall(r"<t:(\d+):[tf]>", said)


async def test_a_server_that_names_no_language_is_welcomed_in_each(chat):
    server = chat.discord.guild("ko")
    server.is_community, channel = False, chat.discord.channel(server)
    await chat.handle(chat.discord.add_bot(server))
    (welcome,) = chat.public(channel)
    assert all(word in welcome.text for word in ("/start", "開始", "开始", "시작"))


async def test_a_duel_whose_thread_is_deleted_ends_unrated(chat, player, friend):
    thread = chat.discord.thread(chat.channel)
    await player.duels(friend, at=thread)
    await player.guesses("1243", at=thread)
    await friend.guesses("1243", at=thread)
    await chat.handle(chat.discord.delete_channel(thread))
    await chat.elapse()
    assert rows(await player.types("/leaderboard", board="rating")) == []
    for who in (player, friend):
        assert private(await who.types("/start", solo=True), "Crack my code")


async def test_an_open_duel_accepted_late_calls_its_starter_and_tells_of_a_lapse(chat, friend):
    starter = chat.person("Starter", accepts_dms=False)
    invitation = await starter.types("/duel")
    await chat.elapse(minutes=20)
    await friend.presses("Accept", invitation)
    assert labels(invitation) == []
    assert chat.public()[-1].pings == {starter.id}
    await friend.writes("1234")
    await chat.elapse(minutes=5)
    assert "now a slow duel" in chat.public()[-1].text
    await chat.elapse(days=1)
    assert "never began" in chat.public()[-1].text
