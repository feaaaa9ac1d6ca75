"""A game's past: its state after any step, and the steps from which another game can branch.

The journal's events are applied again, leaving out what was undone, and every sixteenth state is kept. A seat's
moments are the steps that it may know of, so even their number tells nothing.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Generic

from battlematrix.engine.match import Rulebook
from battlematrix.engine.procedure import State
from battlematrix.engine.steps import Step
from battlematrix.progress import in_progress

_STRIDE = 16
"""A state is kept after every so many steps, so that any other is only a few steps from one."""


class Recording(Generic[State]):
    """What was taken back is left out. A seat's *moments* are the steps that it may know of, from 0."""

    def __init__(self, rulebook: Rulebook[State], steps: Sequence[Step]) -> None:
        undone = {number for step in steps for number in step.undoes}
        standing = (step for step in steps if step.number not in undone)
        self.steps = [step for step in standing if step.events or not step.undoes]
        self._rulebook = rulebook
        self._kept = [rulebook.copy(state) for state in islice(self.states(), 0, None, _STRIDE)]
        self._places: dict[str, list[int]] = {}

    def states(self) -> Iterator[State]:
        """Yields the state after each step. It is the same object each time, changed in place."""
        state = self._rulebook.blank()
        for step in in_progress(self.steps, "Going back over the game"):
            step.apply(state)
            yield state

    def places(self, seat: str) -> list[int]:
        """Where the seat's moments are in `steps`. Everyone knows that the game began."""
        if seat not in self._places:
            self._places[seat] = [n for n, step in enumerate(self.steps) if not n or seat in step.seen_by]
        return self._places[seat]

    def state_at(self, seat: str, moment: int) -> State:
        place = self.places(seat)[moment]
        state = self._rulebook.copy(self._kept[place // _STRIDE])
        for step in self.steps[place - place % _STRIDE + 1 : place + 1]:
            step.apply(state)
        return state

    def same_moment(self, seat: str, moment: int, other: str) -> int:
        """The other seat's latest moment at or before this seat's moment."""
        return bisect_right(self.places(other), self.places(seat)[moment]) - 1

    def steps_to(self, seat: str, moment: int, whole_actions: bool = False) -> list[Step]:
        """The steps for a new game that branches here. With `whole_actions`, one that was half done is left out."""
        steps = self.steps[: self.places(seat)[moment] + 1]
        if whole_actions:
            done = max((n for n, step in enumerate(steps) if not (step.asks or step.notice)), default=-1)
            steps = [step for n, step in enumerate(steps) if n <= done or step.notice]
        return [replace(step, number=number, undoes=()) for number, step in enumerate(steps)]
