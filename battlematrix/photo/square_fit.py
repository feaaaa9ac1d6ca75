"""Reads one tag and finds its corners, by fitting a blurred pattern to the picture's own pixels.

Every edge in the pattern counts, which gives the size to a few parts in a thousand. A tag's height follows from that.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from battlematrix.photo.tags import CELLS, Floats, patterns

Grey = NDArray[np.uint8]

UNIT_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
"""Clockwise from the top left."""

_EDGES = np.arange(CELLS + 3) - (CELLS + 2) / 2
"""Of the cells, with a white margin of one cell."""
_REACH = CELLS / 2 + 0.45
_MOST_PIXELS = 1200
_MOST_WRONG = 1
_MOST_UNEXPLAINED = 0.5
"""The part of a tag's contrast that its pattern may fail to account for."""


@dataclass(frozen=True)
class Square:
    tag: int
    corners: Floats
    """In pixels, clockwise from the tag's own top left."""
    error: float
    """The standard error of its size, as a share of that."""
    blur: float
    """In cells."""
    clear: bool
    """Every cell is as it should be."""


def mapped(matrix: NDArray[Any], points: Floats) -> Floats:
    """Points through a homography."""
    moved: Floats = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[..., :2] / moved[..., 2:]


def fit_square(picture: Grey, to_pixels: Floats, tag: int | None = None) -> Square | None:
    """None if it is no tag. `to_pixels` is a first guess from `UNIT_SQUARE`, which is upright if `tag` is given."""
    fit = _Fit(picture, to_pixels)
    if len(fit.values) < 2 * CELLS**2 or np.ptp(fit.values) < 8:
        return None
    try:
        turns = 0
        if tag is None:
            if (cells := fit.guess_cells()) is None:
                return None
            tag, turns = nearest_code(cells)
        pattern = np.rot90(patterns()[tag], turns)
        if (found := fit.refine(pattern)) is None:
            return None
        corners = mapped(to_pixels, fit.corners())
    except np.linalg.LinAlgError:
        return None
    error, wrong = found
    square = Square(tag, np.roll(corners, turns, axis=0), error, float(fit.blur.max()), not wrong)
    return square if wrong <= _MOST_WRONG else None


def nearest_code(cells: Floats) -> tuple[int, int]:
    """From how white the 25 inner cells are: the tag, and its quarter turns anticlockwise."""
    turns, tag = divmod(int(np.argmin(((_turned_codes() - cells) ** 2).sum(axis=1))), len(patterns()))
    return tag, turns


@cache
def _turned_codes() -> Floats:
    return np.concatenate([np.rot90(patterns()[:, 1:-1, 1:-1], n, (1, 2)).reshape(-1, 25) for n in range(4)])


class _Fit:
    """Gauss-Newton on an affine correction to the first guess, and the blur along each of the tag's axes."""

    def __init__(self, picture: Grey, to_pixels: Floats) -> None:
        rim = mapped(to_pixels, UNIT_SQUARE * 2 * (_REACH + 0.7) / CELLS)
        (left, top), (right, bottom) = np.clip([rim.min(0), rim.max(0) + 1], 0, picture.shape[::-1]).astype(
            int
        )
        ys, xs = (each.ravel() for each in np.mgrid[top:bottom, left:right])
        if len(xs) > 3 * _MOST_PIXELS:
            # Scattered, since a regular sample could miss every edge of an upright tag.
            some = np.random.default_rng(0).integers(len(xs), size=3 * _MOST_PIXELS)
            xs, ys = xs[some], ys[some]
        places = mapped(np.linalg.inv(to_pixels), np.c_[xs, ys]) * CELLS
        near = np.abs(places).max(axis=1, initial=0) < _REACH + 0.7
        self._places = np.c_[places, np.ones(len(xs))][near]
        self.values = picture[ys[near], xs[near]].astype(float)
        self._affine, self.blur = (
            np.eye(3)[:2],
            np.full(2, np.clip(2.5 * CELLS / math.dist(rim[0], rim[2]) * 1.2, 0.15, 0.55)),
        )

    def corners(self) -> Floats:
        return mapped(np.linalg.inv(np.r_[self._affine, [(0, 0, 1)]]), UNIT_SQUARE * CELLS) / CELLS

    def guess_cells(self) -> Floats | None:
        """How white each inner cell is, with the pattern unknown."""
        pattern = np.zeros((CELLS, CELLS))
        for _ in range(4):
            values = self._look()
            self._paint(np.zeros((CELLS, CELLS)))
            terms = np.c_[np.ones(len(values)), self._white, self._beyond, self._cells()]
            levels = _solve(terms, values)
            if levels[1] < 4:
                return None
            pattern[1:-1, 1:-1] = (levels[3:] / levels[1]).clip(0, 1).reshape(5, 5)
            if np.abs(_turned_codes() - pattern[1:-1, 1:-1].ravel()).max(axis=1).min() < 0.4:
                break
            self._step(_solve(np.c_[self._paint(pattern) * levels[1], terms], values))
        return pattern[1:-1, 1:-1].ravel()

    def refine(self, pattern: Floats) -> tuple[float, int] | None:
        """The standard error of the size, and the number of cells that disagree with the pattern."""
        for _ in range(6):
            values, slopes, white = self._look(), self._paint(pattern), self._white
            # A camera's response is curved, and ink spreads. The square allows for both.
            terms = np.c_[
                np.ones(len(values)), white, white**2, self._beyond, white[:, None] * self._near[:, :2]
            ]
            levels = _solve(terms, values)
            misfit, contrast = values - terms @ levels, levels[1] + levels[2]
            if contrast < 4:
                return None
            # Pixels that a figure hides count for little.
            noise = 1.5 * np.median(np.abs(misfit)) + 0.02 * contrast
            weights = (1 + (misfit / (3 * noise)) ** 2) ** -0.5
            terms = np.c_[slopes * (levels[1] + 2 * levels[2] * white)[:, None], terms] * weights[:, None]
            step = _solve(terms, values * weights)
            self._step(step)
            if np.abs(step[:6] * (3, 3, 1, 3, 3, 1)).max() < 0.01 and np.abs(step[6:8]).max() < 0.03:
                break
        if misfit.std() > _MOST_UNEXPLAINED * values.std() or self.blur.max() > 1:
            return None
        cells = self._cells()
        seen = pattern[1:-1, 1:-1].ravel() + _solve(cells, misfit / contrast, 0.02 * len(values) / 60)
        wrong = (seen > 0.5) != pattern[1:-1, 1:-1].ravel()
        return self._size_error(terms, misfit * weights), int(wrong.sum())

    def _size_error(self, terms: Floats, misfit: Floats) -> float:
        """From the noise or, if that is worse, from how far whole edges are out of line, as in coarse print."""
        pulls = terms @ np.linalg.inv(_normal(terms))[:, [0, 4]] / 2
        edges = np.floor(self._near @ self._affine.T + CELLS).astype(int)
        by_edge = sum((np.bincount(edges[:, n], pulls[:, n] * misfit) ** 2).sum() for n in (0, 1))
        return math.sqrt(max(by_edge, (pulls.sum(axis=1) ** 2).sum() * np.mean(misfit**2)))

    def _look(self) -> Floats:
        """The values of the pixels that are now on the tag. It works out how much of each cell they hold."""
        at = self._places @ self._affine.T
        near = np.abs(at).max(axis=1) < _REACH
        if near.sum() < 2 * CELLS**2:
            raise np.linalg.LinAlgError("the fit has left the tag")
        self._near, blur = self._places[near], self.blur[:, None, None]
        past = ((at[near].T[:, :, None] - _EDGES) / blur).astype(np.float32)
        steps = np.tanh(past)
        slopes = (1 - steps**2) / (2 * blur.astype(np.float32))
        self._shares, self._by_place, self._by_blur = (
            each[..., :-1] - each[..., 1:] for each in (steps / 2, slopes, -slopes * past)
        )
        self._beyond = 1 - self._shares.sum(axis=2).prod(axis=0)
        return np.asarray(self.values[near])

    def _paint(self, pattern: Floats) -> Floats:
        """Sets how white each pixel should be, and gives its slope for each of the eight unknowns."""
        black = np.zeros((CELLS + 2, CELLS + 2), np.float32)
        black[1:-1, 1:-1] = 1 - pattern
        across = np.array([self._shares[1] @ black, self._shares[0] @ black.T])
        self._white = 1 - (across[0] * self._shares[0]).sum(axis=1)
        by_x, by_y = -(across * self._by_place).sum(axis=2)[..., None]
        return np.hstack([by_x * self._near, by_y * self._near, -(across * self._by_blur).sum(axis=2).T])

    def _cells(self) -> Floats:
        columns, rows = self._shares[..., 2:-2]
        cells: Floats = (rows[:, :, None] * columns[:, None, :]).reshape(-1, 25)
        return cells

    def _step(self, step: Floats) -> None:
        self._affine = self._affine + step[:6].reshape(2, 3).clip((-0.1, -0.1, -0.5), (0.1, 0.1, 0.5))
        self.blur = (self.blur + step[6:8]).clip(np.maximum(self.blur / 2, 0.05), self.blur * 1.5)


def _solve(terms: Floats, values: Floats, damping: float = 1e-6) -> Floats:
    return np.linalg.solve(_normal(terms, damping), np.einsum("ni,n->i", terms, values))


def _normal(terms: Floats, damping: float = 1e-6) -> Floats:
    """In slices, since numpy shares a larger product among threads, which on a busy machine is far slower."""
    slices = (terms[first : first + 150] for first in range(0, len(terms), 150))
    return sum((each.T @ each.copy() for each in slices), damping * np.eye(terms.shape[1]))
