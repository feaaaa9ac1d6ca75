"""Troops and dummies that are not on the table: still to be deployed, or due to arrive."""

from dataclasses import dataclass

from battlematrix.battle.pieces import Unit
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Arrival


@dataclass(frozen=True)
class Reserve:
    """What a side has still to deploy."""

    side: str
    units: tuple[Unit, ...] = ()
    dummies: int = 0
    passes_for: tuple[str, ...] = ()
    """The troop types whose pace its dummies may keep."""
    area: tuple[Point, ...] = ()
    """Where they go, if not in the side's zone."""


@dataclass(frozen=True)
class Due:
    """A unit or a dummy that has yet to arrive. Only its side and the umpire know of it."""

    side: str
    arrival: Arrival
    unit: Unit | None = None
    """None for a dummy."""

    @property
    def name(self) -> str:
        return self.unit.name if self.unit else "A dummy"

    @property
    def hidden(self) -> bool:
        return self.unit is None or self.unit.hideable
