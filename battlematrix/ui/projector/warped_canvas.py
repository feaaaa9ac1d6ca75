"""Drawing for a projector. Things are laid out on a flat plan; then lines are mapped and pictures warped."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

import numpy as np
import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.homography import Box, Homography
from battlematrix.drawing.image_cache import ImageCache
from battlematrix.drawing.table.shape_drawing import Patches, tint
from battlematrix.drawing.terrain.feature_shapes import cropped
from battlematrix.drawing.theme import Colour
from battlematrix.progress import may_pause

FINE = 2
"""A small picture is drawn this many times too large, so that warping does not blur it."""

_LETTERS = 0.062
"""Inches of cloth to one canvas unit: a label's capitals are 11 mm tall, to be read from two metres."""
_LEGIBLE = 1.25


class WarpedCanvas:
    def __init__(self, homography: Homography, area: Box, size: tuple[int, int], scale: float = 1) -> None:
        """`homography` takes inches to pixels, and `scale` is how large those inches are on the cloth."""
        left, top, right, bottom = area
        self.homography = homography
        middle = ((left + right) / 2, (top + bottom) / 2)
        self.density = min(homography.density(middle), 3 * max(size) / (right - left))
        """The plan's pixels to the inch."""
        self.frame = self.on_plan(area)
        self.surface = pygame.Surface((1, 1))
        self.canvas = Canvas(self.surface)
        """For sizes on the plan. Nothing is drawn with it."""
        self.canvas.scale = max(min(_LETTERS * self.density / scale, max(self.frame.size) / 700), _LEGIBLE)
        self.hasty = False
        """Something is being dragged, so new pictures are made quickly and not finely."""
        self._plan = homography.after(1 / self.density)
        self._stamps: ImageCache[tuple[pygame.Surface, pygame.Rect]] = ImageCache(
            max(2 * size[0] * size[1], 2_000_000)
        )

    def begin(
        self, surface: pygame.Surface, say: Callable[[str], str], budget: FrameBudget | None = None
    ) -> None:
        """Starts a frame."""
        self.surface, self.canvas.say, self.canvas.budget = surface, say, budget or FrameBudget()

    def on_plan(self, area: Box) -> pygame.Rect:
        left, top, right, bottom = (round(each * self.density) for each in area)
        return pygame.Rect(left, top, right - left, bottom - top)

    def at(self, point: Point) -> Pixel:
        return (point[0] * self.density, point[1] * self.density)

    def strokes(self, strokes: Sequence[tuple[Pixel, Pixel]], colour: Colour, width: float) -> None:
        """Draws lines edged in black. The ends are the plan's pixels, and `width` is in canvas units."""
        may_pause()
        bounds, thickness = pygame.FRect(self.frame.inflate(16, 16)), self.canvas.px(width)
        inside = (
            stroke if all(map(bounds.collidepoint, stroke)) else bounds.clipline(*stroke)
            for stroke in strokes
        )
        lines = [(self._plan.pixel(stroke[0]), self._plan.pixel(stroke[1])) for stroke in inside if stroke]
        edges, cores = (
            [pygame.draw.aaline(self.surface, shade, start, end, thickness + extra) for start, end in lines]
            for shade, extra in ((theme.INK, 2 * self.canvas.px(1)), (colour, 0))
        )
        self.canvas.touched += map(pygame.Rect.union, edges, cores)

    def patches(self, areas: Sequence[Sequence[Pixel]], colour: Colour) -> None:
        """Fills areas, and edges them in black where they do not touch."""
        rims = [
            list(map(self._plan.pixel, area)) for area in areas if any(map(self.frame.collidepoint, area))
        ]
        for rim in rims:
            may_pause()
            for start, end in pairwise([*rim, rim[0]]):
                pygame.draw.aaline(self.surface, theme.INK, start, end, self.canvas.px(3))
        for rim in rims:
            may_pause()
            pygame.draw.polygon(self.surface, colour, [(round(x), round(y)) for x, y in rim])
            pygame.draw.aalines(self.surface, colour, True, rim)

    def tint(self, patches: Patches) -> None:
        frame, rims = self.frame, []
        for area, wash in patches:
            inside = cropped(np.array(area, dtype=float), (frame.left, frame.top, frame.right, frame.bottom))
            if len(inside) > 2:
                rims.append(([self._plan.pixel(corner) for corner in inside.tolist()], wash))
        tint(self.surface, rims, self.surface.get_rect())

    def stamp(
        self,
        key: Hashable,
        place: pygame.Rect,
        paint: Callable[[Canvas], object],
        turn: int = 0,
        alpha: int = 255,
    ) -> None:
        """Fills a place on the plan with what `paint` draws, turned by a multiple of 90° anticlockwise.

        Warping is slow, so a new picture may be left for a later frame.
        """
        may_pause()
        key = (key, tuple(place), turn)
        stamp = self._stamps.get((key, False)) or self._stamps.get((key, self.hasty))
        if stamp is None:
            if not place.colliderect(self.frame) or not self.canvas.budget.has_time():
                return
            fine = FINE if place.width * place.height < 60_000 and not self.hasty else 1
            size = (place.height, place.width) if turn % 180 else place.size
            canvas = Canvas(pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA))
            canvas.scale, canvas.say = self.canvas.scale * fine, self.canvas.say
            paint(canvas)
            edge = 0.5 / fine - 0.5
            homography = self._plan.after(1 / fine, (place.left + edge, place.top + edge))
            turned = pygame.transform.rotate(canvas.surface, turn)
            stamp = homography.warp(turned, self.surface.get_rect(), fine)
            self._stamps.add((key, self.hasty), stamp, stamp[1].size)
        stamp[0].set_alpha(alpha)
        self.canvas.touched.append(self.surface.blit(*stamp))

    def pill(
        self,
        text: str,
        centre: Pixel,
        size: int,
        colour: Colour = theme.TEXT,
        fill: Colour = theme.INK,
        turn: int = 0,
    ) -> pygame.Rect:
        def paint(canvas: Canvas) -> None:
            whole = canvas.surface.get_rect()
            canvas.panel(whole, fill, size)
            canvas.text(text, whole.center, size, colour, bold=True, anchor="center", within=whole.width)

        place = pygame.Rect((0, 0), self.pill_size(text, size, turn)).move_to(center=centre).clamp(self.frame)
        self.stamp((self.canvas.say(text), size, colour, fill), place, paint, turn)
        return place

    def pill_size(self, text: str, size: int, turn: int = 0) -> tuple[int, int]:
        width, height = self.canvas.pill_size(text, size)
        # Letters are spaced a little differently at each size, so the larger drawing needs some slack.
        width += width // 24
        return (height, width) if turn % 180 else (width, height)

    def disc(self, centre: Pixel, radius: float, colour: Colour) -> None:
        middle, size = self._plan.pixel(centre), self.canvas.px(radius)
        rim = pygame.draw.aacircle(self.surface, theme.INK, middle, size + self.canvas.px(1.5))
        self.canvas.touched.append(rim)
        pygame.draw.aacircle(self.surface, colour, middle, size)
