"""Parsing, shading and mixing colours."""

from functools import lru_cache

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
IVORY: Colour = (250, 246, 232)
INK: Colour = (18, 20, 22)
GOLD: Colour = (255, 210, 84)


@lru_cache(maxsize=64)
def parse(colour: str) -> Colour:
    """Red, green and blue, from "#rrggbb"."""
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = colour
    return min(255, int(red * factor)), min(255, int(green * factor)), min(255, int(blue * factor))


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def legible_on(colour: Colour) -> Colour:
    red, green, blue = colour
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else WHITE


def ink_on(colour: str) -> str:
    """Black or white for print, whichever reads better on "#rrggbb"."""
    return "#14161a" if legible_on(parse(colour)) == INK else "#ffffff"
