"""Which languages there are: one for each folder of locales/."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

LOCALES = files("cogs.i18n") / "locales"
LANGUAGES = sorted(each.name for each in LOCALES.iterdir() if (each / "name.ftl").is_file())
SOURCE_LANGUAGE = "en"
"""The language of the commands' docstrings, and for anyone whose own we lack."""


def nearest(locale: str) -> str:
    """Pick our language for a Discord locale: its own, another country's form, or English."""
    family = locale.partition("-")[0]
    near = (language for language in LANGUAGES if language.partition("-")[0] == family)
    return locale if locale in LANGUAGES else next(near, SOURCE_LANGUAGE)


def written_in(text: str) -> str:
    """Guess the language of `text` from its letters, for someone whose app has not told us."""
    for kind in ("own", "shared"):
        counts = {
            language: len(re.findall(f"[{letters}]", text))
            for language in LANGUAGES
            if (letters := typed_in(language).get("letters", {}).get(kind))
        }
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
    return SOURCE_LANGUAGE


@cache
def typed_in(language: str) -> dict[str, Any]:
    """Load what a language's speakers type: their letters, and their names for places."""
    return tomllib.loads((LOCALES / language / "typed.toml").read_text(encoding="utf-8"))
