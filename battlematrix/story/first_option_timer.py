"""The time limit on a first option: a player's sole right to the next initiative after a success."""

import math
from collections.abc import Collection

from battlematrix.story.matrix import Matrix


class FirstOptionClock:
    """Each option gets its seconds once. Free moves, and a coin laid and taken back, do not restart it."""

    def __init__(self) -> None:
        self._earned_at: int | None = None
        """How many arguments had been made when the option being timed was earned."""
        self._left = 0.0
        self._last_tick: float | None = None
        """None while no option is held."""

    def seconds_left(self, matrix: Matrix) -> int | None:
        """None unless a first option is held."""
        if not matrix.stage.holds_first_option:
            return None
        timed = self._earned_at == matrix.arguments_made
        return max(0, math.ceil(self._left)) if timed else matrix.rules.first_option

    def tick(self, matrix: Matrix, now: float, busy: Collection[str]) -> bool:
        """True if the option has run out. It stands still while its holder is among the `busy` seats."""
        if not matrix.stage.holds_first_option:
            self._last_tick = None
            return False
        if self._earned_at != matrix.arguments_made:
            self._earned_at, self._left = matrix.arguments_made, matrix.rules.first_option
        elif self._last_tick is not None and matrix.stage.option not in busy:
            self._left -= now - self._last_tick
        self._last_tick = now
        return self._left <= 0
