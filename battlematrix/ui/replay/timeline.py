"""The bar that is dragged through the battle: its rounds, whose turn each part was, and what befell."""

from bisect import bisect_left
from itertools import groupby

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.replay.reel import Reel


class Timeline:
    def __init__(self, reel: Reel) -> None:
        self._reel = reel
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._track = self.rect
        self._kept: tuple[object, pygame.Surface] | None = None

    def moment_at(self, x: float) -> int:
        return round((x - self._track.left) / max(self._track.width, 1) * self._reel.last)

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        self.rect, reel = rect, self._reel
        self._track = pygame.Rect(
            rect.left + canvas.px(16), rect.top + canvas.px(23), rect.width - canvas.px(32), canvas.px(10)
        )
        key = (tuple(rect), reel.seat)
        if self._kept and self._kept[0] == key:
            canvas.surface.blit(self._kept[1], rect)
        else:
            self._draw_track(canvas)
            if canvas.surface.get_rect().contains(rect):
                self._kept = (key, canvas.surface.subsurface(rect).copy())
        x, track = self._x(reel.at), self._track
        canvas.veil(pygame.Rect(x, track.top, track.right - x + 1, track.height), 120)
        pygame.draw.aacircle(canvas.surface, theme.INK, (x, track.centery), canvas.px(10))
        pygame.draw.aacircle(canvas.surface, theme.TEXT, (x, track.centery), canvas.px(8))

    def _x(self, moment: float) -> int:
        return round(self._track.left + self._track.width * min(moment / max(self._reel.last, 1), 1))

    def _draw_track(self, canvas: Canvas) -> None:
        reel, track = self._reel, self._track
        canvas.panel(self.rect)
        pygame.draw.rect(canvas.surface, theme.HOVERED, track)
        for side, run in groupby(enumerate(reel.moments), lambda each: each[1].side):
            places = [place for place, _ in run]
            left, right = self._x(places[0]), self._x(places[-1] + 1)
            if side:
                pygame.draw.rect(
                    canvas.surface, reel.view.side(side).colour, (left, track.top, right - left, track.height)
                )
        free = 0
        for number, run in groupby(enumerate(reel.moments), lambda each: each[1].round):
            x = self._x(next(run)[0])
            pygame.draw.rect(
                canvas.surface,
                theme.DIM,
                (x, track.top - canvas.px(16), canvas.px(1), track.height + canvas.px(16)),
            )
            if number and x >= free:
                free = canvas.text(
                    str(number), (x + canvas.px(4), track.top - canvas.px(18)), 11, theme.DIM
                ).right
        told = [each.told for each in reel.moments]
        y, size = track.bottom + canvas.px(9), canvas.px(4)
        for place, line in enumerate(reel.whole_log):
            x = self._x(bisect_left(told, place + 1))
            if line.topic == "loss" and line.side:
                for lean in (size - 1, 1 - size):
                    ends = (x - size + 1, y - lean), (x + size - 1, y + lean)
                    pygame.draw.aaline(canvas.surface, reel.view.side(line.side).colour, *ends, canvas.px(2))
            elif line.verdict == "won":
                pygame.draw.polygon(
                    canvas.surface, theme.GOLD, [(x - size, y), (x, y - size), (x + size, y), (x, y + size)]
                )
