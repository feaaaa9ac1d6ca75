"""The mapping from pixels to the table's surface: a lens's radial distortion, and then a homography.

The markers' centres fix the homography. The lens follows from every marker and tag being a square of one size.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from battlematrix.content.base_model import Point
from battlematrix.photo.square_fit import UNIT_SQUARE, Square, mapped
from battlematrix.photo.tags import CORNERS, Floats

_LAID_WITHIN = 0.04
"""Inches by which a marker is expected to miss its place."""
_LENS_SPREAD = np.array([0.05, 0.02])
_LEAST_ERROR, _LEVEL_WITHIN = 0.0007, 0.0004
_TERMS, _STEP = 16, 1e-6
_STEPS = np.eye(_TERMS) * _STEP
_USUAL_FOCAL, _FOCAL_SPREAD = 1.25, 0.5
"""In half diagonals of the picture."""


def shapes(corners: Floats) -> Floats:
    """For each square's corners, the matrix that best takes `UNIT_SQUARE` to them."""
    return np.asarray(np.swapaxes(corners, -1, -2) @ UNIT_SQUARE)


def sizes(corners: Floats) -> Floats:
    size: Floats = np.sqrt(np.abs(np.linalg.det(shapes(corners))))
    return size


def error_of(square: Square) -> float:
    """Noise in neighbouring pixels is not independent, so a fit's own standard error is too small."""
    return float(np.hypot(1.5 * square.error, _LEAST_ERROR))


class CameraFit:
    def __init__(
        self,
        size: Point,
        rough: Floats,
        markers: Sequence[Square],
        places: Mapping[int, Point],
        tags: Sequence[Square],
    ) -> None:
        """`size` is the picture's, and `rough` a first homography from its pixels to the table."""
        self._middle, self._radius = (np.array(size) - 1) / 2, float(np.hypot(*size)) / 2
        self._rough = rough @ np.array(
            [(self._radius, 0, self._middle[0]), (0, self._radius, self._middle[1]), (0, 0, 1)]
        )
        self._places = np.array([places[each.tag] for each in markers])
        self._corners = np.array([each.corners for each in (*markers, *tags)])
        self._errors = np.array([error_of(each) for each in (*markers, *tags)])
        self._is_tag = (np.arange(len(self._corners)) >= len(markers)).astype(int)
        self._by_corners = markers[0].tag < len(CORNERS)
        # Eight terms of the homography and two of the lens. Then logarithms: of a marker's size, of a tag's,
        # and of how much larger each corner marker seems for lying on a hill.
        self._terms = np.zeros(_TERMS)
        seen = np.log(sizes(self.on_table(self._corners)))
        self._terms[10:12] = np.median(seen[: len(markers)]), np.median(seen[len(markers) :]) if tags else 0
        for tolerance in (30, 20, 10, 5, 3, 2, 2, 2, 2, 2):
            self._improve(tolerance)

    def _improve(self, tolerance: float) -> None:
        """A step of Gauss-Newton, in which misfits beyond `tolerance` count for little."""
        below = np.array(self.below_camera())
        misfits = self._misfits(self._terms, below)
        slopes = np.array([self._misfits(self._terms + step, below) - misfits for step in _STEPS]) / _STEP
        # Tags on hills are too large, and a projected marker that falls on one is out of place.
        weights = 1 / (1 + (misfits / tolerance) ** 2)
        weights[4 : 6 + 8 * self._by_corners] = 1
        # Any corner may be raised at first. Then those that seem low are held to the table.
        weights[:4] = 1 / (1 + misfits[:4] ** 2) if tolerance < 20 or not self._by_corners else 1e-3
        self._covariance = np.linalg.inv((slopes * weights) @ slopes.T + 1e-6 * np.eye(_TERMS))
        self._terms -= self._covariance @ (slopes * weights) @ misfits

    @property
    def marker_size(self) -> float:
        return float(np.exp(self._terms[10]))

    def on_table(self, pixels: Floats, terms: Floats | None = None) -> Floats:
        terms = self._terms if terms is None else terms
        flat = (pixels - self._middle) / self._radius
        square = (flat**2).sum(axis=-1, keepdims=True)
        return mapped(self._homography(terms), flat * (1 + terms[8] * square + terms[9] * square**2))

    def error_at(self, pixels: Floats) -> Floats:
        """The standard error in inches. It grows with the distance from the markers."""
        here = self.on_table(pixels)
        slopes = np.array([self.on_table(pixels, self._terms + step) - here for step in _STEPS]) / _STEP
        error: Floats = np.sqrt(np.einsum("inx,ij,jnx->n", slopes, self._covariance, slopes))
        return error

    def below_camera(self) -> Point:
        """The place on the table, or beside it, that the camera was straight above."""
        back = np.linalg.inv(self._homography(self._terms))
        focals = np.geomspace(0.4, 8, 1500)
        one, other = (
            np.c_[np.outer(1 / focals, back[:2, n]), np.full(len(focals), back[2, n])] for n in (0, 1)
        )
        # At the right focal length the table's axes are equal and at right angles. From overhead, any will do.
        equal, square = (one**2 - other**2).sum(axis=1) / 2, (one * other).sum(axis=1)
        skew = np.hypot(equal, square) / (one**2).sum(axis=1)
        best = np.argmin((skew / 0.002) ** 2 + (np.log(focals / _USUAL_FOCAL) / _FOCAL_SPREAD) ** 2)
        down = np.cross(one[best], other[best]) * (focals[best], focals[best], 1)
        x, y, depth = np.linalg.solve(back, down).tolist()
        return (x / depth, y / depth)

    def _homography(self, terms: Floats) -> Floats:
        return np.asarray(self._rough @ (np.eye(3) + np.append(terms[:8], 0).reshape(3, 3)))

    def _misfits(self, terms: Floats, below: Floats) -> Floats:
        """In standard errors: four for the corners' heights, two for the lens, the markers' places, and the rest."""
        corners, markers = self.on_table(self._corners, terms), len(self._places)
        (a, b), (c, d) = np.moveaxis(shapes(corners), 0, -1)
        size, rises = sizes(corners), np.zeros(len(corners))
        rises[:4] = terms[12:] * self._by_corners
        larger = np.log(size) - terms[10 + self._is_tag] - rises
        stretches = np.array([(a - d) / (2 * size), (b + c) / (2 * size), larger]) / self._errors
        places = below + (self._places - below) * np.exp(rises[:markers, None])
        misplaced = (corners[:markers].mean(axis=1) - places) / _LAID_WITHIN
        return np.concatenate(
            [terms[12:] / _LEVEL_WITHIN, terms[8:10] / _LENS_SPREAD, misplaced.ravel(), *stretches]
        )
