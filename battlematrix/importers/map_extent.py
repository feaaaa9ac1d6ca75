"""Which ground a map is about, since the rivers and roads of an export run on far beyond it."""

from collections.abc import Sequence

import numpy as np

from battlematrix.geometry.areas_from_lines import nearest_points
from battlematrix.geometry.arrays import Floats
from battlematrix.importers.geodata import Shape

_FEW = 12
_SMALL_MAP = 1_000
"""Metres. A map no larger than this, with only a few features, is taken whole."""
_LEAST_GROUND = 150
_WHOLE_REGION = 200_000
"""Metres. Bounds this large, round a small map, are those of the file that it was cut from."""


def box_of(lines: Sequence[Floats]) -> Floats:
    """The least and the greatest x and y."""
    points = np.vstack(lines)
    return np.array([points.min(axis=0), points.max(axis=0)])


def fits(bounds: Floats, shapes: Sequence[Shape]) -> bool:
    """Whether a file's bounds can be those of these shapes."""
    whole, size = box_of([shape.rings[0] for shape in shapes]), bounds[1] - bounds[0]
    overlaps = (whole[0] <= bounds[1]).all() and (whole[1] >= bounds[0]).all()
    largest = max(_WHOLE_REGION, 10 * np.ptp(whole, axis=0).max())
    return bool(overlaps and size.min() >= 1 and size.max() < largest)


def bulk_of(shapes: Sequence[Shape]) -> Floats:
    """The box that touches every shape but the strays, and holds the whole of those of ordinary size."""
    boxes = np.array([box_of(shape.rings[:1]) for shape in shapes])
    whole, sizes = box_of(list(boxes)), np.ptp(boxes, axis=1).max(axis=1)
    if len(shapes) < _FEW and np.ptp(whole, axis=0).max() <= _SMALL_MAP:
        return whole
    centre, usual = np.median(boxes.mean(axis=1), axis=0), np.quantile(sizes, 0.5, method="higher")
    nearest = nearest_points([(shape.rings[0], shape.form == "area") for shape in shapes], centre)
    away = np.abs(nearest - centre).max(axis=1)
    kept = away <= 3 * max(np.quantile(away, 0.9, method="lower"), usual, _LEAST_GROUND)
    ordinary = kept & (sizes <= max(3 * usual, np.ptp(nearest[kept], axis=0).max() / 10))
    bulk = box_of([nearest[kept], *boxes[ordinary]])
    size = np.ptp(bulk, axis=0)
    if (np.ptp(whole, axis=0) <= size + size.max() / 5).all():
        return whole
    margin = np.maximum(size * 0.03, (_LEAST_GROUND - size) / 2)
    return np.array([np.maximum(bulk[0] - margin, whole[0]), np.minimum(bulk[1] + margin, whole[1])])
