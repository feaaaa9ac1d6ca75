"""How long one frame may spend on work that can be left for the next."""

import math
import time


class Patience:
    def __init__(self, seconds: float = math.inf, spent: bool = False) -> None:
        """It is `spent` for a frame that is late already."""
        self.endless = seconds == math.inf
        self.ran_out = False
        """Something was left undone, so another frame is wanted. Once set, it stays set."""
        self._seconds = seconds
        self._until: float | None = -math.inf if spent and not self.endless else None

    def renewed(self) -> "Patience":
        """For a piece of work that has been given its turn, and has pieces of its own."""
        return Patience(self._seconds)

    def lasts(self) -> bool:
        """Asked before each piece of work. Unless it was spent, the first goes ahead, so the frame gets somewhere."""
        if self._until is None:
            self._until = time.perf_counter() + self._seconds
        else:
            self.ran_out |= time.perf_counter() >= self._until
        return not self.ran_out
