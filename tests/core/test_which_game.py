"""Where a guess lands, for every pair of kinds of game: by command, by bare code and by DM."""

import itertools
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from codebreaker.board import Player
from codebreaker.chance import Chance
from codebreaker.engine.difficulty import Difficulty
from codebreaker.event import Event
from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.daily import Daily
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.kinds.race import Race
from codebreaker.kinds.shared import Shared
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.kinds.solo import Solo
from codebreaker.match import Match
from codebreaker.overhearing import meaning_in_channel, typed_code
from codebreaker.places import BOT_DM, Place
from codebreaker.rules import DEFAULT_RULES as RULES
from codebreaker.rules import Mode
from codebreaker.uptime import Now
from codebreaker.which_game import (
    Look,
    Question,
    Screen,
    Secret,
    Seen,
    meaning_of_code,
    passing_over,
)

ME, FRIEND = Player(1), Player(2)
SERVER, CHANNEL, DM_CHANNEL = Place(7), 70, 80
CHANCE = Chance(Random(0))


def at(minute, player=ME, place=SERVER):
    """Make an event whose id, like Discord's, rises with time."""
    now = Now(datetime(2026, 6, 10, 1, tzinfo=UTC) + timedelta(minutes=minute))
    channel_id = CHANNEL if place == SERVER else DM_CHANNEL
    return Event(int(minute * 60) + 1, player, "en", place, channel_id, now, ZoneInfo("UTC"))


def duel(theirs, mine):
    invitation = Duel.start(theirs, RULES, ME, None, CHANCE)
    return invitation.accept(mine, 0).set_secret(mine, "5678").set_secret(theirs, "1234")


def slow_duel(theirs, mine):
    invitation = SlowDuel.invite(theirs, RULES, ME).set_secret(theirs, "1234")
    return invitation.accept(mine, 0).set_secret(mine, "5678")


OPENINGS = {
    "shared": lambda theirs, mine: Shared.start(theirs, RULES, Mode.NORMAL, CHANCE),
    "solo": lambda theirs, mine: Solo.start(mine, RULES, Mode.NORMAL, CHANCE),
    "daily": lambda theirs, mine: Daily.start(mine, "1234"),
    "puzzle": lambda theirs, mine: PuzzleGame.start(mine, RULES, Difficulty.EASY, [], "1234"),
    "for everyone": lambda t, _: Challenge.start(t, RULES, None).set_secret(t, "1234"),
    "for me": lambda t, _: Challenge.start(t, RULES, ME).set_secret(t, "1234"),
    "separate boards": lambda t, _: GroupChallenge.start(t, RULES).set_secret(t, "1234"),
    "race": lambda theirs, mine: Race.start(theirs, RULES, 1, 10, CHANCE),
    "duel": duel,
    "slow duel": slow_duel,
}
HAS_NO_POST = {"solo", "daily", "puzzle"}
OPEN_TO_ALL = {"shared", "for everyone"}
ON_A_PRIVATE_BOARD = {*HAS_NO_POST, "separate boards", "race", "slow duel"}
NAMES_ME = {"for me", "duel", "slow duel"}
BY_DM = {*HAS_NO_POST, "for me", "separate boards", "slow duel"}
ONE_SEAT = [{"shared", "race"}, {"solo", "duel"}]
PAIRS = [pair for pair in itertools.permutations(OPENINGS, 2) if set(pair) not in ONE_SEAT]
ASKED = "a question"


class Story:
    """One person's screen, built up an event at a time."""

    def __init__(self, place=SERVER):
        self.place, self.games, self.looks, self.passed, self.ended = place, {}, [], set(), None

    @property
    def screen(self):
        return Screen(list(self.games.values()), self.looks, self.ended, frozenset(self.passed))

    def opens(self, kind, minute):
        game = OPENINGS[kind](at(minute, FRIEND), at(minute))
        self.games[kind] = Seen(game, 0 if kind in HAS_NO_POST else game.id)
        return self

    def posts(self, kind, minute):
        self.games[kind] = self.games[kind]._replace(posted_id=at(minute).id)
        return self

    def plays(self, kind, minute, offered=()):
        event, seen = at(minute, place=self.place), self.games[kind]
        if kind in OPEN_TO_ALL and not seen.has_player(ME):
            seen = seen._replace(game=seen.game.guess(event, "9876"))
        own = seen.game.board_for(event, 0) if seen.game.has_children else None
        self.passed = passing_over(event, self.screen, seen.game, offered)
        self.games[kind] = seen._replace(own_board=own)
        earlier = [look for look in self.looks if look.game.id != seen.game.id]
        self.looks = [Look(seen.game, own or seen.game, event.id, event.at), *earlier]
        return self

    def ends(self, kind, minute):
        game = self.games.pop(kind).game
        game = game.give_up(at(minute, game.starter))
        self.ended = None if kind in HAS_NO_POST else Seen(game, at(minute).id)
        if self.looks and self.looks[0].game.id == game.id:
            self.looks[0] = self.looks[0]._replace(game=game, board=game)
        return self

    def name(self, meant):
        if isinstance(meant, Question):
            assert [game.id for game in meant.games] or meant.ended
            return ASKED
        return meant and next(kind for kind, seen in self.games.items() if seen.game is meant)

    def check(self, minute, expected):
        """`/guess` goes as expected. So does a bare code, except onto a private board."""
        event = at(minute, place=self.place)
        assert self.name(meaning_of_code(event, self.screen)) == expected
        if self.place == SERVER:
            bare = meaning_in_channel(typed_code("1243"), event, self.screen)
            assert self.name(bare) == (ASKED if expected in ON_A_PRIVATE_BOARD else expected)


@pytest.mark.parametrize("kind", OPENINGS)
def test_the_only_game_takes_it(kind):
    Story().opens(kind, 0).check(1, kind)
    if kind in BY_DM:
        Story(BOT_DM).opens(kind, 0).check(600, kind)


@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_in_a_channel(own, other):
    def playing():
        return Story().opens(other, 0).opens(own, 1).plays(own, 2)

    playing().check(3, own)
    playing().check(9, own)
    playing().ends(own, 3).check(4, ASKED)
    playing().ends(own, 3).check(5, other)
    playing().ends(other, 3).check(5, own)
    if "daily" not in (own, other):  # a game played in between leaves theirs as it was
        playing().opens("daily", 3).plays("daily", 3).ends("daily", 4).check(6, own)

    newest_names_me = own in NAMES_ME or (own in HAS_NO_POST and other in NAMES_ME)
    newest = other if own in HAS_NO_POST else own
    Story().opens(other, 0).opens(own, 1).check(2, newest if newest_names_me else ASKED)

    if other not in HAS_NO_POST:
        Story().opens(own, 0).plays(own, 1).opens(other, 2).check(3, ASKED)
        playing().plays(other, 3).plays(own, 4).posts(other, 5).check(6, ASKED)
        chosen = playing().plays(other, 3)
        chosen.plays(own, 4, offered=[seen.game.id for seen in chosen.games.values()])
        chosen.posts(other, 5).check(6, ASKED if other in NAMES_ME else own)
        playing().posts(other, 3).check(4, ASKED if other in NAMES_ME else own)
        playing().posts(other, 3).check(12, ASKED)


@pytest.mark.parametrize(("own", "other"), [pair for pair in PAIRS if set(pair) <= BY_DM])
def test_in_the_bots_dm(own, other):
    Story(BOT_DM).opens(other, 0).opens(own, 1).plays(own, 2).check(600, own)
    is_clear = (own in HAS_NO_POST) != (other in HAS_NO_POST)  # a friend's waits, and one was left
    friends = other if own in HAS_NO_POST else own
    Story(BOT_DM).opens(other, 0).opens(own, 1).check(11, friends if is_clear else ASKED)
    Story(BOT_DM).opens(other, 0).opens(own, 1).check(2, ASKED)  # both are still in mind
    if other not in HAS_NO_POST:
        Story(BOT_DM).opens(own, 0).plays(own, 1).opens(other, 60).check(61, ASKED)


@pytest.mark.parametrize("kind", sorted(OPENINGS.keys() - {"for me"}))
def test_a_challenge_for_me_takes_it_if_it_came_long_after_i_left(kind):
    Story().opens(kind, 0).plays(kind, 0).opens("for me", 29).check(31, ASKED)
    Story().opens(kind, 0).plays(kind, 0).opens("for me", 30).check(31, "for me")


@pytest.mark.parametrize("kind", OPENINGS)
def test_a_code_may_be_an_owed_secret_until_a_game_is_chosen(kind):
    owed = Challenge.start(at(2), RULES, FRIEND)
    for place in (SERVER, BOT_DM) if kind in BY_DM else (SERVER,):
        story = Story(place).opens(kind, 0).plays(kind, 1)
        story.games["owed"] = Seen(owed, owed.id)
        meant = meaning_of_code(at(3, place=place), story.screen)
        if place == BOT_DM:
            assert meant == Secret(owed)
        else:
            assert (list(meant.secrets), len(meant.games)) == ([owed], 1)
        story.plays(kind, 4)
        assert isinstance(meaning_of_code(at(5, place=place), story.screen), Match)


def test_several_owed_secrets_are_asked_about_in_the_dm():
    owed = [Challenge.start(at(minute), RULES, Player(10 + minute)) for minute in (0, 1)]
    screen = Screen([Seen(game, game.id) for game in owed])
    assert meaning_of_code(at(2, place=BOT_DM), screen) == Question([], secrets=owed)


def test_a_game_passed_over_for_one_that_has_ended_is_not_passed_over_for_an_earlier_one():
    story = Story().opens("for me", 0).plays("for me", 1).opens("shared", 2)
    story.opens("solo", 3).plays("solo", 3).ends("solo", 4).check(7, ASKED)
