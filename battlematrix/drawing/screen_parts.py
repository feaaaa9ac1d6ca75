"""Parts of the window that are not drawn again while only the pointer moves."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel, Zone
from battlematrix.interaction.panels import Command


@dataclass
class _Part:
    rect: pygame.Rect
    looks: object
    mouse: Pixel | None
    """Where the pointer was, if it was in the part."""
    zones: list[Zone]
    keys: dict[str, Command]


class ScreenParts:
    """Any input but pointing, or a press on no button, makes it forget them all."""

    def __init__(self) -> None:
        self._last: list[_Part] = []
        self._drawn: list[_Part] = []
        self.afresh = True
        """The latest frame kept nothing."""

    def forget(self) -> None:
        self._drawn = []

    def begin(self, surface: pygame.Surface) -> None:
        """Starts a frame: on a blank surface, or over the last if that had parts."""
        self._last, self._drawn, self.afresh = self._drawn, [], not self._drawn
        if self.afresh:
            surface.fill(theme.BACKDROP)

    def draw(
        self, canvas: Canvas, rect: pygame.Rect, looks: object, paint: Callable[[], object] = lambda: None
    ) -> bool:
        """Calls `paint`, unless the last frame had this part with the same `looks`. True if it was kept.

        `looks` is all that it depends on and that time or the pointer could change, or None to paint it always.
        A screen that has parts must draw only in them.
        """
        mouse = canvas.mouse if rect.collidepoint(canvas.mouse) else None
        part = old = next((each for each in self._last if each.rect == rect), None)
        if part is None or looks is None or part.looks != looks or (part.zones and part.mouse != mouse):
            self._last = [each for each in self._last if not each.rect.colliderect(rect)]
            self._paint(canvas, part := _Part(rect, looks, mouse, [], {}), paint)
        canvas.zones += part.zones
        canvas.keys |= part.keys
        self._drawn.append(part)
        return part is old

    def _paint(self, canvas: Canvas, part: _Part, paint: Callable[[], object]) -> None:
        if not self.afresh:
            canvas.fill(part.rect, theme.BACKDROP)
        zones, keys = canvas.zones, canvas.keys
        canvas.zones, canvas.keys = part.zones, part.keys
        paint()
        canvas.zones, canvas.keys = zones, keys
