"""Everyone at the same secret, in rounds."""

import asyncio
import json
import re
from itertools import pairwise

import pytest

from codebreaker.kinds import race as rules_of_races
from tests.chat.harness import MISSES, headline, labels, private, refused, rows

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


@pytest.mark.parametrize("crashing", [False, True], ids=["steady", "restarted at every step"])
@pytest.mark.parametrize("may_post", [True, False], ids=["may post", "may not post"])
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
    assert [row.split(" · 0:")[0] for row in rows(podium)] == [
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
    assert "Races: **1** (0 won, 0 on the podium)" in (await onlooker.types("/stats")).text
    which = await player.presses("Review", podium)
    assert private(await player.presses("Round 1", which), "`5678`", "`1234`")
    assert private(await late.types("/review", at=night.channel), "`2314`")
    assert "round 1 of 3" in (await late.presses("Play again", podium)).text


async def test_a_tie_goes_to_less_time_from_each_persons_own_play(chat, night, player, friend):
    await night.start(player, rounds=1)
    await night.joins(player)
    chat.wait(seconds=20)
    await night.joins(friend)
    await night.guesses(player, "1234")
    chat.wait(seconds=15)
    await night.guesses(friend, "1234")
    await chat.elapse(seconds=2)
    assert rows(night.newest) == ["01 Friend · 10 · 0:15", "02 Player · 10 · 0:20"]
    assert "Nobody has" in (await player.types("/leaderboard", board="race")).text, "only two"


async def test_only_its_starter_or_a_moderator_stops_it(chat, night, player, friend, moderator):
    for stopper in (moderator, player):
        await night.start(player)
        await night.joins(friend)
        await night.guesses(friend, "5678")
        assert refused(await friend.types("/start"), "already a game")
        await friend.gives_up()
        assert refused(await friend.types("/giveup"), "Only whoever started")
        question = await stopper.types("/giveup")
        assert private(question, "stops for everyone")
        await stopper.presses("Give up", question)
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
    await player.gives_up()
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
    await chat.elapse(seconds=30)
    assert [row[:17] for row in rows(night.newest)] == [
        "01 (deleted) · 10",
        "01 Friend · 10 · ",
        "03 Onlooker · 8 ·",
    ]
    assert str(player.id) not in await chat.everything()
    assert len(rows(await friend.types("/leaderboard", board="race"))) == 2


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


async def test_the_largest_race_fits_and_refuses_one_more(chat, night, player):
    (scoreboard,) = (await night.start(player, rounds=1)).messages
    most = rules_of_races.Race.most_players
    crowd, replies = [chat.person("_" * 32) for _ in range(most + 5)], []
    for start in range(0, len(crowd), 15):
        replies += await asyncio.gather(*(who.types("/guess 1234") for who in crowd[start:][:15]))
    turned_away = [reply for reply in replies if "Cracked" not in reply.text]
    assert [refused(reply, f"takes {most} players") for reply in turned_away] == [True] * 5
    await chat.elapse(seconds=2)
    assert f"and {most - 30} more" in scoreboard.text
    await chat.elapse(seconds=30)
    assert len(rows(await player.presses("All places", night.newest))) == most
