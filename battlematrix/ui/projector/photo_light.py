"""What the table window shows while the table is photographed: an even light, and markers that fix the table."""

import math
from collections.abc import Hashable

import pygame

from battlematrix.battle.board import bases_of
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing.homography import corners_of
from battlematrix.photo.tags import CELLS, PROJECTED_INCHES, patterns, projected_places
from battlematrix.ui.projector.table_framing import Framing

SECONDS = 90
_LIGHT = (225, 225, 225)
_CLEAR = 3
"""Inches from any base at which a marker is out of the way."""
_PIXELS_A_CELL = 8


class PhotoLight:
    """It is on from each new request for a picture until that is met or dropped, or for `SECONDS`."""

    def __init__(self) -> None:
        self.showing = 0
        """0 while it is off. Each time that it comes on, it has a new number."""
        self._requests: set[Hashable] = set()
        self._times, self._until = 0, 0.0

    def follow(self, requests: set[Hashable], now: float) -> None:
        if requests - self._requests:
            self._times, self._until = self._times + 1, now + SECONDS
        self._requests = requests
        self.showing = self._times if requests and now < self._until else 0


def markers_for(view: View, showing: int) -> dict[int, Point]:
    """One in each block, on level ground and clear of the pieces. `view` is the table's.

    Each showing prefers another place, in case a marker fell on a tag that had moved.
    """
    table, bases = view.field.table, [base.centre for base in bases_of(view.pieces)]

    def merit(tag: int, at: Point) -> tuple[bool, bool, float, int]:
        clear = min([_CLEAR, *(math.dist(at, base) for base in bases)])
        level = not view.terrain.level_at([at])[0]
        return (clear > PROJECTED_INCHES, level, clear, (tag + showing) % 4)

    blocks = projected_places((table.width, table.depth))
    return dict(max(block.items(), key=lambda each: merit(*each)) for block in blocks)


def draw_light(surface: pygame.Surface, framing: Framing, view: View, showing: int) -> None:
    surface.fill(_LIGHT)
    cell, half = PROJECTED_INCHES / CELLS, PROJECTED_INCHES / 2
    for tag, (x, y) in markers_for(view, showing).items():
        if not all(map(framing.homography.sees, corners_of((x - half, y - half, x + half, y + half)))):
            continue
        cells = patterns()[tag].T[..., None] * _LIGHT
        picture = pygame.surfarray.make_surface(cells.repeat(_PIXELS_A_CELL, 0).repeat(_PIXELS_A_CELL, 1))
        step = cell / _PIXELS_A_CELL
        first = step / 2 - half
        onto_table = framing.homography.after(step, (x + first, y + first))
        surface.blit(*onto_table.warp(picture.convert(32, pygame.SRCALPHA), surface.get_rect(), fine=3))
