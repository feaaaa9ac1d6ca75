"""The array types and the tolerances that all of geometry shares."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
ComplexPoints = NDArray[np.complex128]
"""Points as x + yi, where there is much turning to be done."""

EPSILON = 1e-6
"""Nearer than this is the same place: far above the error of arithmetic, far below anything measured."""

DECIMALS = 3
"""Positions are rounded to this many decimal places."""

TOUCH = 0.005
"""Bases that overlap by less only touch, since their positions were rounded."""


def as_points(points: ArrayLike) -> Floats:
    """Any points, or none at all, as n rows of x and y."""
    return np.asarray(points, dtype=np.float64).reshape(-1, 2)


def perspective_terms(points: ArrayLike, images: ArrayLike) -> Floats:
    """The eight terms of the projective transform that takes four points to four others."""
    rows = []
    for (x, y), (u, v) in zip(as_points(points), as_points(images), strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.linalg.solve(rows, as_points(images).ravel()).astype(np.float64)


def expand_ranges(firsts: Indices, counts: Indices) -> tuple[Indices, Indices]:
    """Many ranges end to end: which range each number is from, and the numbers."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) + (firsts + counts - np.cumsum(counts))[which]
