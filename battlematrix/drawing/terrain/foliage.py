"""Trees, bushes and puffs of smoke: where they stand, and their sprites, modelled as heaps of lit balls."""

import cmath
import math
import random
from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from battlematrix.drawing.colour_mixing import shade
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, Layers, grown, overlap, right_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY, unlit
from battlematrix.progress import may_pause

_FLOOR = unlit((94, 112, 62))
_ORCHARD_FLOOR = unlit((122, 146, 78))
_FLOOR_EDGE = unlit((52, 72, 42))
_HEDGE = (44, 72, 38)
_HAZE = (222, 223, 222)
_BUSHES_FROM = 7
"""Pixels an inch."""
_COLOURS = {
    "tree": ((72, 118, 58), (58, 104, 60), (90, 128, 56), (66, 112, 50)),
    "fruit": ((104, 138, 66), (90, 130, 68), (114, 140, 70)),
    "bush": ((68, 110, 52), (82, 120, 54), (60, 102, 54)),
    "thorn": ((136, 138, 84), (118, 126, 78), (150, 140, 92)),
    "palm": ((82, 130, 62), (104, 140, 62), (68, 118, 66), (92, 128, 54)),
    "smoke": ((236, 236, 232), (216, 217, 218)),
}
_REACH = 1.4
"""A sprite's half-width in crown radii, which leaves room for its shadow."""
_SIZES = 5


def _is_orchard(wood: FeatureShape) -> bool:
    return wood.look == "orchard"


def paint_floors(canvas: InchCanvas, woods: Sequence[FeatureShape]) -> None:
    """Paints the ground under woods. It shows their true outlines, which the trees only roughly follow."""
    canvas.merged(_FLOOR, _FLOOR_EDGE, woods, canvas.weight(0.05, min(1, canvas.zoom / 6)))
    for wood in woods:
        if _is_orchard(wood):
            canvas.fill(_ORCHARD_FLOOR, wood)
        if canvas.shows_detail(wood, 30):
            points, luck = detail_scatter.within(wood, canvas.view, 0.3, 0.08)
            canvas.discs(varied(unlit((112, 116, 64)), luck[:, 0], 0.3), points, 0.02 + luck[:, 1] * 0.04)


def paint_trees(canvas: InchCanvas, layers: Layers) -> None:
    bare = clearings(layers)
    for wood in layers["woods"]:
        if not canvas.shows_detail(wood):
            continue
        if _is_orchard(wood):
            groups = [("fruit", *_rows(canvas, wood), 0.52, 0.7)]
        else:
            groups = [("tree", *detail_scatter.within(wood, canvas.view, 1.25, 0.85, jitter=0.8), 0.66, 1.0)]
            if wood.closed:
                groups.insert(0, ("tree", *_fringe(canvas, wood), 0.44, 0.62))
        for sort, points, luck, least, most in groups:
            keep = detail_scatter.clear_of(points, wood, bare, least)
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
    points, luck = detail_scatter.over((left, top, right, bottom), 1.32, wood.seed, jitter=0.16)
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
            plant(canvas, "smoke", *detail_scatter.within(cloud, canvas.view, 1.2, 0.9), 0.9, 1.4)


def clearings(layers: Layers) -> list[FeatureShape]:
    """The features on which no tree is drawn, so that a road or a house in a wood can be seen."""
    bare = ("road", "water", "ford", "bridge", "trench", "building", "wall", "high-wall")
    return [shape for look in bare for shape in layers[look]]


def plant(canvas: InchCanvas, sort: str, points: Array, luck: Array, least: float, most: float) -> None:
    """Draws crowns with radii from `least` to `most` inches. `luck` sets their size, colour and order."""
    variants = len(_COLOURS[sort])
    halves = np.maximum(1, np.rint(np.linspace(least, most, _SIZES) * _REACH * canvas.scale)).astype(int)
    order = np.argsort(luck[:, 0] + luck[:, 3], kind="stable")
    half = halves[(luck[order, 0] * _SIZES).astype(int)]
    corners = canvas.pixels(points[order]) - half[:, None]
    seen = ((corners > -2 * half[:, None]) & (corners < canvas.surface.size)).all(axis=1)
    picks = (luck[order, 1] * variants).astype(int)
    crowns = zip(picks[seen].tolist(), half[seen].tolist(), corners[seen].tolist(), strict=True)
    canvas.surface.fblits(
        [(_sprite(sort, pick, 2 * size), corner) for pick, size, corner in crowns], pygame.BLEND_PREMULTIPLIED
    )


@cache_images(4_000_000)
def _sprite(sort: str, variant: int, size: int) -> pygame.Surface:
    model = _palm(variant) if sort == "palm" else _model(sort, variant, 80 if size <= 80 else 256)
    return pygame.transform.smoothscale(model, (size, size))


@cache
def _palm(variant: int) -> pygame.Surface:
    """Two rings of feathered fronds over their shadow."""
    chance = random.Random(f"palm {variant}")
    sprite = pygame.Surface((384, 384), pygame.SRCALPHA)
    unit, middle = sprite.width / 2 / _REACH, complex(*sprite.get_rect().center)
    away = complex(*AWAY)
    fronds = []
    for count, length, tone in ((9, 1.0, 0.82), (6, 0.68, 1.14)):
        for number in range(count):
            way = cmath.rect(1, (number + chance.uniform(-0.2, 0.2)) * math.tau / count + variant)
            fronds.append((way * length * chance.uniform(0.88, 1.05), tone - 0.2 * (way / away).real))
    for shadow in (True, False):
        for reach, tone in fronds:
            for side in (1, -1):
                spine = [complex(step / 14, 0.14 * (step / 14) ** 2) for step in range(15)]
                widths = (math.sin(math.pi * (n / 14) ** 1.2) * (0.1 if n % 2 else 0.2) for n in range(15))
                edge = [at + width * (0.5 + side * 1j) for at, width in zip(spine, widths, strict=True)]
                ring = [middle + (at * reach + away * 0.36 * shadow) * unit for at in (*spine, *edge[::-1])]
                paint = (0, 0, 0, 84) if shadow else shade(_COLOURS["palm"][variant], tone + side * 0.1)
                pygame.draw.polygon(sprite, paint, [(at.real, at.imag) for at in ring])
    pygame.draw.circle(sprite, (150, 116, 56), sprite.get_rect().center, unit * 0.09)
    return sprite


@cache
def _model(sort: str, variant: int, size: int) -> pygame.Surface:
    chance = random.Random(f"{sort} {variant}")
    axis = np.linspace(-_REACH, _REACH, size, dtype=np.float32)
    height = np.zeros((size, size), dtype=np.float32)
    light = np.zeros_like(height)

    def ball(x: float, y: float, z: float, radius: float, base: float, contrast: float) -> None:
        may_pause()
        columns, rows = (slice(*np.searchsorted(axis, [c - radius, c + radius])) for c in (x, y))
        dx, dy = (axis[columns, None] - x) / radius, (axis[None, rows] - y) / radius
        dz = np.sqrt(np.maximum(1 - dx * dx - dy * dy, 0))
        top = (dz > 0) & (z + dz * radius > height[columns, rows])
        height[columns, rows][top] = (z + dz * radius)[top]
        light[columns, rows][top] = (base + contrast * (dz * 0.7 - 0.5 - dx * 0.45 - dy * 0.55))[top]

    boughs = 9 if sort in ("bush", "thorn") else 15
    for bough in range(boughs):
        out = 0.68 * math.sqrt(bough / (boughs - 1))
        turn = bough * 2.4 + variant + chance.uniform(-0.3, 0.3)
        x, y = out * math.cos(turn), out * math.sin(turn)
        lit = 1.04 - out * 0.22 - (x * 0.6 + y * 0.75) * (0.12 if sort == "smoke" else 0.34)
        ball(x, y, 1 - out * out, chance.uniform(0.3, 0.42), lit, 0.12 if sort == "smoke" else 0.36)
    if sort != "smoke":
        under, lit_under = height.copy(), light.copy()
        for _ in range(110 if size <= 80 else 420):
            column, row = (int(size * chance.uniform(0.14, 0.86)) for _ in range(2))
            if under[column, row]:
                lit = float(lit_under[column, row]) * chance.uniform(0.9, 1.14)
                radius = chance.uniform(0.04, 0.075) * (1.4 if sort == "bush" else 1)
                ball(float(axis[column]), float(axis[row]), float(under[column, row]), radius, lit, 0.16)

    solid = (height > 0).astype(np.float32)
    if sort == "smoke":
        solid *= np.clip(1 - np.hypot(axis[:, None], axis[None, :]), 0, 0.6) * 0.85
        alpha = solid
    else:
        away = np.hypot(axis[:, None] - AWAY[0] * 0.3, axis[None, :] - AWAY[1] * 0.3)
        alpha = np.maximum(solid, np.clip((1.12 - away) * 1.6, 0, 0.45))
    # Sunlit leaves turn yellow and shaded ones blue.
    tint = light[..., None] ** np.array((1, 1, 1) if sort == "smoke" else (1.35, 1.05, 0.75))
    sprite = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(sprite)[:] = np.minimum(tint * _COLOURS[sort][variant], 255) * solid[..., None]
    pygame.surfarray.pixels_alpha(sprite)[:] = alpha * 255
    return sprite
