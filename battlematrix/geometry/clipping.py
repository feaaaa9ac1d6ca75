"""Shapes from other programs, mended and cut to the table so that each is one sound outline."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.feature_shapes import parts_of

Outline = list[Point]

_GRID = 0.001
_SMOOTHING = 0.01
"""Inches by which an outline may move to lose a point."""
_LEAST_HOLE = 0.05
"""Square inches."""


def lines_on(table: Point, line: Floats) -> list[Outline]:
    """The stretches of a line that are on the table."""
    if len(line) < 2:
        return []
    shape: Any = shapely.linestrings(line)
    if (line < 0).any() or (line > table).any():
        shape = shapely.line_merge(_only(shape.intersection(shapely.box(0, 0, *table)), "LineString"))
    lines = (_outline(part.simplify(_SMOOTHING)) for part in parts_of(shape, "LineString"))
    return [line for line in lines if len(set(line)) > 1]


def areas_on(table: Point, rings: Sequence[Floats]) -> list[Outline]:
    """The first ring without the others. An outline cannot have a hole, so the area is cut through each."""
    area = mended(rings[0])
    if holes := [hole for hole in map(mended, rings[1:]) if hole.area >= _LEAST_HOLE]:
        area = area.difference(shapely.union_all(holes))
    waiting, whole = parts_of(_snapped(area.simplify(_SMOOTHING), shapely.box(0, 0, *table)), "Polygon"), []
    while waiting:
        part = waiting.pop()
        holes = [hole for hole in map(shapely.Polygon, part.interiors) if hole.area >= _LEAST_HOLE / 2]
        if not holes:
            whole.append(_outline(part.exterior)[:-1])
            continue
        cut = round(sorted(hole.centroid.x for hole in holes)[len(holes) // 2], 3)
        for half in (shapely.box(0, 0, cut, table[1]), shapely.box(cut, 0, *table)):
            waiting += parts_of(_snapped(part, half), "Polygon")
    return whole


def building_on(table: Point, ring: Floats) -> list[Outline]:
    """A building: one area or none, whatever state the ring is in."""
    area = _snapped(mended(ring), shapely.box(0, 0, *table))
    parts = parts_of(area, "Polygon")
    return [_outline((parts[0] if len(parts) == 1 else area.convex_hull).exterior)[:-1]] if parts else []


def mended(ring: Floats) -> Any:
    """A ring as a valid area, even if it crosses itself."""
    if len(ring) < 3:
        return shapely.Polygon()
    return _only(shapely.make_valid(shapely.polygons(np.vstack([ring, ring[:1]]))), "Polygon")


def _snapped(area: Any, box: Any) -> Any:
    """Rounding afterwards could make an edge touch itself, so the cut is made on the grid."""
    return _only(shapely.intersection(area, box, grid_size=_GRID), "Polygon")


def _only(shape: Any, kind: str) -> Any:
    return (shapely.MultiPolygon if kind == "Polygon" else shapely.MultiLineString)(parts_of(shape, kind))


def _outline(line: Any) -> Outline:
    return [(x, y) for x, y in (np.round(shapely.get_coordinates(line), 3) + 0.0).tolist()]
