"""Telling a saved game from other files, and keeping one that is being played from being replaced."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from battlematrix.disk.locks import Lock


def is_saved_game(path: Path) -> bool:
    """Whether a file is a saved game, judged by its name or else by its first bytes."""
    if path.suffix.lower() == ".battle":
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return re.match(rb'(\xef\xbb\xbf)?\{"format": ?\d+, ?"game":', file.read(40)) is not None
    except (OSError, ValueError):
        return False


@contextmanager
def not_in_play(path: Path) -> Iterator[None]:
    """Raises BlockingIOError if the file is a game that is being played. Nobody can start to play it meanwhile."""
    path = Path(os.path.realpath(path))
    if not (path.is_file() and is_saved_game(path)):
        yield
        return
    try:
        lock = Lock(path)
    except BlockingIOError:
        raise BlockingIOError(errno.EAGAIN, "It is a game that is being played", str(path)) from None
    with closing(lock):
        yield
