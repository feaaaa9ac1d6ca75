"""Reads a photograph of the table, or says why it cannot be read."""

import math
from collections import Counter

import cv2
import numpy as np

from battlematrix.content.base_model import Point
from battlematrix.content.picture_encoding import open_picture
from battlematrix.content.text_files import Unreadable
from battlematrix.errors import BadPhoto
from battlematrix.photo import tags
from battlematrix.photo.camera_fit import CameraFit, error_of, shapes, sizes
from battlematrix.photo.finding import find_markers, find_tags, fit_marker, homography
from battlematrix.photo.heights import FlatTag, Reading
from battlematrix.photo.square_fit import UNIT_SQUARE, Grey, Square, mapped
from battlematrix.photo.tags import CORNER_INCHES, CORNERS, PROJECTED_INCHES, TAG_INCHES, Floats

_LONGEST, _LEAST_TABLE = 4800, 8
_DARK, _DIM, _BRIGHT = 45, 75, 150
"""Of the brightest parts of a picture, out of 255."""
_LEAST_PROJECTED = 4
_LEAST_PIXELS, _MOST_BLUR = 1.3, 0.75
"""Pixels to a cell of a small tag, and the blur as a share of that cell."""
_WRONG_SIZE, _WRONG_SHAPE = 0.08, 0.04
"""A printer that fits the page to its paper shrinks the markers by less."""
_TOO_DARK = "The picture is too dark. Put more light on the table."
_BLURRED = "The picture is too blurred. Hold the camera still, and let it focus on the table."


def read_photo(data: bytes, table: Point) -> Reading:
    """Raises BadPhoto."""
    if min(table) < _LEAST_TABLE:
        raise BadPhoto(f"A table must be at least {_LEAST_TABLE}″ each way to be read from a photograph.")
    picture = _opened(data)
    if (brightest := np.percentile(picture[::4, ::4], 99.97)) < _DARK:
        raise BadPhoto(_TOO_DARK)
    if brightest < _BRIGHT:
        picture = np.asarray(cv2.convertScaleAbs(picture, alpha=_BRIGHT / brightest))
    markers, places, rough = _find_table(picture, table, dim=bool(brightest < _DIM))
    size, by_corners = (picture.shape[1], picture.shape[0]), markers[0].tag < len(CORNERS)
    if by_corners:
        # First roughly, since no camera can be fitted to a table that is quite wrong.
        corners = np.array([each.corners for each in markers])
        _check_size(mapped(rough, corners), table, slack=3)
        _check_size(CameraFit(size, rough, markers, places, []).on_table(corners), table)
    across = TAG_INCHES if by_corners else _tag_size(picture, rough)
    _check_detail(markers, rough, across)
    squares = find_tags(picture, rough, table, across)
    camera = CameraFit(size, rough, markers, places, squares)
    printed = TAG_INCHES * camera.marker_size / CORNER_INCHES if by_corners else TAG_INCHES
    if across != TAG_INCHES and squares:
        printed = float(sizes(camera.on_table(np.array([each.corners for each in squares]))).min())
    return Reading(table, camera.below_camera(), _flat_tags(camera, squares, printed))


def _opened(data: bytes) -> Grey:
    try:
        picture = np.asarray(open_picture(data, _LONGEST).image.convert("L"))
    except Unreadable as error:
        raise BadPhoto(str(error)) from None
    if min(picture.shape) < 200:
        raise BadPhoto("The picture is far too small. Send it at the camera's full size.")
    return picture


def _find_table(picture: Grey, table: Point, dim: bool) -> tuple[list[Square], dict[int, Point], Floats]:
    """The markers that were found, their places, and a rough homography from pixels to inches."""
    projected = {tag: at for block in tags.projected_places(table) for tag, at in block.items()}
    for thorough in (False, True):
        found = find_markers(picture, thorough)
        fitted = (fit_marker(picture, *each) for each in found if each[0] not in tags.PIECE_TAGS)
        markers = sorted(filter(None, fitted), key=lambda each: each.tag)
        if len(lit := [each for each in markers if each.tag in projected]) >= _LEAST_PROJECTED:
            return _by_projected(lit, projected)
        if len({each.tag for each in markers if each.tag < len(CORNERS)}) == len(CORNERS):
            return _by_corners([each for each in markers if each.tag < len(CORNERS)], table)
    raise BadPhoto(_TOO_DARK if dim else _why_not(picture, {each.tag for each in markers}, len(found)))


def _by_projected(
    markers: list[Square], places: dict[int, Point]
) -> tuple[list[Square], dict[int, Point], Floats]:
    pixels = np.array([each.corners for each in markers])
    inches = np.array([UNIT_SQUARE * PROJECTED_INCHES + places[each.tag] for each in markers])
    rough, agree = cv2.findHomography(pixels.reshape(-1, 2), inches.reshape(-1, 2), cv2.RANSAC, 0.4)
    kept = (
        []
        if rough is None
        else [each for each, fits in zip(markers, agree.reshape(-1, 4), strict=True) if fits.all()]
    )
    if len(kept) < max(_LEAST_PROJECTED, len(markers) / 2):
        raise BadPhoto(
            "The projected markers do not fit this table. Take a new picture, with more of the level ground in it."
        )
    return kept, places, np.asarray(rough, float)


def _by_corners(markers: list[Square], table: Point) -> tuple[list[Square], dict[int, Point], Floats]:
    tag, times = Counter(each.tag for each in markers).most_common(1)[0]
    if times > 1:
        raise BadPhoto(f"Corner marker {tag} is in the picture twice. Take the spare one away.")
    corners = np.array([each.corners for each in markers])
    sides = (np.roll(corners, -1, axis=0) - corners).mean(axis=1) @ (1, 1j)
    if ((np.roll(sides, -1) * sides.conj()).imag <= 0).any():
        raise BadPhoto(
            "The corner markers are in the wrong order. They go 0, 1, 2, 3, clockwise from the top left."
        )
    places = tags.corner_places(table)
    rough = homography(corners.mean(axis=1), np.array([*places.values()]))
    return markers, places, rough


def _check_size(corners: Floats, table: Point, slack: float = 1) -> None:
    """Each corner marker is a known square, so it measures the table. `corners` are theirs, in inches."""
    stretch = np.linalg.norm(shapes(corners), axis=2).mean(axis=0) / CORNER_INCHES
    across, deep = np.log(stretch)
    if max(abs(across), abs(deep)) > _WRONG_SIZE * slack or abs(across - deep) > _WRONG_SHAPE * slack:
        width, depth = (np.array(table) - 2 * tags.CORNER_INSET) / stretch + 2 * tags.CORNER_INSET
        turned = math.dist((depth, width), table) < 2 * _WRONG_SIZE * max(table)
        advice = (
            "Marker 0 goes at the top left." if turned else "Check their places, and that each is 2″ across."
        )
        raise BadPhoto(
            f"The corner markers make the table about {width:.0f} × {depth:.0f}″, "
            f"and not {table[0]:g} × {table[1]:g}″. {advice}"
        )


def _tag_size(picture: Grey, rough: Floats) -> float:
    """In the game's inches, which are not a tape's when a projector shows the table reduced."""
    for thorough in (False, True):
        if found := [corners for tag, corners in find_markers(picture, thorough) if tag in tags.PIECE_TAGS]:
            size = float(np.median(sizes(mapped(rough, np.array(found)))))
            return size if abs(size / TAG_INCHES - 1) > _WRONG_SIZE else TAG_INCHES
    return TAG_INCHES


def _check_detail(markers: list[Square], rough: Floats, tag_inches: float) -> None:
    """Markers can be read in a picture in which the small tags cannot."""
    corners = np.array([each.corners for each in markers])
    smaller = tag_inches / sizes(mapped(rough, corners))
    if np.median(sizes(corners) * smaller) / tags.CELLS < _LEAST_PIXELS:
        raise BadPhoto(
            "The tags are too small to read. Fill the picture with the table, and send it at full size."
        )
    if np.median([each.blur for each in markers] / smaller) > _MOST_BLUR:
        raise BadPhoto(_BLURRED)


def _why_not(picture: Grey, markers: set[int], found: int) -> str:
    """Why the table was not found, given the markers that were, and the number of squares that were read."""
    if len(find_markers(np.ascontiguousarray(picture[:, ::-1]), thorough=False)) > max(2, 2 * found):
        return "The picture is a mirror image. Use the camera on the back of the phone."
    if _is_blurred(picture) or _is_blurred(
        cv2.resize(picture, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    ):
        return _BLURRED
    if markers.intersection(tags.PROJECTED):
        return (
            f"Fewer than {_LEAST_PROJECTED} of the projected markers can be seen. Take in more of the table."
        )
    if not markers:
        return (
            "No corner markers can be seen. Lay out all four from the paper kit, and take in the whole table."
        )
    missing = ", ".join(f"{tag} ({name})" for tag, name in enumerate(CORNERS) if tag not in markers)
    several = len(markers) < len(CORNERS) - 1
    return f"Corner marker{'s' * several} {missing} cannot be seen. All four must be in the picture, and uncovered."


def _is_blurred(picture: cv2.typing.MatLike) -> bool:
    """Whether it has edges, and even the sharpest are spread over many pixels."""
    smooth = cv2.GaussianBlur(picture, (0, 0), 1.0).astype(np.int16)
    near, far = (
        min(np.percentile(np.abs(each[step:, ::3] - each[:-step, ::3]), 99.98) for each in (smooth, smooth.T))
        for step in (2, 16)
    )
    return bool(far > 25 and near < 0.3 * far)


def _flat_tags(camera: CameraFit, squares: list[Square], printed: float) -> tuple[FlatTag, ...]:
    if not squares:
        return ()
    pixels = np.array([each.corners for each in squares])
    corners = camera.on_table(pixels)
    (a, b), (c, d) = np.moveaxis(shapes(corners), 0, -1)
    size, errors = sizes(corners), np.array([error_of(each) for each in squares])
    # Height cannot make a tag less square, so the skews show how far the sizes may be trusted.
    skews = np.hypot(a - d, b + c) / (2 * size)
    errors = np.maximum(errors * max(1, 0.85 * np.median(skews / errors)), skews / 2.5)
    facings = np.degrees(np.arctan2(c - b, a + d)) % 360
    rows = np.c_[corners.mean(axis=1), facings, np.log(size / printed), errors, camera.error_at(pixels[:, 0])]
    return tuple(
        FlatTag(square.tag, square.clear, (x, y), *rest)
        for square, (x, y, *rest) in zip(squares, rows.tolist(), strict=True)
    )
