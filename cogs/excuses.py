"""Refusals, in words."""

from datetime import datetime

from codebreaker.holds import InTheWay
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from cogs.boards import draw
from cogs.markup import countdown, escape, lines, shape
from cogs.posts import Action, Post, buttons
from cogs.words import Words

_A_NEW_GAME_HELPS = {Reason.NO_GAME, Reason.GAME_OVER, Reason.NOTHING_TO_REVIEW}


def explain(refusal: Refusal, words: Words) -> Post:
    facts = {name: _written(fact, words) for name, fact in refusal.facts.items()}
    offer = buttons(words, Action.START) if refusal.reason in _A_NEW_GAME_HELPS else []
    return Post(words(f"refusal-{refusal.reason}", **facts), buttons=offer)


def point_out(obstacle: InTheWay, words: Words) -> Post:
    match = obstacle.match
    board = draw(match, words)
    why = words(f"in-the-way-{obstacle.slot}", channel=str(match.channel_id), phase=match.phase)
    return board._replace(content=lines(why, board.content))


def _written(fact: object, words: Words) -> object:
    match fact:
        case datetime():
            return countdown(fact)
        case Rules():
            return shape(fact, words)
        case str():
            return escape(fact)
    return fact
