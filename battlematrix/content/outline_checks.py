"""The outlines of areas and lines: tidying them, and finding the ones that cannot be drawn.

Shapely is imported inside each function, so that reading a ruleset or an army does not wait for it.
"""

import re
from itertools import groupby
from typing import Any

from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Table
from battlematrix.errors import ProblemKind

Outline = tuple[Point, ...]
Patch = tuple[Outline, Outline, float]
"""A feature's area, or else its line and width."""

_NO_AREA = 1e-9


class BadOutline(ValueError):
    def __init__(self, message: str, kind: ProblemKind = "", at: Point | None = None) -> None:
        super().__init__(message)
        self.kind, self.at = kind, at


def tidy_line(points: Outline) -> Outline:
    """The line without repeated points. Raises BadOutline if no line is left."""
    line = _without_repeats(points)
    if len(line) < 2:
        raise BadOutline("a line needs at least two different points.")
    return line


def tidy_area(points: Outline) -> Outline:
    """The outline without repeated or closing points. Raises BadOutline unless it goes once round one area."""
    import shapely

    area = _without_repeats(points)
    if len(area) > 1 and area[0] == area[-1]:
        area = area[:-1]
    if len(area) < 3:
        raise BadOutline("an area needs at least three different points.")
    polygon: Any = shapely.polygons(area)
    if polygon.area < _NO_AREA and polygon.convex_hull.area < _NO_AREA:
        raise BadOutline("the points lie in one straight line, so they enclose nothing.")
    if not polygon.is_valid:
        found = re.search(r"\[(\S+) (\S+)\]", str(shapely.is_valid_reason(polygon)))
        at = (float(found[1]), float(found[2])) if found else None
        near = f" near [{at[0]:g}, {at[1]:g}]" if at else ""
        message = f"the outline crosses itself{near}. List its corners in order round the edge."
        raise BadOutline(message, "crossed-outline", at)
    return area


def reaches_table(points: Outline, table: Table, is_area: bool, width: float) -> bool:
    """`width` counts only for a line."""
    if any(0 <= x <= table.width and 0 <= y <= table.depth for x, y in points):
        return True
    import shapely

    shape = shapely.polygons(points) if is_area else shapely.linestrings(points)
    reach = 0 if is_area else width / 2
    return bool(shapely.dwithin(shape, shapely.box(0, 0, table.width, table.depth), reach))


def ground_of(patches: list[Patch], without: list[Patch]) -> object:
    """The ground that some features take up and others do not, for `covers`."""
    import shapely

    def shape(area: Outline, line: Outline, width: float) -> Any:
        if len(area) > 2:
            return shapely.make_valid(shapely.Polygon(area), method="structure", keep_collapsed=False)
        return shapely.LineString(line).buffer(width / 2) if len(line) > 1 else None

    whole, gaps = (shapely.union_all([shape(*patch) for patch in each]) for each in (patches, without))
    return shapely.difference(whole, gaps)


def covers(ground: Any, place: Outline) -> bool:
    """Whether a single point, or the whole of an area, is on that ground."""
    import shapely

    return bool(ground.covers(shapely.Polygon(place) if len(place) > 1 else shapely.Point(place[0])))


def centre(area: Outline) -> Point:
    import shapely

    point = shapely.Polygon(area).centroid
    return point.x, point.y


def _without_repeats(points: Outline) -> Outline:
    return tuple(point for point, _ in groupby(points))
