"""Which part of the table is on screen."""

from collections.abc import Sequence

import pygame

from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Table
from battlematrix.drawing.canvas import Pixel

_EDGE = 0.6
_CLOSEST = 140
"""Pixels to the inch, in a frame of up to `_USUAL_WIDTH` pixels."""
_USUAL_WIDTH = 1400


class Camera:
    scale: float
    """Pixels to the inch."""
    origin: tuple[int, int]
    """The pixel of the table's top left corner."""

    def __init__(self, table: Table, frame: pygame.Rect) -> None:
        self.table, self._frame = table, frame
        self.fit()

    @classmethod
    def fixed(cls, table: Table, frame: pygame.Rect, scale: float, origin: Pixel = (0, 0)) -> "Camera":
        """A camera with a set scale and origin. The table need not fit its frame."""
        camera = cls(table, frame)
        camera.scale, camera.origin = scale, (round(origin[0]), round(origin[1]))
        return camera

    @property
    def frame(self) -> pygame.Rect:
        return self._frame

    @frame.setter
    def frame(self, frame: pygame.Rect) -> None:
        self._frame = frame
        self._aim()

    def fit(self) -> None:
        self._zoom = 1.0
        self._centre = (self.table.width / 2, self.table.depth / 2)
        self._aim()

    @property
    def zoomed(self) -> bool:
        return self._zoom > 1

    @property
    def table_rect(self) -> pygame.Rect:
        """The part of the table that is on screen, in pixels."""
        size = (round(self.table.width * self.scale), round(self.table.depth * self.scale))
        return pygame.Rect(self.origin, size).clip(self.frame)

    def pixel(self, point: Point) -> Pixel:
        (left, top), scale = self.origin, self.scale
        return (left + point[0] * scale, top + point[1] * scale)

    def point(self, pixel: Pixel) -> Point:
        (left, top), scale = self.origin, self.scale
        return ((pixel[0] - left) / scale, (pixel[1] - top) / scale)

    def on_table(self, point: Point) -> Point:
        """The nearest point on the table."""
        return self.table.nearest(point)

    def zoom(self, notches: float, at: Pixel) -> None:
        held = self.point(at)
        closest = max(1, _CLOSEST * max(1, self.frame.width / _USUAL_WIDTH) * self._zoom / self.scale)
        self._zoom = min(max(self._zoom * 1.25**notches, 1), closest)
        self._zoom = 1 if self._zoom < 1.02 and notches < 0 else self._zoom
        self._aim()
        x, y = self.pixel(held)
        self.pan(at[0] - x, at[1] - y)

    def pan(self, dx: float, dy: float) -> None:
        self.look_at((self._centre[0] - dx / self.scale, self._centre[1] - dy / self.scale))

    def look_at(self, point: Point) -> None:
        def within(value: float, side: float, pixels: int) -> float:
            slack = max(0, side / 2 + _EDGE - pixels / self.scale / 2)
            return min(max(value, side / 2 - slack), side / 2 + slack)

        (x, y), table, frame = point, self.table, self.frame
        self._centre = (within(x, table.width, frame.width), within(y, table.depth, frame.height))
        self._aim()

    def bring_into_view(self, point: Point) -> None:
        if not self.frame.scale_by(0.9).collidepoint(self.pixel(point)):
            self.look_at(point)

    def bring_all_into_view(self, points: Sequence[Point]) -> None:
        """It pans to their middle, and shows the whole table if that is not enough."""

        if not all(self.frame.scale_by(0.9).collidepoint(self.pixel(point)) for point in points):
            xs, ys = zip(*points, strict=True)
            self.look_at(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
            if not all(self.frame.collidepoint(self.pixel(point)) for point in points):
                self.fit()

    def _aim(self) -> None:
        frame, (x, y) = self._frame, self._centre
        width, depth = self.table.width + 2 * _EDGE, self.table.depth + 2 * _EDGE
        self.scale = self._zoom * min(max(frame.width, 1) / width, max(frame.height, 1) / depth)
        self.origin = (round(frame.centerx - x * self.scale), round(frame.centery - y * self.scale))
