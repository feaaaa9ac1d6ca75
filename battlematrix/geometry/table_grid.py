"""A table sampled as a grid of spots, so that bots can score every place on it at once.

It is only as exact as its grid. What a spot sees, and how far it is to walk from it, is worked out when
first asked for and then kept.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Flags, Floats, Indices, as_points
from battlematrix.geometry.base_arrays import footprints, placed_at
from battlematrix.geometry.bases import Base
from battlematrix.geometry.cover import COVERS
from battlematrix.geometry.terrain import Mobility, Terrain

Grades = NDArray[np.uint8]

BLOCKED = len(COVERS)
"""The grade of cover that a target out of sight has."""

_FINEST = 1.5
_MOST_SPOTS = 2000
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]
_ZIGZAG = 1.12
"""A walk from spot to spot may be this much longer than the straight line that it stands for."""


class TableGrid:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        table = terrain.table
        self.step = max(_FINEST, math.sqrt(table.width * table.depth / _MOST_SPOTS))
        self._size = np.array([table.width, table.depth])
        self._shape = np.maximum(np.round(self._size / self.step), 1).astype(np.intp)
        self._cells = np.stack(np.divmod(np.arange(self._shape.prod()), self._shape[1]), axis=-1)
        width = terrain.rules.distances.counter
        self._disc = footprints([Base(0, 0, 0, width, width, round=True)])
        self.spots, self.shelter = self._best_in_each_cell()
        """Where each spot is, and the best grade of cover to be had there."""
        self._seen: dict[int, Grades] = {}
        self._seen_as: dict[int, Grades] = {}
        self._walks: dict[tuple[Mobility, int], Floats] = {}
        self._step_costs: dict[Mobility, Floats | None] = {}
        self._room: dict[Mobility, Flags] = {}

    def __len__(self) -> int:
        return len(self.spots)

    def at(self, points: ArrayLike, coarse: bool = False) -> Indices:
        """The spot of the cell that holds each point. `coarse` keeps to every other row and column."""
        cells = np.minimum(np.maximum(as_points(points) / self._size * self._shape, 0), self._shape - 1)
        whole = cells.astype(np.intp) & (-2 if coarse else -1)
        found: Indices = whole[:, 0] * self._shape[1] + whole[:, 1]
        return found

    def point(self, spot: int) -> Point:
        x, y = self.spots[spot].tolist()
        return x, y

    def distances(self, point: Point) -> Floats:
        across, down = self.spots[:, 0] - point[0], self.spots[:, 1] - point[1]
        found: Floats = np.sqrt(across * across + down * down)
        return found

    def shelter_at(self, points: ArrayLike) -> Indices:
        return self.terrain.cover_map.grades_near(as_points(points))

    def seen_from(self, spots: Sequence[int]) -> Grades:
        """A row for each of these spots: the cover of every spot against fire from it."""
        for spot in spots:
            if spot not in self._seen:
                eye = np.broadcast_to(self.spots[spot], self.spots.shape)
                clear = self.terrain.visible(eye, self.spots)
                self._seen[spot] = self._grades(eye, self.spots, clear, self.shelter > 0)
        return np.array([self._seen[spot] for spot in spots])

    def seen_as(self, spots: Sequence[int]) -> Grades:
        """A row for each of these spots: its cover against fire from every spot."""
        for spot in spots:
            if spot not in self._seen_as:
                target = np.broadcast_to(self.spots[spot], self.spots.shape)
                clear = self.seen_from([spot])[0] != BLOCKED
                self._seen_as[spot] = self._grades(self.spots, target, clear, self.shelter[spot] > 0)
        return np.array([self._seen_as[spot] for spot in spots])

    def room(self, mobility: Mobility) -> Flags:
        """The spots where a counter holding these troops could stand."""
        if mobility not in self._room:
            self._room[mobility] = self.terrain.going(*mobility).clear_for(placed_at(self._disc, self.spots))
        return self._room[mobility]

    def walk(self, mobility: Mobility, point: Point) -> Floats:
        """What it costs these troops to go between a point and each spot. Infinite where there is no way."""
        straight = self.distances(point)
        if (step_costs := self._step_costs_for(mobility)) is None:
            return straight
        spot = self._entry_spot(mobility, point, straight)
        if (mobility, spot) not in self._walks:
            self._walks[mobility, spot] = self._detours(step_costs, spot)
        return np.maximum(straight + self._walks[mobility, spot], 0)

    def _entry_spot(self, mobility: Mobility, point: Point, straight: Floats) -> int:
        """The nearest spot on the same side of any wall or stream."""
        nearest = np.flatnonzero(straight <= straight.min() + self.step)
        nearest = nearest[np.argsort(straight[nearest], kind="stable")]
        return int(
            nearest[self.terrain.going(*mobility).pathfinder.in_line(point, self.spots[nearest]).argmax()]
        )

    def _detours(self, step_costs: Floats, spot: int) -> Floats:
        """What the ground adds to the straight distance from a spot to each other, or takes off."""
        costs = np.full(len(self), np.inf)
        costs[spot] = 0
        edge = np.array([spot])
        while len(edge):
            onward, before = self._neighbours[edge], costs.copy()
            np.minimum.at(costs, onward.ravel(), (costs[edge, None] + step_costs[edge]).ravel())
            edge = np.flatnonzero(costs < before - 0.05)
        straight = self.distances(self.point(spot))
        detours: Floats = np.maximum(costs / _ZIGZAG - straight, 0) * _ZIGZAG + np.minimum(
            costs - straight, 0
        )
        return detours

    def _step_costs_for(self, mobility: Mobility) -> Floats | None:
        if mobility not in self._step_costs:
            going = self.terrain.going(*mobility)
            starts = np.repeat(self.spots, len(_STEPS), axis=0)
            self._step_costs[mobility] = (
                None
                if going.is_plain
                else going.step_costs(starts, self.spots[self._neighbours.ravel()]).reshape(len(self), -1)
            )
        return self._step_costs[mobility]

    @cached_property
    def _neighbours(self) -> Indices:
        cells = np.clip(self._cells[:, None] + np.array(_STEPS), 0, self._shape - 1)
        found: Indices = cells[..., 0] * self._shape[1] + cells[..., 1]
        return found

    def _grades(self, starts: Floats, ends: Floats, clear: Flags, sheltered: Flags) -> Grades:
        grades = np.where(clear, 0, BLOCKED).astype(np.uint8)
        if (asked := clear & sheltered).any():
            grades[asked] = self.terrain.cover_map.grades_against(starts[asked], ends[asked])
        return grades

    def _best_in_each_cell(self) -> tuple[Floats, Indices]:
        """A spot leaves the middle of its cell for cover, or for room to stand."""
        nudges = np.array(sorted(((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)), key=np.linalg.norm)) / 3
        places = ((self._cells[:, None] + 0.5 + nudges) * self._size / self._shape).round(2).reshape(-1, 2)
        anyone = self.terrain.going(frozenset(self.terrain.rules.troops))
        grades = self.shelter_at(places)
        merit = 8 * anyone.clear_for(placed_at(self._disc, places)) + 2 * grades
        merit += self.terrain.cover_map.grades_at(places) == grades
        best = np.arange(len(self._cells)) * len(nudges) + merit.reshape(-1, len(nudges)).argmax(axis=1)
        return places[best], grades[best]
