"""Questions, asked in private. Each has Cancel, and expires."""

from collections.abc import Sequence
from datetime import timedelta

from discord import ButtonStyle

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.which_game import Unclear
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards import title
from cogs.ui.buttons import Action, Button, buttons
from cogs.ui.reply import Reply

QUESTION_LASTS = timedelta(minutes=5)
MOST_CHOICES = 24  # a message has 25 buttons
_ROOM_FOR_CODE = 40  # a custom id has 100 characters


def ask(text: str, action: Action, event: Event, words: Words, about: object = "") -> Reply:
    """Whether to go ahead with `action`."""
    until = event.at + QUESTION_LASTS
    return _question(text, buttons(words, action, about=about, until=until), event, words)


def ask_which(unclear: Unclear, choose: Action, code: str, event: Event, words: Words) -> Reply:
    choices = []
    for match in unclear.choices[:MOST_CHOICES]:
        about = f"{match.id}:{_kept(code, match)}"
        (button,) = buttons(words, choose, about=about, until=event.at + QUESTION_LASTS)
        label = title(match, event.player, words)[:80]
        choices.append(button._replace(label=label, style=ButtonStyle.primary))
    question = words(f"which-{choose}", code=markup.escape(code[:_ROOM_FOR_CODE]))
    if unclear.last_ended:
        ended = markup.escape(title(unclear.last_ended, event.player, words))
        question = markup.lines(words("which-last-ended", game=ended), question)
    return _question(question, choices, event, words)


def _question(text: str, choices: Sequence[Button], event: Event, words: Words) -> Reply:
    cancel = buttons(words, Action.CANCEL, until=event.at + QUESTION_LASTS)
    return Reply(text, buttons=[*choices, *cancel])


def _kept(code: str, match: Match) -> str:
    try:
        return read_code(code, match.rules)
    except Refusal:  # they are told why if they pick this game
        return code[:_ROOM_FOR_CODE]
