"""A duel for two who are never there at the same time."""

import asyncio
import json
import re

import pytest

from codebreaker.seats import MOST_OF_OWN_MAKING
from codebreaker.uptime import Now
from storage.database import Conflict
from tests.chat.harness import MISSES, headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


async def invites(starter, guest, at=None):
    await starter.types("/duel", opponent=guest, pace="slow", at=at)
    await starter.types("/secret 1234", at=at)
    return starter.chat.public(at)[-1]


async def begins(starter, guest, at=None):
    """Both secrets are 1234. Returns the post."""
    await guest.presses("Accept", await invites(starter, guest, at))
    await guest.types("/secret 1234", at=at)
    return starter.chat.public(at)[-1]


async def plays(who, post, *codes):
    await who.presses("Play", post)
    reply = await who.guesses(*codes, at=post.channel)
    await who.chat.elapse(seconds=2)
    return reply


@pytest.mark.parametrize("restarts", [False, True], ids=["steady", "restarted at every step"])
@pytest.mark.both_databases
async def test_a_duel_over_days_by_command_button_and_dm(chat, player, friend, restarts):
    async def later(**span):
        await chat.elapse(**span)
        if restarts:
            await chat.restart()
        return chat.public()[-1]

    await player.types("/duel", opponent=friend, pace="slow")
    assert not (await later(seconds=5)).pings
    await player.writes("5678")
    invitation = await later(days=2, hours=23)
    assert (labels(invitation), invitation.pings) == (["Accept", "Decline"], {friend.id})
    await friend.presses("Accept", invitation)
    await later(hours=1)
    await friend.writes("1234")
    post = await later(hours=1)
    assert post.pings == {player.id}

    board = await friend.presses("Play", friend.dms.messages[-1])
    await friend.fills_in("Guess", board, "1234")
    await later(hours=1)
    assert "Slow duel with Player" in await friend.writes("5678")
    assert await later(days=1) is post
    reminder = await later(hours=22)
    assert "Still waiting" in reminder.text
    assert reminder.pings == {player.id, friend.id}

    assert private(await player.guesses("9876"), "Slow duel with Friend", "0A0B")
    assert await later(hours=20) is reminder
    await player.guesses("9875", "1234")
    result = await later(seconds=2)
    assert "**Friend** wins" in result.text
    assert result.pings == {player.id, friend.id}
    assert [row[:7] for row in rows(result)] == [
        "01 9876",
        "02 9875",
        "03 1234",
        "01 1234",
        "02 5678",
    ]
    assert await later(days=2) is result
    assert [row[:9] for row in rows(await player.types("/leaderboard", board="rating"))] == [
        "01 Friend",
        "02 Player",
    ]
    assert private(await player.presses("Review", result), "`9875`")


@pytest.mark.parametrize(
    ("own", "theirs", "outcome"),
    [
        (["1234"], ["1234"], "a draw"),
        (MISSES, MISSES, "a draw"),
        (["5678"], [], "a draw"),
        ([*MISSES[:9], "1234"], ["5678"], "**Player** wins"),
        ([], ["1234"], "**Friend** wins"),
    ],
)
async def test_an_unfinished_board_is_a_miss(chat, player, friend, own, theirs, outcome):
    post = await begins(player, friend)
    for who, codes in ((player, own), (friend, theirs)):
        if codes:
            await plays(who, post, *codes)
    await chat.elapse(days=3)
    assert outcome in chat.public()[-1].text
    assert "· Rated" in chat.public()[-1].text


async def test_a_quitter_misses_and_the_other_still_has_to_crack_it(chat, player, friend):
    post = await begins(player, friend)
    await plays(player, post, "5678")
    assert private(await player.gives_up(), "gave up")
    await chat.elapse(seconds=2)
    assert chat.public()[-1] is post
    assert refused(await player.types("/giveup"))
    await plays(friend, post, "1234")
    assert "**Friend** wins" in chat.public()[-1].text


@pytest.mark.parametrize(
    "stage", ["no secret", "no answer", "declined", "no second secret", "no guess"]
)
async def test_one_that_is_never_played_counts_for_nothing(chat, player, friend, stage):
    if stage == "no secret":
        await player.types("/duel", opponent=friend, pace="slow")
    elif stage == "no guess":
        await begins(player, friend)
    elif stage == "no answer":
        await invites(player, friend)
    else:
        await friend.presses(
            "Decline" if stage == "declined" else "Accept", await invites(player, friend)
        )
    await chat.elapse(days=2)
    await chat.elapse(days=1)
    assert re.search("counts for nothing|declined", chat.public()[-1].text)
    assert stage == "no guess" or not any("1234" in m.text.split("`") for m in chat.public())
    assert rows(await player.types("/leaderboard", board="rating")) == []
    assert "Accept" in labels(await invites(friend, player))


async def test_it_takes_no_other_seat_and_a_pair_has_one(chat, player, friend, onlooker):
    await begins(player, friend)
    assert refused(await friend.types("/duel", opponent=player, pace="slow"), "You two already")
    assert refused(await friend.types("/duel", pace="slow"), "needs a friend")
    assert refused(await friend.types("/duel", pace="slow", level="easy"), "needs a friend")
    await player.duels(onlooker)
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_a_person_makes_only_so_many(chat, player):
    for number in range(MOST_OF_OWN_MAKING):
        chat.wait(seconds=5)
        other = chat.person("W" * 32)
        if number % 2:
            await invites(player, other)
        else:
            await player.types("/challenge", opponent=other)
            await player.writes("1234")
    assert refused(await player.types("/challenge", opponent=chat.person("More")), "the most")


async def test_neither_learns_anything_of_the_others_board(chat, player, friend):
    post = await begins(player, friend)
    await plays(friend, post, "9876")
    duel = post.buttons[0]["custom_id"].partition(":")[2]

    async def all_that_friend_can_see():
        await chat.elapse(seconds=30)
        commands = ("board", "games", "review", "hint", "leaderboard", "privacy export")
        replies = [await friend.types(f"/{command}") for command in commands]
        replies.append(await friend.types("/stats", player=player))
        for action in ("result", "review", "share_review", "share_grid", "claim", "everyone"):
            replies.append(await friend.presses_id(f"{action}:{duel}", replies[0]))
        export = json.loads(*replies[5].messages[0].files.values())
        del export["last_played"]
        posts = [m.text for m in chat.public() if m.command not in ("leaderboard", "stats")]
        return [reply.text for reply in replies], export, posts

    before = await all_that_friend_can_see()
    await plays(player, post, "5678")
    assert await all_that_friend_can_see() == before
    await plays(player, post, "1234")
    assert await all_that_friend_can_see() == before


async def test_erasing_gives_it_up(chat, player, friend):
    post = await begins(player, friend)
    await plays(player, post, "5678")
    await player.erases()
    await chat.elapse(seconds=2)
    assert "**Friend** wins" in chat.public()[-1].text
    assert chat.public()[-1].pings == {friend.id}
    assert str(player.id) not in await chat.everything()


async def test_in_a_group_dm_it_is_played_by_buttons_and_the_result_waits(chat):
    chat.discord.allow_user_installs()
    await chat.restart()
    chat.channel = chat.discord.private_chat(is_group=True)
    host, guest = (chat.person(name, has_app=name == "H", shares_a_server=False) for name in "HG")
    invitation = await invites(host, guest)
    await chat.elapse(days=1)
    accepted = await guest.presses("Accept", invitation)
    await chat.elapse(hours=1)
    told = await guest.fills_in("Set secret", accepted, "5678")
    await guest.fills_in("Guess", await guest.presses("Play", told), "1234")
    await chat.elapse(days=1)
    await host.presses("1. Slow duel with G", await host.types("/games"))
    await chat.elapse(days=2)
    assert "**G** wins" in host.dms.messages[-1].text
    assert private(await host.presses("A. Result", await host.types("/games")), "**G** wins")


@pytest.mark.both_databases
async def test_two_that_end_at_the_same_moment_both_move_the_rating(chat, player, friend, onlooker):
    for other in (friend, onlooker):
        await plays(player, await begins(player, other), "1234")
    matches = chat.bot.store.matches
    duels = await matches.all("kind = 'slow_duel'")
    prepare = chat.bot.store.changes.prepare
    endings = [await prepare(duel, duel.abandon(chat.now), Now(chat.now)) for duel in duels]
    commits = (chat.database.commit(*each.statements) for each in endings)  # as two processes would
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert sorted(isinstance(each, Conflict) for each in outcomes) == [False, True]
    await chat.elapse(days=3)
    sql = "SELECT rating, rating_change FROM boards WHERE guesser_id = $1 AND rating IS NOT NULL"
    first, second = sorted(map(tuple, await chat.database.fetch(sql, player.id)))
    assert second[0] - second[1] == first[0] > 1500


async def test_a_dm_for_the_board_on_screen_is_not_taken_for_a_secret(chat, player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("5678")
    await friend.presses("Accept", chat.public()[-1])
    await chat.elapse(hours=20)
    await friend.types("/daily", at=friend.dms)
    assert "1243 →" in await friend.writes("1243")
    assert "`4321`" in await friend.writes("/secret 4321")


async def test_the_starter_is_told_of_a_decline_in_a_new_message(chat, player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("5678")
    invitation = chat.public()[-1]
    await friend.presses("Decline", invitation)
    assert chat.public()[-1] is not invitation
    assert chat.public()[-1].pings == {player.id}


async def test_being_asked_for_a_secret_does_not_put_its_board_on_screen(player, friend):
    await player.types("/daily", at=player.dms)
    await player.types("/duel", opponent=friend, pace="slow")
    await player.types("/secret 5678")
    await friend.presses("Accept", player.chat.public()[-1])
    await friend.writes("1234")
    await plays(player, player.chat.public()[-1], "1243")
    assert "Which game" in await player.writes("4321")


async def test_one_that_is_accepted_in_the_dm_stays_in_its_server(chat, player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("5678")
    games = await friend.types("/games", at=friend.dms)
    await friend.presses("Accept", await friend.presses(labels(games)[0], games))
    assert "`1234`" in await friend.writes("1234")
    await plays(player, chat.public()[-1], "1234")
    await chat.elapse(days=3)
    assert "**Player** wins" in chat.public()[-1].text
    assert "1550?" in (await player.types("/leaderboard", board="rating")).text


async def test_an_old_button_in_the_dm_stores_nothing_of_an_erased_player(chat, player, friend):
    await begins(player, friend)
    games = await player.types("/games", at=player.dms)
    await player.erases()
    assert private(await player.presses(labels(games)[0], games), "**Friend**")
    assert str(player.id) not in await chat.everything()
