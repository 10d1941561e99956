"""The questions that the bot asks. Their buttons expire."""

from collections.abc import Sequence

from discord import ButtonStyle

from codebreaker import waits
from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import code_for
from codebreaker.results import Ranking
from codebreaker.uptime import Now
from codebreaker.which_game import Question
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons

MOST_CHOICES = 24
_LONGEST_LABEL = 80
_ROOM_FOR_CODE = 40  # a custom id has 100 characters


def ask(text: str, action: Action, event: Event, words: Words, about: object = "") -> Reply:
    """Ask whether to go ahead with `action`."""
    until = event.at + waits.FOR_AN_ANSWER
    go_ahead = buttons(words, action, about=about, until=until)
    return Reply(text, buttons=go_ahead + buttons(words, Action.CANCEL, until=until))


def ask_which(question: Question, choose: Action, code: str, event: Event, words: Words) -> Reply:
    """Ask which game a command is for. Each button keeps the code."""
    choices = _choices(question.games, choose, code, event, words)
    secrets = [_as_secret(game, question, code, event, words) for game in _newest(question.secrets)]
    shown = markup.escape(code[:_ROOM_FOR_CODE])
    if secrets:
        text = words("which-secret" if choices else "which-secret-only", code=shown)
    elif choose is Action.CHOOSE_GUESS and len(choices) == 1:
        text = words("which-only", code=shown)
    else:
        text = words(f"which-{choose}", code=shown)
    return _with_choices(text, [*secrets, *choices], question.ended, event, words)


def ask_in_public(question: Question, code: str, event: Event, words: Words) -> Reply:
    """Ask about a code that was typed in a channel. A secret must be set anew, out of sight."""
    choices = _choices(question.games, Action.CHOOSE_GUESS, code, event, words)
    secrets = []
    for game in _newest(question.secrets):
        (button,) = buttons(words, Action.SECRET, about=game.id)
        secrets.append(_told_apart(button, game, question, event, words))
    is_private = len(choices) == 1 and question.games[0].hides_guesses
    key = "which-bare-private" if is_private else "which-bare"
    text = words(key if choices else "which-bare-secret")
    return _with_choices(text, [*secrets, *choices], question.ended, event, words)


def ask_which_to_end(
    choices: Sequence[tuple[Match, Match]], ended: Match | None, event: Event, words: Words
) -> Reply:
    """Ask which game to give up. Each choice is a game, and the whole or part of it that ends."""
    controls = []
    for game, part in reversed(choices):
        button = _choice(game, Action.CHOOSE_GIVE_UP, "", event, words, part.id)
        own_title = words.find(f"title-own-{game.kind}") if part is not game else None
        label = own_title or button.label
        if part is game and sum(each is game for each, _ in choices) > 1:
            label = words("end-for-everyone", game=label)[:_LONGEST_LABEL]
        controls.append(button._replace(label=label))
    return _with_choices(words("which-choose_give_up"), controls, ended, event, words)


def _newest(games: Sequence[Match]) -> list[Match]:
    return sorted(games, key=lambda game: -game.id)


def _choices(
    games: Sequence[Match], action: Action, code: str, event: Event, words: Words
) -> list[ButtonSpec]:
    """Make a button for each game. Games with the same name also show their last guess."""
    named = [(game, _choice(game, action, code, event, words)) for game in _newest(games)]
    labels = [button.label for _, button in named]
    choices = []
    for game, button in named:
        if labels.count(button.label) > 1 and game.board.moves:
            label = f"{game.board.moves[-1].code} · {button.label}"
            choices.append(button._replace(label=label[:_LONGEST_LABEL]))
        else:
            choices.append(button)
    return choices


def _choice(
    game: Match, action: Action, code: str, event: Event, words: Words, match_id: int | None = None
) -> ButtonSpec:
    """Make the button that names a game, and keeps the code for it."""
    about = f"{match_id or game.id}:{code_for(game.rules, code) or code[:_ROOM_FOR_CODE]}"
    (button,) = buttons(words, action, about=about, until=event.at + waits.FOR_AN_ANSWER)
    if action is Action.CHOOSE_SECRET:
        return button
    label = markup.plain_title(game, event.player, words)[:_LONGEST_LABEL]
    return button._replace(label=label, style=ButtonStyle.primary)


def _as_secret(
    game: Match, question: Question, code: str, event: Event, words: Words
) -> ButtonSpec:
    button = _choice(game, Action.CHOOSE_SECRET, code, event, words)
    if game.may_change_secret(event.player):
        button = button._replace(label=words("button-change_secret"))
    return _told_apart(button, game, question, event, words)


def _told_apart(
    button: ButtonSpec, game: Match, question: Question, event: Event, words: Words
) -> ButtonSpec:
    """Name the game on a secret's button, if several secrets are owed."""
    if len(question.secrets) == 1:
        return button
    title = markup.plain_title(game, event.player, words)
    return button._replace(label=f"🔐 {title}"[:_LONGEST_LABEL])


def _with_choices(
    text: str, choices: Sequence[ButtonSpec], ended: Match | None, event: Event, words: Words
) -> Reply:
    if ended and (ended.place == event.place or ended.follows(event)):
        title = markup.title(ended, event.player, words)
        text = markup.lines(words("which-last-ended", game=title), text)
    cancel = buttons(words, Action.CANCEL, until=event.at + waits.FOR_AN_ANSWER)
    return Reply(text, buttons=[*choices[:MOST_CHOICES], *cancel])


def price_of_hint(match: Match, hinted: Match, event: Event, words: Words) -> str | None:
    """Write the question that tells what a hint would cost in the records. None if it is free."""
    result = hinted.result_of_crack(event.player)
    charge = next((each.total for each in result.extras if each.name is Ranking.AVERAGE), None)
    has_others = event.place.has_others
    is_shared = has_others and not match.is_personal
    costs = []
    if match.is_ranked:
        costs.append(words("hint-costs-rank", whose="everyone" if is_shared else "own"))
    if match.is_ranked and charge and has_others:
        costs.append(words("hint-costs-average", guesses=charge))
    if result.friends_crack:
        costs.append(words("hint-costs-challenge"))
    title = f"-# {markup.title(match, event.player, words)}"
    return markup.lines(words("hint-question"), *costs, title) if costs else None


def ask_for_secret(match: Match, setter: Player, now: Now, words: Words) -> Reply:
    """Write the DM that asks a setter for their secret."""
    channel_id = str(match.channel_id)
    text = words(
        "secret-request",
        channel=channel_id,
        shape=markup.shape(match.rules, words),
        example=markup.example(match.rules),
        game=markup.title(match, setter, words),
    )
    text = markup.lines(text, time_limit(match, now, words))
    controls = buttons(words, Action.SECRET, Action.PICK, about=match.id)
    return Reply(text, [], controls, headline=words("secret-request-spent", channel=channel_id))


def time_limit(match: Match, now: Now, words: Words) -> str:
    """Say how long a game waits before play, and what happens then."""
    until = match.lapses_at(now) or now.at
    key = "turns-slow" if match.may_turn_slow else "lapses"
    return words(key, when=markup.deadline(until, now))
