"""A game at the terminal, in English."""

import getpass
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from codebreaker.board import Board, Player
from codebreaker.reading import MAX_INPUT, read_any_code, read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Notation, Rules
from codebreaker.scoring import Code, Feedback

_EXPLANATIONS = {
    Reason.TOO_LONG: "That is over {limit} characters. Type just the code.",
    Reason.WRONG_LENGTH: "A code is {rules.length} of {rules.alphabet}, and that has {found}.",
    Reason.UNKNOWN_SYMBOL: "{symbol!r} is not in this game, which uses {rules.alphabet}.",
    Reason.NO_ZERO: "0 is not in this game, which uses 1–9. For 0–9, use --rules bulls.",
    Reason.REPEATED_SYMBOL: "{symbol} is repeated, and in this game all must differ.",
    Reason.ALREADY_GUESSED: "{code} was guess {turn}, and got {answer}. Try another.",
    Reason.CONTRADICTION: "Clue {turn}, {code}={hits}A{pseudo_hits}B, cannot be true: {why}.",
}


def explain(refusal: Refusal) -> str:
    """Put a refusal into an English sentence."""
    facts: dict[str, Any] = dict(refusal.facts)
    if "notation" in facts:
        facts["answer"] = describe(Feedback(facts["hits"], facts["pseudo_hits"]), facts["notation"])
    if refusal.reason is Reason.CONTRADICTION:
        facts["why"] = _clash([row + 1 for row in facts["rows"][:-1]])
    return _EXPLANATIONS[refusal.reason].format(**facts)


def _clash(earlier: list[int]) -> str:
    """Say why a clue cannot be true, given the numbers of the earlier clues that rule it out."""
    if not earlier:
        return "no code gives that answer"
    *most, last = map(str, earlier)
    clues = f"clues {', '.join(most)} and {last}" if most else f"clue {last}"
    return f"no code fits both it and {clues}"


def describe(feedback: Feedback, notation: Notation) -> str:
    """Write feedback in a notation, as in "1A2B" or "1 hit, 2 pseudo-hits"."""
    hits, pseudo_hits = feedback
    match notation:
        case Notation.AB:
            return str(feedback)
        case Notation.YINYANG:
            return f"{hits}陽{pseudo_hits}陰"
        case Notation.HITS:
            return f"{_count(hits, 'hit')}, {_count(pseudo_hits, 'pseudo-hit')}"


def guess_digits(answer: str | int, max_num_guesses: int) -> bool:
    """Play a game at the terminal for the digits in `answer`, and return whether the player won.

    An answer that starts with 0 must be text. Raises ValueError if no such game can be played.
    """
    secret = read_any_code(answer) if len(str(answer)) <= MAX_INPUT else ""
    if not secret.isdecimal():
        raise ValueError(f"The answer must be 1 to {MAX_INPUT} digits.")
    if max_num_guesses < 1:
        raise ValueError("max_num_guesses must be at least 1.")
    rules = replace(PRESETS["mastermind"], length=len(secret), max_guesses=max_num_guesses)
    return play(rules, secret)


def play(rules: Rules, secret: Code | None) -> bool:
    """Play one game, and return whether the player won.

    If `secret` is None, ask for the secret first. The end of the input counts as a loss.
    """
    print("Guess Number")
    board = Board(rules, secret)
    try:
        if secret is None:
            hidden = getpass.getpass if sys.stdin.isatty() else input
            secret = _ask(hidden, "Set the answer...>", lambda text: read_code(text, rules))
            board = Board(rules, secret)
        while not board.is_over:
            board = board.guess(Player(1), _ask(input, "Guess...>", board.read_guess))
            _say(describe(board.moves[-1].feedback, rules.notation))
    except EOFError:
        print()
    if secret and not board.is_solved:
        print(f"The answer was {secret}.")
    print("Great! You got it!" if board.is_solved else "Oh, you lose!")
    return board.is_solved


def _ask(get: Callable[[str], str], prompt: str, read: Callable[[str], Code]) -> Code:
    """Ask for a code with `get`, again and again until `read` accepts what is typed."""
    while True:
        try:
            return read(get(prompt))
        except Refusal as refusal:
            _say(explain(refusal))


def _say(text: str) -> None:
    """Print `text`, with a stand-in for each character that the output's encoding lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if not "–".encode(encoding, "ignore"):
        text = text.replace("–", "-")
    print(text.encode(encoding, "replace").decode(encoding))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
