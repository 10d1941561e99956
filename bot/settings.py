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
from dotenv import dotenv_values

from bot.problems import Problem
from codebreaker.refusals import Refusal
from cogs.i18n import timezones
from storage.schema import is_postgres, sqlite_path

ENV_FILE = Path(".env")
_MISNAMED_FILES = (".env.txt", "env", "env.txt", ".env.local", ".env.example")
_PROXY_VARIABLES = {"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"}
_EMPTY_SETTING = re.compile(r"""^[ \t]*(export )?\w+ *=( *| *''| *""| +#.*) *$""", re.MULTILINE)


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
        """Read the settings, or raise one Problem that names every bad setting.

        An empty value means the default. Proxy variables in .env are copied into the environment,
        where urllib looks for them.
        """
        written = read_env_file()
        for name in _PROXY_VARIABLES & written.keys():
            os.environ[name] = os.environ.get(name) or written[name]
        values = {}
        faults = []
        for name, read in READERS.items():
            text = _unwrap(os.environ.get(name, "")) or _unwrap(written.get(name, ""))
            if text:
                try:
                    values[name.lower()] = read(_check_characters(text))
                except ValueError as fault:
                    faults.append(f"{name} {comment_or_variable_in(text) or fault}")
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
        """Return the token, or raise a Problem that says where it should be put."""
        if self.discord_token:
            return self.discord_token
        for name in _MISNAMED_FILES:
            if re.search(r"(?m)^DISCORD_TOKEN *= *\S", _read_text(Path(name))):
                raise Problem(
                    f"DISCORD_TOKEN is not set. There is one in {name}, which is not read. "
                    f"Put it in {ENV_FILE.absolute()}."
                )
        if ENV_FILE.is_dir():
            raise Problem(
                f"DISCORD_TOKEN is not set, and {ENV_FILE.absolute()} is a folder, as Docker "
                "makes for a missing file. Make it a file, or set the token in the environment."
            )
        raise Problem(
            "DISCORD_TOKEN is not set. Get a token at "
            "https://discord.com/developers/applications (your application, Bot, Reset Token) "
            f"and write DISCORD_TOKEN=... in {ENV_FILE.absolute()}. "
            "To play without one, try `codebreaker demo`."
        )


def read_env_file() -> dict[str, str]:
    """Read the names and values in .env. Empty values are left out."""
    # People paste DISCORD_TOKEN=... above the example's empty DISCORD_TOKEN=, and dotenv would take
    # the later line. So the empty lines are removed first.
    text = _EMPTY_SETTING.sub("", _read_text(ENV_FILE))
    values = _assignments(text)
    for number, line in enumerate(text.split("\n"), 1):
        assignment = line.strip().removeprefix("export ")
        name = _plain_name(re.split(r"[\s=:]", assignment)[0])
        # dotenv skips a line that it cannot read, and the bot could start on the wrong database.
        is_ours = name in READERS or name in _PROXY_VARIABLES
        is_lost = (is_ours or name in values) and values.get(name) is None
        if is_lost or (is_ours and _assignments(line).get(name) is None):
            raise Problem(
                f"Line {number} of {ENV_FILE.absolute()} is not NAME=value. "
                "Look for a missing = or closing quote, or start the line with # to skip it."
            )
    return {name: value for name, value in values.items() if value}


def _assignments(text: str) -> dict[str, str | None]:
    found = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {_plain_name(name): value for name, value in found.items()}


def misspellings() -> Iterator[str]:
    """Yield a warning for each name in .env that looks like a setting, but has no effect."""
    if ENV_FILE.with_suffix(".txt").exists() and not ENV_FILE.exists():
        yield "There is a .env.txt, which is not read. Rename it to .env."
    for name in sorted(read_env_file().keys() - READERS.keys() - _PROXY_VARIABLES):
        if name in ("PGPASSWORD", "SSL_CERT_FILE") and name not in os.environ:
            yield f"{name} in .env has no effect. Set it in the environment."
            continue
        for meant in get_close_matches(name, READERS, n=1, cutoff=0.5):
            yield f"{name} in .env is not a setting. Did you mean {meant}?"


def comment_or_variable_in(text: str) -> str | None:
    """Describe a comment or an unexpanded variable in a setting's value, if it has one.

    The words finish a sentence that starts with the setting's name. A variable is named only if it
    is the whole value or a whole part of a URL, so that no piece of a password is shown.
    """
    whole = r"(?<![^:/@=])(?:\$\{+ *([\w.]+) *\}+|\$[A-Z_]+|%[A-Z_]+%)(?![^@:/?&])"
    found = re.search(whole, text)
    if found:
        variable = f"the variable {found[1]}" if found[1] else "a variable"
        return f"has {variable}, which is not expanded. Write its value out."
    if re.search(r"(^|\s)#[^@]*$", text):
        return "has a comment, which Docker and systemd pass on. Give it a line of its own."
    return None


def _read_text(file: Path) -> str:
    """Read a file as Notepad, PowerShell or any editor saves it. A missing one is empty."""
    saved = file.read_bytes() if file.is_file() else b""  # some call a venv .env
    text, _ = webencodings.decode(saved, "utf-8", errors="replace")
    text = text.replace("\0", "")  # PowerShell's >> appends UTF-16, which leaves NULs
    return "\n".join(text.splitlines())


def _plain_name(name: str) -> str:
    """Return a name in capitals, without the invisible characters that a paste can add."""
    return name.strip("\ufeff\u200b").upper()


def _unwrap(text: str) -> str:
    """Strip the spaces and quotes that Docker, a word processor or a paste leaves on a value."""
    return text.strip().strip("\"'“”‘’\ufeff\u200b").strip()


def _check_characters(text: str) -> str:
    """Return a value as it is, or raise ValueError if saving or quoting has mangled it."""
    if "\ufffd" in text:
        raise ValueError("has a character that cannot be read. Save .env as UTF-8.")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError("has a line break or a \\ between double quotes. Write it without quotes.")
    return text


# Each function below reads one kind of value. Its ValueError finishes a sentence that starts with
# the setting's name. No error quotes the value, which could be a token pasted on the wrong line.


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


def _host(text: str) -> str:
    if comment_or_variable_in(text):
        raise ValueError("must be a host's name or address.")
    return text


def _url(text: str, schemes: list[str]) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(text)
        if (
            parts.scheme in schemes
            and parts.hostname
            and parts.port != 0
            and not comment_or_variable_in(text)
        ):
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
    "METRICS_HOST": _host,
    "DISCORD_API_URL": partial(_url, schemes=["https", "http"]),
    "DISCORD_GATEWAY_URL": partial(_url, schemes=["wss", "ws"]),
    "LOG_LEVEL": _log_level,
}
