"""Drawing one small, smooth sprite about its own centre."""

import itertools
import math
from collections.abc import Sequence

import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing.colour_mixing import Colour

Paint = Colour | tuple[int, int, int, int]
"""A colour with alpha replaces what is under it, so shadows are drawn first."""


class SpritePen:
    """Draws oversize and shrinks. Turning the coordinates instead of the picture keeps it sharp."""

    def __init__(self, reach: float, facing: float = 0) -> None:
        self._half = math.ceil(reach) + 1
        self._fine = 4 if reach < 50 else 2 if reach < 300 else 1
        self._surface = pygame.Surface((2 * self._half * self._fine,) * 2, pygame.SRCALPHA)
        self._cos, self._sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
        self._at: Point = (0, 0)
        self._unit = 1.0

    def place(self, at: Point = (0, 0), unit: float = 1) -> None:
        """Sets the origin to `at`, and one unit to `unit` pixels."""
        self._at, self._unit = at, unit

    def polygon(self, paint: Paint, points: Sequence[Point], drop: float = 0) -> None:
        """`drop` moves it so many pixels away from the light, whichever way the sprite faces."""
        pygame.draw.polygon(self._surface, paint, [self._pixel(point, drop) for point in points])

    def box(self, paint: Paint, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon(paint, [(left, top), (right, top), (right, bottom), (left, bottom)])

    def disc(self, paint: Paint, centre: Point, radius: float, drop: float = 0) -> None:
        pixels = max(1, round(radius * self._unit * self._fine))
        pygame.draw.circle(self._surface, paint, self._pixel(centre, drop), pixels)

    def oval(self, paint: Paint, centre: Point, across: float, along: float) -> None:
        self.polygon(paint, oval(centre, across, along))

    def line(self, paint: Paint, points: Sequence[Point], width: float) -> None:
        for (ax, ay), (bx, by) in itertools.pairwise(points):
            # pygame fills a polygon's boundary too, which would fatten thin lines.
            half = max(0, width - 1 / (self._unit * self._fine)) / 2 / (math.hypot(bx - ax, by - ay) or 1)
            x, y = (ay - by) * half, (bx - ax) * half
            self.polygon(paint, [(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)])
        for point in points:
            self.disc(paint, point, width / 2)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, (2 * self._half,) * 2)

    def _pixel(self, point: Point, drop: float) -> Point:
        x, y = self._at[0] + point[0] * self._unit, self._at[1] + point[1] * self._unit
        return (
            (self._half + drop + x * self._cos - y * self._sin) * self._fine,
            (self._half + drop + x * self._sin + y * self._cos) * self._fine,
        )


def polar(radius: float, degrees: float) -> Point:
    """The point at an angle, in degrees clockwise from up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def oval(centre: Point, across: float, along: float) -> list[Point]:
    ring = (polar(1, degrees) for degrees in range(0, 360, 15))
    return [(centre[0] + x * across, centre[1] + y * along) for x, y in ring]


def star(radius: float) -> list[Point]:
    return [polar(radius * (0.46 if corner % 2 else 1), corner * 36) for corner in range(10)]
