"""Pieces that are being moved are left faint where they were, without painting all the others again."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame

from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.shape_drawing import Sketch

_FADED = 165
"""How much of the ground shows through, out of 255."""


def draw_with_lifted(sketch: Sketch, lifted: Iterable[str], draw_layer: Callable[[], object]) -> None:
    """Draws a `PieceLayer`, and then the ground again over each lifted piece, whose label is dropped."""
    boxes = [(piece, sketch.around(piece)) for piece in map(sketch.view.find, sorted(lifted)) if piece]
    camera, patches = sketch.camera, []
    for piece, box in boxes:
        if place := box.inflate([camera.scale * piece.bases[0].depth + 12] * 2).clip(camera.frame):
            patch = pygame.Surface(place.size, pygame.SRCALPHA)
            origin = (camera.origin[0] - place.left, camera.origin[1] - place.top)
            shifted = Camera.fixed(camera.table, patch.get_rect(), camera.scale, origin)
            Sketch(Canvas(patch, scale=sketch.canvas.scale), shifted, sketch.view).piece(piece)
            # The piece's shape, in the ground's colours.
            patch.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            patch.blit(sketch.surface, (0, 0), place, pygame.BLEND_RGB_MULT)
            patch.set_alpha(_FADED)
            patches.append((patch, place))
    draw_layer()
    sketch.surface.fblits(patches)
    settled, gone = sketch.settled, [box for _, box in boxes]
    sketch.settled = replace(
        settled,
        labels=[(tag, place) for tag, place in settled.labels if tag.around not in gone],
        left_out=[tag for tag in settled.left_out if tag.around not in gone],
    )
