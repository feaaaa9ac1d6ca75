"""Outlines made larger or smaller."""

from collections.abc import Sequence

import shapely

from battlematrix.content.base_model import Point


def strip_round(line: Sequence[Point], width: float) -> tuple[Point, ...]:
    """The outline of a line that has a width. Empty if it has none."""
    return _outline(shapely.buffer(shapely.LineString(line), width / 2, quad_segs=3))


def grown(area: Sequence[Point], by: float) -> tuple[Point, ...]:
    """An area with its edge moved out by so many inches, or in. Empty if nothing is left."""
    return _outline(shapely.buffer(shapely.make_valid(shapely.Polygon(area)), by, quad_segs=3))


def _outline(shape: shapely.Geometry) -> tuple[Point, ...]:
    largest = max(shapely.get_parts(shapely.simplify(shape, 0.05)), key=lambda part: part.area, default=None)
    corners = largest.exterior.coords[:-1] if largest and largest.area > 0.05 else ()
    return tuple((round(x, 2), round(y, 2)) for x, y in corners)
