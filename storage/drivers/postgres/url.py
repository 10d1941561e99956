"""Turns a PostgreSQL URL into libpq's connection options. No error here quotes a value."""

import os
import re
import ssl
import string
from typing import Any
from urllib.parse import quote, unquote_plus

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Conninfo

from storage.database import StorageError

_UNREADABLE = "the URL cannot be read. Percent-encode any @ : / ? # in the password."
_LIBPQ_OPTIONS = {"ssl", "requiressl", *(each.keyword.decode() for each in Conninfo.get_defaults())}


def read_url(url: str) -> dict[str, Any]:
    """Return the connection options in a URL, read as psql reads them.

    An option that libpq does not know, such as search_path, is sent to the server as a setting.
    """
    # Spaces, and a % that starts no escape, stand for themselves.
    url = re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", quote(url, safe=string.punctuation))
    address, query = _split_at_query(url)
    for_libpq = []
    settings = []
    for option in filter(None, query.split("&")):
        name, has_value, value = option.partition("=")
        if name in _LIBPQ_OPTIONS or not has_value or "@" in name:
            for_libpq.append(option)
        else:  # the server refuses an unknown setting by name, so no option is silently dropped
            escaped = re.sub(r"[\\\s]", r"\\\g<0>", unquote_plus(value))
            settings.append(f"-c {name}={escaped}")
    try:
        options: dict[str, Any] = conninfo_to_dict(f"{address}?{'&'.join(for_libpq)}")
    except (psycopg.ProgrammingError, UnicodeError):
        raise StorageError(_UNREADABLE) from None
    if "@" in options.get("host", "") + options.get("dbname", "") + options.get("port", ""):
        raise StorageError(_UNREADABLE)  # or the server's refusal would quote a part of a password
    if settings:
        written = options.get("options", os.environ.get("PGOPTIONS", ""))
        options["options"] = " ".join([written, *settings])
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        _use_system_certificates()
    return options | {"client_encoding": "UTF8"}


def _split_at_query(url: str) -> tuple[str, str]:
    """Split a URL into its address and its options. A ? in the password does not split it."""
    scheme, slashes, rest = url.partition("//")
    password_end = rest.partition("/")[0].find("@") + 1
    address, _, query = rest[password_end:].partition("?")
    return f"{scheme}{slashes}{rest[:password_end]}{address}", query


def _use_system_certificates() -> None:
    """Tell the OpenSSL in psycopg's wheel where the system's certificates are."""
    paths = ssl.get_default_verify_paths()
    for name, path in (("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath)):
        if path:
            os.environ.setdefault(name, path)
