"""What the bot says, in each language. The words are in locales/, in Fluent's format."""

from dataclasses import dataclass
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource

from cogs.i18n.languages import LANGUAGES, LOCALES, SOURCE_LANGUAGE, nearest


@dataclass(frozen=True, slots=True, eq=False)
class Words:
    """Formats one language's messages. `words_for` keeps a single instance for each language."""

    language: str

    def __call__(self, key: str, /, **facts: object) -> str:
        """Format the message `key`, with `facts` as its variables."""
        return _format(self.language, key, **facts)

    def find(self, key: str) -> str | None:
        """Format the message `key`, or return None if the language has no such message."""
        return self(key) if _bundle(self.language).has_message(key) else None


@cache
def words_for(locale: str) -> Words:
    """Return the words of our nearest language to a Discord locale."""
    return Words(locale) if locale in LANGUAGES else words_for(nearest(locale))


ENGLISH = words_for(SOURCE_LANGUAGE)


@cache
def _bundle(language: str) -> FluentBundle:
    """Load a language's messages, and the name that every other language has for itself."""
    bundle = FluentBundle([language], use_isolating=False)
    names = (LOCALES / other / "name.ftl" for other in LANGUAGES if other != language)
    for file in (*(LOCALES / language).iterdir(), *names):
        if file.name.endswith(".ftl") and not file.name.startswith("."):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=512)  # most boards say the same few things, and formatting is slow
def _format(language: str, key: str, /, **facts: object) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern, key
    text, errors = bundle.format_pattern(pattern, facts)
    if errors:
        raise LookupError(f"{language} {key}: {errors}")
    return str(text)
