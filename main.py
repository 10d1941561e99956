"""Runs the bot from a bare copy of the files. It takes the arguments of `codebreaker` too."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - a hosting panel may have any Python
    sys.stderr.write("Error: Python 3.11 or later is needed. On a panel, choose a newer image.\n")
    sys.exit(2)

from pathlib import Path

from bot import packages

if __name__ == "__main__":
    packages.require_listed(Path(__file__).resolve().with_name("requirements.txt"))
    try:
        from bot.cli import main
    except ImportError as error:
        packages.exit_for_import(error)
    main(sys.argv[1:] or ["run"], prog_name="python main.py")
