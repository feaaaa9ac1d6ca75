"""A viewshed: all the ground that a piece sees, as an outline that can be drawn at any scale.

It is the visibility polygon among the highest walls, less the dead ground behind everything else.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Table
from battlematrix.geometry.arrays import EPSILON, ComplexPoints, Flags, Indices, as_points, expand_ranges
from battlematrix.geometry.dead_ground import Slope, Spans, areas_across, unshaded, walls_across
from battlematrix.geometry.edges import Edges
from battlematrix.geometry.feature_shapes import Elevation
from battlematrix.geometry.line_of_sight import Blockers
from battlematrix.geometry.viewshed_wedges import FAR, TURN, Faces, Wedges, bearings

RIM = 1.0
"""Sight ends this far beyond the table, so that an eye on its very edge is like any other."""


class VisibilityPolygon(NamedTuple):
    """The walls in sight, in order round the eye. Each is seen from its own bearing to the next one's."""

    bearings: Indices
    normals: ComplexPoints
    outline: ComplexPoints
    """The polygon's corners, measured from the eye."""


class FullHeightWalls:
    """Walls that nobody can see over."""

    def __init__(self, table: Table, starts: ComplexPoints, ends: ComplexPoints) -> None:
        lines = shapely.linestrings(np.column_stack([starts, ends]).view(np.float64).reshape(-1, 2, 2))
        rim = shapely.box(-RIM, -RIM, table.width + RIM, table.depth + RIM).exterior
        # Cut wherever they cross, one wall is the nearest for the whole width of a wedge.
        cut = shapely.union_all([*np.asarray(lines), rim])
        self._starts, self._ends, _ = Edges(list(shapely.get_parts(cut))).segments

    def polygon(self, eye: complex) -> VisibilityPolygon:
        faces = Faces.of(self._starts, self._ends, eye)
        wedges = Wedges(faces.first, faces.last)
        wedge, face = wedges.crossings(faces)
        nearness = ((wedges.sides[0] + wedges.sides[1]).conj()[wedge] * faces.normal[face]).real
        most = np.full(len(wedges), -np.inf)
        np.maximum.at(most, wedge, nearness)
        won = np.flatnonzero(nearness == most[wedge])
        nearest = np.zeros(len(wedges), dtype=np.intp)
        nearest[wedge[won]] = face[won]

        begins = np.flatnonzero(nearest != np.append(nearest[-1], nearest[:-1]))
        normals, sectors = faces.normal[nearest[begins]], Wedges(wedges.bearings[begins])
        corners = sectors.sides * sectors.distances(np.arange(len(sectors)), normals)
        return VisibilityPolygon(sectors.bearings, normals, corners.T.ravel())


class Viewshed(NamedTuple):
    """Sides in no order, which wind round each point once for every eye that sees it."""

    starts: ComplexPoints
    ends: ComplexPoints

    @staticmethod
    def joined(parts: Iterable["Viewshed"]) -> "Viewshed":
        """What any of them sees."""
        return Viewshed(*map(np.concatenate, zip(NOTHING, *parts, strict=True)))

    def grid(self, first: Point, step: float, columns: int, rows: int) -> Flags:
        """Which points of a square grid are seen, by row and then column."""
        a, b = (self.starts - complex(*first)) / step, (self.ends - complex(*first)) / step
        row_a, row_b = (np.ceil(end.imag).clip(0, rows).astype(np.intp) for end in (a, b))
        crossing = np.flatnonzero(row_a != row_b)
        a, b, row_a, row_b = a[crossing], b[crossing], row_a[crossing], row_b[crossing]
        side, row = expand_ranges(np.minimum(row_a, row_b), np.abs(row_b - row_a))
        x = a.real[side] + (row - a.imag[side]) * ((b - a).real / (b - a).imag)[side]
        # Reading the rows as one long line, each mark says where a side is passed, and which way it goes.
        place = row * columns + np.ceil(x).clip(0, columns).astype(np.intp)
        marks = np.sort(place * 2 + (row_b < row_a)[side])
        seen = np.append(False, np.cumsum((marks & 1) * 2 - 1) > 0)
        return np.repeat(seen, np.diff(marks >> 1, prepend=0, append=rows * columns)).reshape(rows, columns)


NOTHING = Viewshed(np.empty(0, np.complex128), np.empty(0, np.complex128))


_ALL_ROUND = np.arange(0, TURN, TURN // 1024, dtype=np.int64)
"""No wedge is wider than these, since a curve is drawn straight across each."""


class ViewshedBuilder:
    def __init__(self, table: Table, blockers: Blockers, ground: Elevation, rules: Ruleset) -> None:
        self._table, self._elevation = table, ground
        self._eye, self._see_into = rules.distances.eye, rules.see_into
        self._screens, self._hills = blockers.screens, blockers.hills
        self._areas, self._walls = blockers.areas.sides(), blockers.walls.sides()
        self._solid = ~self._screens[self._walls.kind]
        # Hills of all kinds make one ground. They come first among the kinds.
        self._area_kinds = np.where(self._hills[self._areas.kind], 0, self._areas.kind)
        starts, ends, _, tops = self._walls
        self._lower = ~self._solid | (tops - EPSILON <= ground.highest + self._eye)
        self._highest = FullHeightWalls(table, starts[~self._lower], ends[~self._lower])

    def seen_from(self, point: Point, furthest: float) -> Viewshed:
        point = self._table.nearest(point)
        eye, height = complex(*point), float(self._elevation.level_at(as_points(point))[0]) + self._eye
        if self._in_a_wall(eye, height):
            return NOTHING
        polygon = self._highest.polygon(eye)
        if len(self._area_kinds) or self._lower.any() or furthest < math.inf:
            return self._within(polygon, eye, height, furthest)
        corners = polygon.outline + eye
        return Viewshed(corners, np.append(corners[1:], corners[0]))

    def _in_a_wall(self, eye: complex, height: float) -> bool:
        """Any touch of a wall below its top blocks, and so does one where the line begins."""
        starts, ends, _, tops = self._walls
        along, to_eye = ends - starts, eye - starts
        share = ((to_eye * along.conj()).real / np.maximum(np.abs(along), EPSILON) ** 2).clip(0, 1)
        touching = np.abs(to_eye - along * share) <= EPSILON
        return bool((touching & self._solid & (tops - EPSILON > height)).any())

    def _within(self, polygon: VisibilityPolygon, eye: complex, height: float, furthest: float) -> Viewshed:
        rings, lower = Faces.of(self._areas.starts, self._areas.ends, eye), self._lower
        lines = Faces.of(self._walls.starts[lower], self._walls.ends[lower], eye)
        cuts = [cut for faces in (rings, lines) for cut in (faces.first, faces.last, self._at_depth(faces))]
        wedges = Wedges(_ALL_ROUND, polygon.bearings, *cuts)
        areas = areas_across(wedges, rings, self._area_kinds, self._areas.top)
        walls = walls_across(wedges, lines, self._walls.kind[lower], self._walls.top[lower])

        every = np.arange(len(wedges))
        sector = polygon.bearings.searchsorted(wedges.bearings, side="right") - 1
        limit = np.minimum(wedges.distances(every, polygon.normals[sector]), furthest)
        beyond = Spans(every, limit, np.full_like(limit, FAR))
        hills = areas.only(self._hills[areas.kind])
        seen = []
        for level in [0, *np.unique(hills.top).tolist()]:
            ground = hills.spans.only(hills.top == level) if level else Spans(every, 0 * limit, limit)
            wanted = np.zeros(len(wedges), dtype=np.bool_)
            wanted[ground.wedge] = True
            slope = Slope(height, level + self._eye, self._screens, self._see_into)
            shadows = [
                beyond.only(wanted) if level else hills.spans,
                slope.wall_shadows(walls.only(wanted[walls.spans.wedge])),
                *slope.area_shadows(areas.only(wanted[areas.spans.wedge]) if level else areas),
            ]
            seen.append(unshaded(ground, Spans.joined(shadows)))
        return _outline(Spans.joined(seen), wedges, eye)

    def _at_depth(self, faces: Faces) -> Indices:
        """Where their lines are just as far off as troops can see out of a screen."""
        close = faces.normal[np.abs(faces.normal) * self._see_into > 1]
        aside = np.arccos(1 / (np.abs(close) * self._see_into))
        return bearings(np.concatenate([np.angle(close) - aside, np.angle(close) + aside]))


def _outline(spans: Spans, wedges: Wedges, eye: complex) -> Viewshed:
    wedge, near, far = spans
    ray = np.concatenate([wedge, (wedge + 1) % len(wedges)])
    tails, heads = np.concatenate([near[0], far[1]]), np.concatenate([far[0], near[1]])
    tail_order, head_order = (np.argsort(ray * (2 * FAR) + distance) for distance in (tails, heads))
    starts, ends = eye + wedges.rays[ray] * tails, eye + wedges.rays[ray] * heads
    # Sides along one ray may swap heads. Paired off in order, those between neighbours shrink to nothing.
    across = np.roll(starts, len(wedge))
    starts, ends = np.append(starts[tail_order], ends), np.append(ends[head_order], across)
    return Viewshed(starts[starts != ends], ends[starts != ends])
