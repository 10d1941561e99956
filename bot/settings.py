"""The operator's settings, from the environment or else from a .env file."""

import contextlib
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

import webencodings
from dotenv.parser import parse_stream

from bot.problems import Problem
from codebreaker.refusals import Refusal
from cogs.i18n import timezones
from storage.schema import is_postgres, sqlite_path

ENV_FILE = Path(".env")


@dataclass(frozen=True, slots=True)
class Settings:
    """The bot's settings. Each field is read from the variable of that name, in capitals."""

    discord_token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///codebreaker.db", repr=False)
    timezone: ZoneInfo = field(default=ZoneInfo("UTC"))
    plain_guesses: bool = False
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    log_level: str = "INFO"

    @classmethod
    def load(cls) -> Self:
        """Read the settings. One Problem names every bad one. An empty value means the default."""
        written = read_env_file()
        values, faults = {}, []
        for name, read in READERS.items():
            if text := _unwrap(os.environ.get(name, "")) or _unwrap(written.get(name, "")):
                try:
                    values[name.lower()] = read(_check_characters(text))
                except ValueError as fault:
                    faults.append(f"{name} {fault}")
        if faults:
            raise Problem("\n".join(faults))
        return cls(**values)

    def __post_init__(self) -> None:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise Problem(
                "SHARD_IDS needs a SHARD_COUNT above its highest id. "
                "Ids start at 0, so SHARD_COUNT=2 has shards 0 and 1."
            )

    def require_token(self) -> str:
        if not self.discord_token:
            raise Problem(
                "DISCORD_TOKEN is not set. Get a token at "
                "https://discord.com/developers/applications (your application, Bot, Reset Token) "
                f"and write DISCORD_TOKEN=... in {ENV_FILE.absolute()}. "
                "To play without one, try `codebreaker demo`."
            )
        return self.discord_token


def read_env_file() -> dict[str, str]:
    """Read .env as Notepad, PowerShell or any editor saves it. Empty values are left out."""
    saved = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""  # some call a venv .env
    text, _ = webencodings.decode(saved, "utf-8", errors="replace")
    text = text.replace("\0", "")  # PowerShell's >> appends UTF-16, which leaves NULs
    lines = list(parse_stream(io.StringIO(text, newline=None)))
    for key, value, (written, first_line), is_unreadable in lines:
        if is_unreadable or (key and value is None):
            number = first_line + written.removesuffix(written.lstrip()).count("\n")
            raise Problem(
                f"Line {number} of {ENV_FILE.absolute()} is not NAME=value. "
                "Look for a missing = or closing quote, or start the line with # to skip it."
            )
    return {k.strip("\ufeff\u200b").upper(): value for k, value, *_ in lines if k and value}


def misspellings() -> Iterator[str]:
    """Warn of a misspelt file name or setting, which would leave a default in force unseen."""
    if ENV_FILE.with_suffix(".txt").exists() and not ENV_FILE.exists():
        yield "There is a .env.txt, which is not read. Rename it to .env."
    for name in read_env_file():
        if name not in READERS and (meant := get_close_matches(name, READERS, n=1, cutoff=0.5)):
            yield f"{name} in .env is not a setting. Did you mean {meant[0]}?"


def _unwrap(text: str) -> str:
    """Drop what `docker --env-file`, a word processor or a paste leaves around a value."""
    return text.strip().strip("\"'“”‘’\ufeff\u200b").strip()


def _check_characters(text: str) -> str:
    if "\ufffd" in text:
        raise ValueError("has a character that cannot be read. Save .env as UTF-8.")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError("has a line break or a \\ between double quotes. Write it without quotes.")
    return text


# A reader's ValueError finishes a sentence that starts with the setting's name. None quotes its
# input, which could be a token pasted on the wrong line.


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError("has a space or a character that no token has. Copy the token again.")
    return token


def _database_url(text: str) -> str:
    if not (sqlite_path(text) or is_postgres(text)):
        raise ValueError("must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE.")
    return text


def _timezone(text: str) -> ZoneInfo:
    try:
        return timezones.read(text)
    except Refusal:
        nearest = get_close_matches(text, available_timezones(), n=1, cutoff=0.7) or ["Asia/Taipei"]
        raise ValueError(f"must name a time zone, such as {nearest[0]}.") from None


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError("must be on or off.")
    return text.lower() in ("on", "true", "yes", "1")


def _number(text: str, most: int) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= most):
        raise ValueError(f"must be a whole number from 1 to {most}, or empty.")
    return int(text)


def _shard_ids(text: str) -> list[int]:
    ids = re.findall(r"[^\s,，\[\]]+", text)
    if not (ids and all(map(str.isdecimal, ids))):
        raise ValueError("must be whole numbers with commas between them, such as 0,1.")
    return sorted(set(map(int, ids)))


def _url(text: str, schemes: list[str]) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(text)
        if parts.scheme in schemes and parts.hostname and parts.port != 0:
            return text.rstrip("/")
    raise ValueError(f"must be a {' or '.join(schemes)} URL, or empty for Discord's own.")


def _log_level(text: str) -> str:
    if text.upper() not in ("DEBUG", "INFO", "WARN", "WARNING", "ERROR", "CRITICAL"):
        raise ValueError("must be DEBUG, INFO, WARNING, ERROR or CRITICAL.")
    return text.upper()


READERS: Mapping[str, Callable[[str], Any]] = {
    "DISCORD_TOKEN": _token,
    "DATABASE_URL": _database_url,
    "TIMEZONE": _timezone,
    "PLAIN_GUESSES": _switch,
    "SHARD_COUNT": partial(_number, most=10_000),
    "SHARD_IDS": _shard_ids,
    "METRICS_PORT": partial(_number, most=65_535),
    "METRICS_HOST": str,
    "DISCORD_API_URL": partial(_url, schemes=["https", "http"]),
    "DISCORD_GATEWAY_URL": partial(_url, schemes=["wss", "ws"]),
    "LOG_LEVEL": _log_level,
}
