"""Lines of points for the window: the edges of a road or a river, and strokes drawn by hand."""

from collections.abc import Sequence

import shapely

from battlematrix.content.base_model import Point


def outlines_of(line: Sequence[Point], width: float) -> list[list[Point]]:
    """Closed rings round a line of some width, or the line itself if it has none."""
    if width <= 0 or len(line) < 2:
        return [list(line)]
    strip = shapely.LineString(line).buffer(width / 2, quad_segs=4)
    return [[(x, y) for x, y in ring.coords] for ring in shapely.get_rings(shapely.get_parts(strip))]


def distance_to(outline: Sequence[Point], closed: bool, point: Point) -> float:
    """Nothing at all from inside a closed one."""
    is_area = closed and len(outline) > 2
    shape = shapely.polygons(outline) if is_area else shapely.linestrings([*outline, outline[-1]])
    return float(shapely.distance(shape, shapely.Point(point)))


def smoothed(stroke: Sequence[Point], closed: bool, tolerance: float) -> list[Point]:
    """A hand's stroke with few corners. Closed, it is the largest loop, or nothing if it encloses nothing."""
    if not closed:
        return [(x, y) for x, y in shapely.LineString(stroke).simplify(tolerance).coords]
    if len(stroke) < 3:
        return []
    mended = shapely.make_valid(shapely.Polygon(stroke), method="structure", keep_collapsed=False)
    loop = max(shapely.get_parts(mended), key=shapely.area, default=None)
    if loop is None or loop.area < 4 * tolerance**2:
        return []
    return [(x, y) for x, y in loop.simplify(tolerance).exterior.coords[:-1]]
