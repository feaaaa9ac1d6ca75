"""Picking points on a picture, by mouse or keys, under a magnifying glass."""

from collections.abc import Callable
from functools import partial

import pygame
from PIL import Image

from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.importers.photos import Photo
from battlematrix.ui.widgets.key_names import ARROWS

_MAGNIFIER_SIZE = 150
_MAGNIFICATION = 5
_PICTURE_SHARE = 0.9
"""The picture's share of its frame, so that a corner which the camera missed can still be marked."""


class PointPicker:
    """Points are in the upright picture's own pixels. A click places the current one and selects the next."""

    def __init__(self, photo: Photo, shares: list[Point], changed: Callable[[], object]) -> None:
        self._photo, self._changed = photo, changed
        self.points = [(x * photo.size[0], y * photo.size[1]) for x, y in shares]
        self.current = 0
        self.all_placed = False
        self._shown: pygame.Surface | None = None
        self._nudged_at: Pixel | None = None

    def draw(self, canvas: Canvas, frame: pygame.Rect, mouse: Callable[[], Pixel]) -> None:
        place = pygame.Rect((0, 0), self._photo.size).fit(frame.scale_by(_PICTURE_SHARE))
        place.size = (max(1, place.width), max(1, place.height))
        if self._shown is None or self._shown.size != place.size:
            self._shown = _surface(self._photo.image.resize(place.size, reducing_gap=2))
        canvas.surface.blit(self._shown, place)
        scale = max(place.size) / max(self._photo.size)

        def point_at(pixel: Pixel) -> Point:
            return (pixel[0] - place.left) / scale, (pixel[1] - place.top) / scale

        pixels = [(place.left + x * scale, place.top + y * scale) for x, y in self.points]
        pygame.draw.lines(canvas.surface, theme.INK, len(pixels) > 2, pixels, canvas.px(4))
        pygame.draw.lines(canvas.surface, theme.GOLD, len(pixels) > 2, pixels, canvas.px(2))
        for number, (x, y) in enumerate(pixels):
            fill = theme.GOLD if number == self.current else theme.TEXT
            pygame.draw.circle(canvas.surface, theme.INK, (x, y), canvas.px(8), canvas.px(4))
            pygame.draw.circle(canvas.surface, fill, (x, y), canvas.px(7), canvas.px(2))
            canvas.pill(str(number + 1), (x + canvas.px(18), y - canvas.px(16)), 13, theme.INK, fill)
            canvas.keys[str(number + 1)] = partial(setattr, self, "current", number)
        canvas.zone(frame, "The picture", lambda: self._place(point_at(mouse())))
        for arrow, step in ARROWS.items():
            canvas.keys[arrow] = partial(self._nudge, step, 0.5 / scale, canvas.mouse)
            canvas.keys[f"Shift+{arrow}"] = partial(self._nudge, step, 12 / scale, canvas.mouse)
        if self._nudged_at == canvas.mouse:
            self._draw_magnifier(canvas, frame, pixels[self.current], self.points[self.current], scale)
        elif frame.collidepoint(canvas.mouse):
            self._draw_magnifier(canvas, frame, canvas.mouse, point_at(canvas.mouse), scale)

    def _place(self, point: Point) -> None:
        self.points[self.current] = point
        self.current = (self.current + 1) % len(self.points)
        self.all_placed |= self.current == 0
        self._changed()

    def _nudge(self, step: Point, length: float, mouse: Pixel) -> None:
        x, y = self.points[self.current]
        self.points[self.current] = (x + step[0] * length, y + step[1] * length)
        self._nudged_at = mouse
        self._changed()

    def _draw_magnifier(
        self, canvas: Canvas, frame: pygame.Rect, beside: Pixel, point: Point, scale: float
    ) -> None:
        image, side = self._photo.image, canvas.px(_MAGNIFIER_SIZE)
        reduced = max(image.size) / max(self._photo.size)
        x, y, reach = point[0] * reduced, point[1] * reduced, side / 2 / _MAGNIFICATION / scale * reduced
        box = (x - reach, y - reach, x + reach, y + reach)
        part = image.transform((side, side), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
        glass = pygame.Rect(0, 0, side, side)
        away = [
            side * (0.7 if at < middle else -0.7) for at, middle in zip(beside, frame.center, strict=True)
        ]
        glass.center = (round(beside[0] + away[0]), round(beside[1] + away[1]))
        canvas.surface.blit(_surface(part), glass)
        for ends in ((glass.midleft, glass.midright), (glass.midtop, glass.midbottom)):
            pygame.draw.line(canvas.surface, theme.GOLD, *ends)
        pygame.draw.rect(canvas.surface, theme.TEXT, glass, canvas.px(2))


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
