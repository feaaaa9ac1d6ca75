"""A table with obstacles on it, and the shortest way across it for a point.

A search begins with only the obstacle groups that the straight line meets. If the way round those meets others,
it adds them and searches again. So a route costs what lies in its way, however much else is on the table.
"""

import heapq
import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Table
from battlematrix.geometry.arrays import EPSILON, TOUCH, Flags, Floats
from battlematrix.geometry.obstacle_groups import ObstacleGroup, OpenRegion

_GRAPHS_KEPT = 32
_FEW = 64
"""Up to this many features are treated as one group, so that all routes share one cached graph."""

_START = -1


class VisibilityGraph:
    """The corners of the ground that is in all of some regions, each from a different obstacle group.

    A shortest path bends only where it wraps round a corner. What each corner sees is found when a search
    first reaches it, and kept for the searches that follow.
    """

    def __init__(self, regions: Sequence[OpenRegion]) -> None:
        self._corners, self._before, self._after = np.concatenate(
            [region.corners for region in regions], axis=1
        )
        self._outlines = shapely.multilinestrings([bank for region in regions for bank in region.outlines])
        shapely.prepare(self._outlines)
        self._onward: dict[int, list[tuple[int, float]]] = {}

    def bends(self, start: Point, end: Point) -> list[Point] | None:
        """The corners on the shortest way between two points, by A*."""
        if start == end or not shapely.intersects(self._outlines, shapely.linestrings((start, end))):
            return []
        last_legs = dict(self._legs(complex(*end)))
        to_go = np.abs(self._corners - complex(*end)).tolist()
        queue = [(leg + to_go[corner], leg, corner, _START) for corner, leg in self._legs(complex(*start))]
        heapq.heapify(queue)
        best = {corner: leg for _, leg, corner, _ in queue}
        came_from: dict[int, int] = {}
        while queue:
            _, gone, corner, previous = heapq.heappop(queue)
            if corner in came_from:
                continue
            came_from[corner] = previous
            # Its estimate was the lowest of all, and with the end in sight the estimate is exact.
            if corner in last_legs:
                way = [corner]
                while came_from[way[-1]] != _START:
                    way.append(came_from[way[-1]])
                return [(bend.real, bend.imag) for bend in self._corners[way[::-1]].tolist()]
            if corner not in self._onward:
                self._onward[corner] = self._legs(self._corners[corner], corner)
            for onward, leg in self._onward[corner]:
                if gone + leg < best.get(onward, math.inf):
                    best[onward] = gone + leg
                    heapq.heappush(queue, (gone + leg + to_go[onward], gone + leg, onward, corner))
        return None

    def _legs(self, point: complex, corner: int | None = None) -> list[tuple[int, float]]:
        """The corners that a path from a point could wrap round next, and how far off they are."""
        steps = (self._corners - point).conj()
        lengths = np.abs(steps)
        slack = -EPSILON * lengths * lengths
        wraps = (steps * self._before).imag * (steps * self._after).imag >= slack
        if corner is not None:
            wraps &= (steps * self._before[corner]).imag * (steps * self._after[corner]).imag > slack
        found = wraps.nonzero()[0]
        legs = np.full((len(found), 2), point)
        legs[:, 1] = self._corners[found]
        lines = shapely.linestrings(legs.view(np.float64).reshape(-1, 2, 2))
        found = found[~shapely.intersects(self._outlines, lines)]
        return list(zip(found.tolist(), lengths[found].tolist(), strict=True))


class Pathfinder:
    """A gap narrower than `gap` is closed, also at the table's edge."""

    def __init__(
        self,
        table: Table,
        obstacles: Sequence[shapely.Geometry],
        gap: float,
        parent: "Pathfinder | None" = None,
    ) -> None:
        self._table, self._parent = table, parent
        self._top = shapely.box(0, 0, table.width, table.depth)
        self._obstacles, self._gap = list(obstacles), max(gap, 2 * TOUCH)
        self._index = shapely.STRtree(self._obstacles)
        reaches = shapely.bounds(self._obstacles).reshape(-1, 4) + np.array([-1, -1, 1, 1]) * self._gap
        self._reaches: list[list[float]] = reaches.tolist()
        self._members: dict[int, tuple[int, ...]] = {}
        """For an obstacle, all those of its group."""
        if parent is None and len(obstacles) <= _FEW:
            self._members = dict.fromkeys(range(len(obstacles)), tuple(range(len(obstacles))))
        self._groups: dict[tuple[int, ...], ObstacleGroup] = {}
        self._graphs: dict[tuple[OpenRegion, ...], VisibilityGraph] = {}

    def with_more(self, obstacles: Sequence[shapely.Geometry]) -> "Pathfinder":
        """Groups that the new obstacles do not touch are shared with this pathfinder."""
        return Pathfinder(self._table, [*self._obstacles, *obstacles], self._gap, self)

    def is_open(self, point: Point) -> bool:
        return self._on_table(point) and not any(
            shapely.intersects_xy(group.solid, *point) for group in self._near(shapely.points(point))
        )

    def is_far_from(self, left: float, top: float, right: float, bottom: float) -> bool:
        """A quick test that every line within a box is open. False means only that an exact test is needed."""
        return not any(
            x0 <= right and left <= x1 and y0 <= bottom and top <= y1 for x0, y0, x1, y1 in self._reaches
        )

    def in_line(self, start: Point | Floats, ends: Floats) -> Flags:
        """Which ends can be reached from a start, or each from its own, without a bend."""
        clear = np.ones(len(ends), dtype=np.bool_)
        if self._obstacles and len(ends):
            segments = np.empty((len(ends), 2, 2))
            segments[:, 0], segments[:, 1] = start, ends
            low, high = segments.min(1), segments.max(1)
            for group in self._near_box(*low.min(0).tolist(), *high.max(0).tolist()):
                left, top, right, bottom = group.bounds
                asked = clear & (low <= (right, bottom)).all(axis=1) & (high >= (left, top)).all(axis=1)
                if asked.any():
                    clear[asked] = ~shapely.intersects(group.solid, shapely.linestrings(segments[asked]))
        return clear

    def connected(self, start: Point, ends: Floats) -> Flags:
        """Which ends can be reached from a start by any way at all."""
        x, y = ends.T
        reached: Flags = np.asarray(shapely.intersects_xy(self._top, x, y))
        # Only a group that comes between two places can part them.
        points = np.vstack([start, ends])
        for group in self._near_box(*points.min(0).tolist(), *points.max(0).tolist()):
            found = group.nearest_region(start)
            reached &= found is not None and shapely.intersects_xy(found[0].area, x, y)
        return reached

    def way_out(self, point: Point) -> Point:
        """The point itself if it is open, or else the nearest that is."""
        if self.is_open(point):
            return point
        point = self._table.nearest(point)
        nearest = (group.nearest_region(point) for group in self._near(shapely.points(point)))
        return next((found[1] for found in nearest if found and found[1] != point), point)

    def obstacles_at(self, point: Point) -> list[int]:
        """The obstacles that hold a point, by their place in the list."""
        return list(self._index.query(shapely.points(point), predicate="intersects").tolist())

    def exits(self, point: Point) -> list[Point]:
        """For a point inside an obstacle, the nearest place in each open region round it, nearest first."""
        near = self._near(shapely.points(point))
        around = [each for each in near if shapely.intersects_xy(each.solid, *point)]
        return sorted((end for each in around for end in each.exits(point)), key=partial(math.dist, point))

    def path(self, start: Point, end: Point) -> tuple[Point, ...] | None:
        if not self._on_table(end):
            return None
        first = self._table.nearest(start)
        line = shapely.points(end) if first == end else shapely.linestrings((first, end))
        met = self._near(line)
        if not any(shapely.intersects(group.solid, line) for group in met):
            return (start, end) if self._on_table(start) else (start, first, end)
        if any(shapely.intersects_xy(group.solid, *end) for group in met):
            return None
        while way := self._path_around(met, first, end):
            line = shapely.linestrings(way)
            more = [
                each for each in self._near(line) if each not in met and shapely.intersects(each.solid, line)
            ]
            if not more:
                return tuple(dict.fromkeys([start, *way]))
            met += more
        return None

    def _path_around(self, groups: list[ObstacleGroup], start: Point, end: Point) -> list[Point] | None:
        """The shortest way, if there were nothing else on the table."""
        first, last, regions = start, end, []
        for group in groups:
            leaving, arriving = group.nearest_region(start), group.nearest_region(end)
            if leaving is None or arriving is None or leaving[0] is not arriving[0]:
                return None
            regions.append(leaving[0])
            first = first if leaving[1] == start else leaving[1]
            last = last if arriving[1] == end else arriving[1]
        bends = self._graph(tuple(regions)).bends(first, last)
        return None if bends is None else [start, first, *bends, last, end]

    def _graph(self, regions: tuple[OpenRegion, ...]) -> VisibilityGraph:
        graph = self._graphs.pop(regions, None) or VisibilityGraph(regions)
        self._graphs = dict([*self._graphs.items(), (regions, graph)][-_GRAPHS_KEPT:])
        return graph

    def _near(self, shape: shapely.Geometry) -> list[ObstacleGroup]:
        """In an order that no earlier question can change, since it settles ties between equal routes."""
        near = self._index.query(shape, predicate="dwithin", distance=self._gap).tolist()
        return [self._group(members) for members in sorted({self._members_with(i) for i in near})]

    def _near_box(self, left: float, top: float, right: float, bottom: float) -> list[ObstacleGroup]:
        box = left - EPSILON, top - EPSILON, right + EPSILON, bottom + EPSILON
        return [] if self.is_far_from(*box) else self._near(shapely.box(*box))

    def _members_with(self, obstacle: int) -> tuple[int, ...]:
        if obstacle not in self._members:
            found, edge = {obstacle}, [obstacle]
            while edge:
                _, near = self._index.query(self._index.geometries[edge], "dwithin", self._gap)
                edge = list(set(near.tolist()) - found)
                found.update(edge)
            self._members.update(dict.fromkeys(found, tuple(sorted(found))))
        return self._members[obstacle]

    def _group(self, members: tuple[int, ...]) -> ObstacleGroup:
        if self._parent and members[-1] < len(self._parent._obstacles):
            return self._parent._group(members)
        if members not in self._groups:
            self._groups[members] = ObstacleGroup(self._top, [self._obstacles[i] for i in members], self._gap)
        return self._groups[members]

    def _on_table(self, point: Point) -> bool:
        (x, y), table = point, self._table
        return bool(-EPSILON <= x <= table.width + EPSILON and -EPSILON <= y <= table.depth + EPSILON)
