"""The pieces and their labels, drawn once on a transparent surface and reused from frame to frame."""

from collections.abc import Callable

import pygame

from battlematrix.drawing.table.piece_labels import lay_out
from battlematrix.drawing.table.shape_drawing import Settled, Sketch


class PieceLayer:
    """It is redrawn whenever the view changes, so it never shows another seat's secrets."""

    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0), pygame.SRCALPHA)
        self._of: object = None
        self._shot: object = None
        self._settled = Settled()

    def draw(self, sketch: Sketch, paint: Callable[[], object], looks: object = None) -> None:
        """Draws the layer, calling `paint` if it is outdated. `looks` is whatever else `paint` depends on."""
        canvas, camera, clip = sketch.canvas, sketch.camera, sketch.surface.get_clip()
        shot = (tuple(camera.frame), camera.origin, camera.scale, sketch.surface.size, clip)
        wanted = (shot, canvas.scale, canvas.say is str, looks, sketch.view)
        still, self._shot = shot == self._shot, shot
        if wanted != self._of:
            self._of = None
            self._paint(sketch, paint)
            self._of = None if canvas.budget.ran_out and sketch.puts_off else wanted
        if still and not self._sheet.get_flags() & pygame.RLEACCELOK:
            # Most of it is clear, so it is much quicker to copy once it has been packed.
            self._sheet.set_alpha(255, pygame.RLEACCEL)
        sketch.surface.blit(self._sheet, clip, clip)
        sketch.settled = self._settled

    def _paint(self, sketch: Sketch, paint: Callable[[], object]) -> None:
        surface, tags, taken = sketch.surface, sketch.tags, sketch.taken
        self._sheet = pygame.Surface(surface.size, pygame.SRCALPHA)
        self._sheet.set_clip(surface.get_clip())
        sketch.surface, sketch.tags, sketch.taken = self._sheet, [], []
        try:
            paint()
            self._settled = Settled(sketch.taken, *lay_out(sketch))
        finally:
            sketch.surface, sketch.tags, sketch.taken = surface, tags, taken
