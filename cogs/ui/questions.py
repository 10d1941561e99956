"""Questions, which are asked in private and expire, and forms, which Discord calls modals."""

from collections.abc import Sequence
from datetime import timedelta

from discord import ButtonStyle, ui

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.which_game import Unclear
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards import title
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons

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


def _question(text: str, choices: Sequence[ButtonSpec], event: Event, words: Words) -> Reply:
    cancel = buttons(words, Action.CANCEL, until=event.at + QUESTION_LASTS)
    return Reply(text, buttons=[*choices, *cancel])


def _kept(code: str, match: Match) -> str:
    try:
        return read_code(code, match.rules)
    except Refusal:  # they are told why if they pick this game
        return code[:_ROOM_FOR_CODE]


def code_form(words: Words, action: Action, match: Match, clues: str = "") -> ui.Modal:
    modal = ui.Modal(title=words(f"form-{action}"), custom_id=f"{action}:{match.id}")
    if clues:
        modal.add_item(ui.TextDisplay(clues))
    hint, example = markup.shape(match.rules, words), markup.example(match.rules)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="code", placeholder=example)
    modal.add_item(ui.Label(text=words("form-field"), description=hint, component=field))
    modal.stop()  # or discord.py would keep it in memory until it is submitted
    return modal
