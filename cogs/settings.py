"""A server's language, usual rules and time zone."""

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from cogs import timezones
from cogs.feature import Feature, answers
from cogs.markup import escape, lines
from cogs.options import LanguageOption, RulesOption
from cogs.posts import Post
from cogs.visits import Visit


class Settings(Feature):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @answers(public=False)
    async def settings(
        self,
        visit: Visit,
        language: LanguageOption | None = None,
        rules: RulesOption | None = None,
        timezone: str | None = None,
    ) -> None:
        """See or change this server's language, usual rules and time zone

        Args:
            language: The language of messages that everyone sees
            rules: The game to play when nobody picks one
            timezone: Where days, weeks and months turn. Type a city, such as Taipei
        """
        if not visit.permissions.manage_guild:  # a server can override the default above
            raise Refusal(Reason.NEEDS_MANAGE_SERVER)
        zone = None if timezone is None else timezones.read(timezone)
        servers, words = self.store.servers, visit.words
        is_change = (language, rules, zone) != (None, None, None)
        if is_change:
            await servers.configure(visit.server_id, language, rules, zone)
        settings = await servers.settings(visit.server_id)
        summary = words(
            "settings",
            language=words(f"language-{settings.language or 'auto'}"),
            rules=words(f"rules-{settings.rules.name}"),
            timezone=escape(timezones.label(settings.timezone.key)),
            time=f"{visit.act.at.astimezone(settings.timezone):%H:%M}",
        )
        await visit.whisper(Post(lines(summary, words("saved" if is_change else "how-to-change"))))

    @settings.autocomplete("timezone")
    async def suggest_timezones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zones = timezones.search(typed)[:25]
        return [app_commands.Choice(name=timezones.label(zone), value=zone) for zone in zones]
