"""Where many straight lines meet the edges of many shapes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from battlematrix.geometry.arrays import EPSILON, ComplexPoints, Floats, Indices

_CELLS = 1 << 21
"""The most numbers to work on at a time, which bounds memory."""

_IN_ONE_GO = 1 << 16
"""Up to this many pairs of a line and a corner, it is quicker to try them all than outline by outline."""

_SLACK = 0.01
"""Room for error in the rough first pass, which is in single precision."""


class Lines(NamedTuple):
    """Each line's start, its direction as a unit vector, and its length."""

    x: Floats
    y: Floats
    dx: Floats
    dy: Floats
    length: Floats

    @classmethod
    def between(cls, starts: Floats, ends: Floats) -> "Lines":
        x, y = starts[:, 0].copy(), starts[:, 1].copy()
        dx, dy = ends[:, 0] - x, ends[:, 1] - y
        length = np.sqrt(dx * dx + dy * dy)
        return cls(x, y, dx / length, dy / length, length)


class Intersections(NamedTuple):
    """One entry for each edge that a line, or its extension, crosses or touches."""

    line: Indices
    outline: Indices
    side_from: NDArray[np.int8]
    """Where the edge starts: to the line's right (1), on it (0) or to its left (−1)."""
    side_to: NDArray[np.int8]
    near: Floats
    """How far along the line."""
    far: Floats
    """Further than `near` only where the edge lies along the line."""


class Edges:
    """The edges of some outlines, open or closed.

    An outline is reported whole, also where it meets a line's extension, or else not at all: it is
    left out only if it is nowhere near the line. So counting crossings tells inside from outside.
    """

    def __init__(self, outlines: Sequence[shapely.Geometry]) -> None:
        points, self._outline = shapely.get_coordinates(list(outlines), return_index=True)
        self._x, self._y = points.T.copy()
        # From one outline's last corner to the next one's first is no edge.
        self._gaps = (self._outline[:-1] != self._outline[1:])[:, None]
        self._firsts: list[int] = np.searchsorted(self._outline, np.arange(len(outlines) + 1)).tolist()
        self._points = np.column_stack([points, np.ones(len(points))]).astype(np.float32)
        bounds = shapely.bounds(list(outlines)).reshape(-1, 4)
        centres = (bounds[:, :2] + bounds[:, 2:]) / 2
        radii = np.zeros(len(outlines))
        np.maximum.at(radii, self._outline, np.hypot(*(points - centres[self._outline]).T))
        self._centres = np.column_stack([centres, np.ones(len(centres))]).astype(np.float32)
        self._radii = (radii[:, None] + _SLACK).astype(np.float32)

    def __len__(self) -> int:
        return len(self._radii)

    @property
    def segments(self) -> tuple[ComplexPoints, ComplexPoints, Indices]:
        """Where each edge starts and ends, and its outline."""
        points, first = self._x + 1j * self._y, np.flatnonzero(~self._gaps)
        return points[first], points[first + 1], self._outline[first]

    @property
    def batch(self) -> int:
        """How many lines to ask about at once."""
        return max(1, min(1 << 14, _CELLS // max(1, len(self), len(self._x) // 16)))

    def meet(self, lines: Lines) -> Intersections:
        line, edge = self._candidates(lines)
        x, y, dx, dy = lines.x[line], lines.y[line], lines.dx[line], lines.dy[line]

        def seen(point: Indices) -> tuple[Floats, Floats, NDArray[np.int8]]:
            px, py = self._x[point] - x, self._y[point] - y
            aside = py * dx - px * dy
            # A corner within a hair of the line is on it, so turning the table changes no answer.
            side = (aside > EPSILON).view(np.int8) - (aside < -EPSILON).view(np.int8)
            return px * dx + py * dy, aside * (side != 0), side

        ahead_a, aside_a, side_a = seen(edge)
        ahead_b, aside_b, side_b = seen(edge + 1)
        level = side_a == side_b
        near = ahead_a + (ahead_b - ahead_a) * aside_a / np.where(level, 1, aside_a - aside_b)
        far = near
        if level.any():
            far = np.where(level, np.maximum(ahead_a, ahead_b), near)
            near = np.where(level, np.minimum(ahead_a, ahead_b), near)
        met = np.flatnonzero(side_a * side_b <= 0)
        return Intersections(
            line[met], self._outline[edge[met]], side_a[met], side_b[met], near[met], far[met]
        )

    def _candidates(self, lines: Lines) -> tuple[Indices, Indices]:
        """Pairs of a line and an edge that may meet: first by a circle round each outline, then by sides."""
        x, y, dx, dy, length = lines
        aside = np.array([-dy, dx, x * dy - y * dx], dtype=np.float32)
        from_middle = np.array([dx, dy, -x * dx - y * dy - length / 2], dtype=np.float32)
        close = np.abs(_product(self._centres, aside)) <= self._radii
        close &= np.abs(_product(self._centres, from_middle)) - (length / 2).astype(np.float32) <= self._radii

        if len(x) * len(self._x) <= _IN_ONE_GO:
            offsets = self._points @ aside
            right, left = offsets > _SLACK, offsets < -_SLACK
            missed = (right[:-1] & right[1:]) | (left[:-1] & left[1:]) | self._gaps
            edge, line = np.divmod((close[self._outline[:-1]] & ~missed).ravel().nonzero()[0], len(x))
            return line, edge

        found_lines, found_edges = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
        for outline in np.flatnonzero(close.any(axis=1)).tolist():
            first, last = self._firsts[outline : outline + 2]
            which = close[outline].nonzero()[0]
            offsets = _product(self._points[first:last], aside.take(which, axis=1))
            right, left = offsets > _SLACK, offsets < -_SLACK
            missed = (right[:-1] & right[1:]) | (left[:-1] & left[1:])
            edge, nth = np.divmod((~missed).ravel().nonzero()[0], len(which))
            found_lines.append(which[nth])
            found_edges.append(edge + first)
        return np.concatenate(found_lines), np.concatenate(found_edges)


def _product(a: NDArray[np.float32], b: NDArray[np.float32]) -> NDArray[np.float32]:
    """`a @ b` in parts too small to start numpy's threads, which would cost far more than they save."""
    rows = max(_IN_ONE_GO // max(b.shape[1], 1), 1)
    if len(a) <= rows:
        return a @ b
    return np.concatenate([a[first : first + rows] @ b for first in range(0, len(a), rows)])
