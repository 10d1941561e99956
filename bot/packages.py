"""Tells the operator which Python package is missing, too old or overwritten.

This module imports only the standard library, so that it works when the rest cannot.
"""

import re
import sys
from importlib import metadata
from pathlib import Path
from typing import NoReturn

OLDEST_DISCORD_PY = "2.7.1"
_OLDEST_VERSION = re.compile(r"^([\w.-]+)>=([\d.]+)(.*)", re.MULTILINE)
_PIP = f"{sys.executable} -m pip"
_ON_A_PANEL = "On a panel, list no extra packages, delete the folder .local, and start again."


def require_listed(requirements: Path) -> None:
    """Exit if a package that the file `requirements` lists is missing or too old."""
    listed = requirements.read_text("utf-8") if requirements.is_file() else ""
    missing = []
    faults = []
    for name, oldest, rest in _OLDEST_VERSION.findall(listed):
        if f"sys_platform != '{sys.platform}'" in rest:
            continue
        try:
            version = metadata.version(name)
        except metadata.PackageNotFoundError:
            missing.append(name)
        else:
            if _numbers(version) < _numbers(oldest):
                faults.append(f"{name} {version} is too old, as {oldest} or later is needed.")
    if "discord.py" in missing and _rivals_of_discord_py():  # installing over a fork mixes both
        _exit_for_discord_py("is not installed")
    if missing:
        faults.append(f"These packages are not installed: {', '.join(missing)}.")
    if faults:
        _exit(f"{' '.join(faults)} Run: {_PIP} install -r {requirements}")


def require_discord_py() -> None:
    """Exit unless `import discord` gives a recent discord.py. Its forks have that name too."""
    try:
        import discord

        title = discord.__title__
        version = discord.__version__
    except Exception as error:  # a mixture of two libraries may raise anything
        if isinstance(error, ModuleNotFoundError) and not _rivals_of_discord_py():
            exit_for_import(error)
        _exit_for_discord_py("has lost some of its files")
    if title != "discord":
        _exit_for_discord_py(f"has been replaced by {title}")
    if _numbers(version) < _numbers(OLDEST_DISCORD_PY):
        _exit_for_discord_py(f"{version} is too old, as {OLDEST_DISCORD_PY} or later is needed")


def exit_for_import(error: ImportError) -> NoReturn:
    """Exit with a message that says how to repair a package that cannot be imported."""
    cause = str(error).strip().partition("\n")[0]
    _exit(
        f"A package is missing or broken ({cause}). "
        f"In the bot's folder, run: {_PIP} install --force-reinstall -r requirements.txt"
    )


def _exit_for_discord_py(fault: str) -> NoReturn:
    """Exit with a message that says how to repair discord.py, and names any fork in its way."""
    # Removing a fork removes discord.py's files too, while pip still takes it to be installed.
    install = f'{_PIP} install --force-reinstall --no-deps "discord.py>={OLDEST_DISCORD_PY},<3"'
    rivals = " ".join(_rivals_of_discord_py())
    if rivals:
        _exit(
            f"{rivals} clashes with discord.py, which this bot needs. "
            f"Run `{_PIP} uninstall -y {rivals}`, and then `{install}`.\n{_ON_A_PANEL}"
        )
    _exit(f"discord.py {fault}. Run: {install}")


def _rivals_of_discord_py() -> list[str]:
    """List the other installed packages that have files in the folder `discord`."""
    return sorted(
        package.name
        for package in metadata.distributions()
        if re.sub("[-_]", ".", package.name.lower()) != "discord.py"
        and any(file.parts == ("discord", "__init__.py") for file in package.files or ())
    )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _exit(message: str) -> NoReturn:
    sys.stderr.write(f"Error: {message}\n")
    sys.exit(2)  # Problem.exit_code, which cannot be imported without click
