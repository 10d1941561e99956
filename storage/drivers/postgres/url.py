"""From a PostgreSQL URL to libpq's connection options. No error here quotes a value."""

import os
import re
import ssl
import string
from typing import Any
from urllib.parse import parse_qsl, quote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from storage.database import StorageError

_URL = re.compile(r"(\w+://(?:[^@/]*@)?[^@?]*)(?:\?(.*))?")
_UNREADABLE = "the URL cannot be read. Percent-encode any @ : / ? # in the password."


def read_url(url: str) -> dict[str, Any]:
    """An option that libpq does not know is sent to the server as a setting, like search_path.

    The server refuses it by name unless it is one, so no option is dropped in silence.
    """
    parts = _URL.fullmatch(url)
    options = _read(parts[1]) if parts else None
    if not parts or options is None or not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise StorageError(_UNREADABLE)
    if any(pair and "=" not in pair for pair in (parts[2] or "").split("&")):
        raise StorageError("each option in the URL must be NAME=value, as in sslmode=require.")
    settings = []
    for name, value in parse_qsl(parts[2] or ""):
        if not re.fullmatch(r"[\w.]+", name):
            raise StorageError(_UNREADABLE)
        name = "dbname" if name == "database" else name
        if known := _read(f"postgresql://?{name}={quote(value, safe='')}"):
            options |= known
        elif known is None:
            settings.append(f"-c {name}=" + re.sub(r"[\\\s]", r"\\\g<0>", value))
    if settings:
        written = options.get("options", os.environ.get("PGOPTIONS", ""))
        options["options"] = " ".join([written, *settings])
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        _find_system_certificates()
    return options | {"client_encoding": "UTF8"}


def _read(url: str) -> dict[str, Any] | None:
    """Spaces, and a % that starts no escape, stand for themselves."""
    escaped = re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", quote(url, safe=string.punctuation))
    try:
        return conninfo_to_dict(escaped)
    except (psycopg.ProgrammingError, UnicodeError):
        return None


def _find_system_certificates() -> None:
    """psycopg's wheel has an OpenSSL of its own, which does not know where they are."""
    paths = ssl.get_default_verify_paths()
    for name, path in (("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath)):
        if path:
            os.environ.setdefault(name, path)
