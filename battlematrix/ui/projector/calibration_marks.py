"""A calibration being made: four marks to drag, and a fifth and a ruler to check with a tape."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame

from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.homography import corners_of
from battlematrix.ui.projector_calibration import LONGEST, Calibration, Quad, fault_in, stretched

if TYPE_CHECKING:
    from battlematrix.ui.projector.warped_canvas import WarpedCanvas

CORNERS = ("far left", "far right", "near right", "near left")

_GRID = (46, 66, 84)


class CalibrationMarks:
    def __init__(self, size: tuple[int, int], earlier: Calibration | None, rectangle: Point) -> None:
        self.size = size
        self.width, self.depth = (
            (earlier.width, earlier.depth) if earlier else (min(side, LONGEST) for side in rectangle)
        )
        self.chosen = 0
        self.television = False
        self._ruler = (0.5, 0.75)
        """The ruler's middle, as shares of the rectangle."""
        self._held: tuple[int | None, Point] | None = None
        """The corner being dragged, or else the ruler; and how far it is from the pointer."""
        fit = 0.38 * min(size[0] / self.width, size[1] / self.depth)
        x, y = size[0] / 2, size[1] / 2
        across, down = self.width * fit, self.depth * fit
        self.corners: Quad = corners_of((x - across, y - down, x + across, y + down))
        if earlier:
            self.corners, self.size = earlier.corners, earlier.size
            self.resize(size)

    @property
    def fault(self) -> str:
        return fault_in(self.corners)

    @property
    def result(self) -> Calibration | None:
        if self.fault:
            return None
        return Calibration(size=self.size, corners=self.corners, width=self.width, depth=self.depth)

    def take(self, calibration: Calibration) -> None:
        self.corners, self.width, self.depth = calibration.corners, calibration.width, calibration.depth

    def resize(self, size: tuple[int, int]) -> None:
        self.corners, self.size = stretched(self.corners, self.size, size), size

    def flip(self) -> None:
        a, b, c, d = self.corners
        self.corners = (b, a, d, c)

    def turn(self) -> None:
        a, b, c, d = self.corners
        self.corners, self.width, self.depth = (b, c, d, a), self.depth, self.width

    def nudge(self, dx: float, dy: float) -> None:
        x, y = self.corners[self.chosen]
        self._put(self.chosen, (x + dx, y + dy))

    def press(self, pixel: Point, reach: float = 0.06) -> None:
        """Takes a corner within `reach`, a share of the picture's width, or else brings the ruler there."""
        nearest = min(range(4), key=lambda index: math.dist(self.corners[index], pixel))
        x, y = self.corners[nearest]
        if math.dist((x, y), pixel) <= reach * self.size[0]:
            self.chosen, self._held = nearest, (nearest, (x - pixel[0], y - pixel[1]))
        else:
            self._held = (None, (0, 0))
            self.move(pixel)

    def move(self, pixel: Point) -> bool:
        """Drags what is held. False if nothing is."""
        if self._held is None:
            return False
        corner, (dx, dy) = self._held
        if corner is not None:
            self._put(corner, (pixel[0] + dx, pixel[1] + dy))
        elif result := self.result:
            x, y = result.homography.point(pixel)
            self._ruler = (x / self.width, y / self.depth)
        return True

    def release(self) -> None:
        self._held = None

    def draw(self, surface: pygame.Surface, say: Callable[[str], str]) -> None:
        surface.fill("black")
        canvas = Canvas(surface)
        pygame.draw.rect(surface, _GRID, surface.get_rect(), canvas.px(2))
        if result := self.result:
            warped = draw_cloth(surface, result, say)
            self._draw_checks(warped)
            for index, (x, y) in enumerate(corners_of((0, 0, self.width, self.depth))):
                inwards = (warped.canvas.px(96) * (-1 if x else 1), warped.canvas.px(40) * (-1 if y else 1))
                at = warped.at((x, y))
                colour = theme.GOLD if index == self.chosen else theme.TEXT
                label = f"{index + 1} {CORNERS[index]}"
                warped.pill(label, (at[0] + inwards[0], at[1] + inwards[1]), 16, colour)
        else:
            pygame.draw.lines(surface, theme.WARNING, True, self.corners, canvas.px(3))
            canvas.pill(self.fault, surface.get_rect().center, 18, theme.WARNING)
            for index, (x, y) in enumerate(self.corners):
                canvas.pill(str(index + 1), (x + canvas.px(34), y + canvas.px(34)), 18)
        for index, (x, y) in enumerate(self.corners):
            colour, arm = theme.GOLD if index == self.chosen else theme.TEXT, canvas.px(26)
            pygame.draw.aacircle(surface, colour, (x, y), canvas.px(18), canvas.px(3))
            pygame.draw.aaline(surface, colour, (x - arm, y), (x + arm, y))
            pygame.draw.aaline(surface, colour, (x, y - arm), (x, y + arm))

    def _put(self, corner: int, pixel: Point) -> None:
        inside = (min(max(pixel[0], -0.5), self.size[0] - 0.5), min(max(pixel[1], -0.5), self.size[1] - 0.5))
        a, b, c, d = (inside if index == corner else each for index, each in enumerate(self.corners))
        self.corners = (a, b, c, d)

    def _draw_checks(self, warped: "WarpedCanvas") -> None:
        # At whole inches, which a tape can find.
        across, up = round(self.width / 2), round(self.depth / 2)
        x, y = warped.at((across, self.depth - up))
        arm = warped.canvas.px(18)
        warped.strokes([((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))], theme.GOLD, 2)
        words = f"5 · {inches(across)} from the left, {inches(up)} from the near edge"
        warped.pill(words, (x, y - 2 * arm), 16, theme.GOLD)
        half = min(6, math.floor(self.width / 2))
        x = min(max(self._ruler[0] * self.width, half), self.width - half)
        y = min(max(self._ruler[1] * self.depth, 1), self.depth - 0.1)
        ticks = [((x + n, y), (x + n, y - (0.9 if n % 6 == 0 else 0.45))) for n in range(-half, half + 1)]
        lines = [((x - half, y), (x + half, y)), *ticks]
        warped.strokes([(warped.at(start), warped.at(end)) for start, end in lines], theme.TEXT, 1.5)
        middle = warped.at((x, y))
        warped.pill(f"{2 * half}″ on your tape?", (middle[0], middle[1] + arm), 16)


def draw_cloth(
    surface: pygame.Surface, calibration: Calibration, say: Callable[[str], str]
) -> "WarpedCanvas":
    """Draws the measured rectangle, in squares of a foot."""
    width, depth = calibration.width, calibration.depth
    # Not at launch, since it brings in much of the game.
    from battlematrix.ui.projector.warped_canvas import WarpedCanvas

    warped = WarpedCanvas(calibration.homography, (0, 0, width, depth), surface.size)
    warped.begin(surface, say)
    lines: list[tuple[Point, Point]] = [((x, 0), (x, depth)) for x in range(12, math.ceil(width), 12)]
    lines += [((0, y), (width, y)) for y in range(12, math.ceil(depth), 12)]
    warped.strokes([(warped.at(start), warped.at(end)) for start, end in lines], _GRID, 1.5)
    rim = corners_of((0, 0, width, depth))
    warped.strokes(list(pairwise(map(warped.at, (*rim, rim[0])))), theme.DIM, 1.5)
    return warped
