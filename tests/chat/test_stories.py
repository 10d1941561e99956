"""What people see and do, and where their next guess must go."""

import itertools

import pytest

from tests.chat.harness import MISSES, headline, labels, private, rows

pytestmark = pytest.mark.sqlite_only

DAILY, SOLO, SHARED, CHALLENGE = "0A4B", "1A0B", "2A2B", "2A0B"
"""What each game's secret answers to 1243."""


@pytest.fixture
async def chat(chat):
    await chat.hear_channels()
    return chat


async def plays_daily(person):
    person.chat.dice.next_secret = "4312"
    return await person.types("/daily 9876")


async def challenges(setter, **options):
    await setter.types("/challenge", **options)
    await setter.writes("1256")
    return setter.chat.public()[-1]


async def turns(chat):
    return len(await chat.database.fetch("SELECT * FROM moves"))


async def is_asked(person):
    before = await turns(person.chat)
    return "Cancel" in labels(await person.guesses("1243")) and await turns(person.chat) == before


async def answer(person):
    return headline(await person.guesses("1243")).removeprefix("1243 → ")


async def test_a_challenge_for_everyone_appears_below_my_daily(player, friend):
    await plays_daily(player)
    await challenges(friend)
    assert await is_asked(player)


async def test_someone_else_guesses_in_a_challenge_that_i_left_for_the_daily(
    player, friend, onlooker
):
    await player.fills_in("Guess", await challenges(friend), "9876")
    await plays_daily(player)
    await onlooker.guesses("9875")
    assert await is_asked(player)


async def test_i_come_back_to_my_daily_beside_an_idle_game(chat, player, friend):
    await friend.starts("1234")
    await plays_daily(player)
    await chat.elapse(hours=4)
    assert await answer(player) == DAILY


async def test_i_play_solo_between_a_lively_games_boards(player, friend):
    await friend.starts("1234")
    await friend.guesses(MISSES[0])
    await player.starts("1567", solo=True)
    for code in MISSES[1:4]:
        await friend.guesses(code)
        assert private(await player.guesses(code), "Solo")
    assert await answer(player) == SOLO


async def test_a_challenge_for_me_appears_long_after_i_left_a_solo_game(chat, player, friend):
    await player.starts("1567", solo=True)
    await chat.elapse(minutes=40)
    await challenges(friend, opponent=player)
    assert await answer(player) == CHALLENGE


async def test_i_win_and_someone_starts_a_new_game_at_once(player, friend):
    await player.wins()
    await friend.starts("1234")
    assert headline(await player.types("/guess 1243")) == f"1243 → {SHARED}"


async def test_someone_cracks_the_challenge_that_i_am_guessing_in(chat, player, friend, onlooker):
    await player.starts("1567", solo=True)
    await player.fills_in("Guess", await challenges(friend), "9876")
    await onlooker.guesses("1256")
    chat.wait(seconds=5)  # and ten more while they type
    assert await is_asked(player)


async def test_i_come_back_to_a_challenge_for_me_and_just_type(chat, player, friend):
    await challenges(friend, opponent=player)
    await player.guesses("9876")
    await chat.elapse(hours=2)
    assert headline(*await player.says("1243")) == f"1243 → {CHALLENGE}"


async def test_a_channels_game_has_begun_below_the_challenge_for_me(chat, player, friend):
    await challenges(friend, opponent=player)
    await player.guesses("9876")
    await chat.elapse(hours=2)
    await friend.starts("1234")
    (question,) = await player.says("1243")
    assert labels(question) == ["The channel's game", "For you, from Friend", "Cancel"]
    assert await turns(chat) == 1


async def begins_slow_duel(starter, guest):
    await starter.types("/duel", opponent=guest, pace="slow")
    await starter.writes("1256")
    await guest.presses("Accept", starter.chat.public()[-1])
    await guest.types("/secret 5678")


async def test_i_pick_my_slow_duel_and_type_in_the_channel(chat, player, friend):
    await begins_slow_duel(friend, player)
    await friend.starts("1234")
    await player.presses("1. Slow duel with Friend", await player.types("/games"))
    (told,) = await player.says("1243")
    assert "Everyone can see" in told.text
    assert await turns(chat) == 0
    assert private(await player.presses("Slow duel with Friend", told), CHALLENGE)


@pytest.mark.parametrize("game", ["a challenge", "a slow duel"])
async def test_the_one_game_that_waits_for_me_takes_my_dm(chat, player, friend, game):
    if game == "a challenge":
        await challenges(friend, opponent=player)
    else:
        await begins_slow_duel(friend, player)
    assert f"1243 → {CHALLENGE}" in await player.writes("1243")
    assert "1256 → 4A0B" in await player.writes("1256")
    await chat.elapse(days=3)
    assert "`1256`" in chat.public()[-1].text


@pytest.mark.parametrize("slip", ["0123", "123"])
async def test_my_first_slip_gets_the_reason_that_the_command_gives(player, slip):
    await player.starts("1234")
    (told,) = await player.says(slip)
    assert (await player.guesses(slip)).text.replace("\n", " ") in told.text


@pytest.mark.parametrize(("rules", "typed"), [("1a2b", "1243?"), ("pegs", "Rygb")])
async def test_my_code_is_played_in_any_spelling(player, rules, typed):
    await player.types("/start", rules=rules)
    assert len(rows(*await player.says(typed))) == 1


async def test_my_chat_gets_silence(player):
    await player.starts("1234")
    await player.guesses("9876")
    assert await player.says("see you at 1830") == []


async def test_someone_never_seen_is_answered_by_dm_in_the_games_language(chat, player):
    await challenges(chat.person("小美", locale="zh-TW"), opponent=player)
    assert "還可以猜" in await player.writes("1243")


async def test_words_by_dm_get_the_list_of_games_and_no_question(player, friend):
    await challenges(friend, opponent=player)
    assert "For you\\, from Friend" in await player.writes("thanks")
    assert labels(player.dms.messages[-1]) == ["1. For you, from Friend"]


async def test_a_secret_that_was_read_from_words_can_be_changed(player, friend):
    await player.types("/challenge", opponent=friend)
    assert "`1345`" in await player.writes("back at 1345")
    await player.writes("1256")
    assert "`1256`" in (await player.presses("Change secret", player.dms.messages[-1])).text
    assert await answer(friend) == CHALLENGE


async def test_a_late_guess_does_not_land_in_a_races_next_round(chat, player, friend):
    await player.presses("Play", await friend.types("/race", rounds=2, minutes=1))
    await player.guesses("9876")
    await chat.elapse(minutes=1)
    await chat.elapse(seconds=15)
    assert await is_asked(player)


KINDS = ("shared", "solo", "for everyone", "daily", "race", "duel", "for me", "puzzle")
KINDS += ("separate boards", "slow duel")
BY_DM = {"solo", "daily", "puzzle", "for me", "separate boards", "slow duel"}


async def turns_to(person, kind):
    """Open a game of this kind, and have its board put before the person. Returns its id."""
    chat, rival = person.chat, person.chat.person("Rival")
    if kind in ("shared", "solo"):
        opened = await person.types("/start", solo=kind == "solo")
    elif kind in ("daily", "puzzle"):
        opened = await person.types(f"/{kind}")
    elif kind == "race":
        opened = await rival.types("/race", minutes=10)
    elif "duel" in kind:
        opened = await person.types("/duel", opponent=rival, pace="slow" if " " in kind else "live")
        await person.types("/secret 5678")
        await rival.presses("Accept", chat.public()[-1])
        await person.types("/secret 5678")
        await rival.writes("1256")
    else:
        options = {"for me": {"opponent": person}, "separate boards": {"boards": "separate"}}
        opened = await rival.types("/challenge", **options.get(kind, {}))
        await rival.writes("1256")
    await person.presses_id(f"{'play_race' if kind == 'race' else 'open'}:{opened.id}", opened)
    return opened.id


@pytest.mark.parametrize(("other", "own"), list(itertools.pairwise((*KINDS, KINDS[0]))))
async def test_each_way_in_finds_my_game_after_a_restart(chat, player, other, own):
    async def played():
        sql = "SELECT COALESCE(parent_id, id) FROM moves JOIN matches ON id = match_id"
        return [game for (game,) in await chat.database.fetch(sql)]

    await turns_to(player, other)
    game = await turns_to(player, own)
    await chat.restart()
    assert "Cancel" not in labels(await player.types("/board"))
    (told,) = await player.says("1243")
    if "Cancel" in labels(told):
        assert ("can see" in told.text, await played()) == (True, [])
        await player.guesses("1243")
    assert await played() == [game]
    if own in BY_DM - {"puzzle"}:
        await player.presses_id(f"open:{game}", await player.types("/games", at=player.dms))
        await chat.restart()
        await player.writes("1324")
        assert await played() == [game, game]


async def test_two_games_of_one_name_are_told_apart_by_their_last_guess(chat, player):
    for at, code in ((chat.channel, "5678"), (chat.abroad, "9876")):
        await player.starts("1234", solo=True, at=at)
        await player.guesses(code, at=at)
    await player.writes("1243")
    choices = ["9876 · Your solo game", "5678 · Your solo game", "Cancel"]
    assert labels(player.dms.messages[-1]) == choices
