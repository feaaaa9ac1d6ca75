"""A picture as a map: taken whole, scaled by two points, or squared by the table's four corners.

Points are pixels of the upright picture. The first corner becomes the table's top left, and the edge that runs
clockwise from it is the width. A corner may lie a little outside the photograph.
"""

import copy
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.picture_encoding import open_picture
from battlematrix.content.text_files import Unreadable
from battlematrix.geometry.arrays import perspective_terms
from battlematrix.importers.map_common import (
    USUAL_TABLE,
    Choices,
    Measure,
    Tabletop,
    centred_picture,
    checked_table,
    scale_to_fit,
    size_in_pixels,
)

_FARTHEST = 0.5
"""How far outside a photograph a corner may be, as a share of its size: cameras often cut one off."""
_LEAST_TURN = 0.05
"""The sine of the flattest corner."""


class Photo:
    noun = "a picture"
    takes: tuple[str, ...] = ("table", "scale", "corners")

    def __init__(self, data: bytes) -> None:
        upright = open_picture(data)
        self.image, self.size = upright.image, upright.size

    def reduced(self, longest: int) -> "Photo":
        """A copy that is quick to lay out. It takes the same points."""
        small = copy.copy(self)
        small.image = self.image.reduce(math.ceil(max(self.image.size) / longest))
        return small

    def lay_out(self, choices: Choices) -> Tabletop:
        if choices.corners:
            table = choices.table or USUAL_TABLE
            tabletop = Tabletop(table, self._squared(choices.corners, table))
            if not choices.table:
                tabletop.notes.append(f"No size was given, so the table is {table[0]:g}″ × {table[1]:g}″.")
            return tabletop
        room = choices.table or (USUAL_TABLE[0], USUAL_TABLE[0])
        scale = self._measured(choices.scale) if choices.scale else scale_to_fit(self.size, room)
        size = (self.size[0] * scale, self.size[1] * scale)
        table = choices.table or checked_table(size, "Check the scale, or give the table's size.")
        tabletop = Tabletop(table, centred_picture(self.image, size, table))
        tabletop.note_trimming(size)
        if not (choices.scale or choices.table):
            tabletop.notes.append(f"No scale was given, so the longer side is {max(USUAL_TABLE):g}″.")
        return tabletop

    def _measured(self, measure: Measure) -> float:
        self._check_on_it((measure.start, measure.end), 0)
        if (apart := math.dist(measure.start, measure.end)) < 1:
            raise Unreadable("The two points are in the same place. Choose two that are far apart.")
        return measure.inches / apart

    def _squared(self, corners: Sequence[Point], table: Point) -> Image.Image:
        self._check_on_it(corners, _FARTHEST)
        quad = np.array(clockwise(corners)) * np.divide(self.image.size, self.size)
        sides = np.hypot(*(np.roll(quad, -1, axis=0) - quad).T)
        density = max(sides[0] / table[0], sides[2] / table[0], sides[1] / table[1], sides[3] / table[1])
        width, height = size_in_pixels(table, min(density, limits.PICTURE_PIXELS / max(table)))
        # Pillow asks where each pixel of the result is in the source.
        terms = perspective_terms(((0, 0), (width, 0), (width, height), (0, height)), quad).tolist()
        return self.image.transform(
            (width, height), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC
        )

    def _check_on_it(self, points: Sequence[Point], beyond: float) -> None:
        width, height = self.size
        for x, y in points:
            if max(abs(x / width - 0.5), abs(y / height - 0.5)) > 0.5 + beyond:
                raise Unreadable(f"{x:g},{y:g} is off the picture, which is {width} × {height} pixels.")


def clockwise(corners: Sequence[Point]) -> list[Point]:
    """From the first, whatever order the rest are in, so that the table is never mirrored or twisted."""
    x, y = np.mean(corners, axis=0)
    ring = sorted(corners, key=lambda corner: math.atan2(corner[1] - y, corner[0] - x))
    first = ring.index(corners[0])
    ring = ring[first:] + ring[:first]
    sides = np.roll(ring, -1, axis=0) - ring
    for (dx, dy), (ex, ey) in zip(sides, np.roll(sides, -1, axis=0), strict=True):
        if dx * ey - dy * ex <= _LEAST_TURN * math.hypot(dx, dy) * math.hypot(ex, ey):
            raise Unreadable(
                "Those cannot be a table's four corners: one is in line with the others, or inside them."
            )
    return ring
