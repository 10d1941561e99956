"""Over generated games, every line of a review is checked against the numbers behind it."""

import re
from itertools import permutations, product
from random import Random

import pytest

from codebreaker import engine
from codebreaker.board import ENGINE, Board, Player
from codebreaker.rules import PRESETS, Level, Mode
from codebreaker.scoring import score
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import ENGLISH, Words
from cogs.ui.reviews import review_of, write_review

PLAYER = Player(1, "Player")
ROUNDING = 0.00501


def play(rules, mode, random, people=(PLAYER,), levels=(*Level, None)):
    """Good guesses, careless ones and wild ones, until it is won, lost or given up."""
    board = Board(rules, rules.draw(random), mode=mode)
    while not board.is_over and not (board.moves and None in levels and random.random() < 0.05):
        level = Level.NORMAL if mode is Mode.HARD else random.choice(levels)
        code = engine.choose(rules, board.clues, level, random) if level else rules.draw(random)
        if mode is Mode.EVIL:
            board = board._replace(secret=engine.evade(rules, board.clues, code, random))
        if code not in (move.code for move in board.moves):
            board = board.guess(random.choice(people), code)
    return board


def texts(board, words=ENGLISH):
    replies = write_review(board, words, share=None)
    steps = [embed.description for reply in replies for embed in reply.embeds if embed.description]
    return replies[0].content, steps


class Checker:
    """Each line must be one that it knows. What the scorer can tell, it works out for itself."""

    def __init__(self, board):
        self.board, self.review = board, review_of(board)
        self.steps = self.review.steps
        symbols, length = board.rules.symbols, board.rules.length
        codes = (
            product(symbols, repeat=length)
            if board.rules.repeats
            else permutations(symbols, length)
        )
        self.left = [list(map("".join, codes))]
        for clue in board.clues:
            self.left.append(list(filter(clue.allows, self.left[-1])))
        self.seen = set()

    def check(self, text, claims):
        for line in text.split("\n"):
            matches = [(p, m) for p in claims if (m := re.fullmatch(p, line))]
            assert len(matches) == 1, line
            ((pattern, match),) = matches
            assert claims[pattern](*match.groups()), line
            self.seen.add(pattern)
        return claims.keys()

    def average_left(self, turn, code):
        answers = [score(code, secret) for secret in self.left[turn]]
        return sum(answers.count(answer) ** 2 for answer in set(answers)) / len(answers)

    def step(self, turn, text):
        step, before, code = self.steps[turn], self.left[turn], self.board.moves[turn].code
        can_win, got = code in before, self.board.moves[turn].feedback
        assert bool(re.search("Better|better probe", text)) == bool(step.better)
        assert ("ost:" in text) == (step.loss > 0)
        return self.check(
            text,
            {
                r"`(\d\d)` .*`(\w+)` `(\d)\D+(\d).`": lambda n, shown, *answer: (
                    (int(n), shown, tuple(map(int, answer))) == (turn + 1, code, got)
                ),
                r"(\S+) → (\S+) left(?: \((\w+)\))? · skill (≈?)(\d+)": lambda a, b, luck, est, n: (
                    (a, b) == (f"{len(before):,}", f"{len(self.left[turn + 1]):,}")
                    and (n == "100") == (not step.loss)
                    and int(n) == pytest.approx(max(0, 100 * (1 - step.loss)), abs=1)
                    and bool(est) != step.exact
                    and {None: True, "lucky": step.luck > 50, "unlucky": step.luck < 50}[luck]
                ),
                r"⭐ Optimal: nothing lost\.": lambda: step.exact and not step.loss and can_win,
                r"⭐ An optimal probe: nothing lost\.": lambda: (
                    step.exact and not (step.loss or can_win)
                ),
                r"⭐ I found nothing better\.": lambda: not (step.exact or step.loss),
                r"[✅🤔❌] (Cost|Estimated cost): (under )?(\S+) guesses.": lambda kind, under, n: (
                    (kind == "Cost") == step.exact
                    and float(n) > 0
                    and (step.loss < float(n) if under else abs(step.loss - float(n)) < ROUNDING)
                ),
                r"That is within my margin of error\.": lambda: not (step.exact or step.better),
                r"Guess (\d+) had ruled it out\.": lambda n: (
                    int(n) <= turn and not self.board.clues[int(n) - 1].allows(code)
                ),
                r"A better probe: `(\w+)`\.": lambda better: (
                    code != better == step.better and not can_win and better not in before
                ),
                r"Better: `(\w+)`(, a probe)?\.": lambda better, probe: (
                    code != better == step.better and bool(probe) == (better not in before)
                ),
            },
        )

    def verdict(self, text):
        review, board = self.review, self.board
        *parts, total = (
            float(n) for n in re.findall(r"^`=? *([-+]?[\d.]+)` ", text, re.M)[:5] if "." in n
        )
        assert sum(parts) == pytest.approx(total)
        assert ("estimates" in text) != review.exact
        lesson = re.search(r"Learn from guess (\d+)", text)
        turn = int(lesson[1]) - 1 if lesson else 0
        step, before = self.steps[turn], self.left[turn]
        code, slips = step.clue.code, [each for each in self.steps if each.better]
        assert ("could not win" in text) == bool(lesson and code not in before)

        def near(shown, number, within=ROUNDING):
            return abs(float(shown) - number) < within

        return self.check(
            text,
            {
                r"### 🎓 Skill (≈?)(\d+)": lambda about, skill: (
                    (skill == "100") == (not review.loss) and bool(about) != review.exact
                ),
                r"Guesses by \*\*Player\*\*, at .*`(\w+)`": lambda secret: secret == board.secret,
                r"` *(\S+)` par: .*": lambda par: near(par, review.par),
                r"` *(\S+)` skill: (nothing|under 0.01|lost).*": lambda loss, how: (
                    near(loss, review.loss)
                    and (how == "nothing") == (not review.loss)
                    and (how != "under 0.01" or review.loss < 0.01)
                ),
                r"` *(\S+)` luck: (kind|unkind|about).*": lambda luck, how: (
                    near(luck, -review.luck, 3 * ROUNDING)
                    and {
                        "kind": review.luck > 0,
                        "unkind": review.luck < 0,
                        "about": abs(review.luck) < 0.1,
                    }[how]
                ),
                r"` *(\S+)` the secret's dodging": lambda luck: (
                    board.mode is Mode.EVIL and near(luck, -review.luck, 3 * ROUNDING)
                ),
                r"` *(\S+)` still to go.*": lambda rest: (
                    not board.is_solved and near(rest, -review.to_go)
                ),
                r"`= *(\S+)` guesses played": lambda played: float(played) == len(board.moves),
                r"-# These are estimates.*": lambda: not review.exact,
                r"-# The averages and chances are for .*": lambda: board.mode is Mode.EVIL,
                r"### ⭐ Flawless.*": lambda: review.exact and not review.loss,
                r"### ✅ No guess that I can be sure to beat": lambda: not slips,
                r"### 💡 Learn from guess \d+": lambda: (
                    step.better and step.loss == max(s.loss for s in slips)
                ),
                r"`(\w+)` could not win.* (\d+) \(`(\w+)`.* `(\d)\D+(\d).`, not `(\d)\D+(\d).`.": (
                    lambda guess, n, earlier, *marks: (
                        (guess, earlier) == (code, board.moves[int(n) - 1].code)
                        and tuple(map(int, marks))
                        == (*score(earlier, code), *score(earlier, board.secret))
                        and marks[:2] != marks[2:]
                    )
                ),
                r"The clues already left only `(\w+)`\.": lambda only: before == [only] != [code],
                r"`(\w+)` was better: .* (\S+) codes .* leaves (\S+)\.": lambda better, few, more: (
                    better == step.better
                    and float(few) < float(more)
                    and near(few, self.average_left(turn, better), 0.0501)
                    and near(more, self.average_left(turn, code), 0.0501)
                ),
                r"`(\w+)` was better: it had a chance to win at once\.": lambda better: (
                    better == step.better and better in before and code not in before
                ),
                r"`(\w+)` was better: it finishes sooner on average\.": lambda better: (
                    better == step.better and step.loss > 0
                ),
                r"(\d+) costly guesses were codes already ruled out.*": lambda count: (
                    int(count)
                    == sum(s.best.can_win and not s.can_win and s.skill < 85 for s in slips)
                ),
            },
        )


def test_every_sentence_is_true_and_every_sentence_comes_up():
    random, known, seen = Random(12), set(), set()
    games = [(PRESETS[name], Mode.NORMAL) for name in ("1a2b", "pegs", "rygb", "rygb")] * 15
    games += [
        (PRESETS[name], mode) for name in ("bulls", "mastermind", "pegs") for mode in Mode
    ] * 2
    games += [(PRESETS["pegs"].customised(max_guesses=limit), Mode.NORMAL) for limit in range(1, 6)]
    games += [(PRESETS["super"], Mode.NORMAL), (PRESETS["bulls"].customised(3), Mode.NORMAL)]
    for rules, mode in games:
        checker = Checker(board := play(rules, mode, random))
        verdict, pages = texts(board)
        steps = "\n\n".join(pages).split("\n\n")
        assert len(steps) == len(board.moves)
        known.update(checker.verdict(verdict), *map(checker.step, range(len(steps)), steps))
        seen |= checker.seen
    assert known - seen == set()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_bot_finds_no_fault_with_its_own_play(rules):
    random = Random(3)
    for _ in range(4):
        board = play(rules, Mode.NORMAL, random, [ENGINE], [Level.PERFECT])
        review = review_of(board)
        assert review.engine_left[1:] == tuple(step.after for step in review.steps)
        assert re.match("### 🎓 Skill ≈?100\n", texts(board)[0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_review_is_within_what_discord_draws(language):
    rules, random = PRESETS["super"].customised(length=6, max_guesses=30), Random(1)
    board = Board(rules, rules.draw(random))
    for turn in range(30):
        board = board.guess(Player(1 + turn % 2, "🙂_" * 16), rules.draw(random))
    verdict, pages = texts(board, Words(language))
    assert len(verdict) <= 2000
    for text in (verdict, *pages):
        elements = re.findall(r"`[^`]+`|\*\*.+?\*\*|\\.|[\u2600-\u2bff\U0001f000-\U0001faff]", text)
        assert len(elements) <= 200
        assert len(text) <= 4096
