"""The tags on pieces and the markers that fix the table: their numbers, sizes, patterns and places."""

import math
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from battlematrix.content.base_model import Point

Floats = NDArray[np.float64]

CELLS = 7
"""Across a tag or a marker, with its black border."""
TAG_INCHES, CORNER_INCHES, PROJECTED_INCHES = 0.8, 2.0, 1.6
CORNER_INSET = 2.0
CORNERS = ("top left", "top right", "bottom right", "bottom left")
"""Markers 0 to 3."""
PIECE_TAGS = range(4, 250)
COUNTER_TAGS = (range(4, 44), range(44, 84), range(84, 104), range(104, 124))
"""Those printed on each side's counters, in the order of their labels. They are the same in every kit."""
BASE_TAGS = range(124, 250)
PROJECTED = range(250, 442)
"""Past the end of the printed dictionary, so that none can be taken for a printed tag."""

_LEAST_PITCH = 4.5
_LEAST_BLOCKS = 3
"""Each way, so that a small table too can lose some markers to dark terrain."""


@cache
def patterns() -> Floats:
    """By number, the 7 × 7 cells: 1 for white. They are kept here so that printing needs no OpenCV."""
    lines = Path(__file__).with_name("tag_codes.txt").read_text(encoding="utf-8").splitlines()
    codes = np.array([int(word, 16) for line in lines if not line.startswith("#") for word in line.split()])
    bits = codes[:, None] >> np.arange(24, -1, -1) & 1
    return np.pad(bits.reshape(-1, 5, 5), ((0, 0), (1, 1), (1, 1))).astype(float)


def corner_places(table: Point) -> dict[int, Point]:
    left, top, right, bottom = CORNER_INSET, CORNER_INSET, table[0] - CORNER_INSET, table[1] - CORNER_INSET
    return dict(enumerate([(left, top), (right, top), (right, bottom), (left, bottom)]))


def projected_places(table: Point) -> list[dict[int, Point]]:
    """Where a projector may show markers, in blocks of four. A number always means the same place."""
    blocks, (width, depth) = len(PROJECTED) // 4, table
    pitch = 2 * max(_LEAST_PITCH, math.sqrt(width * depth / len(PROJECTED)))
    rows = min(max(int(depth / pitch), _LEAST_BLOCKS), blocks // _LEAST_BLOCKS)
    columns = min(max(int(width / pitch), _LEAST_BLOCKS), blocks // rows)
    numbers = iter(PROJECTED)
    return [
        {
            next(numbers): ((column + dx) * width / columns, (row + dy) * depth / rows)
            for dy in (0.25, 0.75)
            for dx in (0.25, 0.75)
        }
        for row in range(rows)
        for column in range(columns)
    ]
