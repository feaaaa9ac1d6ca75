"""Things built of stone: bridges, field walls and high walls."""

from collections.abc import Sequence

import numpy as np

from battlematrix.drawing.colour_mixing import shade
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, directions, grown, right_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY

_STONE = (184, 182, 172)
_MORTAR = (62, 60, 54)
_DECK = (168, 160, 144)
_COPING = (232, 216, 180)
_HEAVY = (44, 36, 30)


def paint_bridges(
    canvas: InchCanvas, bridges: Sequence[FeatureShape], waters: Sequence[FeatureShape]
) -> None:
    for bridge in bridges:
        canvas.fill(shade(_DECK, 0.84), bridge)
        if not canvas.shows_detail(bridge):
            continue
        if canvas.zoom >= 12:
            with canvas.inside(bridge):
                points, luck = detail_scatter.within(bridge, canvas.view, 0.24, 0, jitter=0.5)
                canvas.discs(varied(_DECK, luck[:, 0], 0.09), points, 0.09 + luck[:, 1] * 0.03)
        if bridge.closed:
            for parapet in _parapets(bridge, waters):
                canvas.stroke(shade(_DECK, 0.55), parapet + AWAY * 0.1, 0.34)
                canvas.stroke(_MORTAR, parapet, canvas.weight(0.38))
                _stones(canvas, parapet, 0.27, bridge.seed)
                canvas.discs(_MORTAR, parapet, 0.25)
                canvas.discs(shade(_STONE, 1.1), parapet, 0.19)


def _parapets(bridge: FeatureShape, waters: Sequence[FeatureShape]) -> Array:
    """The edges that stand over water or, where that tells nothing, those that run the long way."""
    ring = bridge.coarse
    sides = ~detail_scatter.clear_of((ring[:-1] + ring[1:]) / 2, bridge, waters, 0)
    if sides.all() or not sides.any():
        sides = np.abs(directions(ring)[0] @ bridge.axis) > 0.7
    return np.stack([ring[:-1], ring[1:]], axis=1)[sides]


def paint_walls(canvas: InchCanvas, walls: Sequence[FeatureShape]) -> None:
    for wall in walls:
        canvas.stroke(_MORTAR if canvas.zoom >= 6 else _STONE, wall.points, canvas.weight(0.32, 0.8))
    if canvas.zoom >= 6:
        for wall in walls:
            _stones(canvas, wall.coarse, 0.22, wall.seed)


def _stones(canvas: InchCanvas, path: Array, width: float, seed: int) -> None:
    if canvas.zoom < 12:
        canvas.stroke(_STONE, path, width)
        return
    canvas.stroke(shade(_STONE, 0.62), path, width)
    points, along, luck = detail_scatter.stations(path, grown(canvas.view, 1), 0.34, seed)
    reach = along * (0.13 + luck[:, :1] * 0.035) + right_of(along) * (luck[:, 2:3] - 0.5) * 0.04
    side = right_of(along) * width * (0.42 + luck[:, 3:] * 0.12)
    corners = ((1, 0.6), (0.7, 1), (-0.75, 1), (-1, 0.5), (-1, -0.6), (-0.7, -1), (0.75, -1), (1, -0.5))
    rings = np.stack([points + reach * a + side * b for a, b in corners], axis=1)
    canvas.polygons(varied(_STONE, luck[:, 1], 0.16), rings)


def paint_high_walls(canvas: InchCanvas, walls: Sequence[FeatureShape]) -> None:
    """Twice as thick as a field wall, with a pale coping and a pier at every corner and end."""
    coats = ((_HEAVY, 0.62, 0), (shade(_COPING, 0.66), 0.44, 0), (_COPING, 0.28, -0.06))
    for colour, width, shift in coats if canvas.zoom >= 3 else coats[2:]:
        for wall in walls:
            canvas.stroke(colour, wall.points + AWAY * shift, canvas.weight(width, 1))
    for wall in walls:
        if not canvas.shows_detail(wall, 10):
            continue
        points, along, _ = canvas.along(wall, 0.55)
        side = right_of(along) * 0.22
        canvas.bars(shade(_COPING, 0.56), points - side, points + side, 0.025)
        along, lengths = directions(wall.coarse)
        long = lengths > 1.2
        piers = np.concatenate([wall.coarse[:-1][long], wall.coarse[1:][long]])
        along = np.tile(along[long], (2, 1))
        for colour, half in ((_HEAVY, 0.38), (shade(_COPING, 0.8), 0.3), (shade(_COPING, 1.05), 0.19)):
            canvas.bars(colour, piers - along * half, piers + along * half, 2 * half)
