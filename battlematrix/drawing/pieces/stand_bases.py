"""A stand's sprite: its base, shaped by side, and what stands on it."""

import math
import random

import pygame

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Symbol
from battlematrix.drawing.colour_mixing import GOLD, INK, IVORY, Colour, legible_on, mix, shade
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.pieces.soldiers import draw_figures
from battlematrix.drawing.sprite_pen import SpritePen, oval, polar, star

_FIGURES_FROM = 38
"""Pixels across a stand's narrower way; below this, figures are smudges and a map symbol says more."""
_SYMBOLS_FROM = 9
"""Below this a symbol would hide the side's colour, which matters more."""
_FLOCK = (178, 172, 122)


@cache_images(6_000_000)
def stand_sprite(
    size: Point, facing: float, colour: Colour, side: int, symbol: Symbol, leader: bool, prone: bool
) -> pygame.Surface:
    across, along = size[0] / 2, size[1] / 2
    small = min(across, along)
    edge = min(small / 3, max(1.2, small * 0.05))
    nose = min(small, 2.2 + small * 0.16)
    drop = min(4, 0.8 + small * 0.06)
    pen = SpritePen(math.hypot(across, along) + nose + drop, facing)

    if min(size) < _SYMBOLS_FROM:
        _block(pen, side, across, along, colour, leader, prone)
        return pen.finish()
    pen.polygon((0, 0, 0, 90), _base(side, across, along), drop)
    pen.polygon(INK, [(-nose * 1.5, edge - along), (0, -along - nose), (nose * 1.5, edge - along)])
    pen.polygon(INK, _base(side, across, along))
    pen.polygon(colour, _base(side, across - edge, along - edge))
    if min(size) >= _FIGURES_FROM:
        rim = small * 0.24
        _flock(pen, side, across - rim, along - rim, colour, prone)
        inner = across - rim - small * (0.06 if side == 0 else 0.2)
        draw_figures(pen, inner, along - rim * 1.05, colour, symbol, leader, prone)
    else:
        ink = legible_on(colour)
        if prone:
            # Hollow, as if the troops had sunk into the base.
            rim = edge + small * 0.2
            pen.polygon(shade(colour, 0.3), _base(side, across - rim, along - rim))
            ink = mix(colour, IVORY, 0.55)
        _symbol(pen, across - edge - small * 0.5, (along - edge) * (0.4 if prone else 0.62), ink, symbol)
        if leader:
            pen.polygon(INK, star(small * 1.3))
            pen.polygon(GOLD, star(small * 0.98))
    tip = -along - nose + edge * 1.3
    foot = edge * 1.2 - along
    pen.polygon(GOLD if leader else IVORY, [(tip - foot, foot), (0, tip), (foot - tip, foot)])
    return pen.finish()


def _base(side: int, across: float, along: float) -> list[Point]:
    """The outline of a base. Its ends are square, round, pointed or swallow-tailed, by side."""
    cut = min(across, along)
    if side == 0:
        end = [(across, -along), (across, along)]
    elif side == 1:
        radius = cut * (0.85 if across > 1.4 * along else 0.6)
        corner = [polar(radius, degrees) for degrees in range(0, 91, 10)]
        end = [(across - radius + x, radius - along + y) for x, y in corner]
        end += [(x, -y) for x, y in reversed(end)]
    elif side == 2:
        end = [(across - cut * 0.6, -along), (across, 0), (across - cut * 0.6, along)]
    else:
        end = [(across, -along), (across - cut * 0.45, 0), (across, along)]
    return end + [(-x, -y) for x, y in end]


def _block(
    pen: SpritePen, side: int, across: float, along: float, colour: Colour, leader: bool, prone: bool
) -> None:
    """Draws a stand too small for detail: the side's colour and shape, with a pale front edge."""
    pen.polygon(INK, _base(side, across + 0.7, along + 0.7))
    pen.polygon(shade(colour, 0.6) if prone else colour, _base(side, across - 0.4, along - 0.4))
    pen.box(mix(colour, IVORY, 0.8), -across * 0.6, 0.4 - along, across * 0.6, -along * 0.55)
    if leader:
        pen.polygon(GOLD, star(min(across, along)))


def _flock(pen: SpritePen, side: int, across: float, along: float, colour: Colour, prone: bool) -> None:
    small = min(across, along)
    ground = shade(mix(_FLOCK, colour, 0.12), 0.72 if prone else 1)
    pen.polygon(shade(colour, 0.55), _base(side, across + small * 0.05, along + small * 0.05))
    pen.polygon(ground, _base(side, across, along))
    chance = random.Random(side)
    for _ in range(70):
        at = chance.uniform(-1, 1) * (across - small * 0.55), chance.uniform(-1, 1) * (along - small * 0.1)
        pen.disc(shade(ground, chance.uniform(0.84, 1.1)), at, small * chance.uniform(0.02, 0.06))


def _symbol(pen: SpritePen, x: float, y: float, ink: Colour, symbol: Symbol) -> None:
    """The map symbol, reaching `x` and `y` from the centre."""
    width = max(1.25, min(x, y) * 0.3)
    small = min(x, y)
    if symbol == "infantry":
        pen.line(ink, [(-x, -y), (x, y)], width)
        pen.line(ink, [(-x, y), (x, -y)], width)
    elif symbol == "cavalry":
        pen.line(ink, [(-x, y), (x, -y)], width * 1.6)
    elif symbol == "artillery":
        pen.disc(ink, (0, 0), small * 1.05)
    elif symbol == "civilians":
        for step in (-0.8, 0, 0.8):
            pen.disc(ink, (x * step, 0), min(y * 0.6, x * 0.3))
    elif symbol == "vehicle":
        track = oval((0, 0), x, y)
        pen.line(ink, [*track, track[0]], width)
    else:
        wing = min(x, y * 2.4)
        pen.polygon(ink, [(0, -y), (wing, y * 0.1), (0, -y * 0.05), (-wing, y * 0.1)])
        pen.line(ink, [(0, -y), (0, y)], width)
        pen.line(ink, [(-wing * 0.35, y), (wing * 0.35, y)], width * 0.8)
