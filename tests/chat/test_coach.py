"""Hints, reviews, and the engine as an opponent."""

import asyncio
import json
import re
import threading

import pytest

from codebreaker import engine, estimate
from cogs.answering import jobs as limits
from tests.chat.harness import MISSES, headline, labels, private, refused, rows
from tests.loopback import until

pytestmark = pytest.mark.sqlite_only


def hinted_code(reply):
    return re.search(r"Try\*\* \|\|.*?`(\w+)`\|\|", reply.text)[1]


async def hint(person):
    """Agreeing to the price, if there is one."""
    reply = await person.types("/hint")
    return await person.presses("Show hint", reply) if "Show hint" in labels(reply) else reply


async def details(person):
    return await person.presses("Details", await person.types("/review"))


def step(review, turn):
    return next(part for part in review.text.split("\n\n") if f"`{turn:02}` " in part)


async def test_a_hint_is_private_and_the_board_shows_it_was_used(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert private(await hint(player), "120 codes", "optimal", "now unranked")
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


@pytest.mark.parametrize("options", [{"length": 5}, {"mode": "evil", "solo": True}])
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
    assert private(await friend.types("/hint"), "3,024 codes", "averages 4.93 guesses")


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
    possible = re.search(r"could win is \|\|`(\d+)`", reply.text)[1]
    assert estimate("1234", possible) == (3, 0) != estimate("1234", hinted_code(reply))


async def test_a_running_duel_gives_nothing_away(player, friend, onlooker):
    await player.duels(friend)
    assert refused(await player.types("/hint"), "no hints in rated duels")
    await player.guesses("1243")
    assert refused(await friend.types("/review"), "once it is over")
    assert refused(await onlooker.types("/review"), "no guesses to review")
    assert refused(await onlooker.types("/hint"), "is for **Player** and **Friend**")


async def test_a_hint_gives_what_the_newest_row_proves_and_never_an_old_step(player):
    await player.starts("8957")
    await player.guesses("1234")
    assert private(await hint(player), "**So 1, 2, 3 and 4 are out.**")
    await player.guesses("5678")
    reply = await hint(player)
    assert reply.text.split("\n")[1:5] == [
        "`01` `1234` `0A0B`",
        "`02` `5678` `0A3B`",
        "**Count**: Row 2 finds 3 digits. The code has 4 digits, so it needs 1 digit from outside "
        "this row. The earlier rows show that 1, 2, 3 and 4 are out. That leaves only 9.",
        "**So 9 is in the code.**",
    ]
    assert hinted_code(reply) == "1569"
    assert private(reply, "splits the 44 codes", "||It tests 5, 6 and 9. It is padded with 1, ")
    assert "1569" not in re.sub(r"\|\|.*?\|\|", "", reply.text)
    await player.guesses("1569")
    assert private(await hint(player), "`03` `1569`", "**So 7 and 8 are in the code.**")


async def test_a_row_that_proves_nothing_new_gets_the_untried_symbols(player):
    await player.starts("1239")
    await player.guesses("1356")
    assert private(await hint(player), "no new digit", "Not tried yet: 2, 4, 7, 8 and 9.")


async def test_a_hint_lists_six_codes_or_fewer_under_a_spoiler(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert "`1234` " not in (await hint(player)).text.split("\n")[1]
    await player.guesses("5679", "1243")
    listed = (await hint(player)).text.split("\n")[1]
    assert listed == "||`1234` `1342` `1423` `2143` `3241` `4213`||"


async def test_a_hint_on_the_last_turn_gives_the_chance_to_win(player):
    await player.starts("1234")
    await player.guesses(*MISSES[:9])
    reply = await hint(player)
    assert private(reply, "chance to win is 1 in 24")
    assert "average" not in reply.text


async def test_once_its_starter_is_erased_anyone_may_take_a_hint(player, friend):
    await player.starts("1234")
    await friend.guesses("5678")
    await player.erases()
    assert private(await hint(friend), "120 codes")


@pytest.mark.parametrize(
    ("rules", "secret"), [("1a2b", "7295"), ("baseball", "729"), ("hitblow", "079")]
)
async def test_following_hints_costs_nothing_and_earns_no_praise(player, rules, secret):
    reply, said = await player.starts(secret, rules=rules), ""
    while "cracked" not in reply.text:
        advice = await hint(player)
        reply, said = await player.guesses(hinted_code(advice)), said + advice.text
    review = await player.types("/review")
    figures = await player.presses("Details", review)
    assert set(re.findall(r"skill (\d+)", figures.text)) == {"100"}
    codes = re.findall(r"`(\d{3,})`", said + review.text + figures.text)
    assert set(map(len, codes)) == {len(secret)}
    for shown in (review, await player.presses("Share", review)):
        assert "Played with hints" in shown.text
        assert not re.search("100|Flawless|⭐", shown.text)


async def test_one_guess_and_giving_up_earns_no_praise(player):
    await player.starts("1234")
    await player.guesses("5678")
    review = await player.presses("Review", await player.gives_up())
    assert private(review, "given up", "No guess was clearly costly")
    assert not re.search("100|Flawless|⭐|mistake", review.text)


async def test_a_review_is_a_mark_for_each_guess_and_one_lesson(player):
    review = await player.presses("Review", await player.wins("5678", "1243", "1259"))
    assert private(review, "Guess 3 broke row 1", "row 1 would say `0A1B`, not `0A0B`")
    assert [row[-1] for row in rows(review)] == list("✅✅🤔🎯")
    assert labels(review) == ["Try again", "Details", "Share"]
    shared = await player.presses("Share", review)
    assert (shared.private, shared.text, labels(shared)) == (False, review.text, [])

    figures = await player.presses("Details", review)
    assert private(figures, "3,024 → 120 left", "It broke row 1.", "Better: `")
    (message,) = figures.messages
    assert message.files["review.png"].startswith(b"\x89PNG")
    chart = message.body["attachments"][0]["description"]
    assert "3024 → 120 → 6 → " in chart
    assert len(re.findall(r"\d\.\d", chart)) == 4


async def test_a_guess_is_not_faulted_for_a_row_that_the_better_guess_breaks_too(player):
    await player.starts("1347")
    await player.guesses("1234", "5678", "1347")
    review = await player.types("/review")
    assert private(review, "Guess 2 told too little")
    assert "1356" not in review.text
    assert "broke" not in review.text + step(await player.presses("Details", review), 2)


@pytest.mark.parametrize("guesses", ["1234 1347", "1234 1257 1347"])
async def test_the_winning_guess_and_a_small_cost_are_no_lesson(player, guesses):
    await player.starts("1347")
    await player.guesses(*guesses.split())
    review = await player.types("/review")
    assert "Guess " not in review.text
    assert labels(review) == ["Details", "Share"]
    assert "Cost: 0." in (await player.presses("Details", review)).text.replace("under ", "")


async def test_ten_aimless_guesses_get_a_mark_each_and_no_count_to_disagree_with(player):
    await player.starts("1234")
    review = await player.presses("Review", await player.guesses(*MISSES))
    assert [row[-1] for row in rows(review)] == list("✅" + "❌" * 9)
    assert len(review.text.split("\n")) == len(MISSES) + 6


async def test_in_a_shared_game_the_lesson_is_ones_own_or_none(player, friend, onlooker):
    await player.starts("1234")
    await player.guesses("5678")
    await friend.guesses("5679", "5687")
    await player.guesses("1234")
    assert private(
        await friend.types("/review"), "Guesses by **Friend**", "Guess 3 told too little"
    )
    assert private(await player.types("/review"), "Guesses by **Player**", "No clear mistake")
    assert private(await onlooker.types("/review"), "Guesses by everyone", "Costly guesses: 2 of 4")


async def test_each_guesser_shares_their_own_review_once(chat, player, friend):
    await player.starts("1234")
    await friend.guesses("5678")
    await player.guesses("1234")
    for person in (player, friend):
        review = await person.types("/review")
        assert f"Guesses by **{person.user.name}**" in (await person.presses("Share", review)).text
        assert refused(await person.presses("Share", review), "shared")


async def test_long_names_in_a_review_can_be_told_apart(chat):
    one, two = (chat.person(f"Player number {number}") for number in (1, 2))
    await one.starts("1234")
    await one.guesses("5678", "5679")
    await two.guesses("1234")
    review = await two.types("/review")
    assert re.search(r"Player number 1:\n`01`.*\n`02`.*\nPlayer number 2:\n`03`", review.text)
    assert "Player number 2:" in (await two.presses("Details", review)).text


async def test_a_guess_that_left_one_code_by_luck_is_called_a_gamble(player):
    await player.starts("1936")
    await player.guesses("1234", "9236", "1296", "1936")
    review = await player.types("/review")
    assert private(review, "It worked, but it was a gamble", "Guess 3 left only 1 code,")
    assert "told too little" not in review.text
    worse = await player.fills_in("Try again", review, "5678")
    assert private(worse, "Worse than before", "`1296` fits every row before it, and `5678` does")
    assert private(worse, "would not have won", "without hindsight")
    assert "leaves" not in worse.text


async def test_try_again_says_that_a_worse_guess_would_have_won(player):
    await player.starts("3186")
    await player.guesses("7951", "4825", "3164", "3694", "3186")
    again = await player.fills_in("Try again", await player.types("/review"), "3186")
    assert private(again, "Worse than before", "It would have won", "without hindsight")


async def test_a_lucky_win_has_a_verdict_and_its_mark_is_in_the_key(player):
    await player.starts("1936")
    await player.guesses("1296", "1936")
    review = await player.types("/review")
    assert private(review, "Skill 91 out of 100", "it was a gamble", "1 chance in", "🎯 cracked it")
    assert labels(review) == ["Details", "Share"]


async def test_a_lesson_shows_the_few_codes_that_were_left(player):
    await player.starts("1236")
    await player.guesses("1234", "5678", "1237", "1238", "9876", "1236")
    assert private(
        await player.types("/review"), "broke row", "All that fitted before it: `1235` `1236`"
    )


async def test_try_again_grades_a_new_guess_shows_the_better_one_and_stores_nothing(chat, player):
    await player.starts("1347")
    await player.guesses("1234", "5678", "1347")
    review = await player.types("/review")
    await chat.restart()
    stored = await chat.everything()
    form = json.dumps((await player.presses("Try again", review)).modal)
    assert "`01` `1234` `1A2B`\\nGuess 2 was `5678`" in form
    assert "1356" not in form

    slip = await player.fills_in("Try again", review, "1234")
    assert refused(slip, "1234")
    worse = await player.fills_in("Try again", slip, "5679")
    assert private(worse, "About the same", "I would play `1356`")
    best = await player.fills_in("Try again", worse, "1356")
    assert private(
        best, "none better", "New guess `1356`: cost 0.00", "In the game `5678`: cost 0.53"
    )
    assert await chat.everything() == stored


async def test_try_again_works_on_a_first_guess_in_colours(player):
    await player.starts("RYGB", rules="pegs")
    await player.guesses("RRRR", "RYGB")
    review = await player.types("/review")
    assert private(
        await player.fills_in("Try again", review, "RRYG"), "In the game 🔴🔴🔴🔴 `RRRR`"
    )


@pytest.mark.parametrize("action", ["details:{}:0", "try_again:{}:0:0"])
async def test_a_reviews_buttons_show_nothing_of_a_running_game(player, action):
    await player.starts("1234")
    board = await player.guesses("5678")
    game = board.messages[0].buttons[0]["custom_id"].split(":")[1]
    assert refused(await player.presses_id(action.format(game), board), "once it is over")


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
    assert verdict in step(await details(player), 4)


async def test_details_add_up_par_cost_and_luck(player):
    await player.starts("BBOY", rules="pegs")
    await player.guesses("BGYB", "YRGB", "BYBO", "BBOY")
    assert private(await details(player), "`  4.34` par", "` cost: ", "`= 4.00` guesses played")


async def test_a_review_of_the_bots_own_game_agrees_with_how_it_played(chat, player):
    for secret in ("7295", "1234", "9876", "4816"):
        await player.types("/challenge", opponent=chat.discord.bot)
        await player.writes(secret)
        review = await player.presses("Review", chat.public()[-1])
        assert private(review, "Skill 100", "Flawless")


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
    chat.dice.next_secret = "56789"
    await chat.discord.slash(player.user, chat.abroad, "start", length=5)
    assert "15,120" in (await chat.discord.slash(player.user, chat.abroad, "hint")).text
    guessed = await chat.discord.slash(player.user, chat.abroad, "guess", code="12345")
    assert headline(guessed) == "12345 → 0A1B"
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


@pytest.mark.both_databases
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
    review = (await details(friend)).text
    assert "Better" not in review
    assert "better probe" not in review


async def test_giving_up_early_earns_no_recent_skill(player):
    await player.starts("1234", solo=True)
    await player.guesses("5678")
    await player.gives_up()
    assert "Recent skill" not in (await player.types("/stats")).text


async def test_trying_new_digits_among_many_codes_is_not_called_breaking_a_row(player):
    await player.starts("3691")
    await player.guesses("1234", "5678")
    review = await player.presses("Review", await player.gives_up())
    assert private(review, "On average `5678` leaves")
    assert "broke" not in review.text
