"""Room along the table's edges for controls and notices, clear of the troops and of each other."""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import pygame

_NEAR_LEFT = {0: "bottomleft", 90: "bottomright", 180: "topright", 270: "topleft"}
_EDGES = {0: "midbottom", 90: "midright", 180: "midtop", 270: "midleft"}
"""By the angle at which text is upright for someone standing there."""
PIECE, OWN_PIECE, ORDERED, NOTICE = 12, 40, 400, 4000
"""What it costs to cover each."""
_STOPS = 12


class Place(NamedTuple):
    rect: pygame.Rect
    shape: int
    """Which of the sizes on offer it has."""
    cost: int


def long_edges(frame: pygame.Rect) -> tuple[int, int]:
    return (0, 180) if frame.width >= frame.height else (90, 270)


class EdgePlaces:
    """For one frame. Rectangles are on the flat plan."""

    def __init__(self, inside: pygame.Rect) -> None:
        self.inside = inside
        self._rects: list[pygame.Rect] = []
        self._costs: list[int] = []

    def avoid(self, rects: Iterable[pygame.Rect], cost: int) -> None:
        self._rects += rects
        self._costs += [cost] * (len(self._rects) - len(self._costs))

    def covers_pieces(self, place: pygame.Rect) -> bool:
        return any(self._costs[index] < NOTICE for index in place.collidelistall(self._rects))

    def take(
        self,
        sizes: Sequence[tuple[int, int]],
        turn: int,
        inwards: int,
        last: Place | None = None,
        corner: bool = False,
    ) -> Place:
        """The shape and place that cover least, near the middle of an edge or the `corner` on a reader's left.

        `inwards` is the cost of each step away from the edge. It stays by `last` unless another place covers less.
        """
        best = last and self.beside(last, sizes[last.shape], turn)
        # Searching is slow, so a place is kept while it covers nothing, or just what it did before.
        if best is None or (best.cost and best != last):
            found = (self._search(size, shape, turn, inwards, corner) for shape, size in enumerate(sizes))
            _, other = min(found, key=lambda each: each[0])
            best = best if best and best.cost <= other.cost else other
        self.avoid([best.rect], NOTICE)
        return best

    def beside(self, last: Place, size: tuple[int, int], turn: int) -> Place:
        """With the same corner on the reader's near left, so that buttons stay under the finger."""
        corner = _NEAR_LEFT[turn]
        rect = _turned(size, turn).move_to(**{corner: getattr(last.rect, corner)})
        rect.clamp_ip(self.inside)
        return Place(rect, last.shape, self._cost(rect))

    def _search(
        self, size: tuple[int, int], shape: int, turn: int, inwards: int, corner: bool
    ) -> tuple[float, Place]:
        edge, inside = _EDGES[turn], self.inside
        home = _turned(size, turn).move_to(**{edge: getattr(inside, edge)})
        length, depth = _turned(inside.size, turn).size
        along = pygame.Vector2(max(length - size[0], 0) / 2 / _STOPS, 0).rotate(-turn)
        back = pygame.Vector2(0, -depth / 2 / _STOPS).rotate(-turn)
        stops = range(-_STOPS, _STOPS + 1) if corner else sorted(range(-_STOPS, _STOPS + 1), key=abs)
        best, least = home, math.inf
        for row, stop in product(range(_STOPS), stops):
            if row * inwards >= least:
                break
            rect = home.move(along * stop + back * row).clamp(inside)
            if (cost := self._cost(rect) + row * inwards) < least:
                best, least = rect, cost
        return least, Place(best, shape, self._cost(best))

    def _cost(self, place: pygame.Rect) -> int:
        return sum(self._costs[index] for index in place.collidelistall(self._rects))


def _turned(size: tuple[int, int], turn: int) -> pygame.Rect:
    return pygame.Rect((0, 0), size[::-1] if turn % 180 else size)
