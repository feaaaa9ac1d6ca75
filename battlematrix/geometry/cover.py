"""Cover: from the area that a target is in, or from a hedge or wall that it is behind."""

from collections.abc import Sequence

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover
from battlematrix.geometry.arrays import EPSILON, Floats, Indices
from battlematrix.geometry.edges import Edges, Lines
from battlematrix.geometry.feature_shapes import FeatureShape, lines_in, merged, parts_of

COVERS: tuple[Cover, ...] = ("none", "soft", "hard")
"""From worst to best. A grade is a place in this."""

Shelter = tuple[Cover, str | None]
"""Cover, and the kind of terrain that gives it."""
_OPEN: Shelter = ("none", None)
_FEW = 2000
"""Up to this many pairs of a target and a fence, it pays to look first whether any are near each other."""


class CoverMap:
    """Everything on a table that gives cover."""

    def __init__(self, features: Sequence[FeatureShape], reach: float) -> None:
        self._features = [feature for feature in features if feature.cover != "none"]
        self._reach = reach + EPSILON
        graded = [(feature, COVERS.index(feature.cover)) for feature in self._features]
        areas = [(feature.area, grade) for feature, grade in graded if feature.area is not None]
        self._at_least = {
            grade: merged([area for area, own in areas if own >= grade])
            for grade in sorted({grade for _, grade in areas})
        }
        fences = [(line, grade) for each, grade in graded if each.line for line in lines_in(each.line)]
        self._fences = np.array([line for line, _ in fences], dtype=object)
        self._fence_grades = np.array([grade for _, grade in fences], dtype=np.intp)
        self._fence_bounds = shapely.bounds(self._fences).reshape(-1, 4)
        self._fence_index = shapely.STRtree(self._fences)
        self._fence_edges = Edges([line for line, _ in fences])
        self._shapes = np.array([feature.shape for feature in self._features], dtype=object)
        self._reaches = [EPSILON if each.line is None else self._reach for each in self._features]
        bounds = shapely.bounds(self._shapes).reshape(-1, 4)
        self._within_reach = (bounds + np.outer(self._reaches, (-1, -1, 1, 1))).tolist()

    def grades_at(self, points: Floats) -> Indices:
        """The best area cover at each point. An area holds its own edge."""
        grades = np.zeros(len(points), dtype=np.intp)
        held = np.arange(len(points))
        for grade, area in self._at_least.items():
            held = held[shapely.intersects_xy(area, points[held, 0], points[held, 1])]
            grades[held] = grade
        return grades

    def grade_at(self, x: float, y: float) -> int:
        """`grades_at`, for one point."""
        return max(
            (grade for grade, area in self._at_least.items() if shapely.intersects_xy(area, x, y)), default=0
        )

    def grades_near(self, points: Floats) -> Indices:
        """The best cover to be had at each point: from an area, or from the right side of a hedge or wall."""
        grades = self.grades_at(points)
        if len(self._fences):
            point, fence = self._fence_index.query(shapely.points(points), "dwithin", self._reach)
            np.maximum.at(grades, point, self._fence_grades[fence])
        return grades

    def grades_against(self, starts: Floats, ends: Floats) -> Indices:
        """The cover of a target at each end, from a firer at each start."""
        grades = self.grades_at(ends)
        asked = np.hypot(*(ends - starts).T) > EPSILON
        if len(ends) * len(self._fences) <= _FEW:
            targets, bounds = ends[:, None], self._fence_bounds
            outside = np.maximum(bounds[:, :2] - targets, targets - bounds[:, 2:])
            asked &= (outside.max(axis=2) <= self._reach).any(axis=1)
        asked = asked.nonzero()[0]
        batch = self._fence_edges.batch
        for first in range(0, len(asked) if len(self._fences) else 0, batch):
            which = asked[first : first + batch]
            lines = Lines.between(starts[which], ends[which])
            met = self._fence_edges.meet(lines)
            # A touch counts, or a line through the joint of two hedges would cross neither.
            crossed = (met.far >= -EPSILON) & (met.near <= lines.length[met.line] + EPSILON)
            line, fence = which[met.line[crossed]], met.outline[crossed]
            targets, bounds = ends[line], self._fence_bounds[fence]
            close = np.maximum(bounds[:, :2] - targets, targets - bounds[:, 2:]).max(axis=1) <= self._reach
            gaps = shapely.distance(self._fences[fence[close]], shapely.points(targets[close]))
            close[close] = gaps <= self._reach
            np.maximum.at(grades, line[close], self._fence_grades[fence[close]])
        return grades

    def best_near(self, *points: Point) -> tuple[Shelter, ...]:
        """The best cover to be had at each point, and the kind that gives it: of equals, the nearest."""
        pairs = [
            (n, i)
            for n, (x, y) in enumerate(points)
            for i, (left, top, right, bottom) in enumerate(self._within_reach)
            if left <= x <= right and top <= y <= bottom
        ]
        best: dict[int, Shelter] = {}
        if pairs:
            places = shapely.points([points[n] for n, _ in pairs])
            gaps = shapely.distance(self._shapes[[i for _, i in pairs]], places).tolist()
            for gap, (n, i) in sorted(zip(gaps, pairs, strict=True)):
                feature, so_far = self._features[i], best.get(n, _OPEN)[0]
                if gap <= self._reaches[i] and COVERS.index(feature.cover) > COVERS.index(so_far):
                    best[n] = (feature.cover, feature.kind)
        return tuple(best.get(n, _OPEN) for n in range(len(points)))

    def area_around(self, point: Point) -> shapely.Geometry | None:
        """The unbroken area about a point in which the cover is as good as it is there. None in the open."""
        for area in reversed(self._at_least.values()):
            if shapely.intersects_xy(area, *point):
                parts: list[shapely.Polygon] = parts_of(area, "Polygon")
                found = next(part for part in parts if shapely.intersects_xy(part, *point))
                shapely.prepare(found)
                return found
        return None
