"""The forms in which a code is typed. Discord calls them modals."""

from discord import TextStyle, ui

from codebreaker.event import Event
from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.reply import Action
from cogs.ui.steps import write_untried

LONGEST_NOTES = 500


def code_form(
    words: Words,
    action: Action,
    match: Match,
    event: Event,
    above: str = "",
    *,
    required: bool = True,
) -> ui.Modal:
    """Make a form that asks for one code, with the text `above` at the top.

    The form's id is new each time, because a phone caches a form by its id.
    """
    modal = ui.Modal(title=words(f"form-{action}"), custom_id=f"{action}:{match.id}:{event.id}")
    if above:
        modal.add_item(ui.TextDisplay(above))
    shape = markup.shape(match.rules, words).replace("\n", " ")
    example = markup.example(match.rules)
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="code", placeholder=example, required=required
    )
    modal.add_item(ui.Label(text=words("form-field"), description=shape, component=field))
    modal.stop()  # or discord.py would keep it in memory until it is submitted
    return modal


def add_notes(modal: ui.Modal, notes: str, words: Words) -> None:
    """Give a form a second field, which holds the player's notes so far."""
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="notes",
        style=TextStyle.paragraph,
        default=notes or None,
        required=False,
        max_length=LONGEST_NOTES,
    )
    about = words("form-notes-about", most=LONGEST_NOTES)
    modal.add_item(ui.Label(text=words("form-notes"), description=about, component=field))


def untried(match: Match, words: Words) -> str | None:
    """Write which symbols are in no guess so far. Return None before the first guess."""
    guesses = [move.code for move in match.board.moves]
    return write_untried(match.rules, guesses, words) if guesses else None
