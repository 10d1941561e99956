"""What the bot says on joining a server, and the settings that it offers with one press."""

from cogs.i18n.languages import LANGUAGES, typed_in
from cogs.i18n.words import ENGLISH, Words, words_for
from cogs.ui.markup import lines
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from storage.servers import ServerSettings


def draw_welcome(settings: ServerSettings, words: Words, *, is_community: bool) -> Reply:
    """Draw the message that the bot posts on joining a server.

    Discord reports English for every server that is not a Community. The language is then unknown,
    so the message has a line in each of the other languages too.
    """
    is_unknown = words is ENGLISH and not is_community
    others = []
    if is_unknown:
        others = [words_for(language) for language in LANGUAGES if language != words.language]
    text = lines(words("welcome"), *(each("welcome-short") for each in others))
    controls = list(buttons(words, Action.START, Action.RECAP_HERE))
    for each in (words, *others):
        controls += offer_of_zone(settings, each)
    return Reply(text, buttons=controls)


def offer_of_zone(settings: ServerSettings, words: Words) -> tuple[ButtonSpec, ...]:
    """Return a button that sets the usual time zone of the language of `words`.

    Return no button if the language has no usual zone, or if the server has picked a zone or
    already uses that zone.
    """
    zone = typed_in(words.language).get("usual_zone")
    if not zone or settings.has_own_timezone or zone == settings.timezone.key:
        return ()
    return buttons(words, Action.USUAL_ZONE, about=zone)
