"""The parts that the coach's sentences are made of: symbols, lists, amounts and claims."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from codebreaker.engine.deductions import Claim, Copies, Fact
from codebreaker.rules import COLOURS
from cogs.i18n.words import Words

Namer = Callable[[str, Words], str]


def symbol_name(symbol: str, words: Words) -> str:
    """Write a digit as it is, and a colour as its emoji and its name."""
    if symbol not in COLOURS:
        return symbol
    return f"{COLOURS[symbol]}\N{NO-BREAK SPACE}{words('colour-name', letter=symbol)}"


def listed(items: Iterable[object], words: Words, key: str = "list-and") -> str:
    """Join items as in "1, 2 and 3". The message `key` joins the last item to the others."""
    *most, last = map(str, items)
    return words(key, most=words("list-comma").join(most), last=last) if most else last


def unit_of(symbol: str) -> str:
    """Return the noun for the symbols of a game that has `symbol`: "digits" or "pegs"."""
    return "digits" if symbol.isdecimal() else "pegs"


@dataclass(frozen=True)
class Phrases:
    """Writes phrases in one language, about one game's symbols."""

    words: Words
    name: Namer
    unit: str
    known: str = "reason-known"
    """The key of the sentence that states what a step takes as known."""

    def amount(self, count: int) -> str:
        """Write "3 digits". A count always has its noun, so that it is not taken for a symbol."""
        return self.words("reason-amount", count=count, unit=self.unit)

    def hits(self, count: int) -> str:
        return self.words("reason-amount", count=count, unit="hits")

    def symbol(self, symbol: str) -> str:
        return self.name(symbol, self.words)

    def slots(self, claims: Iterable[Claim], key: str = "list-and") -> str:
        """List the slots that some claims are about, from 1."""
        slots = {_slot_of(claim) for claim in claims}
        return listed(sorted(slot + 1 for slot in slots if slot is not None), self.words, key)

    def terms(self, claims: Sequence[Claim]) -> str:
        """Name claims as things to count: "7", "7 in slot 2", "red ×2" or "a second red"."""
        names = []
        for symbol, group in groupby(claims, lambda claim: claim.symbol):
            own = list(group)
            if len(own) > 1 and own[0] == Fact(symbol, None, holds=True):
                names.append(f"{self.symbol(symbol)}\N{NO-BREAK SPACE}×{len(own)}")
            else:
                names += map(self._term, own)
        return listed(names, self.words) if names else self.words("reason-nothing")

    def claims(self, claims: Iterable[Claim]) -> str:
        """Write claims, with similar ones in one clause: "5 and 7 are out, and 8 is in slot 2"."""
        *earlier, last = _clauses(list(dict.fromkeys(claims)))
        said = self._clause(last, "last")
        if not earlier:
            return said
        most = self.words("facts-comma").join(self._clause(each, "other") for each in earlier)
        return self.words("facts-and", most=most, last=said, count=len(earlier) + 1)

    def _term(self, claim: Claim) -> str:
        symbol = self.symbol(claim.symbol)
        if isinstance(claim, Copies):
            return self.words("reason-copy", symbol=symbol, nth=claim.times)
        if claim.slot is not None:
            return self.words("reason-symbol-in-slot", symbol=symbol, slot=claim.slot + 1)
        return symbol

    def _clause(self, claims: Sequence[Claim], position: str) -> str:
        """Write one group from `_clauses`. Its `position` in the sentence is "last" or "other"."""
        claim = claims[0]
        symbols = list(dict.fromkeys(each.symbol for each in claims))
        facts: dict[str, object] = {
            "symbols": listed(map(self.symbol, symbols), self.words),
            "count": len(symbols),
            "digit": int(symbols[-1]) if symbols[-1].isdecimal() else "none",  # Korean's particle
            "clause": position,
        }
        if isinstance(claim, Copies):
            if claim.holds:
                return self.words("fact-at-least", times=claim.times, **facts)
            return self.words("fact-at-most", times=claim.times - 1, **facts)
        if claim.slot is None:
            return self.words("fact-in-code" if claim.holds else "fact-not-in-code", **facts)
        if claim.holds:
            facts["count"] = len(claims)
            return self.words("fact-in-slot", slots=self.slots(claims), **facts)
        return self.words("fact-not-in-slot", slots=self.slots(claims, "list-or"), **facts)


def _slot_of(claim: Claim) -> int | None:
    return claim.slot if isinstance(claim, Fact) else None


def _clauses(claims: Sequence[Claim]) -> list[list[Claim]]:
    """Group the claims that one clause can state together.

    A group is about which symbols are in or out, about one symbol's slots, or about one slot.
    """
    about_slots = [claim for claim in claims if _slot_of(claim) is not None]
    in_slots = Counter((claim.symbol, claim.holds) for claim in about_slots)
    clauses: defaultdict[object, list[Claim]] = defaultdict(list)
    for claim in sorted(claims, key=_place_in_sentence):
        if isinstance(claim, Copies):
            clauses["times", claim.times, claim.holds].append(claim)
        elif claim.slot is not None and in_slots[claim.symbol, claim.holds] > 1:
            clauses["symbol", claim.symbol, claim.holds].append(claim)
        elif claim.slot is not None or not in_slots[claim.symbol, True]:  # placed implies present
            clauses["slot", claim.slot, claim.holds].append(claim)
    return list(clauses.values())


def _place_in_sentence(claim: Claim) -> tuple[bool, bool, bool]:
    """Return a key that sorts claims as a person finds them: first which symbols, then where."""
    is_limit = isinstance(claim, Copies) and not claim.holds
    return is_limit, _slot_of(claim) is not None, not claim.holds
