"""Where details such as tufts and trees go. Their "luck" is random numbers set by place and seed, never by the view."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from battlematrix.drawing.terrain.feature_shapes import (
    Array,
    Box,
    FeatureShape,
    directions,
    grown,
    meets,
    overlap,
    right_of,
    spans,
)


def luck(columns: NDArray[np.int64], rows: NDArray[np.int64], seed: int) -> Array:
    """Four numbers from 0 to 1 for each cell, in a last axis."""
    bits = columns.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(seed)
    bits = bits ^ (rows.astype(np.uint64) * np.uint64(0xD1B54A32D192ED03))
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits = (bits ^ (bits >> np.uint64(29))) * np.uint64(factor)
    bits ^= bits >> np.uint64(32)
    return np.asarray(bits.astype("<u8", order="C").view("<u2").reshape(*bits.shape, 4) / 65536)


def over(box: Box, spacing: float, seed: int, jitter: float = 1) -> tuple[Array, Array]:
    """Points on a shaken grid that covers a box, and their luck."""
    columns = np.arange(math.floor(box[0] / spacing), math.floor(box[2] / spacing) + 1)
    rows = np.arange(math.floor(box[1] / spacing), math.floor(box[3] / spacing) + 1)
    column, row = np.tile(columns, len(rows)), np.repeat(rows, len(columns))
    shake = (luck(column, row, seed + 1)[:, :2] - 0.5) * jitter
    return (np.stack([column, row], axis=1) + 0.5 + shake) * spacing, luck(column, row, seed)


def within(
    shape: FeatureShape, view: Box, spacing: float, margin: float, jitter: float = 1
) -> tuple[Array, Array]:
    """Points at least `margin` inside a shape, and their luck."""
    box = overlap(shape.box, grown(view, 2 * spacing))
    points, lucks = over(box, spacing, shape.seed + round(spacing * 100), jitter)
    keep = shape.depth(points, margin + 0.01) >= margin
    return points[keep], lucks[keep]


def clear_of(
    points: Array, owner: FeatureShape, others: Sequence[FeatureShape], margin: float
) -> NDArray[np.bool_]:
    """Which of a shape's points lie more than `margin` outside all the others."""
    clear = np.ones(len(points), dtype=bool)
    box = grown(owner.box, margin + 0.1)
    for other in others:
        if other is not owner and meets(box, other.box):
            clear &= other.depth(points, margin + 0.01) < -margin
    return clear


def rows_across(shape: FeatureShape, view: Box, spacing: float, along: Array) -> tuple[Array, Array]:
    """The ends of parallel lines that cover what is in view of a shape's box."""
    left, top, right, bottom = overlap(shape.box, grown(view, spacing))
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    across = right_of(along)
    offsets, reach = corners @ across / spacing, corners @ along
    middles = np.arange(math.floor(offsets.min()), math.ceil(offsets.max()) + 1)[:, None] * spacing * across
    return middles + along * reach.min(), middles + along * reach.max()


def stations(path: Array, view: Box, spacing: float, seed: int) -> tuple[Array, Array, Array]:
    """Evenly spaced points along the part of a path that is in view, its direction there, and their luck."""
    along, lengths = directions(path)
    marks = np.concatenate([[0], np.cumsum(lengths)])
    step = max(marks[-1], 1e-9) / max(1, round(marks[-1] / spacing))
    enter, leave = spans(path[:-1], path[1:], view)
    first = np.ceil((marks[:-1] + np.minimum(enter, 1) * lengths) / step - 0.5).astype(np.int64)
    after = np.ceil((marks[:-1] + np.maximum(leave, 0) * lengths) / step - 0.5).astype(np.int64)
    counts = np.maximum(after - first, 0)
    edge = np.repeat(np.arange(len(lengths)), counts)
    number = np.arange(counts.sum()) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    points = path[edge] + along[edge] * ((number + 0.5) * step - marks[edge])[:, None]
    return points, along[edge], luck(number, np.zeros_like(number), seed)


def noise(xs: Array, ys: Array, wavelength: float, seed: int) -> NDArray[np.float32]:
    """Smooth unevenness from −0.5 to 0.5 at each of xs by ys, which ascend."""
    cells, weights = [], []
    for places in (xs / wavelength + seed * 0.37, ys / wavelength + seed * 0.61):
        whole = np.floor(places)
        part = (places - whole).astype(np.float32)
        cells.append(whole.astype(np.int64))
        weights.append(part * part * (3 - 2 * part))
    columns, rows = (np.arange(cell[0], cell[-1] + 2) for cell in cells)
    grid = luck(columns[:, None], rows[None, :], seed)[..., 0].astype(np.float32) - 0.5
    x, y = cells[0] - columns[0], cells[1] - rows[0]
    grid = grid[:, y] + np.diff(grid, axis=1)[:, y] * weights[1]
    return np.asarray(grid[x] + np.diff(grid, axis=0)[x] * weights[0][:, None], dtype=np.float32)
