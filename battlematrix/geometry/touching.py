"""Bases against marked ground: whether they touch it, and where along a path one first does."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Flags, Floats
from battlematrix.geometry.base_arrays import footprints, meeting, placed_at
from battlematrix.geometry.bases import Base, radius

Shape = shapely.Geometry
_STEP = 0.02
"""Inches between the places tried along a path."""


def area_shape(area: Sequence[Point]) -> Shape:
    return shapely.Polygon(area)


def united(shapes: Sequence[Shape]) -> Shape:
    whole: Shape = shapely.union_all(shapes)
    shapely.prepare(whole)
    return whole


def near_pairs(shapes: Sequence[Shape], boxes: Sequence[tuple[float, ...]]) -> list[tuple[int, int]]:
    """A quick filter: the indexes of each shape and each box that overlap."""
    if not shapes or not boxes:
        return []
    in_box, in_shape = shapely.STRtree(shapes).query(shapely.box(*np.array(boxes).T)).tolist()
    return sorted(zip(in_shape, in_box, strict=True))


def touches(bases: Sequence[Base], shape: Shape) -> bool:
    return bool(meeting(footprints(bases), shape).any())


def first_touch(base: Base, path: Sequence[Point], shape: Shape) -> float | None:
    """The first fraction of a path at which a base that follows it touches the shape."""
    line = shapely.LineString(path)
    if not line.length:
        return 1.0 if touches([base], shape) else None
    if not shapely.dwithin(shape, line, radius(base)):
        return None
    fractions = np.linspace(0, 1, math.ceil(line.length / _STEP) + 1)
    places = shapely.line_interpolate_point(line, fractions, normalized=True)
    near = shapely.dwithin(shape, places, radius(base))
    touching = meeting(placed_at(footprints([base]), shapely.get_coordinates(places[near])), shape)
    return float(fractions[near][touching.argmax()]) if touching.any() else None


def gap_to(points: Sequence[Point], shape: Shape) -> float:
    return float(shapely.distance(shapely.multipoints(points), shape))


def are_within(points: Floats, shape: Shape, distance: float) -> Flags:
    return np.asarray(shapely.dwithin(shape, shapely.points(points), distance))


def pass_within(start: Floats, ends: Floats, shape: Shape, distance: float) -> Flags:
    """For each straight line from one start, whether it comes so near the shape."""
    lines = shapely.linestrings(np.stack([np.broadcast_to(start, ends.shape), ends], axis=1))
    return np.asarray(shapely.dwithin(shape, lines, distance))
