"""Which game a person means by a code. They go only by their screen.

They mean the board at the bottom, or the one that they have just played. Where those differ, it
may be either, so a guess must not be played unless they have shown which they care about.
"""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from codebreaker.kinds import KINDS
from tests.walk.acts import Autocomplete, Plain, action_of
from tests.walk.people import reader_of

JUST_NOW, LONG_AGO = 600, 1800
"""Seconds."""
ON_A_BOARD = ("guess", "play", "play_race", "next_round", "secret")
ASKING = {"choose_guess", "choose_secret"}


@dataclass
class Mind:
    """One person's, in one channel."""

    played: list[tuple[int, int]] = field(default_factory=list)
    """The games that have answered them with a board or a form, each with the act's id."""
    turned_down: set[int] = field(default_factory=set)
    """The games that a question offered, when they picked another."""
    is_sure: bool = True
    """False after doing two things at once, or losing an answer."""


class Minds:
    def __init__(self, games):
        self._games, self._minds = games, defaultdict(Mind)
        self._about = {}
        """For each message: the game that it showed when it had buttons."""
        self._time_of = {0: 0}
        """By the id of an act or a message. A clock that is set back does not show in ids."""
        self._latest = defaultdict(lambda: deque(maxlen=4))
        """Each person's last acts in each channel, for the story of a failure."""
        self.counts = Counter()
        """Of the codes that were played, or asked about."""
        self.looking = []
        """The acts of the last step that left a board on their person's screen."""

    def before(self, acts, now):
        """Note what each code may land in without surprising whoever sent it."""
        codes = (act for act in acts if act.route == "/guess" or isinstance(act, Plain))
        self._meant = {act: self._meaning(act, now) for act in codes}

    def after(self, acts, messages, now, *, is_disturbed):
        acts = [act for act in acts if not isinstance(act, Autocomplete)]
        landed = {move["act_id"]: b for b in self._games.changed for move in b["moves"]}
        for act, meant in self._meant.items():
            answers = act.reply.messages if act.reply else _new_in(act.channel, messages)
            offered = {action_of(b["custom_id"]) for m in answers for b in m.buttons}
            is_clear = self._mind(act).is_sure and len(acts) == 1 and meant is not None
            if act.id in landed:
                story = f"{act}\nlanded in {_whole(landed[act.id])}, meant {meant}, at {now}"
                story += f"\nhad played {self._mind(act).played[-4:]}"
                story += "".join(self._latest[act.person.id, act.channel.id])
                assert not is_clear or _whole(landed[act.id]) in meant, story
                self.counts.update({f"{act.route} played": 1, "checked": is_clear})
            elif offered & ASKING:
                self.counts.update([f"{act.route} asked"])
        for each in (*acts, *messages):
            self._time_of.setdefault(each.id, now)
        for message in messages:
            self._about[message] = self._game_on(message) or self._about.get(message)
        self.looking = []
        doing = Counter(act.person for act in acts)
        for act in acts:
            self._look(act, messages, now, is_sure=doing[act.person] == 1 and not is_disturbed)

    def _mind(self, act):
        return self._minds[act.person.id, act.channel.id]

    def _meaning(self, act, now):
        """The games that the code may land in. None if their screen has nothing to go by."""
        mind, person = self._mind(act), act.person.id
        seen = (m for m in reversed(act.channel.messages) if reader_of(m) in (None, person))
        post = next((m for m in seen if self._is_for(self._about.get(m), person)), None)
        played = [(game, at) for game, at in mind.played if self._is_for(game, person)]
        if not post or (played and self._has_moved(played[-1][0], act.channel)):
            return None
        if (self._games.by_id[self._about[post]][0]["lapses_at"] or now) < now:
            return None  # the timers are late, and its post says that its time is up
        bottom, (own, act_id) = self._about[post], played[-1] if played else (None, 0)
        played_at = self._time_of[act_id]
        if act_id > post.id:
            return {own}
        if self._owes_secret(bottom, person):
            return set()
        if own in (None, bottom):
            return {bottom}
        is_theirs = self._takes_part(bottom, person) and bottom not in mind.turned_down
        if abs(now - played_at) < JUST_NOW and not is_theirs:
            return {own}
        return {bottom} if self._time_of[post.id] - played_at >= LONG_AGO else set()

    def _is_for(self, game_id, person):
        """Say whether a game is open, and either wants their secret or would take their guess."""
        boards = self._games.by_id.get(game_id)
        if not boards or boards[0]["ending"]:
            return False
        if not all(board["secret"] for board in boards) or boards[0]["invited"]:
            return self._owes_secret(game_id, person)
        own = self._games.own_board(game_id, person)
        is_done = own and own["ending"] and boards[0]["kind"] != "race"
        may_guess = (b["guesser_id"] in (None, person) and b["setter_id"] != person for b in boards)
        return any(may_guess) and not is_done

    def _has_moved(self, game_id, channel):
        """Say whether they have taken a private game on to another channel."""
        game = self._games.by_id[game_id][0]
        return KINDS[game["kind"]].is_private and game["channel_id"] != channel.id

    def _owes_secret(self, game_id, person):
        boards = self._games.by_id[game_id]
        is_first = boards[0]["kind"] == "slow_duel" and not boards[0]["was_live"]
        is_asked = not boards[0]["invited"] or (is_first and person == boards[0]["starter_id"])
        return is_asked and any(b["setter_id"] == person and not b["secret"] for b in boards)

    def _takes_part(self, game_id, person):
        boards = self._games.by_id[game_id]
        movers = {move["player_id"] for board in boards for move in board["moves"]}
        named = {board[role] for board in boards for role in ("starter_id", "guesser_id")}
        return person in movers | named or bool(self._games.own_board(game_id, person))

    def _look(self, act, messages, now, *, is_sure):
        mind = self._mind(act)
        self._latest[act.person.id, act.channel.id].append(f"\nearlier, at {now}: {act}")
        answers = act.reply.messages if act.reply else _new_in(act.channel, messages)
        if act.route == "button delete" and act.outcome == "ok":
            for key in [key for key in self._minds if key[0] == act.person.id]:
                self._minds[key].is_sure = False
        shown = next(filter(None, map(self._about.get, answers)), None)
        if act.reply and act.reply.modal and "try_again" not in act.route:
            shown = self._game_named(act.reply.modal["custom_id"])
        if act.route.startswith("button choose"):
            mind.turned_down.update(self._game_named(b["custom_id"]) for b in act.offered)
        if shown:
            mind.played.append((shown, act.id))
            mind.turned_down.discard(shown)
        is_about_a_game = "hint" in act.route or (act.route == "/secret" and not shown)
        if not is_sure or is_about_a_game:  # whose answer has no button to say which
            mind.is_sure = False
        elif shown:
            mind.is_sure = True
            self.looking += [act] if answers else []

    def _game_on(self, message):
        for button in message.buttons:
            if action_of(button["custom_id"]) in ON_A_BOARD:
                return self._game_named(button["custom_id"])
        return None

    def _game_named(self, custom_id):
        about = custom_id.split(":")[1]
        boards = self._games.by_id.get(int(about)) if about.isdigit() else None
        return boards and _whole(boards[0])


def _new_in(channel, messages):
    return [m for m in messages if m.channel is channel and len(m.changed_at) == 1]


def _whole(board):
    return board["parent_id"] or board["id"]
