"""A database from any release opens whole, and its games go on."""

import shutil
from pathlib import Path

import pytest

from storage.schema import open_database
from storage.transfer import copy
from tests.chat.harness import labels, private, refused, rows
from tests.chat.test_puzzles import answer_to
from tests.loopback import Fault, Message, Reply
from tests.process.recount import check_leaderboards, check_turns
from tests.release.story import cast, friends_cast, night_cast, patient_cast

RELEASED = sorted(Path(__file__).with_name("databases").glob("*.sqlite"))


@pytest.fixture(params=RELEASED, ids=lambda file: file.stem)
async def restored(request, chat, tmp_path):
    file = shutil.copy(request.param, tmp_path)
    await chat.stop()
    if chat.database_url.startswith("sqlite"):
        chat.database_url = f"sqlite:///{file}"
    else:
        source = await open_database(f"sqlite:///{file}")
        await copy(source, chat.database_url, lambda rows: None)
        await source.close()
    friends_cast(chat), night_cast(chat), patient_cast(chat)  # timers speak in their channels
    chat.expected_refusals += ["10003", "10008"]  # the stand-in lacks their DMs and old posts
    await chat.start()
    chat.wait(minutes=4)
    return cast(chat)


async def night(chat):
    people_and_places = night_cast(chat)
    chat.discord.allow_user_installs()
    await chat.restart()
    return people_and_places


since_2_0 = pytest.mark.parametrize(
    "restored", RELEASED[1:], ids=lambda file: file.stem, indirect=True
)
since_3_0 = pytest.mark.parametrize(
    "restored", RELEASED[2:], ids=lambda file: file.stem, indirect=True
)
since_4_0 = pytest.mark.parametrize(
    "restored", RELEASED[3:], ids=lambda file: file.stem, indirect=True
)


def test_each_release_has_its_database():
    assert [file.stem for file in RELEASED] == ["1.0.0", "2.0.0", "3.0.0", "4.0.0"]


async def test_settings_ranks_and_finished_games_are_whole(chat, restored):
    who, at = restored
    manager = chat.person("Manager", id=100, manages_guild=True)
    assert private(await manager.types("/settings"), "English", "0–9", "Taipei")
    for board, standings in {
        "wins": ["01 First · 5 ranked, 2 other 🥇", "02 Second · 1 ranked, 1 other 🥈"],
        "average": ["01 First · 4.81 (2.00 in 5 games) 🥇"],
        "rating": ["01 First · 1550? in 1 duel 🥇", "02 Second · 1450? in 1 duel 🥈"],
        "daily": ["01 First · 1 day, average 1.00 🥇"],
    }.items():
        assert rows(await who.first.types("/leaderboard", board=board)) == standings
    stats = await who.second.types("/stats")
    assert "Water of Youth" in stats.text
    assert rows(stats) == ["01 " + "█" * 12 + " 1"], "a code cracked with help is not counted"
    assert private(await who.first.types("/daily 9876"), "had your try", "Streak: 1")

    visitor = chat.person("Visitor")
    won, lost, challenge, engine = [
        await visitor.types("/board", at=place)
        for place in (at.won, at.lost, at.challenge, at.engine)
    ]
    assert rows(won) == ["01 1122 1陽1陰 (deleted)", "02 1234 4陽0陰 Second"]
    assert private(lost, "Out of guesses", "`1234`", "Custom")
    assert private(challenge, "Set by **First** for **Second**", "`0123`")
    assert private(engine, "**Codebreaker** cracked", "`7295`")
    assert labels(await visitor.presses("Review", won)) == ["Details", "Share"]


async def test_past_challenges_and_duels_count(chat, restored):
    who, _ = restored
    stats = await who.second.types("/stats", player=who.first)
    assert "Secrets set: **1** (0 held)\n↳ Cracking one took 1.00" in stats.text
    assert "Second **0 – 1** First" in stats.text
    for period in ("all", "month", "week"):
        board = await who.first.types("/leaderboard", board="challenges", period=period)
        assert rows(board) == ["01 Second · 1 (avg 1.00) 🥇"]
    await check_turns(chat.database)
    await check_leaderboards(chat.database, is_upgraded=True)


async def test_open_games_go_on(chat, restored):
    who, at = restored
    chat.discord.faults.append(Fault(status=404, path="/webhooks"))  # the stored token is stale
    await who.third.writes("4321")
    assert "The secret is set" in chat.public(at.waiting)[-1].text
    assert private(await who.fourth.types("/board", at=at.late), "challenges you to a duel")

    shared = await who.third.guesses("RYGB", at=at.shared)
    assert all(part in shared.text for part in ("in 2 guesses", "Hint used"))
    evil = await who.third.guesses("1290", at=at.evil)
    assert (len(rows(evil)), "Evil mode" in evil.text) == (2, True)
    assert refused(await who.cheat.guesses("5678", at=at.solo), "Hard mode", "`1243`")
    assert "**Second** wins the duel" in (await who.second.guesses("5678", at=at.duel)).text
    assert private(await who.second.types("/daily 1234"), "in 2 guesses")
    duel = await chat.person("Manager", id=100).guesses("5678", at=at.engine)
    assert (len(rows(duel)), "Easy" in duel.text) == (2, True)
    chat.discord.refusals.clear()


async def test_buttons_and_forms_from_before_the_upgrade_go_on(chat, restored):
    who, at = restored
    open_games = "SELECT channel_id, id FROM matches WHERE ending IS NULL AND kind <> 'daily'"
    games = dict(map(tuple, await chat.database.fetch(open_games)))

    def posted(place):
        return chat.discord.post(Message(place, chat.discord.bot, {"content": "A public board"}))

    async def press(person, action, place):
        button = {"custom_id": f"{action}:{games[place.id]}"}
        return await chat.handle(chat.discord.click(person.user, posted(place), button))

    form = Reply(who.cheat.user, at.solo, posted(at.solo))
    field = {"type": 18, "component": {"type": 4, "custom_id": "code"}}
    form.modal = {"custom_id": f"guess:{games[at.solo.id]}", "components": [field]}
    assert private(await chat.handle(chat.discord.submit(form, "1234")), "in 2 guesses")
    assert form.source.text == "A public board"
    assert (await press(who.third, "guess", at.shared)).modal
    assert "**First** gave up" in (await press(who.first, "confirm_give_up", at.shared)).text
    assert "called off" not in (await press(who.third, "secret", at.waiting)).text
    assert "declined" in (await press(who.third, "decline", at.late)).text


@since_2_0
async def test_finished_races_puzzles_and_private_chats_are_whole(chat, restored):
    who, at = await night(chat)
    podium = await chat.person("Visitor").types("/board", at=at.raced)
    assert private(podium, "🥇 **Host**\n🥈 **Guest**")
    assert "Host" in rows(await who.host.types("/leaderboard", board="race", at=at.home))[0]
    assert "1550?" in rows(await who.host.types("/leaderboard", board="rating", at=at.home))[0]
    assert "Puzzles solved: **1**" in (await who.host.types("/stats", at=at.home)).text
    assert rows(await who.host.types("/leaderboard", at=at.group)) == ["01 Guest · 1 ranked 🥇"]
    assert private(await who.host.types("/settings", at=at.home), f"<#{at.home.id}>")
    posted = chat.public(at.home)
    await chat.elapse()
    assert chat.public(at.home) == posted, "yesterday's recap is not posted again"


@since_2_0
async def test_open_races_puzzles_and_private_chats_go_on(chat, restored):
    who, at = await night(chat)
    chat.wait(minutes=2)
    assert private(await who.guest.guesses("1234", at=at.racing), "for **9** points")
    await chat.elapse(seconds=30)
    assert "The code was `1234`" in chat.public(at.racing)[-1].text
    invitation = await who.guest.types("/board", at=at.open_seat)
    invitation = chat.discord.post(
        Message(at.open_seat, chat.discord.bot, invitation.messages[0].body)
    )
    assert "Set secret" in labels(await who.straggler.presses("Accept", invitation))
    puzzle = await who.host.types("/board", at=at.puzzles)
    assert private(await who.host.guesses(answer_to(puzzle), at=at.puzzles), "Streak: 2")
    assert "4A0B" in (await who.straggler.guesses("4321", at=at.asked)).text
    assert "4A0B" in (await who.guest.guesses("1234", at=at.group)).text


@since_3_0
async def test_finished_games_for_friends_are_whole(chat, restored):
    who, at = friends_cast(chat)
    visitor = chat.person("Visitor")
    assert private(
        await visitor.types("/board", at=at.grouped), "`1234`", "**1** of 2", "Early · 2"
    )
    finished = await who.setter.types("/games", at=at.slowly)
    results = [await who.setter.presses(n, finished) for n in labels(finished) if "Result" in n]
    assert any("**Setter** wins" in each.text and "`5678`" in each.text for each in results)
    assert (
        "Early **0 – 1** Setter"
        in (await who.early.types("/stats", player=who.setter, at=at.slowly)).text
    )
    assert "(1 ranked)" in (await who.late.types("/stats", at=at.three)).text


@since_3_0
async def test_open_games_for_friends_go_on(chat, restored):
    who, at = friends_cast(chat)
    assert private(await who.late.guesses("1234", at=at.grouping), "in 2 guesses")
    assert private(await who.setter.guesses("1234", at=at.slow), "in 2 guesses")
    assert "3A0B" in (await who.early.guesses("012", at=at.three)).text
    assert "Accept" in labels(await who.late.types("/board", at=at.invited))
    await chat.elapse(days=3)
    assert "1 drawn" in chat.public(at.slow)[-1].text
    assert "**2** of 2 cracked it" in chat.public(at.grouping)[-1].text


@since_4_0
async def test_waiting_games_notes_and_owed_news_go_on(chat, restored):
    await chat.elapse(minutes=1)
    (owed,) = chat.public(chat.discord.channels[804])
    assert "this one is for you" in owed.text
    who, at = patient_cast(chat)
    await chat.restart()

    inbox = await who.jotter.types("/games", at=at.aside)
    assert private(inbox, "The race", "Keeper")
    board = await who.jotter.types("/board", at=at.aside)
    form = (await who.jotter.presses("Guess", board)).modal
    assert form["components"][-1]["component"]["value"] == "5 to 8 are out"
    assert private(await who.absent.types("/board", at=at.turned), "slow")
    await chat.elapse(hours=1)
    assert f"<@{who.jotter.user.id}>" in chat.public(at.lobby)[-1].text
