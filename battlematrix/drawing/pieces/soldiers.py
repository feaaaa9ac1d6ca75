"""Little soldiers seen from above, for stands drawn large. A figure is about two units deep and faces up."""

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Symbol
from battlematrix.drawing.colour_mixing import GOLD, INK, IVORY, Colour, mix, shade
from battlematrix.drawing.sprite_pen import SpritePen, star

_SKIN = (232, 188, 150)
_WOOD = (104, 68, 38)
_CANVAS = (222, 208, 164)
_IRON = (62, 66, 70)
_HORSES = ((116, 72, 42), (70, 50, 40), (150, 104, 62))
_CLOTHES = ((226, 218, 196), (124, 98, 76), (150, 156, 150))


def draw_figures(
    pen: SpritePen, across: float, along: float, coat: Colour, symbol: Symbol, leader: bool, prone: bool
) -> None:
    """Fill the ground that reaches `across` and `along` pixels from the centre."""
    if symbol in ("vehicle", "lorry"):
        pen.place(unit=min(across / 0.72, along))
        (_tank if symbol == "vehicle" else _lorry)(pen, coat)
    elif symbol == "aircraft":
        pen.place(unit=min(across / 1.25, along))
        _aeroplane(pen, coat)
    elif symbol == "artillery":
        unit = min(across / 1.35, along)
        pen.place(unit=unit)
        _gun(pen, coat)
        for x, y in ((-1.0, 0.5), (1.0, 0.3)):
            pen.place((x * unit, y * unit), unit * 0.55)
            _standing(pen, coat, armed=False)
    else:
        _rank(pen, across, along, coat, symbol, leader, prone)
    if leader:
        radius = min(across * 0.3, along * 0.62)
        pen.place((radius * 1.3 - across, radius * 1.3 - along + radius * 0.4), radius)
        pen.polygon(INK, star(1.25))
        pen.polygon(GOLD, star(1))
    pen.place()


def _rank(
    pen: SpritePen, across: float, along: float, coat: Colour, symbol: Symbol, leader: bool, prone: bool
) -> None:
    unit = min(along, across * 1.5)
    files = 1 if leader else max(1, min(8, round(across / unit / 0.72)))
    ranks = 1 if leader else max(1, min(4, int(along / unit)))
    for rank in range(ranks):
        for file in range(files):
            stagger = 0.0 if leader or prone or symbol == "cavalry" else (0.1 if file % 2 else -0.06)
            x, y = across * ((2 * file + 1) / files - 1), along * ((2 * rank + 1) / ranks - 1)
            pen.place((x, y + stagger * unit), unit)
            armed = symbol != "civilians"
            clothes = coat if armed else mix(_CLOTHES[file % 3], coat, 0.25)
            if symbol == "cavalry":
                _horse(pen, _HORSES[file % 3])
                pen.place((x, y + 0.1 * unit), unit * 0.62)
                _standing(pen, coat, armed=False)
            elif prone:
                _lying(pen, clothes, armed)
            else:
                _standing(pen, clothes, armed and not leader)


def _limb(pen: SpritePen, colour: Colour, points: list[Point], width: float) -> None:
    pen.line(INK, points, width + 0.09)
    pen.line(colour, points, width)


def _lump(pen: SpritePen, colour: Colour, centre: Point, across: float, along: float) -> None:
    pen.oval(INK, centre, across + 0.05, along + 0.05)
    pen.oval(shade(colour, 0.78), centre, across, along)
    pen.oval(colour, (centre[0] - across * 0.08, centre[1] - along * 0.1), across * 0.82, along * 0.8)


def _plate(pen: SpritePen, colour: Colour, half: list[Point]) -> None:
    """Draws a symmetrical shape, given its right half."""
    points = half + [(-x, y) for x, y in reversed(half)]
    pen.line(INK, [*points, points[0]], 0.07)
    pen.polygon(colour, points)


def _head(pen: SpritePen, hat: Colour, y: float, radius: float) -> None:
    _lump(pen, hat, (0, y), radius, radius * 1.08)
    pen.disc(mix(hat, IVORY, 0.45), (-radius * 0.28, y - radius * 0.32), radius * 0.28)


def _standing(pen: SpritePen, coat: Colour, armed: bool) -> None:
    if armed:
        _limb(pen, coat, [(-0.38, 0.25), (-0.28, -0.12), (0.12, -0.36)], 0.18)
        _limb(pen, coat, [(0.4, 0.3), (0.46, 0.02), (0.26, -0.08)], 0.18)
        pen.line(INK, [(0.17, -0.4), (0.13, -0.88)], 0.09)
        _limb(pen, _WOOD, [(0.22, 0.1), (0.16, -0.52)], 0.08)
        pen.disc(_SKIN, (0.13, -0.37), 0.09)
        _limb(pen, (150, 128, 88), [(-0.16, 0.62), (0.16, 0.62)], 0.24)
    else:
        for hand in (-1, 1):
            _limb(pen, coat, [(0.4 * hand, 0.28), (0.42 * hand, 0), (0.27 * hand, -0.2)], 0.18)
            pen.disc(_SKIN, (0.26 * hand, -0.22), 0.1)
    _lump(pen, coat, (0, 0.32), 0.52, 0.26)
    _head(pen, shade(coat, 0.68), 0.22, 0.24)


def _lying(pen: SpritePen, coat: Colour, armed: bool) -> None:
    for side in (-1, 1):
        _limb(pen, shade(coat, 0.72), [(0.1 * side, 0.3), (0.24 * side, 0.8)], 0.17)
        pen.line(INK, [(0.24 * side, 0.86), (0.35 * side, 0.88)], 0.15)
        _limb(pen, coat, [(0.2 * side, -0.18), (0.38 * side, -0.42), (0.14 * side, -0.62)], 0.13)
    if armed:
        pen.line(INK, [(0.16, -0.3), (0.12, -1.0)], 0.09)
    _lump(pen, coat, (0, 0.05), 0.25, 0.38)
    _head(pen, shade(coat, 0.68), -0.36, 0.17)


def _horse(pen: SpritePen, hide: Colour) -> None:
    pen.line(INK, [(0, 0.7), (0.05, 0.97)], 0.11)
    _lump(pen, hide, (0, 0.22), 0.27, 0.58)
    _lump(pen, hide, (0, -0.56), 0.14, 0.38)
    pen.line(INK, [(0, -0.62), (0, -0.2)], 0.07)
    pen.line(IVORY, [(0, -0.86), (0, -0.74)], 0.05)


def _gun(pen: SpritePen, coat: Colour) -> None:
    for side in (-1, 1):
        _limb(pen, shade(coat, 0.75), [(0.12 * side, 0.05), (0.36 * side, 0.86)], 0.11)
        _limb(pen, _IRON, [(0.56 * side, -0.3), (0.56 * side, 0.36)], 0.15)
    _plate(pen, coat, [(0.44, -0.16), (0.44, 0.1), (0.2, 0.2)])
    _plate(pen, _IRON, [(0.06, -0.96), (0.13, 0.34)])
    pen.line(mix(_IRON, IVORY, 0.5), [(-0.02, -0.9), (-0.04, 0.26)], 0.04)


def _tank(pen: SpritePen, coat: Colour) -> None:
    for side in (-1, 1):
        pen.box(INK, 0.36 * side, -0.84, 0.68 * side, 0.94)
        for link in range(13):
            pen.box(shade(_IRON, 1.4), 0.4 * side, link * 0.135 - 0.8, 0.64 * side, link * 0.135 - 0.72)
    _plate(pen, shade(coat, 0.82), [(0.38, -0.78), (0.5, -0.52), (0.5, 0.76), (0.4, 0.88)])
    pen.polygon(coat, [(-0.37, -0.76), (0.37, -0.76), (0.47, -0.53), (-0.47, -0.53)])
    for y in (0.58, 0.67, 0.76):
        pen.line(shade(coat, 0.35), [(-0.28, y), (0.28, y)], 0.04)
    _lump(pen, shade(coat, 1.08), (0, 0.04), 0.34, 0.38)
    _limb(pen, shade(coat, 0.7), [(0, -0.3), (0, -0.95)], 0.07)
    _lump(pen, shade(coat, 0.8), (0.1, 0.12), 0.1, 0.1)


def _lorry(pen: SpritePen, coat: Colour) -> None:
    for side in (-1, 1):
        for y in (-0.66, 0.3, 0.68):
            pen.line(INK, [(0.46 * side, y - 0.08), (0.46 * side, y + 0.08)], 0.17)
    _plate(pen, shade(coat, 0.85), [(0.24, -0.96), (0.3, -0.6)])
    _plate(pen, (190, 222, 236), [(0.34, -0.62), (0.4, -0.5)])
    _plate(pen, coat, [(0.4, -0.5), (0.4, -0.24)])
    _plate(pen, _CANVAS, [(0.45, -0.16), (0.45, 0.95)])
    for y in (0.1, 0.4, 0.7):
        pen.line(shade(_CANVAS, 0.68), [(-0.43, y), (0.43, y)], 0.05)


def _aeroplane(pen: SpritePen, coat: Colour) -> None:
    _plate(pen, coat, [(0.1, -0.52), (1.1, -0.36), (1.2, -0.22), (1.1, -0.08), (0.1, 0.1)])
    _plate(pen, coat, [(0.05, 0.6), (0.44, 0.76), (0.44, 0.88), (0.05, 0.9)])
    _lump(pen, coat, (0, 0), 0.14, 0.88)
    _lump(pen, (190, 222, 236), (0, -0.16), 0.06, 0.18)
    pen.line(INK, [(-0.32, -0.9), (0.32, -0.9)], 0.05)
    for side in (-1, 1):
        pen.disc(IVORY, (0.8 * side, -0.22), 0.11)
        pen.disc(INK, (0.8 * side, -0.22), 0.05)
