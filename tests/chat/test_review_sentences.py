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
from cogs.ui.grades import review_of
from cogs.ui.lessons import rows_before, write_second_try
from cogs.ui.review_details import write_details
from cogs.ui.reviews import write_review
from tests.core.test_matches import event_of
from tests.engine.brute_force import SCALE

pytestmark = pytest.mark.sqlite_only

PLAYER, FRIEND = Player(1, "Player"), Player(2, "Friend")
ROUNDING = 0.00501


def near(shown, number, within=ROUNDING):
    return abs(float(shown.replace(",", "")) - number) < within


def codes_in(text):
    return re.findall(r"`(\w+)`", text)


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
        assert len(beside.split("\n")) <= 8
        assert len(beside.split()) <= 90

        own = [turn for turn, move in enumerate(board.moves) if move.player == reader]
        graded = [steps[turn] for turn in own] or steps
        costly = [t for t, step in enumerate(steps) if step.better and step.loss > 0.1 - 1e-9]
        mistakes = [t for t in own if t in costly and board.moves[t].code != board.secret]
        lucky_win = [t for t in own if t in costly and t not in mistakes]
        turn = max(mistakes or lucky_win, key=lambda turn: steps[turn].loss, default=0)
        after = self.left[turn + 1]
        step, before, code = steps[turn], self.left[turn], board.moves[turn].code
        is_fair = board.is_over and not game.hinted
        assert ("> **" in text) == bool(mistakes or lucky_win)
        assert len(re.findall(r"^(?:> \*\*|[⭐✅🤔🎯])", text, re.M)) == 1, "one verdict"
        assert bool(mistakes) == (reply.buttons[0].label == "Try again")
        assert ("hints" in text, "given up" in text) == (game.hinted, not board.is_over)
        assert step.better == board.secret or f"`{step.better}`" not in text.partition(": `")[0]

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

        def is_gamble(number, left, *cost):
            as_good = len(after) <= self.average_left(turn, step.better)
            was_lucky = len(after) < self.average_left(turn, code)
            return is_lesson(number, *cost) and int(left) == len(after) and as_good and was_lucky

        def is_named(name):
            people = {reader} if own else board.guessers
            return name == (f"**{min(people, key=id).name}**" if len(people) == 1 else "everyone")

        return self.check(
            text.replace("\n> ", "\n"),
            {
                r"### 🎓 Skill (≈?)(\d+) out of 100": lambda about, skill: (
                    int(skill) == sum(step.skill for step in graded) // len(graded)
                    and bool(about) != all(step.exact for step in graded)
                    and (is_fair or skill != "100")
                ),
                r"### 🎓 Review": lambda: not is_fair,
                r"Guesses by (\S+) · code .*`(\w+)`": lambda name, secret: (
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
                r"\*\*Guess (\d+) told too little\*\*, .* of (≈?)(\S+) guesses. It left (\S+) .*": (
                    lambda number, about, cost, left: (
                        is_lesson(number, about, cost)
                        and near(left, len(after))
                        and len(after) > self.average_left(turn, step.better)
                    )
                ),
                r"\*\*It worked, .* Guess (\d+) left only (\d+) .* costs (≈?)(\S+) guesses.": (
                    is_gamble
                ),
                r"\*\*It worked, .* had 1 chance in (\S+), .* costs (≈?)(\S+) guesses.": (
                    lambda odds, *cost: (
                        is_lesson(turn + 1, *cost)
                        and near(odds, len(before))
                        and code == board.secret
                    )
                ),
                r"\*\*Guess (\d+) was not the best\*\*, at a cost of (≈?)(\S+) guesses\.": (
                    is_lesson
                ),
                r"All that fitted before it: (.*)": lambda codes: codes_in(codes) == before,
                r"It could not tell these apart: (.*)": lambda codes: codes_in(codes) == after,
                r"✅ No guess was clearly costly": lambda: (
                    not is_fair and not set(costly) & set(own or costly)
                ),
                r"🤔 Costly guesses: (\d+) of (\d+)": lambda count, total: (
                    not own
                    and int(total) == len(steps)
                    and int(count) == len(re.findall("[🤔❌]", "".join(rows)))
                ),
                r"🎯 The winning guess worked, but it was a gamble": lambda: (
                    not own and board.is_solved and costly == [len(steps) - 1]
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
                r"On average, the codes that `(\w+)` leaves take longer .*": lambda guess: (
                    guess == code
                    and step.loss > 0
                    and (code in before or step.better not in before or len(before) > 10)
                ),
            },
        )

    def second_try(self, turn, code):
        """Check what Try again says of `code`, against a review of the game with it in place."""
        board = self.board
        old = self.steps[turn]
        before = self.left[turn]
        tried = [*board.clues[:turn], (code, score(code, board.secret))]
        new = engine.grade(board.rules, tried, hard=board.mode is Mode.HARD)
        text = write_second_try(game_of(board), board, turn, code, ENGLISH)
        costs = {old.clue.code: old.loss, code: new.loss}
        wins = code == board.secret and (board.mode is not Mode.EVIL or len(before) == 1)
        assert "without hindsight" in text
        assert "have won" in text
        assert bool(re.search("On average|fits every", text)) == (abs(old.loss - new.loss) >= 0.05)

        def is_worse(worse, better):
            return costs[worse] > costs[better]

        return self.check(
            text,
            {
                r"### ⭐ I know of none better": lambda: not new.loss,
                r"### 📈 Better than before": lambda: new.loss < old.loss,
                r"### 📉 Worse than before": lambda: new.loss > old.loss,
                r"### ➖ About the same": lambda: abs(new.loss - old.loss) < 0.05,
                r"[✅🤔❌] (New guess|In the game) .*`(\w+)`: cost [≈<]?(\S+)": (
                    lambda which, guess, cost: (
                        guess == (code if which == "New guess" else old.clue.code)
                        and near(cost, costs[guess], 2 * ROUNDING)
                    )
                ),
                r"`(\w+)` fits every row before it, and `(\w+)` does not\.": lambda fits, other: (
                    is_worse(other, fits) and fits in before and other not in before
                ),
                r"If `(\w+)` were .* row (\d+) would say `(\d)\D+(\d).`, not `(\d)\D+(\d).`\.": (
                    lambda guess, row, *marks: (
                        (earlier := board.moves[int(row) - 1])
                        and costs[guess] == max(costs.values())
                        and tuple(map(int, marks))
                        == (*score(earlier.code, guess), *earlier.feedback)
                        and marks[:2] != marks[2:]
                    )
                ),
                r"On average `(\w+)` leaves (\S+) codes, and `(\w+)` only (\S+)\.": (
                    lambda worse, more, better, fewer: (
                        is_worse(worse, better)
                        and more != fewer
                        and self.average_left(turn, worse) > self.average_left(turn, better)
                        and near(more, self.average_left(turn, worse), 0.0501)
                        and near(fewer, self.average_left(turn, better), 0.0501)
                    )
                ),
                r"On average, the codes that `(\w+)` leaves .* that `(\w+)` leaves\.": is_worse,
                r"🎯 It would have won.*": lambda: wins,
                r"It would not have won on that turn\.": lambda: not wins,
                r"💡 I would play .*`(\w+)`\.": lambda pick: new.loss and pick == new.best.guess,
                r"It is as good as my pick, .*`(\w+)`\.": lambda pick: (
                    not new.loss and pick == new.best.guess
                ),
                r"-# I judge without hindsight.*": lambda: text.endswith("play."),
            },
        )


def check_games(boards, random):
    """Check all that is said of each game. Returns the sentences that never came up."""
    known = set()
    seen = set()
    for board in boards:
        checker = Checker(board)
        figures, pages = texts(write_details(game_of(board), board, ENGLISH))
        steps = "\n\n".join(pages).split("\n\n")
        assert len(steps) == len(board.moves)
        known.update(checker.figures(figures), *map(checker.step, range(len(steps)), steps))
        for reader, hinted in product((PLAYER, FRIEND), (False, True)):
            known.update(checker.summary(game_of(board, hinted=hinted), reader))
        turn = max(range(len(steps)), key=lambda turn: checker.steps[turn].loss)
        tries = [board.secret, random.choice(checker.left[turn]), board.rules.draw(random)]
        for code in tries[: 2 if board.mode is Mode.HARD else 3]:
            known.update(checker.second_try(turn, code))
        seen |= checker.seen
    return known - seen


def games_of(names, random):
    """Play a game of each preset named, by one or two players of one strength or of mixed ones."""
    strengths = [(*Level, None), (*Level, None), [Level.EASY], [Level.NORMAL], [None]]
    for name in names:
        people = random.choice([[PLAYER], [PLAYER, FRIEND]])
        yield play(PRESETS[name], Mode.NORMAL, random, people, random.choice(strengths))


def test_every_sentence_about_a_few_games_is_true():
    random = Random(12)
    check_games(games_of(["pegs", "rygb", "baseball", "hitblow"] * 2, random), random)


@pytest.mark.slow
def test_every_sentence_is_true_and_every_sentence_comes_up():
    random = Random(12)
    names = ("1a2b", "pegs", "rygb", "rygb", "baseball", "hitblow") * 8 * SCALE
    games = [(PRESETS[name], mode) for name in ("bulls", "mastermind", "pegs") for mode in Mode]
    games += [(PRESETS["pegs"].customised(max_guesses=limit), Mode.NORMAL) for limit in range(1, 6)]
    games = [*games * SCALE, (PRESETS["super"], Mode.NORMAL)]
    boards = list(games_of(names, random))
    boards += [play(*game, random, random.choice([[PLAYER], [PLAYER, FRIEND]])) for game in games]
    boards += [play(PRESETS["pegs"], Mode.NORMAL, random, levels=[level]) for level in Level]
    boards.append(Board(PRESETS["rygb"], "BGYG").guess(PLAYER, "BYYB").guess(PLAYER, "BRYG"))
    boards.append(Board(PRESETS["1a2b"], "1936").guess(PLAYER, "1296").guess(PLAYER, "1936"))
    boards.append(Board(PRESETS["baseball"], "471").guess(PLAYER, "614").guess(PLAYER, "136"))
    assert check_games(boards, random) == set()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_bot_finds_no_fault_with_its_own_play(rules):
    random = Random(3)
    for _ in range(4):
        board = play(rules, Mode.NORMAL, random, [ENGINE], [Level.PERFECT])
        review = review_of(game_of(board), board)
        assert review.engine_left[1:] == tuple(step.after for step in review.steps)
        assert re.match(
            "### 🎓 Skill ≈?100 ", write_review(game_of(board), board, PLAYER, ENGLISH).content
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
