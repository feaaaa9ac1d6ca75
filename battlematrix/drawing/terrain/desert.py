"""Desert ground: sand, rocky hills, wadis, palms, thorn and flat roofs."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import pygame

from battlematrix.drawing.colour_mixing import Colour, mix, shade
from battlematrix.drawing.terrain import detail_scatter, flat_ground, foliage, stonework, water
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, Layers, grown, right_of, rings_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY, LightMap, roughen, unlit

_SAND = unlit((186, 162, 114))
_GLARE = (30, 24, 16)
"""Added after the light, which can only darken."""
_ROCK = unlit((140, 98, 70))
_BANK = unlit((150, 114, 74))
_TRACK = unlit((172, 140, 94))
_BED = unlit((180, 164, 130))
_SCRUB = unlit((162, 148, 96))
_GROVE = unlit((136, 136, 80))
_MUD_BRICK = (184, 142, 104)
_OUTLINE = (84, 60, 42)
_THORN = (104, 88, 56)
_TURNS = np.linspace(0, 2 * np.pi, 6, endpoint=False)


def paint_ground(canvas: InchCanvas, layers: Layers) -> None:
    canvas.surface.fill(_SAND)
    _paint_ripples(canvas)
    _paint_hills(canvas, layers["hill"])
    flat_ground.paint_crops(canvas, layers["crops"])
    water.paint_marshes(canvas, layers["marsh"])
    for colour, palms in ((_SCRUB, False), (_GROVE, True)):
        woods = [wood for wood in layers["woods"] if _is_grove(wood) == palms]
        canvas.merged(colour, shade(colour, 0.8), woods, canvas.weight(0.05, 0.5))
    flat_ground.paint_contours(canvas, layers)
    flat_ground.paint_plain(canvas, layers["plain"])
    _paint_wadis(canvas, [each for each in layers["trench"] if _is_wadi(each)])
    flat_ground.paint_roads(canvas, layers["road"], _SAND, _TRACK)
    water.paint_waters(canvas, layers["water"])
    water.paint_fords(canvas, layers["ford"], layers["water"])
    flat_ground.paint_trenches(canvas, [each for each in layers["trench"] if not _is_wadi(each)])

    light = LightMap(canvas, patchiness=0.6)
    light.raise_hills(layers["hill"])
    hollows = [*filter(_is_wadi, layers["trench"]), *filter(flat_ground.is_sunken, layers["road"])]
    light.sink(hollows, layers["road"])
    light.deepen(layers["water"], layers["ford"])
    light.cast(layers, without="woods")
    light.shine()
    # Blitting adds many times faster than filling does.
    glare = pygame.Surface(canvas.surface.size, 0, 32)
    glare.fill(_GLARE)
    canvas.surface.blit(glare, (0, 0), special_flags=pygame.BLEND_RGB_ADD)

    stonework.paint_bridges(canvas, layers["bridge"], layers["water"])
    _paint_thorn_fences(canvas, layers["hedge"])
    stonework.paint_walls(canvas, layers["wall"])
    stonework.paint_high_walls(canvas, layers["high-wall"])
    for house in layers["building"]:
        _paint_house(canvas, house)


def paint_sprites(canvas: InchCanvas, layers: Layers) -> None:
    roughen(canvas)
    bare = foliage.clearings(layers)
    for wood in layers["woods"]:
        if canvas.shows_detail(wood):
            sort, spacing, least, most = (
                ("palm", 1.2, 0.7, 1.05) if _is_grove(wood) else ("thorn", 0.85, 0.18, 0.46)
            )
            points, luck = detail_scatter.within(wood, canvas.view, spacing, least / 2)
            keep = detail_scatter.clear_of(points, wood, bare, least / 2)
            foliage.plant(canvas, sort, points[keep], luck[keep], least, most)
    foliage.paint_smoke(canvas, layers["smoke"])


def _is_grove(wood: FeatureShape) -> bool:
    """Whether a wood is drawn as palms. Woods that hide nothing are drawn as scrub."""
    return wood.kind.sight != "clear"


def _is_wadi(trench: FeatureShape) -> bool:
    return trench.look == "wadi"


def _paint_ripples(canvas: InchCanvas) -> None:
    if canvas.zoom < 8:
        return
    points, luck = detail_scatter.over(grown(canvas.view, 3), 2.3, 4)
    points, luck = points[luck[:, 3] < 0.6], luck[luck[:, 3] < 0.6]
    steps = np.linspace(-1, 1, 11)
    for row in range(3):
        xs = steps * (0.5 + luck[:, row, None] * 0.8) + row * 0.2
        ys = np.sin(xs * 2.6 + luck[:, 1:2] * 6) * 0.09 - xs * 0.3 + row * 0.32
        crest = points[:, None] + np.stack([xs, ys], axis=2)
        for tone, depth in ((0.93, 0.09), (1.04, -0.07)):
            slope = crest + np.outer(1 - steps**2, AWAY) * depth
            canvas.polygons(shade(_SAND, tone), np.concatenate([crest, slope[:, ::-1]], axis=1))
    if canvas.zoom >= 14:
        _rocks(canvas, mix(_SAND, _ROCK, 0.5), *detail_scatter.over(grown(canvas.view, 0.3), 1.7, 5), 0.1)


def _rocks(canvas: InchCanvas, colour: Colour, points: Array, luck: Array, largest: float) -> None:
    turns = _TURNS + luck[:, 1:2] * 6
    radii = largest * (0.25 + 0.75 * luck[:, :1] ** 3) * (1 + 0.22 * np.sin(turns * 2 + luck[:, 2:3] * 6))
    rings = rings_of(turns, radii)
    drop = radii.mean(axis=1)[:, None, None] * AWAY
    canvas.polygons(shade(colour, 0.62), points[:, None] + rings + drop * 0.45)
    canvas.polygons(varied(colour, luck[:, 3], 0.08), points[:, None] + rings)
    canvas.polygons(shade(colour, 1.16), points[:, None] + rings * 0.55 - drop * 0.3)


def _paint_hills(canvas: InchCanvas, hills: Sequence[FeatureShape]) -> None:
    """Darker and stonier with each level. They come lowest first."""
    for level, group in groupby(hills, lambda hill: hill.feature.level):
        alike = list(group)
        colour = mix(_SAND, _ROCK, 1 - 0.66 ** max(0, level))
        canvas.merged(colour, shade(_ROCK, 0.8), alike, canvas.weight(0.045, min(1.2, canvas.zoom / 6)))
        for hill in alike:
            if canvas.shows_detail(hill, 8):
                _rocks(canvas, shade(colour, 0.92), *detail_scatter.within(hill, canvas.view, 0.9, 0.4), 0.3)


def _paint_wadis(canvas: InchCanvas, wadis: Sequence[FeatureShape]) -> None:
    canvas.merged(_BED, shade(_BANK, 0.66), wadis, 0.06)
    for wadi in wadis:
        if not canvas.shows_detail(wadi, 6):
            continue
        if wadi.closed:
            points, along, luck = canvas.along(wadi, 0.16)
            # No bank crosses the mouth of a branch.
            keep = detail_scatter.clear_of(points, wadi, wadis, 0)
            points, along, luck = points[keep], along[keep], luck[keep]
            with canvas.inside(wadi):
                canvas.discs(_BANK, points, 0.36 + luck[:, 0] * 0.2)
                tips = points + right_of(along) * (0.2 + luck[:, 1:2] * 0.35)
                gullies = np.stack([points - along * 0.05, points + along * 0.05, tips], axis=1)
                canvas.polygons(shade(_BANK, 0.74), gullies[luck[:, 2] < 0.6])
        if canvas.zoom >= 10:
            _rocks(canvas, shade(_BED, 0.86), *detail_scatter.within(wadi, canvas.view, 0.42, 0.5), 0.13)


def _paint_thorn_fences(canvas: InchCanvas, fences: Sequence[FeatureShape]) -> None:
    for fence in fences:
        canvas.stroke(_THORN, fence.points, canvas.weight(0.26))
        if canvas.shows_detail(fence, 8):
            points, _, luck = canvas.along(fence, 0.05)
            twigs = np.stack([np.cos(luck[:, 0] * 7), np.sin(luck[:, 0] * 7)], axis=1) * 0.22
            points = points + (luck[:, 1:3] - 0.5) * 0.3
            canvas.bars(varied(_THORN, luck[:, 3], 0.45), points - twigs, points + twigs, 0.04)


def _paint_house(canvas: InchCanvas, house: FeatureShape) -> None:
    """A flat roof inside a parapet, with a dome if it is square and otherwise a hatch and matting."""
    colour = shade(_MUD_BRICK, 0.94 + house.seed % 4 * 0.04)
    canvas.fill(colour, house)
    if not house.closed or not canvas.shows_detail(house):
        return
    middle = house.points[:-1].mean(axis=0)[None]
    room = float(house.depth(middle, 2)[0])
    along, across = house.axis, right_of(house.axis)
    with canvas.inside(house):
        canvas.stroke(shade(colour, 0.7), house.points + AWAY * 0.14, 0.42)
        canvas.stroke(shade(colour, 1.14), house.points, 0.42)
        if room > 0.6 and house.area < 4.3 * room**2:
            canvas.discs(shade(colour, 0.62), middle + AWAY * room * 0.16, room * 0.66)
            for step in np.linspace(0, 1, 14).tolist():
                lime = mix((176, 164, 150), (255, 252, 240), step**0.7)
                canvas.discs(lime, middle - AWAY * room * 0.24 * step, room * 0.66 * (1 - step * 0.85))
        elif room > 0.6:
            hatch = middle + (along * 0.8 + across * 0.25) * room
            canvas.bars(_OUTLINE, hatch - along * 0.2, hatch + along * 0.2, 0.4)
            reeds = middle + np.outer(np.linspace(-0.85, 0.1, 9), along) * room
            straw = [shade((176, 146, 84), 0.8 + 0.2 * (reed % 2)) for reed in range(9)]
            canvas.bars(straw, reeds - across * room * 0.5, reeds + across * room * 0.35, room * 0.13)
    canvas.stroke(_OUTLINE, house.points, canvas.weight(0.05, min(1.2, canvas.zoom / 8)))
