"""Many bases at once, as arrays.

A footprint is a rectangle with a rim round it. A stand has no rim and a counter is all rim, so one
formula measures both exactly. The rows of an array of them are x, y, the cosine and sine of the
facing, half the width, half the depth, and the rim; each column is one base.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import shapely

from battlematrix.geometry.arrays import TOUCH, Flags, Floats, Indices, expand_ranges

_ALL_PAIRS = 10_000
"""Up to this many, trying every pair of bases is quicker than sorting them."""

# Front left, front right, back right, back left.
_RIGHT = np.array([-1.0, 1.0, 1.0, -1.0])
_BACK = np.array([-1.0, -1.0, 1.0, 1.0])


def footprints(bases: Sequence[Sequence[float]]) -> Floats:
    x, y, facing, width, depth, disc = np.fromiter(chain.from_iterable(bases), np.float64).reshape(-1, 6).T
    turn, square = np.radians(facing), (1 - disc) / 2
    return np.array([x, y, np.cos(turn), np.sin(turn), width * square, depth * square, width * disc / 2])


def placed_at(footprint: Floats, centres: Floats) -> Floats:
    """Copies of one footprint, one at each centre."""
    copies = np.repeat(footprint.reshape(-1, 1), len(centres), axis=1)
    copies[:2] = centres.T
    return copies


def radii(prints: Floats) -> Floats:
    """How far each reaches from its centre."""
    reach: Floats = np.hypot(prints[4], prints[5]) + prints[6]
    return reach


def extents(prints: Floats, cos: float = 1, sin: float = 0) -> tuple[Floats, Floats]:
    """How far each reaches to the side of, and behind, something with the facing given."""
    along = np.abs(prints[2] * cos + prints[3] * sin)
    across = np.abs(prints[3] * cos - prints[2] * sin)
    width, depth, rim = prints[4:]
    return width * along + depth * across + rim, width * across + depth * along + rim


def rectangles(prints: Floats, inset: float = 0) -> Floats:
    """The four corners of each, as an array of n × 4 × 2."""
    x, y, cos, sin, width, depth, _ = prints[:, :, None]
    right, back = _RIGHT * (width - inset), _BACK * (depth - inset)
    return np.stack([x + right * cos - back * sin, y + right * sin + back * cos], axis=-1)


def separation(a: Floats, b: Floats) -> Floats:
    """The distance between edges, negative by the depth of an overlap. The two broadcast."""
    clearance_a, corner_a = _seen_from(a, b)
    clearance_b, corner_b = _seen_from(b, a)
    clearance = np.maximum(clearance_a, clearance_b)
    apart: Floats = np.where(clearance < 0, clearance, np.minimum(corner_a, corner_b)) - (a[6] + b[6])
    return apart


def _seen_from(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """The widest clearance to b along one of a's axes, and the distance from a to b's nearest corner."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    x, y = dx * a[2] + dy * a[3], dy * a[2] - dx * a[3]
    cos, sin = a[2] * b[2] + a[3] * b[3], a[2] * b[3] - a[3] * b[2]
    right_x, right_y, back_x, back_y = b[4] * cos, b[4] * sin, -b[5] * sin, b[5] * cos
    clearance = np.maximum(
        np.abs(x) - a[4] - np.abs(right_x) - np.abs(back_x),
        np.abs(y) - a[5] - np.abs(right_y) - np.abs(back_y),
    )
    outer = np.multiply.outer
    out_x = np.maximum(np.abs(x + outer(_RIGHT, right_x) + outer(_BACK, back_x)) - a[4], 0)
    out_y = np.maximum(np.abs(y + outer(_RIGHT, right_y) + outer(_BACK, back_y)) - a[5], 0)
    return clearance, np.sqrt((out_x * out_x + out_y * out_y).min(axis=0))


def overlapping(a: Floats, b: Floats) -> Flags:
    """Which of a overlap which of b."""
    found = np.zeros((a.shape[1], b.shape[1]), dtype=np.bool_)
    i, j, _ = _close_pairs(a, b)
    if len(i):
        found[i, j] = separation(a[:, i], b[:, j]) < -TOUCH
    return found


def overlapping_any(a: Floats, b: Floats) -> Flags:
    """Which of a overlap any of b."""
    found = np.zeros(a.shape[1], dtype=np.bool_)
    i, j, apart = _close_pairs(a, b)
    # In a crowd, most are too close to need measuring.
    inner_a, inner_b = (prints[4:6].min(axis=0) + prints[6] for prints in (a, b))
    found[i[apart < inner_a[i] + inner_b[j] - 2 * TOUCH]] = True
    i, j = i[~found[i]], j[~found[i]]
    if len(i):
        found[i[separation(a[:, i], b[:, j]) < -TOUCH]] = True
    return found


def _close_pairs(a: Floats, b: Floats) -> tuple[Indices, Indices, Floats]:
    """Those of a and b that would meet if they were turned, and how far apart their centres are."""
    reach_a, reach_b = radii(a), radii(b)
    if a.shape[1] * b.shape[1] <= _ALL_PAIRS:
        reach = reach_a[:, None] + reach_b
        i, j = np.nonzero((np.abs(a[0][:, None] - b[0]) < reach) & (np.abs(a[1][:, None] - b[1]) < reach))
    else:
        # The table is cut into strips, laid end to end. Each of a looks along its own and the two beside it.
        width = reach_a.max() + reach_b.max()
        length = np.abs(a[1]).max() + np.abs(b[1]).max() + 2 * width
        ours, theirs = (prints[0] // width * length + prints[1] for prints in (a, b))
        order, middles = np.argsort(theirs), np.add.outer([-length, 0, length], ours).ravel()
        first, last = (theirs[order].searchsorted(middles + aside) for aside in (-width, width))
        i, j = expand_ranges(first, last - first)
        i, j = i % len(ours), order[j]
    dx, dy = a[0][i] - b[0][j], a[1][i] - b[1][j]
    apart = np.sqrt(dx * dx + dy * dy)
    close = np.flatnonzero(apart < reach_a[i] + reach_b[j])
    return i[close], j[close], apart[close]


def meeting(prints: Floats, shape: shapely.Geometry) -> Flags:
    """Which do more than touch a shape."""
    met = np.zeros(prints.shape[1], dtype=np.bool_)
    if shapely.is_empty(shape):
        return met
    disc = prints[6] > 0
    if disc.any():
        met[disc] = shapely.dwithin(shape, shapely.points(prints[:2, disc].T), prints[6, disc] - TOUCH)
    if not disc.all():
        met[~disc] = shapely.intersects(shape, shapely.polygons(rectangles(prints[:, ~disc], TOUCH)))
    return met


def within(prints: Floats, area: shapely.Geometry) -> Flags:
    """Which lie wholly inside an area."""
    edge = shapely.boundary(area)
    shapely.prepare([area, edge])
    held: Flags = np.asarray(shapely.intersects_xy(area, prints[0], prints[1]))
    held[held] = ~meeting(prints[:, held], edge)
    return held
