"""An island that holds some patches of ground, and the sea round it."""

from collections.abc import Sequence

import shapely

from battlematrix.content.base_model import Point

_OPEN_SEA = 150
"""Inches from the origin to which the sea reaches."""


class Island:
    def __init__(self, patches: Sequence[Sequence[Point]]) -> None:
        shores = shapely.convex_hull([shapely.MultiPoint(patch) for patch in patches])
        middle = shapely.MultiPoint(shapely.centroid(shores)).convex_hull.buffer(3)
        # Grown and shrunk, to round off its bays and its capes.
        self._land = shapely.union_all([middle, *shores]).buffer(2).buffer(-2.6).buffer(0.6)

    def holds(self, point: Point, margin: float) -> bool:
        return bool(self._land.contains(shapely.Point(point).buffer(margin)))

    def seas(self) -> list[tuple[Point, ...]]:
        """In two halves that overlap, since an outline can have no hole."""
        middle, far = self._land.centroid.x, _OPEN_SEA
        halves = (shapely.box(-far, -far, middle + 1, far), shapely.box(middle - 1, -far, far, far))
        parts = shapely.get_parts(shapely.difference(halves, self._land))
        return [tuple((x, y) for x, y in sea.exterior.coords[:-1]) for sea in parts]
