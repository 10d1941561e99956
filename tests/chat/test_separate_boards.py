"""One person's secret for a whole group, who each crack it in their own time."""

import asyncio
import json
import re

import pytest

from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.uptime import Now
from storage.database import Conflict
from tests.chat.harness import MISSES, headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

TITLE = "Separate boards, from Player"


async def sets(setter, secret="1234", at=None):
    """Returns the post."""
    await setter.types("/challenge", boards="separate", at=at)
    await setter.types(f"/secret {secret}", at=at)
    return setter.chat.public(at)[-1]


def finishers(post):
    return [line for line in post.text.split("\n") if line[:1] in "✅❌" and line]


@pytest.mark.parametrize("restarts", [False, True], ids=["steady", "restarted every hour"])
async def test_thirty_people_in_their_own_time(chat, player, restarts):
    await player.types("/challenge", boards="separate")
    assert "Your secret is `1234`" in await player.writes("我的謎底是1234")
    post, crowd = chat.public()[-1], [chat.person(f"P{n:02}") for n in range(30)]
    for number, who in enumerate(crowd):
        codes = [*MISSES[: number % 4], "1234"]
        if number % 3 == 0:  # by command, with no press of Play
            board = await who.guesses(codes.pop(0))
        else:
            board = await who.presses("Play", post)
        assert private(board, "Separate boards")
        if number == 1:
            await who.guesses("9876")
            assert private(await who.gives_up(), "gave up")
            continue
        if number == 2:  # who never comes back
            await who.guesses("9876")
            continue
        for code in codes:
            if number % 3 == 1:
                board = await who.fills_in("Guess", board, code)
            elif number % 3 == 2:
                await who.presses(f"1. {TITLE}", await who.types("/games", at=who.dms))
                assert "Separate boards" in await who.writes(code)
            else:
                board = await who.guesses(code)
        await chat.elapse(minutes=45)
        if restarts and number % 2:
            await chat.restart()
        assert len(finishers(post)) == max(1, number)
    assert [m for m in chat.public() if m.buttons] == [post]
    assert not any(re.search(r"\b(1234|567\d)\b", m.text) for m in chat.public())

    await chat.elapse(days=2, hours=4)
    result = chat.public()[-1]
    assert "The code was `1234`" in result.text
    assert "**28** of 30 cracked it" in result.text
    assert result.pings == {player.id}
    assert finishers(result)[::29] == ["✅ P00 · 1 guess", "❌ P02"]
    assert private(await crowd[3].presses("Review", result), "`5679`")
    assert refused(await crowd[2].guesses("1234"), "ended")
    await chat.elapse(days=1)
    assert chat.public()[-1] is result


async def test_it_leaves_the_channel_free_and_is_offered_when_that_is_busy(chat, player, friend):
    await friend.starts("5678")
    busy = await player.types("/challenge", length=3)
    await player.presses("Use separate boards", busy)
    await player.writes("123")
    assert headline(await friend.fills_in("Guess", chat.public()[0], "5687")) == "5687 → 2A2B"
    await friend.presses("Play", chat.public()[-2])
    assert private(await friend.guesses("132"), "1A2B")


async def test_a_winning_guess_sent_twice_is_not_posted(chat, player, friend):
    await friend.starts("5678")
    await friend.presses("Play", await sets(player))
    await friend.types("/guess 1234")
    assert "Cancel" in labels(await friend.types("/guess 1234"))
    chat.wait(minutes=2)
    assert rows(await friend.types("/guess 5687")) == ["01 5687 2A2B"], "their only game now"


async def test_what_it_refuses(chat, player, friend):
    assert refused(
        await player.types("/challenge", boards="separate", opponent=friend), "Leave out"
    )
    assert refused(await player.types("/challenge", boards="separate", at=player.dms), "server")
    post = await sets(player)
    again = await player.types("/challenge", boards="separate", at=chat.other_channel)
    assert refused(again, "already have a challenge on separate boards")
    assert refused(await player.presses("Play", post), "You set this secret")
    assert refused(await friend.presses("End it", post), "Only whoever started")
    await friend.presses("Play", post)
    assert refused(await friend.types("/hint"), "no hints")
    await friend.guesses("1234")
    assert refused(await player.types("/secret 5678"), "can't be changed")
    assert refused(await friend.guesses("1243", "1243"), "finished your board")


async def test_its_setter_ends_it_early(chat, player, friend):
    post = await sets(player)
    board = await friend.presses("Play", post)
    await friend.guesses("5678")
    result = await player.presses("End it", await player.presses("End it", post))
    assert "**0** of 1 cracked it" in result.text
    assert refused(await friend.presses_id(f"guess:{board.id}", board), "ended")
    assert private(await friend.types("/board"), "`1234`")


async def test_no_route_gives_the_secret_away_early(chat, player, friend, onlooker):
    post, cracker, leaver = await sets(player), chat.person("Cracker"), chat.person("Leaver")
    boards = [await who.presses("Play", post) for who in (cracker, friend, onlooker, leaver)]
    await cracker.guesses("1234")
    await friend.guesses(*MISSES)
    await onlooker.gives_up()
    await leaver.guesses("5678")
    await leaver.erases()
    assert refused(await leaver.presses("Play", post), "no second one")
    game = post.buttons[0]["custom_id"].partition(":")[2]
    actions = "review share_review share_grid choose_board play result everyone show_hint"
    for who in (friend, onlooker, leaver):
        for command in ("board", "games", "review", "hint", "stats", "leaderboard"):
            await who.types(f"/{command}")
        await who.types("/privacy export")
        for about in (game, *(board.id for board in boards)):
            for action in actions.split():
                await who.presses_id(f"{action}:{about}", boards[0])
        await chat.elapse(seconds=30)
    seen = [m for m in chat.channel.messages if m.only_for not in (cracker.user, player.user)]
    files = [str(data) for message in seen for data in message.files.values()]
    assert len(files) == 3
    everything = json.dumps([message.text for message in seen]) + "".join(files)
    assert not re.search(r"(?<![\d.])1234(?!\d)", everything)


@pytest.mark.parametrize("place", ["a group DM", "a channel where it may not post"])
async def test_where_the_bot_cannot_post_the_result_waits(chat, place):
    chat.discord.allow_user_installs()
    await chat.restart()
    is_group = place == "a group DM"
    chat.channel = chat.discord.private_chat(is_group=True) if is_group else chat.muted_channel
    host, guest = (chat.person(name, has_app=True, accepts_dms=False) for name in "HG")
    assert (
        "look for the result in `/games`"
        in (await host.types("/challenge", boards="separate")).text
    )
    await host.types("/secret 1234")
    await guest.fills_in("Guess", await guest.presses("Play", chat.public()[-1]), "1234")
    await chat.elapse(days=3)
    await host.types("/help")
    assert "**1** of 1" in chat.public()[-1].text, "the next command carries it"
    for who in (host, guest):
        assert private(await who.presses("A. Result", await who.types("/games")), "**1** of 1")


@pytest.mark.slow
async def test_the_largest_fits_and_refuses_one_more(chat, player):
    post, most = await sets(player), GroupChallenge.most_players
    crowd = [chat.person("_" * 32) for _ in range(most)]

    async def cracks(who):
        await who.presses("Play", post)
        await who.types("/guess 1234")

    for start in range(0, most, 25):
        await asyncio.gather(*map(cracks, crowd[start:][:25]), chat.elapse(seconds=2))
    assert refused(await chat.person("Late").presses("Play", post), f"takes {most} players")
    await chat.elapse(days=3)
    assert f"**{most}** of {most}" in chat.public()[-1].text
    assert len(finishers(await player.presses("Everyone", chat.public()[-1]))) == most


async def test_a_guess_for_a_board_that_closed_unseen_is_asked_about(chat, player, friend):
    await player.starts("1234")
    await player.types("/challenge", boards="separate")
    await player.writes("5678")
    await chat.elapse(days=2, hours=23, minutes=57)
    await friend.presses("Play", chat.public()[-1])
    await chat.elapse(minutes=4)
    question = await friend.types("/guess 4812")
    assert (question.private, labels(question)) == (True, ["The channel's game", "Cancel"])


async def test_a_latecomer_finds_it_in_their_games(chat, player, friend):
    await player.types("/challenge", boards="separate")
    await player.writes("5678")
    assert private(await friend.types("/games"), "🎲 Separate boards\\, from Player")
    assert private(await friend.types("/games", at=chat.other_channel), "no open game")


@pytest.mark.both_databases
async def test_a_first_guess_that_beats_the_ending_is_counted(chat, player, friend):
    await player.types("/challenge", boards="separate")
    await player.writes("5678")
    await friend.presses("Play", chat.public()[-1])
    matches = chat.bot.store.matches
    (game,) = await matches.all("kind = 'group_challenge'")
    ending = await chat.bot.store.changes.prepare(game, game.abandon(chat.now), Now(chat.now))
    await friend.guesses("1234")
    with pytest.raises(Conflict):
        await chat.database.commit(*ending.statements)
    await chat.elapse(days=3)
    assert "Games: **1**" in (await friend.types("/stats")).text
