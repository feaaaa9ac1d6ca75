"""How long one frame may spend on work that can be left for the next."""

import math
import time


class FrameBudget:
    def __init__(self, seconds: float = math.inf, spent: bool = False) -> None:
        """`spent` starts it with no time left, for a frame that is late already."""
        self.unlimited = seconds == math.inf
        self.ran_out = False
        """Something was left undone, so another frame is wanted. Once set, it stays set."""
        self._seconds = seconds
        self._may_begin = self.unlimited or not spent
        self._until = time.perf_counter() + seconds if self._may_begin else -math.inf

    def of_its_own(self) -> "FrameBudget":
        """For work that must not wait for the rest. It has what is left of this, and at least half of it."""
        return FrameBudget(max(self._until - time.perf_counter(), self._seconds / 2))

    def has_time(self) -> bool:
        """Whether another piece of work may start. Unless it began spent, the first always may."""
        self.ran_out |= not self._may_begin and time.perf_counter() >= self._until
        self._may_begin = False
        return not self.ran_out
