"""A SQLite database's files. SQLite's own errors never say which of them is at fault."""

import os
from pathlib import Path

from storage.database import StorageError


def create(path: Path) -> None:
    """Unless it is there already."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it will hold secrets
    if not (path.is_file() and os.access(path, os.R_OK)):
        raise StorageError("it is not a file that this user may read. Check its owner and mode.")


def check_writable(path: Path) -> None:
    """SQLite writes beside the file as well as in it."""
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    if not folder.is_dir():
        raise StorageError(f"{folder} is not a folder.")
    for needed in (folder, path, f"{path}-wal", f"{path}-shm"):
        if os.access(needed, os.F_OK) and not os.access(needed, os.W_OK):
            raise StorageError(f"this user may not write to {needed}. Check its owner and mode.")
