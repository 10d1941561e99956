"""What a game looks like, at any moment of its life."""

import discord

from codebreaker.board import ENGINE, Board, Player
from codebreaker.match import WAIT_FOR_START, WAIT_FOR_TURN, Ending, Kind, Match, Phase
from codebreaker.results import wins_trophy
from codebreaker.rules import Mode, Notation
from cogs import markup
from cogs.markup import bold_name, lines
from cogs.posts import Action, Post, buttons
from cogs.words import Words

BLUE, ORANGE, GREEN, RED = 0x4DA6FF, 0xFF9F2E, 0x3BA55D, 0xED4245
_DUEL_SIDES = (("🔷", BLUE), ("🔶", ORANGE))


def draw(match: Match, words: Words, *, calling: bool = False) -> Post:
    """With `calling`, the opponent who is awaited is mentioned, and so notified."""
    called = _awaited_opponent(match)
    ping = called if calling else None
    who = f"<@{ping.id}>" if ping else bold_name(called, words)
    controls = buttons(words, *_actions(match), about=match.id)
    if match.ending is Ending.CALLED_OFF:
        return Post(words("called-off"), buttons=controls)
    if match.phase in (Phase.INVITED, Phase.SECRETS):
        return Post(_preparations(match, who, words), buttons=controls, ping=ping)
    status = (
        _result(match, words) if match.ending else _prompt(match, who if called else None, words)
    )
    embeds = [_embed(match, side, words) for side in range(len(match.boards))]
    embeds[-1].set_footer(text=lines(_label(match, words), _legend(match, words)))
    return Post(lines(_headline(match, words), status), embeds, controls, ping=ping)


def _is_between_people(match: Match) -> bool:
    return match.kind is Kind.DUEL and ENGINE not in match.sides


def _awaited_opponent(match: Match) -> Player | None:
    if match.invited:
        return match.opponent_of(match.starter)
    is_first_call = match.kind is Kind.CHALLENGE and not match.board.moves
    is_awaited = (is_first_call or _is_between_people(match)) and match.phase is Phase.PLAYING
    return match.board.guesser if is_awaited else None


def _actions(match: Match) -> list[Action]:
    match match.phase:
        case Phase.INVITED:
            return [Action.ACCEPT, Action.DECLINE]
        case Phase.SECRETS:
            return [Action.SECRET, Action.GIVE_UP]
        case Phase.PLAYING if _is_between_people(match):
            return [Action.GUESS, Action.GIVE_UP, Action.CLAIM]
        case Phase.PLAYING:
            return [Action.GUESS, Action.GIVE_UP]
    first = Action.SHARE_GRID if match.kind is Kind.DAILY else Action.AGAIN
    return [first, Action.REVIEW] if match.boards[0].moves else [first]


def _preparations(match: Match, who: str, words: Words) -> str:
    starter = bold_name(match.starter, words)
    if match.invited:
        news = words("invitation", starter=starter, opponent=who)
    elif match.kind is Kind.DUEL:
        opponent = bold_name(match.opponent_of(match.starter), words)
        news = words("duel-is-on", starter=starter, opponent=opponent)
    else:
        news = words("choosing", setter=starter, guesser=bold_name(match.board.guesser, words))
    setters = words("list-separator").join(bold_name(player, words) for player in match.awaited)
    return lines(
        news,
        markup.shape(match.rules, words),
        None if match.invited else words("how-to-set", setters=setters),
        f"-# {_label(match, words)}",
        words("lapses", when=markup.countdown(match.touched_at + WAIT_FOR_START)),
    )


def _headline(match: Match, words: Words) -> str | None:
    """The newest feedback that a person has had, as large as will fit a phone."""
    played = [board for board in match.boards if board.moves and board.guesser != ENGINE]
    if not played or match.ending not in (None, Ending.PLAYED_OUT):
        return None
    code, feedback, _ = max(reversed(played), key=lambda board: len(board.moves)).moves[-1]
    answer = markup.spelt_out(feedback, match.rules, words)
    if match.rules.has_colours:  # too wide for one line
        return f"{markup.boxed(code)}\n### {answer}"
    return f"{'###' if match.rules.notation is Notation.HITS else '##'} {code} → {answer}"


def _prompt(match: Match, who: str | None, words: Words) -> str:
    board, rules = match.board, match.rules
    call = None
    if who and match.kind is Kind.DUEL:
        deadline = markup.countdown(match.touched_at + WAIT_FOR_TURN)
        call = words("your-turn", player=who, deadline=deadline)
    elif who:
        call = words("your-challenge", player=who)
    last_chance = words("last-chance") if match.boards[0].is_solved else None
    if board.moves:
        return lines(call, last_chance)
    kind = Kind.SOLO if match.kind is Kind.SHARED and not match.server_id else match.kind
    return lines(
        None if _headline(match, words) else f"## {words(f'opening-{kind}')}",
        call,
        last_chance,
        markup.shape(rules, words),
        words.find(f"explain-{board.mode}"),
        words("how-to-guess", kind=kind, example=markup.example(rules)),
    )


def _result(match: Match, words: Words) -> str:
    winner = bold_name(match.winner, words)
    if match.kind is Kind.DUEL and match.winner:
        loser = bold_name(match.opponent_of(match.winner), words)
        news = words("duel-won", winner=winner, loser=loser, ending=match.ending)
    elif match.winner:
        news = words("won", winner=winner, turns=len(match.board.moves))
    else:
        news = words("drawn" if match.kind is Kind.DUEL else f"ended-{match.ending}")
    has_trophy = any(wins_trophy(b) and b.moves[-1].player.is_person for b in match.boards)
    return lines(news, words("trophy-won") if has_trophy else None, _why_unrated(match, words))


def _why_unrated(match: Match, words: Words) -> str | None:
    if match.rated or not _is_between_people(match):
        return None
    have_guessed = all(board.moves for board in match.boards)
    return words("unrated-too-many" if have_guessed else "unrated-too-short")


def _embed(match: Match, side: int, words: Words) -> discord.Embed:
    board = match.boards[side]
    if match.kind is Kind.DUEL:
        icon, colour = _DUEL_SIDES[side]
        top: str | None = f"{icon} {bold_name(board.guesser, words)}{_rating(board, words)}"
    else:
        colour = BLUE if not match.ending else GREEN if match.winner else RED
        top = _cast(match, words)
    rows = (
        f"`{turn:02}` {markup.boxed(code)} {markup.compact(feedback, board.rules.notation)}"
        + ("" if board.guesser else f" {markup.name(player, words)}")
        for turn, (code, feedback, player) in enumerate(board.moves, 1)
    )
    if match.ending and board.secret:
        bottom = words("secret-was", kind=match.kind, secret=markup.boxed(board.secret))
    else:
        bottom = words("cracked" if board.is_solved else "guesses-left", left=board.guesses_left)
    return discord.Embed(description=lines(top, *rows, bottom), colour=colour)


def _cast(match: Match, words: Words) -> str | None:
    if match.kind is Kind.SHARED:
        return None
    setter, guesser = match.board.setter, bold_name(match.board.guesser, words)
    day = match.day and match.day.isoformat()
    return words(f"cast-{match.kind}", setter=bold_name(setter, words), guesser=guesser, day=day)


def _rating(board: Board, words: Words) -> str:
    if not board.rating:
        return ""
    rating, change, provisional = board.rating
    key = "rating-change-provisional" if provisional else "rating-change"
    return " · " + words(key, rating=str(rating), change=f"{change:+}")


def _label(match: Match, words: Words) -> str:
    tags = [f"rules-{match.rules.name}"]
    if match.board.mode is not Mode.NORMAL:
        tags.append(f"tag-{match.board.mode}")
    if match.level:
        tags.append(f"level-{match.level}")
    if match.rules.is_custom:
        tags.append("tag-custom")
    if match.hinted:
        tags.append("tag-hinted")
    if match.kind is Kind.DUEL and not match.invited:
        tags.append("tag-rated" if match.rated else "tag-unrated")
    elif match.kind in (Kind.SHARED, Kind.SOLO) and not match.is_ranked:
        tags.append("tag-unranked")
    return " · ".join(map(words, tags))


def _legend(match: Match, words: Words) -> str:
    needs_palette = match.rules.has_colours and match.board.moves and not match.ending
    palette = markup.palette(match.rules, words) if needs_palette else None
    return lines(palette, words(f"legend-{match.rules.notation}"))
