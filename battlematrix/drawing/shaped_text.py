"""Drawing and measuring a line that is not plain text. Its plain runs are still drawn by pygame."""

import math
from itertools import pairwise

import pygame
import uharfbuzz as hb
from pygame.typing import ColorLike

from battlematrix.drawing.typesetting.shaping import Run, runs_of

_DARKEN = bytes(round(255 * (level / 255) ** 0.8) for level in range(256))
"""Outlines are not fitted to the pixels as pygame's are, so thin strokes would look fainter."""


class ShapedLine:
    def __init__(self, text: str, plain: pygame.Font, bold: bool) -> None:
        self._text, self._plain, self._size = text, plain, plain.point_size
        self._runs: list[tuple[int, Run]] = []
        self.width = 0
        for run in runs_of(text, bold):
            self._runs.append((self.width, run))
            shaped = math.ceil(run.width * self._size - 0.01)
            self.width += shaped if run.font else self._plain_width(run.start, run.end)

    def render(self, colour: ColorLike, fill: ColorLike | None) -> pygame.Surface:
        picture = pygame.Surface((self.width, self._plain.get_height()), pygame.SRCALPHA)
        picture.fill(fill or (*pygame.Color(colour)[:3], 0))
        for x, run in self._runs:
            if run.font:
                self._draw(picture, run, x, colour)
            elif self._plain_width(run.start, run.end):
                picture.blit(self._plain.render(self._text[run.start : run.end], True, colour), (x, 0))
        return picture

    def edges(self) -> list[tuple[float, float]]:
        edges = [(0.0, 0.0)] * len(self._text)
        for left, run in self._runs:
            if not run.font:
                xs = [left + self._plain_width(run.start, n) for n in range(run.start, run.end + 1)]
                edges[run.start : run.end] = pairwise(xs)
            x = float(left)
            for start, end, ems in run.clusters():
                width = ems * self._size
                stops = [x + width * n / (end - start) for n in range(end - start + 1)]
                edges[start:end] = pairwise(stops[::-1] if run.backwards else stops)
                x += width
        return edges

    def _plain_width(self, start: int, end: int) -> int:
        return self._plain.size(self._text[start:end])[0]

    def _draw(self, picture: pygame.Surface, run: Run, left: int, colour: ColorLike) -> None:
        assert run.font
        raster, size = hb.RasterDraw(), self._size
        scale = size / run.font.face.upem
        for glyph in run.glyphs:
            raster.transform = (scale, 0, 0, -scale, glyph.x * size, -glyph.y * size)
            raster.draw_glyph(run.font, glyph.number)
        image = raster.render()
        if image is None or not image.buffer:
            return
        x, y, width, height, stride = image.extents
        pixels = bytearray((*pygame.Color(colour)[:3], 0)) * (stride * height)
        pixels[3::4] = image.buffer.translate(_DARKEN)
        ink = pygame.image.frombytes(bytes(pixels), (stride, height), "RGBA")
        # Some scripts are taller than the line, and a vowel above or below must not be cut off.
        if height > picture.height:
            ink = pygame.transform.smoothscale(ink, (stride, picture.height))
        top = max(0, min(self._plain.get_ascent() + y, picture.height - ink.height))
        picture.blit(ink, (max(0, left + x), top), (0, 0, width, ink.height))
