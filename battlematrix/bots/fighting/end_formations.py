"""The formations in which a piece might end its move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from battlematrix.battle.actions import Order
from battlematrix.battle.board import bases_of
from battlematrix.battle.moving import positions
from battlematrix.battle.pieces import Piece, Unit, box_round, near
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.legal_moves import bearing
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.bases import Base, overlaps


@dataclass(frozen=True)
class Shape:
    bases: Sequence[Base]
    offsets: Floats
    """Of its bases, from its centre."""
    formation: Literal["column"] | None = None
    """None for the one that it is in."""
    facing: float | None = None
    cost: float = 0
    """The inches that forming it may add to a move."""

    def is_clear_at(self, centre: Point, others: Sequence[Piece]) -> bool:
        first = self.bases[0]
        bases = [first._replace(x=centre[0] + dx, y=centre[1] + dy) for dx, dy in self.offsets.tolist()]
        others = near(others, box_round(bases))
        return not others or not overlaps(bases, bases_of(others)).any()


def shapes_of(view: View, enemy_map: EnemyMap, piece: Piece) -> list[Shape]:
    """The one that it has and, for a unit that is scattered or too wide for most cover, a column."""
    start = piece.bases
    shapes = [Shape(start, np.array([base.centre for base in start]) - piece.centre)]
    if isinstance(piece, Unit) and len(start) > 1 and piece.formation != "column" and enemy_map.weights.drill:
        foes = [foe.piece.centre for foe in enemy_map.foes]
        facing = (
            bearing(piece.centre, min(foes, key=lambda at: math.dist(at, piece.centre))) if foes else None
        )
        bases = positions.places(start, Order(piece=piece.id, formation="column", facing=facing))
        cost = max(math.dist(old.centre, new.centre) for old, new in zip(start, bases, strict=True))
        offsets = np.array([base.centre for base in bases]) - piece.centre
        shapes.append(Shape(bases, offsets, "column", facing, cost * 0.7 + 0.01))
    return shapes
