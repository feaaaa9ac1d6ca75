"""Ground that lies flat: grass, hills, crops, roads and trenches, and kinds with no look of their own."""

import copy
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from battlematrix.drawing.colour_mixing import Colour, mix, shade
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, Layers, grown, meets, right_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY, unlit

GRASS = unlit((112, 136, 78))
_UPLAND = unlit((178, 172, 112))
_CONTOUR = unlit((92, 84, 46))
_CROPS = (unlit((186, 166, 94)), unlit((166, 164, 94)), unlit((182, 160, 100)))
_ROAD = unlit((180, 161, 122))
_RUTS = ((0.26, 0.36, 0.48, 0.6, 0.76, 1), (1.01, 0.98, 0.88, 0.98, 1.01, 0.9))
"""Shares of the way from a road's crown to its verge, and how pale it is there."""
_EARTH = unlit((112, 88, 58))
_BANK = unlit((148, 114, 72))
_SANDBAG = unlit((180, 164, 122))
_FLOWERS = (unlit((190, 190, 176)), unlit((190, 176, 70)))


def paint_hills(canvas: InchCanvas, hills: Sequence[FeatureShape]) -> None:
    """Paler with each level. They come lowest first."""
    for level, group in groupby(hills, lambda hill: hill.feature.level):
        colour = mix(GRASS, _UPLAND, 1 - 0.66 ** max(0, level))
        canvas.merged(colour, _CONTOUR, list(group), _contour_width(canvas))


def paint_contours(canvas: InchCanvas, layers: Layers) -> None:
    """Carry the outlines of hills across whatever has been laid over them."""
    if canvas.zoom < 8:
        return
    for cover in (*layers["crops"], *layers["marsh"], *layers["woods"]):
        under = [hill for hill in layers["hill"] if meets(hill.box, cover.box)]
        if under and canvas.shows_detail(cover):
            with canvas.inside(cover):
                for hill in under:
                    canvas.stroke(_CONTOUR, hill.points, _contour_width(canvas))


def _contour_width(canvas: InchCanvas) -> float:
    return canvas.weight(0.045, min(1.4, canvas.zoom / 6))


def paint_tufts(canvas: InchCanvas) -> None:
    if canvas.zoom < 14:
        return
    points, luck = detail_scatter.over(grown(canvas.view, 0.3), 1.5, 1)
    tufts(canvas, shade(GRASS, 0.82), points, luck, 0.16)
    if canvas.zoom >= 40:
        points, luck = detail_scatter.over(grown(canvas.view, 0.3), 0.62, 2)
        tufts(canvas, shade(GRASS, 1.15), points, luck, 0.1)
        points, luck = detail_scatter.over(grown(canvas.view, 0.3), 2.6, 3)
        colours = [_FLOWERS[int(pick * 2)] for pick in luck[:, 0]]
        for pair in ([1, 2], [2, 3], [3, 1]):
            canvas.discs(colours, points + luck[:, pair] * 0.3, 0.02)


def tufts(canvas: InchCanvas, colour: Colour, roots: Array, luck: Array, height: float) -> None:
    for blade, lean in enumerate((-0.55, 0, 0.55)):
        feet = roots + np.array([lean * height * 0.3, 0])
        tips = np.stack([lean + (luck[:, 3] - 0.5) * 0.5, -0.6 - luck[:, blade] * 0.7], axis=1)
        canvas.bars(colour, feet, feet + tips * height, height * 0.09)


def paint_crops(canvas: InchCanvas, fields: Sequence[FeatureShape]) -> None:
    for field in fields:
        colour = _CROPS[field.seed % len(_CROPS)]
        canvas.fill(colour, field)
        if not canvas.shows_detail(field):
            continue
        spacing = 0.4 if canvas.zoom >= 10 else 1.2
        with canvas.inside(field):
            starts, ends = detail_scatter.rows_across(field, canvas.view, spacing, field.axis)
            canvas.bars(shade(colour, 0.8), starts, ends, spacing * 0.28)
            ridge = right_of(field.axis) * spacing * 0.4
            canvas.bars(shade(colour, 1.07), starts + ridge, ends + ridge, spacing * 0.22)
            if canvas.zoom >= 40:
                points, luck = detail_scatter.within(field, canvas.view, 0.24, 0)
                ears = np.stack([luck[:, 0] * 0.08, -0.07 - luck[:, 1] * 0.08], axis=1)
                canvas.bars(varied(colour, luck[:, 2], 0.24), points, points + ears, 0.03)
        canvas.stroke(shade(colour, 0.62), field.points, canvas.weight(0.06))


def is_sunken(road: FeatureShape) -> bool:
    return not road.closed and (road.feature.cover or road.kind.cover) != "none"


def _bed(road: FeatureShape) -> FeatureShape:
    """A sunken road's banks lie within its width, where the rules put the cover."""
    bed = copy.copy(road)
    bed.width = max(road.width * 0.58, road.width - 1.1)
    return bed


def _paint_banks(canvas: InchCanvas, lanes: Sequence[FeatureShape], ground: Colour) -> None:
    for lane in lanes:
        canvas.fill(shade(ground, 1.12), lane, 0.24)
    canvas.merged(_BANK, shade(_EARTH, 0.6), lanes, 0.06)
    for lane in lanes:
        if canvas.shows_detail(lane, 10):
            points, along, luck = canvas.along(lane, 0.24, lane.width)
            for side in (1, -1):
                out = right_of(along) * side * lane.width / 2
                tips = points + out * (0.6 + luck[:, 1 + side, None] * 0.22)
                gullies = np.stack([points + out - along * 0.06, points + out + along * 0.06, tips], axis=1)
                canvas.polygons(shade(_BANK, 0.66), gullies)


def paint_roads(
    canvas: InchCanvas, roads: Sequence[FeatureShape], ground: Colour = GRASS, dust: Colour = _ROAD
) -> None:
    """Each coat goes on every road before the next, so that junctions have no seams."""
    if canvas.zoom >= 8:
        for road in roads:
            canvas.fill(mix(ground, _EARTH, 0.35), road, 0.13)
    _paint_banks(canvas, [road for road in roads if is_sunken(road)], ground)
    roads = [_bed(road) if is_sunken(road) else road for road in roads]
    canvas.merged(shade(dust, 0.92), shade(dust, 0.66), roads, 0.05)
    worn = [road for road in roads if canvas.shows_detail(road, 8)]
    for share in np.linspace(0.92, 0.26, 7 if canvas.zoom < 60 else 18).tolist():
        tone = float(np.interp(share, *_RUTS))
        for road in worn:
            if not road.closed:
                canvas.stroke(shade(dust, tone), road.points, road.width * share)
    for road in worn:
        if road.closed:
            canvas.fill(shade(dust, 0.97), road)
    if canvas.zoom >= 30:
        for road in worn:
            points, luck = detail_scatter.within(road, canvas.view, 0.36, 0.06)
            canvas.discs(varied(shade(dust, 0.88), luck[:, 0], 0.2), points, 0.01 + luck[:, 1] ** 3 * 0.035)


def paint_trenches(canvas: InchCanvas, trenches: Sequence[FeatureShape]) -> None:
    canvas.merged(shade(_EARTH, 0.66), _EARTH, trenches, 0.1)
    for trench in trenches:
        if not canvas.shows_detail(trench, 8):
            continue
        with canvas.inside(trench):
            starts, ends = detail_scatter.rows_across(trench, canvas.view, 0.26, right_of(trench.axis))
            canvas.bars(shade(_EARTH, 0.95), starts, ends, 0.18)
            if trench.closed:
                canvas.stroke(shade(_EARTH, 0.48), trench.points + AWAY * 0.1, 0.56)
        if trench.closed:
            points, along, luck = canvas.along(trench, 0.38)
            keep = detail_scatter.clear_of(points - right_of(along) * 0.05, trench, trenches, 0)
            points, along, luck = points[keep] + right_of(along[keep]) * 0.08, along[keep], luck[keep]
            for paints, radius in ((shade(_EARTH, 0.5), 0.125), (varied(_SANDBAG, luck[:, 0], 0.1), 0.095)):
                canvas.bars(paints, points - along * 0.08, points + along * 0.08, 2 * radius)
                canvas.discs(paints, points - along * 0.08, radius)
                canvas.discs(paints, points + along * 0.08, radius)


def paint_plain(canvas: InchCanvas, shapes: Sequence[FeatureShape]) -> None:
    """Coloured by cover, hatched where it is closed, and hatched the other way where it hides."""
    for shape in shapes:
        cover = shape.feature.cover or shape.kind.cover
        closed = shape.kind.impassable if shape.feature.impassable is None else shape.feature.impassable
        colour = unlit({"none": (150, 132, 98), "soft": (76, 108, 64), "hard": (140, 138, 132)}[cover])
        dark = shade(colour, 0.55)
        if not shape.closed and shape.width < 0.3:
            canvas.stroke(dark, shape.points, canvas.weight(0.32, 1.5))
            canvas.stroke(colour, shape.points, 0.2)
            continue
        canvas.merged(colour, dark, [shape], canvas.weight(0.05, 0.5))
        slants = [slant for slant, wanted in ((1, closed), (-1, shape.kind.sight != "clear")) if wanted]
        if slants and canvas.shows_detail(shape, 6):
            with canvas.inside(shape):
                for slant in slants:
                    along = np.array([1, slant]) / np.sqrt(2)
                    canvas.bars(dark, *detail_scatter.rows_across(shape, canvas.view, 0.7, along), 0.07)
