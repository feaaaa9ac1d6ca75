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
        self._until: float | None = -math.inf if spent and not self.unlimited else None

    def of_its_own(self) -> "FrameBudget":
        """For work that must not wait for the rest. It is as long as this, or half if this has run out."""
        late = self._until is not None and time.perf_counter() >= self._until
        return FrameBudget(self._seconds / 2 if late else self._seconds)

    def has_time(self) -> bool:
        """Whether another piece of work may start. Unless it began spent, the first always may."""
        if self._until is None:
            self._until = time.perf_counter() + self._seconds
        else:
            self.ran_out |= time.perf_counter() >= self._until
        return not self.ran_out
