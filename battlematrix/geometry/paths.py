"""Paths as runs of points: their length, their parts, and what a base meets along one."""

import math
from collections.abc import Sequence
from itertools import pairwise

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import DECIMALS, EPSILON
from battlematrix.geometry.bases import MARKS, Base, axes, gaps, radius


def length(path: Sequence[Point]) -> float:
    return math.fsum(math.dist(a, b) for a, b in pairwise(path))


def between(a: Point, b: Point, share: float) -> Point:
    """The point that is a share of the way from `a` to `b`."""
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)


def point_along(path: Sequence[Point], fraction: float) -> Point:
    return cut(path, fraction)[-1]


def cut(path: Sequence[Point], fraction: float) -> tuple[Point, ...]:
    """The path as far as a fraction of its length. Both ends are there, even if they are one place."""
    points = [(float(x), float(y)) for x, y in path]
    if fraction < 1:
        left = max(float(fraction), 0) * length(points)
        for passed, (a, b) in enumerate(pairwise(points), 1):
            leg = math.dist(a, b)
            if left <= leg:
                return (*points[:passed], between(a, b, left / leg if leg else 0.0))
            left -= leg
    return tuple(points)


def first_within(base: Base, path: Sequence[Point], others: Sequence[Base], distance: float) -> float | None:
    """The first fraction of a path at which a base following it has a gap of `distance` or less."""
    # The widest true gap that `gaps` still reads as near enough.
    limit = (math.floor(distance * MARKS + EPSILON) + 0.5) / MARKS - EPSILON
    near = _near(base, path, others, limit)
    if not near:
        return None
    if gaps([base._replace(x=path[0][0], y=path[0][1])], near).min() <= distance:
        return 0.0
    travelled = 0.0
    for a, b in pairwise(path):
        leg = math.dist(a, b)
        if not leg:
            continue
        heading = ((b[0] - a[0]) / leg, (b[1] - a[1]) / leg)
        first = math.inf
        for other in _near(base, (a, b), near, limit):
            outline = _touching_centres(base, other)
            reach = limit + _rim(base) + _rim(other)
            if (entry := _entry(a, heading, outline, reach)) <= leg:
                # Go a shade closer if the leg does, so that rounding the position cannot undo the meeting.
                closer = _entry(a, heading, outline, reach - 10**-DECIMALS)
                first = min(first, closer if closer <= leg else entry)
        if first <= leg:
            return min((travelled + first) / length(path), 1.0)
        travelled += leg
    return None


def _rim(base: Base) -> float:
    return base.width / 2 if base.round else 0.0


def _near(base: Base, path: Sequence[Point], others: Sequence[Base], distance: float) -> list[Base]:
    """Those near enough to the box round a path to be worth measuring."""
    xs, ys = [x for x, _ in path], [y for _, y in path]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    reach = distance + radius(base) + EPSILON
    return [
        other
        for other in others
        if max(left - other.x, other.x - right, top - other.y, other.y - bottom) <= reach + radius(other)
    ]


def _touching_centres(base: Base, other: Base) -> list[Point]:
    """The convex outline, clockwise, that the centre of `base` traces as it slides round `other`.

    A disc counts as its centre alone. The outline's sides are those of both rectangles, in order of angle.
    """
    sides = sorted(
        ((each.facing + quarter * 90) % 360, each.depth if quarter % 2 else each.width)
        for each in (base, other)
        if not each.round
        for quarter in range(4)
    )
    x = y = 0.0
    walk = []
    for angle, size in sides:
        (cos, sin), _ = axes(angle)
        x, y = x + cos * size, y + sin * size
        walk.append((x, y))
    if not walk:
        return [other.centre]
    dx = other.x - sum(x for x, _ in walk) / len(walk)
    dy = other.y - sum(y for _, y in walk) / len(walk)
    return [(x + dx, y + dy) for x, y in walk]


def _entry(start: Point, heading: Point, outline: list[Point], reach: float) -> float:
    """How far a ray from outside goes before it is within reach of a convex outline. Infinite if never."""
    ux, uy = heading
    # Each corner as (distance ahead, distance to the right).
    seen = [
        ((x - start[0]) * ux + (y - start[1]) * uy, (y - start[1]) * ux - (x - start[0]) * uy)
        for x, y in outline
    ]
    entries = [ahead - math.sqrt(reach**2 - aside**2) for ahead, aside in seen if abs(aside) <= reach]
    for (ahead_a, aside_a), (ahead_b, aside_b) in pairwise([*seen, seen[0]]):
        run, rise = ahead_b - ahead_a, aside_b - aside_a
        if rise < 0:  # this side faces the ray
            out = reach / math.hypot(run, rise)
            share = (run * out - aside_a) / rise
            if 0 <= share <= 1:
                entries.append(ahead_a + rise * out + run * share)
    entry = min(entries, default=math.inf)
    return max(entry, 0.0) if entry > -EPSILON else math.inf
