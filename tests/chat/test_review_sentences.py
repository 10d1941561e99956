"""Over generated games, every line of a review is checked against the numbers behind it."""

import re
from collections import Counter
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from codebreaker import engine
from codebreaker.board import ENGINE, Board, Player
from codebreaker.kinds.shared import Shared
from codebreaker.match import Ending
from codebreaker.rules import PRESETS, Level, Mode
from codebreaker.scoring import score
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import ENGLISH, Words
from cogs.ui.review_details import write_details
from cogs.ui.reviews import review_of, rows_before, write_review
from tests.core.test_matches import event_of

pytestmark = pytest.mark.sqlite_only

PLAYER, FRIEND = Player(1, "Player"), Player(2, "Friend")
ROUNDING = 0.00501


def near(shown, number, within=ROUNDING):
    return abs(float(shown.replace(",", "")) - number) < within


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


def game_of(board, **facts):
    ending = Ending.PLAYED_OUT if board.is_over else Ending.GAVE_UP
    return Shared.opened_by(event_of(ENGINE, 0), board, ending=ending, **facts)


def texts(replies):
    """What is above the embeds, and each embed's text."""
    pages = [embed.description for reply in replies for embed in reply.embeds if embed.description]
    return replies[0].content, pages


graded_once = cache(engine.review)


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    """A game is graded once, however many ways it is written, and no chart is drawn."""
    monkeypatch.setattr(engine, "review", graded_once, raising=False)
    monkeypatch.setattr("cogs.ui.chart.draw_chart", lambda *_: b"")


class Checker:
    """Each line must be one that it knows. What the scorer can tell, it works out for itself."""

    def __init__(self, board):
        self.board, self.review = board, review_of(game_of(board), board)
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
        return sum(size**2 for size in Counter(answers).values()) / len(answers)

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
                r"[✅🤔❌🎯] (Cost|Estimated cost): (under )?(\S+) guesses.": lambda kind, low, n: (
                    (kind == "Cost") == step.exact
                    and float(n) > 0
                    and (step.loss < float(n) if low else abs(step.loss - float(n)) < ROUNDING)
                ),
                r"That is within my margin of error\.": lambda: not (step.exact or step.better),
                r"(Player|Friend):": lambda name: name == self.board.moves[turn].player.name,
                r"It broke row (\d+)\.": lambda n: (
                    int(n) <= turn
                    and step.better in before
                    and not self.board.clues[int(n) - 1].allows(code)
                ),
                r"A better probe: `(\w+)`\.": lambda better: (
                    code != better == step.better and not can_win and better not in before
                ),
                r"Better: `(\w+)`(, a probe)?\.": lambda better, probe: (
                    code != better == step.better and bool(probe) == (better not in before)
                ),
            },
        )

    def figures(self, text):
        review, board = self.review, self.board
        *parts, total = (
            float(n) for n in re.findall(r"^`=? *([-+]?[\d.]+)` ", text, re.M)[:5] if "." in n
        )
        assert sum(parts) == pytest.approx(total)
        assert ("estimates" in text) != review.exact
        return self.check(
            text,
            {
                r"### 📊 The game in figures": lambda: text.startswith("###"),
                r"` *(\S+)` par: .*": lambda par: near(par, review.par),
                r"` *(\S+)` cost: (nothing|under 0.01|lost).*": lambda loss, how: (
                    near(loss, review.loss)
                    and (how == "nothing") == (not review.loss)
                    and (how != "under 0.01" or review.loss < 0.01)
                ),
                r"` *(\S+)` luck: (helpful|unhelpful|about).*": lambda luck, how: (
                    near(luck, -review.luck, 3 * ROUNDING)
                    and {
                        "helpful": review.luck > 0,
                        "unhelpful": review.luck < 0,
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
            },
        )

    def summary(self, game, reader):
        board, steps = self.board, self.steps
        reply = write_review(game, board, reader, ENGLISH)
        text, pages = texts([reply])
        beside = f"{text}\n{reply.embeds[-1].footer.text}"
        assert len(beside.split("\n")) <= 6
        assert len(beside.split()) <= 70

        own = [turn for turn, move in enumerate(board.moves) if move.player == reader]
        graded = [steps[turn] for turn in own] or steps
        costly = [t for t, step in enumerate(steps) if step.better and step.loss > 0.1 - 1e-9]
        mistakes = [t for t in own if t in costly and board.moves[t].code != board.secret]
        turn = max(mistakes, key=lambda turn: steps[turn].loss, default=0)
        step, before, code = steps[turn], self.left[turn], board.moves[turn].code
        is_fair = board.is_over and not game.hinted
        assert ("**Guess " in text) == bool(mistakes) == (reply.buttons[0].label == "Try again")
        assert ("hints" in text, "given up" in text) == (game.hinted, not board.is_over)
        assert step.better == board.secret or f"`{step.better}`" not in text

        rows = "\n".join(pages).split("\n")
        for at, (row, move) in enumerate(zip(rows, board.moves, strict=True)):
            bad = "❌" if steps[at].loss > 0.4 else "🤔"
            mark = "🎯" if move.code == board.secret else bad if at in costly else "✅"
            name = f" {move.player.name}" if len(board.guessers) > 1 else ""
            hits, pseudo_hits = move.feedback
            shape = rf"`{at + 1:02}` \W*`{move.code}` `{hits}\D+{pseudo_hits}.` {mark}{name}"
            assert re.fullmatch(shape, row)

        def is_lesson(number, about, cost):
            return int(number) == turn + 1 and bool(about) != step.exact and near(cost, step.loss)

        def is_named(name):
            people = {reader} if own else board.guessers
            return name == (f"**{min(people, key=id).name}**" if len(people) == 1 else "everyone")

        return self.check(
            text.replace("\n> ", "\n"),
            {
                r"### 🎓 Skill (≈?)(\d+)": lambda about, skill: (
                    int(skill) == sum(step.skill for step in graded) // len(graded)
                    and bool(about) != all(step.exact for step in graded)
                    and (is_fair or skill != "100")
                ),
                r"### 🎓 Review": lambda: not is_fair,
                r"By (\S+) · code .*`(\w+)`": lambda name, secret: (
                    is_named(name) and secret == board.secret
                ),
                r"💡 Played with hints.*": lambda: game.hinted,
                r"🏳️ The game was given up": lambda: not board.is_over,
                r"⭐ Flawless.*": lambda: is_fair and all(s.exact and not s.loss for s in graded),
                r"✅ No clear mistake.*": lambda: is_fair and not set(costly) & set(own or costly),
                r"\*\*Guess (\d+) broke row (\d+)\*\*, at a cost of (≈?)(\S+) guesses\.": (
                    lambda number, row, *cost: (
                        is_lesson(number, *cost)
                        and int(row) <= turn
                        and not board.clues[int(row) - 1].allows(code)
                        and step.better in before
                    )
                ),
                r"\*\*Guess (\d+) told too little\*\*, at a cost of (≈?)(\S+) guesses\.": (
                    lambda *lesson: (
                        is_lesson(*lesson) and (code in before or step.better not in before)
                    )
                ),
                r"If `(\w+)` were .* row (\d+) would say `(\d)\D+(\d).`, not `(\d)\D+(\d).`\.": (
                    lambda guess, row, *marks: (
                        (earlier := board.moves[int(row) - 1])
                        and guess == code
                        and tuple(map(int, marks))
                        == (*score(earlier.code, code), *earlier.feedback)
                        and marks[:2] != marks[2:]
                    )
                ),
                r"On average `(\w+)` leaves (\S+) codes, and the best guess (\S+)\.": (
                    lambda guess, more, fewer: (
                        guess == code
                        and more != fewer
                        and self.average_left(turn, step.better) < self.average_left(turn, code)
                        and near(fewer, self.average_left(turn, step.better), 0.0501)
                        and near(more, self.average_left(turn, code), 0.0501)
                    )
                ),
                r"The codes that `(\w+)` leaves take longer .*": lambda guess: (
                    guess == code
                    and step.loss > 0
                    and (code in before or step.better not in before)
                ),
            },
        )


def test_every_sentence_is_true_and_every_sentence_comes_up():
    random, known, seen = Random(12), set(), set()
    names = ("1a2b", "pegs", "rygb", "rygb", "baseball", "hitblow")
    games = [(PRESETS[name], Mode.NORMAL) for name in names] * 6
    games += [(PRESETS[name], mode) for name in ("bulls", "mastermind", "pegs") for mode in Mode]
    games += [(PRESETS["pegs"].customised(max_guesses=limit), Mode.NORMAL) for limit in range(1, 6)]
    games += [(PRESETS["super"], Mode.NORMAL)]
    boards = [play(*game, random, random.choice([[PLAYER], [PLAYER, FRIEND]])) for game in games]
    boards += [play(PRESETS["pegs"], Mode.NORMAL, random, levels=[level]) for level in Level]
    boards.append(Board(PRESETS["rygb"], "BGYG").guess(PLAYER, "BYYB").guess(PLAYER, "BRYG"))
    for board in boards:
        checker = Checker(board)
        figures, pages = texts(write_details(game_of(board), board, ENGLISH))
        steps = "\n\n".join(pages).split("\n\n")
        assert len(steps) == len(board.moves)
        known.update(checker.figures(figures), *map(checker.step, range(len(steps)), steps))
        for reader, hinted in product((PLAYER, FRIEND), (False, True)):
            known.update(checker.summary(game_of(board, hinted=hinted), reader))
        seen |= checker.seen
    assert known - seen == set()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_bot_finds_no_fault_with_its_own_play(rules):
    random = Random(3)
    for _ in range(4):
        board = play(rules, Mode.NORMAL, random, [ENGINE], [Level.PERFECT])
        review = review_of(game_of(board), board)
        assert review.engine_left[1:] == tuple(step.after for step in review.steps)
        assert re.match(
            "### 🎓 Skill ≈?100\n", write_review(game_of(board), board, PLAYER, ENGLISH).content
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_review_is_within_what_discord_draws(language):
    rules, random = PRESETS["super"].customised(length=6, max_guesses=30), Random(1)
    board = Board(rules, rules.draw(random))
    for turn in range(30):
        board = board.guess(Player(1 + turn % 2, "🙂_" * 16), rules.draw(random))
    game, words = game_of(board), Words(language)
    verdict, rows = texts([write_review(game, board, PLAYER, words)])
    figures, pages = texts(write_details(game, board, words))
    assert max(len(verdict), len(figures)) <= 2000
    for text in (verdict, figures, *rows, *pages, rows_before(board, 29, words)):
        elements = re.findall(r"`[^`]+`|\*\*.+?\*\*|\\.|[\u2600-\u2bff\U0001f000-\U0001faff]", text)
        assert len(elements) <= 200
        assert len(text) <= 4096
