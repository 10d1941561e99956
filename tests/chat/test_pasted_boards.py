"""What the bot shows can be pasted into `codebreaker solve`."""

import re
from itertools import product
from random import Random

import pytest

from bot.cli.notes import preset_named_in, read_game
from codebreaker.board import Board, Player
from codebreaker.kinds.shared import Shared
from codebreaker.match import Ending
from codebreaker.rules import PRESETS
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import words_for
from cogs.ui.boards import draw
from tests.chat.harness import rows
from tests.core.test_matches import event_of

pytestmark = pytest.mark.sqlite_only

PEOPLE = [Player(1, "BOB"), Player(2, "1234"), Player(3, "小紅 2c")]


def pastes(text):
    """As Copy Text gives it, and as selecting it on the screen does."""
    return text, re.sub(r"[`*\\]|^(#+|-#) ", "", text, flags=re.MULTILINE)


def clues_in(text, preset):
    return read_game(text, preset, None, None, is_assumed=False)[1]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_board_is_read_in_any_rules(language):
    random = Random(language)
    shapes = product(PRESETS.values(), (None, 3, 6), (1, 4, 14), (PEOPLE[:1], PEOPLE))
    for preset, length, turns, people in shapes:
        rules = preset.customised(length, 30)
        board = Board(rules, rules.draw(random))
        for code in dict.fromkeys(rules.draw(random) for _ in range(turns)):
            board = board if board.is_over else board.guess(random.choice(people), code)
        ending = Ending.PLAYED_OUT if board.is_over else random.choice([None, Ending.GAVE_UP])
        game = Shared.opened_by(event_of(people[0], 0), board, ending=ending)
        reply = await draw(game, words_for(language), None, event_of(people[0], 0).now)
        (embed,) = reply.embeds
        for text in pastes(f"{reply.content}\n{embed.description}\n{embed.footer.text}"):
            assert clues_in(text, preset) == list(board.clues), text
            assert preset_named_in(text) == PRESETS[rules.name], text


async def test_so_are_a_daily_a_puzzle_a_review_and_one_board_of_a_duel(player, friend):
    def check(shown):
        for text in pastes(shown.text):
            read = [f"{code} {answer}" for code, answer in clues_in(text, PRESETS["1a2b"])]
            assert read == [row[3:12] for row in rows(shown)]

    await player.types("/daily")
    check(await player.guesses("5678", "1243"))
    check(await player.types("/puzzle"))
    check(await player.guesses("1234"))
    check(await player.presses("Review", await player.wins("5678", "5679")))

    await player.duels(friend)
    await player.guesses("1243")
    first_board = (await friend.guesses("5679")).text.partition("🔶")[0]
    assert clues_in(first_board, PRESETS["1a2b"]) == [("1243", (2, 2))]
