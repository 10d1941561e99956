import discord

from codebreaker import engine
from codebreaker.event import Event
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.scoring import Code, score
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import boxed, compact, lines
from cogs.ui.reply import BLUE, Action, Reply, buttons
from cogs.ui.rows import marked_row, row
from cogs.ui.steps import say_steps
from storage.store import Store


class PuzzleRenderer(Renderer[PuzzleGame]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        match, words = self.match, self.words
        embed = discord.Embed(colour=self.colour(match.board))
        if match.ending:
            secret = words("secret-was", kind=match.kind, secret=boxed(match.board.secret or ""))
            embed.description = lines(*self.rows(), secret)
            embed.set_footer(text=self._label())
            another = f"{match.difficulty}:{match.rules.name}"
            controls = buttons(words, Action.NEXT_PUZZLE, about=another)
            controls += buttons(words, Action.HOW_TO_SOLVE, about=match.id)
            text = self.result()
            _, current, best = await store.records.puzzles(match.starter, match.place)
            text = lines(text, words("puzzle-streak", current=current, best=best) if best else None)
        else:
            embed.description = lines(*self.rows())
            embed.set_footer(text=lines(self._label(), words(f"legend-{match.rules.notation}")))
            controls = buttons(words, *self.actions(), about=match.id)
            shape = markup.shape(match.rules, words)
            text = lines(f"### {self.opening()}", shape, words("puzzle-how"))
        return Reply(text, [embed], controls, headline=f"-# {self.opening()}")

    def rows(self) -> list[str]:
        """Write the clues. Once there is an answer, mark whether it fits each of them."""
        answer, rules, clues = self._answer, self.match.rules, enumerate(self.match.clues)
        if not answer:
            return [row(index, clue, rules, self.words) for index, clue in clues]
        return [
            marked_row(index, clue, rules, self.words, "✅" if clue.allows(answer) else "❌")
            for index, clue in clues
        ]

    def result(self) -> str:
        match, words, answer = self.match, self.words, self._answer
        if not answer:
            return words("puzzle-given-up")
        if match.winner:
            return f"### {words('puzzle-solved')}"
        numbered = enumerate(match.clues, 1)
        number, clue = next((number, clue) for number, clue in numbered if not clue.allows(answer))
        why = words(
            "puzzle-breaks",
            answer=boxed(answer),
            clue=f"`{clue.code}`",
            got=compact(clue.feedback, match.rules.notation, words),
            would_get=compact(score(clue.code, answer), match.rules.notation, words),
        )
        return lines(f"### {words('puzzle-wrong', number=number)}", why)

    def tags(self) -> list[str]:
        return [f"rules-{self.match.rules.name}", f"difficulty-{self.match.difficulty}"]

    @property
    def _answer(self) -> Code | None:
        moves = self.match.board.moves
        return moves[0].code if moves else None


def write_solution(puzzle: PuzzleGame, words: Words) -> Reply:
    """Write a finished puzzle's rows, and the steps that lead to its code. This is slow."""
    rules, clues = puzzle.rules, puzzle.clues
    text = lines(
        f"### {words('steps-heading')}",
        *(row(index, clue, rules, words) for index, clue in enumerate(clues)),
    )
    steps = say_steps(engine.explain(rules, clues), words)
    end = words("steps-end", secret=boxed(puzzle.board.secret or ""))
    embed = discord.Embed(description="\n\n".join([*steps, end]), colour=BLUE)
    return Reply(text, [embed.set_footer(text=words("steps-build"))])
