"""Shared and solo games, from /start to their ending."""

import pytest

from tests.chat.harness import MISSES, headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


async def test_a_new_game_says_what_to_type_and_keeps_its_secret(player):
    opened = await player.starts("1234")
    assert not opened.private
    assert "4 digits from 1–9, all different" in opened.text
    assert "`/guess 9876`" in opened.text
    assert "1234" not in opened.text
    assert labels(opened) == ["Guess", "Give up"]


async def test_a_guess_leads_with_its_feedback_and_shows_the_whole_board(chat, player, friend):
    await player.starts("1234")
    await player.guesses("5678")
    requests = []
    chat.discord.on_request = lambda method, path, body: requests.append((method, str(body)))
    reply = await friend.guesses("1243")
    assert [method for method, _ in requests] == ["POST", "PATCH"]
    assert all(part in requests[0][1] for part in ("1243 → 2A2B", "`5678` `0A0B`"))
    assert not reply.private
    assert headline(reply) == "1243 → 2A2B"
    assert rows(reply) == ["01 5678 0A0B Player", "02 1243 2A2B Friend"]
    assert "**8** guesses left" in reply.text


async def test_the_tenth_guess_can_win(player):
    await player.starts("1234")
    assert "Last guess" in (await player.guesses(*MISSES[:9])).text
    reply = await player.guesses("1234")
    assert "**Player** cracked the code in 10 guesses" in reply.text
    assert labels(reply) == ["Play again", "Review"]


async def test_ten_misses_lose_and_show_the_secret(player):
    await player.starts("1234")
    reply = await player.guesses(*MISSES)
    assert "Out of guesses" in reply.text
    assert "The code was `1234`" in reply.text
    assert refused(await player.guesses("1234"), "That game ended")


@pytest.mark.parametrize(
    ("rules", "secret", "guess", "shown", "left"),
    [
        ("1a2b", "1234", "4321", "4321 → 0A4B", 9),
        ("bulls", "0123", "0132", "0132 → 2A2B", 9),
        ("mastermind", "1234", "1122", "1122 → 1 hit, 1 pseudo-hit", 11),
        ("mastermind", "1234", "1111", "1111 → 1 hit, 0 pseudo-hits", 11),
        ("yinyang", "1534", "2134", "2134 → 2陽1陰", 11),
        ("rygb", "RGGB", "yrgb", "🟡🔴🟢🔵 `YRGB`\n### 2 hits, 1 pseudo-hit", 9),
        ("pegs", "OPOP", "紫橘紫橘", "🟣🟠🟣🟠 `POPO`\n### 0 hits, 4 pseudo-hits", 9),
        ("super", "WKRYG", "⚪⚫🔴🟢🟡", "⚪⚫🔴🟢🟡 `WKRGY`\n### 3 hits, 2 pseudo-hits", 11),
    ],
)
async def test_each_rule_set_has_its_own_feedback(player, rules, secret, guess, shown, left):
    await player.starts(secret, rules=rules)
    reply = await player.guesses(guess)
    assert reply.text.lstrip("# ").startswith(f"{shown}\n")
    assert f"**{left}** guesses left" in reply.text


async def test_bad_input_is_private_names_its_cause_and_costs_no_turn(player):
    await player.starts("1234")
    await player.guesses("5678")
    for text, *cause in [
        ("123", "4 digits", "has 3"),
        ("12345", "has 5"),
        ("12x4", "“x” is not in this game"),
        ("0123", "no **0**", "Bulls and Cows"),
        ("1123", "**1** is repeated"),
        ("５６７８", "already been tried, as guess 1, and got **0A0B**"),
        ("1" * 101, "over 100 characters"),
        ("<@1>", "“\\<”"),
    ]:
        assert refused(await player.guesses(text), *cause)
    assert rows(await player.guesses("１２４３"))[-1] == "02 1243 2A2B"


async def test_a_code_is_text_and_keeps_its_zero(player):
    await player.starts("0123", rules="bulls")
    assert refused(await player.guesses("123"), "has 3")
    reply = await player.guesses("0123")
    assert "in one guess" in reply.text
    assert "The code was `0123`" in reply.text


async def test_a_guess_with_no_game_offers_a_start_button(chat, player):
    reply = await player.guesses("1234")
    assert refused(reply, "no game here")
    assert not (await player.presses("Start", reply)).private
    assert len(rows(await player.guesses("1234"))) == 1


async def test_a_custom_game_has_its_own_size_and_is_unranked(player):
    opened = await player.starts("123456", length=6, guesses=2)
    assert "6 digits" in opened.text
    assert "Custom · Unranked" in opened.text
    assert "Out of guesses" in (await player.guesses("654321", "987654")).text


async def test_a_game_in_the_way_is_shown_in_private(player, friend):
    await player.starts("1234")
    await player.guesses("1243")
    for command in ("/start", "/challenge"):
        reply = await friend.types(command)
        assert refused(reply, "already a game")
        assert rows(reply) == ["01 1243 2A2B"]


@pytest.mark.parametrize(("guesses", "minutes"), [([], 5), (["5678"], 30)])
async def test_an_idle_game_gives_way_and_shows_its_secret(chat, player, friend, guesses, minutes):
    await player.starts("1234")
    for code in guesses:
        await player.guesses(code)
    chat.wait(minutes=minutes, seconds=-1)
    assert refused(await friend.starts("4321"), "already a game")
    chat.wait(seconds=1)
    opened = await friend.starts("4321")
    assert not opened.private
    assert "Its code was `1234`" in opened.text


async def test_a_game_waits_for_ever_and_through_restarts(chat, player):
    await player.starts("1234")
    await player.guesses("5678")
    await chat.restart()
    chat.wait(days=400)
    assert rows(await player.guesses("1243"))[-1] == "02 1243 2A2B"


async def test_once_two_play_nobody_guesses_twice_running_in_ten_seconds(chat, player, friend):
    await player.starts("1234")
    for who, code in [(player, "5678"), (player, "5679"), (friend, "5687")]:
        assert not (await who.types(f"/guess {code}")).private
    chat.wait(seconds=9)
    assert refused(await friend.types("/guess 5689"), "Give the others a chance", "<t:")
    chat.wait(seconds=1)
    assert not (await friend.types("/guess 5689")).private
    assert not (await player.types("/guess 5697")).private


async def test_solo_games_run_beside_the_shared_one(player, friend, onlooker):
    await onlooker.starts("1234")
    await player.starts("5678", solo=True)
    await friend.starts("8765", solo=True)
    assert headline(await player.guesses("5687")) == "5687 → 2A2B"
    assert headline(await friend.guesses("5687")) == "5687 → 0A4B"
    assert headline(await onlooker.guesses("5687")) == "5687 → 0A0B"
    await player.guesses("5678")
    player.chat.wait(minutes=2)
    assert rows(await player.guesses("1243"))[-1] == "02 1243 2A2B Player"


async def test_a_person_has_one_solo_game_in_each_server_and_in_their_dm(chat, player):
    await player.starts("9876", solo=True, at=player.dms)
    assert refused(await player.guesses("1234"), "no game here")
    await player.starts("1234", solo=True)
    assert refused(await player.guesses("1234", at=chat.other_channel), f"<#{chat.channel.id}>")
    assert refused(await player.starts("5678", solo=True, at=chat.other_channel), "already have")
    assert private(await player.guesses("1243", at=chat.other_channel), "2A2B"), "it was shown"
    assert private(await player.starts("5678", solo=True, at=chat.abroad), "Crack my code")


async def test_a_thread_has_its_own_game_and_the_servers_leaderboard(chat, player):
    thread = chat.discord.thread(chat.channel)
    await player.starts("1234")
    await player.starts("5678", at=thread)
    assert headline(await player.guesses("5678", at=thread)) == "5678 → 4A0B"
    assert headline(await player.guesses("1234")) == "1234 → 4A0B"
    assert rows(await player.types("/leaderboard")) == ["01 Player · 2 ranked 🥇"]


async def test_board_is_private_and_falls_back_to_the_last_game(player, friend):
    assert refused(await friend.types("/board"), "no game here")
    await player.starts("1234")
    await player.guesses("1243")
    assert private(await friend.types("/board"), "1243 → 2A2B")
    await player.types("/giveup")
    assert private(await friend.types("/board"), "The code was `1234`")


async def test_only_the_starter_or_a_moderator_gives_up(chat, player, friend, moderator):
    for who in (player, moderator):
        await player.starts("1234")
        await friend.guesses("5678")
        assert refused(await friend.types("/giveup"), "Only whoever started")
        await who.presses("Give up", await who.types("/giveup"))
        assert f"**{who.user.name}** " in chat.public()[-1].text
        assert "The code was `1234`" in chat.public()[-1].text


async def test_a_moderator_cannot_end_a_personal_game(player, moderator):
    opened = await player.starts("1234", solo=True)
    assert refused(await moderator.presses("Give up", opened), "someone else's")
    assert refused(await moderator.presses("Guess", opened), "someone else's")


async def test_a_solo_game_is_private_and_is_shared_once(chat, player):
    won = await player.wins("5678", solo=True)
    assert chat.public() == []
    assert labels(won) == ["Share", "Play again", "Review"]
    shared = await player.presses("Share", won)
    assert rows(shared) == ["01 5678 0A0B", "02 1234 4A0B"]
    assert refused(await player.presses("Share", won), "already been shared")
    assert chat.public() == shared.messages


async def test_a_review_is_shared_once(chat, player, friend):
    won = await player.wins("5678")
    assert not (await player.presses("Share", await player.presses("Review", won))).private
    assert refused(await friend.presses("Share", await friend.presses("Review", won)), "already")


async def test_a_doubled_colour_code_is_read_only_as_a_board_shows_it(player):
    await player.starts("RYGB", rules="pegs")
    for text in ("🔴" * 8, "🔴🟡🟢🟢🔴🟡🟢🟢", "🔴🔴🔴🔴紅紅紅紅", "🔴🔴🔴🔴🔴RRR"):
        assert refused(await player.guesses(text), "has 8")
    assert rows(await player.guesses("🔴🔴🔴🔴 `RRRR`")) == ["01 🔴🔴🔴🔴 RRRR 1✓ 0⇄"]


async def test_the_legend_shows_until_it_has_been_seen(player):
    replies = [(await player.starts("1234")).text]
    replies += [(await player.guesses(code)).text for code in MISSES[:2]]
    assert ["right digit" in text for text in replies] == [True, True, False]


async def test_hard_mode_names_the_clue_that_a_guess_breaks(player):
    await player.starts("1234", mode="hard")
    await player.guesses("5678", "1243")
    assert refused(await player.guesses("1239"), "guess 2, `1243`, got **2A2B**")
    assert rows(await player.guesses("2143"))[-1] == "03 2143 0A4B"
