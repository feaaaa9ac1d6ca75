"""Groups of obstacles with no way between them, and the open regions that each group leaves."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import DECIMALS, EPSILON, TOUCH, ComplexPoints
from battlematrix.geometry.feature_shapes import merged, parts_of
from battlematrix.geometry.narrow_gaps import gap_barriers

_CLEARANCE = 10.0**-DECIMALS
"""A path keeps this far from a corner, so that no point on it can be rounded to the far side of a wall."""
_SMALLEST_BASE = 0.5


class ObstacleGroup:
    """Obstacles as one shape. A gap narrower than `gap` is closed, also at the edge of the table."""

    def __init__(self, top: shapely.Polygon, obstacles: Sequence[shapely.Geometry], gap: float) -> None:
        self._top, self._gap = top, gap
        shapes = np.array(obstacles, dtype=object)
        areas = shapely.get_dimensions(shapes) == 2
        # Rounding leaves cracks between abutting stands. Buffering closes them faster than a barrier for each.
        swollen = shapely.union_all(shapely.buffer(shapes[areas], _CLEARANCE, join_style="mitre"))
        parts = [shapely.buffer(swollen, -_CLEARANCE, join_style="mitre"), *shapes[~areas]]
        self.solid = merged([*parts, *(barrier.line for barrier in gap_barriers([top, *parts], gap))])
        self.bounds: list[float] = shapely.bounds(self.solid).tolist()

    def nearest_region(self, point: Point) -> tuple["OpenRegion", Point] | None:
        """The region that holds a point, or else the nearest, with the nearest place on it."""
        for region in self._regions:
            if shapely.intersects_xy(region.area, *point):
                return region, point
        if not self._regions:
            return None
        spot = shapely.Point(point)
        region = min(self._regions, key=lambda region: shapely.distance(region.area, spot))
        return region, region.nearest(point)

    def exits(self, point: Point) -> list[Point]:
        """The nearest place in each open region that is wide enough to stand in."""
        return [region.nearest(point) for region in self._wide_regions]

    @cached_property
    def _wide_regions(self) -> list["OpenRegion"]:
        margin = max(self._gap, _SMALLEST_BASE) / 2
        return [region for region in self._regions if not shapely.buffer(region.area, -margin).is_empty]

    @cached_property
    def _regions(self) -> list["OpenRegion"]:
        kept_off = shapely.buffer(self.solid, _CLEARANCE - EPSILON, join_style="mitre", mitre_limit=2)
        free = parts_of(shapely.difference(self._top, kept_off), "Polygon")
        # The inside of a closed crack is not a region.
        return [OpenRegion(area, self.solid) for area in free if area.area > area.length * TOUCH]


class OpenRegion:
    """One unbroken piece of open ground, such as all that is on one side of a river."""

    def __init__(self, area: shapely.Polygon, solid: shapely.Geometry) -> None:
        self.area, self._solid = area, solid
        shapely.prepare(area)

    def nearest(self, point: Point) -> Point:
        x, y = shapely.get_coordinates(shapely.shortest_line(self.area, shapely.Point(point)))[0].tolist()
        return x, y

    @cached_property
    def outlines(self) -> list[shapely.Geometry]:
        """The outlines of the obstacles."""
        return list(shapely.get_rings(shapely.get_parts(self._solid)))

    @cached_property
    def corners(self) -> ComplexPoints:
        """Three rows: each corner that juts into the open, and the directions of the two sides from it."""
        found = []
        for ring in shapely.get_rings(shapely.orient_polygons(shapely.remove_repeated_points(self.area))):
            points = shapely.get_coordinates(ring) @ np.array([1, 1j])
            after = np.diff(points)
            after /= np.abs(after)
            before = -np.append(after[-1], after[:-1])
            found.append(np.array([points[:-1], before, after])[:, (before.conj() * after).imag > 0])
        return np.concatenate(found, axis=1)
