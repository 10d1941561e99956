"""Every record reads the same results, and downtime costs nobody anything."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.chat.harness import MISSES, headline, labels, private, refused, rows
from tests.chat.news import copies
from tests.process.recount import check_leaderboards, check_members

pytestmark = pytest.mark.sqlite_only


@pytest.fixture(autouse=True)
async def _records_add_up(chat):
    chat.dice.next_secret = "1234"
    yield
    await check_leaderboards(chat.database)
    await check_members(chat.database)


async def stats(person):
    return (await person.types("/stats")).text


async def board(person, name, **options):
    return rows(await person.types("/leaderboard", board=name, **options))


async def sets(setter, secret="1234", **options):
    await setter.types("/challenge", **options)
    await setter.writes(secret)
    return setter.chat.public()[-1]


async def slow_duel(starter, guest, *, hours_to_set=0):
    """The starter is to crack 1234, and the guest 5678. Returns the post with Play."""
    await starter.types("/duel", opponent=guest, pace="slow")
    await starter.writes("5678")
    await guest.presses("Accept", starter.chat.public()[-1])
    await starter.chat.elapse(hours=hours_to_set)
    await guest.writes("1234")
    return starter.chat.public()[-1]


async def plays(person, post, *codes):
    await person.presses("Play", post)
    return await person.guesses(*codes)


async def race_round(chat, *misses_by_racer):
    for racer, misses in misses_by_racer:
        await plays(racer, chat.public()[-1], *MISSES[:misses], "1234")
    await chat.elapse(seconds=30)
    await chat.elapse(seconds=15)


async def down_for(chat, **span):
    await chat.stop()
    chat.wait(**span)
    await chat.start()


async def test_a_late_secret_takes_no_time_from_the_other(chat, player, friend):
    post = await slow_duel(player, friend, hours_to_set=23.9)
    await plays(friend, post, "9876", "5678")
    await chat.elapse(days=3, minutes=-1)
    await plays(player, chat.public()[-1], "1234")
    await chat.elapse(seconds=2)
    assert "**Player** wins" in chat.public()[-1].text


async def test_a_slow_duel_moves_both_streaks(chat, player, friend):
    await player.wins()
    await player.wins()
    await plays(friend, await slow_duel(player, friend), "5678")
    await chat.elapse(days=3)
    assert "streak: **0** (best 2)" in await stats(player)
    assert "streak: **1** (best 1)" in await stats(friend)


async def test_a_race_is_one_win_and_each_crack_counts_in_the_average(chat, player, friend):
    await player.types("/race", minutes=10)
    for misses in (3, 2, 4):
        await race_round(chat, (player, misses), (friend, 5))
    assert "needs three people" in chat.public()[-1].text
    assert (
        "Games: **1**\nWins: **1**\nAverage guesses to crack a code alone: **4.00**"
        in await stats(player)
    )
    assert await board(player, "wins") == ["01 Player · 0 ranked, 1 other 🥇"]
    assert await board(player, "race") == []


async def test_a_race_that_ends_on_a_round_with_no_guess_counts(chat, player, friend, onlooker):
    await player.types("/race")
    await race_round(chat, (player, 0), (friend, 1), (onlooker, 2))
    await chat.elapse(minutes=3)
    assert "🥇 **Player**" in chat.public()[-1].text
    assert "needs three" not in chat.public()[-1].text
    assert (await board(player, "race"))[0] == "01 Player · 1 won, 1 podium 🥇"


async def test_after_a_crack_only_a_moderator_stops_a_race_and_it_counts_nowhere(
    chat, player, friend, onlooker, moderator
):
    await player.types("/race")
    await race_round(chat, (player, 0), (friend, 1), (onlooker, 2))
    assert refused(await player.types("/giveup"), "only a moderator")
    podium = await moderator.gives_up()
    assert "does not count" in podium.text
    assert "🥇" not in podium.text
    assert "Games" not in await stats(player)


async def test_its_starter_stops_a_race_that_nobody_has_cracked(chat, player, friend):
    await plays(friend, await player.types("/race"), "5678")
    assert "does not count" in (await player.gives_up()).text
    assert "No finished games" in await stats(friend)


@pytest.mark.both_databases
async def test_a_crack_on_a_separate_board_counts_at_once_and_for_its_day(chat, player, friend):
    await plays(friend, await sets(player, boards="separate"), "5678", "1234")
    assert await board(friend, "challenges") == ["01 Friend · 1 (avg 2.00) 🥇"]
    assert "Wins: **1**" in await stats(friend)
    await chat.elapse(hours=13)
    await sets(player, opponent=friend)
    await friend.guesses("1234")
    await chat.elapse(days=3)
    assert await board(friend, "challenges") == ["01 Friend · 2 (avg 1.50) 🥇"]
    assert "Wins: **2**" in await stats(friend)


@pytest.mark.parametrize("cracker_took_it", [True, False])
async def test_a_hint_in_a_challenge_has_its_price_told_first(
    chat, player, friend, onlooker, cracker_took_it
):
    await sets(player)
    question = await friend.types("/hint")
    assert private(question, "will not count")
    await friend.presses("Show hint", question)
    assert labels(await friend.types("/hint")) == [], "it has been paid"
    await (friend if cracker_took_it else onlooker).guesses("1234")
    assert bool(await board(player, "challenges")) != cracker_took_it


@pytest.mark.parametrize("boards", ["shared", "separate"])
@pytest.mark.parametrize("ender", ["setter", "moderator"])
async def test_a_game_that_someone_else_ends_costs_a_guesser_nothing(
    chat, player, friend, moderator, boards, ender
):
    await friend.wins()
    post = await sets(player, boards=boards)
    await (plays(friend, post, "5678") if boards == "separate" else friend.guesses("5678"))
    who = player if ender == "setter" else moderator
    question = await who.types("/giveup")
    await who.presses(labels(question)[0], question)
    assert "`1234`" in chat.public()[-1].text
    assert "Games: **1**" in await stats(friend)
    assert "streak: **1**" in await stats(friend)
    assert "held" not in await stats(player)


@pytest.mark.parametrize("options", [{}, {"boards": "separate"}, "named"], ids=str)
async def test_erasing_calls_off_ones_challenges(chat, player, friend, options):
    await sets(player, **{"opponent": friend} if options == "named" else options)
    await player.erases()
    assert "called off" in chat.public()[-1].text
    for who in (player, friend):
        assert refused(await who.guesses("1234"))
    assert await board(friend, "challenges") == []


@pytest.mark.parametrize("has_older_game", [False, True])
async def test_a_game_that_is_called_off_in_play_leads_to_no_dead_end(
    chat, player, friend, has_older_game
):
    if has_older_game:
        await friend.wins()
        chat.wait(minutes=1)
    await sets(player)
    await friend.guesses("5678")
    await player.erases()
    for shown in (chat.public()[-1], await friend.types("/board")):
        assert "called off" in shown.text
        assert "Review" not in labels(shown)


async def test_a_setter_who_erases_and_returns_is_no_new_friend_that_day(chat, player, friend):
    for _ in range(3):
        await sets(player)
        await friend.guesses("1234")
        await player.erases()
    assert await board(friend, "challenges") == ["01 Friend · 1 (avg 1.00) 🥇"]
    await friend.erases()  # the recount cannot know that the three setters were one


async def test_a_servers_date_never_goes_back(chat, player, friend, onlooker, manager):
    chat.now = datetime(2026, 6, 11, 5, tzinfo=UTC)
    await player.types("/daily 1234")
    await friend.types("/daily")
    await manager.types("/settings", timezone="America/Los_Angeles")
    assert private(await player.types("/daily 1234"), "had your try")
    for who in (friend, onlooker):
        assert "2026-06-11" in (await who.types("/daily")).text


@pytest.mark.parametrize(
    ("zone", "hours_left"),
    [("UTC", 13), ("Asia/Taipei", 5), ("America/Los_Angeles", 20), ("Pacific/Kiritimati", 1)],
)
async def test_an_unfinished_daily_ends_at_1_am_or_an_hour_after_the_date_has_jumped(
    chat, player, manager, zone, hours_left
):
    await player.types("/daily 5678")
    await manager.types("/settings", timezone=zone)
    await chat.elapse(hours=hours_left, seconds=-1)
    assert "2026-06-10" in (await player.types("/daily 5679")).text
    await chat.elapse(seconds=1)
    assert private(await player.types("/daily"), "2026-06-11", "ran out of time")


async def test_the_recap_follows_the_last_daily_and_counts_who_guessed(
    chat, player, friend, manager
):
    await manager.types("/settings", channel=chat.channel)
    chat.now = datetime(2026, 6, 10, 23, 50, tzinfo=UTC)
    await player.types("/daily 5678")
    await friend.types("/daily")
    await chat.elapse(minutes=12)
    await player.types("/daily 1234")
    await chat.elapse(minutes=57)
    assert chat.public() == []
    await chat.elapse(minutes=1)
    assert "**1** of 1 cracked it" in chat.public()[-1].text


@pytest.mark.parametrize(("hours_up", "hours_down", "streak"), [(11.5, 25, 6), (25, 11.5, 1)])
async def test_a_date_that_was_mostly_downtime_breaks_no_streak(
    chat, player, hours_up, hours_down, streak
):
    for _ in range(5):
        chat.wait(days=1)
        await player.types("/daily 1234")
    await chat.elapse(hours=hours_up)
    await down_for(chat, hours=hours_down)
    assert f"Streak: {streak} " in (await player.types("/daily 1234")).text


@pytest.mark.parametrize("outage", ["a stop", "a freeze", "a jump"])
async def test_downtime_is_not_idle_time(chat, player, friend, outage):
    await player.starts("1234")
    await player.guesses("5678")
    if outage == "a stop":
        await down_for(chat, minutes=31)
    elif outage == "a freeze":
        chat.freeze(minutes=31)
    else:
        chat.clock.time += timedelta(minutes=31)
    assert refused(await friend.types("/start"), "already a game")
    chat.wait(minutes=30)
    assert "Its code was `1234`" in (await friend.types("/start")).text


async def test_a_short_freeze_is_given_back(chat, player, friend):
    await player.duels(friend)
    turn = await player.guesses("1243")
    await chat.elapse(minutes=9, seconds=30)
    chat.freeze(seconds=40)
    assert refused(await player.presses("Claim win", turn), "still has time")
    chat.wait(seconds=30)
    assert "**Player** wins" in (await player.presses("Claim win", turn)).text


async def test_a_start_with_the_clock_a_year_ahead_purges_nothing(chat, player):
    await player.wins()
    await chat.handle(chat.discord.remove_bot(chat.server))
    await down_for(chat, days=365)
    await chat.bot.get_cog("Cleanup").sweep()
    assert str(chat.server.id) in await chat.everything()
    chat.wait(days=30)
    await chat.bot.get_cog("Cleanup").sweep()
    assert str(chat.server.id) not in await chat.everything()


async def test_a_spent_try_is_kept_for_as_long_as_its_game(chat, player, friend):
    post = await sets(player, boards="separate")
    await plays(friend, post, "5678")
    await friend.erases()
    await down_for(chat, hours=48)
    await chat.elapse()
    assert refused(await friend.presses("Play", post), "had your try")
    await chat.elapse(days=3)
    await chat.elapse()
    assert await chat.database.fetch("SELECT * FROM spent_tries") == []


async def test_an_open_slow_duel_is_one_of_the_days_five(chat, player, friend):
    post = await slow_duel(player, friend)
    for _ in range(5):
        duel = await player.duels(friend)
        await player.fills_in("Guess", duel, "1234")
        await friend.fills_in("Guess", chat.public()[-1], "1234")
    await plays(player, post, "1234")
    await plays(friend, post, "5678")
    await chat.elapse(seconds=2)
    assert "in 5 duels" in (await board(player, "rating"))[0]


@pytest.mark.parametrize("command", ["/board", "/games", "/stats", "/help", "/guess 1123"])
async def test_nothing_is_stored_about_someone_who_only_looks(chat, player, onlooker, command):
    await player.starts("1234")
    await onlooker.types(command)
    assert str(onlooker.id) not in await chat.everything()


async def test_invitations_that_are_not_taken_up_mention_three_times_a_day(chat, player, friend):
    async def invites():
        chat.wait(seconds=10)
        pings = (await player.types("/duel", opponent=friend)).messages[0].pings
        await player.types("/giveup")
        return bool(pings)

    for _ in range(4):
        assert (await sets(player, opponent=friend)).pings == {friend.id}
        await friend.guesses("1234")
    assert [await invites() for _ in range(5)] == [True] * 3 + [False] * 2
    post = await sets(player, opponent=friend)
    assert (post.pings, "**Friend**, this one is for you" in post.text) == (set(), True)
    assert headline(await friend.guesses("1234")) == "1234 → 4A0B"
    chat.wait(days=1)
    assert await invites()


@pytest.mark.both_databases
async def test_the_overview_counts_those_who_tie_and_do_not_fit(chat, player):
    await player.wins()
    for who in (player, *(chat.person(f"P{number}") for number in range(3))):
        await who.wins()
    assert "🥈\n+1" in (await player.types("/leaderboard")).text


async def test_a_title_needs_a_rival(chat, player, friend):
    for _ in range(3):
        for channel in (player.dms, chat.channel, chat.abroad):
            await player.wins(at=channel)
    await friend.starts("1234")
    await friend.guesses("5678")
    await friend.gives_up()
    chat.wait(days=30)
    places = (player.dms, chat.channel, chat.abroad)
    crowns = ["👑" in (await player.types("/stats", at=channel)).text for channel in places]
    assert crowns == [False, True, False]


@pytest.mark.both_databases
async def test_a_restored_game_is_played_out_and_moves_no_record(chat, player, friend):
    await player.duels(friend)
    await friend.starts("1234")
    await chat.database.commit(
        ("UPDATE matches SET restored = 1, rated = 0, version = version + 1", ())
    )
    boards = chat.public()[-2:]
    await player.fills_in("Guess", boards[0], "1234")
    await friend.fills_in("Guess", chat.public()[-1], "1234")
    await friend.fills_in("Guess", boards[1], "1234")
    assert len(copies(chat.channel, "From a backup")) == 2
    assert await chat.database.fetch("SELECT * FROM tallies") == []
