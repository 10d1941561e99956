"""Command names, descriptions and choices, as Discord's menu shows them in each language.

English comes from the commands themselves, and each other language from its commands.ftl.
"""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from cogs.i18n.words import ENGLISH, words_for


class MenuTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        words = words_for(locale.value)
        subject = context.data
        if words == ENGLISH:
            return None
        match context.location:
            case Location.command_name | Location.group_name:
                return words.find(f"command-{subject.name}")
            case Location.command_description | Location.group_description:
                return words.find(f"about-{subject.name}")
            case Location.parameter_name:
                return words.find(f"option-{subject.name}")
            case Location.parameter_description:
                return words.find(f"about-{subject.command.name}-{subject.name}")
        return words.find(string.extras["key"])
