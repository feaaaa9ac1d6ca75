"""Tinting an area of the table with a transparent colour."""

from collections.abc import Sequence

import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing.theme import Colour


def tint(
    surface: pygame.Surface,
    area: Sequence[Point],
    within: pygame.Rect,
    colour: Colour,
    alpha: int,
    outside: bool = False,
) -> None:
    """Tints the area, or with `outside` everything else, inside the rectangle `within`."""
    within, paint = within.clip(surface.get_clip()), (*pygame.Color(colour)[:3], alpha)
    if within:
        sheet = pygame.Surface(within.size, pygame.SRCALPHA)
        if outside:
            sheet.fill(paint)
        points = [(x - within.left, y - within.top) for x, y in area]
        pygame.draw.polygon(sheet, (0, 0, 0, 0) if outside else paint, points)
        surface.blit(sheet, within)
