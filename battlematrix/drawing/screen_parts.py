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
    picture: pygame.Surface | None


class ScreenParts:
    """Anything but a move of the pointer makes it forget them all, so that the next frame is drawn afresh."""

    def __init__(self) -> None:
        self._last: list[_Part] = []
        self._drawn: list[_Part] = []
        self._afresh = True

    def forget(self) -> None:
        self._drawn = []

    def begin(self, surface: pygame.Surface) -> None:
        """Starts a frame: on a blank surface, or over the last if that had parts."""
        self._last, self._drawn, self._afresh = self._drawn, [], not self._drawn
        if self._afresh:
            surface.fill(theme.BACKDROP)

    def draw(
        self,
        canvas: Canvas,
        rect: pygame.Rect,
        looks: object,
        paint: Callable[[], object] = lambda: None,
        drawn_over: bool = False,
    ) -> None:
        """Calls `paint`, unless the last frame had this part with the same `looks`, which are never None.

        `looks` is all that it depends on and that time or a drag could change. A screen that has parts must draw
        only in them. A part that is `drawn_over` in each frame is restored from a copy.
        """
        mouse = canvas.mouse if rect.collidepoint(canvas.mouse) else None
        part = next((each for each in self._last if each.rect == rect), None)
        if part is None or looks is None or part.looks != looks or (part.zones and part.mouse != mouse):
            self._last = [each for each in self._last if not each.rect.colliderect(rect)]
            part = self._paint(canvas, _Part(rect, looks, mouse, [], {}, None), paint, drawn_over)
        elif part.picture:
            canvas.surface.blit(part.picture, rect)
        canvas.zones += part.zones
        canvas.keys |= part.keys
        self._drawn.append(part)

    def _paint(self, canvas: Canvas, part: _Part, paint: Callable[[], object], drawn_over: bool) -> _Part:
        if not self._afresh:
            canvas.fill(part.rect, theme.BACKDROP)
        zones, keys, moving = canvas.zones, canvas.keys, canvas.moving
        canvas.zones, canvas.keys, canvas.moving = part.zones, part.keys, False
        paint()
        # A copy takes time, so none is made until a second frame shows that it may be of use.
        if canvas.moving or canvas.budget.ran_out or (drawn_over and self._afresh):
            part.looks = None
        elif drawn_over:
            part.picture = pygame.Surface(part.rect.size, 0, canvas.surface)
            part.picture.blit(canvas.surface, (0, 0), part.rect)
        canvas.zones, canvas.keys, canvas.moving = zones, keys, moving or canvas.moving
        return part
