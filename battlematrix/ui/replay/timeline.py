"""The bar that is dragged through a game: its rounds, whose turn each part was, and marks for losses and successes."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas


class Mark(NamedTuple):
    moment: int
    loser_colour: str = ""
    """With one, it is a cross for a side's loss. Without, it is a diamond for a success."""


class Timeline:
    def __init__(self, rounds: Sequence[str], marks: Sequence[Mark], colours: Sequence[str] = ()) -> None:
        """For each moment, `rounds` has its round's label, and `colours` that of the side whose turn it was, if any."""
        self._rounds, self._marks, self._colours = rounds, marks, colours
        self.last = len(rounds) - 1
        self.round_starts = [n for n in range(1, len(rounds)) if rounds[n] != rounds[n - 1]]
        self.rect = self._track = pygame.Rect(0, 0, 0, 0)
        self._picture: pygame.Surface | None = None

    def moment_at(self, x: float) -> int:
        return round((x - self._track.left) / max(self._track.width, 1) * self.last)

    def draw(self, canvas: Canvas, rect: pygame.Rect, moment: int) -> None:
        if self._picture and rect == self.rect:
            canvas.surface.blit(self._picture, rect)
        else:
            self.rect = rect
            self._draw_track(canvas)
            whole = canvas.surface.get_rect().contains(rect)
            self._picture = canvas.surface.subsurface(rect).copy() if whole else None
        x, track = self._x(moment), self._track
        canvas.veil(pygame.Rect(x, track.top, track.right - x + 1, track.height), 120)
        pygame.draw.aacircle(canvas.surface, theme.INK, (x, track.centery), canvas.px(10))
        pygame.draw.aacircle(canvas.surface, theme.TEXT, (x, track.centery), canvas.px(8))

    def _x(self, moment: float) -> int:
        return round(self._track.left + self._track.width * min(moment / max(self.last, 1), 1))

    def _draw_track(self, canvas: Canvas) -> None:
        rect, surface, px = self.rect, canvas.surface, canvas.px
        self._track = track = pygame.Rect(rect.left + px(16), rect.top + px(23), rect.width - px(32), px(10))
        canvas.panel(rect)
        pygame.draw.rect(surface, theme.HOVERED, track)
        for colour, run in groupby(range(len(self._colours)), self._colours.__getitem__):
            moments = list(run)
            left, right = self._x(moments[0]), self._x(moments[-1] + 1)
            if colour:
                pygame.draw.rect(surface, colour, (left, track.top, right - left, track.height))
        free = 0
        for start in 0, *self.round_starts:
            x, label = self._x(start), self._rounds[start]
            pygame.draw.rect(surface, theme.DIM, (x, track.top - px(16), px(1), track.height + px(16)))
            if label and x >= free:
                free = canvas.text(label, (x + px(4), track.top - px(18)), 11, theme.DIM).right
        y, size = track.bottom + px(9), px(4)
        for moment, colour in self._marks:
            x = self._x(moment)
            if colour:
                for lean in (size - 1, 1 - size):
                    ends = (x - size + 1, y - lean), (x + size - 1, y + lean)
                    pygame.draw.aaline(surface, colour, *ends, px(2))
            else:
                corners = [(x - size, y), (x, y - size), (x + size, y), (x, y + size)]
                pygame.draw.polygon(surface, theme.GOLD, corners)
