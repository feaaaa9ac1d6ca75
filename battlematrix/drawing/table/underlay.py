"""All on a table that does not follow the pointer, kept as one picture from frame to frame."""

from collections.abc import Callable
from operator import attrgetter

import pygame

from battlematrix.drawing.table.shape_drawing import Settled, Sketch


class Underlay:
    """Whatever is drawn over it must add its rectangle to `canvas.touched`, since only those are restored."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._looks: object = None
        self._touched: list[pygame.Rect] = []
        self._settled = Settled()

    def draw(self, sketch: Sketch, looks: object, paint: Callable[[], object], intact: bool) -> None:
        """`paint` covers the surface's clip, and `looks` is all that it depends on.

        `intact` says that the surface still holds the last frame, and that nothing else has changed.
        """
        canvas, surface = sketch.canvas, sketch.surface
        if intact and looks == self._looks:
            # From the top down, which is the order of the pixels in memory.
            self._touched.sort(key=attrgetter("top"))
            surface.blits([(self._picture, rect, rect) for rect in self._touched if rect], False)
        else:
            # Work that was left unfinished before now is no part of this picture.
            moving, ran_out = canvas.moving, canvas.budget.ran_out
            canvas.moving, canvas.budget.ran_out, self._looks = False, False, None
            paint()
            layer = sketch.settled
            self._settled = Settled([*sketch.taken, *layer.taken], layer.labels, layer.left_out)
            if not (canvas.moving or canvas.budget.ran_out):
                # With an even width SDL would copy it past the processor's cache, at a third of the speed.
                if self._picture.size != (size := (surface.width | 1, surface.height)):
                    self._picture = pygame.Surface(size, 0, 32)
                self._picture.blit(surface, clip := surface.get_clip(), clip)
                self._looks = looks
            canvas.moving |= moving
            canvas.budget.ran_out |= ran_out
        sketch.taken, sketch.settled = [], self._settled
        canvas.touched = self._touched = []
