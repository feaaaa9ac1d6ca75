"""Python's full search for garbage walks every step of the game, so it waits until nobody is using the window."""

import gc
import sys
from weakref import WeakSet

from battlematrix.disk.bulk import RARELY
from battlematrix.ui.base_screens import Screen

_LULL = 2.0
"""Seconds without input."""
_WORTH_IT = 3
"""Lesser searches since the last full one. Each may have passed on a few thousand objects."""


def put_off_searches() -> None:
    """Python then makes one of its own only if no lull comes for very long."""
    gc.set_threshold(*gc.get_threshold()[:2], RARELY)


class Tidier:
    def __init__(self) -> None:
        self._left: WeakSet[Screen] = WeakSet()
        self._untidy = False
        self._used = 0.0
        self._modules = 0

    def note_left(self, screen: Screen) -> None:
        self._left.add(screen)
        self._untidy = True

    def note_use(self, now: float) -> None:
        self._used = now

    def is_lull(self, now: float) -> bool:
        return now - self._used >= _LULL

    def rest(self, now: float, at_home: bool = False) -> bool:
        """Called while there is nothing to draw. It does one job at a time, and says whether there was one."""
        if not self.is_lull(now):
            return False
        if self._left:
            self._left.pop().let_go()
        elif self._untidy or gc.get_count()[2] >= _WORTH_IT:
            gc.collect()
            self._untidy = False
            # With no game open, what is left is mostly the program. Parts loaded since need never be walked again.
            if at_home and len(sys.modules) > self._modules:
                self._modules = len(sys.modules)
                gc.freeze()
        else:
            return False
        return True
