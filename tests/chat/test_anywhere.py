"""Play through a person's own install, where the bot is not a member."""

import pytest

from tests.chat.harness import headline, labels, private, rows

pytestmark = pytest.mark.sqlite_only

PLACES = {
    "a group DM": lambda discord: discord.private_chat(is_group=True),
    "a DM between friends": lambda discord: discord.private_chat(is_group=False),
    "a server that lacks the bot": lambda discord: discord.foreign_channel(),
}


async def turn_user_install_on(chat):
    chat.discord.allow_user_installs()
    await chat.restart()


@pytest.fixture(params=PLACES)
async def elsewhere(request, chat):
    """Makes another place of the same sort. The chat's own channel becomes one."""
    await turn_user_install_on(chat)
    chat.home, chat.channel = chat.channel, PLACES[request.param](chat.discord)
    return lambda: PLACES[request.param](chat.discord)


@pytest.fixture
def host(chat, elsewhere):
    return chat.person("Host", has_app=True, shares_a_server=False)


@pytest.fixture
def guest(chat, elsewhere):
    """They have not installed the app, so they can only press buttons."""
    return chat.person("Guest", shares_a_server=False)


def newest(chat):
    return chat.public()[-1]


async def test_a_game_a_challenge_and_a_duel_make_a_leaderboard(chat, host, guest):
    await host.starts("1234")
    await host.guesses("5678")
    won = await guest.fills_in("Guess", newest(chat), "1234")
    assert rows(won) == ["01 5678 0A0B Host", "02 1234 4A0B Guest"]
    assert private(await guest.presses("Review", won))

    prompt = await host.types("/challenge", opponent=guest)
    assert "DM" not in prompt.text
    await chat.restart()
    await host.fills_in("Set secret", prompt, "1234")
    assert headline(await guest.fills_in("Guess", newest(chat), "1234")) == "1234 → 4A0B"

    accepted = await guest.presses("Accept", await host.types("/duel"))
    assert "DM" not in accepted.text
    await guest.fills_in("Set secret", accepted.original, "1234")
    await host.types("/secret 5678")
    await host.guesses("1243")
    assert "**Guest** wins" in (await guest.fills_in("Guess", newest(chat), "5678")).text

    assert rows(await host.types("/leaderboard", board="wins")) == [
        "01 Guest · 1 ranked, 2 other 🥇"
    ]
    assert private(await host.types("/daily 1234"), "in one guess")
    assert host.dms.messages == guest.dms.messages == []
    assert sum("Guess" in labels(message) for message in chat.public()) == 0


async def test_a_long_race(chat, host, guest):
    chat.dice.next_secret = "1234"
    await host.types("/race", rounds=10, minutes=10)
    for number in range(1, 11):
        assert f"round {number} of 10" in newest(chat).text
        board = await guest.presses("Play", newest(chat))
        await chat.elapse(minutes=9)
        await guest.fills_in("Guess", board, "1234")
        await chat.elapse(seconds=2)
        await chat.elapse(seconds=15)
    assert rows(newest(chat)) == ["01 Guest · 100 · 90:00"]
    assert "round 1 of 10" in (await guest.presses("Play again", newest(chat))).text


async def test_a_token_carries_no_more_than_five_messages(chat):
    """Here the racers' own tokens can post nothing in public, so the starter's is all there is."""
    await turn_user_install_on(chat)
    chat.channel = chat.discord.foreign_channel()
    race = await chat.person("Host", has_app=True).types("/race", rounds=10)
    muted = chat.person("Muted", has_app=True, uses_external_apps=False)
    for _ in range(10):
        await muted.types("/guess 5678")
        await muted.gives_up()
        await chat.elapse(seconds=30)
        await chat.elapse(seconds=15)
    assert race.followups == 5
    await chat.person("Passer-by", has_app=True).types("/help")
    await chat.elapse(seconds=2)
    assert "race is over" in newest(chat).text


async def test_no_chat_sees_anothers_names_or_games(chat, elsewhere, host, guest):
    other = elsewhere()
    await guest.fills_in("Guess", await host.starts("1234"), "1234")
    await host.types("/duel", opponent=guest)
    for place in (other, chat.home, host.dms):
        for command in ("/board", "/guess 1234", "/review", "/stats", "/giveup", "/challenge"):
            await host.types(command, at=place)
    assert "Nobody has won" in (await host.types("/leaderboard", board="wins", at=other)).text
    seen = [*other.messages, *chat.home.messages, *host.dms.messages]
    assert not any("Guest" in message.text for message in seen)


async def test_erasing_one_person_deletes_nobody_elses_game(chat, host, guest):
    friend = chat.person("Friend", has_app=True)
    await guest.fills_in("Guess", await host.starts("1234"), "5678")
    await host.erases()
    assert rows(await friend.guesses("1234")) == ["01 5678 0A0B Guest", "02 1234 4A0B Friend"]
    assert str(host.id) not in await chat.everything()


async def test_clean_up_does_not_take_it_for_a_server_that_removed_the_bot(chat, host):
    await host.wins()
    for _ in range(3):
        await chat.bot.get_cog("Cleanup").sweep()
        await chat.elapse(days=40)
    assert rows(await host.types("/leaderboard", board="wins")) == ["01 Host · 1 ranked 🥇"]


async def test_an_answer_that_discord_makes_private_folds_no_public_board(chat):
    await turn_user_install_on(chat)
    channel = chat.discord.foreign_channel()
    board = await chat.person("Host", has_app=True).starts("1234", at=channel)
    muted = chat.person("Muted", uses_external_apps=False)
    assert private(await muted.fills_in("Guess", board, "1243"), "2A2B")
    assert "Guess" in labels(board)


async def test_commands_register_for_user_installs_only_once_the_portal_allows_it(chat):
    def offered():
        commands = chat.discord.commands.items()
        return {name: (c["integration_types"], c["contexts"]) for name, c in commands}

    in_servers = dict.fromkeys(("settings", "unrank"), ([0], [0]))
    with_others = ("leaderboard", "race")
    before = dict.fromkeys(offered(), ([0], [0, 1])) | dict.fromkeys(with_others, ([0], [0]))
    assert offered() == before | in_servers
    await turn_user_install_on(chat)
    after = dict.fromkeys(before, ([0, 1], [0, 1, 2])) | dict.fromkeys(
        with_others, ([0, 1], [0, 2])
    )
    assert offered() == after | in_servers


async def test_a_friends_press_brings_a_race_up_to_date_after_a_restart(chat, host, guest):
    chat.dice.next_secret = "1234"
    await host.types("/race", rounds=2, minutes=10)
    await guest.fills_in("Guess", await guest.presses("Play", newest(chat)), "1234")
    await chat.elapse(seconds=30)
    await chat.restart()
    await chat.elapse(minutes=1)
    assert private(await guest.presses("Play", newest(chat)), "round 2")
    await chat.elapse(seconds=2)
    assert "round 2 of 2" in newest(chat).text

    await chat.elapse(minutes=20)
    await guest.presses("Play", newest(chat))
    await chat.elapse(seconds=2)
    assert "🥇 **Guest**" in newest(chat).text
