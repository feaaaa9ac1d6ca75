"""Drawing one face of a six-sided die."""

import pygame

from battlematrix.drawing.colour_mixing import INK, IVORY, WHITE, mix, shade
from battlematrix.drawing.image_cache import cache_images

_GREY = (128, 133, 141)
_PAIRS = (((-1, 1), (1, -1)), ((-1, -1), (1, 1)), ((-1, 0), (1, 0)))
_FINE = 4


def draw_die(surface: pygame.Surface, rect: pygame.Rect, face: int | None, *, lit: bool = True) -> None:
    """Ivory if `lit`, else grey. A `face` of None is a die not yet rolled."""
    sprite = _die(max(1, min(rect.size)), face or 0, lit)
    surface.blit(sprite, sprite.get_rect(center=rect.center))


@cache_images(1_000_000)
def _die(size: int, face: int, lit: bool) -> pygame.Surface:
    side = size * _FINE
    body = IVORY if lit else _GREY
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((*shade(body, 0.6), 0))
    for colour, box in (
        (shade(body, 0.66), (0, 0, 1, 1)),
        (mix(shade(body, 1.15), WHITE, 0.1), (0, 0, 0.98, 0.95)),
        (shade(body, 0.96), (0.03, 0.03, 0.95, 0.92)),
    ):
        pygame.draw.rect(picture, colour, [part * side for part in box], border_radius=side // 5)
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(0, 0)] * (face % 2)
    radius = side * (0.125 if face == 1 else 0.09)
    for column, row in pips:
        x, y = side * (0.495 + column * 0.245), side * (0.48 + row * 0.245)
        pygame.draw.circle(picture, shade(body, 1.15), (x + side * 0.01, y + side * 0.015), radius)
        pygame.draw.circle(picture, INK, (x, y), radius)
    return pygame.transform.smoothscale(picture, (size, size))
