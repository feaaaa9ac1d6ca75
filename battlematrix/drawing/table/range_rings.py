"""The rings that show a piece's ranges."""

from functools import lru_cache
from itertools import product

import numpy as np
import pygame

from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.sight_and_range import range_rings
from battlematrix.drawing import theme
from battlematrix.drawing.table.shape_drawing import Sketch, Tag

_SIDES = 2
"""How many of a ring's sides share a picture."""
_CAPTION_FROM = 12
"""The corner of a ring, clockwise from the top, at which its caption is first tried."""


def draw_ranges(sketch: Sketch, piece: Piece) -> None:
    surface, camera = sketch.canvas.surface, sketch.camera
    surface.set_clip(table := camera.table_rect)
    for caption, ring in range_rings(sketch.view, piece):
        points = ring * camera.scale + camera.origin
        x, y = points[0].round().tolist()
        shape = ((points - points[0]) * 16).round().astype(np.int32).tobytes()
        arcs = _arcs(shape, max(1, int(sketch.canvas.scale)))
        surface.fblits([(picture, (x + left, y + top)) for picture, left, top in arcs])
        corners = (points[(n + _CAPTION_FROM) % len(points)].tolist() for n in range(len(points)))
        if spot := next(filter(table.collidepoint, corners), None):
            sketch.tags.append(Tag(caption, pygame.Rect(spot, (1, 1)), theme.DIM, size=9))
    surface.set_clip(camera.frame)


@lru_cache(maxsize=6)
def _arcs(shape: bytes, thickness: int) -> list[tuple[pygame.Surface, int, int]]:
    """A ring as small pictures and their places, from its corners in sixteenths of a pixel.

    It keeps its shape through a drag, and copying these is far quicker than drawing smooth lines.
    """
    corners, arcs = (np.frombuffer(shape, np.int32).reshape(-1, 2) / 16).tolist(), []
    for first in range(0, len(corners) - 1, _SIDES):
        xs, ys = zip(*(arc := corners[first : first + _SIDES + 1]), strict=True)
        left, top = int(min(xs)) - 2, int(min(ys)) - 2
        size = (max(xs) - left + thickness + 2, max(ys) - top + thickness + 2)
        picture = pygame.Surface(size, pygame.SRCALPHA)
        picture.fill((*theme.TEXT, 0))
        # A smooth line is one pixel wide, so a big window gets several side by side.
        for dx, dy in product(range(thickness), repeat=2):
            pygame.draw.aalines(picture, theme.TEXT, False, [(x - left + dx, y - top + dy) for x, y in arc])
        arcs.append((picture, left, top))
    return arcs
