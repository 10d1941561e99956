"""Duels, and the ratings that they move."""

import asyncio
import re

import pytest

from tests.chat.harness import MISSES, headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


async def test_a_whole_duel_survives_a_restart_at_every_step(chat, player, friend):
    invitation = await player.types("/duel", opponent=friend)
    assert invitation.messages[0].pings == {friend.id}
    await chat.restart()
    accepted = await friend.presses("Accept", invitation)
    assert all("secret code" in who.dms.messages[-1].text for who in (player, friend))
    await chat.restart()
    assert "once your opponent has set theirs" in await player.writes("5678")
    await chat.restart()
    await friend.fills_in("Set secret", accepted, "1234")
    opening = chat.public()[-1]
    assert opening.pings == {player.id}
    assert f"<t:{int(chat.now.timestamp()) + 600}:R>" in opening.text
    for who, other, code, shown in [
        (player, friend, "1243", "1243 → 2A2B"),
        (friend, player, "5867", "5867 → 1A3B"),
        (player, friend, "1234", "1234 → 4A0B"),
    ]:
        await chat.restart()
        reply = await who.guesses(code)
        assert headline(reply) == shown
        assert reply.messages[0].pings == {other.id}
    assert "Crack theirs with this guess to draw" in reply.text
    assert "Last guess!" in reply.text
    assert "guesses left" not in reply.text
    assert not any(re.search(r"\b5678\b", message.text) for message in chat.public())
    await chat.restart()
    result = await friend.guesses("5687")
    assert "**Player** wins the duel!" in result.text
    assert "**Player** · 1550? (+50, provisional)" in result.text
    assert "**Friend** · 1450? (-50, provisional)" in result.text
    assert all(f"to crack was `{secret}`" in result.text for secret in ("1234", "5678"))
    assert len({embed["color"] for embed in result.messages[0].body["embeds"]}) == 2
    assert result.messages[0].pings == set()
    assert rows(await player.types("/leaderboard", board="rating")) == [
        "01 Player · 1550? in 1 duel 🥇",
        "02 Friend · 1450? in 1 duel 🥈",
    ]


async def test_chance_picks_who_starts(chat, player, friend):
    chat.dice.caller_starts = False
    assert (await player.duels(friend)).pings == {friend.id}
    assert refused(await player.guesses("1234"), "not your turn")


async def test_cracking_on_the_same_turn_is_a_draw(player, friend):
    await player.duels(friend)
    await player.guesses("1234")
    result = await friend.guesses("5678")
    assert "a draw" in result.text
    assert result.text.count("1500? (+0") == 2


async def test_both_running_out_is_a_draw(player, friend):
    await player.duels(friend, "4321", "1234")
    for code in MISSES:
        await player.guesses(code)
        result = await friend.guesses(code)
    assert "a draw" in result.text


@pytest.mark.both_databases
async def test_the_second_player_wins_at_once(player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    assert "**Friend** wins" in (await friend.guesses("5678")).text


async def test_an_invitation_can_be_declined_or_withdrawn(chat, player, friend):
    for who, news in ((friend, "**Friend** declined"), (player, "**Player** withdrew")):
        invitation = await player.types("/duel", opponent=friend)
        declined = await who.presses("Decline", invitation)
        assert news in declined.text
        assert labels(declined) == []


async def test_a_duel_that_is_called_off_counts_for_nothing(player, friend):
    await player.wins()
    await friend.presses("Decline", await player.types("/duel", opponent=friend))
    assert "Winning streak: **1**" in (await player.types("/stats")).text
    assert "No finished games" in (await friend.types("/stats")).text


async def test_an_invitation_blocks_nobody(chat, player, friend):
    invitation = await player.types("/duel", opponent=friend)
    assert "I played nothing" in await player.writes("1234")
    assert refused(await player.types("/secret 1234"), "hasn't accepted")
    assert private(await friend.starts("1234", solo=True), "Crack my code")
    assert refused(await friend.presses("Accept", invitation), "already have a game")
    await friend.guesses("1234")
    assert "is on" in (await friend.presses("Accept", invitation)).text


async def test_the_wrong_people_get_a_private_answer(chat, player, friend, onlooker):
    other_bot = chat.person("Another bot", is_bot=True)
    assert refused(await player.types("/duel", opponent=player), "yourself")
    assert refused(await player.types("/duel", opponent=other_bot), "Other bots")
    assert refused(await player.types("/duel", opponent=friend, level="easy"), "only for duels")
    invitation = await player.types("/duel", opponent=friend)
    for who, label in [(onlooker, "Accept"), (onlooker, "Decline"), (player, "Accept")]:
        assert refused(await who.presses(label, invitation), "for someone else")
    await player.types("/giveup")

    board = await player.duels(friend)
    assert refused(await friend.guesses("5678"), "not your turn")
    chat.wait(hours=1)
    for label in ("Guess", "Give up", "Claim win"):
        assert refused(await onlooker.presses(label, board), "someone else's")
    result = await player.types("/giveup")
    assert refused(await onlooker.presses("Play again", result), "someone else's")


async def test_a_guess_out_of_turn_goes_to_no_other_game(player, friend, onlooker):
    await onlooker.starts("9876")
    await friend.types("/daily")
    await player.duels(friend)
    assert refused(await friend.guesses("5678"), "not your turn")


async def test_the_waiting_player_may_claim_after_ten_minutes(chat, player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    board = await friend.guesses("5687")
    chat.wait(minutes=10, seconds=-1)
    assert refused(await friend.presses("Claim win", board), "still has time")
    chat.wait(seconds=1)
    assert refused(await player.presses("Claim win", board), "your turn")
    result = await friend.presses("Claim win", board)
    assert "**Friend** wins the duel: **Player** ran out of time" in result.text
    assert "(+50" in result.text


async def test_each_wait_gets_its_whole_time(chat, player, friend):
    invitation = await player.types("/duel", opponent=friend)
    chat.wait(minutes=4)
    await friend.presses("Accept", invitation)
    chat.wait(minutes=4)
    for who in (player, friend):
        assert "Your secret is" in await who.writes("1234")
    chat.wait(minutes=9)
    assert refused(await friend.presses("Claim win", chat.public()[-1]), "still has time")


async def test_giving_up_after_the_first_guess_asks_and_is_a_rated_loss(chat, player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    question = await friend.types("/giveup")
    assert private(question, "Your opponent wins")
    await friend.presses("Give up", question)
    assert "**Player** wins the duel: **Friend** gave up" in chat.public()[-1].text
    assert "**Friend** · 1450?" in chat.public()[-1].text


@pytest.mark.parametrize("claimed", [False, True])
async def test_a_duel_with_no_guess_counts_for_nothing(chat, player, friend, claimed):
    board = await player.duels(friend)
    chat.wait(minutes=10)
    ended = await (friend.presses("Claim win", board) if claimed else friend.types("/giveup"))
    assert ("**Player** never guessed" if claimed else "called off") in ended.text
    for who in (player, friend):
        assert "No finished games" in (await who.types("/stats")).text


async def test_erased_opponents_count_as_one_towards_the_days_limit(player, friend):
    rated = []
    for _ in range(7):
        await player.duels(friend)
        await player.guesses("1234")
        rated.append("· Rated" in (await friend.guesses("5687")).text)
        await friend.erases()
    assert rated == [True] * 5 + [False] * 2


async def test_an_erasure_in_mid_duel_is_announced_in_its_channel(chat, player, friend):
    await player.duels(friend, at=chat.other_channel)
    board = await player.guesses("1243", at=chat.other_channel)
    await friend.erases()
    assert board.original.text == "1243 → 2A2B · Player vs Friend"
    ending = chat.public(chat.other_channel)[-1].text
    assert "**Player** wins the duel: **(deleted)** gave up" in ending


async def test_nothing_of_a_duel_reaches_another_server(chat, player, friend):
    duel = await player.types("/duel", opponent=friend)
    await friend.presses("Accept", duel)
    in_the_way = await player.types("/giveup", at=chat.abroad)
    assert refused(in_the_way, "no game here")
    assert private(await player.presses_id(f"confirm_give_up:{duel.id}", in_the_way), "Done")
    assert "called off" in chat.public()[-1].text
    for action in ("again", "review", "guess", "claim", "choose_board"):
        assert refused(
            await player.presses_id(f"{action}:{duel.id}", in_the_way), "That game is in"
        )
    assert chat.public(chat.abroad) == []
    assert not any("Friend" in message.text for message in chat.abroad.messages)


@pytest.mark.both_databases
async def test_two_who_accept_an_open_duel_at_once_make_one_duel(chat, player, friend, onlooker):
    seat = await player.types("/duel")
    assert refused(await player.presses("Accept", seat), "yourself")
    await chat.elapse(minutes=29)
    both = (who.presses_id(f"accept:{seat.id}", seat) for who in (friend, onlooker))
    accepted, late = sorted(await asyncio.gather(*both), key=lambda reply: reply.private)
    assert refused(late, "already been accepted")
    guest = friend if accepted.user is friend.user else onlooker
    assert f"<@{player.id}> and **{guest.user.name}** is on" in chat.public()[-1].text
    assert chat.public()[-1].pings == {player.id}
    assert labels(seat) == []
    await chat.restart()
    await player.writes("5678")
    await guest.writes("1234")
    await player.guesses("1243")
    assert "· Rated" in (await guest.guesses("5678")).text


async def test_an_open_invitation_lapses_after_thirty_minutes(chat, player):
    await player.types("/duel")
    await chat.elapse(minutes=30, seconds=-1)
    assert "Accept" in labels(chat.public()[-1])
    await chat.elapse(seconds=1)
    assert "called off" in chat.public()[-1].text
    assert labels(chat.public()[-1]) == []


@pytest.mark.both_databases
async def test_a_rating_changes_once_however_the_duel_ends(player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    await friend.guesses("5687")
    questions = {who: await who.types("/giveup") for who in (player, friend)}
    await asyncio.gather(*(who.presses("Give up", asked) for who, asked in questions.items()))
    ratings = rows(await player.types("/leaderboard", board="rating"))
    assert [row.split(" · ")[1] for row in ratings] == ["1550? in 1 duel 🥇", "1450? in 1 duel 🥈"]


async def test_a_pairs_sixth_duel_in_a_day_is_unrated(chat, player, friend):
    async def duel(caller, rival):
        await caller.duels(rival)
        await caller.guesses("1234")
        return (await rival.guesses("5687")).text

    results = [await duel(*pair) for pair in [(player, friend), (friend, player)] * 3]
    assert ["provisional" in result for result in results] == [True] * 4 + [False] * 2
    assert ["Unrated" in result for result in results] == [False] * 5 + [True]
    assert "five rated duels a day" in results[-1]
    chat.wait(days=1)
    assert "· Rated" in await duel(player, friend)


async def test_play_again_invites_the_other_player(player, friend):
    await player.duels(friend, "RRRR", "GGGG", rules="rygb")
    rematch = await friend.presses("Play again", await player.types("/giveup"))
    assert rematch.messages[0].pings == {player.id}
    assert "4 colours" in rematch.text
    assert "is on" in (await player.presses("Accept", rematch)).text


async def test_two_who_both_press_play_again_get_their_rematch(player, friend):
    await player.duels(friend)
    result = await player.types("/giveup")
    mine, theirs = [await who.presses("Play again", result) for who in (player, friend)]
    assert "is on" in (await player.presses("Accept", theirs)).text
    assert labels(mine) == []
    assert "withdrew" not in mine.text
    assert refused(await friend.presses_id(f"accept:{mine.id}", mine), "called off")
    assert "Your secret is" in await player.writes("1234")


async def test_a_secret_for_a_duel_that_never_began_stays_secret(chat, player, friend):
    await friend.presses("Accept", await player.types("/duel", opponent=friend))
    await player.writes("5678")
    ended = await friend.types("/giveup")
    assert "called off" in ended.text
    export = await friend.types("/privacy export")
    assert b'"5678"' not in export.messages[0].files["codebreaker.json"]
    assert "`5678`" not in ended.text


@pytest.mark.parametrize("minutes", [11, 12 * 60])
async def test_whoever_moves_late_gives_the_other_as_long(chat, player, friend, minutes):
    await player.duels(friend)
    await player.guesses("9876")
    await chat.elapse(minutes=minutes)
    board = await friend.types("/guess 9876")
    await chat.restart()
    chat.wait(minutes=minutes - 1)
    assert refused(await friend.presses("Claim win", board))
    chat.wait(minutes=1)
    assert "**Friend** wins" in (await friend.presses("Claim win", board)).text


async def test_a_draw_counts_in_the_score_between_two(player, friend):
    await player.duels(friend)
    await player.guesses("1234")
    await friend.guesses("5678")
    assert "1 drawn" in (await player.types("/stats", player=friend)).text
