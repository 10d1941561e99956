"""Draws a puzzle: the clues, and afterwards whether the player's answer fits each clue."""

import discord

from codebreaker.event import Event
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.scoring import Code, score
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import boxed, compact, lines
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from cogs.ui.rows import marked_row, row
from storage.store import Store


def next_puzzle_button(puzzle: PuzzleGame, words: Words) -> tuple[ButtonSpec, ...]:
    return buttons(words, Action.NEXT_PUZZLE, about=f"{puzzle.difficulty}:{puzzle.rules.name}")


class PuzzleRenderer(Renderer[PuzzleGame]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        match = self.match
        words = self.words
        embed = discord.Embed(colour=self.colour(match.board))
        if match.ending:
            secret = words("secret-was", kind=match.kind, secret=boxed(match.board.secret or ""))
            embed.description = lines(*self.rows(), secret)
            embed.set_footer(text=self.label())
            controls = next_puzzle_button(match, words)
            controls += buttons(words, Action.HOW_TO_SOLVE, about=match.id)
            text = lines(self.result(), await self._streak(store))
        else:
            embed.description = lines(*self.rows())
            embed.set_footer(text=lines(self.label(), words(f"legend-{match.rules.notation}")))
            controls = buttons(words, *self.actions(), about=match.id)
            shape = markup.shape(match.rules, words)
            text = lines(f"### {self.opening()}", shape, words("puzzle-how"))
        return Reply(text, [embed], controls, headline=f"-# {self.opening()}")

    async def _streak(self, store: Store) -> str | None:
        """Write the player's current streak of solved puzzles, or else their best streak."""
        record = await store.records.puzzles(self.match.starter, self.match.place)
        if record.current:
            return self.words("puzzle-streak", current=record.current, best=record.best)
        return self.words("puzzle-best-streak", best=record.best) if record.best else None

    def rows(self) -> list[str]:
        """Write the clues. Once the player has answered, mark whether the answer fits each clue."""
        answer = self._answer
        rules = self.match.rules
        clues = enumerate(self.match.clues)
        if not answer:
            return [row(index, clue, rules, self.words) for index, clue in clues]
        return [
            marked_row(index, clue, rules, self.words, "✅" if clue.allows(answer) else "❌")
            for index, clue in clues
        ]

    def result(self) -> str:
        match = self.match
        words = self.words
        answer = self._answer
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
