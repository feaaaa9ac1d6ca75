"""Finding room for a base: whether a place is legal, and the nearest one that is."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import DECIMALS, TOUCH, Flags, Floats
from battlematrix.geometry.base_arrays import extents, footprints, overlapping_any, placed_at, radii
from battlematrix.geometry.bases import Base, axes
from battlematrix.geometry.passable_ground import Going

_FIRST_RING = 1.0
"""The search looks this far, then twice as far with half the detail, and so on."""

_FINEST = 0.01


@dataclass(frozen=True)
class FreeSpace:
    """The conditions that make a place legal."""

    going: Going
    taken: Floats
    """The footprints that may not be overlapped."""
    origin: Point | None = None
    """An open place, from which there must be a straight way."""
    round_corners: bool = False
    """Lets the way from the origin bend a little."""
    cover: shapely.Geometry | None = None
    """Must hold its centre."""

    def with_bases(self, bases: Sequence[Base]) -> "FreeSpace":
        return replace(self, taken=np.hstack([self.taken, footprints(bases)]))

    def allows(self, prints: Floats) -> Flags:
        """Which footprints are in legal places. They are not compared with each other."""
        legal = np.ones(prints.shape[1], dtype=np.bool_)
        if self.cover is not None:
            legal &= shapely.intersects_xy(self.cover, prints[0], prints[1])
        if legal.any() and (near := self._taken_near(prints)).size:
            legal[legal] = ~overlapping_any(prints[:, legal], near)
        if legal.any():
            legal[legal] = self.going.clear_for(prints[:, legal])
        if legal.any() and self.origin is not None:
            reached = self.going.pathfinder.connected if self.round_corners else self.going.pathfinder.in_line
            legal[legal] = reached(self.origin, prints[:2, legal].T)
        return legal

    def allows_at(self, base: Base, centres: Floats) -> Flags:
        return self.allows(placed_at(footprints([base]), centres))

    def nearest(self, base: Base) -> Base | None:
        """The base in the legal place nearest to where it is, with the same facing."""
        (across, down), table = extents(footprints([base])), self.going.table
        anchor = moved(base, (_clamp(base.x, across[0], table.width), _clamp(base.y, down[0], table.depth)))
        for offsets, step in self._rings(anchor):
            best = self._best(base, shifted(anchor, offsets))
            if best is None:
                continue
            while step > _FINEST:
                step /= 4
                closer = self._best(base, shifted(best, lattice(4) * step)) or best
                # A smaller gain would only be squeezing into what a touch allows.
                if math.dist(closer.centre, base.centre) < math.dist(best.centre, base.centre) - 2 * TOUCH:
                    best = closer
            return best
        return None

    def abutting(self, anchor: Base) -> Floats:
        """Offsets, right and back, that put a base against each side of each base in its way."""
        right, back = axes(anchor.facing)
        x, y = np.array([right, back]) @ (self.taken[:2].T - anchor.centre).T
        own_x, own_y = extents(footprints([anchor]), *right)
        their_x, their_y = extents(self.taken, *right)
        sides, ranks = np.outer([1, -1], own_x + their_x) + x, np.outer([1, -1], own_y + their_y) + y
        # Each either straight from where the base is, or dressed on the other.
        pairs = [(side, level) for side in sides for level in (0 * y, y)]
        pairs += [(level, rank) for rank in ranks for level in (0 * x, x)]
        return np.concatenate([np.column_stack(pair) for pair in pairs])

    def _rings(self, anchor: Base) -> Iterator[tuple[Floats, float]]:
        """Offsets ever further out until they span the table, each lot with its spacing."""
        snug = self.abutting(anchor)
        distance = np.hypot(*snug.T)
        inner, outer, steps = -1.0, _FIRST_RING, 8
        while inner < math.hypot(self.going.table.width, self.going.table.depth):
            near = snug[(inner < distance) & (distance <= outer)]
            yield np.concatenate([near, _ring(inner, outer, steps)]), outer / steps
            inner, outer, steps = outer, outer * 2, min(steps + 2, 24)

    def _best(self, base: Base, centres: Floats) -> Base | None:
        centres = centres[self.allows_at(base, centres)]
        nearest_first = centres[np.hypot(*(centres - base.centre).T).round(6).argsort(kind="stable")]
        # A route is slow to find, so only the places that would be chosen are asked for one.
        return next((moved(base, at) for at in nearest_first if self._adjoins_origin((at[0], at[1]))), None)

    def _adjoins_origin(self, point: Point) -> bool:
        return self.origin is None or not self.round_corners or self.going.adjoins(self.origin, point)

    def _taken_near(self, prints: Floats) -> Floats:
        reach = radii(self.taken) + radii(prints).max()
        low, high = prints[:2].min(axis=1)[:, None], prints[:2].max(axis=1)[:, None]
        return self.taken[:, (np.maximum(low - self.taken[:2], self.taken[:2] - high) < reach).all(axis=0)]


def moved(base: Base, centre: Point | Floats) -> Base:
    # Adding nought turns −0.0 into 0.0.
    return base._replace(x=round(float(centre[0]), DECIMALS) + 0.0, y=round(float(centre[1]), DECIMALS) + 0.0)


def shifted(base: Base, offsets: Floats) -> Floats:
    """The centres at some offsets, right and back, from a base. Rounded before they are tested."""
    right, back = axes(base.facing)
    return np.round(offsets[:, :1] * right + offsets[:, 1:] * back + base.centre, DECIMALS)


@cache
def lattice(steps: int) -> Floats:
    """Whole-number offsets, right and back, up to so many steps each way. The rearmost come first."""
    marks = np.arange(steps, -steps - 1, -1, dtype=np.float64)
    return np.stack(np.meshgrid(marks, marks), axis=-1).reshape(-1, 2)


@cache
def _ring(inner: float, outer: float, steps: int) -> Floats:
    offsets = lattice(steps) * (outer / steps)
    distance = np.hypot(*offsets.T)
    ring: Floats = offsets[(inner < distance) & (distance <= outer)]
    return ring


def _clamp(place: float, half: float, size: float) -> float:
    """Brings a base onto the table, along one axis."""
    return size / 2 if 2 * half > size else min(max(place, half), size - half)
