"""Finding a time zone from what someone typed."""

import re
import unicodedata
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from codebreaker.reading import MAX_INPUT
from codebreaker.refusals import Reason, Refusal

# These are offered first, and also answer to their other names.
_COMMON = {
    "Asia/Taipei": "taiwan 台灣 台北 新北 桃園 新竹 台中 台南 高雄",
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
    "UTC": "gmt",
}
# The database's names for plain offsets have their signs the other way round.
_OFFSETS = {f"Etc/GMT{-hours:+}": hours for hours in range(-12, 15) if hours}


def label(zone: str) -> str:
    return f"UTC{_OFFSETS[zone]:+}" if zone in _OFFSETS else zone


def search(text: str) -> list[str]:
    wanted = _plain(text)
    return [zone for zone, names in _names().items() if any(wanted in name for name in names)]


def read(text: str) -> ZoneInfo:
    """A zone's name, its city, or an offset such as GMT+8, in any case."""
    if len(text) > MAX_INPUT:
        raise Refusal(Reason.TOO_LONG, limit=MAX_INPUT)
    wanted = _plain(text)
    for zone, names in _names().items():
        if wanted in names or wanted == _plain(zone):
            return ZoneInfo(zone)
    raise Refusal(Reason.UNKNOWN_TIMEZONE, zone=text)


@cache
def _names() -> dict[str, set[str]]:
    zones = sorted(available_timezones() - {"Factory", "localtime"})
    names = {
        zone: {_plain(zone), _plain(zone.rpartition("/")[2]), *_COMMON.get(zone, "").split()}
        for zone in (*_COMMON, *zones)
    }
    for zone, hours in _OFFSETS.items():
        offsets = (f"{hours:+}", f"{hours:+}:00", f"{hours:+03}", f"{hours:+03}:00")
        names[zone] = {clock + offset for clock in ("", "utc", "gmt") for offset in offsets}
    return names


def _plain(text: str) -> str:
    return re.sub(r"[\s_]", "", unicodedata.normalize("NFKC", text).lower()).replace("臺", "台")
