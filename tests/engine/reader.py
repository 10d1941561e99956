"""Reads a step's English as a person would, and checks each sentence and number by brute force.

The conclusion must follow from nothing but the rows and the claims that the sentences cite.
"""

import re
from collections import Counter
from dataclasses import replace

from codebreaker.engine import Copies, Fact
from cogs.i18n.words import ENGLISH
from cogs.ui.steps import write_reason
from tests.engine.brute_force import codes_of

N = r"(\d+) (?:digit|peg)s?"
HITS = r"(no|\d) hits?"
NTH = ["second", "third", "fourth", "fifth", "sixth"]
SENTENCES = {}


def sentence(pattern):
    def register(method):
        SENTENCES[pattern] = method
        return method

    return register


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def copy(symbol, nth):
    return Copies(symbol, nth, True) if nth > 1 else Fact(symbol, None, True)


def denied(claim):
    return replace(claim, holds=False) if isinstance(claim, Copies) else claim._replace(holds=False)


def symbols_of(code):
    return {
        copy(symbol, nth + 1) for symbol, times in Counter(code).items() for nth in range(times)
    }


def slots_of(code):
    return {Fact(symbol, slot, True) for slot, symbol in enumerate(code)}


def read_terms(text):
    terms = set()
    for name in re.split(", | and ", text):
        if found := re.fullmatch(r"(\w) in slot (\d)", name):
            terms.add(Fact(found[1], int(found[2]) - 1, True))
        elif found := re.fullmatch(r"a (\w+) (\w)", name):
            terms.add(copy(found[2], NTH.index(found[1]) + 2))
        else:
            symbol, times = re.fullmatch(r"(\w)(?:\s×(\d))?", name).groups()
            terms |= symbols_of(symbol * int(times or 1))
    return terms


def read_claims(text):
    claims = set()
    for clause in re.split("; and |; |, and ", text):
        subjects, rest = re.fullmatch(r"(.+?) (?:is|are|appears|each appear) (.+)", clause).groups()
        for symbol in re.split(", | and ", subjects):
            if rest in ("in the code", "out"):
                claims.add(Fact(symbol, None, rest != "out"))
            elif "slot" in rest:
                claims |= {Fact(symbol, slot - 1, "not" not in rest) for slot in numbers(rest)}
            else:
                (times,) = numbers(rest.replace("once", "1").replace("twice", "2"))
                is_least = "at least" in rest
                claims.add(Copies(symbol, times if is_least else times + 1, is_least))
    return claims


class Reader:
    """Checks one step. `known` is the claims of the steps before it."""

    seen = set()  # noqa: RUF012

    def __init__(self, rules, clues, known, step):
        self.rules = rules
        self.clues = clues
        self.step = step
        self.codes = codes_of(rules)
        self.known = set(known)
        self.cited = set()
        self.read = set()
        self.supposed = set()
        self.every = symbols_of(rules.symbols * (rules.length if rules.repeats else 1))
        self.counted = set()
        """The terms that the last sentence counted, of which `target` hold."""
        self.target = 0

    def check(self):
        said = write_reason(self.step, ENGLISH, lambda symbol, _: symbol)
        text = " ".join([*said.reason, said.conclusion])
        while text:
            matches = [(p, m) for p in SENTENCES if (m := re.match(rf"{p}\.(?: |$)", text))]
            assert matches, text
            pattern, match = matches[0]
            assert SENTENCES[pattern](self, *match.groups()), (match[0], said, self.clues)
            self.seen.add(pattern)
            text = text[match.end() :]

    def row(self, number):
        assert int(number) - 1 in self.step.rows
        self.read.add(clue := self.clues[int(number) - 1])
        return clue

    def cite(self, claims):
        self.cited |= claims
        return self.codes.prove(self.codes.fitting(claims=self.known), claims)

    def may_hold(self, terms):
        """Keep the terms that no cited claim rules out, taking one claim at a time."""
        where = self.codes.where
        return {t for t in terms if all(where(t) & where(claim) for claim in self.cited)}

    def follows(self, claims, cited):
        return self.codes.prove(self.codes.fitting(self.read, cited), claims)

    def count(self, terms, target):
        self.counted = terms
        self.target = target
        self.have = set()
        return True

    @sentence(rf"Row (\d+) finds (?:{N}|nothing)")
    def finds(self, row, found):
        self.old = clue = self.row(row)
        self.count(symbols_of(clue.code), sum(clue.feedback))
        return self.target == int(found or 0)

    @sentence(rf"Row (\d+) finds all {N}, so the code has nothing else")
    def finds_all(self, row, found):
        return self.finds(row, found) and self.lacks(found, 0)

    @sentence(rf"The code has {N}, so it needs {N} from outside this row")
    def lacks(self, length, lacked):
        self.count(self.every - self.counted, self.rules.length - self.target)
        return (int(length), int(lacked)) == (self.rules.length, self.target)

    @sentence(rf"The code has {N}")
    def length(self, length):
        return self.count(self.every, self.rules.length) and int(length) == self.target

    @sentence(rf"Row (\d+) has {HITS}")
    def hits(self, row, hits):
        self.old = clue = self.row(row)
        self.count(slots_of(clue.code), clue.feedback.hits)
        return self.target == sum(numbers(hits))

    @sentence(r"We already have (?:it|them): ([^.]+)")
    def have_all(self, terms):
        return self.have_some(terms) and len(self.have) == self.target

    @sentence(r"(?:If any other part of this row|There is no room for any more|No other slot)[^.]*")
    def no_more(self):
        return len(self.have) == self.target

    @sentence(r"We already have ([^.]+)")
    def have_some(self, terms):
        self.have = read_terms(terms)
        return self.cite(self.have) and self.have <= self.counted

    @sentence(rf"With ([^.]+), that would be {N}, which is too many")
    def overfills(self, terms, total):
        more = read_terms(terms)
        return more <= self.counted and len(self.have | more) == int(total) == self.target + 1

    @sentence(r"But we now have (\d), which is too many: ([^.]+)")
    def too_many(self, total, terms):
        return self.have_some(terms) and len(self.have) == int(total) > self.target

    @sentence(r"(?:We know that|With our assumption,) ([^.]+)")
    def we_know(self, claims):
        return self.cite(read_claims(claims))

    @sentence(r"There is none in ([^.]+)")
    def no_hit_in(self, slots):
        hits = {hit.slot + 1: hit for hit in self.counted}
        because = r"slot (\d) \((?:the row has (\w), but )?(.+?)\)"
        for slot, symbol, why in re.findall(because, slots):
            assert symbol in ("", hits[int(slot)].symbol)
            cause = read_claims(why)
            assert self.cite(cause)
            assert not self.codes.fitting(claims=[*cause, hits[int(slot)]])
        return True

    @sentence(r"That (?:leaves none|(?:leaves only|takes all of) ([^.]+?)(, which is too few)?)")
    def leaves(self, terms, too_few):
        if not terms:
            return self.target and not self.may_hold(self.counted)
        if terms.startswith("slot"):
            left = {hit for hit in self.counted if hit.slot + 1 in numbers(terms)}
        else:
            left = read_terms(terms)
        is_enough = len(left) < self.target if too_few else len(left) == self.target
        return is_enough and self.may_hold(self.counted) <= left <= self.counted

    @sentence(rf"Apart from (\w), there is only ([^.]+), which makes {N} at most")
    def apart_from(self, symbol, terms, most):
        self.have = read_terms(terms)
        others = {term for term in self.counted if term.symbol != symbol}
        return self.may_hold(others) <= self.have <= others and len(self.have) == int(most)

    @sentence(r"(?:The rest must|That can only) be ([^.]+)")
    def the_rest(self, terms):
        rest = read_terms(terms)
        (symbol,) = {term.symbol for term in rest}
        others = {term for term in self.counted if term.symbol != symbol}
        is_complete = self.may_hold(others) <= self.have
        return is_complete and rest <= self.counted and len(self.have | rest) == self.target

    @sentence(rf"Row (\d+) has (?:{N}|nothing) in a wrong slot")
    def misplaced(self, row, misplaced):
        clue = self.row(row)
        self.count(slots_of(clue.code), clue.feedback.pseudo_hits)
        return self.target == int(misplaced or 0)

    @sentence(r"The row puts ([^.]+), so that is what is in a wrong slot, and nothing else is")
    def misplaced_are(self, terms):
        return self.are_misplaced(terms) and len(self.have) == self.target

    @sentence(rf"The row puts ([^.]+), and the code would [^.]+\. That makes {N} in a wrong [^.]+")
    def too_many_misplaced(self, terms, total):
        return self.are_misplaced(terms) and len(self.have) == int(total) > self.target

    def are_misplaced(self, terms):
        self.have = read_terms(terms)
        claims = [claim for hit in self.have for claim in (denied(hit), copy(hit.symbol, 1))]
        cited = self.codes.fitting(claims=self.cited)
        return self.have <= self.counted and self.codes.prove(cited, claims)

    @sentence(r"That means that its ([^.]+) is either a hit, or not in the code at all")
    def hit_or_out(self, term):
        self.undecided = read_terms(term)
        return read_terms(term) <= self.counted - self.have and len(self.have) == self.target

    @sentence(r"That rules out a hit")
    def not_a_hit(self):
        return not self.may_hold(self.undecided)

    @sentence(r"Slots? ([^.]+) (?:is|are) taken")
    def taken(self, slots):
        known = self.codes.fitting(claims=self.known)
        fills = (Fact(s, slot - 1, True) for s in self.rules.symbols for slot in numbers(slots))
        held = {fact for fact in fills if self.codes.prove(known, [fact])}
        return self.cite(held) and len(held) >= len(numbers(slots))

    @sentence(r"(?:Only slots? ([^.]+) (?:is|are)|No slot is) left for (\w)(\. That is too few)?")
    def slots_left(self, slots, symbol, too_few):
        places = slots_of(symbol * self.rules.length)
        left = numbers(slots or "")
        cited = self.codes.fitting(claims=self.cited)
        is_short = not too_few or self.codes.prove(cited, [copy(symbol, len(left) + 1)])
        return is_short and {fact.slot + 1 for fact in self.may_hold(places)} <= set(left)

    @sentence(r"(?:Only (\w)|Nothing) is left for slot (\d)")
    def symbol_left(self, symbol, slot):
        fills = {Fact(each, int(slot) - 1, True) for each in self.rules.symbols}
        return {fact.symbol for fact in self.may_hold(fills)} <= {symbol}

    @sentence(r"There is no more of it to place")
    def used_up(self):
        limits = [c for c in self.cited if isinstance(c, Copies) and not c.holds]
        placed = Counter(c.symbol for c in self.cited if isinstance(c, Fact) and c.holds)
        return any(placed[limit.symbol] >= limit.times - 1 for limit in limits)

    @sentence(rf"Row (\d+) has ([^.]+) in place of ([^.]+), ignoring the order, and finds {N}")
    def swaps(self, row, gained, lost, found):
        self.change(self.row(row), symbols_of, sum)
        said = read_terms(lost), read_terms(gained), int(found)
        return said == (self.lost, self.gained, self.after)

    @sentence(rf"Row (\d+) changes only slots? ([^.]+), and has {HITS}")
    def changes(self, row, slots, hits):
        self.change(self.row(row), slots_of, lambda feedback: feedback.hits)
        changed = sorted(hit.slot + 1 for hit in self.lost)
        return (numbers(slots), sum(numbers(hits))) == (changed, self.after)

    def change(self, new, terms_of, total_of):
        self.lost = terms_of(self.old.code) - terms_of(new.code)
        self.gained = terms_of(new.code) - terms_of(self.old.code)
        self.after = total_of(new.feedback)
        self.losses = set()
        self.new = new

    @sentence(r"Row (\d+) owes (\d) \w+ to ([^.]+), which row (\d+) lacks")
    def loses(self, old, least, terms, new):
        self.losses = read_terms(terms)
        assert (self.row(old), self.row(new), len(self.losses)) == (self.old, self.new, int(least))
        return self.cite(self.losses) and self.losses <= self.lost

    @sentence(r"By row (\d+), what the two rows share gives (\d) \w+ at most")
    def kept(self, old, most):
        self.most_kept = int(most)
        return self.row(old) == self.old and self.most_kept == self.target - len(self.losses)

    @sentence(r"What is new in row (\d+) gives (?:(\d) \w+ at most: ([^.]+)|nothing)")
    def gains(self, new, most, terms):
        self.have = read_terms(terms) if terms else set()
        assert (self.row(new), len(self.have)) == (self.new, int(most or 0))
        return self.may_hold(self.gained) <= self.have <= self.gained

    @sentence(
        r"Row (\d+) reaches ([^.]+) only if [^.]+\. "
        r"Then the shared part gives exactly (\d) \w+, which leaves row (\d+) nothing [^.]+"
    )
    def at_best(self, new, written, kept, old):
        assert int(kept) == self.most_kept
        assert (self.row(old), self.row(new)) == (self.old, self.new)
        parts = [self.most_kept, len(self.have)] if self.have else []
        is_right = self.most_kept + len(self.have) == self.after
        return is_right and numbers(written) == [*parts, self.after]

    @sentence(rf"Rows (\d+) and (\d+) find (\d) \+ (\d) = {N}")
    def together(self, one, other, *written):
        rows = self.row(one), self.row(other)
        first, second = (symbols_of(clue.code) for clue in rows)
        self.both = first & second
        self.neither = self.every - first - second
        found = [sum(clue.feedback) for clue in rows]
        self.total = sum(found)
        self.working = []
        return list(map(int, written)) == [*found, self.total]

    @sentence(rf"We also have ([^.]+), which neither row has. That makes {N}")
    def plus_neither(self, terms, total):
        have = read_terms(terms)
        self.total += len(have)
        return self.cite(have) and have <= self.neither and int(total) == self.total

    @sentence(rf"That counts ([^.]+) twice, so it is really {N} at most")
    def less_shared(self, terms, total):
        have = read_terms(terms)
        self.total -= len(have)
        return self.cite(have) and have <= self.both and int(total) == self.total

    @sentence(rf"The code has only {N}, so we counted at least {N} twice")
    def excess(self, length, excess):
        return int(length) == self.rules.length == self.total - int(excess)

    @sentence(rf"The code has {N}, so it needs at least {N} from outside these two rows")
    def short(self, length, short):
        return int(length) == self.rules.length == self.total + int(short)

    @sentence(r"Only what both rows have can be counted twice, so that is ([^.]+)")
    def shared(self, terms):
        left = read_terms(terms)
        self.working = [self.total, len(left)]
        self.total -= len(left)
        return self.may_hold(self.both) <= left <= self.both and self.total == self.rules.length

    @sentence(r"(They have nothing|That is all that they have) in common, so [^.]+ counted twice")
    def not_shared(self, how):
        return not self.may_hold(self.both) and (how == "They have nothing") == (not self.both)

    @sentence(r"(?:Outside them, only ([^.]+) can be in the code|That leaves nothing [^.]+)")
    def outside(self, terms):
        left = read_terms(terms) if terms else set()
        self.total += len(left)
        is_complete = self.may_hold(self.neither) <= left <= self.neither
        return is_complete and self.total == self.rules.length

    @sentence(rf"With each counted once, we have (\d − \d = )?{N}: the whole code\. [^.]+")
    def counted_once(self, working, length):
        return numbers(working or "") == self.working and self.fills(length)

    def fills(self, length):
        return int(length) == self.total == self.rules.length

    @sentence(rf"That only just makes {N}. Both rows have ([^:]+): [^.]+")
    def just_enough(self, length, terms):
        return self.fills(length) and read_terms(terms) <= self.both

    @sentence(r"Assume that ([^.]+)")
    def suppose(self, claims):
        self.supposed = read_claims(claims)
        self.known |= self.supposed
        self.cited |= self.supposed
        return len(self.supposed) == 1 and len(self.step.why.inferences) <= 2

    @sentence(r"That cannot be, so the assumption is wrong")
    def impossible(self):
        return self.supposed and not self.codes.fitting(self.read, self.cited)

    @sentence(r"Then ([^.]+)")
    def then(self, claims):
        claims = read_claims(claims)
        self.known |= claims
        return self.follows(claims, self.cited)

    @sentence(r"No short reason is left, so try every code that fits ([^:]+): ([\d,]+) in all")
    def cases(self, rows, count):
        self.read = set(map(self.row, numbers(rows)))
        self.cited = {claim for claim in self.known if isinstance(claim, Fact)}
        self.left = self.codes.fitting(self.read, self.cited)
        return self.left.bit_count() == int(count.replace(",", ""))

    @sentence(r"(?:(?:It is|They are) ([^.]+)|They all agree)")
    def listed(self, codes):
        if not codes:
            return self.left.bit_count() > 6
        return re.split(", | and ", codes) == self.codes.spelt(self.left)

    @sentence(r"So ([^.]+)")
    def so(self, claims):
        said = read_claims(claims)
        proved = {*self.step.facts, *self.step.copies}
        assert said <= proved
        assert self.codes.prove(self.codes.fitting(claims=said), proved)
        if self.supposed:
            supposed = self.codes.fitting(claims=self.supposed)
            is_opposite = self.codes.fitting(claims=said) == self.codes.all ^ supposed
            return is_opposite and not self.codes.fitting(self.read, self.cited)
        return self.follows(said, self.cited)
