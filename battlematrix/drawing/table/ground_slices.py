"""One picture of the ground, painted a slice at a time."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame

from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.terrain.feature_shapes import Box
from battlematrix.drawing.terrain.ground_painter import GroundPainter

_SLICE = 256
_FRINGE = 4
"""Pixels painted round a slice and thrown away, since lines are rounded differently at a picture's edge."""


class Viewport(NamedTuple):
    size: tuple[int, int]
    origin: tuple[int, int]
    """The pixel of the table's top left corner."""
    scale: float


class PendingSlices:
    """The slices of a viewport that are still to be painted, from the middle outwards."""

    def __init__(self, shot: Viewport) -> None:
        self.shot = shot
        self.whole = pygame.Rect((0, 0), shot.size)
        self.left = self._all()

    def spoil(self, boxes: Iterable[Box]) -> None:
        """Marks for repainting the slices that touch these parts of the table."""
        (x, y), scale = self.shot.origin, self.shot.scale
        spoilt = [
            pygame.FRect(x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale)
            for left, top, right, bottom in boxes
        ]
        self.left = [
            each for each in self._all() if each in self.left or pygame.FRect(each).collidelist(spoilt) >= 0
        ]

    def paint(
        self, painter: GroundPainter, budget: FrameBudget
    ) -> Iterator[tuple[pygame.Rect, pygame.Surface]]:
        """Paints slices while there is time. Yields each one's rectangle, and its picture with a fringe all round."""
        if budget.unlimited and self.left:
            self.left = [self.left[0].unionall(self.left)]
        (x, y), scale = self.shot.origin, self.shot.scale
        while self.left and budget.has_time():
            place = self.left.pop(0)
            wider = place.inflate(2 * _FRINGE, 2 * _FRINGE)
            yield place, painter.paint(wider.size, (x - wider.left, y - wider.top), scale, credited=False)

    def _all(self) -> list[pygame.Rect]:
        """Every slice. They are aligned to the table and not to the window, so that panning reuses them."""
        columns, rows = (
            range(-(-start % _SLICE), side, _SLICE)
            for start, side in zip(self.shot.origin, self.shot.size, strict=True)
        )
        slices = [pygame.Rect(x, y, _SLICE, _SLICE).clip(self.whole) for x in columns for y in rows]
        return sorted(slices, key=lambda each: math.dist(each.center, self.whole.center))


class GroundImage(PendingSlices):
    def __init__(self, shot: Viewport) -> None:
        super().__init__(shot)
        self.surface = pygame.Surface(shot.size, 0, 32)

    def take_over(self, other: "GroundImage") -> None:
        """Skips the slices that another image finished at the same scale, and that were copied here."""
        if other.shot.scale == self.shot.scale:
            back = (other.shot.origin[0] - self.shot.origin[0], other.shot.origin[1] - self.shot.origin[1])
            self.left = [
                each
                for each in self.left
                if not other.whole.contains(there := each.move(back)) or there.collidelist(other.left) >= 0
            ]

    def go_on(self, painter: GroundPainter, budget: FrameBudget) -> None:
        for place, picture in self.paint(painter, budget):
            self.surface.blit(picture, place, place.move_to(center=picture.get_rect().center))
