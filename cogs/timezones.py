"""Finding a time zone from what someone typed."""

import unicodedata
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from codebreaker.reading import MAX_INPUT
from codebreaker.refusals import Reason, Refusal

# These are offered first, and also answer to their other names.
_COMMON = {
    "Asia/Taipei": "taiwan 台北 臺北 台灣 臺灣",
    "Asia/Hong_Kong": "香港",
    "Asia/Macau": "澳門",
    "Asia/Shanghai": "beijing 上海 北京",
    "Asia/Singapore": "新加坡",
    "Asia/Kuala_Lumpur": "吉隆坡",
    "Asia/Tokyo": "東京 日本",
    "Australia/Sydney": "雪梨",
    "Europe/London": "倫敦",
    "Europe/Berlin": "柏林",
    "America/New_York": "紐約",
    "America/Los_Angeles": "洛杉磯",
    "UTC": "",
}


def search(text: str) -> list[str]:
    wanted = _plain(text)
    return [zone for zone, names in _names().items() if any(wanted in name for name in names)]


def read(text: str) -> ZoneInfo:
    """A zone's name or its city, in any case."""
    if len(text) > MAX_INPUT:
        raise Refusal(Reason.TOO_LONG, limit=MAX_INPUT)
    wanted = _plain(text)
    for zone, names in _names().items():
        if wanted in names:
            return ZoneInfo(zone)
    raise Refusal(Reason.UNKNOWN_TIMEZONE, zone=text)


@cache
def _names() -> dict[str, set[str]]:
    regional = sorted(zone for zone in available_timezones() if "/" in zone)
    return {
        zone: {_plain(zone), _plain(zone.rpartition("/")[2]), *_COMMON.get(zone, "").split()}
        for zone in (*_COMMON, *regional)
    }


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower().replace("_", " ")
