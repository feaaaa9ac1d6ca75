"""A table with obstacles on it, and the shortest way across it for a point.

A search begins with only the islands that the straight line meets. If the way round those meets others, they
join in and it searches again. So a route costs what lies in its way, however much else is on the table.
"""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from battlematrix.content.model import Point
from battlematrix.content.scenario import Table
from battlematrix.geometry.arrays import HAIR, TOUCH, Flags, Floats
from battlematrix.geometry.islands import Island, Shore
from battlematrix.geometry.network import Network

_NETWORKS_KEPT = 32
_FEW = 64
"""Up to this many features are searched all at once, so that every route learns from the last."""


class Maze:
    """A gap narrower than `gap` is shut, also against the table's edge."""

    def __init__(
        self, table: Table, obstacles: Sequence[shapely.Geometry], gap: float, ground: "Maze | None" = None
    ) -> None:
        self._table, self._ground = table, ground
        self._top = shapely.box(0, 0, table.width, table.depth)
        self._obstacles, self._gap = list(obstacles), max(gap, 2 * TOUCH)
        self._index = shapely.STRtree(self._obstacles)
        self._members: dict[int, tuple[int, ...]] = {}
        """For an obstacle, all those of its island."""
        if ground is None and len(obstacles) <= _FEW:
            self._members = dict.fromkeys(range(len(obstacles)), tuple(range(len(obstacles))))
        self._islands: dict[tuple[int, ...], Island] = {}
        self._networks: dict[tuple[Shore, ...], Network] = {}

    def with_more(self, obstacles: Sequence[shapely.Geometry]) -> "Maze":
        """Islands that the new obstacles do not touch are shared with this maze."""
        return Maze(self._table, [*self._obstacles, *obstacles], self._gap, self)

    def is_open(self, point: Point) -> bool:
        return self._on_table(point) and not any(
            shapely.intersects_xy(island.solid, *point) for island in self._near(shapely.points(point))
        )

    def in_line(self, start: Point | Floats, ends: Floats) -> Flags:
        """Which ends can be reached from a start, or each from its own, without a bend."""
        clear = np.ones(len(ends), dtype=np.bool_)
        if self._obstacles and len(ends):
            segments = np.empty((len(ends), 2, 2))
            segments[:, 0], segments[:, 1] = start, ends
            lines, low, high = np.asarray(shapely.linestrings(segments)), segments.min(1), segments.max(1)
            for island in self._near(_box_round(segments.reshape(-1, 2))):
                left, top, right, bottom = shapely.bounds(island.solid)
                asked = clear & (low <= (right, bottom)).all(axis=1) & (high >= (left, top)).all(axis=1)
                clear[asked] = ~shapely.intersects(island.solid, lines[asked])
        return clear

    def connected(self, start: Point, ends: Floats) -> Flags:
        """Which ends can be reached from a start by any way at all."""
        x, y = ends.T
        reached: Flags = np.asarray(shapely.intersects_xy(self._top, x, y))
        # Only an island that comes between two places can part them.
        for island in self._near(_box_round(np.vstack([start, ends]))):
            found = island.nearest_shore(start)
            reached &= found is not None and shapely.intersects_xy(found[0].area, x, y)
        return reached

    def way_out(self, point: Point) -> Point:
        """The point itself if it is open, or else the nearest that is."""
        if self.is_open(point):
            return point
        point = self.brought_on(point)
        ashore = (island.nearest_shore(point) for island in self._near(shapely.points(point)))
        return next((found[1] for found in ashore if found and found[1] != point), point)

    def obstacles_at(self, point: Point) -> list[int]:
        """The obstacles that hold a point, by their place in the list."""
        return list(self._index.query(shapely.points(point), predicate="intersects").tolist())

    def exits(self, point: Point) -> list[Point]:
        """For a point inside an obstacle, the nearest place in each open region round it, nearest first."""
        around = [
            each for each in self._near(shapely.points(point)) if shapely.intersects_xy(each.solid, *point)
        ]
        return sorted(
            (end for each in around for end in each.exits(point)), key=lambda end: math.dist(point, end)
        )

    def path(self, start: Point, end: Point) -> tuple[Point, ...] | None:
        if not self._on_table(end):
            return None
        first = self.brought_on(start)
        line = shapely.points(end) if first == end else shapely.linestrings((first, end))
        met = self._near(line)
        if not any(shapely.intersects(island.solid, line) for island in met):
            return (start, end) if self._on_table(start) else (start, first, end)
        if any(shapely.intersects_xy(island.solid, *end) for island in met):
            return None
        while way := self._round(met, first, end):
            line = shapely.linestrings(way)
            more = [
                each for each in self._near(line) if each not in met and shapely.intersects(each.solid, line)
            ]
            if not more:
                return tuple(dict.fromkeys([start, *way]))
            met += more
        return None

    def _round(self, islands: list[Island], start: Point, end: Point) -> list[Point] | None:
        """The shortest way, if there were nothing else on the table."""
        first, last, shores = start, end, []
        for island in islands:
            leaving, arriving = island.nearest_shore(start), island.nearest_shore(end)
            if leaving is None or arriving is None or leaving[0] is not arriving[0]:
                return None
            shores.append(leaving[0])
            first = first if leaving[1] == start else leaving[1]
            last = last if arriving[1] == end else arriving[1]
        bends = self._network(tuple(shores)).bends(first, last)
        return None if bends is None else [start, first, *bends, last, end]

    def _network(self, shores: tuple[Shore, ...]) -> Network:
        network = self._networks.pop(shores, None) or Network(shores)
        self._networks = dict([*self._networks.items(), (shores, network)][-_NETWORKS_KEPT:])
        return network

    def _near(self, shape: shapely.Geometry) -> list[Island]:
        """In an order that no earlier question can change, since it settles ties between equal routes."""
        near = self._index.query(shape, predicate="dwithin", distance=self._gap).tolist()
        return [self._island(members) for members in sorted({self._joined_to(i) for i in near})]

    def _joined_to(self, obstacle: int) -> tuple[int, ...]:
        if obstacle not in self._members:
            found, edge = {obstacle}, [obstacle]
            while edge:
                _, near = self._index.query(self._index.geometries[edge], "dwithin", self._gap)
                edge = list(set(near.tolist()) - found)
                found.update(edge)
            self._members.update(dict.fromkeys(found, tuple(sorted(found))))
        return self._members[obstacle]

    def _island(self, members: tuple[int, ...]) -> Island:
        if self._ground and members[-1] < len(self._ground._obstacles):
            return self._ground._island(members)
        if members not in self._islands:
            self._islands[members] = Island(self._top, [self._obstacles[i] for i in members], self._gap)
        return self._islands[members]

    def _on_table(self, point: Point) -> bool:
        x, y = point
        return bool(-HAIR <= x <= self._table.width + HAIR and -HAIR <= y <= self._table.depth + HAIR)

    def brought_on(self, point: Point) -> Point:
        return min(max(point[0], 0.0), self._table.width), min(max(point[1], 0.0), self._table.depth)


def _box_round(points: Floats) -> shapely.Geometry:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    box: shapely.Geometry = shapely.box(left - HAIR, top - HAIR, right + HAIR, bottom + HAIR)
    return box
