"""Refusals, in words."""

from dataclasses import replace
from datetime import datetime

from codebreaker.holds import InTheWay
from codebreaker.refusals import Reason, Refusal
from cogs.boards import draw
from cogs.markup import countdown, escape, lines
from cogs.posts import Action, Post, buttons
from cogs.words import Words

_A_NEW_GAME_HELPS = {Reason.NO_GAME, Reason.GAME_OVER, Reason.NOTHING_TO_REVIEW}


def explain(refusal: Refusal, words: Words) -> Post:
    facts = {name: _written(fact) for name, fact in refusal.facts.items()}
    offer = buttons(words, Action.START) if refusal.reason in _A_NEW_GAME_HELPS else []
    return Post(words(f"refusal-{refusal.reason}", **facts), buttons=offer)


def point_out(obstacle: InTheWay, words: Words) -> Post:
    board = draw(obstacle.match, words)
    why = words(f"in-the-way-{obstacle.slot}", channel=str(obstacle.match.channel_id))
    return replace(board, content=lines(why, board.content))


def _written(fact: int | str | datetime) -> int | str:
    if isinstance(fact, datetime):
        return countdown(fact)
    return escape(fact) if isinstance(fact, str) else fact
