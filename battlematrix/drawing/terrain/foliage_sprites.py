"""Sprites of treetops, bushes and smoke, modelled as heaps of lit balls."""

import cmath
import math
import random
from functools import cache

import numpy as np
import pygame

from battlematrix.drawing.colour_mixing import shade
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.terrain.feature_shapes import Array
from battlematrix.drawing.terrain.inch_canvas import InchCanvas
from battlematrix.drawing.terrain.lighting import AWAY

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
