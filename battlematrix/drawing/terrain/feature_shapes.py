"""Terrain features as arrays of points, with the geometry that painting needs."""

import itertools
import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature
from battlematrix.drawing.terrain.unstated_looks import unstated_look

Array = NDArray[np.float64]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in inches."""

_RUN = 48
"""Edges measured at once. Neighbouring edges lie close together, so a run concerns few points."""


class FeatureShape:
    """An area, whose outline runs clockwise and repeats its first point, or a line of some width."""

    def __init__(self, feature: Feature, kind: TerrainKind) -> None:
        self.feature = feature
        self.kind = kind
        self.look = feature.look or unstated_look(feature, kind.look or feature.kind)
        self.closed = bool(feature.area)
        self.width = 0.0 if self.closed else kind.width if feature.width is None else feature.width
        given = [*feature.area, feature.area[0]] if self.closed else list(feature.line)
        points = [given[0], *(b for a, b in itertools.pairwise(given) if a != b)]
        if len(points) == 1:
            points *= 2
        twice = sum(a[0] * b[1] - b[0] * a[1] for a, b in itertools.pairwise(points))
        self.area = abs(twice) / 2 if self.closed else 0.0
        self.points: Array = np.array(points[::-1] if self.closed and twice < 0 else points, dtype=float)
        xs, ys = zip(*points, strict=True)
        half = self.width / 2
        self.box: Box = (min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half)
        self.extent = max(self.box[2] - self.box[0], self.box[3] - self.box[1])
        self.seed = zlib.crc32(np.rint(self.points * 100).astype("<i8").tobytes())

    @cached_property
    def coarse(self) -> Array:
        """The outline without the crowded points of a traced map, for placing details."""
        return thinned(self.points, 0.2) if len(self.points) > 64 else self.points

    @cached_property
    def axis(self) -> Array:
        """The direction of the longest edge."""
        along, lengths = directions(self.coarse)
        return np.array(along[lengths.argmax()]) if lengths.any() else np.array([1.0, 0.0])

    def depth(self, points: Array, limit: float) -> Array:
        """How far inside each point is, negative outside; distances beyond `limit` are not told apart."""
        reach = limit + self.width / 2
        distance = np.full(len(points), reach + limit)
        inside = np.zeros(len(points), dtype=bool)
        for run in self._runs():
            ys = points[:, 1]
            near = np.flatnonzero((ys >= run[:, 1].min() - reach) & (ys <= run[:, 1].max() + reach))
            x, y = points[near, :1] - run[:-1, 0], points[near, 1:] - run[:-1, 1]
            dx, dy = (run[1:] - run[:-1]).T
            share = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
            squares = (x - share * dx) ** 2 + (y - share * dy) ** 2
            distance[near] = np.minimum(distance[near], np.sqrt(squares.min(axis=1)))
            if self.closed:
                straddles = (y < 0) != (points[near, 1:] < run[1:, 1])
                inside[near] ^= (straddles & ((x * dy < y * dx) == (dy > 0))).sum(axis=1) % 2 == 1
        return np.clip(np.where(inside, distance, self.width / 2 - distance), -limit, limit)

    def _runs(self) -> Iterator[Array]:
        for start in range(0, len(self.coarse) - 1, _RUN):
            yield self.coarse[start : start + _RUN + 1]


Layers = Mapping[str, list[FeatureShape]]
"""The features in view, by look."""


def thinned(points: Array, grain: float) -> Array:
    cells = np.floor(points / grain)
    keep = np.ones(len(points), dtype=bool)
    keep[1:-1] = (cells[1:-1] != cells[:-2]).any(axis=1)
    return np.asarray(points[keep])


def directions(path: Array) -> tuple[Array, Array]:
    """Each edge's unit vector and length."""
    steps = path[1:] - path[:-1]
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    return steps / np.maximum(lengths, 1e-9)[:, None], lengths


def right_of(along: Array) -> Array:
    """A quarter turn clockwise, which from an area's outline is inwards."""
    return np.asarray(along[..., ::-1] * np.array([-1.0, 1.0]))


def rings_of(turns: Array, across: Array, down: Array | None = None) -> Array:
    """Rings about the origin. Each row of `across` and `down` has one ring's radii, at the angles `turns`."""
    return np.stack([np.cos(turns) * across, np.sin(turns) * (across if down is None else down)], axis=2)


def grown(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def overlap(box: Box, other: Box) -> Box:
    return max(box[0], other[0]), max(box[1], other[1]), min(box[2], other[2]), min(box[3], other[3])


def meets(box: Box, other: Box) -> bool:
    return box[0] <= other[2] and other[0] <= box[2] and box[1] <= other[3] and other[1] <= box[3]


def spans(starts: Array, ends: Array, box: Box) -> tuple[Array, Array]:
    """The shares of each segment at which it enters and leaves a box. One that misses leaves first."""
    steps = ends - starts
    steps = np.where(np.abs(steps) < 1e-12, 1e-12, steps)
    low, high = (np.array(box[:2]) - starts) / steps, (np.array(box[2:]) - starts) / steps
    return np.maximum(np.minimum(low, high).max(axis=1), 0), np.minimum(np.maximum(low, high).min(axis=1), 1)


def cropped(ring: Array, box: Box) -> Array:
    """The part of a polygon inside a box, by Sutherland and Hodgman's method."""
    for axis, limit, sign in ((0, box[0], 1), (1, box[1], 1), (0, box[2], -1), (1, box[3], -1)):
        after = np.roll(ring, -1, axis=0)
        here, there = (ring[:, axis] - limit) * sign, (after[:, axis] - limit) * sign
        crosses = (here >= 0) != (there >= 0)
        cuts = ring + (after - ring) * (here / np.where(crosses, here - there, 1))[:, None]
        ring = np.stack([ring, cuts], axis=1)[np.stack([here >= 0, crosses], axis=1)]
    return ring
