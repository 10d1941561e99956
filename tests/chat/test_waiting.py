"""Games wait for people: for hours between steps, with one reminder, and through restarts."""

import re

import pytest

from codebreaker.seats import MOST_OF_OWN_MAKING
from tests.chat.harness import headline, labels, private, refused, rows
from tests.chat.test_slow_duels import begins, invites, plays

pytestmark = pytest.mark.sqlite_only

PLACES = ["a server", "the bot's DM", "a DM between friends"]


class Friends:
    """Two people who take hours over each step. They act on what they were last shown."""

    def __init__(self, chat, place):
        self.chat, self.is_by_dm = chat, place == "the bot's DM"
        self.is_apart = place == "a DM between friends"
        traits = {"has_app": True, "shares_a_server": False} if self.is_apart else {}
        self.host, self.guest = (chat.person(name, **traits) for name in ("Host", "Guest"))
        if self.is_apart:
            chat.discord.allow_user_installs()
            chat.channel = chat.discord.private_chat(is_group=False)

    async def later(self):
        await self.chat.elapse(hours=5)
        await self.chat.restart()

    def showing(self, label):
        return next(m for m in reversed(self.chat.public()) if label in labels(m))

    async def accepts(self):
        await self.later()
        if self.is_by_dm:
            await self.guest.writes("hi")
            listed = self.guest.dms.messages[-1]
            await self.guest.presses("Accept", await self.guest.presses(labels(listed)[0], listed))
        else:
            await self.guest.presses("Accept", self.showing("Accept"))

    async def sets(self, person, secret):
        await self.later()
        if self.is_by_dm:
            assert f"`{secret}`" in await person.writes(secret)
        else:
            told = await person.fills_in("Set secret", self.showing("Set secret"), secret)
            assert [m.only_for for m in told.messages if f"`{secret}`" in m.text] == [person.user]

    async def guesses(self, person, code):
        await self.later()
        told = await person.writes(code) if self.is_by_dm else (await person.guesses(code)).text
        assert f"{code} → " in told


@pytest.mark.both_databases
@pytest.mark.parametrize("place", PLACES)
async def test_two_friends_finish_a_challenge_and_a_rated_duel_over_days(chat, place):
    pair = Friends(chat, place)
    host, guest = pair.host, pair.guest
    await pair.later()
    await host.types("/challenge", opponent=guest)
    await pair.sets(host, "1234")
    assert chat.public()[-1].pings == {guest.id}
    await pair.guesses(guest, "1243")
    await pair.guesses(guest, "1234")
    assert "**Guest** cracked the code in 2" in chat.public()[-1].text

    await pair.later()
    await host.types("/duel", opponent=guest)
    await pair.accepts()
    await pair.sets(host, "1234")
    await pair.sets(guest, "5678")
    assert "Play" in labels(chat.public()[-1])
    await pair.guesses(guest, "1234")
    await pair.guesses(host, "5687")
    await pair.guesses(host, "5678")
    await pair.later()
    result = guest.dms.messages[-1] if pair.is_apart else chat.public()[-1]
    assert "**Guest** wins" in result.text
    assert "· Rated" in result.text
    assert "1550?" in rows(await guest.types("/leaderboard", board="rating"))[0]


async def test_a_secret_for_everyone_outlives_a_newcomers_game(chat, player, friend, onlooker):
    await player.types("/challenge")
    await player.writes("1234")
    await friend.guesses("5678")
    chat.wait(minutes=30, seconds=-1)
    assert refused(await onlooker.starts("5678"), "already a game")
    chat.wait(seconds=1)
    assert (await onlooker.starts("5678")).outcome == "ok"
    assert not any("`1234`" in message.text for message in chat.public())
    await chat.elapse(days=2)
    await chat.restart()
    assert "For everyone\\, from Player" in (await onlooker.types("/games")).text
    won = await friend.fills_in("Guess", chat.public()[-1], "1234")
    assert "cracked the code in 2" in won.text
    assert won.messages[0].pings == {player.id}


async def test_a_late_secret_begins_beside_the_game_that_took_its_channel(chat, player, friend):
    await player.types("/challenge")
    chat.wait(minutes=5, seconds=-1)
    assert refused(await friend.starts("5678"), "already a game")
    chat.wait(seconds=1)
    shared = await friend.starts("5678")
    await chat.elapse(hours=23)
    assert "`1234`" in await player.writes("1234")
    assert headline(await friend.fills_in("Guess", chat.public()[-1], "1243")) == "1243 → 2A2B"
    assert headline(await friend.fills_in("Guess", shared, "5687")) == "5687 → 2A2B"


@pytest.mark.parametrize("timers_are_late", [False, True])
async def test_a_secret_is_awaited_for_a_day(chat, player, timers_are_late):
    await player.types("/challenge")
    chat.wait(days=1)
    if not timers_are_late:
        await chat.elapse()
    assert "Your secret is" not in await player.writes("1234")
    await chat.elapse()
    assert "No secret came from **Player**" in chat.public()[-1].text


async def test_owing_a_secret_blocks_nothing(chat, player, friend, onlooker):
    await chat.hear_channels()
    await player.presses("Accept", await invites(friend, player))
    assert not (await player.types("/challenge", opponent=onlooker)).private
    await player.starts("1234")
    assert headline(*await player.says("1243")) == "1243 → 2A2B"
    await player.writes("5678")
    question = player.dms.messages[-1]
    assert labels(question) == [
        "🔐 Your challenge for Onlooker",
        "🔐 Slow duel with Friend",
        "Cancel",
    ]


async def test_a_secret_typed_in_the_channel_is_warned_of_and_its_request_says_set(chat, player):
    await chat.hear_channels()
    await player.types("/challenge")
    request = player.dms.messages[-1]
    (warning,) = await player.says("1234")
    assert "Everyone can see that" in warning.text
    await player.fills_in("Set secret", warning, "5678")
    assert "Secret set" in request.text


async def test_a_live_duel_whose_guest_is_away_turns_slow(chat, player, friend):
    invitation = await player.types("/duel", opponent=friend)
    await chat.elapse(minutes=5)
    assert "now a slow duel" in invitation.text
    assert len(chat.public()) == 1
    await chat.elapse(days=1)
    assert "accepted the slow duel" in (await friend.presses("Accept", invitation)).text


@pytest.mark.parametrize("limit", ["one for the pair", "one person's most"])
async def test_it_lapses_where_a_limit_forbids_another_slow_duel(chat, player, friend, limit):
    others = [chat.person("Other") for _ in range(MOST_OF_OWN_MAKING)]
    for other in [friend] if limit == "one for the pair" else others:
        chat.wait(seconds=2)
        await player.types("/duel", opponent=other, pace="slow")
    invitation = await player.types("/duel", opponent=friend)
    await chat.elapse(minutes=5)
    assert "called off" in invitation.text


async def test_the_button_for_a_slow_duel_that_is_already_posted_works(chat, player, friend):
    invitation = await player.types("/duel", opponent=friend)
    await friend.presses("Decline", invitation)
    asked = await player.presses_id(f"start_slow:{invitation.id}", invitation)
    assert "slow duel with **Friend**" in asked.text


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "wait", ["an invitation", "a challenge", "for everyone", "separate boards", "a slow duel"]
)
async def test_each_wait_has_one_reminder(chat, player, friend, onlooker, wait):
    awaited = {friend.id}
    if wait == "an invitation":
        await player.types("/duel", opponent=friend)
    elif wait == "a slow duel":
        await plays(player, await begins(player, friend), "1234")
        awaited.add(player.id)
    else:
        options = {"a challenge": {"opponent": friend}, "separate boards": {"boards": "separate"}}
        await player.types("/challenge", **options.get(wait, {}))
        await player.writes("1234")
        awaited = set() if wait == "for everyone" else awaited
    if wait == "separate boards":
        post = chat.public()[-1]
        await plays(friend, post, "5678")
        await plays(onlooker, post, "1234")
    reminders = {}
    for hours in range(12, 8 * 24, 12):
        await chat.elapse(hours=12)
        if hours in (36, 48, 60):
            await chat.restart()
        for message in (m for m in chat.public() if "Still waiting" in m.text):
            reminders.setdefault(message, (hours, message.pings))
    assert list(reminders.values()) == [(48, awaited)]


async def test_a_slow_duels_reminder_is_the_same_whoever_has_finished(chat, player, friend):
    texts = []
    for codes in (["1234"], []):
        post = await begins(player, friend)
        if codes:
            await plays(player, post, *codes)
        await chat.elapse(days=2)
        texts.append(re.sub(r"<t:\d+", "", chat.public()[-1].text))
        await chat.elapse(days=1)
    assert texts[0] == texts[1]
    assert "Still waiting" in texts[0]


async def test_a_deadline_days_away_shows_its_date(chat, player, friend):
    board = await friend.presses("Play", await begins(player, friend))
    assert f"<t:{chat.now.timestamp() + 3 * 86400:.0f}:f>" in board.text


async def test_the_new_board_comes_after_the_end_of_the_idle_game(chat, player, friend):
    await player.starts("1234")
    await player.guesses("5678")
    chat.wait(minutes=30)
    started = await friend.starts("5678")
    assert chat.public()[-1] is started.messages[-1]
    assert "Its code was `1234`" in started.text


async def test_giving_up_names_each_game(chat, player, friend, onlooker):
    await player.presses("Play", await begins(player, friend))
    await onlooker.types("/challenge", boards="separate")
    await onlooker.writes("1234")
    await player.presses("Play", chat.public()[-1])
    choices = ["Separate boards, from Onlooker", "Slow duel with Friend", "Cancel"]
    assert labels(await player.types("/giveup")) == choices


async def test_a_secret_for_me_and_one_for_everyone_are_told_apart(player, friend):
    await player.starts("1234", solo=True)
    for options in ({"opponent": player}, {}):
        await friend.types("/challenge", **options)
        await friend.writes("1234")
    choices = labels(await player.guesses("1243"))
    assert choices[:2] == ["For everyone, from Friend", "For you, from Friend"]


@pytest.mark.both_databases
async def test_a_race_gathers_through_a_restart_and_waits_for_all_who_joined(
    chat, player, friend, onlooker
):
    chat.dice.next_secret = "1234"
    lobby = await player.types("/race", starts=20, rounds=2)
    assert labels(lobby) == ["Join", "Start now"]
    for person in (friend, onlooker):
        assert private(await person.presses("Join", lobby), "You are in")
    assert refused(await friend.presses("Start now", lobby), "Only whoever opened")
    assert refused(await friend.guesses("1234"), "hasn't begun")
    await chat.elapse(minutes=10)
    assert refused(await friend.starts("5678"), "already a game")
    await chat.restart()
    await chat.elapse(minutes=10)
    opening = chat.public()[-1]
    assert (headline(opening), opening.pings) == ("🏁 Race: round 1 of 2", {friend.id, onlooker.id})
    assert private(await friend.guesses("1234"), "Cracked")
    await chat.elapse(minutes=2)
    assert "The code was" not in chat.public()[-1].text
    await onlooker.guesses("1234")
    await chat.elapse(seconds=2)
    assert "The code was `1234`" in chat.public()[-1].text


async def test_start_now_mentions_fifty_of_those_who_joined(chat, player):
    lobby = await player.types("/race", starts=60)
    for _ in range(51):
        await chat.person("Racer").presses("Join", lobby)
    assert len((await player.presses("Start now", lobby)).messages[0].pings) == 50


async def test_an_empty_lobby_keeps_the_channel_as_an_unplayed_game_would(chat, player, friend):
    lobby = await player.types("/race", starts=60)
    assert refused(await friend.starts("1234"), "already a game")
    chat.wait(minutes=5)
    assert (await friend.starts("1234")).outcome == "ok"
    assert labels(lobby) == []


async def test_the_menu_takes_a_start_of_one_to_sixty_minutes(chat):
    (starts,) = (o for o in chat.discord.commands["race"]["options"] if o["name"] == "starts")
    assert (starts["min_value"], starts["max_value"]) == (1, 60)


async def test_a_latecomers_typed_code_is_offered_to_a_secret_for_everyone(chat, player, friend):
    await chat.hear_channels()
    await player.types("/challenge")
    await player.writes("1234")
    await chat.elapse(hours=5)
    assert not await friend.says("2026")
    (question,) = await friend.says("1243")
    assert "2A2B" in (await friend.presses(labels(question)[0], question)).text


async def test_a_typed_code_is_offered_to_the_public_game_beside_a_private_one(
    chat, player, friend
):
    await chat.hear_channels()
    await friend.starts("1234")
    await player.types("/daily")
    (question,) = await player.says("1243")
    assert labels(question) == ["The daily code", "The channel's game", "Cancel"]
    for slip, reason in {"123": "4 digits", "0123": "no **0**"}.items():
        (answer,) = await player.says(slip)
        assert (reason in answer.text, labels(answer)) == (True, [])


async def test_a_slip_gets_its_reason_in_place_of_a_question(player, friend):
    await player.types("/daily")
    await friend.starts("1234")
    assert refused(await player.types("/guess 123"), "4 digits")
    assert "Cancel" in labels(await player.types("/guess 1243"))


@pytest.mark.parametrize("has_guessed", [False, True])
async def test_a_solo_game_that_was_never_played_gives_way(chat, player, friend, has_guessed):
    await player.starts("1234", solo=True)
    if has_guessed:
        await player.guesses("5678")
    chat.wait(minutes=5)
    assert (await player.types("/duel", opponent=friend)).private == has_guessed


async def test_an_invitation_that_lapsed_is_no_reason_to_ask(chat, player, friend):
    await friend.starts("1234")
    await player.types("/duel")
    assert "Your open duel" in (await player.types("/games")).text
    await chat.elapse(minutes=30)
    assert "2A2B" in (await player.types("/guess 1243")).text


async def test_after_midnight_the_daily_says_that_it_is_yesterdays(chat, player):
    assert "yesterday" not in (await player.types("/daily 5678")).text
    chat.now = chat.now.replace(hour=23, minute=59)
    chat.wait(minutes=30)
    assert "still yesterday's" in (await player.types("/daily")).text


async def test_two_waits_that_fall_due_together_each_get_their_reminder(chat, player, friend):
    await player.types("/challenge", boards="separate")
    await player.writes("1234")
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("5678")
    await chat.elapse(days=2, hours=1)
    assert sum("Still waiting" in message.text for message in chat.public()) == 2
