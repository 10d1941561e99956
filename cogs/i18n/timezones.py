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

# The database's names for plain offsets have their signs the other way round.
_WHOLE_HOURS = {f"Etc/GMT{-hours:+}": hours for hours in range(-12, 15) if hours}
# It has none for the others, so each is a place that keeps that time.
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
    return f"UTC{_WHOLE_HOURS[zone]:+}" if zone in _WHOLE_HOURS else zone


def describe(zone: str, language: str) -> str:
    """Write a zone's name, city and country, for a list of suggestions."""
    locale = Locale.parse(language, sep="-")
    if zone.startswith("Etc/"):  # which is nowhere
        return label(zone)
    country = locale.territories.get(get_global("zone_territories").get(zone))
    return " · ".join(filter(None, (zone, _city(zone, locale), country)))


def search(text: str) -> list[str]:
    """List the zones whose names contain `text`, exact matches first."""
    wanted, names = _plain(text), _names()
    partly = (zone for name, zones in names.items() if wanted in name for zone in zones)
    return list(dict.fromkeys([*names.get(wanted, ()), *partly]))


def read(text: str) -> ZoneInfo:
    """Read a zone, a city, a country with one time, an abbreviation or an offset, in any case."""
    if len(text) > MAX_INPUT:
        raise Refusal(Reason.TOO_LONG, limit=MAX_INPUT)
    zones = [ZoneInfo(zone) for zone in _names().get(_plain(text), ())]
    seasons = [datetime(2026, month, 1) for month in (1, 7)]  # noqa: DTZ001
    if len({tuple(map(zone.utcoffset, seasons)) for zone in zones}) != 1:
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
    places = [each for language in LANGUAGES for each in typed_in(language)["places"].items()]
    yield from ((name, [zone]) for zone, names in places for name in names.split(","))
    for (hours, minutes), zone in _OFFSETS.items():
        yield from ((offset, [zone]) for offset in _spell_offset(hours, minutes))

    known = available_timezones() - {"Factory", "localtime"}
    well_known = {zone for zone, _ in places}
    zones = sorted(known, key=lambda zone: (zone not in well_known, zone))
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    yield from ((zone, [zone]) for zone in zones)
    for country, its_zones in get_global("territory_zones").items():
        if inside := [zone for zone in zones if zone in its_zones]:
            names = {locale.territories.get(country, country) for locale in locales}
            yield from ((name, inside) for name in names | _codes(country))
    for zone in (zone for zone in zones if zone not in _WHOLE_HOURS):
        cities = (zone.rpartition("/")[2], *(_city(zone, locale) for locale in locales))
        yield from ((city, [zone]) for city in cities if city)


def _codes(country: str) -> set[str]:
    """List a country's codes, such as US and USA."""
    aliases = get_global("territory_aliases").items()
    return {country, *(code for code, now in aliases if now == [country] and code.isalpha())}


def _spell_offset(hours: int, minutes: int) -> Iterator[str]:
    for hour in (f"{hours:+}", f"{hours:+03}"):
        rests = (f":{minutes:02}", f"{minutes:02}", f"{minutes / 60:g}"[1:])  # 5:30, 530 and 5.5
        for rest in rests if minutes or len(hour) == 3 else rests[::2]:
            yield from (clock + hour + rest for clock in ("UTC", "GMT", ""))


def _city(zone: str, locale: Locale) -> str | None:
    city: str | None = locale.time_zones.get(zone, {}).get("city")
    return city


def _plain(text: str) -> str:
    """Remove case, spaces and accents."""
    letters = unicodedata.normalize("NFKD", text.replace("−", "-")).casefold()
    return unicodedata.normalize("NFC", re.sub(r"[\s_・\u0300-\u036f]", "", letters))
