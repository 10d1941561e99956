"""A pytest plugin that picks the tests: the quick ones, or with --all, all that can run here.

A test that cannot run is left out and not skipped, so that a skip always means something.
"""

import importlib.util
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads spin, and cores are few


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def find_initdb():
    """Debian keeps it off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return shutil.which("initdb") or (installed and installed[-1])


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


PROGRAMS = ("docker-compose", "openssl", "setpriv", "strace", "systemd-analyze", "tinyproxy")
PACKAGES = ("numba", "playwright", "psycopg")
IS_HERE = {
    "TEST_POSTGRES_URL": os.environ.get("TEST_POSTGRES_URL"),
    "initdb": find_initdb(),
    "pgbouncer": find_pgbouncer(),
    "chromium": find_chromium(),
    **{package: importlib.util.find_spec(package) for package in PACKAGES},
    "Linux": sys.platform == "linux",
    "root": sys.platform != "win32" and os.geteuid() == 0,
    **{program: shutil.which(program) for program in PROGRAMS},
}
FIXTURES_NEED = {
    "cluster_url": "TEST_POSTGRES_URL",
    "cluster": "initdb",
    "pgbouncer_url": "pgbouncer",
}
MARKS = (
    "slow: runs only with --all",
    "needs(*things): runs only with --all, where those keys of IS_HERE are found",
    "sqlite_only: does not depend on the kind of database, so it has no case for PostgreSQL",
    "both_databases: has a case for PostgreSQL, though its file is sqlite_only",
)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the slow tests")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the programs that tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for mark in MARKS:
        config.addinivalue_line("markers", mark)


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(config, items):
    chosen = []
    for item in items:
        needs = [thing for mark in item.iter_markers("needs") for thing in mark.args]
        needs += [FIXTURES_NEED[name] for name in item.fixturenames if name in FIXTURES_NEED]
        if needs:
            item.add_marker("slow")
        is_wanted = config.option.all or not item.get_closest_marker("slow")
        if is_wanted and all(IS_HERE[thing] for thing in needs):
            chosen.append(item)
    items[:] = chosen


def pytest_terminal_summary(terminalreporter, config):
    lacking = [thing for thing, is_here in IS_HERE.items() if not is_here]
    if config.option.all and lacking:
        terminalreporter.write_line(f"Tests were left out for lack of: {', '.join(lacking)}")
