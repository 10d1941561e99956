"""A server's language, usual rules, time zone and home channel."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from cogs.answering import GameBot, GameCog, GameContext, Timer, button, handler
from cogs.i18n import timezones
from cogs.i18n.languages import LANGUAGES, nearest
from cogs.play.options import OneOf, RulesOption, where_installed
from cogs.ui.markup import escape, lines
from cogs.ui.reply import Action, Reply, buttons
from cogs.ui.welcome import offer_of_zone

_LANGUAGES = {language: language for language in LANGUAGES} | {"auto": ""}
LanguageOption = app_commands.Transform[str, OneOf("language", _LANGUAGES)]


class TextChannelId(app_commands.Transformer):
    """A channel option that also works where the bot is no member, and so knows no channels."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> object:
        return value


ChannelOption = app_commands.Transform[discord.Object, TextChannelId]


class Configuring(GameCog):
    @app_commands.command()
    @where_installed
    @app_commands.default_permissions(manage_guild=True)
    @handler(ephemeral=True)
    async def settings(
        self,
        ctx: GameContext,
        language: LanguageOption | None = None,
        rules: RulesOption | None = None,
        timezone: str | None = None,
        channel: ChannelOption | None = None,
    ) -> None:
        """See or change this server's language, usual rules, time zone and home channel

        Args:
            language: The language of messages that everyone sees
            rules: The game to play when nobody picks one
            timezone: Where days, weeks and months turn. Type a city, such as Taipei
            channel: Where to post a recap of each day's daily code
        """
        _check_manager(ctx)
        zone = None if timezone is None else timezones.read(timezone)
        await self._change(ctx, language, rules, zone, channel)
        is_change = (language, rules, zone, channel) != (None, None, None, None)
        await ctx.send(await self._summary(ctx, is_change=is_change), ephemeral=True)

    @button(Action.RECAP_HERE, ephemeral=True)
    async def put_recap_here(self, ctx: GameContext) -> None:
        _check_manager(ctx)
        await self._change(ctx, channel=discord.Object(ctx.channel_id))
        await self._confirm(ctx)

    @button(Action.USUAL_ZONE, ephemeral=True)
    async def use_usual_zone(self, ctx: GameContext, zone: str) -> None:
        _check_manager(ctx)
        await self._change(ctx, zone=timezones.read(zone))
        await self._confirm(ctx)

    @button(Action.RECAP_OFF, ephemeral=True)
    async def turn_recap_off(self, ctx: GameContext) -> None:
        _check_manager(ctx)
        await self.store.homes.turn_off(ctx.place)
        await self._confirm(ctx)

    async def _change(
        self,
        ctx: GameContext,
        language: str | None = None,
        rules: Rules | None = None,
        zone: ZoneInfo | None = None,
        channel: discord.Object | None = None,
    ) -> None:
        if channel and not ctx.place.has_bot:
            raise Refusal(Reason.NEEDS_BOT)
        if channel and not self.bot.may_post(ctx.place, channel.id):
            raise Refusal(Reason.MAY_NOT_POST, channel=str(channel.id))
        servers = self.store.servers
        homes = self.store.homes
        now = ctx.event.at
        if (language, rules, zone) != (None, None, None):
            first_day = ctx.event.today if zone else None
            await servers.configure(ctx.place, language, rules, zone, first_day)
        if zone:
            await self.store.dailies.follow_timezone(ctx.place, zone, ctx.event.now)
        if channel:
            yesterday = (await servers.settings(ctx.place)).date_at(now) - timedelta(days=1)
            await homes.set_channel(ctx.place, channel.id, ctx.event.language, now, yesterday)
        elif zone:  # midnight has moved
            await homes.make_due(ctx.place, now)
        self.bot.wake(Timer.RECAPS)

    async def _confirm(self, ctx: GameContext) -> None:
        """Show the new settings after a press. A public message is left as it is."""
        answer = ctx.edit_message if ctx.private_source else ctx.send
        await answer(await self._summary(ctx, is_change=True), ephemeral=True)

    async def _summary(self, ctx: GameContext, *, is_change: bool) -> Reply:
        words = ctx.words
        settings = await self.store.servers.settings(ctx.place)
        home = await self.store.homes.of(ctx.place)
        summary = lines(
            words(
                "settings",
                language=words(f"language-{settings.language or 'auto'}"),
                rules=words(f"rules-{settings.rules.name}"),
                timezone=escape(timezones.label(settings.timezone.key)),
                time=f"{ctx.event.at.astimezone(settings.timezone):%H:%M}",
            ),
            words("home", channel=str(home.channel_id)) if home else words("home-none"),
            words(f"home-{home.fault}") if home and home.fault else None,
            words("saved" if is_change else "how-to-change"),
        )
        controls = [*buttons(words, Action.RECAP_OFF)] if home else []
        if not home and ctx.may_post:
            controls += buttons(words, Action.RECAP_HERE)
        return Reply(summary, buttons=[*controls, *offer_of_zone(settings, words)])

    @settings.autocomplete("timezone")
    async def suggest_timezones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        language = nearest(interaction.locale.value)
        return [
            app_commands.Choice(name=timezones.describe(zone, language)[:100], value=zone)
            for zone in timezones.search(typed)[:25]
        ]


def _check_manager(ctx: GameContext) -> None:
    ctx.require_others()
    if not ctx.permissions.manage_guild:  # a server can override the command's default
        raise Refusal(Reason.NEEDS_MANAGE_SERVER)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Configuring(bot))
