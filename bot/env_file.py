"""The .env file, as Notepad, PowerShell or any other editor saves it."""

import io
import logging
import sys
from logging.handlers import BufferingHandler
from pathlib import Path

import webencodings
from dotenv import dotenv_values

from bot.problems import Problem

ENV_FILE = Path(".env")


def read_env_file() -> dict[str, str]:
    """Names in capitals, and their values. An empty value never hides one on another line."""
    try:
        text, _ = webencodings.decode(ENV_FILE.read_bytes(), "utf-8", errors="replace")
    except (FileNotFoundError, IsADirectoryError):  # some people call a virtual environment .env
        return {}
    except OSError as error:
        raise Problem(f"{ENV_FILE.absolute()} cannot be read: {error.strerror}.") from None
    # PowerShell's >> leaves a NUL after each letter that it appends.
    lines = io.StringIO(text.replace("\0", ""), newline=None).readlines()
    written: dict[str, str] = {}
    start = 0
    for end in range(1, len(lines) + 1):  # a quoted value may run over several lines
        if (values := _parse("".join(lines[start:end]))) is not None:
            written |= values
            start = end
    if start < len(lines):
        raise Problem(
            f"Line {start + 1} of {ENV_FILE.absolute()} is not NAME=value. "
            "Look for a missing = or closing quote, or start the line with # to skip it."
        )
    return written


def _parse(text: str) -> dict[str, str] | None:
    """None for text that python-dotenv cannot read, which it tells only by logging a warning."""
    warnings = BufferingHandler(capacity=sys.maxsize)
    log = logging.getLogger("dotenv")
    log.handlers, log.propagate = [warnings], False
    log.setLevel(logging.WARNING)
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    if warnings.buffer or None in values.values():
        return None
    return {name.strip("\ufeff\u200b").upper(): value for name, value in values.items() if value}
