"""Questions, which are asked in private and expire, and forms, which Discord calls modals."""

from datetime import timedelta

from discord import ButtonStyle, ui

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import code_for
from codebreaker.results import Ranking
from codebreaker.uptime import Now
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


def price_of_hint(match: Match, hinted: Match, event: Event, words: Words) -> str | None:
    """Say what a hint would cost, by what a crack would add to the records with it and without."""
    result = hinted.result_of_crack(event.player)
    charge = next((each.total for each in result.extras if each.name is Ranking.AVERAGE), None)
    has_others = event.place.has_others
    is_shared = has_others and not match.is_personal
    costs = markup.lines(
        words("hint-costs-rank", whose="everyone" if is_shared else "own")
        if match.is_ranked
        else None,
        words("hint-costs-average", guesses=charge)
        if match.is_ranked and charge and has_others
        else None,
        words("hint-costs-challenge") if result.friends_crack else None,
    )
    return costs and markup.lines(words("hint-question"), costs)


def ask_for_secret(match: Match, now: Now, words: Words) -> Reply:
    """Write the DM that asks a setter for their secret."""
    channel_id = str(match.channel_id)
    text = words(
        "secret-request",
        channel=channel_id,
        shape=markup.shape(match.rules, words),
        example=markup.example(match.rules),
        when=markup.countdown(match.lapses_at(now) or now.at),
    )
    controls = buttons(words, Action.SECRET, Action.PICK, about=match.id)
    return Reply(text, [], controls, headline=words("secret-request-spent", channel=channel_id))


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
