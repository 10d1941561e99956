"""What the bot says on joining a server, and the settings that it offers with one press."""

from cogs.i18n.languages import LANGUAGES, typed_in
from cogs.i18n.words import ENGLISH, Words, words_for
from cogs.ui.markup import lines
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from storage.servers import ServerSettings


def draw_welcome(settings: ServerSettings, words: Words, *, is_community: bool) -> Reply:
    """Draw the welcome. Discord gives English for any server that is not a Community."""
    is_unknown = words is ENGLISH and not is_community
    others = [words_for(each) for each in LANGUAGES if is_unknown and each != words.language]
    text = lines(words("welcome"), *(each("welcome-short") for each in others))
    zones = (button for each in (words, *others) for button in offer_of_zone(settings, each))
    return Reply(text, buttons=[*buttons(words, Action.START, Action.RECAP_HERE), *zones])


def offer_of_zone(settings: ServerSettings, words: Words) -> tuple[ButtonSpec, ...]:
    """Offer the language's usual time zone, if it has one and the server has not picked any."""
    zone = typed_in(words.language).get("usual_zone")
    if not zone or settings.has_own_timezone or zone == settings.timezone.key:
        return ()
    return buttons(words, Action.USUAL_ZONE, about=zone)
