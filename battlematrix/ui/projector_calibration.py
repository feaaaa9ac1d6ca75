"""Where a measured rectangle on the cloth lies in a display's picture."""

import math
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from battlematrix.content.base_model import Point
from battlematrix.drawing.homography import Homography, corners_of

SHORTEST, LONGEST = 6, 600
"""Inches that a side of the rectangle, or a television's diagonal, may be."""

_Side = Annotated[float, Field(ge=1, le=LONGEST)]
_Pixels = Annotated[int, Field(ge=1, le=32768)]
_IN_LINE = math.sin(math.radians(8))
_TOO_NEAR = 20

Quad = tuple[Point, Point, Point, Point]


def fault_in(corners: Quad) -> str:
    """Why four corners cannot be a rectangle as a projector sees one, or nothing if they can."""
    bends = []
    for index, (x, y) in enumerate(corners):
        before, after = (index - 1) % 4, (index + 1) % 4
        (ax, ay), (bx, by) = corners[before], corners[after]
        near, far = math.dist((ax, ay), (x, y)), math.dist((x, y), (bx, by))
        if far < _TOO_NEAR or near < _TOO_NEAR:
            other = after if far < _TOO_NEAR else before
            return f"Corners {index + 1} and {other + 1} are almost in one place. Move them apart."
        bends.append(((x - ax) * (by - y) - (y - ay) * (bx - x)) / near / far)
        if abs(bends[-1]) < _IN_LINE:
            one, two, three = sorted((before + 1, index + 1, after + 1))
            return (
                f"Corners {one}, {two} and {three} are in a line. Each needs its own corner of the rectangle."
            )
    rights = sum(bend > 0 for bend in bends)
    if rights == 2:
        return "Two sides cross. The corners must go 1, 2, 3, 4 round the rectangle."
    if rights in (1, 3):
        odd = next(index for index, bend in enumerate(bends) if (bend > 0) == (rights == 1))
        return f"Corner {odd + 1} is inside the other three. Move it out to its own corner."
    return ""


class _Kept(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class TableFit(_Kept):
    """What to do about a table that is larger than the picture."""

    show: Literal["part", "reduced"]
    corner: Point = (0, 0)
    """The top left of the part, in the table's inches."""


class Calibration(_Kept):
    size: tuple[_Pixels, _Pixels]
    """The size of the picture when it was measured. It is stored in points, which a Retina display doubles."""
    corners: Quad
    """The pixels of the rectangle's far left, far right, near right and near left."""
    width: _Side
    depth: _Side
    choices: dict[str, TableFit] = {}
    """The choice made for each size of table, such as `72x48`."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not all(-1 <= x <= self.size[0] and -1 <= y <= self.size[1] for x, y in self.corners):
            raise ValueError("A corner is outside the picture.")
        if fault := fault_in(self.corners):
            raise ValueError(fault)
        return self

    @property
    def homography(self) -> Homography:
        """The mapping from inches on the cloth to pixels."""
        return Homography.through(corners_of((0, 0, self.width, self.depth)), self.corners)

    def resized(self, size: tuple[int, int]) -> Self:
        """The same places on the cloth, in a picture of the same extent that has more pixels or fewer."""
        if size == self.size:
            return self
        return self.model_copy(update={"size": size, "corners": stretched(self.corners, self.size, size)})


def stretched(corners: Quad, old: tuple[int, int], new: tuple[int, int]) -> Quad:
    across, down = new[0] / old[0], new[1] / old[1]
    a, b, c, d = (((x + 0.5) * across - 0.5, (y + 0.5) * down - 0.5) for x, y in corners)
    return a, b, c, d


def whole_picture(size: tuple[int, int]) -> Quad:
    return corners_of((-0.5, -0.5, size[0] - 0.5, size[1] - 0.5))


def television(size: tuple[int, int], diagonal: float) -> Calibration:
    """The calibration of a flat screen, which follows from its diagonal since its pixels are square."""
    inch = diagonal / math.hypot(*size)
    width, depth = (max(1, side * inch) for side in size)
    return Calibration(size=size, corners=whole_picture(size), width=width, depth=depth)
