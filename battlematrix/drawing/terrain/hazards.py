"""Fire, rubble, wire and minefields. They look the same on any ground, and are painted over all of it."""

from collections.abc import Callable
from typing import cast

import numpy as np
import pygame

from battlematrix.drawing.colour_mixing import INK, IVORY, Colour, shade
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import Array, FeatureShape, Layers, grown, right_of, rings_of
from battlematrix.drawing.terrain.inch_canvas import FINE, InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY

_FLAME = np.column_stack(
    [
        (0, -0.3, -0.42, -0.36, -0.2, -0.12, 0.12, 0.14, 0.26, 0.36, 0.43, 0.3),
        (0.1, 0, -0.3, -0.75, -0.55, -1, -1.4, -0.95, -0.7, -0.9, -0.35, 0),
    ]
)
"""One tongue of flame, from its foot."""
_DOWN = np.array([0, 1])
_HEATS = (((196, 44, 18), 1), ((250, 132, 24), 0.76), ((255, 222, 96), 0.44))
_STONES = ((176, 170, 158), (158, 92, 66), (128, 124, 118), (200, 190, 168))
_TIMBER = (66, 46, 32)
_STEEL = (214, 218, 222)
_DANGER = (214, 40, 36)


def paint_hazards(canvas: InchCanvas, layers: Layers) -> None:
    if not any(layers[look] for look in LOOKS):
        return
    large = pygame.Surface([side * FINE for side in canvas.surface.size], pygame.SRCALPHA)
    sheet = InchCanvas(large, (canvas.corner[0] * FINE, canvas.corner[1] * FINE), canvas.scale * FINE, FINE)
    for look, paint in LOOKS.items():
        if layers[look]:
            large.fill(0)
            paint(sheet, layers[look])
            canvas.surface.blit(pygame.transform.smoothscale(large, canvas.surface.size))


def _clear(colour: Colour, alpha: int) -> Colour:
    """A translucent paint. It replaces what is on the sheet."""
    return cast(Colour, (*colour, alpha))


def _spots(canvas: InchCanvas, shape: FeatureShape, spacing: float, margin: float) -> tuple[Array, Array]:
    """Points over a shape, or along it if it is too thin for that."""
    if shape.closed and shape.area > 2 * spacing * shape.extent:
        return detail_scatter.within(shape, grown(canvas.view, 2), spacing, margin, jitter=0.8)
    if shape.closed:
        return detail_scatter.within(shape, grown(canvas.view, 2), spacing / 2, 0)
    points, along, luck = canvas.along(shape, spacing / max(shape.width / spacing, 1), 2)
    return points + right_of(along) * (luck[:, 3:] - 0.5) * shape.width * 0.7, luck


def _paint_fires(canvas: InchCanvas, fires: list[FeatureShape]) -> None:
    for step in range(1, 7):
        for fire in fires:
            canvas.fill(_clear((255, 128, 30), 16 * step), fire, (7 - step) * 0.14)
    for fire in fires:
        canvas.fill(_clear((44, 16, 8), 170) if canvas.shows_detail(fire, 4) else _HEATS[1][0], fire)
    for fire in (each for each in fires if canvas.shows_detail(each, 4)):
        if canvas.zoom >= 12:
            embers, luck = _spots(canvas, fire, 0.35, 0.05)
            canvas.discs(varied((236, 96, 24), luck[:, 0], 0.4), embers, 0.02 + luck[:, 1] * 0.04)
        feet, luck = _spots(canvas, fire, 0.85, 0.15)
        heights = 0.55 + luck[:, 0] ** 2 * 0.4
        smoky = luck[:, 1] > 0.55
        for rise, alpha in ((0.85, 110), (0.6, 170)):
            puffs = feet[smoky] + np.array([0.3, -1]) * rise * heights[smoky, None]
            canvas.discs(_clear((38, 34, 34), alpha), puffs, heights[smoky] * rise * 0.3)
        flips = np.stack([np.where(luck[:, 2] < 0.5, -1, 1) * heights, heights], axis=1)
        for colour, size in _HEATS:
            canvas.polygons(colour, feet[:, None] + _DOWN * 0.2 + _FLAME * flips[:, None] * size)


def _paint_rubble(canvas: InchCanvas, heaps: list[FeatureShape]) -> None:
    for colour, grow in ((_clear((150, 142, 126), 110), 0.22), ((112, 104, 94), 0)):
        for heap in heaps:
            canvas.fill(colour, heap, grow)
    turns = np.linspace(0, 2 * np.pi, 4, endpoint=False)
    for heap in (each for each in heaps if canvas.shows_detail(each, 4)):
        if heap.closed:
            # What is left of the walls.
            points, along, luck = canvas.along(heap, 0.5)
            ends = [(points + along * way)[luck[:, 0] > 0.5] for way in (-0.26, 0.26)]
            canvas.bars(shade(_STONES[2], 0.4), ends[0] + AWAY * 0.1, ends[1] + AWAY * 0.1, 0.28)
            canvas.bars(_STONES[3], ends[0], ends[1], 0.22)
        for spacing in (0.24, 0.55) if canvas.zoom >= 12 else (0.55,):
            points, luck = _spots(canvas, heap, spacing, 0.02)
            corners = rings_of(turns + luck[:, :1] * 6 + luck[:, ::-1] * 0.7, (0.25 + luck * 0.3) * spacing)
            colours = [shade(_STONES[int(pick * 4)], 0.85 + tone * 0.3) for pick, tone in luck[:, 1:3]]
            canvas.polygons(shade(_STONES[2], 0.36), points[:, None] + corners + AWAY * spacing * 0.14)
            canvas.polygons(colours, points[:, None] + corners)
        points, luck = _spots(canvas, heap, 1.5, 0.3)
        beams = np.stack([np.cos(luck[:, 0] * 6), np.sin(luck[:, 0] * 6)], axis=1) * 0.45
        canvas.bars(_TIMBER, points - beams, points + beams, 0.1)


def _paint_wire(canvas: InchCanvas, belts: list[FeatureShape]) -> None:
    for belt in belts:
        canvas.fill(_clear(_TIMBER, 60 if canvas.shows_detail(belt, 4) else 160), belt)
    turns = np.linspace(0, 2 * np.pi, 11)
    for belt in (each for each in belts if canvas.shows_detail(each, 4)):
        pitch = 0.3 if canvas.zoom >= 12 else 0.6
        points, along, _ = canvas.along(belt, pitch)
        radius = 0.3 if belt.closed else min(max(belt.width / 2, 0.2), 0.45)
        if belt.closed:
            grid, _ = detail_scatter.within(belt, canvas.view, pitch, 2 * radius, jitter=0)
            rows = grid[np.floor(grid[:, 1] / pitch) % round(1.2 / pitch) == 0]
            points = np.concatenate([points, rows])
            along = np.concatenate([along, np.tile((1.0, 0.0), (len(rows), 1))])
        coil = np.cos(turns)[:, None, None] * along * 0.7 + np.sin(turns)[:, None, None] * right_of(along)
        coils = points + coil * radius
        starts, ends = coils[:-1].reshape(-1, 2), coils[1:].reshape(-1, 2)
        canvas.bars(INK, starts + AWAY * 0.04, ends + AWAY * 0.04, canvas.weight(0.04, 1))
        canvas.bars(_STEEL, starts, ends, canvas.weight(0.025, 0.6))
        canvas.stroke(shade(_STEEL, 0.4), belt.points, canvas.weight(0.03, 1.2))
        posts, along, _ = canvas.along(belt, 1.5)
        for slant in (1, -1):
            arm = (along * slant * 0.6 + right_of(along)) * radius * 1.1
            canvas.bars(shade(_TIMBER, 1.5), posts - arm, posts + arm, canvas.weight(0.09))


def _paint_minefields(canvas: InchCanvas, fields: list[FeatureShape]) -> None:
    for field in fields:
        canvas.fill(_clear((96, 70, 40), 80), field)
    sign = rings_of(np.radians([[-90.0, 30, 150]]), np.ones((1, 3)))
    for field in fields:
        if field.closed:
            canvas.stroke(_DANGER, field.points, canvas.weight(0.07))
        if not canvas.shows_detail(field, 4):
            continue
        mines, _ = _spots(canvas, field, 1.1, 0.4)
        for colour, radius in (((134, 104, 66), 0.29), (INK, 0.2), ((96, 104, 84), 0.16), (_STEEL, 0.05)):
            canvas.discs(colour, mines, radius)
        if field.closed:
            points, along, _ = canvas.along(field, 0.6)
            canvas.bars(IVORY, points - along * 0.15, points + along * 0.15, canvas.weight(0.07))
        signs, _, _ = canvas.along(field, 4)
        for colour, size in ((IVORY, 0.6), (_DANGER, 0.47)):
            canvas.polygons(colour, signs[:, None] + sign * size)
        canvas.bars(IVORY, signs - _DOWN * 0.22, signs + _DOWN * 0.04, 0.08)
        canvas.discs(IVORY, signs + _DOWN * 0.14, 0.05)


LOOKS: dict[str, Callable[[InchCanvas, list[FeatureShape]], None]] = {
    "minefield": _paint_minefields,
    "rubble": _paint_rubble,
    "wire": _paint_wire,
    "fire": _paint_fires,
}
"""From the bottom up."""
