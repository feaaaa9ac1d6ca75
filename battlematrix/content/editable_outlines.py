"""Editable outlines of terrain, and a ready-made one for each kind of terrain."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal

from battlematrix.content.base_model import Point

Figure = Literal["area", "line", "spot"]

_BOXES = {"building": (4, 3), "crops": (8, 5.5), "trench": (7, 1.5), "bridge": (2.6, 4), "ford": (3, 3.6)}
_BLOBS = {"woods": (9, 6.5), "hill": (13, 9), "smoke": (5, 4), "marsh": (7, 5), "water": (7, 5)}
_RIBBONS = ("road", "water", "marsh")
_WINDING, _STRAIGHT = ((-6, 0), (-2, -0.7), (2, 0.7), (6, 0)), ((-3, 0), (3, 0))


@dataclass(frozen=True)
class Shape:
    figure: Figure
    points: tuple[Point, ...]
    facing: float | None = None
    """Of a spot that has one."""

    @property
    def box(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> Point:
        """The mean of its corners, which stays where it is however it is turned."""
        xs, ys = zip(*self.points, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    @property
    def listed(self) -> list[list[float]]:
        """The points as a file has them."""
        return [[round(x, 2), round(y, 2)] for x, y in self.points]

    @property
    def edge(self) -> tuple[Point, ...]:
        """The points of its edge, closed if it is an area."""
        return (*self.points, self.points[0]) if self.figure == "area" else self.points

    def with_points(self, points: Iterable[Point]) -> "Shape":
        return Shape(self.figure, tuple(points), self.facing)

    def shifted(self, across: float, down: float) -> "Shape":
        return self.with_points((x + across, y + down) for x, y in self.points)

    def at(self, point: Point) -> "Shape":
        x, y = self.centre
        return self.shifted(point[0] - x, point[1] - y)

    def turned(self, degrees: float, about: Point | None = None) -> "Shape":
        """A copy turned clockwise."""
        u, v = about or self.centre
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        offsets = self.shifted(-u, -v).points
        points = tuple((u + x * cos - y * sin, v + x * sin + y * cos) for x, y in offsets)
        return Shape(self.figure, points, None if self.facing is None else (self.facing + degrees) % 360)

    def scaled(self, factor: float, about: Point | None = None) -> "Shape":
        u, v = about or self.centre
        return self.with_points((u + (x - u) * factor, v + (y - v) * factor) for x, y in self.points)

    def filling(self, corner: Point, opposite: Point) -> "Shape":
        left, top, right, bottom = self.box
        across, down = (opposite[0] - corner[0]) / (right - left), (opposite[1] - corner[1]) / (bottom - top)
        points = ((corner[0] + (x - left) * across, corner[1] + (y - top) * down) for x, y in self.points)
        return self.with_points(points)

    def with_corner(self, number: int, point: Point | None) -> "Shape":
        """A copy with one corner moved, or removed if None is given."""
        corner = [point] if point else []
        return self.with_points((*self.points[:number], *corner, *self.points[number + 1 :]))

    def split(self, number: int) -> "Shape":
        """A copy with a new corner half way along the side that follows this one."""
        (x, y), (u, v) = self.edge[number : number + 2]
        middle = ((x + u) / 2, (y + v) / 2)
        return self.with_points((*self.points[: number + 1], middle, *self.points[number + 1 :]))


def rectangle(width: float, depth: float) -> Shape:
    x, y = width / 2, depth / 2
    return Shape("area", ((-x, -y), (x, -y), (x, y), (-x, y)))


def blob(width: float, depth: float, chance: Random) -> Shape:
    """An irregular round outline, within this width and depth."""
    phases, points = (chance.uniform(0, math.tau), chance.uniform(0, math.tau)), []
    for turn in (math.tau * number / 10 for number in range(10)):
        reach = 0.85 + 0.07 * math.sin(2 * turn + phases[0]) + 0.08 * math.sin(3 * turn + phases[1])
        points.append((reach * width / 2 * math.cos(turn), reach * depth / 2 * math.sin(turn)))
    return Shape("area", tuple(points))


def ready_made(look: str, figure: Figure, chance: Random) -> Shape:
    """An outline for a kind of terrain, of a typical model's size, centred on the origin."""
    if figure == "line":
        return Shape("line", _WINDING if look in _RIBBONS else _STRAIGHT)
    return blob(*_BLOBS[look], chance) if look in _BLOBS else rectangle(*_BOXES.get(look, (5, 4)))
