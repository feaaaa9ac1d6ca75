"""The table window's only access to a game: a feed of a battle, or a poster of a story."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pygame

from battlematrix.drawing.homography import Homography, corners_of
from battlematrix.ui.projector_calibration import Calibration, whole_picture

if TYPE_CHECKING:
    from battlematrix.battle.view import View
    from battlematrix.drawing.table.shape_drawing import Sketch
    from battlematrix.interaction.touches import Touches


@dataclass(frozen=True)
class Feed:
    """A battle's public view, and a way to act."""

    number: Callable[[], int]
    view: Callable[[], "View"]
    touches: "Touches"
    draw: Callable[["Sketch"], object] = lambda sketch: None
    """Whatever else goes over the table."""
    photo_light: Callable[[], int] = lambda: 0
    """`PhotoLight.showing`."""


class Poster:
    """A game that has no table to scale. Like a `Feed`, it is given nothing that the room may not know."""

    def catch_up(self, now: float) -> bool:
        """True if there is something new to draw."""
        raise NotImplementedError

    def draw(self, surface: pygame.Surface, now: float) -> None:
        raise NotImplementedError


class PosterWarper:
    """Puts a poster square on the measured rectangle. Warping is slow, so only what has changed is warped."""

    def __init__(self, calibration: Calibration) -> None:
        self.calibration = calibration
        corners, shape = calibration.corners, calibration.depth / calibration.width
        width = max(math.dist(*corners[:2]), math.dist(*corners[2:]))
        width = min(width, math.sqrt(math.prod(calibration.size) / shape))
        self._size = (max(1, round(width)), max(1, round(width * shape)))
        self._homography = Homography.through(whole_picture(self._size), corners)
        self._flat: pygame.Surface | None = None
        self._warped = pygame.Surface(calibration.size)

    def draw(self, poster: Poster, surface: pygame.Surface, now: float) -> None:
        if self.calibration.corners == whole_picture(surface.size):
            poster.draw(surface, now)
            return
        flat = pygame.Surface(self._size, depth=32)
        poster.draw(flat, now)
        if box := _changed(self._flat, flat):
            corners = corners_of((*box.topleft, *box.bottomright))
            xs, ys = zip(*map(self._homography.pixel, corners), strict=True)
            place = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(10, 10)
            self._warped.blit(*self._homography.warp(flat, place.clip(self._warped.get_rect())))
        self._flat = flat
        surface.blit(self._warped)


def _changed(old: pygame.Surface | None, new: pygame.Surface) -> pygame.Rect | None:
    if old is None:
        return new.get_rect()
    differs = pygame.surfarray.pixels2d(old) != pygame.surfarray.pixels2d(new)
    xs, ys = (np.flatnonzero(differs.any(axis=axis)).tolist() for axis in (1, 0))
    return pygame.Rect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1) if xs else None
