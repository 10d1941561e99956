"""Hints, reviews, and the engine as an opponent."""

import asyncio
import re
import threading

import pytest

from codebreaker import engine, estimate
from cogs.handling import engine as limits
from tests.chat.harness import MISSES, headline, labels, private, refused, rows


def hinted_code(reply):
    return headline(reply).split()[-1]


async def test_a_hint_is_private_and_the_board_shows_it_was_used(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert private(await player.types("/hint"), "**120** codes", "now unranked")
    assert "💡 Hint used · Unranked" in (await player.guesses("1243")).text


async def test_in_a_ranked_game_only_the_starter_may_ask(player, friend):
    await player.starts("1234")
    assert refused(await friend.types("/hint"), "only its starter")
    await player.types("/hint")
    assert private(await friend.types("/hint"), "**3,024** codes")


async def test_only_someone_who_may_guess_gets_a_hint(player, friend, onlooker):
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    assert refused(await player.types("/hint"), "You set this secret")
    assert refused(await onlooker.types("/hint"), "someone else's")
    assert "Hint used" not in (await friend.guesses("5678")).text


async def test_two_secrets_with_the_same_clues_get_the_same_hint(player):
    hints = []
    for secret in ("1234", "9432"):
        await player.starts(secret)
        await player.guesses("5678")
        hints.append((await player.types("/hint")).text)
        await player.types("/giveup")
    assert hints[0] == hints[1]


async def test_a_probe_is_called_one_with_the_best_possible_code_beside_it(player):
    await player.starts("1239")
    await player.guesses("1234")
    reply = await player.types("/hint")
    assert private(reply, "**probe**", "cannot win")
    possible = re.search(r"could win is `(\d+)`", reply.text)[1]
    assert estimate("1234", possible) == (3, 0) != estimate("1234", hinted_code(reply))


async def test_a_running_duel_gives_nothing_away(player, friend, onlooker):
    await player.duels(friend)
    assert refused(await player.types("/hint"), "no hints in rated duels")
    await player.guesses("1243")
    assert refused(await friend.types("/review"), "once it is over")
    assert refused(await onlooker.types("/review"), "no guesses to review")
    assert refused(await onlooker.types("/hint"), "no game here")


async def test_following_hints_gets_full_marks(player):
    reply = await player.starts("7295")
    while "cracked" not in reply.text:
        reply = await player.guesses(hinted_code(await player.types("/hint")))
    review = await player.types("/review")
    assert private(review, "Skill 100", "Flawless")
    assert set(re.findall(r"skill (\d+)", review.text)) == {"100"}


async def test_a_review_names_the_ignored_clue_and_the_better_guess(player, friend):
    won = await player.wins("5678", "5679", "1243")
    review = await friend.presses("Review", won)
    ignored = "guess 1 (`5678`) would have got `3A0B`, not `0A0B`"
    assert private(review, "3,024 → 120 left", ignored, "Better", "Guess 2 has the most to teach")
    assert "Guesses by **Player**" in review.text
    (message,) = review.messages
    assert message.files["review.png"].startswith(b"\x89PNG")
    assert "3024 → 120 → 24 → 6 → 1" in message.body["attachments"][0]["description"]
    shared = await friend.presses("Share", review)
    assert not shared.private
    assert shared.text == review.text
    assert labels(shared) == []


async def test_a_review_draws_the_lesson_from_a_repeated_slip(player, friend):
    await player.starts("1234")
    await friend.guesses(MISSES[0])
    await player.guesses(*MISSES[1:4], "1234")
    assert private(await player.types("/review"), "3 guesses were wasted", "Guesses by everyone")


async def test_each_duellist_reviews_their_own_board(player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    await friend.guesses("5678")
    assert private(await player.types("/review"), "Guesses by **Player**", "`1243`")
    assert private(await friend.types("/review"), "Guesses by **Friend**", "`5678`")


async def test_the_bot_cracks_a_challenge_and_varies_its_opening(chat, player):
    openings = set()
    for _ in range(4):
        await player.types("/challenge", opponent=chat.discord.bot)
        await player.writes("7295")
        result = chat.public()[-1]
        assert "**Codebreaker** cracked the code" in result.text
        assert rows(result)[-1].endswith("7295 4A0B")
        openings.add(rows(result)[0])
    assert len(openings) > 1
    assert "Nobody has won" in (await player.types("/leaderboard")).text


async def test_the_bot_can_be_challenged_in_a_dm(chat, player):
    await player.types("/challenge", opponent=chat.discord.bot, at=player.dms)
    assert "**Codebreaker** cracked the code" in await player.writes("7295")


@pytest.mark.parametrize("caller_starts", [True, False])
@pytest.mark.parametrize("level", ["easy", "normal", "perfect"])
async def test_a_duel_with_the_bot_is_unrated_and_even(chat, player, level, caller_starts):
    chat.dice.next_secret, chat.dice.caller_starts = "1234", caller_starts
    await player.types("/duel", opponent=chat.discord.bot, level=level)
    await player.writes("7295")
    assert len(rows(chat.public()[-1])) == (0 if caller_starts else 1)
    assert private(await player.types("/hint"), "3,024")
    result = await player.guesses("5678", "1234")
    assert "**Player** wins the duel" in result.text
    assert f"{level.title()} · 💡 Hint used · Unrated" in result.text
    assert len(rows(result)) == 4
    assert not any(message.pings for message in chat.public())


async def test_evil_mode_dodges_but_every_answer_is_true_of_its_last_secret(chat, player):
    await player.starts("1234", mode="evil")
    assert headline(await player.guesses("1234")) != "1234 → 4A0B"
    await chat.restart()
    await player.guesses(*MISSES[:2])
    result = await player.types("/giveup")
    secret = re.search(r"The code was `(\d+)`", result.text)[1]
    assert len(rows(result)) == 3
    for _, code, feedback, _ in map(str.split, rows(result)):
        assert str(estimate(code, secret)) == feedback
    assert "Evil mode · Unranked" in result.text


async def test_past_the_bound_reviews_are_turned_away_while_play_goes_on(chat, player, monkeypatch):
    await player.wins("5678")
    release, review = threading.Event(), engine.review
    monkeypatch.setattr(limits, "ENGINE_QUEUE", 2)
    held = lambda *game, **mode: release.wait(10) and review(*game, **mode)  # noqa: E731
    monkeypatch.setattr(engine, "review", held, raising=False)
    asked = [chat.discord.slash(chat.person("Fan").user, chat.channel, "review") for _ in range(3)]
    first, *others = asyncio.as_completed(asked)
    assert refused(await first, "Try again shortly")
    await chat.discord.slash(player.user, chat.abroad, "start")
    assert "3,024" in (await chat.discord.slash(player.user, chat.abroad, "hint")).text
    release.set()
    assert ["Skill" in (await reply).text for reply in others] == [True, True]
