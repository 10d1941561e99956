"""The bot's languages. Each folder of locales/ is one language."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

LOCALES = files("cogs.i18n") / "locales"
LANGUAGES = sorted(each.name for each in LOCALES.iterdir() if (each / "name.ftl").is_file())
SOURCE_LANGUAGE = "en"
"""The language of the commands' docstrings, and for anyone whose language we do not have."""


def nearest(locale: str) -> str:
    """Pick our language for a Discord locale: the same, another country's form, or English."""
    family = locale.partition("-")[0]
    near = (language for language in LANGUAGES if language.partition("-")[0] == family)
    return locale if locale in LANGUAGES else next(near, SOURCE_LANGUAGE)


def written_in(text: str) -> str:
    """Guess the language of `text` from its letters, for someone whose app has not told us."""
    for kind in ("own", "shared"):
        counts = {}
        for language in LANGUAGES:
            letters = typed_in(language).get("letters", {}).get(kind)
            if letters:
                counts[language] = len(re.findall(f"[{letters}]", text))
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
    return SOURCE_LANGUAGE


@cache
def typed_in(language: str) -> dict[str, Any]:
    """Load a language's typed.toml: its letters, its names for places and its usual time zone."""
    return tomllib.loads((LOCALES / language / "typed.toml").read_text(encoding="utf-8"))
