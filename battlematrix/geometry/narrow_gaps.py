"""Barriers across the gaps that are too narrow to see or move through."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from battlematrix.geometry.arrays import EPSILON
from battlematrix.geometry.feature_shapes import lines_in


class GapBarrier(NamedTuple):
    line: shapely.Geometry
    between: tuple[int, int]
    """The shapes that it joins, by their place in the list."""


def gap_barriers(shapes: Sequence[shapely.Geometry], gap: float) -> list[GapBarrier]:
    """Short lines across every gap narrower than `gap`, between two shapes or two parts of one.

    The narrowest place between two outlines is always at a corner or an end of one of them.
    """
    owned = [(owner, line) for owner, shape in enumerate(shapes) for line in lines_in(shape)]
    if not owned or gap <= EPSILON:
        return []
    points, run = shapely.get_coordinates([line for _, line in owned], return_index=True)
    first = np.flatnonzero(run[:-1] == run[1:])
    edges = np.asarray(shapely.linestrings(np.stack([points[first], points[first + 1]], axis=1)))
    boxes = shapely.box(*(points - gap).T, *(points + gap).T)
    corner, edge = shapely.STRtree(edges).query(boxes)

    start, step = points[first[edge]], points[first[edge] + 1] - points[first[edge]]
    size = np.maximum(np.hypot(*step.T), EPSILON)
    share = np.clip(((points[corner] - start) * step).sum(axis=1) / size**2, 0, 1)
    nearest = start + step * share[:, None]
    width = np.hypot(*(nearest - points[corner]).T)

    # Neighbours on a finely drawn curve are close together too, but there is no gap between them.
    walked = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    way_round = np.abs(walked[first[edge]] + share * size - walked[corner])
    own_first, own_last = run.searchsorted(run[corner]), run.searchsorted(run[corner], side="right") - 1
    other_way = walked[own_last] - walked[own_first] - way_round
    closed = (points[own_first] == points[own_last]).all(axis=1)
    way_round = np.where(closed, np.minimum(way_round, other_way), way_round)
    neighbours = (run[corner] == run[first[edge]]) & (way_round < 2 * gap)

    found = {}
    for i in np.flatnonzero((width > EPSILON / 2) & (width < gap - EPSILON) & ~neighbours):
        ends = tuple(sorted([tuple(points[corner[i]]), tuple(nearest[i])]))
        between = owned[run[corner[i]]][0], owned[run[first[edge[i]]]][0]
        found[ends, frozenset(between)] = between
    return [GapBarrier(shapely.LineString(ends), between) for (ends, _), between in found.items()]
