"""Finds the markers in a picture, and then the small tags in a plan of the table that is made from it.

OpenCV's own ArUco detector is not used. It drops many tags that have a narrow margin and are seen at a slant.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from battlematrix.content.base_model import Point
from battlematrix.photo.square_fit import UNIT_SQUARE, Grey, Square, fit_square, mapped, nearest_code
from battlematrix.photo.tags import CELLS, PIECE_TAGS, Floats, patterns

_BACKWARDS = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
_SEARCH_PIXELS = 2000
_PLAN_SIDE, _PLAN_PIXELS = 35.2, 9e6
"""The most pixels across a tag, and in all."""
_BEYOND = 1.0
"""Inches past the table's edge that the plan takes in."""
_MOST_PLACES, _TRIES = 400, 2


def find_markers(picture: Grey, thorough: bool) -> list[tuple[int, Floats]]:
    """The number and rough corners of each marker, and of some tags."""
    shrink = 1 if thorough else max(1, round(max(picture.shape) / _SEARCH_PIXELS))
    small = cv2.resize(picture, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(small, (0, 0), 0.7)
    found: list[tuple[int, Floats]] = []
    for outline in (
        each for window in (15, 45) for each in _dark_outlines(smooth, window, 6) if len(each) > 44
    ):
        hull = cv2.convexHull(outline)
        quad = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, True), True).reshape(-1, 2).astype(float)
        if len(quad) != 4 or cv2.contourArea(hull) < 100:
            continue
        # An outline runs through the centres of the outermost dark pixels.
        quad += 0.7 * (quad - quad.mean(axis=0)) / np.linalg.norm(quad - quad.mean(axis=0), axis=1)[:, None]
        if read := _read_roughly(small, quad):
            corners = (np.roll(quad, read[1], axis=0) + 0.5) * shrink - 0.5
            if all(math.dist(corners.mean(axis=0), other.mean(axis=0)) > 8 for _, other in found):
                found.append((read[0], corners))
    return found


def _read_roughly(picture: cv2.typing.MatLike, corners: Floats) -> tuple[int, int] | None:
    """As `nearest_code`, from the middle of each cell, if the border is black and the code nearly right."""
    to_pixels = homography((UNIT_SQUARE + 0.5) * CELLS - 0.5, corners)
    cells = cv2.warpPerspective(picture, to_pixels, (CELLS, CELLS), flags=_BACKWARDS).astype(float)
    white = (cells - cells.min()) / max(np.ptp(cells), 16)
    if (white > 0.55).sum() > (white[1:-1, 1:-1] > 0.55).sum() + 2 or not 4 < white.sum() < 30:
        return None
    tag, turns = nearest_code(white[1:-1, 1:-1].ravel())
    return (tag, turns) if ((white > 0.55) != np.rot90(patterns()[tag], turns)).sum() <= 2 else None


def _dark_outlines(picture: cv2.typing.MatLike, window: float, by: int) -> Sequence[cv2.typing.MatLike]:
    """Of whatever is darker than its surroundings."""
    dark = cv2.adaptiveThreshold(
        picture, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, int(window) | 3, by
    )
    return cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]


def fit_marker(picture: Grey, tag: int, corners: Floats) -> Square | None:
    return fit_square(picture, homography(UNIT_SQUARE, corners), tag)


def find_tags(picture: Grey, to_table: Floats, table: Point, tag_inches: float) -> list[Square]:
    """`to_table` need be only roughly right. In the plan every tag is a square of one size, however it was seen."""
    low, high = _in_picture(picture, to_table, table)
    scale = min(_PLAN_SIDE / tag_inches, math.sqrt(_PLAN_PIXELS / np.prod(high - low)))
    from_plan = np.array([(1 / scale, 0, low[0]), (0, 1 / scale, low[1]), (0, 0, 1)])
    to_pixels = np.linalg.inv(to_table) @ from_plan
    width, height = ((high - low) * scale).astype(int).tolist()
    plan = cv2.warpPerspective(picture, to_pixels, (width, height), flags=_BACKWARDS)
    side = tag_inches * scale
    squares: list[Square] = []
    tries: list[Point] = []
    for (x, y), across, angle in _outlines(plan, side):
        if sum(math.dist((x, y), other) < side / 2 for other in tries) >= _TRIES:
            continue
        if len(tries) > _TRIES * _MOST_PLACES:
            break
        cos, sin = across * math.cos(angle), across * math.sin(angle)
        square = fit_square(picture, to_pixels @ np.array([(cos, -sin, x), (sin, cos, y), (0, 0, 1)]))
        tries += [(x, y)] * (_TRIES if square else 1)
        squares += [square] if square and square.tag in PIECE_TAGS else []
    return squares


def homography(points: Floats, images: Floats) -> Floats:
    return np.asarray(
        cv2.getPerspectiveTransform(points.astype(np.float32), images.astype(np.float32)), float
    )


def _outlines(plan: cv2.typing.MatLike, side: float) -> list[tuple[Point, float, float]]:
    """The centre, side and angle of each tag that an outline suggests, the likeliest first."""
    plan, found = cv2.GaussianBlur(plan, (0, 0), 0.8), []
    # The second threshold is for a border that is blurred to grey.
    for window, above in ((side * 0.5, 5), (side * 0.3, -4)):
        for outline in _dark_outlines(plan, window, above):
            if not 2 * side < len(outline) < 12 * side:
                continue
            (x, y), (one, other), degrees = cv2.minAreaRect(outline)
            across, filled = (one + other) / 2, cv2.contourArea(cv2.convexHull(outline)) / (one * other + 1)
            if filled > 0.85 and abs(one - other) < 0.2 * side and 0.75 * side < across < 1.5 * side:
                # A large one may be the outline of the white margin.
                guess = side if across > 1.2 * side else (across + 1 + side) / 2
                found.append((abs(across / side - 1) + 1 - filled, ((x, y), guess, math.radians(degrees))))
    return [each for _, each in sorted(found)]


def _in_picture(picture: Grey, to_table: Floats, table: Point) -> tuple[Floats, Floats]:
    """The least and greatest corner of the part of the table that the picture shows."""
    xs, ys = (np.linspace(-_BEYOND, side + _BEYOND, 60) for side in table)
    places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    pixels = mapped(np.linalg.inv(to_table), places)
    shown = places[((pixels >= 0) & (pixels < picture.shape[::-1])).all(axis=1)]
    shown, step = shown if len(shown) else places, np.array([xs[1] - xs[0], ys[1] - ys[0]])
    return np.maximum(shown.min(axis=0) - step, places[0]), np.minimum(shown.max(axis=0) + step, places[-1])
