"""Logs that are safe to paste into a bug report."""

import logging
import re
from collections.abc import Collection
from urllib.parse import unquote

import discord

from bot.connecting.failures import OUTAGES, describe
from bot.problems import naming_program, program_name

HIDDEN = "[hidden]"
_OUR_PACKAGES = ("bot", "cogs", "storage", "codebreaker")
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.%-]+")
_PASSWORD_IN_URL = (
    re.compile(r"://[^:/]*:(.+)@"),
    re.compile(r"[?&]\w*(?:password|secret)=([^&]+)"),
)


class RedactingFormatter(logging.Formatter):
    """Hides tokens and passwords in the formatted text, and so in tracebacks too."""

    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)
        self._program = program_name()

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN_IN_URL.sub(rf"\1{HIDDEN}", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return naming_program(text, self._program)


def start_logging(level: str, *, token: str = "", database_url: str = "") -> None:
    """Send the log to stderr, with `token` and any password in `database_url` hidden."""
    passwords = []
    for pattern in _PASSWORD_IN_URL:
        passwords += pattern.findall(database_url)
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter({token, *passwords, *map(unquote, passwords)}))
    handler.addFilter(_without_web_pages)
    # At DEBUG, discord.py prints whole events, and so players' secrets.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)


def _without_web_pages(record: logging.LogRecord) -> bool:
    """Shorten each Discord error in a log record to one line, and keep the record.

    During a ban or an outage, such an error holds a whole web page.
    """
    if isinstance(record.args, tuple):
        record.args = tuple(
            describe(each) if isinstance(each, discord.HTTPException) else each
            for each in record.args
        )
    return True


def _without_traceback(record: logging.LogRecord) -> bool:
    """Replace an outage's traceback with its cause, and keep the record.

    discord.py logs a traceback for every reconnect.
    """
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, OUTAGES):
        record.msg = f"{record.getMessage()} ({describe(error)})"
        record.args = ()
        record.exc_info = None
    return True
