"""Locks a file against other copies of the program. The system frees a lock when its process ends."""

import errno
import os
from contextlib import suppress
from pathlib import Path


class Lock:
    def __init__(self, path: Path, patience: float = 0) -> None:
        """Raises BlockingIOError if it is still held elsewhere after so many seconds, or another OSError."""
        from filelock import FileLock, Timeout  # Slow to import, and the start screen needs no lock.

        self._lock = FileLock(f"{path}.lock", timeout=patience, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise BlockingIOError(errno.EAGAIN, "Another copy of the program is using it") from None

    def close(self) -> None:
        if not self._lock.is_locked:
            return
        # Removed while it is still held: whoever had it open then finds it gone, and does not count it as theirs.
        # Windows cannot do that, and is left to the library.
        if os.name != "nt":
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
        self._lock.release()
