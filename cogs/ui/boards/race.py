"""Draws a race's public post: the lobby, the scoreboard or the podium. No guess is shown."""

from collections.abc import Sequence

import discord

from codebreaker.event import Event
from codebreaker.kinds.race import PODIUM, Race, Racer, points
from codebreaker.match import Ending
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import countdown, lines, mentions, short_name
from cogs.ui.reply import BLUE, GOLD, MEDALS, ORANGE, Action, Reply, buttons
from storage.store import Store

ROWS_WHILE_RACING = 30
ROWS_PER_MESSAGE = 50  # even with long names these fit an embed, and Discord's apps draw them all


class RaceRenderer(Renderer[Race]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        race = self.match
        words = self.words
        attempts = await store.children.attempts(race)
        racers = race.standings(attempts)
        if race.invited:
            return self._lobby(racers)
        if race.ending:
            return self._podium(racers)
        if race.paused:
            status = words(
                "race-paused", secret=self._secret(), when=countdown(race.deadline(self.now))
            )
        else:
            ends_at = race.due_at(self.now, attempts) or self.now.at
            key = "race-all-done" if ends_at < race.deadline(self.now) else "race-running"
            status = words(key, when=countdown(ends_at))
        shape = None if race.paused else markup.shape(race.rules, words)
        has_guesses = any(racer.has_guessed for racer in racers)
        is_opening = race.lobby_minutes and race.round == 1 and not has_guesses
        pings = self.within_limit([racer.player for racer in racers]) if is_opening else []
        text = lines(f"### {self._round()}", shape, status, mentions(pings))
        shown = [self._row(racer) for racer in racers[:ROWS_WHILE_RACING]]
        if len(racers) > ROWS_WHILE_RACING:
            shown.append(words("race-more", racers=len(racers) - ROWS_WHILE_RACING))
        colour = ORANGE if race.paused else BLUE
        embed = discord.Embed(description=lines(*shown) or words("race-empty"), colour=colour)
        embed.set_footer(text=words("race-legend", most=points(race.rules, 1)))
        # The button stays during the pause. Where the bot may not post, only a press can show the
        # next round.
        controls = buttons(words, Action.PLAY_RACE, about=race.id)
        if race.paused:
            headline = words("race-round-over", round=self._round(), secret=self._secret())
        else:
            headline = f"-# {self._round()}"
        return Reply(text, [embed], controls, pings=pings, headline=headline)

    def _lobby(self, racers: Sequence[Racer]) -> Reply:
        race = self.match
        words = self.words
        if race.ending:
            return Reply(self.called_off(), headline=self.called_off())
        heading = words("race-lobby", starter=self.name(race.starter))
        text = lines(
            f"### {heading}",
            words("race-lobby-shape", rounds=len(race.boards), minutes=race.minutes),
            markup.shape(race.rules, words),
            words("race-lobby-starts", when=countdown(race.deadline(self.now))),
        )
        names = [short_name(racer.player, words, 16) for racer in racers[:ROWS_WHILE_RACING]]
        if len(racers) > ROWS_WHILE_RACING:
            names.append(words("race-more", racers=len(racers) - ROWS_WHILE_RACING))
        embed = discord.Embed(description=lines(*names) or words("race-empty"), colour=BLUE)
        controls = buttons(words, Action.JOIN, Action.START_NOW, about=race.id)
        return Reply(text, [embed], controls, headline=f"-# {heading}")

    def _podium(self, racers: Sequence[Racer]) -> Reply:
        race = self.match
        words = self.words
        medals = [
            f"{MEDALS[racer.rank]} {self.name(racer.player)}"
            for racer in racers[: 2 * PODIUM]
            if racer.has_medal and race.counts
        ]
        title = words("race-over")
        text = lines(
            f"## {title}",
            *medals,
            words("race-stopped", player=self.ender()) if race.ended_by else None,
            words("channel-gone") if race.channel_gone else None,
            words("race-unplayed", round=race.round) if race.ending is Ending.ABANDONED else None,
            words("race-too-few") if medals and not race.is_on_leaderboard(racers) else None,
            words("race-last-secret", round=race.round, secret=self._secret()),
        )
        actions = [Action.AGAIN, Action.REVIEW] if racers else [Action.AGAIN]
        if len(racers) > ROWS_PER_MESSAGE:
            actions.append(Action.PLACES)
        controls = buttons(words, *actions, about=race.id)
        return Reply(text, draw_places(racers, words)[:1], controls, headline=title)

    def _row(self, racer: Racer) -> str:
        """Write a racer's line of the scoreboard: rank, progress in this round, name and points."""
        attempt = next((each for each in racer.attempts if each.round == self.match.round), None)
        if not attempt:
            mark = "💤"
        elif attempt.is_solved:
            mark = "✅"
        elif attempt.is_done:
            mark = "❌"
        else:
            mark = "✏️"
        guesses = f"{attempt.guesses:02}" if attempt else "––"
        name = short_name(racer.player, self.words, 16)
        return f"`{racer.rank:02}` {mark} `{guesses}` {name} · **{racer.points}**"

    def _round(self) -> str:
        return self.words("race-round", round=self.match.round, rounds=len(self.match.boards))

    def _secret(self) -> str:
        return markup.boxed(self.match.board.secret or "") if self.match.is_secret_out else ""


def draw_places(racers: Sequence[Racer], words: Words) -> list[discord.Embed]:
    """Draw every racer's place. Each embed in the list is for a message of its own."""

    def row(racer: Racer) -> str:
        minutes, seconds = divmod(racer.seconds, 60)
        time = f" · {minutes}:{seconds:02}" if racer.points else ""
        return f"`{racer.rank:02}` {short_name(racer.player, words, 14)} · **{racer.points}**{time}"

    embeds = []
    for start in range(0, len(racers), ROWS_PER_MESSAGE):
        page = racers[start : start + ROWS_PER_MESSAGE]
        embed = discord.Embed(description=lines(*map(row, page)), colour=GOLD)
        embed.set_footer(text=words("race-places-legend"))
        embeds.append(embed)
    return embeds
