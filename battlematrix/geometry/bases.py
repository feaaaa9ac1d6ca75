"""The bases of stands and counters: their corners, and the gaps between them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import EPSILON, TOUCH, Flags, Floats, as_points
from battlematrix.geometry.base_arrays import footprints, overlapping, separation, within

MARKS = 100
"""Marks to the inch on the ruler: a gap is read to the nearest one."""

_HALF = 0.5 + EPSILON
"""A half always rounds up, wherever on the table the arithmetic was done."""
_FEW_BASES = 12
_SMALL_BATCH = 24
_PAIRS = 768


class Base(NamedTuple):
    x: float
    y: float
    facing: float
    """Degrees clockwise from the top of the table."""
    width: float
    """The frontage."""
    depth: float
    round: bool = False
    """A counter: a true disc, `width` across."""

    @property
    def centre(self) -> Point:
        return (self.x, self.y)


@lru_cache(maxsize=512)
def axes(facing: float) -> tuple[Point, Point]:
    """One inch to the right of troops with this facing, and one inch behind them."""
    turn = math.radians(facing)
    # Rounded, so that a quarter turn is exact.
    cos, sin = round(math.cos(turn), 15), round(math.sin(turn), 15)
    return (cos, sin), (-sin, cos)


@lru_cache(maxsize=512)
def corners(base: Base) -> tuple[Point, ...]:
    """Of a rectangular base: front left, front right, back right, back left."""
    right, back = axes(base.facing)
    w, d = base.width / 2, base.depth / 2
    return tuple(
        (base.x + u * right[0] + v * back[0], base.y + u * right[1] + v * back[1])
        for u, v in ((-w, -d), (w, -d), (w, d), (-w, d))
    )


def blocks(bases: Sequence[Base]) -> list[Base]:
    """One rectangle round each run of stands that are close together, facing as its first does."""
    runs = [[bases[0]]]
    for last, base in pairwise(bases):
        if math.dist(last.centre, base.centre) > 1.5 * max(base.width, base.depth):
            runs.append([])
        runs[-1].append(base)
    return [_bounding_base(run) for run in runs]


def _bounding_base(bases: Sequence[Base]) -> Base:
    right, back = axes(bases[0].facing)
    points = [corner for base in bases for corner in corners(base)]
    across, down = ([x * axis[0] + y * axis[1] for x, y in points] for axis in (right, back))
    u, v = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    x, y = u * right[0] + v * back[0], u * right[1] + v * back[1]
    return Base(x, y, bases[0].facing, max(across) - min(across), max(down) - min(down))


def holds(base: Base, point: Point, margin: float = 0.0) -> bool:
    """Whether a point is on the base, or within a margin of it."""
    if base.round:
        return bool(math.hypot(point[0] - base.x, point[1] - base.y) - base.width / 2 <= margin + EPSILON)
    u, v = _beyond(base, point)
    return bool((math.hypot(u, v) if u > 0 and v > 0 else max(u, v)) <= margin + EPSILON)


def gaps(a: Sequence[Base], b: Sequence[Base]) -> Floats:
    """From each of a to each of b, between nearest edges, to 0.01″. Overlapping bases have no gap."""
    if len(a) * len(b) <= _SMALL_BATCH:
        # For so few, plain arithmetic is quicker than arrays.
        return np.array([_gap(one, other) for one in a for other in b]).reshape(len(a), len(b))
    apart = np.maximum(separation(footprints(a)[:, :, None], footprints(b)[:, None, :]), 0)
    read: Floats = np.floor(apart * MARKS + _HALF) / MARKS
    return read


@lru_cache(maxsize=4096)
def _gap(one: Base, other: Base) -> float:
    apart = -_depth_of_overlap(one, other)
    if apart > 0 and not (one.round or other.round):
        beyond = [_beyond(a, corner) for a, b in ((one, other), (other, one)) for corner in corners(b)]
        apart = min([math.hypot(u if u > 0 else 0, v if v > 0 else 0) for u, v in beyond])
    return math.floor(max(apart, 0) * MARKS + _HALF) / MARKS


def radius(base: Base) -> float:
    """How far it reaches from its centre."""
    return (base.width if base.round else math.hypot(base.width, base.depth)) / 2


def overlaps(a: Sequence[Base], b: Sequence[Base]) -> Flags:
    """Which of a overlap which of b. Touching is not overlapping."""
    if len(a) <= _FEW_BASES and len(a) * len(b) <= _PAIRS:
        # For so few, plain arithmetic is quicker than arrays.
        found = np.zeros((len(a), len(b)), dtype=np.bool_)
        ours = [(i, base.x, base.y, radius(base)) for i, base in enumerate(a)]
        for j, other in enumerate(b):
            other_x, other_y, other_reach = other.x, other.y, radius(other)
            for i, x, y, reach in ours:
                if math.hypot(x - other_x, y - other_y) < reach + other_reach:
                    depth = _depth_of_overlap(a[i], other)
                    # On the very line, rounding decides, and it must decide as it does for many.
                    if abs(depth - TOUCH) < EPSILON:
                        return overlapping(footprints(a), footprints(b))
                    found[i, j] = depth > TOUCH
        return found
    return overlapping(footprints(a), footprints(b))


def _depth_of_overlap(one: Base, other: Base) -> float:
    """Nought or less if there is none."""
    if one.round and other.round:
        return (one.width + other.width) / 2 - math.dist(one.centre, other.centre)
    if one.round or other.round:
        disc, stand = (one, other) if one.round else (other, one)
        u, v = _beyond(stand, disc.centre)
        return disc.width / 2 - (math.hypot(u, v) if u > 0 and v > 0 else max(u, v))
    turn = math.radians(one.facing - other.facing)
    cos, sin, depth = abs(math.cos(turn)), abs(math.sin(turn)), math.inf
    for a, b in ((one, other), (other, one)):
        u, v = _beyond(a, b.centre)
        depth = min(depth, (b.width * cos + b.depth * sin) / 2 - u, (b.width * sin + b.depth * cos) / 2 - v)
    return depth


def _beyond(stand: Base, point: Point) -> Point:
    """How far a point lies past the nearer flank, and past the nearer of front and back."""
    dx, dy = point[0] - stand.x, point[1] - stand.y
    right, back = axes(stand.facing)
    return (
        abs(dx * right[0] + dy * right[1]) - stand.width / 2,
        abs(dx * back[0] + dy * back[1]) - stand.depth / 2,
    )


def inside(area: Sequence[Point], bases: Sequence[Base]) -> Flags:
    """Which bases lie wholly inside an area."""
    return within(footprints(bases), shapely.Polygon(area))


@lru_cache(maxsize=4096)
def is_inside(area: tuple[Point, ...], base: Base) -> bool:
    """`inside` for one base, which is remembered."""
    return bool(inside(area, [base])[0])


def crossings(starts: ArrayLike, ends: ArrayLike, bases: Sequence[Base]) -> Flags:
    """Which segments pass through the interior of which bases."""
    first, last = as_points(starts), as_points(ends)
    middle, half = (first + last) / 2, (last - first) / 2
    x, y, cos, sin, width, depth, rim = footprints(bases)
    dx, dy, hx, hy = middle[:, :1] - x, middle[:, 1:] - y, half[:, :1], half[:, 1:]

    nearest = np.clip((dx * hx + dy * hy) / np.maximum(hx * hx + hy * hy, EPSILON**2), -1, 1)
    through_disc = np.hypot(dx - nearest * hx, dy - nearest * hy) < rim - EPSILON

    # A segment misses a rectangle if they are apart along either side, or along the segment.
    width, depth = width - EPSILON, depth - EPSILON
    run_right, run_back = np.abs(hx * cos + hy * sin), np.abs(hy * cos - hx * sin)
    through_rectangle = (
        (np.abs(dx * cos + dy * sin) <= width + run_right)
        & (np.abs(dy * cos - dx * sin) <= depth + run_back)
        & (np.abs(dx * hy - dy * hx) <= width * run_back + depth * run_right)
    )
    through: Flags = np.where(rim > 0, through_disc, through_rectangle)
    return through
