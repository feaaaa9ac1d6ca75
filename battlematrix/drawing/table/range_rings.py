"""The rings that show a piece's ranges."""

import math
from functools import lru_cache
from itertools import product

import numpy as np
import pygame

from battlematrix.battle.pieces import Piece, box_of_points
from battlematrix.battle.previews.sight_and_range import ranges_of, ring_round
from battlematrix.drawing import theme
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.geometry.bases import Base

_SIDES = 3
"""How many of a ring's sides share a picture."""
_LONGEST_SIDE = 40
"""In pixels. Longer ones are divided, to keep the pictures small."""
_CAPTION_FROM = 12
"""The corner of a ring, clockwise from the top, at which its caption is first tried."""


def draw_ranges(sketch: Sketch, piece: Piece) -> None:
    """They pass behind the pieces that have been drawn already."""
    surface, camera, first = sketch.surface, sketch.camera, piece.bases[0]
    x, y = map(round, camera.pixel(first.centre))
    bases = tuple(Base(round(b.x - first.x, 2), round(b.y - first.y, 2), *b[2:]) for b in piece.bases)
    table, arcs = camera.table_rect, []
    in_view = table.move(-x, -y)
    for caption, distance in ranges_of(sketch.view, piece):
        if distance > camera.table.width + camera.table.depth:
            continue
        ring = _ring(bases, distance, camera.scale, max(1, int(sketch.canvas.scale)))
        arcs += [(ring.picture(i), ring.places[i].move(x, y)) for i in in_view.collidelistall(ring.places)]
        if (spot := in_view.collidelist(ring.for_caption)) >= 0:
            sketch.tags.append(Tag(caption, ring.for_caption[spot].move(x, y), theme.DIM, size=9))
    taken = sketch.settled.taken
    crossed = (taken[i].clip(table) for i in {i for _, place in arcs for i in place.collidelistall(taken)})
    pieces = [(surface.subsurface(rect).copy(), rect) for rect in crossed if rect]
    surface.set_clip(table)
    surface.fblits(arcs + pieces)
    surface.set_clip(camera.frame)
    sketch.canvas.touched += [place for _, place in arcs]


class _Ring:
    """It keeps its shape through a drag, and copying small pictures is far quicker than drawing smooth lines.

    Its places are in pixels from the centre of the piece's first base.
    """

    def __init__(self, bases: tuple[Base, ...], distance: float, scale: float, thickness: int) -> None:
        corners = ring_round(bases, distance) * scale
        spots = np.roll(corners, -_CAPTION_FROM, axis=0).tolist()
        self.for_caption = [pygame.Rect(spot, (1, 1)) for spot in spots]
        steps = 1 + int(math.dist(corners[1], corners[2]) / _LONGEST_SIDE)
        divided = np.linspace(corners[:-1], corners[1:], steps, endpoint=False, axis=1).reshape(-1, 2)
        points = [(x, y) for x, y in [*divided.tolist(), corners[0]]]
        self._arcs = [points[first : first + _SIDES + 1] for first in range(0, len(points) - 1, _SIDES)]
        boxes = (box_of_points(arc, thickness + 2) for arc in self._arcs)
        self.places = [
            pygame.Rect(left, top, right - left, bottom - top) for left, top, right, bottom in boxes
        ]
        self._thickness = thickness
        self._pictures: dict[int, pygame.Surface] = {}

    def picture(self, arc: int) -> pygame.Surface:
        if arc not in self._pictures:
            left, top, *size = self.places[arc]
            self._pictures[arc] = picture = pygame.Surface(size, pygame.SRCALPHA)
            picture.fill((*theme.TEXT, 0))
            # A smooth line is one pixel wide, so a big window gets several side by side.
            for dx, dy in product(range(self._thickness), repeat=2):
                line = [(x - left + dx, y - top + dy) for x, y in self._arcs[arc]]
                pygame.draw.aalines(picture, theme.TEXT, False, line)
            picture.set_alpha(255, pygame.RLEACCEL)
        return self._pictures[arc]


_ring = lru_cache(maxsize=6)(_Ring)
