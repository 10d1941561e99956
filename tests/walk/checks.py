"""What must hold after every step of a walk."""

import json
import re
from collections import defaultdict

from codebreaker.kinds import KINDS
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import words_for
from tests.loopback import Message
from tests.walk.acts import Autocomplete, Say, Write, action_of
from tests.walk.people import DM, NAME, SERVERS, reader_of
from tests.walk.secrets import Secrets

CLOSED_DMS, EXPIRED_TOKEN = "50007", "50027"
ALREADY_ANSWERED = "40060"
DROPPED = {words_for(language)("answer-dropped") for language in LANGUAGES}


class Checks:
    def __init__(self, discord, guilds, people, games):
        self._discord, self._games, self._secrets, self._recaps = discord, games, Secrets(), {}
        self._names = dict(zip(guilds, SERVERS, strict=True)) | {None: DM}
        self._numbers = {person.id: person.number for person in people}
        self._met = defaultdict(set)
        """By game, all who have been in it. Someone who is erased still knows whom they met."""
        self._is_clock_set_back, self._open, self._duel_posts = False, set(), {}
        self.reset = None
        """The fault that may reset a connection in this step."""

    def note_clock_set_back(self):
        """The bot can no longer tell the age of a token that it has stored."""
        self._is_clock_set_back = True

    def after(self, acts, messages):
        """`messages` are those that the bot has posted or changed since the last step."""
        boards = self._games.changed
        for board in boards:
            self._met[board["parent_id"] or board["id"]] |= _people_on(board)
        self._check_refusals()
        self._secrets.notice(acts, self._games)
        self._check_doubles(acts, messages)
        moves = {move["act_id"]: board for board in boards for move in board["moves"]}
        for act in acts:
            _check_answer(act, messages)
            if board := moves.get(act.id):
                _check_move(act, board, messages)
            if act.reply and act.reply.modal:
                form = Message(act.channel, self._discord.bot, act.reply.modal, act.user)
                self._check_shown(form, None)
        answers = {m: act for act in acts if act.reply for m in act.reply.messages}
        for act in (act for act in acts if isinstance(act, Write)):
            answers = {m: act for m in messages if m.channel is act.channel} | answers
        erased = {act.user for act in acts if act.route == "button delete"}
        for message in messages:
            if message.channel.recipient not in erased:  # whose games are no longer known as theirs
                self._check_shown(message, answers.get(message))
            self._check_recap(message)
            self._check_slow_duel(message)
        self._check_endings(messages, boards)

    def _check_refusals(self):
        unforeseeable = (CLOSED_DMS, EXPIRED_TOKEN) if self._is_clock_set_back else (CLOSED_DMS,)
        if self.reset and self.reset.takes_effect:
            unforeseeable += (ALREADY_ANSWERED,)
        while self._discord.refusals:
            refusal = self._discord.refusals.pop()
            assert any(code in refusal for code in unforeseeable), refusal

    def _check_doubles(self, acts, messages):
        """No reset makes a board appear twice, and only a lost follow-up needs an apology."""
        if any(message.text in DROPPED for message in messages):
            assert self.reset
            assert self.reset.path == "/webhooks"
        if len(acts) <= 1:
            new = [m for m in messages if len(m.changed_at) == 1 and m.buttons]
            seen = [(m.channel, m.only_for, m.text, json.dumps(m.buttons)) for m in new]
            assert len(seen) == len(set(seen)), f"twice: {seen}"

    def _check_shown(self, message, act):
        channel, reader = message.channel, reader_of(message)
        text = "\n".join([message.text, *(button["label"] for button in message.buttons)])
        route = act.route if act else ""
        strays = {name[0] for name in NAME.finditer(text) if name[1] != self._names[channel.guild]}
        if strays and channel.recipient:
            strays -= self._names_met(reader)
        assert not strays, f"a name strayed: {text}"
        assert len(message.pings) <= 1 or message.pings <= self._crowd_to_tell(channel), text
        assert not message.pings & {"everyone", "roles"}, text

        if any(word in route for word in ("help", "hint", "details", "try_again")):
            return  # they speak of codes of their own
        if "review" in route:  # and so does a review, below the line that gives the secret
            text = "\n".join(text.split("\n")[:2]) if "🎓" in text else ""
        for name, data in message.files.items():
            if name.endswith(".json"):
                text += json.dumps(json.loads(data))
        early = self._secrets.shown_early(text, channel, reader)
        assert not early, f"a secret showed early: {early[0]}\n{text[:1000]}"

    def _names_met(self, reader):
        """The names in the reader's games, which the bot's DM lists and tells of."""
        places = {guild.id: name for guild, name in self._names.items() if guild}
        names = set()
        for board in self._games.boards:
            people = self._met[board["parent_id"] or board["id"]]
            if reader in people or not board["guesser_id"]:
                place = places.get(board["server_id"], DM)
                names |= {place + self._numbers[each] for each in people & self._numbers.keys()}
        return names

    def _crowd_to_tell(self, channel):
        """Only a game on own boards mentions several people, and those are its players."""
        return {
            board["guesser_id"]
            for board in self._games.boards
            if board["kind"] in ("slow_duel", "own_board") and board["channel_id"] == channel.id
        }

    def _check_slow_duel(self, message):
        """Until it is over it shows no figure, and no move makes it post or edit anything."""
        ids = [button["custom_id"].removeprefix("play:") for button in message.buttons]
        duel = self._games.by_id.get(int(ids[0]), [None])[0] if ids and ids[0].isdigit() else None
        if not duel or duel["kind"] != "slow_duel" or "###" not in message.text:
            return
        assert not re.search(r"\d", re.sub(rf"<.*?>|https\S+|{NAME.pattern}", "", message.text)), (
            message.text
        )
        if not (reader_of(message) or duel["ending"]):
            post = message, len(message.changed_at)
            first = self._duel_posts.setdefault((duel["id"], duel["reminded"]), post)
            assert first == post, f"a slow duel stirred: {message.text}"

    def _check_endings(self, messages, boards):
        """Each is announced in its game's own channel, if the bot may speak there."""
        untold = {board["id"] for board in boards if not board["ending"]} | self._games.untold
        told = self._open & {board["id"] for board in boards} - untold
        self._open = (self._open - told) | untold
        for board in boards:
            if board["id"] in told and not KINDS[board["kind"]].is_private:
                channel = self._discord.channels[board["channel_id"]]
                is_closed = channel.recipient and not channel.recipient.accepts_dms
                is_said = any(m.channel is channel and not m.only_for for m in messages)
                may_post = channel.bot_may_send and self._discord.has_bot(channel) and not is_closed
                assert is_said or not may_post, f"unannounced: {board}"

    def _check_recap(self, message):
        has_play = any(action_of(each["custom_id"]) == "play_daily" for each in message.buttons)
        if has_play and message.body.get("embeds"):  # a shared grid has Play too, and no embed
            day = message.channel.guild, re.search(r"\d{4}-\d\d-\d\d", message.text)[0]
            assert self._recaps.setdefault(day, message) is message, f"twice: {message.text}"
            assert not message.pings


def _people_on(board):
    named = {board[role] for role in ("starter_id", "guesser_id", "setter_id", "ended_by_id")}
    return named | {move["player_id"] for move in board["moves"]}


def _check_answer(act, messages):
    """A second response to an interaction would be among Discord's refusals."""
    if isinstance(act, Autocomplete):
        assert act.reply.choices is not None, str(act)
        return
    assert act.outcome in ("ok", "refused"), str(act)
    if isinstance(act, Say):
        return
    if isinstance(act, Write):
        assert any(message.channel is act.channel for message in messages), str(act)
        return
    reply = act.reply
    assert reply.modal or any(m.text.strip("…") or m.files for m in reply.messages), str(act)
    assert not (reply.modal and reply.messages), str(act)


def _check_move(act, board, messages):
    offered = [button["custom_id"] for message in messages for button in message.buttons]
    is_told = any(message.text in DROPPED for message in act.reply.messages) if act.reply else False
    is_shown = board["ending"] or f"guess:{board['id']}" in offered
    assert is_shown or is_told, f"its board is folded: {act}"
    assert act.outcome == "ok", f"a refusal cost a turn: {act}"
    if not KINDS[board["kind"]].is_private:
        is_by_dm = act.channel.recipient and board["kind"] == "challenge" and board["guesser_id"]
        assert board["channel_id"] == act.channel.id or is_by_dm, f"in another channel: {act}"
    elif isinstance(act, Say):
        raise AssertionError(f"a code that everyone saw was played on a private board: {act}")
    elif act.reply:
        assert reader_of(act.reply.messages[0]), f"a private guess was shown: {act}"
