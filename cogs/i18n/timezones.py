"""Finding a time zone from what someone typed, in any of our languages."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from codebreaker.reading import MAX_INPUT
from codebreaker.refusals import Reason, Refusal
from cogs.i18n.languages import LANGUAGES, typed_in

# The time zone database reverses the sign of a plain offset: Etc/GMT-8 is UTC+8.
_WHOLE_HOURS = {f"Etc/GMT{-hours:+}": hours for hours in range(-12, 15) if hours}
# The database has no name for an offset with minutes, so we use a place that keeps that time.
_OFFSETS = {
    **{(hours, 0): zone for zone, hours in _WHOLE_HOURS.items()},
    (0, 0): "UTC",
    (-9, 30): "Pacific/Marquesas",
    (-3, 30): "America/St_Johns",
    (3, 30): "Asia/Tehran",
    (4, 30): "Asia/Kabul",
    (5, 30): "Asia/Kolkata",
    (5, 45): "Asia/Kathmandu",
    (6, 30): "Asia/Yangon",
    (8, 45): "Australia/Eucla",
    (9, 30): "Australia/Darwin",
    (10, 30): "Australia/Lord_Howe",
    (12, 45): "Pacific/Chatham",
}


def label(zone: str) -> str:
    """Write a zone's name for people. A plain offset is written as in "UTC+8"."""
    return f"UTC{_WHOLE_HOURS[zone]:+}" if zone in _WHOLE_HOURS else zone


def describe(zone: str, language: str) -> str:
    """Write a zone's name, city and country, for a list of suggestions."""
    locale = Locale.parse(language, sep="-")
    if zone.startswith("Etc/"):  # a plain offset has no city or country
        return label(zone)
    country = locale.territories.get(get_global("zone_territories").get(zone))
    return " · ".join(filter(None, (zone, _city(zone, locale), country)))


def search(text: str) -> list[str]:
    """List the zones whose names contain `text`, exact matches first."""
    wanted = _plain(text)
    names = _names()
    partly = (zone for name, zones in names.items() if wanted in name for zone in zones)
    return list(dict.fromkeys([*names.get(wanted, ()), *partly]))


def read(text: str) -> ZoneInfo:
    """Find the time zone that `text` names, or raise a Refusal.

    `text` may be a zone, a city, a country with one time, an abbreviation or an offset, in capitals
    or small letters.
    """
    if len(text) > MAX_INPUT:
        raise Refusal(Reason.TOO_LONG, limit=MAX_INPUT)
    zones = [ZoneInfo(zone) for zone in _names().get(_plain(text), ())]
    seasons = [datetime(2026, month, 1) for month in (1, 7)]  # noqa: DTZ001
    different_times = {tuple(map(zone.utcoffset, seasons)) for zone in zones}
    if len(different_times) != 1:
        raise Refusal(Reason.UNKNOWN_TIMEZONE, zone=text)
    return zones[0]


@cache
def _names() -> dict[str, list[str]]:
    """Map each name to the zones that it may mean. The first meaning wins, so EST is New York."""
    names: dict[str, list[str]] = {}
    for name, zones in _meanings():
        names.setdefault(_plain(name), zones)
    return names


def _meanings() -> Iterator[tuple[str, list[str]]]:
    """Yield each name that a person may type, with its zones. The likeliest meanings come first."""
    well_known = set()
    for language in LANGUAGES:
        for zone, spellings in typed_in(language)["places"].items():
            well_known.add(zone)
            yield from ((name, [zone]) for name in spellings.split(","))
    for (hours, minutes), zone in _OFFSETS.items():
        yield from ((offset, [zone]) for offset in _spell_offset(hours, minutes))

    known = available_timezones() - {"Factory", "localtime"}
    zones = sorted(known, key=lambda zone: (zone not in well_known, zone))
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    yield from ((zone, [zone]) for zone in zones)
    for country, its_zones in get_global("territory_zones").items():
        inside = [zone for zone in zones if zone in its_zones]
        if inside:
            names = {locale.territories.get(country, country) for locale in locales}
            yield from ((name, inside) for name in names | _codes(country))
    for zone in zones:
        if zone in _WHOLE_HOURS:
            continue
        cities = (zone.rpartition("/")[2], *(_city(zone, locale) for locale in locales))
        yield from ((city, [zone]) for city in cities if city)


def _codes(country: str) -> set[str]:
    """List a country's codes, such as US and USA."""
    aliases = get_global("territory_aliases").items()
    return {country, *(code for code, now in aliases if now == [country] and code.isalpha())}


def _spell_offset(hours: int, minutes: int) -> Iterator[str]:
    """Yield the ways to write an offset, such as "UTC+5:30", "GMT+0530" and "+5.5"."""
    for hour in (f"{hours:+}", f"{hours:+03}"):
        endings = [f":{minutes:02}"]
        if minutes or len(hour) == 3:  # "+100" must not be read as +1:00
            endings.append(f"{minutes:02}")
        endings.append(f"{minutes / 60:g}"[1:])  # ".5" for half an hour, and "" for no minutes
        for ending in endings:
            yield from (clock + hour + ending for clock in ("UTC", "GMT", ""))


def _city(zone: str, locale: Locale) -> str | None:
    city: str | None = locale.time_zones.get(zone, {}).get("city")
    return city


def _plain(text: str) -> str:
    """Return `text` in small letters, without spaces or accents, so that names can be compared."""
    letters = unicodedata.normalize("NFKD", text.replace("−", "-")).casefold()
    return unicodedata.normalize("NFC", re.sub(r"[\s_・\u0300-\u036f]", "", letters))
