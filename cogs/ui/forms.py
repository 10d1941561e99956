"""Forms, which Discord calls modals. Like buttons, they hold no memory."""

from discord import ui

from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.buttons import Action


def code_form(words: Words, action: Action, match: Match, clues: str = "") -> ui.Modal:
    modal = ui.Modal(title=words(f"form-{action}"), custom_id=f"{action}:{match.id}")
    if clues:
        modal.add_item(ui.TextDisplay(clues))
    hint, example = markup.shape(match.rules, words), markup.example(match.rules)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="code", placeholder=example)
    modal.add_item(ui.Label(text=words("form-field"), description=hint, component=field))
    modal.stop()  # or discord.py would keep it in memory until it is submitted
    return modal
