"""One piece's move as it has been worked out, whether marched or arranged."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from battlematrix.battle.actions import Order
from battlematrix.battle.pieces import Piece
from battlematrix.battle.words import because, inches, inches_down
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base

Path = tuple[Point, ...]


@dataclass(frozen=True)
class Lengths:
    """A move's figures as they are shown, in tenths of an inch. What is used and left add up to the move."""

    allowed: int
    left: int
    """Below zero for a move that is too long."""

    @classmethod
    def of(cls, cost: float, left: float) -> "Lengths":
        """Both are rounded down, so that what is just over a limit never seems to be within it."""
        return cls(math.floor(round((cost + left) * 10, 1)), math.floor(round(left * 10, 1)))

    def words(self, centimetres: bool = False) -> tuple[str, str]:
        """What is used, and what is left or in excess."""
        used = self.allowed - self.left
        if not centimetres:
            return inches(used / 10), inches(abs(self.left) / 10)
        # Converting each figure by itself would round them apart.
        used, allowed = round(used * 2.54), round(self.allowed * 2.54)
        return f"{used / 10:g}\u00a0cm", f"{abs(allowed - used) / 10:g}\u00a0cm"


class TooFar(Refused):
    def __init__(self, name: str, cost: float, left: float, causes: Sequence[str] = ()) -> None:
        self.excess = cost - left
        used, _ = Lengths.of(cost, left - cost).words()
        super().__init__(f"That is {used}, and {name} can only move {inches_down(left)}{because(causes)}.")


@dataclass(frozen=True)
class Course:
    """One piece's move, worked out."""

    order: Order
    before: Piece
    after: Piece
    ends: tuple[Base, ...]
    """Where the moving bases end. `paths` has a path for each."""
    paths: tuple[Path, ...]
    cost: float
    left: float
    met: tuple[str, ...] = ()
    """Enemy pieces whose nearness stopped it."""
    drilled: Piece | None = None
    """The piece as it sets off, if it must limber or re-form first."""

    @property
    def excess(self) -> float:
        """By how much it is too long."""
        return max(round(-self.left, 2), 0)

    @property
    def lengths(self) -> Lengths:
        return Lengths.of(self.cost, self.left)


def same_centre(one: Base, other: Base) -> bool:
    return math.dist(one.centre, other.centre) < 0.005


def same_place(one: Base, other: Base) -> bool:
    return same_centre(one, other) and abs((one.facing - other.facing + 180) % 360 - 180) < 0.01
