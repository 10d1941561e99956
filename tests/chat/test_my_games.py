"""A person's own list of games, and what the bot's DM makes of a message."""

from tests.chat.harness import headline, labels, private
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
        "1\\. 👉 Challenge from Friend",
        "2\\. ⏳ Your challenge for Friend",
        *(f"{letter}\\. Your solo game 🏆" for letter in "ABCDE"),
    ]
    assert f"/{chat.other_channel.id}" in games.text
    assert private(await player.presses("E. Review", games), "`1234`")


async def test_a_server_shows_its_own_and_the_dm_shows_all(chat, player, friend):
    await begins(player, friend)
    await player.wins(at=chat.abroad)
    assert listed(await player.types("/games")) == ["1\\. 👉 Slow duel with Friend"]
    assert listed(await player.types("/games", at=chat.abroad)) == ["A\\. The channel\\'s game 🏆"]
    everything = await player.types("/games", at=player.dms)
    assert len(listed(everything)) == 2
    assert private(await player.presses("A. Review", everything), "`1234`")


async def test_a_private_game_goes_on_in_the_channel_where_it_is_listed(chat, player, friend):
    await begins(player, friend)
    games = await player.types("/games", at=chat.other_channel)
    await player.presses("Play", await player.presses("1. Slow duel with Friend", games))
    assert private(await player.guesses("1243", at=chat.other_channel), "2A2B")


async def test_a_secret_sent_twice_spends_no_guess(player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await player.writes("1234")
    await friend.presses("Accept", player.chat.public()[-1])
    await friend.writes("5678")
    assert "in this game?" in await friend.writes("5678")


async def test_a_dm_that_no_game_takes_links_those_that_wait(chat, player, friend):
    await friend.types("/challenge", opponent=player)
    await friend.writes("my secret is 1234, ok?")
    assert f"Challenge from Friend https://discord.com/channels/{chat.server.id}/" in (
        await player.writes("1243")
    )
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_two_codes_among_words_are_no_secret(player):
    await player.types("/challenge")
    assert "Your secret is" not in await player.writes("1234 or 5678")


async def test_however_a_challenge_ends_its_setter_is_mentioned(chat, player, friend):
    async def gives_way():
        chat.wait(minutes=30)
        await friend.types("/start")

    for ending in (lambda: friend.guesses("1234"), gives_way):
        await player.types("/challenge")
        await player.writes("1234")
        await friend.guesses("5678")
        await ending()
        assert chat.public()[-1].pings == {player.id}


async def test_a_duel_with_a_level_and_no_opponent_is_with_the_bot(player):
    assert "Accept" not in labels(duel := await player.types("/duel", level="easy"))
    assert "**Codebreaker**" in duel.text
