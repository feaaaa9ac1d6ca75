"""The pieces and their labels, drawn once on a transparent surface and reused from frame to frame."""

from collections.abc import Callable

import numpy as np
import pygame

from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.pausable_work import PausableWork
from battlematrix.drawing.table.piece_labels import lay_out
from battlematrix.drawing.table.shape_drawing import Settled, Sketch, Tag


class PieceLayer:
    """In a big game a new picture takes a few frames, and the last one shows meanwhile.

    A picture for another seat is dropped at once, so it never shows that seat's secrets.
    """

    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0), pygame.SRCALPHA)
        self._of: object = None
        self._seat: str | None = None
        self._shot: object = None
        self._settled = Settled()
        self._painting: _Painting | None = None

    def draw(self, sketch: Sketch, paint: Callable[[], object], looks: object = None) -> None:
        """Draws the layer, calling `paint` if it is outdated. `looks` is whatever else `paint` depends on."""
        canvas, camera, clip = sketch.canvas, sketch.camera, sketch.surface.get_clip()
        shot = (tuple(camera.frame), camera.origin, camera.scale, sketch.surface.size, clip)
        wanted, budget = (canvas.scale, canvas.say is str, looks, sketch.view), canvas.budget.of_its_own()
        still, same_seat = shot == self._shot, sketch.view.seat == self._seat
        self._shot, self._seat = shot, sketch.view.seat
        if not (still and same_seat):
            self._sheet, self._settled = _cleared(self._sheet, sketch.surface.size), Settled()
            self._of, self._painting = wanted, _Painting(sketch, paint, self._sheet)
            # Pieces would flicker all through a pan or a zoom.
            budget = FrameBudget() if same_seat else budget
        elif wanted != self._of and (not self._painting or budget.unlimited):
            sheet = pygame.Surface(self._sheet.size, pygame.SRCALPHA)
            self._of, self._painting = wanted, _Painting(sketch, paint, sheet)
        if self._painting and (settled := self._painting.go_on(budget)):
            self._sheet, self._settled, self._painting = self._painting.sheet, settled, None
        if self._painting or wanted != self._of:
            canvas.budget.ran_out = True
        elif still and not self._sheet.get_flags() & pygame.RLEACCELOK:
            # Most of it is clear, so it is much quicker to copy once it has been packed.
            self._sheet.set_alpha(255, pygame.RLEACCEL)
        sketch.surface.blit(self._sheet, clip, clip)
        sketch.settled = self._settled


def _cleared(sheet: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The same one if it will do, since new memory is slow to touch."""
    if sheet.size != size or sheet.get_flags() & pygame.RLEACCELOK:
        return pygame.Surface(size, pygame.SRCALPHA)
    np.asarray(sheet.get_view("1")).fill(0)
    return sheet


class _Painting:
    """A new picture of the layer. While it is worked on, the sketch draws on its sheet."""

    def __init__(self, sketch: Sketch, paint: Callable[[], object], sheet: pygame.Surface) -> None:
        def work() -> Settled:
            paint()
            return Settled(sketch.taken, *lay_out(sketch))

        self.sheet, self._sketch, self._work = sheet, sketch, PausableWork(work)
        self._so_far = (list[Tag](), list[pygame.Rect]())
        self.sheet.set_clip(sketch.surface.get_clip())

    def go_on(self, budget: FrameBudget) -> Settled | None:
        sketch, canvas = self._sketch, self._sketch.canvas
        before = (canvas.budget, sketch.surface, sketch.tags, sketch.taken, sketch.settled)
        canvas.budget = FrameBudget()
        sketch.surface, sketch.tags, sketch.taken, sketch.settled = self.sheet, *self._so_far, Settled()
        try:
            return self._work.go_on(budget)
        finally:
            canvas.budget, sketch.surface, sketch.tags, sketch.taken, sketch.settled = before
