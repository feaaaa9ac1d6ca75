"""Work that is too long for one frame, and is done a part in each."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from greenlet import getcurrent, greenlet

from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.progress import paused_by

_Result = TypeVar("_Result")
_LEAST = 0.004
"""Seconds that it runs for in a frame, however little time is left."""


class PausableWork(Generic[_Result]):
    """It runs in the window's own thread, and pauses at a report of progress or a `may_pause` when time is up.

    Dropping it abandons the work. `work` must not refer to whatever holds this, or neither is ever freed.
    """

    def __init__(self, work: Callable[[], _Result]) -> None:
        self.result: _Result | None = None
        self._work = work
        self._begun: greenlet | None = None

    def go_on(self, budget: FrameBudget) -> _Result | None:
        """The result, once there is one."""
        if self.result is None and budget.unlimited and self._begun is None:
            self.result = self._work()
        elif self.result is None and budget.has_time():
            if self._begun is None:
                self._begun = greenlet(_run)
                self._begun.switch(self._work)
            self.result = self._begun.switch(budget)
        return self.result


def _run(work: Callable[[], _Result]) -> _Result:
    def wait_for_a_frame() -> tuple[FrameBudget, float]:
        frames = getcurrent().parent
        assert frames is not None
        return frames.switch(None), time.perf_counter() + _LEAST

    budget, until = wait_for_a_frame()

    def pause() -> None:
        nonlocal budget, until
        if time.perf_counter() >= until and not budget.has_time():
            budget, until = wait_for_a_frame()

    with paused_by(pause):
        return work()
