"""How a scenario's table lies on the cloth: all of it at true scale, a part of it, or all of it reduced."""

import math
from dataclasses import dataclass
from typing import Literal

from battlematrix.battle.words import inches
from battlematrix.content.scenario import Table
from battlematrix.drawing.homography import Box, Homography, corners_of
from battlematrix.ui.projector_calibration import Calibration, TableFit, television

_SLACK = 0.15
"""Inches of a table that may be lost at the picture's edge without asking."""
_USUAL_DIAGONAL = 66


@dataclass(frozen=True)
class Framing:
    kind: Literal["whole", "part", "reduced", "unmeasured"]
    homography: Homography
    """From the table's inches to the window's pixels."""
    scale: float
    """Inches of cloth to an inch of the table."""
    shown: Box
    """As much of the table as is in the picture."""
    cloth: Box
    """The part shown and the rest of the measured rectangle, where controls cover no ground, in the table's inches."""

    @property
    def words(self) -> str:
        if self.kind == "part":
            left, top, right, bottom = self.shown
            return (
                f"True scale: {inches(right - left)} × {inches(bottom - top)} of the table, "
                f"{inches(left)} from its left edge and {inches(top)} from its far edge"
            )
        if self.kind == "reduced":
            return f"Reduced to {self.scale:.0%}: 12″ in the game is {inches(12 * self.scale)} on a tape"
        if self.kind == "whole":
            return "The whole table, at true scale"
        return "Not to scale until it is calibrated"


def size_key(table: Table) -> str:
    return f"{table.width:g}x{table.depth:g}"


def frame(calibration: Calibration, table: Table, choice: TableFit | None = None) -> Framing:
    """Lays a table on a calibrated cloth. Until a choice is made, one that is too large is reduced."""
    middle = (calibration.width / 2, calibration.depth / 2)
    half = (table.width / 2 - _SLACK, table.depth / 2 - _SLACK)
    centred = (middle[0] - half[0], middle[1] - half[1], middle[0] + half[0], middle[1] + half[1])
    lit = centred if _is_lit(calibration, calibration.homography, centred) else _largest_lit(calibration)
    room = (lit[2] - lit[0], lit[3] - lit[1])
    fits = room[0] >= 2 * half[0] - 1e-9 and room[1] >= 2 * half[1] - 1e-9
    part = choice if choice and choice.show == "part" and not fits else None
    scale = 1.0 if fits or part else min(room[0] / table.width, room[1] / table.depth)
    scale = math.floor(scale * 100 + 1e-9) / 100 or scale
    starts, ends, shift = [], [], []
    for axis, side in enumerate((table.width, table.depth)):
        cut = part is not None and room[axis] < side - 2 * _SLACK
        span = room[axis] if cut else side
        start = min(max(part.corner[axis], 0), side - span) if part and cut else 0
        # As near the middle of the measured rectangle as the picture allows.
        spare = max(room[axis] - span * scale, 0) / 2
        centre = (lit[axis] + lit[axis + 2]) / 2
        centre = min(max(middle[axis], centre - spare), centre + spare)
        starts.append(start)
        ends.append(start + span)
        shift.append(centre - (start + span / 2) * scale)
    return Framing(
        "whole" if fits else "part" if part else "reduced",
        calibration.homography.after(scale, (shift[0], shift[1])),
        scale,
        (starts[0], starts[1], ends[0], ends[1]),
        (
            min(starts[0], -shift[0] / scale),
            min(starts[1], -shift[1] / scale),
            max(ends[0], (calibration.width - shift[0]) / scale),
            max(ends[1], (calibration.depth - shift[1]) / scale),
        ),
    )


def frame_unmeasured(size: tuple[int, int], table: Table) -> Framing:
    """With no calibration, the table fills the window, and labels are sized as if for a usual table."""
    guess = television(size, _USUAL_DIAGONAL)
    scale = min(guess.width / table.width, guess.depth / table.depth)
    x, y = (guess.width / scale - table.width) / 2, (guess.depth / scale - table.depth) / 2
    return Framing(
        "unmeasured",
        guess.homography.after(scale, (x * scale, y * scale)),
        scale,
        (0, 0, table.width, table.depth),
        (-x, -y, table.width + x, table.depth + y),
    )


def _is_lit(calibration: Calibration, homography: Homography, box: Box) -> bool:
    (width, height), corners = calibration.size, corners_of(box)
    return all(map(homography.sees, corners)) and all(
        -0.51 <= x <= width - 0.49 and -0.51 <= y <= height - 0.49 for x, y in map(homography.pixel, corners)
    )


def _largest_lit(calibration: Calibration) -> Box:
    """The measured rectangle, with each side pushed out as far as the picture goes."""
    box, homography = (0.0, 0.0, calibration.width, calibration.depth), calibration.homography
    for step in (1, 0.25, 0.05):
        for _ in range(300):
            before = box
            for side, push in ((0, -step), (2, step), (1, -step), (3, step)):
                left, top, right, bottom = (at + push * (n == side) for n, at in enumerate(box))
                wider = (left, top, right, bottom)
                box = wider if _is_lit(calibration, homography, wider) else box
            if box == before:
                break
    return box
