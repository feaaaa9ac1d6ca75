"""How the ground affects movement: where troops may stand, the way round what is closed to them, and path costs."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Table
from battlematrix.geometry.arrays import TOUCH, Flags, Floats, as_points
from battlematrix.geometry.base_arrays import extents, footprints, meeting, rectangles
from battlematrix.geometry.bases import Base, radius
from battlematrix.geometry.feature_shapes import FeatureShape, merged, strip
from battlematrix.geometry.pathfinder import Pathfinder
from battlematrix.geometry.paths import cut, length

_LINE_WIDTH = 1.0
"""A line with no width slows troops as a strip this wide would."""

_DETOUR = 1.5
"""A walk up to this many times the straight distance goes round a corner, and not to the far side of a wall."""

_OUTWARDS = 0.95
"""Each inch moved inside closed ground must bring its edge this much nearer, which allows for a rough drag."""

_PATHFINDERS_KEPT = 8
_PATHS_KEPT = 64
_FEW_BASES = 12
_MANY_BASES = 64
"""Up to this many bases, it is quicker to look at each than to use an index."""


class Going:
    """The table as some troops find it: `impassable` features are closed, as is an opening narrower than `gap`."""

    def __init__(self, table: Table, features: Sequence[FeatureShape], gap: float) -> None:
        self.table = table
        self.gap = gap
        self._features = features
        self._ignoring: dict[frozenset[str], Going] = {}
        self._pathfinders: list[tuple[tuple[Base, ...], Pathfinder]] = []

    def clear(self, bases: Sequence[Base]) -> Flags:
        """Which bases are wholly on the table and off closed ground. Touching is fine."""
        if self._are_far_from_obstacles(bases):
            return np.ones(len(bases), dtype=np.bool_)
        return self.clear_for(footprints(bases))

    def all_clear(self, bases: Sequence[Base]) -> bool:
        return self._are_far_from_obstacles(bases) or bool(self.clear_for(footprints(bases)).all())

    def clear_for(self, prints: Floats) -> Flags:
        """`clear`, for footprints."""
        across, down = extents(prints)
        x, y = prints[:2]
        clear: Flags = (np.minimum(x, self.table.width - x) >= across - TOUCH) & (
            np.minimum(y, self.table.depth - y) >= down - TOUCH
        )
        clear[clear] = ~meeting(prints[:, clear], self._all_closed)
        return clear

    def open_at(self, point: Point) -> bool:
        """Whether a stand's centre may pass here. Closed ground includes its own edge."""
        return self.pathfinder.is_open(point)

    def closed_by(self, base: Base) -> str | None:
        """The kind of the closed ground that a base overlaps."""
        footprint = footprints([base])
        if not meeting(footprint, self._all_closed)[0]:
            return None
        centre = shapely.Point(base.centre)
        nearest_first = sorted(self._closed, key=lambda closed: shapely.distance(closed[1], centre))
        met = (kind for kind, shape in nearest_first if meeting(footprint, shape)[0])
        return next(met, nearest_first[0][0])

    def route(self, start: Point, end: Point, avoid: tuple[Base, ...] = ()) -> tuple[Point, ...] | None:
        """The shortest path for a stand's centre, round closed ground and the bases to avoid.

        A start on closed ground leaves by the shortest way, and may stop before it is out. Any other end
        that is closed or cut off gives None.
        """
        return _recent_route(self, (float(start[0]), float(start[1])), (float(end[0]), float(end[1])), avoid)

    def _route(self, start: Point, end: Point, avoid: tuple[Base, ...]) -> tuple[Point, ...] | None:
        if start != end and len(avoid) <= _MANY_BASES and self._is_line_far_from_obstacles(start, end, avoid):
            return (start, end)
        if not self.closed_at(start):
            return self._pathfinder_with(avoid).path(start, end)
        if self.leads_out(start, end) and (direct := self.route_through(start, end, avoid)):
            return direct
        out = self.way_out(start)
        onward = out and self._pathfinder_with(avoid).path(out[-1], end)
        return (*out, *onward[1:]) if out and onward else None

    def adjoins(self, start: Point, end: Point) -> bool:
        """Whether two places are in a straight line, or only round a corner from each other."""
        way = self.route(start, end)
        return way is not None and length(way) <= _DETOUR * math.dist(start, end) + TOUCH

    def joins(self, bases: Sequence[Base]) -> bool:
        """Whether each stand of a line or column adjoins the next, so that no wall runs between them."""
        if len(bases) < 2 or not self._closed:
            return True
        points = [base.centre for base in bases]
        xs, ys = zip(*points, strict=True)
        if self._is_line_far_from_obstacles((min(xs), min(ys)), (max(xs), max(ys)), ()):
            return True
        flank = max(points, key=lambda point: math.dist(point, points[0]))
        points.sort(key=lambda point: math.dist(point, flank))
        straight = self.pathfinder.in_line(as_points(points[:-1]), as_points(points[1:]))
        return all(self.adjoins(points[i], points[i + 1]) for i in np.flatnonzero(~straight).tolist())

    def closed_at(self, point: Point) -> frozenset[str]:
        """The kinds of closed ground under a point."""
        if self._box_is_open(*point, *point):
            return frozenset()
        return frozenset(self._closed[i][0] for i in self.pathfinder.obstacles_at(point))

    def ignoring(self, kinds: frozenset[str]) -> "Going":
        """The same table without some kinds of terrain."""
        if kinds and kinds not in self._ignoring:
            rest = [feature for feature in self._features if feature.kind not in kinds]
            self._ignoring[kinds] = Going(self.table, rest, self.gap)
        return self._ignoring.get(kinds, self)

    def way_out(self, point: Point) -> tuple[Point, ...] | None:
        """The shortest way off the closed ground under a point. Other kinds of closed ground still bar it."""
        if not self.closed_at(point):
            return (point, self.pathfinder.way_out(point))
        best = None
        for end in self.pathfinder.exits(point):
            if best and math.dist(point, end) >= length(best):
                break
            if (way := self._closed_part(point, end)) and not (best and length(best) <= length(way)):
                best = way
        return best

    def leads_out(self, start: Point, end: Point) -> bool:
        """Whether heading from closed ground towards `end` is a shortest way off it."""
        way = self._closed_part(start, end)
        before, after = self.way_out(start), way and self.way_out(way[-1])
        if not (way and before and after):
            return False
        return length(before) - length(after) >= _OUTWARDS * length(way) - TOUCH / 2

    def route_through(
        self, start: Point, end: Point, avoid: tuple[Base, ...] = ()
    ) -> tuple[Point, ...] | None:
        """Through the closed ground under the start in any direction, and from its edge as `route` goes."""
        way = self._closed_part(start, end, avoid)
        if way is None or way[-1] == end:
            return way
        onward = self._pathfinder_with(avoid).path(way[-1], end)
        return None if onward is None else (*way, *onward[1:])

    def _closed_part(
        self, start: Point, end: Point, avoid: tuple[Base, ...] = ()
    ) -> tuple[Point, ...] | None:
        """The route that ignores the closed ground under the start, as far as it first leaves that ground."""
        kinds = self.closed_at(start)
        way = self.ignoring(kinds).route(start, end, avoid)
        if way is None or not length(way):
            return way
        line = shapely.LineString(way)
        near = [
            shape for kind, shape in self._closed if kind in kinds and shapely.dwithin(shape, line, TOUCH)
        ]
        outside = shapely.points(shapely.get_coordinates(shapely.difference(line, merged(near, TOUCH / 4))))
        return cut(way, shapely.line_locate_point(line, outside, normalized=True).min(initial=1))

    def cost(self, path: Sequence[Point]) -> float:
        """The length of a path, with each stretch in slow or quick ground counted at that ground's rate."""
        return _recent_cost(self, tuple(path))

    def _cost(self, path: Sequence[Point]) -> float:
        total = length(path)
        areas, rates = self._rated
        if not rates:
            return total
        # Leg by leg, since shapely would count a path that doubles back only once.
        for a, b in pairwise(path):
            if a != b:
                rest: shapely.Geometry = shapely.LineString([a, b])
                for i in sorted(areas.query(rest, predicate="intersects").tolist(), reverse=True):
                    outside = shapely.difference(rest, areas.geometries[i])
                    total += float(shapely.length(rest) - shapely.length(outside)) * (rates[i] - 1)
                    rest = outside
        return total

    @property
    def least_rate(self) -> float:
        """No inch of any path costs less."""
        return min([1, *self._rated[1]])

    @property
    def is_plain(self) -> bool:
        """Whether every straight line is open, and costs its length."""
        return not self._closed and not self._rated[1]

    def step_costs(self, starts: Floats, ends: Floats) -> Floats:
        """The cost of many short, straight steps, each at the rate of its middle. Infinite if it is barred."""
        costs: Floats = np.hypot(*(ends - starts).T)
        areas, rates = self._rated
        rate = np.ones(len(costs))
        for area, own in zip(areas.geometries, rates, strict=True):
            rate[shapely.intersects_xy(area, *((starts + ends) / 2).T)] = own
        return np.where(self.pathfinder.in_line(starts, ends), costs * rate, np.inf)

    @cached_property
    def pathfinder(self) -> Pathfinder:
        """Round closed ground alone."""
        return Pathfinder(self.table, [shape for _, shape in self._closed], self.gap)

    def _are_far_from_obstacles(self, bases: Sequence[Base]) -> bool:
        """A quick test, for a few. False means only that an exact test is needed."""
        return len(bases) <= _FEW_BASES and all(
            self._box_is_open(
                base.x - (reach := radius(base)), base.y - reach, base.x + reach, base.y + reach
            )
            for base in bases
        )

    def _is_line_far_from_obstacles(self, start: Point, end: Point, avoid: tuple[Base, ...]) -> bool:
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        margin = self.gap + 0.1
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        return self._box_is_open(left, top, right, bottom) and all(
            max(left - base.x, base.x - right, top - base.y, base.y - bottom) > 1.1 * radius(base)
            for base in avoid
        )

    def _box_is_open(self, left: float, top: float, right: float, bottom: float) -> bool:
        """A quick test by bounding boxes. False means only that an exact test is needed."""
        for x0, y0, x1, y1 in self._bounds:
            if x0 <= right and left <= x1 and y0 <= bottom and top <= y1:
                return False
        return left >= 0 and top >= 0 and right <= self.table.width and bottom <= self.table.depth

    @cached_property
    def _bounds(self) -> list[list[float]]:
        return list(shapely.bounds([shape for _, shape in self._closed]).reshape(-1, 4).tolist())

    def _pathfinder_with(self, avoid: tuple[Base, ...]) -> Pathfinder:
        if not avoid:
            return self.pathfinder
        # A drag asks again and again with the same bases. Comparing them is cheaper than hashing them.
        for bases, pathfinder in self._pathfinders:
            if bases is avoid or bases == avoid:
                return pathfinder
        pathfinder = self.pathfinder.with_more(_outlines(avoid))
        self._pathfinders = [(avoid, pathfinder), *self._pathfinders[: _PATHFINDERS_KEPT - 1]]
        return pathfinder

    @cached_property
    def _closed(self) -> list[tuple[str, shapely.Geometry]]:
        """Each closed feature's kind and shape, less the fords and bridges over it."""
        openings = {
            kind: merged([_area_of(feature) for feature in self._features if kind in feature.opens])
            for kind in {kind for feature in self._features for kind in feature.opens}
        }
        closed = []
        for feature in self._features:
            if feature.impassable:
                shape = feature.shape
                if feature.kind in openings:
                    shape = shapely.difference(shape, openings[feature.kind])
                if not shapely.is_empty(shape):
                    closed.append((feature.kind, shape))
        return closed

    @cached_property
    def _all_closed(self) -> shapely.Geometry:
        return merged([shape for _, shape in self._closed])

    @cached_property
    def _rated(self) -> tuple[shapely.STRtree, list[float]]:
        rated = [feature for feature in self._features if feature.move_cost != 1]
        return shapely.STRtree([*map(_area_of, rated)]), [feature.move_cost for feature in rated]


# A move is planned by its preview or by a bot, and then again by the rules.
_recent_cost = lru_cache(_PATHS_KEPT)(Going._cost)
_recent_route = lru_cache(_PATHS_KEPT)(Going._route)


def _area_of(feature: FeatureShape) -> shapely.Geometry:
    """The ground that a feature takes up underfoot."""
    return strip(feature.shape, _LINE_WIDTH) if feature.area is None else feature.area


def _outlines(bases: Sequence[Base]) -> list[shapely.Geometry]:
    stands = np.asarray(shapely.polygons(rectangles(footprints(bases))))
    return [_disc(base) if base.round else stand for base, stand in zip(bases, stands, strict=True)]


def _disc(base: Base) -> shapely.Geometry:
    # The polygon goes outside the disc, so that no path cuts it.
    quarter = 6
    radius = base.width / 2 / math.cos(math.pi / (4 * quarter))
    return shapely.buffer(shapely.Point(base.centre), radius, quad_segs=quarter)
