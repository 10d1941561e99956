"""Refusals, in words."""

from datetime import datetime

from codebreaker.match import InTheWay
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from cogs.i18n.words import Words
from cogs.ui.boards import draw
from cogs.ui.buttons import Action, buttons
from cogs.ui.markup import countdown, escape, lines, shape
from cogs.ui.reply import Reply

_A_NEW_GAME_HELPS = {Reason.NO_GAME, Reason.GAME_OVER, Reason.NOTHING_TO_REVIEW}


def explain(refusal: Refusal, words: Words) -> Reply:
    facts = {name: _written(fact, words) for name, fact in refusal.facts.items()}
    offer = buttons(words, Action.START) if refusal.reason in _A_NEW_GAME_HELPS else []
    return Reply(words(f"refusal-{refusal.reason}", **facts), buttons=offer)


def point_out(obstacle: InTheWay, words: Words) -> Reply:
    match = obstacle.match
    board = draw(match, words)
    why = words(
        f"in-the-way-{obstacle.seat_type}", channel=str(match.channel_id), phase=match.phase
    )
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
