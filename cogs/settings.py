"""A server's language, usual rules and time zone."""

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, handler
from cogs.handling.context import Context
from cogs.handling.options import LanguageOption, RulesOption
from cogs.i18n import timezones
from cogs.ui.markup import escape, lines
from cogs.ui.reply import Reply


class Settings(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @handler(ephemeral=True)
    async def settings(
        self,
        interaction: discord.Interaction,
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
        ctx = Context.of(interaction)
        if not ctx.permissions.manage_guild:  # a server can override the default above
            raise Refusal(Reason.NEEDS_MANAGE_SERVER)
        zone = None if timezone is None else timezones.read(timezone)
        servers, words = self.store.servers, ctx.words
        is_change = (language, rules, zone) != (None, None, None)
        if is_change:
            await servers.configure(ctx.place, language, rules, zone)
        settings = await servers.settings(ctx.place)
        summary = words(
            "settings",
            language=words(f"language-{settings.language or 'auto'}"),
            rules=words(f"rules-{settings.rules.name}"),
            timezone=escape(timezones.label(settings.timezone.key)),
            time=f"{ctx.event.at.astimezone(settings.timezone):%H:%M}",
        )
        await ctx.send(
            Reply(lines(summary, words("saved" if is_change else "how-to-change"))), ephemeral=True
        )

    @settings.autocomplete("timezone")
    async def suggest_timezones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zones = timezones.search(typed)[:25]
        return [app_commands.Choice(name=timezones.label(zone), value=zone) for zone in zones]


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Settings(bot))
