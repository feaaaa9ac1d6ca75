"""Wet ground: marshes, rivers and ponds, and fords."""

from collections.abc import Sequence

import numpy as np

from battlematrix.drawing.colour_mixing import mix, shade
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import FeatureShape, meets, right_of, rings_of
from battlematrix.drawing.terrain.flat_ground import GRASS, tufts
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY, unlit

_WATER = unlit((98, 146, 160))
_SHALLOWS = unlit((138, 170, 166))
_MUD = unlit((132, 118, 82))
_GRAVEL = unlit((170, 158, 126))
_MARSH = unlit((98, 116, 84))
_FORD_COATS = ((shade(_GRAVEL, 0.86), 0.3), (mix(_GRAVEL, _SHALLOWS, 0.5), 0.1), (_SHALLOWS, 0))
_TURNS = np.linspace(0, 2 * np.pi, 20, endpoint=False)


def paint_marshes(canvas: InchCanvas, marshes: Sequence[FeatureShape]) -> None:
    canvas.merged(_MARSH, shade(_MARSH, 0.72), marshes, canvas.weight(0.05, 0.5))
    for marsh in marshes:
        if not canvas.shows_detail(marsh, 4):
            continue
        points, luck = detail_scatter.within(marsh, canvas.view, 1.15, 0.55)
        lobes, squash = np.sin(_TURNS * 3 + luck[:, 1:2] * 6), np.sin(_TURNS * 2 + luck[:, 2:3] * 6)
        radii = (0.16 + luck[:, :1] * 0.32) * (1 + 0.2 * lobes + 0.15 * squash)
        for colour, extra in ((shade(_MARSH, 0.78), 0.07), (mix(_WATER, _MARSH, 0.25), 0)):
            rings = rings_of(_TURNS, radii * 1.2 + extra, radii * 0.7 + extra)
            canvas.polygons(colour, points[:, None] + rings)
        if canvas.zoom >= 10:
            for spacing, colour in ((0.7, shade(_MARSH, 0.56)), (0.9, unlit((170, 170, 104)))):
                tufts(canvas, colour, *detail_scatter.within(marsh, canvas.view, spacing, 0.25), 0.28)


def paint_waters(canvas: InchCanvas, waters: Sequence[FeatureShape]) -> None:
    if canvas.zoom >= 4:
        for colour, grow in ((shade(GRASS, 0.84), 0.32), (_MUD, 0.18)):
            for water in waters:
                canvas.fill(colour, water, grow)
    canvas.merged(_WATER, shade(_MUD, 0.55), waters, 0.05)
    for water in waters:
        if canvas.shows_detail(water, 10):
            _ripples(canvas, water)


def _ripples(canvas: InchCanvas, water: FeatureShape) -> None:
    """They run with a stream, and lie level on a pond."""
    if water.closed or water.width > 6:
        points, luck = detail_scatter.within(water, canvas.view, 0.9, 0.45)
        along = np.tile([1.0, 0.0], (len(points), 1))
    else:
        points, along, luck = canvas.along(water, 0.7 / max(1, water.width), water.width + 1)
        points = points + right_of(along) * (luck[:, 2:3] - 0.5) * water.width * 0.7
    reach, bow = along * (0.12 + luck[:, :1] * 0.25), right_of(along) * 0.02
    glints = np.stack([points - reach, points + bow, points + reach, points - bow * 0.2], axis=1)
    canvas.polygons(varied(shade(_WATER, 1.2), luck[:, 1], 0.08), glints)


def paint_fords(canvas: InchCanvas, fords: Sequence[FeatureShape], waters: Sequence[FeatureShape]) -> None:
    for ford in fords:
        canvas.fill(_GRAVEL if canvas.shows_detail(ford) else _SHALLOWS, ford)
        if not canvas.shows_detail(ford):
            continue
        crossed = [water for water in waters if meets(water.box, ford.box)]
        with canvas.inside(ford):
            for colour, grow in _FORD_COATS:
                for water in crossed:
                    canvas.fill(colour, water, grow)
        if canvas.zoom >= 10:
            points, luck = detail_scatter.within(ford, canvas.view, 0.36, 0.1)
            radii = 0.03 + luck[:, 0] ** 2 * 0.08
            canvas.discs(shade(_SHALLOWS, 0.62), points + AWAY * 0.03, radii)
            canvas.discs(varied(_GRAVEL, luck[:, 1], 0.14), points, radii)
