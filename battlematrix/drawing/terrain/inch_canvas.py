"""A surface that is drawn on in inches."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pygame

from battlematrix.drawing.colour_mixing import Colour
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import (
    Array,
    Box,
    FeatureShape,
    cropped,
    grown,
    meets,
    right_of,
    spans,
    thinned,
)
from battlematrix.progress import may_pause

FINE = 2
"""Ground is drawn this many times too large and then shrunk, which smooths its edges."""

Paints = Colour | list[Colour]
"""One colour, or one for each thing drawn."""

_HOLE = (255, 0, 255)
_SPILL = 2000
"""Pixels. pygame walks every row of a polygon, seen or not, so what reaches further out is cropped."""


class InchCanvas:
    """`corner` is the top left, in whole pixels from the table's own, so a pan never changes a rounding."""

    def __init__(self, surface: pygame.Surface, corner: tuple[int, int], scale: float, fine: int = 1) -> None:
        self.surface = surface
        self.corner = corner
        self.scale = scale
        self.zoom = scale / fine
        """Pixels an inch in the finished picture: what decides how much detail is worth drawing."""
        x, y = corner
        self.view: Box = (x / scale, y / scale, (x + surface.width) / scale, (y + surface.height) / scale)
        self._limit = grown(self.view, _SPILL / scale)
        self._corner = np.array(corner)

    def pixels(self, points: Array) -> Array:
        may_pause()
        return np.asarray(np.floor(points * self.scale) - self._corner)

    def weight(self, inches: float, pixels: float = 1) -> float:
        """A width that stays visible when zoomed out."""
        return max(inches, pixels / self.zoom)

    def shows_detail(self, shape: FeatureShape, zoom: float = 2.5) -> bool:
        return self.zoom >= zoom and shape.extent * self.zoom >= 12 and meets(grown(shape.box, 1), self.view)

    def along(self, shape: FeatureShape, spacing: float, margin: float = 1) -> tuple[Array, Array, Array]:
        """`detail_scatter.stations` along a feature's outline, as far as `margin` inches beyond the view."""
        return detail_scatter.stations(shape.coarse, grown(self.view, margin), spacing, shape.seed)

    def polygon(self, colour: Colour, ring: Array) -> None:
        if len(ring) > 64:
            ring = thinned(ring, 1 / self.scale)
        pixels = self.pixels(ring)
        if self._spills(pixels):
            pixels = self.pixels(cropped(ring, self._limit))
        if len(pixels) > 2:
            pygame.draw.polygon(self.surface, colour, pixels.tolist())

    def polygons(self, paints: Paints, rings: Array) -> None:
        """Many polygons with the same number of corners."""
        pixels = self.pixels(rings)
        if self._spills(pixels):
            colours = _each(paints, len(rings))
            seen = ((pixels.max(axis=1) >= 0) & (pixels.min(axis=1) < self.surface.size)).all(axis=1)
            for index in np.flatnonzero(seen):
                self.polygon(colours[index], rings[index])
        else:
            for colour, corners in zip(_each(paints, len(rings)), pixels.tolist(), strict=True):
                may_pause()
                pygame.draw.polygon(self.surface, colour, corners)

    def discs(self, paints: Paints, centres: Array, radii: Array | float) -> None:
        sizes = np.rint(np.zeros(len(centres)) + radii * self.scale).tolist()
        places = self.pixels(centres).tolist()
        for colour, place, size in zip(_each(paints, len(centres)), places, sizes, strict=True):
            may_pause()
            pygame.draw.circle(self.surface, colour, place, size)

    def bars(self, paints: Paints, starts: Array, ends: Array, width: float) -> None:
        """Separate straight lines with square ends."""
        steps = ends - starts
        # pygame fills a polygon's boundary too, which adds a pixel.
        half = max(0, width - 1 / self.scale) / 2
        side = right_of(steps) * (half / (np.hypot(steps[:, :1], steps[:, 1:]) + 1e-9))
        corners = np.concatenate([starts + side, ends + side, ends - side, starts - side], axis=1)
        self.polygons(paints, corners.reshape(-1, 4, 2))

    def stroke(self, colour: Colour, path: Array, width: float) -> None:
        """Draws a line with round joints and ends."""
        if len(path) > 64:
            path = thinned(path, max(1.5 / self.scale, width / 16))
        if width * self.scale < 2.5 and not self._spills(pixels := self.pixels(path)):
            pygame.draw.lines(self.surface, colour, False, pixels.tolist(), max(1, round(width * self.scale)))
            return
        starts, ends = path[:-1], path[1:]
        if len(path) > 24 or self.scale > 100:
            enter, leave = spans(starts, ends, grown(self.view, width))
            starts, ends = starts[enter <= leave], ends[enter <= leave]
        self.bars(colour, starts, ends, width)
        self.discs(colour, np.concatenate([starts[:1], ends]), width / 2)

    def soften(self, colour: Colour, path: Array) -> None:
        """Smooth an edge on a canvas that will not be shrunk."""
        pygame.draw.aalines(self.surface, colour, False, self.pixels(thinned(path, 2 / self.scale)).tolist())

    def fill(self, colour: Colour, shape: FeatureShape, grow: float = 0, shift: Array | float = 0) -> None:
        """A whole feature, area or line, and `grow` inches round it."""
        points = shape.points + shift
        if shape.closed:
            self.polygon(colour, points)
        if grow > 0 or not shape.closed:
            self.stroke(colour, points, shape.width + 2 * grow)

    def merged(self, colour: Colour, edge: Colour, shapes: Sequence[FeatureShape], width: float) -> None:
        """Features as one patch, edged only where they do not touch."""
        for shape in shapes:
            self.stroke(edge, shape.points, shape.width + 2 * width)
        for shape in shapes:
            self.fill(colour, shape)

    @contextmanager
    def inside(self, shape: FeatureShape) -> Iterator[None]:
        """Clips drawing to a feature, for the length of a `with` block."""
        left, top, right, bottom = self.pixels(np.array(shape.box).reshape(2, 2)).ravel().tolist()
        rect = pygame.Rect(left, top, right - left + 1, bottom - top + 1).clip(self.surface.get_rect())
        rect = rect or pygame.Rect(0, 0, 0, 0)
        stencil = self.surface.subsurface(rect).copy()
        InchCanvas(stencil, (self.corner[0] + rect.x, self.corner[1] + rect.y), self.scale).fill(_HOLE, shape)
        stencil.set_colorkey(_HOLE)
        self.surface.set_clip(rect)
        yield
        self.surface.set_clip(None)
        self.surface.blit(stencil, rect)

    def _spills(self, pixels: Array) -> bool:
        return bool(pixels.size and np.abs(pixels).max() > _SPILL + max(self.surface.size))


def _each(paints: Paints, count: int) -> list[Colour]:
    return paints if isinstance(paints, list) else [paints] * count


def varied(colour: Colour, lucks: Array, spread: float) -> list[Colour]:
    """A lighter or darker shade of a colour for each random number."""
    shades = np.minimum(np.outer(1 + (lucks - 0.5) * 2 * spread, colour), 255).astype(int)
    return [(red, green, blue) for red, green, blue in shades.tolist()]
