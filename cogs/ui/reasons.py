"""Puts one inference into sentences: what is counted, what is known, and what that leaves."""

from collections.abc import Iterable, Iterator

from codebreaker.engine.deductions import Claim, Copies, Inference, Sum
from cogs.ui.phrases import Phrases, listed


def write_inference(inference: Inference, phrases: Phrases, *, is_supposed: bool) -> str:
    """Write why an inference proves its claims, or how it fails if it refutes an assumption."""
    sentences = _Reason(inference, phrases, is_supposed).sentences()
    return phrases.words("sentence-gap").join(sentences)


class _Reason:
    """Writes the sentences for one inference. There is a method for each member of `Sum`."""

    def __init__(self, inference: Inference, phrases: Phrases, is_supposed: bool) -> None:
        self.inference = inference
        self.phrases = phrases
        self.words = phrases.words
        self.is_supposed = is_supposed
        self.rows = [row + 1 for row in inference.clues]
        self.answers = [clue.feedback for clue in inference.clues.values()]

    def sentences(self) -> Iterator[str]:
        match self.inference.sum:
            case Sum.FOUND | Sum.LACKED | Sum.LENGTH:
                yield self._number_of_symbols()
                yield from self._full() if self.inference.is_full else self._needed()
            case Sum.HITS:
                yield self.words("reason-hits", row=self.rows[0], hits=self.answers[0].hits)
                yield from self._full() if self.inference.is_full else self._needed_hits()
            case Sum.MISPLACED:
                yield from self._misplaced()
            case Sum.SLOT:
                yield from self._slot()
            case Sum.PLACES:
                yield from self._used_up() if self.inference.is_full else self._places()
            case Sum.FOUND_GAP | Sum.HITS_GAP:
                yield from self._gap()
            case Sum.OVERLAP:
                yield from self._overlap()

    def _number_of_symbols(self) -> str:
        """Say how many of the code's symbols a row finds or lacks, or how many there are."""
        amount = self.phrases.amount
        length = self.inference.length
        if self.inference.sum is Sum.LENGTH:
            return self.words("reason-length", length=amount(length))
        row = self.rows[0]
        found = sum(self.answers[0])
        if self.inference.sum is Sum.FOUND:
            key = "reason-finds" if found else "reason-finds-none"
            return self.words(key, row=row, found=amount(found))
        if found == length:
            return self.words("reason-finds-all", row=row, length=amount(length))
        lacked = amount(length - found)
        return self.words(
            "reason-lacks", row=row, found=amount(found), length=amount(length), lacked=lacked
        )

    def _full(self) -> Iterator[str]:
        """Say that the known claims already reach the sum's total, or exceed it."""
        terms = self.phrases.terms
        certain = self.inference.certain
        repeated = self.inference.repeated
        if not self.inference.proves:
            yield self.words("reason-too-many", count=len(certain), terms=terms(certain))
        elif repeated:
            if certain:
                yield self.words("reason-have-some", terms=terms(certain))
            total = self.phrases.amount(len(certain) + len(repeated))
            yield self.words("reason-would-overfill", terms=terms(repeated), total=total)
        elif certain:
            yield self.words("reason-have-all", count=len(certain), terms=terms(certain))
            yield self.words("reason-no-more", sum=self.inference.sum.value)

    def _needed(self) -> Iterator[str]:
        """Say that the sum needs every claim that is still possible, or needs more than those."""
        terms = self.phrases.terms
        possible = self.inference.possible
        repeated = self.inference.repeated
        yield from self._known()
        if not repeated:
            yield self._left(terms(possible))
            return
        symbol = self.phrases.symbol(repeated[0].symbol)
        if possible:
            most = self.phrases.amount(len(possible))
            yield self.words("reason-others", symbol=symbol, most=most, terms=terms(possible))
            yield self.words("reason-rest", terms=terms(repeated))
        else:
            yield self.words("reason-only-copies", terms=terms(repeated))

    def _needed_hits(self) -> Iterator[str]:
        """Say which slots cannot be the row's hits and why, and then which slots are left."""
        phrases = self.phrases
        possible = self.inference.possible
        slots = [
            self.words(
                "reason-slot-clash" if why.holds else "reason-slot-because",
                slot=phrases.slots([hit]),
                symbol=phrases.symbol(hit.symbol),
                why=phrases.claims([why]),
            )
            for hit, why in self.inference.ruled_out.items()
        ]
        if slots:
            yield self.words("reason-no-hit-in", slots=listed(slots, self.words, "list-or"))
        left = phrases.slots(possible) if possible else ""
        yield self._left(self.words("reason-slots", slots=left, count=len(possible)))

    def _misplaced(self) -> Iterator[str]:
        """Say that a row's pseudo-hits are all known, so one more symbol is a hit or is out."""
        inference = self.inference
        phrases = self.phrases
        pseudo_hits = self.answers[0].pseudo_hits
        key = "reason-misplaced" if pseudo_hits else "reason-misplaced-none"
        yield self.words(key, row=self.rows[0], misplaced=phrases.amount(pseudo_hits))

        subject = inference.proves[0].symbol if inference.proves else None
        present = {claim.symbol: claim for claim in inference.certain}
        misplaced = [hit for hit in inference.ruled_out if hit.symbol != subject]
        if misplaced:
            known = [present[hit.symbol] for hit in misplaced]
            known += [inference.ruled_out[hit] for hit in misplaced]
            yield self._we_know(known)
            key = "reason-misplaced-have" if subject else "reason-misplaced-too-many"
            count = len(misplaced)
            terms = phrases.terms(misplaced)
            yield self.words(key, terms=terms, count=count, amount=phrases.amount(count))
        for hit in (*inference.possible, *inference.ruled_out):
            if hit.symbol == subject:
                yield self.words("reason-hit-or-out", term=phrases.terms([hit]))
                yield self._we_know([inference.ruled_out.get(hit) or present[subject]])
                if hit in inference.ruled_out:
                    yield self.words("reason-not-a-hit")

    def _slot(self) -> Iterator[str]:
        """Say which symbol is left for a slot."""
        inference = self.inference
        slot = self.phrases.slots([*inference.possible, *inference.ruled_out])
        yield from self._known()
        if inference.possible:
            symbol = self.phrases.symbol(inference.possible[0].symbol)
            yield self.words("reason-last-symbol", symbol=symbol, slot=slot)
        else:
            yield self.words("reason-no-symbol", slot=slot)

    def _places(self) -> Iterator[str]:
        """Say which slots are left for a symbol."""
        inference = self.inference
        phrases = self.phrases
        possible = inference.possible
        causes = inference.ruled_out.values()
        taken = [cause for cause in causes if cause.holds]
        known = [*inference.certain[-1:], *(cause for cause in causes if not cause.holds)]
        if known:
            yield self._we_know(known)
        if taken:
            yield self.words("reason-taken", slots=phrases.slots(taken), count=len(taken))
        symbol = phrases.symbol([*possible, *inference.ruled_out][0].symbol)
        if possible:
            slots = phrases.slots(possible)
            yield self.words("reason-last-slot", symbol=symbol, slots=slots, count=len(possible))
        else:
            yield self.words("reason-no-slot", symbol=symbol)
        if possible and not inference.proves:
            yield self.words("reason-too-few")

    def _used_up(self) -> Iterator[str]:
        """Say that all of a symbol's copies have been placed."""
        yield self._we_know([*self.inference.ruled_out.values(), *self.inference.certain])
        yield self.words("reason-used-up")

    def _gap(self) -> Iterator[str]:
        """Say what changes between two rows, and why only the best case fits their answers."""
        inference = self.inference
        phrases = self.phrases
        old, new = self.rows
        lost = [*inference.certain, *inference.uncertain]
        gained = [*inference.possible, *inference.ruled_out]
        if inference.sum is Sum.HITS_GAP:
            before = self.answers[0].hits
            after = self.answers[1].hits
            yield self.words("reason-hits", row=old, hits=before)
            yield self.words(
                "reason-changes", row=new, slots=phrases.slots(lost), count=len(lost), hits=after
            )
        else:
            before = sum(self.answers[0])
            after = sum(self.answers[1])
            yield self.words("reason-finds", row=old, found=phrases.amount(before))
            yield self.words(
                "reason-swaps",
                row=new,
                lost=phrases.terms(_in_order(lost)),
                gained=phrases.terms(_in_order(gained)),
                found=phrases.amount(after),
            )
        yield from self._known()
        amount = phrases.amount
        if inference.sum is Sum.HITS_GAP:
            amount = phrases.hits
        rows = {"old": old, "new": new}
        losses = len(inference.certain)
        if losses:
            terms = phrases.terms(inference.certain)
            yield self.words("reason-loses", least=amount(losses), terms=terms, **rows)
        kept = amount(before - losses)
        yield self.words("reason-kept", kept=kept, **rows)
        gains = len(inference.possible)
        if gains:
            terms = phrases.terms(inference.possible)
            yield self.words("reason-gains", most=amount(gains), terms=terms, **rows)
        else:
            yield self.words("reason-gains-none", **rows)
        working = f"{before - losses} + {gains} = " if gains else ""
        yield self.words("reason-at-best", sum=f"{working}{after}", kept=kept, **rows)

    def _overlap(self) -> Iterator[str]:
        """Add up what two rows find, and compare the total with the code's length."""
        one = sum(self.answers[0])
        other = sum(self.answers[1])
        yield self.words(
            "reason-together",
            one=self.rows[0],
            other=self.rows[1],
            sum=f"{one} + {other}",
            found=self.phrases.amount(one + other),
        )
        if self.inference.is_full:
            yield from self._counted_twice(one + other)
        else:
            yield from self._in_neither(one + other)

    def _counted_twice(self, found: int) -> Iterator[str]:
        """Say what follows when two rows together find too many symbols.

        Every symbol that the rows can share is in the code, and the rows find the whole code.
        """
        inference = self.inference
        amount = self.phrases.amount
        terms = self.phrases.terms
        if inference.certain:
            total = amount(found + len(inference.certain))
            yield self.words("reason-plus-neither", terms=terms(inference.certain), total=total)
        length = amount(inference.length)
        if inference.possible:
            yield self.words("reason-excess", length=length, excess=amount(len(inference.possible)))
        yield from self._known()
        if inference.possible:
            yield self.words("reason-shared", terms=terms(inference.possible))
        else:
            yield self.words("reason-shared-out" if inference.ruled_out else "reason-shared-none")
        if not all(claim.holds for claim in inference.proves):
            twice = len(inference.possible)
            working = f"{inference.length + twice} − {twice} = " if twice else ""
            yield self.words("reason-fills", sum=working + length)

    def _in_neither(self, found: int) -> Iterator[str]:
        """Say what follows when two rows together find too few symbols.

        The code needs every possible symbol that is in neither row, and no more shared symbols.
        """
        inference = self.inference
        amount = self.phrases.amount
        terms = self.phrases.terms
        if inference.certain:
            total = amount(found - len(inference.certain))
            yield self.words("reason-less-shared", terms=terms(inference.certain), total=total)
        length = amount(inference.length)
        if inference.possible:
            short = amount(len(inference.possible))
            yield self.words("reason-short", length=length, short=short)
        yield from self._known()
        if inference.possible:
            yield self.words("reason-neither", terms=terms(inference.possible))
        else:
            yield self.words("reason-neither-none")
        denied = {claim.symbol for claim in inference.proves if not claim.holds}
        shared = [claim for claim in inference.uncertain if claim.symbol in denied]
        if shared:
            yield self.words("reason-just-enough", length=length, terms=terms(shared))

    def _known(self) -> Iterator[str]:
        """State the known claims that rule out terms of the sum, if there are any."""
        if self.inference.ruled_out:
            yield self._we_know(self.inference.ruled_out.values())

    def _we_know(self, claims: Iterable[Claim]) -> str:
        key = "reason-now" if self.is_supposed else self.phrases.known
        return self.words(key, claims=self.phrases.claims(claims))

    def _left(self, terms: str) -> str:
        """Say that only `terms` are left to make up the sum, or that nothing is left."""
        if not self.inference.possible:
            return self.words("reason-none-left")
        if self.inference.proves and not self.inference.ruled_out:
            return self.words("reason-takes-all", terms=terms)
        key = "reason-left" if self.inference.proves else "reason-left-too-few"
        return self.words(key, terms=terms)


def _in_order(claims: Iterable[Claim]) -> list[Claim]:
    """Sort claims by symbol, with each symbol's first copy before its second."""

    def symbol_and_copy(claim: Claim) -> tuple[str, int]:
        return claim.symbol, claim.times if isinstance(claim, Copies) else 1

    return sorted(claims, key=symbol_and_copy)
