"""Garbage collection while the window is idle. A full collection in a long game would stall play."""

import gc
from weakref import WeakSet

from battlematrix.ui.base_screens import Screen

_IDLE = 2.0
"""Seconds without input after which the window is idle."""
_WORTH_IT = 3
"""Minor collections since the last full one that make another worthwhile."""
_MOST_OBJECTS = 20_000
"""A collection takes up to a microsecond for each. More than this are frozen, and never searched again."""


class IdleCollector:
    def __init__(self) -> None:
        self._left: WeakSet[Screen] = WeakSet()
        self._has_garbage = False
        self._used = 0.0

    def note_closed(self, screen: Screen) -> None:
        self._left.add(screen)
        self._has_garbage = True

    def note_use(self, now: float) -> None:
        self._used = now

    def is_idle(self, now: float) -> bool:
        return now - self._used >= _IDLE

    def rest(self, now: float) -> bool:
        """If the window is idle, frees one closed screen or collects garbage. False if there was nothing to do."""
        if not self.is_idle(now):
            return False
        if self._left:
            self._left.pop().let_go()
        elif self._has_garbage or gc.get_count()[2] >= _WORTH_IT:
            # So many are a long game's past or the program's own. They have few cycles, and are freed without a search.
            if len(gc.get_objects()) > _MOST_OBJECTS:
                gc.collect(1)
                gc.freeze()
            gc.collect()
            self._has_garbage = False
        else:
            return False
        return True
