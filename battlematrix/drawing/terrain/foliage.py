"""Where trees, bushes and puffs of smoke stand."""

from collections.abc import Sequence

import numpy as np
import pygame

from battlematrix.drawing.terrain import scatter
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, grown, overlap, right_of
from battlematrix.drawing.terrain.foliage_sprites import plant
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import unlit

_FLOOR = unlit((94, 112, 62))
_ORCHARD_FLOOR = unlit((122, 146, 78))
_FLOOR_EDGE = unlit((52, 72, 42))
_HEDGE = (44, 72, 38)
_HAZE = (222, 223, 222)
_BUSHES_FROM = 7
"""Pixels an inch."""


def _is_orchard(wood: FeatureShape) -> bool:
    return "orchard" in wood.feature.name.casefold()


def paint_floors(canvas: InchCanvas, woods: Sequence[FeatureShape]) -> None:
    """Paints the ground under woods. It shows their true outlines, which the trees only roughly follow."""
    canvas.merged(_FLOOR, _FLOOR_EDGE, woods, canvas.weight(0.05, min(1, canvas.zoom / 6)))
    for wood in woods:
        if _is_orchard(wood):
            canvas.fill(_ORCHARD_FLOOR, wood)
        if canvas.shows_detail(wood, 30):
            points, luck = scatter.within(wood, canvas.view, 0.3, 0.08)
            canvas.discs(varied(unlit((112, 116, 64)), luck[:, 0], 0.3), points, 0.02 + luck[:, 1] * 0.04)


def paint_trees(canvas: InchCanvas, woods: Sequence[FeatureShape], clearings: Sequence[FeatureShape]) -> None:
    """Trees leave `clearings` bare, so that a road or a house in a wood can be seen."""
    for wood in woods:
        if not canvas.shows_detail(wood):
            continue
        if _is_orchard(wood):
            groups = [("fruit", *_rows(canvas, wood), 0.52, 0.7)]
        else:
            groups = [("tree", *scatter.within(wood, canvas.view, 1.25, 0.85, jitter=0.8), 0.66, 1.0)]
            if wood.closed:
                groups.insert(0, ("tree", *_fringe(canvas, wood), 0.44, 0.62))
        for sort, points, luck, least, most in groups:
            keep = scatter.clear_of(points, wood, clearings, least)
            plant(canvas, sort, points[keep], luck[keep], least, most)


def _fringe(canvas: InchCanvas, wood: FeatureShape) -> tuple[Array, Array]:
    points, along, luck = canvas.along(wood, 0.8, 2)
    points = points + right_of(along) * (0.42 + luck[:, 2:3] * 0.22)
    keep = wood.depth(points, 1) > 0.34
    return points[keep], luck[keep]


def _rows(canvas: InchCanvas, wood: FeatureShape) -> tuple[Array, Array]:
    """An orchard's trees, in rows that follow its longest side."""
    turn = np.array([wood.axis, right_of(wood.axis)])
    middle = (np.array(wood.box[:2]) + wood.box[2:]) / 2
    left, top, right, bottom = grown(overlap(wood.box, grown(canvas.view, 1.5)), 0.1)
    corners = (np.array([(left, top), (right, top), (right, bottom), (left, bottom)]) - middle) @ turn.T
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    points, luck = scatter.over((left, top, right, bottom), 1.32, wood.seed, jitter=0.16)
    points = points @ turn + middle
    keep = wood.depth(points, 1) > 0.32
    return points[keep], luck[keep]


def paint_hedge_banks(canvas: InchCanvas, hedges: Sequence[FeatureShape]) -> None:
    for hedge in hedges:
        canvas.stroke(_HEDGE, hedge.points, canvas.weight(0.4 if canvas.zoom >= _BUSHES_FROM else 0.55))


def paint_bushes(canvas: InchCanvas, hedges: Sequence[FeatureShape]) -> None:
    for hedge in hedges:
        if canvas.shows_detail(hedge, _BUSHES_FROM):
            points, along, luck = canvas.along(hedge, 0.34)
            plant(canvas, "bush", points + right_of(along) * (luck[:, 2:3] - 0.5) * 0.16, luck, 0.26, 0.42)


def paint_smoke(canvas: InchCanvas, clouds: Sequence[FeatureShape]) -> None:
    """A haze over the whole outline, thin enough to show the ground, and puffs within it."""
    if not clouds:
        return
    haze = InchCanvas(pygame.Surface(canvas.surface.size, pygame.SRCALPHA), canvas.corner, canvas.scale)
    haze.surface.fill((*_HAZE, 0))
    for cloud in clouds:
        haze.fill(_HAZE, cloud)
        if cloud.closed and canvas.shows_detail(cloud):
            haze.soften(_HAZE, cloud.points)
    haze.surface.set_alpha(115)
    canvas.surface.blit(haze.surface, (0, 0))
    for cloud in clouds:
        if canvas.shows_detail(cloud):
            if cloud.closed:
                plant(canvas, "smoke", *_fringe(canvas, cloud), 0.65, 0.9)
            plant(canvas, "smoke", *scatter.within(cloud, canvas.view, 1.2, 0.9), 0.9, 1.4)
