"""The mapping from a flat picture to a projector's pixels. Whole coordinates are the centres of pixels."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import pygame
from numpy.typing import ArrayLike

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import perspective_terms

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def corners_of(box: Box) -> tuple[Point, Point, Point, Point]:
    left, top, right, bottom = box
    return ((left, top), (right, top), (right, bottom), (left, bottom))


class Homography:
    """A projective transform: scale, rotation, keystone and mirroring in one matrix."""

    def __init__(self, matrix: ArrayLike) -> None:
        self._matrix = np.array(matrix, dtype=float)
        self._rows: list[list[float]] = self._matrix.tolist()

    @classmethod
    def through(cls, points: Sequence[Point], pixels: Sequence[Point]) -> "Homography":
        """The transform that takes four points to four pixels. No three of either may be in line."""
        return cls(np.append(perspective_terms(points, pixels), 1).reshape(3, 3))

    def after(self, scale: float, shift: Point = (0, 0)) -> "Homography":
        """This transform, for points that are first scaled and then shifted."""
        return Homography(self._matrix @ _moved(scale, shift))

    def sees(self, point: Point) -> bool:
        """Whether the point has a pixel. Beyond a keystoned plane's horizon it has none."""
        g, h, i = self._rows[2]
        return g * point[0] + h * point[1] + i > 1e-3

    def pixel(self, point: Point) -> Point:
        (a, b, c), (d, e, f), (g, h, i) = self._rows
        x, y = point
        depth = max(g * x + h * y + i, 1e-3)
        return ((a * x + b * y + c) / depth, (d * x + e * y + f) / depth)

    def point(self, pixel: Point) -> Point:
        x, y, depth = np.linalg.solve(self._matrix, (*pixel, 1)).tolist()
        return (x / max(depth, 1e-3), y / max(depth, 1e-3))

    def density(self, point: Point) -> float:
        """Pixels per unit at a point, averaged over all directions."""
        depth = self._matrix[2] @ (*point, 1)
        return float(abs(np.linalg.det(self._matrix) / depth**3) ** 0.5)

    def warp(
        self, picture: pygame.Surface, within: pygame.Rect, fine: int = 1
    ) -> tuple[pygame.Surface, pygame.Rect]:
        """The transformed picture, and where to put it. `fine` samples it more densely."""
        from PIL import Image  # Not at launch.

        rim = corners_of((-1, -1, picture.width, picture.height))
        xs, ys = zip(*map(self.pixel, rim), strict=True)
        left, top = (int(max(min(each), -1)) - 1 for each in (xs, ys))
        right, bottom = int(min(max(xs), within.right)) + 2, int(min(max(ys), within.bottom)) + 2
        place = pygame.Rect(left, top, max(right - left, 0), max(bottom - top, 0)).clip(within)
        if not place:
            return pygame.Surface((0, 0)), place
        # Pillow counts from the corners of pixels, and maps from the result back to the source.
        from_result = _moved(1 / fine, (place.left - 0.5, place.top - 0.5))
        back = _moved(1, (0.5, 0.5)) @ np.linalg.inv(self._matrix) @ from_result
        mode: Literal["RGBA", "RGB"] = "RGBA" if picture.get_flags() & pygame.SRCALPHA else "RGB"
        warped = Image.frombytes(mode, picture.size, pygame.image.tobytes(picture, mode)).transform(
            (place.width * fine, place.height * fine),
            Image.Transform.PERSPECTIVE,
            (back / back[2, 2]).ravel()[:8].tolist(),
            Image.Resampling.BILINEAR,
        )
        # In the window's own order of colours, it is copied there thirty times as fast.
        order: Literal["BGRA", "RGB"] = "BGRA" if mode == "RGBA" else "RGB"
        pixels = (warped.reduce(fine) if fine > 1 else warped).tobytes("raw", order)
        return pygame.image.frombytes(pixels, place.size, order), place


def _moved(scale: float, shift: Point) -> np.ndarray:
    return np.array([(scale, 0, shift[0]), (0, scale, shift[1]), (0, 0, 1)], dtype=float)
