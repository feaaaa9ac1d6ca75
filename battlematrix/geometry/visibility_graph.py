"""Shortest paths for a point among obstacles, by A* over their corners.

A shortest path bends only at corners, and only where it wraps round them. What each corner sees is
found when a search first reaches it, and kept for the searches that follow.
"""

import heapq
import math
from collections.abc import Sequence

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import EPSILON
from battlematrix.geometry.obstacle_groups import OpenRegion

_START = -1


class VisibilityGraph:
    """The corners of the ground that is in all of some regions, each from a different obstacle group."""

    def __init__(self, regions: Sequence[OpenRegion]) -> None:
        self._corners, self._before, self._after = np.concatenate(
            [region.corners for region in regions], axis=1
        )
        self._outlines = shapely.multilinestrings([bank for region in regions for bank in region.outlines])
        shapely.prepare(self._outlines)
        self._onward: dict[int, list[tuple[int, float]]] = {}

    def bends(self, start: Point, end: Point) -> list[Point] | None:
        """The corners on the shortest way between two points, by A*."""
        if start == end or not shapely.intersects(self._outlines, shapely.linestrings((start, end))):
            return []
        last_legs = dict(self._legs(complex(*end)))
        to_go = np.abs(self._corners - complex(*end)).tolist()
        queue = [(leg + to_go[corner], leg, corner, _START) for corner, leg in self._legs(complex(*start))]
        heapq.heapify(queue)
        best = {corner: leg for _, leg, corner, _ in queue}
        came_from: dict[int, int] = {}
        while queue:
            _, gone, corner, previous = heapq.heappop(queue)
            if corner in came_from:
                continue
            came_from[corner] = previous
            # Its estimate was the lowest of all, and with the end in sight the estimate is exact.
            if corner in last_legs:
                way = [corner]
                while came_from[way[-1]] != _START:
                    way.append(came_from[way[-1]])
                return [(bend.real, bend.imag) for bend in self._corners[way[::-1]].tolist()]
            if corner not in self._onward:
                self._onward[corner] = self._legs(self._corners[corner], corner)
            for onward, leg in self._onward[corner]:
                if gone + leg < best.get(onward, math.inf):
                    best[onward] = gone + leg
                    heapq.heappush(queue, (gone + leg + to_go[onward], gone + leg, onward, corner))
        return None

    def _legs(self, point: complex, corner: int | None = None) -> list[tuple[int, float]]:
        """The corners that a path from a point could wrap round next, and how far off they are."""
        steps = (self._corners - point).conj()
        lengths = np.abs(steps)
        slack = -EPSILON * lengths * lengths
        wraps = (steps * self._before).imag * (steps * self._after).imag >= slack
        if corner is not None:
            wraps &= (steps * self._before[corner]).imag * (steps * self._after[corner]).imag > slack
        found = wraps.nonzero()[0]
        legs = np.full((len(found), 2), point)
        legs[:, 1] = self._corners[found]
        lines = shapely.linestrings(legs.view(np.float64).reshape(-1, 2, 2))
        found = found[~shapely.intersects(self._outlines, lines)]
        return list(zip(found.tolist(), lengths[found].tolist(), strict=True))
