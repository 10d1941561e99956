"""Mistakes in how the application is set up in Discord's developer portal."""

from collections.abc import Iterator

import discord


def portal_warnings(application: discord.AppInfo) -> Iterator[str]:
    """What would go wrong when someone adds the bot to a server."""
    config = application.guild_integration_config
    link = config.oauth2_install_params if config else application.install_params
    if link and "bot" not in link.scopes and not application.custom_install_url:
        yield (
            "The portal's install link adds the commands but not the bot user, which can then "
            "post nothing of its own there. Under Installation, Guild Install, add the scope `bot`."
        )
    if application.user_integration_config and not config:
        yield "The application cannot be added to a server. Under Installation, tick Guild Install."
    if application.bot_require_code_grant:
        yield "No invite link will add the bot. Under Bot, turn off Requires OAuth2 Code Grant."
