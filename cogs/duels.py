"""The game for two: each sets a secret, and they take turns."""

import discord
from discord import app_commands

from codebreaker import openings
from codebreaker.match import Match
from codebreaker.rating import RATED_DUELS_PER_PAIR_AND_DAY
from cogs.boards import draw
from cogs.feature import Feature, answers, on_press, with_game
from cogs.markup import bold_name
from cogs.options import LevelOption, RulesOption, opponent_of
from cogs.posts import Action, Post
from cogs.visits import Visit


class Duels(Feature):
    @app_commands.command()
    @answers(public=True)
    async def duel(
        self,
        visit: Visit,
        opponent: discord.User,
        rules: RulesOption | None = None,
        level: LevelOption | None = None,
    ) -> None:
        """Race a friend, or me: each sets a secret, and you take turns to guess

        Args:
            opponent: Who to play: a friend for a rated duel, or me for practice
            rules: Which game to play. Leave it out for the server's usual
            level: How well I play, if you picked me
        """
        rules, rival = rules or visit.scene.settings.rules, opponent_of(opponent, self.host.bot)
        await self.host.open(visit, openings.duel(visit.act, rules, rival, level, self.host.chance))

    @on_press(Action.ACCEPT)
    @answers(public=True)
    @with_game
    async def press_accept(self, visit: Visit, match: Match) -> None:
        played = await self.store.matches.rated_duels_today(visit.act, match.starter)
        accepted = match.accept(visit.act, rated=played < RATED_DUELS_PER_PAIR_AND_DAY)
        accepted = await visit.scene.save(match, accepted._replace(token=visit.token))
        await visit.update(draw(accepted, visit.public_words(match)))
        await self.host.ask_for_secrets(visit, accepted)

    @on_press(Action.DECLINE)
    @answers(public=True)
    @with_game
    async def press_decline(self, visit: Visit, match: Match) -> None:
        await visit.scene.save(match, match.decline(visit.act))
        player, words = visit.act.player, visit.public_words(match)
        key = "withdrawn" if player == match.starter else "declined"
        await visit.update(Post(words(key, player=bold_name(player, words))))

    @on_press(Action.CLAIM)
    @answers(public=True)
    @with_game
    async def press_claim(self, visit: Visit, match: Match) -> None:
        await self.host.present(visit, await visit.scene.save(match, match.claim(visit.act)))
