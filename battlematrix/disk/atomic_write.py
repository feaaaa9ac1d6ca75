"""Atomic writing: a file is replaced whole or not at all. All files are written through here."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from battlematrix.disk.saved_game_guard import not_in_play

Result = TypeVar("Result")

WINDOWS = os.name == "nt"

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_DRAFT = ".battlematrix-{}.new"
_ABANDONED_AFTER = 3600
_LONGEST_WINDOWS_PATH = 259


def write_whole(
    path: Path,
    data: bytes,
    overwrite: bool = False,
    private: bool = False,
    synced: bool = True,
    locked: bool = False,
) -> None:
    """Writes a temporary file and renames it, so that a crash or a full disk leaves the old file as it was.

    Raises FileExistsError, or another OSError. Only its owner may read a `private` file. One that is not
    `synced` is quick to write, and may not survive a power cut. A game that is being played is replaced only by
    the caller that has it `locked`.
    """
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "It already exists", str(path))
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only", str(path))
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    _remove_leftovers(path.parent)
    draft = path.with_name(_DRAFT.format(os.urandom(4).hex()))
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            if synced:
                sync(file.fileno())
        if not private:
            with suppress(OSError):  # There may be no old file, and a memory stick has no modes.
                shutil.copymode(path, draft)
        with nullcontext() if locked else not_in_play(path):
            with_retries(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if synced:
        _sync_folder(path.parent)


def sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the bytes in the drive's own cache. Network drives refuse this.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def with_retries(attempt: Callable[[], Result]) -> Result:
    """Retries briefly, since Windows refuses a file while a virus scanner, an indexer or OneDrive has it open."""
    for pause in _PAUSES if WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def cause_of(error: OSError) -> str:
    """Why a file operation failed, as the end of a sentence for the user."""
    if WINDOWS and len(str(error.filename)) > _LONGEST_WINDOWS_PATH:
        return "its path is too long for Windows"
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:].rstrip(".")


@cache
def _remove_leftovers(folder: Path) -> None:
    """Deletes temporary files that a crash left in a folder. Once in a run is enough."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    # Makes a new name survive a power cut. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)
