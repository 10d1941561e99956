"""Hints, reviews, and the engine as an opponent."""

import asyncio
import re
import threading

import pytest

from codebreaker import engine, estimate
from cogs.answering import jobs as limits
from tests.chat.harness import MISSES, headline, labels, private, refused, rows
from tests.loopback import until


def hinted_code(reply):
    return headline(reply).split()[-1]


async def hint(person):
    """Agreeing to the price, if there is one."""
    reply = await person.types("/hint")
    return await person.presses("Show hint", reply) if "Show hint" in labels(reply) else reply


def step(review, turn):
    return next(part for part in review.text.split("\n\n") if f"`{turn:02}` " in part)


async def test_a_hint_is_private_and_the_board_shows_it_was_used(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert private(await hint(player), "**120** codes", "optimal", "now unranked")
    assert "💡 Hint used · Unranked" in (await player.guesses("1243")).text


async def test_a_hint_that_would_cost_a_rank_asks_first_and_cancel_costs_nothing(player):
    await player.starts("1234")
    question = await player.types("/hint")
    assert private(question, "unranked for everyone")
    assert "average" not in question.text
    assert labels(question) == ["Show hint", "Cancel"]
    await player.presses("Cancel", question)
    await player.guesses("1234")
    assert "(1 ranked)" in (await player.types("/stats")).text


async def test_a_solo_hint_names_the_very_charge_that_the_average_board_makes(player):
    for _ in range(5):
        await player.starts("1234", solo=True)
        question = await player.types("/hint")
        assert private(question, "no ranked win", "**11** guesses on the average leaderboard")
        assert private(await player.presses("Show hint", question), "Try")
        await player.guesses("1234")
    assert "11.00 in 5 games" in (await player.types("/leaderboard", board="average")).text


@pytest.mark.parametrize("options", [{"guesses": 9}, {"mode": "evil", "solo": True}])
async def test_a_hint_that_costs_nothing_is_shown_at_once(player, options):
    await player.types("/start", **options)
    assert private(await player.types("/hint"), "Try")


async def test_show_hint_expires_and_never_lands_on_a_newer_game(chat, player):
    await player.starts("1234")
    late, stale = await player.types("/hint"), await player.types("/hint")
    await player.guesses("1234")
    await player.starts("1234")
    assert refused(await player.presses("Show hint", stale), "That game ended")
    chat.wait(minutes=6)
    assert refused(await player.presses("Show hint", late), "expired")
    assert "Hint used" not in (await player.guesses("5678")).text


async def test_in_a_ranked_game_only_the_starter_may_ask(player, friend):
    await player.starts("1234")
    assert refused(await friend.types("/hint"), "only its starter")
    await hint(player)
    assert private(await friend.types("/hint"), "**3,024** codes", "averages 4.93 guesses")


async def test_only_someone_who_may_guess_gets_a_hint(player, friend, onlooker):
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    assert refused(await player.types("/hint"), "You set this secret")
    assert refused(await onlooker.types("/hint"), "is for **Friend**")
    assert "Hint used" not in (await friend.guesses("5678")).text


async def test_two_secrets_with_the_same_clues_get_the_same_hint(player):
    hints = []
    for secret in ("1234", "9432"):
        await player.starts(secret)
        await player.guesses("5678")
        hints.append((await hint(player)).text)
        await player.gives_up()
    assert hints[0] == hints[1]


async def test_a_probe_is_called_one_with_the_best_possible_code_beside_it(player):
    await player.starts("1239")
    await player.guesses("1234")
    reply = await hint(player)
    assert private(reply, "**probe**", "cannot win")
    possible = re.search(r"could win is `(\d+)`", reply.text)[1]
    assert estimate("1234", possible) == (3, 0) != estimate("1234", hinted_code(reply))


async def test_a_running_duel_gives_nothing_away(player, friend, onlooker):
    await player.duels(friend)
    assert refused(await player.types("/hint"), "no hints in rated duels")
    await player.guesses("1243")
    assert refused(await friend.types("/review"), "once it is over")
    assert refused(await onlooker.types("/review"), "no guesses to review")
    assert refused(await onlooker.types("/hint"), "is for **Player** and **Friend**")


async def test_following_hints_gets_full_marks(player):
    reply = await player.starts("7295")
    while "cracked" not in reply.text:
        reply = await player.guesses(hinted_code(await hint(player)))
    review = await player.types("/review")
    assert private(review, "Skill 100", "Flawless")
    assert set(re.findall(r"skill (\d+)", review.text)) == {"100"}


async def test_a_review_names_the_ignored_clue_and_the_better_guess(player, friend):
    won = await player.wins("5678", "5679", "1243")
    review = await friend.presses("Review", won)
    ignored = "guess 1 (`5678`) would have got `3A0B`, not `0A0B`"
    assert private(review, "3,024 → 120 left", ignored, "was better", "Learn from guess 2")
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
    await friend.guesses("1243")
    await player.guesses(*MISSES[1:4], "1234")
    assert private(await player.types("/review"), "3 costly guesses", "Guesses by everyone")


@pytest.mark.parametrize(
    ("secret", "guesses", "verdict"),
    [
        ("8241", "1234 5678 8432 8124", "skill 100\n⭐ Optimal: nothing lost."),
        ("1486", "8764 5876 7468 7346", "skill 80\n🤔 Cost: 0.20 guesses.\nBetter: `"),
    ],
)
async def test_a_guess_off_the_book_is_graded_exactly(player, secret, guesses, verdict):
    await player.starts(secret)
    await player.guesses(*guesses.split())
    await player.gives_up()
    assert verdict in step(await player.types("/review"), 4)


async def test_a_probe_is_never_said_to_have_had_a_chance_to_win(player):
    await player.starts("BBOY", rules="pegs")
    await player.guesses("BGYB", "YRGB", "BYBO", "BBOY")
    review = await player.types("/review")
    probes = re.findall(r"`(\w+)`, a probe", review.text)
    assert private(review, "`  4.34` par", "`= 4.00` guesses played")
    assert not any(f"`{probe}` was better: it had a chance" in review.text for probe in probes)


async def test_a_review_of_the_bots_own_game_agrees_with_how_it_played(chat, player):
    for secret in ("7295", "1234", "9876", "4816"):
        await player.types("/challenge", opponent=chat.discord.bot)
        await player.writes(secret)
        review = await player.presses("Review", chat.public()[-1])
        assert private(review, "Skill 100", "Flawless")
        chart = review.messages[0].body["attachments"][0]["description"]
        played, best = re.findall(r": ([\d →]+)\.", chart)
        assert played == best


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
    assert private(await player.types("/hint"), "a secret that stays put")
    result = await player.gives_up()
    secret = re.search(r"The code was `(\d+)`", result.text)[1]
    assert len(rows(result)) == 3
    for _, code, feedback in map(str.split, rows(result)):
        assert str(estimate(code, secret)) == feedback
    assert "Evil mode · 💡 Hint used · Unranked" in result.text


@pytest.fixture
def hold(monkeypatch):
    """Keeps the named function of the engine from returning, until the event is set."""
    release = threading.Event()

    def hold(name):
        real = getattr(engine, name)
        held = lambda *game, **mode: release.wait(60) and real(*game, **mode)  # noqa: E731
        monkeypatch.setattr(engine, name, held, raising=False)
        return release

    yield hold
    release.set()


async def test_past_the_bound_reviews_are_turned_away_while_play_goes_on(
    chat, player, monkeypatch, hold
):
    await player.wins("5678")
    release = hold("review")
    monkeypatch.setattr(limits, "ENGINE_QUEUE", 2)
    asked = [chat.discord.slash(chat.person("Fan").user, chat.channel, "review") for _ in range(3)]
    first, *others = asyncio.as_completed(asked)
    assert refused(await first, "Try again shortly")
    await chat.discord.slash(player.user, chat.abroad, "start", length=3, guesses=9)
    assert "504" in (await chat.discord.slash(player.user, chat.abroad, "hint")).text
    release.set()
    assert ["Skill" in (await reply).text for reply in others] == [True, True]


async def test_one_persons_50_hints_leave_room_for_everyone_elses_moves(chat, player, friend, hold):
    await player.types("/start", rules="super", length=6, mode="evil")
    await friend.types("/start", mode="evil", at=chat.abroad)
    release = hold("hint")
    flood = asyncio.as_completed(
        [chat.discord.slash(player.user, chat.channel, "hint") for _ in range(50)]
    )
    for _ in range(48):
        assert refused(await next(flood), "still working on what you last asked")
    move = asyncio.create_task(chat.discord.slash(friend.user, chat.abroad, "guess", code="1234"))
    await until(lambda: len(chat.bot.engine.queue) == 3)
    release.set()
    assert re.search(r"1234 → \dA\dB", (await move).text)
    assert ["Try" in (await reply).text for reply in flood] == [True, True]


async def test_a_stopping_bot_turns_away_the_reviews_that_it_has_not_begun(chat, player, hold):
    await player.wins("5678")
    release = hold("review")
    fans = [chat.person("Fan").user for _ in range(3)]
    asked = asyncio.gather(*(chat.discord.slash(fan, chat.channel, "review") for fan in fans))
    await until(lambda: len(chat.bot.reviews.queue) == 3)
    await chat.bot.jobs.finish(0)
    release.set()
    assert sum("restarting" in reply.text for reply in await asked) >= 2


async def test_stats_shows_a_player_improving(player):
    await player.wins(*MISSES[:2])
    before = re.search(r"Skill (\d+)", (await player.types("/review")).text)[1]
    assert f"Recent skill: **{before}** (in 1 game)" in (await player.types("/stats")).text
    for _ in range(10):
        await player.wins()
    stats = (await player.types("/stats")).text
    assert f"**100** (in 10 games)\n-# 📈 Up from {before} in the game before" in stats


async def test_recent_skill_is_of_ones_own_unaided_guesses_in_games_that_ended_here(
    chat, player, friend
):
    await player.starts("1234")
    await player.guesses("5678")
    await friend.guesses("5679", "1234")
    await player.wins(*MISSES[:3], at=chat.abroad)
    await player.starts("1234")
    await hint(player)
    await player.guesses(*MISSES[:3], "1234")
    await player.types("/puzzle")
    await player.guesses("1234")
    await player.starts("1234")
    await player.guesses(*MISSES[:3])
    assert "Recent skill: **100** (in 1 game)" in (await friend.types("/stats", player=player)).text
    assert re.search(r"Recent skill: \*\*\d\d\*\*", (await friend.types("/stats")).text)


async def test_neither_a_guess_nor_stats_waits_for_the_engine_and_a_game_is_graded_once(
    chat, player, hold
):
    release = hold("review")
    await player.wins()
    stats = await chat.discord.slash(player.user, chat.channel, "stats")
    assert "Recent skill: working it out" in stats.text
    release.set()
    await chat.idle()
    assert "Recent skill: **100**" in stats.text
    await chat.restart()
    release.clear()
    assert "skill: **100**" in (await chat.discord.slash(player.user, chat.channel, "stats")).text


async def test_a_duels_last_chance_is_never_told_to_probe(chat, player, friend):
    await player.duels(friend, own_secret="1567", their_secret="1234")
    await player.guesses("5678")
    await friend.guesses("1234")
    await player.guesses("1234")
    await friend.guesses("1576")
    review = (await friend.types("/review")).text
    assert "Better" not in review
    assert "better probe" not in review


async def test_giving_up_early_earns_no_recent_skill(player):
    await player.starts("1234", solo=True)
    await player.guesses("5678")
    await player.gives_up()
    assert "Recent skill" not in (await player.types("/stats")).text
