"""The formations in which a piece might end its move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from battlematrix.battle.actions import Order
from battlematrix.battle.moving import positions
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.legal_moves import bearing
from battlematrix.geometry.arrays import Flags, Floats
from battlematrix.geometry.base_arrays import footprints, overlapping, placed_at
from battlematrix.geometry.bases import Base, radius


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

    def clear_of(self, others: Sequence[Base], centres: Floats) -> Flags:
        """For each of these places for its centre."""
        clear = np.ones(len(centres), dtype=np.bool_)
        if not len(centres) or not others:
            return clear
        places = np.array([other.centre for other in others])
        reach = radius(self.bases[0]) + np.array([radius(other) for other in others])
        stands = centres[:, None] + self.offsets
        close = np.hypot(*np.moveaxis(stands[:, :, None] - places, -1, 0)) < reach
        at, stand = close.any(axis=2).nonzero()
        if len(at):
            near = footprints(
                [other for other, counts in zip(others, close.any(axis=(0, 1)), strict=True) if counts]
            )
            clear[
                at[overlapping(placed_at(footprints(self.bases[:1]), stands[at, stand]), near).any(axis=1)]
            ] = False
        return clear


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
