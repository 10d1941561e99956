"""A move lands where the player meant, or nowhere."""

import asyncio
import itertools
import re

import pytest

from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

# Each game's secret gives the guess 1243 an answer of its own.
ANSWERS = {
    "shared": ("1234", "2A2B"),
    "open challenge": ("1256", "2A0B"),
    "solo": ("1567", "1A0B"),
    "daily": ("4312", "0A4B"),
    "challenge": ("2567", "0A1B"),
    "duel": ("2156", "0A2B"),
    "race": ("1326", "1A2B"),
}
TITLES = {
    "shared": "The channel's game",
    "open challenge": "Challenge from Rival",
    "solo": "Your solo game",
    "daily": "The daily code",
    "challenge": "Challenge from Rival",
    "duel": "Duel with Rival",
    "race": "The race",
}
THEIRS = TITLES | {"race": "Your round of the race"}
"""What they may give up."""
del THEIRS["open challenge"]
ONE_SEAT = [{"shared", "open challenge", "race"}, {"solo", "duel"}]
RING = ("shared", "solo", "open challenge", "daily", "race", "duel", "challenge", "shared")
EACH_KIND_IN_EACH_ROLE = list(itertools.pairwise(RING))
PAIRS = [
    pytest.param(*pair, marks=() if pair in EACH_KIND_IN_EACH_ROLE else pytest.mark.slow)
    for pair in itertools.permutations(ANSWERS, 2)
    if not any(set(pair) <= seat for seat in ONE_SEAT)
]
COMMANDS = ("/board", "/hint", "/giveup", "/guess 1243")
FIRST_GUESS = {kind: f"987{n}" if n < 7 else "9786" for n, kind in enumerate(ANSWERS, 1)}


class Game:
    """One that the person has played last, as far as its channel goes."""

    def __init__(self, chat, kind, channel):
        self.chat, self.kind, self.channel = chat, kind, channel
        self.secret, self.answer = ANSWERS[kind]
        self.rival = chat.person("Rival")

    async def open(self, person):
        chat, rival, at = self.chat, self.rival, self.channel
        chat.dice.next_secret = self.secret
        if "challenge" in self.kind:
            named = {"opponent": person} if self.kind == "challenge" else {}
            opened = await rival.types("/challenge", at=at, **named)
            await rival.writes(self.secret)
        elif self.kind == "duel":
            opened = await person.types("/duel", opponent=rival, at=at)
            await rival.presses("Accept", opened)
            await person.writes("5678")
            await rival.writes(self.secret)
        elif self.kind == "race":
            opened = await person.presses(
                "Play", await rival.types("/race", rounds=1, minutes=10, at=at)
            )
        elif self.kind == "daily":
            opened = await person.types("/daily", at=at)
        else:
            opened = await person.types("/start", solo=self.kind == "solo", at=at)
        self.id, self.opened = opened.id, opened
        await self.guess(person, FIRST_GUESS[self.kind])
        if self.kind == "duel":
            await self.guess(rival, "1234")
            await person.presses_id(f"guess:{self.id}", opened)
        return self

    async def guess(self, person, code):
        form = await person.presses_id(f"guess:{self.id}", self.opened)
        return await self.chat.handle(self.chat.discord.submit(form, code))

    async def is_ended_by_another(self):
        """Whether it can be."""
        if self.kind in ("solo", "daily"):
            return False
        if self.kind == "shared":
            await self.guess(self.rival, self.secret)
        else:
            game = self.opened.source.buttons[0]["custom_id"] if self.kind == "race" else ""
            await self.rival.presses_id(f"confirm_give_up:{game[10:] or self.id}", self.opened)
        return True

    async def state(self):
        sql = """SELECT ending, hinted, (SELECT COUNT(*) FROM moves WHERE match_id = id)
            FROM matches WHERE id = $1"""
        return tuple((await self.chat.database.fetch(sql, self.id))[0])

    async def is_reached_by(self, person, command, reply):
        if command == "/board":
            return FIRST_GUESS[self.kind] in reply.text
        if command == "/hint" and self.kind in ("daily", "duel", "race"):
            return "no hints" in reply.text
        if command == "/hint":
            if "Show hint" in labels(reply):
                await person.presses("Show hint", reply)
            return bool((await self.state())[1])
        return headline(reply) == f"1243 → {self.answer}"


async def changes_nothing(person, command, games, at=None):
    before = [await game.state() for game in games]
    reply = await person.types(command, at=at)
    assert reply.private
    assert [await game.state() for game in games] == before
    return reply


@pytest.mark.parametrize(("first", "second"), PAIRS)
async def test_every_pair_of_games_with_every_command(chat, player, first, second):
    older = await Game(chat, first, chat.channel).open(player)
    newer = await Game(chat, second, chat.channel).open(player)
    games, untouched = [older, newer], await older.state()

    # Both are elsewhere: nothing happens to either.
    for at, command in itertools.product((chat.other_channel, chat.abroad), COMMANDS):
        reply = await changes_nothing(player, command, games, at)
        assert refused(reply)
        assert "Rival" not in reply.text

    # Both are here: the one seen last, but giving up always asks.
    question = await changes_nothing(player, "/giveup", games)
    theirs = [THEIRS[kind] for kind in (second, first) if kind in THEIRS]
    assert labels(question) == [*(theirs if len(theirs) == 2 else ["Give up"]), "Cancel"]
    for command in ("/board", "/hint", "/guess 1243"):
        assert await newer.is_reached_by(player, command, await player.types(command)), command
    assert await older.state() == untouched

    # Someone else has just ended it: they are asked, and their code is kept.
    if await newer.is_ended_by_another():
        for command in ("/hint", "/guess 1243"):
            question = await changes_nothing(player, command, games)
            assert refused(question, "That game ended")
            assert labels(question) == [TITLES[first], "Cancel"]
        reply = await player.presses(TITLES[first], question)
        assert headline(reply) == f"1243 → {older.answer}"


@pytest.mark.parametrize(("first", "second"), PAIRS)
async def test_of_one_here_and_one_elsewhere_it_is_the_one_here(chat, player, first, second):
    here = await Game(chat, first, chat.channel).open(player)
    elsewhere = await Game(chat, second, chat.other_channel).open(player)
    untouched = await elsewhere.state()
    for command in ("/board", "/hint", "/guess 1243"):
        assert await here.is_reached_by(player, command, await player.types(command)), command
    await player.gives_up()
    assert bool((await here.state())[0]) == (first != "open challenge"), "which is not theirs"
    for command in COMMANDS:  # the one here has just ended
        if first != "open challenge":
            await changes_nothing(player, command, [elsewhere])
    assert await elsewhere.state() == untouched


@pytest.mark.parametrize("command", COMMANDS)
async def test_someone_called_on_since_they_last_played_is_asked_once(player, friend, command):
    await player.starts("1567", solo=True)
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    question = await player.types(command)
    assert labels(question) == ["Challenge from Friend", "Your solo game", "Cancel"]
    await player.presses("Challenge from Friend", question)
    if command != "/giveup":
        assert headline(await player.guesses("1324")) == "1324 → 2A2B"


async def test_their_turn_in_a_duel_calls_on_them(chat, player, friend, onlooker):
    await player.duels(friend)
    await player.guesses("9876")
    await player.fills_in("Guess", await onlooker.starts("1567"), "9876")
    assert headline(await player.guesses("9875")) == "9875 → 0A2B"
    await friend.guesses("9876")
    question = await player.guesses("一二四三")
    assert labels(question) == ["The channel's game", "Duel with Friend", "Cancel"]
    await chat.restart()
    assert headline(await player.presses("Duel with Friend", question)) == "1243 → 2A2B"
    assert labels(question.original) == []


@pytest.mark.parametrize("seconds", [0, 600])
async def test_a_late_guess_never_spends_a_daily_turn(chat, player, friend, seconds):
    await player.types("/daily")
    await friend.starts("1234")
    await player.fills_in("Guess", chat.public()[-1], "5678")
    await friend.guesses("1234")
    chat.wait(seconds=seconds)
    assert labels(await player.types("/guess 1243")) == ["The daily code", "Cancel"]
    assert rows(await player.types("/daily")) == []


async def test_the_days_answer_sent_twice_stays_private(chat, player, friend):
    await friend.starts("5678")
    chat.dice.next_secret = "1234"
    await player.types("/daily")
    for _ in range(2):
        assert (await player.types("/guess 1234")).private
    assert not any("1234" in re.findall(r"\d+", message.text) for message in chat.public())


async def test_ten_seconds_after_their_game_ends_they_move_on_unasked(chat, player, friend):
    await friend.starts("1234")
    await player.guesses("5678")
    await friend.guesses("1234")
    await friend.starts("1567")
    chat.wait(seconds=9)
    assert "Cancel" in labels(await player.types("/guess 1243"))
    chat.wait(seconds=1)
    assert headline(await player.types("/guess 1243")) == "1243 → 1A0B"


async def test_every_question_can_be_cancelled_and_expires(chat, player, friend):
    await player.starts("1234")
    await friend.guesses("5678")
    for command, label in (("/giveup", "Give up"), ("/privacy delete", "Delete")):
        cancelled, expired = await player.types(command), await player.types(command)
        assert private(await player.presses("Cancel", cancelled), "Nothing has changed")
        chat.wait(minutes=5)
        assert refused(await player.presses(label, expired), "expired")
        assert labels(cancelled) == labels(expired) == []
    assert rows(await player.guesses("1243"))[-1] == "02 1243 2A2B Player"


async def test_giving_up_asks_only_when_something_would_be_lost(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert "gave up" in (await player.types("/giveup")).text
    await player.wins()
    await player.starts("1234")
    assert "gave up" in (await player.types("/giveup")).text
    await player.starts("1234")
    await player.guesses("5678")
    assert labels(await player.types("/giveup")) == ["Give up", "Cancel"]


async def test_a_question_in_a_dm_says_here(player):
    question = await player.presses("Give up", await player.starts("1234", at=player.dms))
    assert "End the game here?" in question.text
    assert "<#" not in question.text


async def test_an_ending_from_another_channel_is_announced_in_the_games_own(chat, player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    in_the_way = await player.starts("1234", solo=True, at=chat.other_channel)
    await player.presses("Give up", await player.presses("Give up", in_the_way))
    assert "**Player** gave up" in chat.public()[-1].text
    assert chat.public(chat.other_channel) == []


async def test_a_racer_with_a_duel_goes_on_to_the_next_round(chat, player, friend):
    await player.duels(friend)
    chat.dice.next_secret = "1567"
    await player.presses("Play", await friend.types("/race", rounds=2))
    await player.guesses("1567")
    await chat.elapse(seconds=30)
    await chat.elapse(seconds=15)
    assert private(await player.guesses("1243"), "1243 → 1A0B", "round 2")


async def test_a_double_tap_on_a_choice_leaves_the_board_in_sight(chat, player, friend):
    await player.starts("1567", solo=True)
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    question = await player.guesses("1243")
    choice = question.messages[0].buttons[1]["custom_id"]
    await asyncio.gather(*(player.presses_id(choice, question) for _ in range(2)))
    await player.presses_id(choice, question)
    assert [rows(m) for m in chat.channel.messages if rows(m)] == [["01 1243 1A0B"]]
