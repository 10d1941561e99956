"""Questions, which are asked in private and expire, and forms, which Discord calls modals."""

from datetime import timedelta

from discord import ButtonStyle, ui

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import code_for
from codebreaker.which_game import Unclear
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.reply import Action, Reply, buttons

QUESTION_LASTS = timedelta(minutes=5)
MOST_CHOICES = 20
_ROOM_FOR_CODE = 40  # a custom id has 100 characters


def ask(text: str, action: Action, event: Event, words: Words, about: object = "") -> Reply:
    """Ask whether to go ahead with `action`."""
    until = event.at + QUESTION_LASTS
    go_ahead = buttons(words, action, about=about, until=until)
    return Reply(text, buttons=go_ahead + buttons(words, Action.CANCEL, until=until))


def ask_which(unclear: Unclear, choose: Action, code: str, event: Event, words: Words) -> Reply:
    """Ask which game a command is for. Each button keeps the code."""
    choices, until = [], event.at + QUESTION_LASTS

    def about(match: Match) -> str:
        return f"{match.id}:{code_for(match.rules, code) or code[:_ROOM_FOR_CODE]}"

    for match in sorted(unclear.choices, key=lambda match: -match.id)[:MOST_CHOICES]:
        (button,) = buttons(words, choose, about=about(match), until=until)
        label = markup.title(match, event.player, words)[:80]
        choices.append(button._replace(label=label, style=ButtonStyle.primary))
    is_yes_or_no = choose is Action.CHOOSE_GUESS and len(choices) == 1 and not unclear.wants_secret
    key = "which-only" if is_yes_or_no else f"which-{choose}"
    question = words(key, code=markup.escape(code[:_ROOM_FOR_CODE]))
    if waiting := unclear.wants_secret:
        choices[:0] = buttons(words, Action.CHOOSE_SECRET, about=about(waiting), until=until)
        question = markup.lines(words("which-secret-awaited"), question)
    if unclear.ended and (unclear.ended.place == event.place or unclear.ended.follows(event)):
        ended = markup.escape(markup.title(unclear.ended, event.player, words))
        question = markup.lines(words("which-last-ended", game=ended), question)
    return Reply(question, buttons=[*choices, *buttons(words, Action.CANCEL, until=until)])


def code_form(
    words: Words, action: Action, match: Match, event: Event, clues: str = ""
) -> ui.Modal:
    """Make a form. Its id is new each time, since a phone shows what it first saw under an id."""
    modal = ui.Modal(title=words(f"form-{action}"), custom_id=f"{action}:{match.id}:{event.id}")
    if clues:
        modal.add_item(ui.TextDisplay(clues))
    hint, example = markup.shape(match.rules, words).replace("\n", " "), markup.example(match.rules)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="code", placeholder=example)
    modal.add_item(ui.Label(text=words("form-field"), description=hint, component=field))
    modal.stop()  # or discord.py would keep it in memory until it is submitted
    return modal
