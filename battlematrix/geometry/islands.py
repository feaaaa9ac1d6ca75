"""Obstacles with no way between them, taken as one, and the open ground that they leave."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from battlematrix.content.model import Point
from battlematrix.geometry.arrays import HAIR, PLACES, TOUCH, Places
from battlematrix.geometry.patches import merged, polygons_in
from battlematrix.geometry.plugs import plugs

_CLEARANCE = 10.0**-PLACES
"""A path keeps this far from a corner, so that no point on it can be rounded to the far side of a wall."""
_SMALLEST_BASE = 0.5


class Island:
    """Alone on the table. A gap narrower than `gap` is shut, also against the table's edge."""

    def __init__(self, top: shapely.Polygon, obstacles: Sequence[shapely.Geometry], gap: float) -> None:
        self._top, self._gap = top, gap
        shapes = np.array(obstacles, dtype=object)
        areas = shapely.get_dimensions(shapes) == 2
        # Rounding leaves cracks between abutting stands. Swelling shuts them sooner than a plug for each would.
        swollen = shapely.union_all(shapely.buffer(shapes[areas], _CLEARANCE, join_style="mitre"))
        parts = [shapely.buffer(swollen, -_CLEARANCE, join_style="mitre"), *shapes[~areas]]
        self.solid = merged([*parts, *(plug.line for plug in plugs([top, *parts], gap))])

    def nearest_shore(self, point: Point) -> tuple["Shore", Point] | None:
        """The shore that holds a point, or else the nearest, with the nearest place on it."""
        for shore in self._shores:
            if shapely.intersects_xy(shore.area, *point):
                return shore, point
        if not self._shores:
            return None
        spot = shapely.Point(point)
        shore = min(self._shores, key=lambda shore: shapely.distance(shore.area, spot))
        return shore, shore.nearest(point)

    def exits(self, point: Point) -> list[Point]:
        """The nearest place in each open region that is wide enough to stand in."""
        return [shore.nearest(point) for shore in self._roomy]

    @cached_property
    def _roomy(self) -> list["Shore"]:
        margin = max(self._gap, _SMALLEST_BASE) / 2
        return [shore for shore in self._shores if not shapely.buffer(shore.area, -margin).is_empty]

    @cached_property
    def _shores(self) -> list["Shore"]:
        kept_off = shapely.buffer(self.solid, _CLEARANCE - HAIR, join_style="mitre", mitre_limit=2)
        free = polygons_in(shapely.difference(self._top, kept_off))
        # The inside of a plugged crack is no place to leave by.
        return [Shore(area, self.solid) for area in free if area.area > area.length * TOUCH]


class Shore:
    """One unbroken piece of open ground, such as all that is on one side of a river."""

    def __init__(self, area: shapely.Polygon, solid: shapely.Geometry) -> None:
        self.area, self._solid = area, solid
        shapely.prepare(area)

    def nearest(self, point: Point) -> Point:
        x, y = shapely.get_coordinates(shapely.shortest_line(self.area, shapely.Point(point)))[0].tolist()
        return x, y

    @cached_property
    def banks(self) -> list[shapely.Geometry]:
        """The outlines of the island."""
        return list(shapely.get_rings(shapely.get_parts(self._solid)))

    @cached_property
    def corners(self) -> Places:
        """Three rows: each corner that juts into the open, and the directions of the two sides from it."""
        found = []
        for ring in shapely.get_rings(shapely.orient_polygons(shapely.remove_repeated_points(self.area))):
            points = shapely.get_coordinates(ring) @ np.array([1, 1j])
            after = np.diff(points)
            after /= np.abs(after)
            before = -np.append(after[-1], after[:-1])
            found.append(np.array([points[:-1], before, after])[:, (before.conj() * after).imag > 0])
        return np.concatenate(found, axis=1)
