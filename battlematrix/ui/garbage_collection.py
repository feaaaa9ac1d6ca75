"""Garbage collection while the window is idle. A full collection in a long game would stall play."""

import gc
import sys
from weakref import WeakSet

from battlematrix.disk.gc_tuning import _MINOR_COLLECTIONS
from battlematrix.ui.base_screens import Screen

_IDLE = 2.0
"""Seconds without input after which the window is idle."""
_WORTH_IT = 3
"""Minor collections since the last full one that make another worthwhile."""


def put_off_full_collections() -> None:
    """Makes automatic full collections rare, so that they happen only if the window is never idle."""
    gc.set_threshold(*gc.get_threshold()[:2], _MINOR_COLLECTIONS)


class IdleCollector:
    def __init__(self) -> None:
        self._left: WeakSet[Screen] = WeakSet()
        self._has_garbage = False
        self._used = 0.0
        self._modules = 0

    def note_closed(self, screen: Screen) -> None:
        self._left.add(screen)
        self._has_garbage = True

    def note_use(self, now: float) -> None:
        self._used = now

    def is_idle(self, now: float) -> bool:
        return now - self._used >= _IDLE

    def rest(self, now: float, at_home: bool = False) -> bool:
        """If the window is idle, frees one closed screen or collects garbage. False if there was nothing to do."""
        if not self.is_idle(now):
            return False
        if self._left:
            self._left.pop().let_go()
        elif self._has_garbage or gc.get_count()[2] >= _WORTH_IT:
            gc.collect()
            self._has_garbage = False
            # With no game open, what is left is mostly the program. Parts loaded since need never be walked again.
            if at_home and len(sys.modules) > self._modules:
                self._modules = len(sys.modules)
                gc.freeze()
        else:
            return False
        return True
