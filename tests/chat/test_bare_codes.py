"""With PLAIN_GUESSES on, a code that is simply typed in a channel is a guess."""

import asyncio
import logging

import pytest

from tests.chat.harness import MISSES, headline, labels, private, refused, rows
from tests.loopback import Message, talk

pytestmark = pytest.mark.sqlite_only

CHAT = [
    *("12:30", "$1299", "1,299", "12.99", "666", "8888888", "gg 1243", "lol", "2026", "WORK"),
    *("❤️❤️❤️❤️", "https://example.org/1243", "1243\n5678", "1" * 4000, "2026年", "哈哈哈哈"),
    *("1243元", "１２時３０分", "888", "wwww", "ㅋㅋㅋㅋ", "1243원", "see you at 1830"),
]
ONLY_FOR_PLAYERS = ["1243?", "一二四三", "poor", "grow", "123"]


@pytest.fixture
async def chat(chat):
    await chat.hear_channels()
    return chat


@pytest.fixture(params=["channel", "thread"])
def here(chat, request):
    return chat.channel if request.param == "channel" else chat.discord.thread(chat.channel)


async def test_a_shared_game_by_every_way_of_guessing(chat, player, friend, here):
    assert "Just type a code" in (await player.starts("1234", at=here)).text
    (board,) = await player.says("５６７８", at=here)
    assert headline(board) == "5678 → 0A0B"
    await friend.guesses("1243", at=here)
    await player.fills_in("Guess", chat.public(here)[-1], "1324")
    (won,) = await friend.says("1 2 3 4", at=here)
    assert rows(won)[-2:] == ["03 1324 2A2B Player", "04 1234 4A0B Friend"]
    assert board.text == "5678 → 0A0B"
    assert "01 Friend · 1 ranked 🥇" in rows(await player.types("/leaderboard"))


async def test_a_challenge(chat, player, friend, onlooker, here):
    await player.types("/challenge", opponent=friend, at=here)
    await player.writes("1234")
    assert "Just type a code" in chat.public(here)[-1].text
    assert await player.says("1234", at=here) == await onlooker.says("1234", at=here) == []
    await friend.says("1243", at=here)
    await friend.guesses("1324", at=here)
    (won,) = await friend.says("1234", at=here)
    assert "in 3 guesses" in won.text
    assert won.pings == {player.id}


async def test_a_live_duel(chat, player, friend, here):
    await player.duels(friend, at=here)
    (turn,) = await player.says("1243", at=here)
    assert turn.pings == {friend.id}
    (early,) = await player.says("1234", at=here)
    assert "turn" in early.text
    await friend.fills_in("Guess", turn, "5687")
    await player.says("1234", at=here)
    (result,) = await friend.says("5679", at=here)
    assert "**Player** wins" in result.text


async def test_only_a_persons_new_message_makes_a_move(chat, player):
    discord = chat.discord
    await player.starts("1234")
    await player.says("5678")
    played = next(m for m in chat.channel.messages if m.author is player.user)
    before = await chat.everything()
    await chat.handle(talk.announce(discord, played))
    await chat.handle(talk.announce(discord, played, "MESSAGE_UPDATE", content="1234"))
    assert await chat.person("Other bot", is_bot=True).says("1234") == []
    assert await player.says("1234", webhook_id="7") == []
    assert await chat.everything() == before

    await player.gives_up()
    await player.starts("1234")
    await chat.restart()
    await chat.handle(talk.announce(discord, played))
    assert rows(await player.types("/board")) == []


@pytest.mark.parametrize("rules", ["1a2b", "pegs"])
async def test_chat_gets_no_reply_and_is_kept_nowhere(chat, player, friend, rules, caplog):
    await player.types("/start", rules=rules)
    await player.guesses("9876" if rules == "1a2b" else "RYGB")
    before = await chat.everything()
    with caplog.at_level(logging.INFO):
        for text in CHAT:
            assert await player.says(text) == [], text
        for text in CHAT + ONLY_FOR_PLAYERS:
            assert await friend.says(text) == [], text
    assert await chat.everything() == before
    assert not caplog.records


async def test_what_is_no_code_is_not_even_looked_up(chat, player):
    await player.starts("1234")
    handled = len(chat.outcomes)
    for text in (
        "hello",
        "12:30",
        "see you at 1830",
        f"<@{chat.discord.bot.id}> how do I play?",
        "x" * 4000,
    ):
        await player.says(text)
    assert len(chat.outcomes) == handled


async def test_a_slip_is_told_only_to_a_player(chat, player, friend):
    await player.starts("1234")
    await player.says("5678")
    for text, cause in (("1123", "repeated"), ("0123", "no **0**"), ("5678", "0A0B")):
        (told,) = await player.says(text)
        assert told.text.startswith(f"<@{player.id}>")
        assert cause in told.text
        assert not told.pings
    assert await friend.says("1123") == await friend.says("0123") == []
    assert len(rows(await player.types("/board"))) == 1


async def test_an_onlookers_colours_count_as_emoji_or_capitals(player, friend):
    await friend.starts("RYGB", rules="pegs")
    assert await player.says("poor") == await player.says("1234") == []
    for text in ("POOR", "🔴🔴🟡🟡", "Ｒ Ｙ Ｇ Ｂ"):
        (board,) = await player.says(text)
    assert "in 3 guesses" in board.text


async def test_a_mention_takes_any_spelling_at_any_time(chat, player, friend):
    await friend.starts("1234")
    chat.wait(minutes=30)
    assert await player.says("1243") == []
    (board,) = await player.says(f"<@{chat.discord.bot.id}> 一二四三")
    assert headline(board) == "1243 → 2A2B"
    assert await player.says("1234")


async def test_with_two_games_it_asks_and_only_they_can_answer(chat, player, friend):
    await player.starts("1234")
    await friend.types("/challenge", opponent=player)
    await friend.writes("5678")
    (question,) = await player.says("1243")
    assert labels(question) == ["For you, from Friend", "The channel's game", "Cancel"]
    assert refused(await friend.presses("The channel's game", question), "someone else")
    assert headline(await player.presses("The channel's game", question)) == "1243 → 2A2B"
    assert labels(question) == []
    assert headline(*await player.says("1324")) == "1324 → 2A2B"


async def test_a_typo_does_not_land_in_a_game_of_another_length(chat, player, friend):
    await friend.types("/challenge", opponent=player, rules="baseball")
    await friend.writes("567")
    await player.starts("1234")
    (told,) = await player.says("124")
    assert "Wrong length" in told.text
    assert await chat.database.fetch("SELECT * FROM moves") == []


@pytest.mark.parametrize("private_game", ["solo", "daily", "puzzle", "separate", "secret"])
async def test_what_may_be_private_is_not_played_and_gets_a_warning_once(
    chat, player, friend, private_game
):
    await friend.starts("1234")
    if private_game == "separate":
        await friend.types("/challenge", boards="separate")
        await friend.writes("5678")
        await player.presses("Play", chat.public()[-1])
    elif private_game == "solo":
        await player.types("/start", solo=True)
    elif private_game == "secret":
        await player.types("/challenge", opponent=friend)
    else:
        await player.types(f"/{private_game}")
    (first,) = await player.says("5678")
    (second,) = await player.says(f"<@{chat.discord.bot.id}> 5678")
    assert "Everyone can see" in first.text
    assert ("Everyone can see" in second.text) == (private_game == "secret")
    assert labels(first) == labels(second) != []
    assert "5678" not in first.text
    assert await chat.database.fetch("SELECT * FROM moves") == []


async def test_it_never_plays_a_race_or_a_separate_board(chat, player, friend):
    await friend.types("/race")
    await friend.types("/challenge", boards="separate")
    await friend.writes("5678")
    (question,) = await player.says("5678")
    assert labels(question) == ["Separate boards, from Friend", "The race", "Cancel"]
    assert private(await player.presses(labels(question)[0], question), "4A0B")


async def test_no_move_is_made_where_the_bot_may_not_post(chat, player):
    opening = await player.starts("1234", at=chat.muted_channel)
    assert "Just type" not in opening.text
    assert await player.says("1243", at=chat.muted_channel) == []
    assert rows(await player.types("/board", at=chat.muted_channel)) == []


async def test_ten_at_once_are_answered_in_order_at_discords_pace(chat, player):
    discord = chat.discord
    discord.pace = talk.Pace(seconds=0.3)
    await player.starts("1234")
    for number, code in enumerate(MISSES):
        typed = Message(chat.channel, chat.person(f"P{number}").user, {"content": code})
        await talk.announce(discord, discord.post(typed))
    await asyncio.sleep(0)
    await chat.settle()
    answers = [m for m in chat.public() if m.author.is_bot][1:]
    assert [headline(answer)[:4] for answer in answers] == MISSES


async def test_with_the_setting_off_no_channel_message_is_heard(chat, player):
    chat.plain_guesses = False
    await chat.restart()
    assert "Just type" not in (await player.starts("1234")).text
    assert await player.says("1243") == await player.says(f"<@{chat.discord.bot.id}> 1243") == []
    assert private(await player.types("/board"), "**10** guesses left")


async def test_someone_who_looks_at_an_idle_game_can_just_type(chat, player, friend, onlooker):
    await player.wins()
    await onlooker.starts("1234")
    chat.wait(hours=2)
    await player.types("/board")
    assert await friend.says("5678") == []
    assert headline(*await player.says("1243")) == "1243 → 2A2B"


async def test_a_private_game_that_was_left_does_not_cost_a_turn(chat, player, friend):
    await player.duels(friend)
    await player.says("5679")
    await player.types("/daily 9876")
    await friend.says("1243")
    (question,) = await player.says("1243")
    assert "1243" not in question.text
    assert labels(question) == ["The daily code", "Duel with Friend", "Cancel"]
    assert headline(await player.presses("Duel with Friend", question)) == "1243 → 2A2B"
