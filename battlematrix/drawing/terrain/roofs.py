"""Buildings, seen as their roofs.

Every eave sends courses of tiles inwards. Painting all the highest courses first and the lowest last leaves
each spot with the tiles of its nearest eave, which makes the ridges, hips and valleys of any outline.
"""

import math
from collections.abc import Sequence

import numpy as np

from battlematrix.drawing.colour_mixing import Colour, shade
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import (
    Array,
    FeatureShape,
    directions,
    grown,
    meets,
    right_of,
)
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY

_TILES = ((146, 106, 84), (120, 124, 132), (138, 114, 90), (142, 98, 82), (128, 126, 126))
"""Weathered, so that a red or a blue piece stands out on any roof."""
_OUTLINE = (42, 34, 30)
_CHIMNEY = (200, 186, 160)
_COURSE = 0.22
_MOST_EDGES = 64


def paint_buildings(canvas: InchCanvas, buildings: Sequence[FeatureShape]) -> None:
    for building in buildings:
        colour = _TILES[building.seed % len(_TILES)]
        canvas.fill(colour, building)
        if building.extent * canvas.zoom < 8:
            continue
        if building.area > 0.1 and len(building.coarse) <= _MOST_EDGES and canvas.shows_detail(building):
            _roof(canvas, building, colour)
        if building.closed:
            canvas.stroke(_OUTLINE, building.points, canvas.weight(0.06, min(1.3, canvas.zoom / 8)))


def _roof(canvas: InchCanvas, building: FeatureShape, colour: Colour) -> None:
    ring = building.coarse
    along, lengths = directions(ring)
    inward = right_of(along)
    rise = 2 * building.area / lengths.sum()
    gables = _gables(along, lengths, 2.3 * rise)
    eaves = [edge for edge in range(len(lengths)) if edge not in gables]
    creep = _creep(inward, gables)

    # A whole number of courses up to the ridge keeps it in the middle of its gable.
    ridge = lengths[gables].max() / 2 if gables else rise
    course = max(ridge / max(1, round(ridge / max(_COURSE, rise / 40))), rise / 60)
    if canvas.zoom < 8:
        course *= 2
    slopes = [shade(colour, 0.98 + 0.3 * float(inward[edge] @ AWAY)) for edge in eaves]
    with canvas.inside(building):
        for number in reversed(range(math.ceil(min(rise * 1.4, max(rise, ridge * 1.3)) / course))):
            low, lip, high = (ring + creep * course * (number + part) for part in (0, 0.16, 1))
            tone = 1 + 0.025 * (number % 2)
            bands, lips = _bands(low, high), _bands(low, lip)
            for edge, slope in zip(eaves, slopes, strict=True):
                canvas.polygon(shade(slope, tone), bands[edge])
                if canvas.zoom >= 40:
                    eave = low[edge : edge + 2] / 2 + high[edge : edge + 2] / 2
                    _tiles(canvas, eave, inward[edge] * course / 2, slope, building.seed + number)
                if canvas.zoom >= 14:
                    canvas.polygon(shade(slope, 0.82), lips[edge])
        middles = (ring[:-1] + ring[1:])[gables] / 2
        if len(lengths) == 4 and len(gables) == 2:
            canvas.stroke(shade(colour, 0.55), middles + AWAY * 0.03, 0.16)
            canvas.stroke(shade(colour, 1.3), middles, 0.11)
        if gables and canvas.zoom >= 8 and len(lengths) <= 8 and ridge >= 0.6:
            pick = building.seed // 8 % len(gables)
            _chimney(canvas, middles[pick] + inward[gables[pick]] * 0.55, along[gables[pick]], colour)


def _gables(along: Array, lengths: Array, widest: float) -> list[int]:
    """Edges that end a wing: square at both corners, and no longer than a wing can be wide."""
    count = len(lengths)
    square = (right_of(np.roll(along, 1, axis=0)) * along).sum(axis=1) > 0.96
    gables: list[int] = []
    for edge in np.argsort(lengths.round(2), kind="stable").tolist():
        before, after = (edge - 1) % count, (edge + 1) % count
        ends_wing = square[edge] and square[after] and lengths[edge] <= widest
        if ends_wing and before not in gables and after not in gables:
            gables.append(edge)
    return gables


def _creep(inward: Array, gables: list[int]) -> Array:
    """How each corner moves as the eaves move an inch inwards and the gables stay put."""
    speed = np.ones((len(inward), 1))
    speed[gables] = 0
    before, earlier = np.roll(inward, 1, axis=0), np.roll(speed, 1, axis=0)
    turn = (right_of(before) * inward).sum(axis=1, keepdims=True)
    straight = np.abs(turn) < 0.05
    mitre = (right_of(before) * speed - right_of(inward) * earlier) / np.where(straight, 1, turn)
    creep = np.where(straight, (inward + before) / 2, mitre)
    return np.concatenate([creep, creep[:1]])


def _bands(low: Array, high: Array) -> Array:
    return np.stack([low[:-1], low[1:], high[1:], high[:-1]], axis=1)


def _tiles(canvas: InchCanvas, course: Array, rise: Array, colour: Colour, seed: int) -> None:
    (left, top), (right, bottom) = np.sort(course, axis=0).tolist()
    if not meets((left, top, right, bottom), grown(canvas.view, 1)):
        return
    points, along, luck = detail_scatter.stations(course, grown(canvas.view, 1), 0.24, seed)
    points = points + along * (luck[:, 1:2] - 0.5) * 0.08
    canvas.bars(varied(colour, luck[:, 0], 0.09), points - rise, points + rise, 0.17)


def _chimney(canvas: InchCanvas, at: Array, across: Array, roof: Colour) -> None:
    for colour, shift, half, width in (
        (shade(roof, 0.5), 0.2, 0.3, 0.36),
        (_OUTLINE, 0, 0.33, 0.42),
        (_CHIMNEY, 0, 0.28, 0.32),
    ):
        centre = at[None] + AWAY * shift
        canvas.bars(colour, centre - across * half, centre + across * half, width)
    canvas.discs(_OUTLINE, at + np.outer([-0.13, 0.13], across), 0.075)
