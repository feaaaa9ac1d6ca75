"""A table sampled as a grid of spots, so that bots can score every place on it at once.

It is only as exact as its grid. What a spot sees, and how far it is to walk from it, is worked out when
first asked for and then kept.
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Flags, Floats, Indices, as_points
from battlematrix.geometry.base_arrays import footprints, placed_at
from battlematrix.geometry.bases import Base
from battlematrix.geometry.cover import COVERS
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.terrain import Mobility, Terrain
from battlematrix.progress import in_progress

Grades = NDArray[np.uint8]

BLOCKED = len(COVERS)
"""The grade of cover that a target out of sight has."""

_FINEST = 1.5
_MOST_SPOTS = 2000
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]
_LINES_AT_ONCE = 3500
"""More would be no quicker."""
_POINTS_KEPT = 5000
_DOING = "Studying the ground"
_SHUNNED = 10
_ZIGZAG = 1.12
"""A walk from spot to spot may be this much longer than the straight line that it stands for."""


class TableGrid:
    def __init__(self, terrain: Terrain, earlier: Sequence["TableGrid"] = ()) -> None:
        """It borrows what spots see from any `earlier` grid in which the same things block sight."""
        self.terrain = terrain
        lenders = (each._lender or each for each in earlier if terrain.has_sight_of(each.terrain))
        self._lender: TableGrid | None = next(lenders, None)
        table = terrain.table
        self.step = max(_FINEST, math.sqrt(table.width * table.depth / _MOST_SPOTS))
        self._size = np.array([table.width, table.depth])
        self._shape = np.maximum(np.round(self._size / self.step), 1).astype(np.intp)
        self._measures = (table.width, table.depth, *self._shape.tolist())
        self._strides = np.array([self._shape[1], 1])
        self._cells = np.stack(np.divmod(np.arange(self._shape.prod()), self._shape[1]), axis=-1)
        width = terrain.rules.distances.counter
        self._disc = footprints([Base(0, 0, 0, width, width, round=True)])
        self.spots, self.shelter = self._best_in_each_cell()
        """Where each spot is, and the best grade of cover to be had there."""
        self._levels, self._area_cover = terrain.level_at(self.spots), terrain.cover_map.grades_at(self.spots)
        self._places = self.spots.tobytes()
        self._seen: dict[int, Grades] = {}
        self._seen_as: dict[int, Grades] = {}
        self._room: dict[Mobility, Flags] = {}

    def __len__(self) -> int:
        return len(self.spots)

    def at(self, points: ArrayLike, coarse: bool = False) -> Indices:
        """The spot of the cell that holds each point. `coarse` keeps to every other row and column."""
        whole = (as_points(points) / self._size * self._shape).astype(np.intp)
        np.minimum(np.maximum(whole, 0, out=whole), self._cells[-1], out=whole)
        found: Indices = (whole & -2 if coarse else whole) @ self._strides
        return found

    def spot_at(self, point: Point) -> int:
        """`at`, for one point."""
        width, depth, across, down = self._measures
        column = int(min(max(point[0] / width * across, 0), across - 1))
        return int(column * down + int(min(max(point[1] / depth * down, 0), down - 1)))

    def point(self, spot: int) -> Point:
        x, y = self.spots[spot].tolist()
        return x, y

    def distances(self, point: Point) -> Floats:
        return _distances(self._places, point)

    def shelter_at(self, points: ArrayLike) -> Indices:
        return self.terrain.cover_map.grades_near(as_points(points))

    def seen_from(self, spots: Sequence[int]) -> Grades:
        """A row for each of these spots: the cover of every spot against fire from it."""
        unknown, few = sorted(set(spots).difference(self._seen)), max(_LINES_AT_ONCE // len(self), 1)
        for first in in_progress(range(0, len(unknown), few), _DOING):
            new = unknown[first : first + few]
            grades = self._grades(np.array(new)[:, None], np.arange(len(self)), self._in_sight(new))
            self._seen.update(zip(new, grades, strict=True))
        return np.array([self._seen[spot] for spot in spots])

    def seen_as(self, spots: Sequence[int]) -> Grades:
        """A row for each of these spots: its cover against fire from every spot."""
        if new := sorted(set(spots).difference(self._seen_as)):
            grades = self._grades(
                np.arange(len(self)), np.array(new)[:, None], self.seen_from(new) != BLOCKED
            )
            self._seen_as.update(zip(new, grades, strict=True))
        return np.array([self._seen_as[spot] for spot in spots])

    def room(self, mobility: Mobility) -> Flags:
        """The spots where a counter holding these troops could stand."""
        if mobility not in self._room:
            self._room[mobility] = self.terrain.going(*mobility).clear_for(placed_at(self._disc, self.spots))
        return self._room[mobility]

    def walk(self, mobility: Mobility, point: Point, shunned: bytes = b"") -> Floats:
        """What it costs these troops to go between a point and each spot. Infinite where there is no way.

        `shunned` is a flag for each spot, as bytes. A step onto one that is flagged costs many times as much.
        """
        return _walks(self.terrain.going(*mobility), self._places, self._shape[1], self.step, shunned).to(
            point
        )

    def _in_sight(self, eyes: list[int]) -> Flags:
        if self._lender is None or (differs := (self.spots != self._lender.spots).any(axis=1))[eyes].any():
            return self.terrain.visible_among(self.spots, self._levels, eyes)
        clear: Flags = self._lender.seen_from(eyes) != BLOCKED
        if len(others := self.spots[differs]):
            starts, ends = np.repeat(self.spots[eyes], len(others), axis=0), np.tile(others, (len(eyes), 1))
            clear[:, differs] = self.terrain.visible(starts, ends).reshape(len(eyes), -1)
        return clear

    def _grades(self, firers: Indices, targets: Indices, clear: Flags) -> Grades:
        """The spots of firers and targets broadcast to the shape of `clear`."""
        grades = np.where(clear, self._area_cover[targets], BLOCKED).astype(np.uint8)
        # Only beside a hedge or wall does the firer's place matter.
        if (asked := clear & (self.shelter > self._area_cover)[targets]).any():
            starts, ends = (self.spots[each[asked]] for each in np.broadcast_arrays(firers, targets))
            grades[asked] = self.terrain.cover_map.grades_against(starts, ends)
        return grades

    def _best_in_each_cell(self) -> tuple[Floats, Indices]:
        """A spot leaves the middle of its cell for cover, or for room to stand."""
        nudges = np.array(sorted(((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)), key=np.linalg.norm)) / 3
        places = ((self._cells[:, None] + 0.5 + nudges) * self._size / self._shape).round(2).reshape(-1, 2)
        anyone = self.terrain.going(frozenset(self.terrain.rules.troops))

        def judge(part: Floats) -> Indices:
            grades = self.shelter_at(part)
            merit = 8 * anyone.clear_for(placed_at(self._disc, part)) + 2 * grades
            return np.stack([grades, merit + (self.terrain.cover_map.grades_at(part) == grades)])

        grades, merit = np.concatenate(
            [judge(part) for part in in_progress(_in_parts(places), _DOING)], axis=1
        )
        best = np.arange(len(self._cells)) * len(nudges) + merit.reshape(-1, len(nudges)).argmax(axis=1)
        return places[best], grades[best]


class _Walks:
    """The cost of walking between spots. Troops and grids that have the same going and spots share one."""

    def __init__(self, going: Going, places: bytes, down: int, step: float, shunned: bytes) -> None:
        """`places` is the array of spots, as bytes so that it can be a key. A column has `down` of them."""
        self._going, self._places, self._step = going, places, step
        self._spots, self._shunned = as_points(np.frombuffer(places)), np.frombuffer(shunned, dtype=np.bool_)
        cells = np.stack(np.divmod(np.arange(len(self._spots)), down), axis=-1)
        onward = np.clip(cells[:, None] + np.array(_STEPS), 0, cells[-1])
        self._neighbours = onward[..., 0] * down + onward[..., 1]
        self._detours_from: dict[int, Floats] = {}
        self._entries: dict[Point, int] = {}

    def to(self, point: Point) -> Floats:
        straight = _distances(self._places, point)
        if self._going.is_plain and not len(self._shunned):
            return straight
        if point not in self._entries:
            if len(self._entries) > _POINTS_KEPT:
                self._entries.clear()
            self._entries[point] = self._entry_spot(point, straight)
        if (spot := self._entries[point]) not in self._detours_from:
            self._detours_from[spot] = self._detours(spot)
        return np.maximum(straight + self._detours_from[spot], 0)

    def _entry_spot(self, point: Point, straight: Floats) -> int:
        """The nearest spot on the same side of any wall or stream."""
        pathfinder, (x, y), first = self._going.pathfinder, point, int(straight.argmin())
        if pathfinder.is_far_from(x - (far := straight[first]), y - far, x + far, y + far):
            return first
        nearest = np.flatnonzero(straight <= far + self._step)
        nearest = nearest[np.argsort(straight[nearest], kind="stable")]
        return int(nearest[pathfinder.in_line(point, self._spots[nearest]).argmax()])

    def _detours(self, spot: int) -> Floats:
        """What the ground adds to the straight distance from a spot to each other, or takes off."""
        costs = np.full(len(self._spots), np.inf)
        costs[spot] = 0
        edge = np.array([spot])
        while len(edge):
            onward, before = self._neighbours.take(edge, axis=0), costs - 0.05
            reached = self._step_costs.take(edge, axis=0) + costs[edge][:, None]
            np.minimum.at(costs, onward.ravel(), reached.ravel())
            edge = (costs < before).nonzero()[0]
        straight = _distances(self._places, tuple(self._spots[spot].tolist()))
        longer = np.maximum(costs / _ZIGZAG - straight, 0) * _ZIGZAG
        detours: Floats = longer + np.minimum(costs - straight, 0)
        return detours

    @cached_property
    def _step_costs(self) -> Floats:
        starts = np.repeat(self._spots, len(_STEPS), axis=0)
        steps = np.stack([starts, self._spots[self._neighbours.ravel()]])
        parts = in_progress(_in_parts(steps, axis=1), _DOING)
        costs = np.concatenate([self._going.step_costs(*part) for part in parts]).reshape(-1, len(_STEPS))
        return (
            np.where(self._shunned[self._neighbours], _SHUNNED * costs, costs)
            if len(self._shunned)
            else costs
        )


_walks = lru_cache(maxsize=16)(_Walks)


def _in_parts(many: Floats, axis: int = 0) -> list[Floats]:
    return np.array_split(many, math.ceil(many.shape[axis] / _LINES_AT_ONCE), axis)


@lru_cache(maxsize=512)
def _distances(places: bytes, point: Point) -> Floats:
    spots = np.frombuffer(places)
    across, down = spots[::2] - point[0], spots[1::2] - point[1]
    found: Floats = np.sqrt(across * across + down * down)
    found.flags.writeable = False
    return found
