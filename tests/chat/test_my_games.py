"""A person's own list of games, and what the bot's DM makes of a message."""

import re

from tests.chat.harness import MISSES, headline, labels, private
from tests.chat.test_slow_duels import begins


def listed(reply):
    return [line.split(" https")[0] for line in reply.text.split("\n") if "\\." in line]


async def test_games_that_wait_come_first_and_then_the_last_five(chat, player, friend):
    assert private(await player.types("/games"), "no open game")
    for _ in range(6):
        await player.wins(solo=True)
    await friend.types("/challenge", opponent=player, at=chat.other_channel)
    await friend.writes("1234")
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    games = await player.types("/games")
    assert listed(games) == [
        "1\\. 👉 For you\\, from Friend",
        "2\\. ⏳ Your challenge for Friend",
        *(f"{letter}\\. Your solo game" for letter in "ABCDE"),
    ]
    assert f"/{chat.other_channel.id}" in games.text
    assert private(await player.presses("E. Review", games), "`1234`")


async def test_a_server_shows_its_own_and_the_dm_shows_all(chat, player, friend):
    await begins(player, friend)
    await player.wins(at=chat.abroad)
    assert listed(await player.types("/games")) == ["1\\. 👉 Slow duel with Friend"]
    assert listed(await player.types("/games", at=chat.abroad)) == ["A\\. The channel\\'s game"]
    everything = await player.types("/games", at=player.dms)
    assert len(listed(everything)) == 2
    assert private(await player.presses("A. Review", everything), "`1234`")


async def test_a_private_game_goes_on_in_the_channel_where_it_is_listed(chat, player, friend):
    await begins(player, friend)
    games = await player.types("/games", at=chat.other_channel)
    await player.presses("1. Slow duel with Friend", games)
    assert private(await player.guesses("1243", at=chat.other_channel), "2A2B")


async def test_a_secret_sent_twice_spends_no_guess(player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("1234")
    await friend.presses("Accept", player.chat.public()[-1])
    await friend.writes("5678")
    assert "your secret, or a guess?" in await friend.writes("5678")


async def test_two_codes_among_words_are_no_secret(player):
    await player.types("/challenge")
    assert "Your secret is" not in await player.writes("1234 or 5678")


async def test_however_a_challenge_ends_its_setter_is_mentioned(chat, player, friend):
    for ending in (lambda: friend.guesses("1234"), lambda: chat.elapse(weeks=1)):
        await player.types("/challenge")
        await player.writes("1234")
        await friend.guesses("5678")
        await ending()
        assert chat.public()[-1].pings == {player.id}


async def test_a_duel_with_a_level_and_no_opponent_is_with_the_bot(player):
    assert "Accept" not in labels(duel := await player.types("/duel", level="easy"))
    assert "**Codebreaker**" in duel.text


async def test_all_of_twenty_five_open_games_are_listed_with_their_deadlines(chat, player):
    for number in range(25):
        chat.wait(minutes=1)
        setter = chat.person(f"{number:02}" + "W" * 30)
        await setter.types("/challenge", opponent=player)
        await setter.writes("1234")
    games = await player.types("/games")
    assert len(listed(games)) == games.text.count("Waits for you, until <t:") == 25
    assert sum(len(labels(message)) for message in games.messages) == 25
    assert private(await player.presses(labels(games)[0], games), "**24WWW")


async def test_older_pages_through_every_finished_game(chat, player):
    for guesses in range(27):
        await player.wins(*MISSES[: guesses % 3], solo=True)
    await player.wins(at=chat.abroad)
    page = await player.types("/games")
    taken = re.findall(r"(\d) guess", page.text)
    while "Older" in labels(page):
        page = await player.presses("Older", page)
        taken += re.findall(r"(\d) guess", page.text)
    assert "".join(taken) == "321" * 9
    assert len(listed(await player.presses("Newer", page))) == 10


async def test_the_channels_game_can_be_played_and_a_game_in_the_dm_is_solo(player, friend):
    await friend.starts("1234")
    assert private(await player.types("/games"), "You can play")
    await player.starts("1234", at=player.dms)
    await player.types("/daily", at=player.dms)
    games = await player.types("/games", at=player.dms)
    assert "https" not in games.text
    assert labels(games) == ["1. The daily code", "2. Your solo game here"]


async def test_review_is_offered_only_where_there_is_one(player):
    await player.types("/puzzle")
    await player.guesses("1234")
    await player.starts("1234", solo=True)
    await player.gives_up()
    assert labels(await player.types("/games")) == ["Start", "A. Result", "B. Result"]


async def test_a_private_ending_offers_the_next_game_that_waits(player, friend):
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    shown = await player.presses("👉 For you, from Friend", await player.wins(solo=True))
    assert private(shown, "Set by **Friend**")
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_a_race_waits_for_nobody_between_its_rounds(chat, player):
    chat.dice.next_secret = "1234"
    await player.presses("Play", await player.types("/race", rounds=2))
    await player.guesses("1234")
    await chat.elapse(seconds=30)
    assert "The next round opens" in chat.public()[-1].text
    (race,) = listed(await player.types("/games"))
    assert "⏳" in race


async def test_a_live_duel_is_listed_with_the_deadline_on_its_board(chat, player, friend):
    await player.duels(friend)
    board = await player.guesses(MISSES[0])
    turn_ends = int(chat.now.timestamp()) + 10 * 60
    assert f"<t:{turn_ends}:" in board.text
    assert f"<t:{turn_ends}:" in (await friend.types("/games")).text
    duel_ends = int(chat.now.timestamp()) + 24 * 3600
    await chat.elapse(minutes=10)
    assert f"<t:{duel_ends}:" in (await friend.types("/games")).text
