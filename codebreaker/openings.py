"""How each kind of game begins."""

from random import Random

from codebreaker.board import ENGINE, Board, Player
from codebreaker.match import Act, Kind, Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Level, Mode, Rules
from codebreaker.scoring import Code

DAILY_RULES = PRESETS["1a2b"]


def random_game(act: Act, rules: Rules, mode: Mode, chance: Random, *, solo: bool) -> Match:
    board = Board(rules, rules.draw(chance), guesser=act.player if solo else None, mode=mode)
    return _open(act, Kind.SOLO if solo else Kind.SHARED, board)


def challenge(act: Act, rules: Rules, opponent: Player | None) -> Match:
    _check_opponent(act, opponent)
    return _open(act, Kind.CHALLENGE, Board(rules, guesser=opponent, setter=act.player))


def duel(act: Act, rules: Rules, opponent: Player, level: Level | None, chance: Random) -> Match:
    _check_opponent(act, opponent)
    is_engine = opponent == ENGINE
    if level and not is_engine:
        raise Refusal(Reason.LEVEL_NEEDS_BOT)
    boards = [
        Board(rules, rules.draw(chance) if is_engine else None, act.player, setter=opponent),
        Board(rules, None, opponent, setter=act.player),
    ]
    chance.shuffle(boards)
    match = _open(act, Kind.DUEL, *boards)
    return (
        match._replace(level=level or Level.NORMAL) if is_engine else match._replace(invited=True)
    )


def daily(act: Act, secret: Code) -> Match:
    return _open(act, Kind.DAILY, Board(DAILY_RULES, secret, act.player))._replace(day=act.today)


def again(act: Act, last: Match, chance: Random) -> Match:
    """Another game like `last`. In a challenge, whoever asks for it sets the secret."""
    rules, is_theirs = last.rules, act.player in last.sides
    opponent = last.opponent_of(act.player) if is_theirs else None
    if last.kind is Kind.CHALLENGE:
        return challenge(act, rules, ENGINE if ENGINE in last.sides else opponent)
    if last.kind is not Kind.DUEL:
        return random_game(act, rules, last.board.mode, chance, solo=last.is_personal)
    if not opponent:
        raise Refusal(Reason.NOT_YOUR_GAME)
    return duel(act, rules, opponent, last.level, chance)


def _open(act: Act, kind: Kind, *boards: Board) -> Match:
    """The act lends the match its id, so an act that is delivered twice opens one game."""
    return Match(
        act.id, kind, act.server_id, act.channel_id, act.player, act.language, boards, act.at
    )


def _check_opponent(act: Act, opponent: Player | None) -> None:
    if opponent == act.player:
        raise Refusal(Reason.AGAINST_ONESELF)
    if opponent != ENGINE and not act.server_id:
        raise Refusal(Reason.NEEDS_SERVER)
    if opponent and opponent.is_erased:
        raise Refusal(Reason.OPPONENT_GONE)
