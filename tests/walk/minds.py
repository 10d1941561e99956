"""What people last saw, and so which game they mean by a guess.

A mind holds only what was on its person's screen. It knows nothing of the bot's current game.
"""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from codebreaker.kinds import KINDS
from tests.walk.acts import Autocomplete, Write, action_of
from tests.walk.games import SLOW

IN_MIND, JUST_ENDED = 600, 10
"""Seconds."""
LOOKING_BACK = ("review", "details", "try_again", "how_to_solve")
ON_A_BOARD = ("guess", "play", "play_race", "secret", "accept", "again", "review", "share_grid")
ONE_TRY = ("daily", "puzzle", *SLOW)


@dataclass
class Mind:
    """One person's, in one channel."""

    seen: int | None = None
    """The game whose board they were last shown, in answer to their own act."""
    seen_at: float = 0
    called: dict[int, float] = field(default_factory=dict)
    """The games that have told them since that it is their turn, the latest last."""
    put_off: dict[int, float] = field(default_factory=dict)
    """Those that had called before. They come back to mind if the seen game takes no guess."""
    is_sure: bool = True
    """False after doing two things at once, or losing an answer."""


class Minds:
    def __init__(self, games):
        self._games, self._minds = games, defaultdict(Mind)
        self._latest = defaultdict(lambda: deque(maxlen=4))
        """Each person's last acts in each channel, for the story of a failure."""
        self.counts = Counter()
        """Of guesses that were played or asked about."""
        self.looking = []
        """The acts of the last step that left a board on their person's screen."""

    def before(self, acts, now):
        """Note what each guess is meant for."""
        self._meant = {act: self._meaning(act, now) for act in acts if act.route == "/guess"}

    def after(self, acts, messages, now, *, is_disturbed):
        acts = [act for act in acts if not isinstance(act, Autocomplete)]
        doing = Counter(act.person for act in acts)
        landed = {m["act_id"]: _whole(b) for b in self._games.changed for m in b["moves"]}
        for act, (meant, playable) in self._meant.items():
            is_clear = self._mind(act).is_sure and doing[act.person] == 1
            story = f"{act}\nmeant {meant} of {playable}, with {self._mind(act)} at {now}"
            story += "".join(self._latest[act.person.id, act.channel.id])
            offered = {action_of(b["custom_id"]) for m in act.reply.messages for b in m.buttons}
            if act.id in landed:
                self.counts.update(played=1, checked=is_clear, among_several=len(playable) > 1)
                is_open_choice = not meant and self._has_changed(act, playable, landed[act.id])
                assert not is_clear or is_open_choice or landed[act.id] == meant, story
            elif offered & {"choose_guess", "choose_secret"}:
                self.counts.update(asked=1)
                has_one = playable == [meant] and "choose_secret" not in offered
                assert not (is_clear and has_one and len(acts) == 1), f"asked: {story}"
        self.looking = []
        for act in acts:
            self._look(act, messages, now, is_sure=doing[act.person] == 1 and not is_disturbed)
        for message in messages:
            self._hear(message, now)

    def forget(self, person_id):
        for key in [key for key in self._minds if key[0] == person_id]:
            del self._minds[key]

    def _has_changed(self, act, playable, landed):
        """Whether, as they typed, that game began or every other ended."""
        others = (self._their_part(game, act.person) for game in playable if game != landed)
        ended = [not board or board["ending"] for board in others]
        return landed not in playable or (ended and all(ended))

    def _their_part(self, game_id, person):
        """Their own board in a slow game, and otherwise the game."""
        own = self._games.own_board(game_id, person.id)
        return own or self._games.by_id.get(game_id, [None])[0]

    def _is_here(self, game, act):
        """A private game is where it was last seen. Their slow games are in the bot's DM too."""
        if game["channel_id"] == act.channel.id:
            return True
        if act.channel.recipient and game["kind"] in SLOW:
            return game["kind"] == "slow_duel" or self._games.own_board(game["id"], act.person.id)
        return game["id"] == self._mind(act).seen and KINDS[game["kind"]].is_private

    def _mind(self, act):
        return self._minds[act.person.id, act.channel.id]

    def _meaning(self, act, now):
        """The game that they mean, if any, and all that they could play here."""
        mind, games = self._mind(act), self._games.by_id
        playable = [
            boards[0]["id"]
            for boards in self._games.open
            if self._is_here(boards[0], act) and _may_guess(boards, act.person.id, now)
            if not self._their_part(boards[0]["id"], act.person)["ending"]
        ]
        seen = self._their_part(mind.seen, act.person)
        if seen and seen["ending"] and abs(now - seen["touched_at"]) < JUST_ENDED:
            return mind.seen, playable
        whole = games.get(mind.seen, [None])[0]
        if whole and not whole["ending"] and 0 <= now - (_deadline(whole) or 0) < JUST_ENDED:
            return mind.seen, playable  # its time is up, though no timer has said so yet
        if whole and whole["kind"] in SLOW and whole["ending"]:  # they may not know of its end
            is_unseen = (
                mind.seen_at < whole["touched_at"] <= now and abs(now - mind.seen_at) < IN_MIND
            )
            if is_unseen or abs(now - whole["touched_at"]) < JUST_ENDED:
                return mind.seen, playable
        board = None if seen and seen["kind"] in SLOW else mind.seen  # a post is no board of theirs
        put_off = mind.put_off.items() if mind.seen not in playable else ()
        for game, at in reversed([*put_off, (board, mind.seen_at), *mind.called.items()]):
            if game in playable and abs(now - at) < IN_MIND:
                return game, playable
        in_sight = [g for g in playable if games[g][0]["kind"] not in ONE_TRY or g == board]
        return (in_sight[0] if len(in_sight) == 1 else None), playable

    def _look(self, act, messages, now, *, is_sure):
        key = act.person.id, act.channel.id
        self._latest[key].append(f"\nearlier, at {now}: {act}")
        mine = [m for m in messages if m.channel is act.channel and len(m.changed_at) == 1]
        shown = [self._game_on(m) for m in (mine if isinstance(act, Write) else act.reply.messages)]
        if act.route == "button delete" and act.outcome == "ok":
            self.forget(act.person.id)
        if act.reply and any(len(m.changed_at) > 1 and not m.buttons for m in act.reply.messages):
            is_sure = False  # their board was folded at once, by someone else's
        if not is_sure or "hint" in act.route or "secret" in act.route or act.route == "dm":
            self._minds[key].is_sure = False  # these can be about a game, and show no board
        elif act.route == "/games":  # a list, and no board
            return
        elif any(shown) and not any(word in act.route for word in (*LOOKING_BACK, "share")):
            seen = next(filter(None, shown))
            part = self._their_part(seen, act.person)
            was = self._minds[key]
            called = was.called if part["ending"] or part["kind"] in SLOW else {}
            self._minds[key] = Mind(seen, now, called, was.put_off | was.called)
            self.looking.append(act)
        elif "review" in act.route or (act.reply.modal and self._minds[key].seen):
            self._minds[key].is_sure = False

    def _hear(self, message, now):
        boards = self._games.by_id.get(self._game_on(message))
        if boards and (reader := message.channel.recipient) and not boards[0]["ending"]:
            is_asked = any(action_of(each["custom_id"]) == "secret" for each in message.buttons)
            self._minds[reader.id, message.channel.id].is_sure &= not is_asked
        if boards and not message.only_for and len(message.changed_at) == 1:
            turn = min(boards, key=lambda board: len(board["moves"]))
            is_news = (len(boards) == 2 or not turn["moves"]) and turn["kind"] not in SLOW
            is_news &= not turn["level"]  # a duel with the bot calls on nobody
            if turn["guesser_id"] and is_news and all(board["secret"] for board in boards):
                mind = self._minds[turn["guesser_id"], message.channel.id]
                mind.called.pop(turn["id"], None)
                mind.called[turn["id"]] = now

    def _game_on(self, message):
        actions = [action_of(button["custom_id"]) for button in message.buttons]
        if actions == ["guess"] and not message.body.get("embeds"):  # a slip, and no board
            return None
        for button in message.buttons:
            action, _, about = button["custom_id"].partition(":")
            if action in ON_A_BOARD and (boards := self._games.by_id.get(int(about))):
                return _whole(boards[0])
        return None


def _whole(board):
    return board["parent_id"] or board["id"]


def _may_guess(boards, person_id, now):
    game = boards[0]
    if game["parent_id"] or not all(board["secret"] for board in boards):
        return False
    is_theirs = any(board["guesser_id"] == person_id for board in boards)
    is_anyones = game["guesser_id"] is None and game["setter_id"] != person_id
    return (is_theirs or is_anyones) and (_deadline(game) or now + 1) > now


def _deadline(game):
    """A slow game's `lapses_at` is only when its timer next looks at it."""
    if game["kind"] == "group_challenge":
        return game["touched_at"] + 86400
    return game["touched_at"] + 3 * 86400 if game["kind"] == "slow_duel" else game["lapses_at"]
