"""Everyone at the same secret, in rounds."""

import asyncio
import json
import re
from itertools import pairwise

import pytest

from codebreaker.kinds import race as rules_of_races
from tests.chat.harness import MISSES, headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

SECRETS = ("1234", "2341", "3412")


class Night:
    """A race in one channel, with or without a crash after every step."""

    def __init__(self, chat, channel, crashing=False):
        self.chat, self.channel, self.crashing = chat, channel, crashing

    @property
    def newest(self):
        return self.chat.public(self.channel)[-1]

    async def step(self, action):
        reply = await action
        await self.chat.elapse()
        if self.crashing:
            await self.chat.restart()
        return reply

    async def start(self, starter, **options):
        secrets = iter(SECRETS * 4)
        self.chat.dice.secret = lambda rules: next(secrets)
        return await self.step(starter.types("/race", at=self.channel, **options))

    async def joins(self, *racers):
        scoreboard = [m for m in self.chat.public(self.channel) if "Play" in labels(m)][-1]
        return [await self.step(who.presses("Play", scoreboard)) for who in racers]

    async def guesses(self, who, *codes):
        for code in codes:
            reply = await self.step(who.types(f"/guess {code}", at=self.channel))
        assert reply.messages[0].only_for is who.user
        return reply

    async def passes(self, seconds, someone):
        """Where the bot may not post and has no token, it takes someone's command to show it."""
        await self.chat.elapse(seconds=seconds)
        await someone.types("/help", at=self.channel)
        await self.step(self.chat.elapse(seconds=2))


@pytest.fixture
def night(chat):
    return Night(chat, chat.channel)


@pytest.mark.parametrize(
    ("may_post", "crashing"),
    [(True, False), (True, True), (False, True)],
    ids=["steady", "restarted at every step", "restarted, and may not post"],
)
async def test_a_whole_race(chat, player, friend, onlooker, may_post, crashing):
    night = Night(chat, chat.channel if may_post else chat.muted_channel, crashing)
    late = chat.person("Late")
    await night.start(player, minutes=10)

    # Round 1 ends early, with a quitter.
    boards = await night.joins(player, friend, onlooker)
    assert all(private(board, "round 1") for board in boards)
    assert "for **9** points" in (await night.guesses(player, "5678", "1234")).text
    await night.guesses(friend, "5679", "1234")
    await night.step(onlooker.gives_up(at=night.channel))
    await night.passes(26, player)
    assert rows(night.newest) == [
        "01 ✅ 02 Player · 9",
        "01 ✅ 02 Friend · 9",
        "03 ❌ 00 Onlooker · 0",
    ]
    assert not any(re.search("1234|567", m.text) for m in chat.public(night.channel))
    await night.passes(2, player)
    assert "The code was `1234`" in night.newest.text
    assert refused(await night.guesses(player, "2341"), "That round is over")

    # Round 2 runs out, with a late joiner who just types a guess.
    await night.passes(15, player)
    assert "round 2 of 3" in night.newest.text
    await night.joins(player, friend, onlooker)
    await night.guesses(player, "2341")
    await night.guesses(friend, "2341")
    await night.guesses(onlooker, "5678")
    await night.passes(590, player)
    assert headline(await night.guesses(late, "2314")) == "2314 → 2A2B"
    await night.guesses(late, "2341")
    await night.passes(10, player)
    assert "The code was `2341`" in night.newest.text

    # Nobody plays round 3, which is past the life of every token.
    await night.passes(15, player)
    await chat.elapse(minutes=16)
    await night.passes(0, player)
    podium = night.newest
    assert "🥇 **Player**\n🥇 **Friend**\n🥉 **Late**\nNobody guessed in round 3" in podium.text
    assert [re.sub(r" · \d+:\d\d", "", row) for row in rows(podium)] == [
        "01 Player · 19",
        "01 Friend · 19",
        "03 Late · 9",
        "04 Onlooker · 0",
    ]
    await night.passes(60, player)
    assert sum("race is over" in message.text for message in chat.public(night.channel)) == 1
    if not crashing:
        assert len(chat.public(night.channel)) == 4

    assert rows(await player.types("/leaderboard", board="race")) == [
        "01 Player · 1 won, 1 podium 🥇",
        "01 Friend · 1 won, 1 podium 🥇",
        "03 Late · 0 won, 1 podium 🥉",
    ]
    assert "Races: **1** (0 won)" in (await onlooker.types("/stats")).text
    which = await player.presses("Review", podium)
    assert private(await player.presses("Round 1", which), "`5678`", "`1234`")
    assert private(await late.types("/review", at=night.channel), "`2314`")
    assert "round 1 of 3" in (await late.presses("Play again", podium)).text


async def test_a_tie_goes_to_whoever_cracked_it_sooner(chat, night, player, friend, onlooker):
    await night.start(player, rounds=1)
    await night.joins(player)
    chat.wait(seconds=20)
    await night.joins(friend)
    await night.guesses(player, "1234")
    chat.wait(seconds=0.9)
    await night.guesses(onlooker, "1234")
    chat.wait(seconds=39.1)
    await night.guesses(friend, "1234")
    await chat.elapse(seconds=2)
    assert rows(night.newest) == [
        "01 Player · 10 · 0:20",
        "01 Onlooker · 10 · 0:20",
        "03 Friend · 10 · 1:00",
    ]


async def test_only_its_starter_or_a_moderator_stops_it(chat, night, player, friend, moderator):
    for stopper in (moderator, player):
        await night.start(player)
        await night.joins(friend)
        await night.guesses(friend, "5678")
        assert refused(await friend.types("/start"), "already a game")
        await friend.gives_up()
        assert refused(await friend.types("/giveup"), "finished this round")
        assert refused(await chat.person("Other").types("/giveup"), "Only whoever started")
        question = await stopper.types("/giveup")
        assert private(question, "stops for everyone")
        await stopper.presses("End it", question)
        await chat.elapse(minutes=5)
        assert f"**{stopper.user.name}** stopped it" in night.newest.text
        assert not any("Play" in labels(message) for message in chat.public())
    assert sum("race is over" in message.text for message in chat.public()) == 2


async def test_until_a_round_ends_no_route_gives_its_secret_away(
    chat, night, player, friend, onlooker
):
    race = await night.start(player, rounds=2)
    cracker = chat.person("Cracker")
    boards = await night.joins(player, friend, onlooker, cracker)
    await night.guesses(cracker, "1234")
    await night.guesses(player, "5678")
    await player.presses("Give up", await player.presses_id(f"give_up:{boards[0].id}", race))
    await night.guesses(friend, *MISSES)
    assert refused(await night.guesses(friend, "1243"), "finished this round")
    for who in (player, friend, onlooker):
        for command in ("/board", "/review", "/hint", "/stats", "/privacy export"):
            await who.types(command)
        for game in (race, *boards):
            for action in ("review", "share_review", "share_grid", "choose_board", "play_race"):
                await who.presses_id(f"{action}:{game.id}", race)
        await chat.elapse(seconds=30)
    seen = [m for m in chat.channel.messages if m.only_for is not cracker.user]
    files = [str(data) for message in seen for data in message.files.values()]
    assert len(files) == 3
    everything = json.dumps([message.text for message in seen]) + "".join(files)
    assert not re.search(r"(?<![\d.])(1234|2341)(?!\d)", everything)

    await chat.elapse(minutes=2)
    assert "The code was `1234`" in race.text
    assert '"1234"' in str((await friend.types("/privacy export")).messages[0].files)
    assert "2341" not in re.sub(
        r"\d{5,}", "", str((await player.types("/privacy export")).messages[0].files)
    )


async def test_erasing_a_racer_leaves_the_others_race_whole(chat, night, player, friend, onlooker):
    await night.start(player, rounds=2)
    await night.guesses(player, "1234")
    await night.guesses(friend, "5678", "1234")
    await night.guesses(onlooker, "5678", "5679", "1234")
    await chat.elapse(seconds=30)
    await chat.elapse(seconds=15)
    await night.joins(player)
    await player.erases()
    await night.guesses(friend, "5678", *MISSES[1:9], "2341")
    await chat.elapse(minutes=3)
    assert [row[:17] for row in rows(night.newest)] == [
        "01 (deleted) · 10",
        "01 Friend · 10 · ",
        "02 Onlooker · 8 ·",
    ]
    assert str(player.id) not in await chat.everything()
    assert "Races: **1** (1 won" in (await friend.types("/stats")).text


async def test_the_scoreboard_changes_in_place_at_most_every_two_seconds(chat, night, player):
    (scoreboard,) = (await night.start(player)).messages
    for number in range(20):
        await chat.person(f"Racer {number}").presses("Play", scoreboard)
        await chat.elapse(seconds=0.5)
    await chat.elapse(seconds=2)
    assert chat.public() == [scoreboard]
    assert len(rows(scoreboard)) == 20
    times = scoreboard.changed_at
    assert min(later - earlier for earlier, later in pairwise(times)) >= 2


async def test_a_deleted_scoreboard_is_posted_again(chat, night, player):
    chat.discord.delete_message((await night.start(player)).original)
    await night.guesses(player, "5678")
    await chat.elapse(seconds=2)
    assert rows(night.newest) == ["01 ✏️ 01 Player · 0"]
    assert "10008" in chat.discord.refusals.pop()


@pytest.mark.slow
async def test_the_largest_race_fits_and_refuses_one_more(chat, night, player):
    (scoreboard,) = (await night.start(player, rounds=1)).messages
    most = rules_of_races.Race.most_players
    crowd, replies = [chat.person("_" * 32) for _ in range(most + 5)], []
    for start in range(0, len(crowd), 25):
        replies += await asyncio.gather(*(who.types("/guess 1234") for who in crowd[start:][:25]))
    turned_away = [reply for reply in replies if "Cracked" not in reply.text]
    assert [refused(reply, f"takes {most} players") for reply in turned_away] == [True] * 5
    await chat.elapse(seconds=2)
    assert f"and {most - 30} more" in scoreboard.text
    await chat.elapse(seconds=30)
    assert len(rows(await player.presses("All places", night.newest))) == most


async def race_board(someone):
    return rows(await someone.types("/leaderboard", board="race"))


async def play_a_round(night, secret, *racers):
    """The first cracks it in one guess, the next in two, and so on."""
    for number, racer in enumerate(racers):
        await night.guesses(racer, *MISSES[:number], secret)
    await night.chat.elapse(seconds=30)
    await night.chat.elapse(seconds=15)


async def test_a_round_waits_for_all_who_guessed_in_the_one_before(
    chat, night, player, friend, onlooker
):
    await night.start(player, rounds=2, minutes=10)
    await play_a_round(night, "1234", player, friend, onlooker)
    await chat.elapse(minutes=1)
    for racer in (player, friend, onlooker):
        assert "round 2 of 2" in night.newest.text
        await night.guesses(racer, "2341")
        await chat.elapse(minutes=1)
    assert "race is over" in night.newest.text


async def test_an_onlooker_who_gives_up_ends_no_round(chat, night, player, onlooker):
    await night.start(player, minutes=10)
    await chat.elapse(minutes=1)
    await night.joins(onlooker)
    await onlooker.gives_up()
    await chat.elapse(minutes=8)
    assert "Cracked" in (await night.guesses(player, "1234")).text


async def test_erasing_buys_no_second_board_and_no_third_racer(chat, night, player, friend):
    await night.start(player, rounds=1)
    leaver = chat.person("Leaver")
    await night.guesses(leaver, "5678", "1234")
    await leaver.erases()
    assert refused(await night.guesses(leaver, "1234"), "no second one")
    await play_a_round(night, "1234", player, friend)
    assert "race is over" in night.newest.text
    assert await race_board(player) == []
    assert "Races: **1** (1 won" in (await player.types("/stats")).text, "though a race of two"


async def test_an_unranked_racer_takes_no_place(chat, night, player, friend, onlooker, moderator):
    cheat = chat.person("Cheat")
    await cheat.wins()
    await moderator.types("/unrank", player=cheat)
    await night.start(player, rounds=1)
    await play_a_round(night, "1234", cheat, player, friend, onlooker)
    assert [row[:-2] for row in await race_board(player)] == [
        "01 Player · 1 won, 1 podium",
        "02 Friend · 0 won, 1 podium",
        "02 Onlooker · 0 won, 1 podium",
    ]


async def test_a_board_whose_time_runs_out_says_so(chat, night, player):
    await night.start(player)
    board = await night.guesses(player, "5678")
    await chat.elapse(minutes=3)
    assert "The round is over" in board.text
    assert "`1234`" in board.text
    assert "guesses left" not in board.text
    assert "Guess" not in labels(board)


async def test_giving_up_offers_each_what_they_may_end(night, player, friend):
    await night.start(player)
    await night.joins(player, friend)
    assert labels(await friend.types("/giveup")) == ["Give up", "Cancel"]
    question = await player.types("/giveup")
    assert labels(question) == ["Your round of the race", "For everyone: The race", "Cancel"]
    await night.step(
        player.presses("End it", await player.presses("For everyone: The race", question))
    )
    assert "stopped it" in night.newest.text


async def test_a_round_is_an_ordinary_post_and_shows_no_command(chat, night, player):
    await night.start(player)
    await player.types("/daily 5678")
    await night.joins(player)
    await play_a_round(night, "1234", player)
    assert "round 2 of 3" in night.newest.text
    assert (night.newest.follows, night.newest.command) == (None, None)


async def test_where_the_bot_may_not_post_no_round_follows_another_games_code(chat, player):
    night = Night(chat, chat.muted_channel)
    await night.start(player, minutes=10)
    await night.guesses(player, "5678")
    await chat.elapse(minutes=9)
    await player.types("/daily 9876", at=night.channel)
    await player.types("/secret 4821", at=night.channel)
    await chat.elapse(minutes=1)
    await chat.elapse(seconds=15)
    assert "round 2 of 3" in night.newest.text
    assert not {"daily", "secret"} & {message.command for message in chat.public(night.channel)}
