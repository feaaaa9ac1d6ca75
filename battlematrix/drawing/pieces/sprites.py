"""Stands, counters and objectives. Positions and sizes are in pixels, and sides are numbered 0 to 3."""

import math
import random

import pygame

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Symbol
from battlematrix.drawing.colour_mixing import GOLD, INK, IVORY, Colour, legible_on, mix, parse, shade
from battlematrix.drawing.fonts import font
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.pieces.soldiers import draw_figures
from battlematrix.drawing.sprite_pen import SpritePen, oval, polar, star

_LARGEST = 512
"""Pixels. A huge base is stretched from a sprite this large, so that the cache stays small."""
_FIGURES_FROM = 38
"""Pixels across a stand's narrower way; below this, figures are smudges and a map symbol says more."""
_SYMBOLS_FROM = 9
"""Below this a symbol would hide the side's colour, which matters more."""
_FLOCK = (178, 172, 122)


def draw_stand(
    surface: pygame.Surface,
    centre: Point,
    size: tuple[float, float],
    facing: float,
    colour: str,
    side: int,
    symbol: Symbol,
    *,
    leader: bool = False,
    prone: bool = False,
    alpha: int = 255,
) -> None:
    """`size` is frontage and depth; `facing` is in degrees clockwise from up."""
    if not _in_view(surface, centre, max(size) + 8):
        return
    stretch = max(1, max(size) / _LARGEST)
    drawn = _halves(size[0] / stretch), _halves(size[1] / stretch)
    sprite = _stand(drawn, round(facing) % 360, parse(colour), side % 4, symbol, leader, prone)
    if stretch > 1:
        sprite, centre = _stretched(sprite, centre, stretch, surface.get_clip())
    _put(surface, sprite, centre, alpha)


def draw_counter(
    surface: pygame.Surface,
    centre: Point,
    radius: float,
    colour: str,
    side: int,
    label: str,
    *,
    alpha: int = 255,
) -> None:
    if _in_view(surface, centre, radius * 1.2 + 4):
        # Across a table, one of these is the other upside down.
        label = f"{label}." if label in ("6", "9") else label
        _put(surface, _counter(_halves(radius), parse(colour), side % 4, label), centre, alpha)


def draw_objective(surface: pygame.Surface, centre: Point, size: float, colour: str | None) -> None:
    """A flag `size` pixels tall, planted at `centre`. It is gold while nobody holds it."""
    _put(surface, _flag(_halves(size), GOLD if colour is None else parse(colour)), centre, 255)


def _halves(pixels: float) -> float:
    return max(1, round(pixels * 2) / 2)


def _in_view(surface: pygame.Surface, centre: Point, reach: float) -> bool:
    return pygame.FRect(surface.get_clip()).inflate(2 * reach, 2 * reach).collidepoint(centre)


def _put(surface: pygame.Surface, sprite: pygame.Surface, centre: Point, alpha: int) -> None:
    sprite.set_alpha(alpha)
    surface.blit(sprite, sprite.get_rect(center=(round(centre[0]), round(centre[1]))))


def _stretched(
    sprite: pygame.Surface, centre: Point, stretch: float, view: pygame.Rect
) -> tuple[pygame.Surface, Point]:
    """The part of an enlarged sprite that is in view, and where that part's centre lies."""
    half = sprite.width / 2
    corner = (view.left - centre[0]) / stretch + half, (view.top - centre[1]) / stretch + half
    part = pygame.Rect(corner, (view.width / stretch, view.height / stretch)).inflate(4, 4)
    part = part.clip(sprite.get_rect())
    x, y = part.left + part.width / 2 - half, part.top + part.height / 2 - half
    picture = pygame.transform.smoothscale_by(sprite.subsurface(part), stretch)
    return picture, (centre[0] + x * stretch, centre[1] + y * stretch)


@cache_images(500_000)
def _blank_counter(radius: float, colour: Colour, side: int) -> pygame.Surface:
    drop = 0.8 + radius * 0.06
    pen = SpritePen(radius + drop)
    pen.disc((0, 0, 0, 95), (0, 0), radius, drop)
    pen.disc(INK, (0, 0), radius)
    pen.place(unit=max(0.5, radius - max(1, radius * 0.04)))
    pen.disc(colour, (0, 0), 1)
    ink = legible_on(colour)
    _rim(pen, side, IVORY if ink != INK else shade(colour, 0.3))
    pen.disc(shade(colour, 0.55), (0, 0), 0.76)
    pen.disc(shade(colour, 0.84 if ink != INK else 1), (0, 0), 0.72)
    return pen.finish()


@cache_images(3_000_000)
def _counter(radius: float, colour: Colour, side: int, label: str) -> pygame.Surface:
    sprite, ink = _blank_counter(radius, colour, side).copy(), legible_on(colour)
    if label and radius >= 4:
        size = round(radius * (1.15, 0.92, 0.72)[min(len(label), 3) - 1])
        room = radius * 1.6
        if 6 <= radius < 8:
            # The label spreads over the rim, or it could not be read.
            size, room = 9, radius * 2
        while size > 5 and font(size, True).size(label)[0] > room:
            size -= 1
        shadow = shade(colour, 0.3) if ink != INK else mix(colour, IVORY, 0.5)
        for paint, offset in ((shadow, max(1, round(radius / 30))), (ink, 0)):
            text = font(size, True).render(label, True, paint)
            inked = text.get_bounding_rect()
            x, y = (sprite.width - inked.width) // 2, (sprite.height - inked.height) // 2
            sprite.blit(text, (x + offset, y + offset), inked)
    return sprite


def _rim(pen: SpritePen, side: int, paint: Colour) -> None:
    """Draws the rim that tells sides apart: six blocks, an unbroken ring, teeth, or two long arcs."""
    if side == 1:
        pen.disc(paint, (0, 0), 0.88)
    elif side == 2:
        for turn in range(0, 360, 30):
            pen.polygon(paint, [polar(0.74, turn - 15), polar(1, turn), polar(0.74, turn + 15)])
    else:
        count, spread = (6, 12) if side == 0 else (2, 48)
        for turn in range(90, 450, 360 // count):
            pen.polygon(paint, [(0, 0), *(polar(0.99, turn + d) for d in range(-spread, spread + 1, 6))])


@cache_images(1_000_000)
def _flag(size: float, colour: Colour) -> pygame.Surface:
    pen = SpritePen(size * 1.1 + 2)
    pen.place(unit=size)
    edge = max(1 / size, 0.025)
    pen.polygon((0, 0, 0, 70), [(0, -0.03), (0.5, 0.14), (0.74, 0.34), (0.36, 0.3), (0.26, 0.14), (0, 0.04)])
    pen.oval(INK, (0, 0), 0.2 + edge, 0.13 + edge)
    pen.oval(colour, (0, 0), 0.2, 0.13)
    top = [(step * 0.06, -0.94 + 0.045 * math.sin(step * 0.55)) for step in range(13)]
    bottom = [(x, y + 0.44) for x, y in top]
    pen.line(INK, [*top, *reversed(bottom)], 2 * edge)
    for step in range(12):
        fold = shade(colour, 0.93 - 0.12 * math.cos(step * 0.55))
        pen.polygon(fold, [top[step], top[step + 1], bottom[step + 1], bottom[step]])
    pen.line(INK, [(0, 0), (0, -1)], 0.05 + 2 * edge)
    pen.line(IVORY, [(0, 0), (0, -1)], 0.05)
    return pen.finish()


@cache_images(6_000_000)
def _stand(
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
    elif symbol == "lorry":
        pen.line(ink, [(-x, y * 0.4), (-x, -y), (x, -y), (x, y * 0.4), (-x, y * 0.4)], width)
        for side in (-0.55, 0.55):
            pen.disc(ink, (x * side, y * 0.75), small * 0.42)
    else:
        wing = min(x, y * 2.4)
        pen.polygon(ink, [(0, -y), (wing, y * 0.1), (0, -y * 0.05), (-wing, y * 0.1)])
        pen.line(ink, [(0, -y), (0, y)], width)
        pen.line(ink, [(-wing * 0.35, y), (wing * 0.35, y)], width * 0.8)
