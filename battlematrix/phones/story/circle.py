"""What all of a story's phones share: who is writing, and the way to a battle."""

from collections.abc import Collection

from battlematrix.battle.view import View
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.story.area_map import armies_in, commanders
from battlematrix.story.game import StoryGame
from battlematrix.story.matrix import Matrix

PATIENCE = 60
"""Seconds after its last touch for which an open form counts as writing. A dead phone never closes one."""


class Circle:
    def __init__(self, game: StoryGame) -> None:
        self.game = game
        self.with_forms: set[str] = set()
        """Seats with a form open."""
        self.held = False
        """The window is busy, and the clock waits for it."""
        self.starts_battles = False
        """With no window, a phone must."""
        self.battle_wanted = False
        self._seats = game.view(TABLE).seats
        self._last: float | None = None
        self._untouched_for: dict[str, float] = {}

    @property
    def writing(self) -> set[str]:
        """A first option does not run out on these seats, and they are not passed with the rest."""
        return {seat for seat in self.with_forms if self._untouched_for.get(seat, 0) < PATIENCE}

    def touched(self, seat: str) -> None:
        self._untouched_for[seat] = 0

    @property
    def countdown(self) -> int | None:
        return self.game.seconds_left

    def keep_time(self, now: float) -> None:
        passed, self._last = 0 if self._last is None else now - self._last, now
        self._untouched_for = {seat: idle + passed for seat, idle in self._untouched_for.items()}
        self.game.keep_time(now, self._seats if self.held else self.writing)


def parts_in(story: Matrix, battle: View, bots: Collection[str] = ()) -> dict[str, str]:
    """Each story seat's seat in the battle: the side that has its forces, or else the table."""
    parts = dict.fromkeys((*story.seats, UMPIRE, TABLE), TABLE)
    armies = armies_in(story, story.stage.battlefield)
    for side in battle.sides:
        for force in () if side.id in bots else armies.get(side.name, ()):
            if parts.get(force.controller) == TABLE:
                parts[force.controller] = side.id
    return parts


def has_two_commanders(story: Matrix) -> bool:
    """Whether the battle can be fought on phones alone."""
    first, second = commanders(story)
    return bool(first and second - first)
