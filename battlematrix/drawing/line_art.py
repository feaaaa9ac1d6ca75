"""Inked drawings in a square of 100 units, with outlines written as paths."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing.colour_mixing import Colour, mix
from battlematrix.drawing.sprite_pen import polar

LINE: Colour = (34, 26, 30)
PAPER: Colour = (252, 247, 232)
RED: Colour = (206, 54, 46)
BLUE: Colour = (48, 82, 156)
GREEN: Colour = (74, 132, 68)
BRASS: Colour = (244, 194, 70)
BRONZE: Colour = (196, 136, 44)
STEEL: Colour = (206, 214, 222)
IRON: Colour = (84, 90, 104)
TIMBER: Colour = (166, 110, 60)
LEATHER: Colour = (112, 70, 42)
SKIN: Colour = (238, 186, 144)

Path = str | Sequence[Point]
"""Points, or text such as "0,0 9,0 ~9,9 0,9". One point with a tilde pulls a curve, and so do two."""

_EDGE = 1.5
_CURVE_STEPS = 14


def traced(path: Path) -> list[Point]:
    if not isinstance(path, str):
        return list(path)
    points: list[Point] = []
    pulls: list[complex] = []
    for tilde, x, y in re.findall(r"(~?)([-\d.]+),([-\d.]+)", path):
        pulls.append(complex(float(x), float(y)))
        if tilde:
            continue
        steps = _CURVE_STEPS if len(pulls) > 1 else 1
        frame = [complex(*points[-1]), *pulls] if points else pulls
        for step in range(1, steps + 1):
            row = frame
            while len(row) > 1:
                row = [a + (b - a) * step / steps for a, b in itertools.pairwise(row)]
            points.append((row[0].real, row[0].imag))
        pulls = []
    return points


def mirrored(path: Path) -> list[Point]:
    """A whole outline from its half on one side of x = 0."""
    half = traced(path)
    return [*half, *((-x, y) for x, y in reversed(half))]


class LineArt:
    """A drawing square centred on a surface. Edges are not smoothed, so draw large and shrink."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._unit = max(surface.size) / 100
        self._origin = complex(*surface.get_rect().center) - (50 + 50j) * self._unit
        self._across, self._down = complex(self._unit), self._unit * 1j

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """Moves the origin for the length of a `with` block. `turn` is in degrees clockwise."""
        before = self._origin, self._across, self._down
        cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
        self._origin = complex(*self._pixel((x, y)))
        across = self._across * cos + self._down * sin
        self._across, self._down = -across if flip else across, self._down * cos - self._across * sin
        yield
        self._origin, self._across, self._down = before

    def sky(self, top: Colour, bottom: Colour) -> None:
        width, height = self._surface.size
        for row in range(height):
            self._surface.fill(mix(top, bottom, row / height), (0, row, width, 1))

    def glow(self, colour: Colour, rays: int = 0) -> None:
        """A backdrop that is palest in the middle, and may have rays."""
        dark, pale = mix(colour, LINE, 0.35), mix(colour, PAPER, 0.35)
        for radius in range(76, 0, -2):
            tone = mix(pale, dark, radius / 76)
            self.disc(tone, 50, 52, radius, edge=False)
            with self.at(50, 52):
                for ray in range(rays):
                    tips = [polar(radius, (ray + side) * 360 / rays) for side in (-0.22, 0.22)]
                    self.wash(mix(tone, BRASS, 0.2), [(0, 0), *tips])

    def wash(self, colour: Colour, path: Path) -> None:
        """Fills a shape, with no outline."""
        pygame.draw.polygon(self._surface, colour, [self._pixel(point) for point in traced(path)])

    def shape(self, colour: Colour, path: Path) -> None:
        points = traced(path)
        self.wash(colour, points)
        self._stroke(LINE, [*points, points[0]], _EDGE * self._unit)

    def box(self, colour: Colour, left: float, top: float, right: float, bottom: float) -> None:
        self.shape(colour, [(left, top), (right, top), (right, bottom), (left, bottom)])

    def line(self, colour: Colour, path: Path, width: float = _EDGE) -> None:
        self._stroke(colour, traced(path), width * abs(self._across))

    def rod(self, colour: Colour, path: Path, width: float) -> None:
        """A thick line with an outline."""
        self._stroke(LINE, traced(path), width * abs(self._across) + 1.7 * _EDGE * self._unit)
        self.line(colour, path, width)

    def disc(self, colour: Colour, x: float, y: float, radius: float, edge: bool = True) -> None:
        centre, pixels = self._pixel((x, y)), radius * abs(self._across)
        if edge:
            pygame.draw.circle(self._surface, LINE, centre, pixels + 0.85 * _EDGE * self._unit)
        pygame.draw.circle(self._surface, colour, centre, pixels)

    def oval(self, colour: Colour, x: float, y: float, wide: float, tall: float, edge: bool = True) -> None:
        ring = [(x + a * wide, y + b * tall) for a, b in (polar(1, turn) for turn in range(0, 360, 8))]
        (self.shape if edge else self.wash)(colour, ring)

    def puffs(self, colour: Colour, *balls: tuple[float, float, float]) -> None:
        """Discs with one outline round them all."""
        for edge in (True, False):
            for x, y, radius in balls:
                self.disc(colour, x, y, radius, edge)

    def star(
        self, colour: Colour, x: float, y: float, radius: float, tips: int = 5, edge: bool = False
    ) -> None:
        waist = {4: 0.3, 5: 0.44}.get(tips, 0.58)
        corners = (polar(radius * (waist if n % 2 else 1), n * 180 / tips) for n in range(2 * tips))
        (self.shape if edge else self.wash)(colour, [(x + a, y + b) for a, b in corners])

    def _stroke(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        pixels = [complex(*self._pixel(point)) for point in points]
        for start, end in itertools.pairwise(pixels):
            # pygame fills a polygon's boundary too, which would fatten thin lines.
            side = (end - start) * 1j * max(0, width - 1) / 2 / (abs(end - start) or 1)
            corners = (start + side, end + side, end - side, start - side)
            pygame.draw.polygon(self._surface, colour, [(each.real, each.imag) for each in corners])
        for joint in pixels:
            pygame.draw.circle(self._surface, colour, (joint.real, joint.imag), width / 2)

    def _pixel(self, point: Point) -> Point:
        place = self._origin + self._across * point[0] + self._down * point[1]
        return place.real, place.imag
