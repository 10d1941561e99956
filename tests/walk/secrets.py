"""Whether a message shows a secret, or a private guess, to someone who should not know it yet."""

import re
from collections import defaultdict

from codebreaker.kinds import KINDS
from codebreaker.rules import PRESETS
from cogs.ui.markup import example

CODE = re.compile(r"(?<![\w.])(?:[03-9]\d{3,5}|[RYGBOPWK]{4,6})(?!\w)", re.ASCII)
"""Codes that cannot be taken for a rating, a year or a count."""
EXAMPLES = {example(rules.customised(n)) for rules in PRESETS.values() for n in range(3, 7)}


class Secrets:
    """There are few codes, so one game's secret may well be another's wrong guess."""

    def __init__(self):
        self._hidden = {}
        self._known = defaultdict(set)
        """The codes that have a right to be shown, by the id of a place or of a person."""

    def notice(self, acts, games):
        for act in acts:
            self._known[act.person.id].update(CODE.findall(act.typed))
            if act.route == "bare code":
                self._known[act.channel.guild.id].add(act.typed)
        self._hidden = {board["secret"]: board for board in games.boards if not _is_out(board)}
        for board in games.boards:
            if board["kind"] == "own_board" and not _is_out(board):
                self._hidden |= {move["code"]: board for move in board["moves"]}
        for board in games.changed:
            self._learn(board)
            for part in games.by_id.get(board["parent_id"], []) if _is_out(board) else []:
                self._known[part["setter_id"]] |= {move["code"] for move in board["moves"]}

    def shown_early(self, text, channel, reader):
        """The boards whose secrets are in `text`."""
        codes = (set(CODE.findall(text)) & self._hidden.keys()) - EXAMPLES
        codes -= (
            self._known[reader] | self._known[channel.guild.id if channel.guild else -channel.id]
        )
        return [self._hidden[code] for code in codes]

    def _learn(self, board):
        secret, kind = board["secret"], KINDS[board["kind"]]
        codes = {move["code"] for move in board["moves"]} | {*(board["given"] or "").split()}
        if _is_out(board) or (board["kind"] == "daily" and board["ending"]):
            codes.add(secret)
        if board["setter_id"]:
            self._known[board["setter_id"]].add(secret)
        movers = (move["player_id"] for move in board["moves"])
        for person in {board["starter_id"], board["guesser_id"], board["setter_id"], *movers}:
            if person:
                self._known[person] |= codes
        is_others_too = kind.is_one_try and not _is_out(board)
        if board["server_id"] and not is_others_too:
            self._known[board["server_id"]] |= codes


def _is_out(board):
    if board["kind"] == "race":
        return bool(board["ending"]) or board["side"] < board["round"] - 1 + board["paused"]
    is_over = board["ending"] not in (None, "called_off")
    return is_over and board["kind"] != "daily" and not board["sealed"]
