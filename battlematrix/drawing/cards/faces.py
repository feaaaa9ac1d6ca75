"""Drawing a playing card: its border, points, name and picture, or its back."""

import zlib
from collections.abc import Callable

import pygame

from battlematrix.drawing.cards import emblem_pictures as emblems
from battlematrix.drawing.cards import scene_pictures as scenes
from battlematrix.drawing.colour_mixing import IVORY, Colour, mix, shade
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.line_art import BRASS, BRONZE, LINE, PAPER, LineArt
from battlematrix.drawing.text_fitting import fitted_text

JOKER = "*"

PICTURES: dict[str, Callable[[LineArt], None]] = {
    "coward-hero": emblems.coward_hero,
    "fear": emblems.fear,
    "hate-love": emblems.hate_love,
    "rally": emblems.rally,
    "retreat-rout": scenes.retreat,
    "hunger": emblems.hunger,
    "staff-officer": emblems.staff_officer,
    "fatigue": scenes.fatigue,
    "halt": emblems.halt,
    "march": scenes.march,
    "melee": emblems.melee,
    "move": scenes.move,
    "organisation": emblems.organisation,
    "reinforce": scenes.reinforce,
    "weather": scenes.weather,
    "equipment": emblems.equipment,
    "firepower": scenes.firepower,
    "morale": emblems.morale,
    "supplies": scenes.supplies,
    "training": scenes.training,
    "tactical-advantage": emblems.tactical_advantage,
    "terrain": scenes.terrain,
    "wild-card": emblems.wild_card,
    JOKER: emblems.joker,
}

_GROUNDS = ((60, 122, 128), (150, 96, 60), (96, 120, 70), (110, 88, 146), (84, 108, 150), (152, 82, 100))
_CRIMSON = (134, 26, 38)
_NAVY = (32, 48, 88)


def draw_card_face(
    surface: pygame.Surface, rect: pygame.Rect, key: str, name: str, points: int | None
) -> None:
    """A key with no picture gets a shield bearing its name's initial. The Joker shows no points."""
    if rect.width > 0 and rect.height > 0:
        surface.blit(_face(rect.size, key, name, points), rect)


def draw_card_back(surface: pygame.Surface, rect: pygame.Rect) -> None:
    if rect.width > 0 and rect.height > 0:
        surface.blit(_back(rect.size), rect)


class _Stock:
    """A blank card, drawn oversize. Positions are in finished pixels, so that straight edges stay sharp."""

    def __init__(self, size: tuple[int, int], colour: Colour) -> None:
        self.rect = pygame.Rect((0, 0), size)
        self.unit = min(size[0] / 92, size[1] / 118)
        self._fine = 4 if max(size) < 260 else 3 if max(size) < 600 else 1
        self._surface = pygame.Surface([side * self._fine for side in size], pygame.SRCALPHA)
        self._surface.fill((*shade(colour, 0.6), 0))
        self.panel(shade(colour, 0.6), self.rect, 7)
        self.panel(colour, self.inset(self.rect, 0.8), 6.2)

    def inset(self, rect: pygame.Rect, units: float) -> pygame.Rect:
        pixels = max(1, round(units * self.unit))
        return rect.inflate(-2 * min(pixels, (rect.width - 1) // 2), -2 * min(pixels, (rect.height - 1) // 2))

    def panel(self, colour: Colour, rect: pygame.Rect, radius: float = 0) -> None:
        pygame.draw.rect(self._surface, colour, self._large(rect), 0, round(radius * self.unit * self._fine))

    def vignette(self, rect: pygame.Rect) -> LineArt:
        return LineArt(self._surface.subsurface(self._large(rect).clip(self._surface.get_rect())))

    def finish(self) -> pygame.Surface:
        card = pygame.transform.smoothscale(self._surface, self.rect.size)
        # Shrinking can leave solid paint a shade short of opaque.
        alpha = pygame.surfarray.pixels_alpha(card)
        alpha[alpha > 248] = 255
        return card

    def _large(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([part * self._fine for part in rect])


@cache_images(5_000_000)
def _face(size: tuple[int, int], key: str, name: str, points: int | None) -> pygame.Surface:
    sealed = points is not None and key != JOKER
    grand = sealed and (points or 0) > 1
    stock = _Stock(size, IVORY)
    inner = stock.inset(stock.rect, 4)
    if grand:
        stock.panel(BRONZE, stock.inset(stock.rect, 2), 5)
        stock.panel(BRASS, stock.inset(stock.rect, 2.8), 4.4)
        inner = stock.inset(stock.rect, 5.4)
    # A small card gives more of itself to the words.
    small = stock.unit < 0.7
    frame = inner.move_to(height=max(1, round(inner.height * (0.72 if small else 0.765))))
    band = pygame.Rect(inner.left, frame.bottom, inner.width, inner.bottom - frame.bottom)
    if grand:
        stock.panel(_CRIMSON, band)
    stock.panel(LINE, frame)
    window = stock.inset(frame, 1)
    if key in PICTURES:
        PICTURES[key](stock.vignette(window))
    else:
        ground = _GROUNDS[zlib.crc32(key.encode(errors="replace")) % len(_GROUNDS)]
        emblems.arms(stock.vignette(window), ground)
    side = max(1, round(stock.unit * ((40 if small else 33) if grand else (36 if small else 28))))
    seal = pygame.Rect(0, 0, side, side)
    if sealed:
        _seal(stock.vignette(seal), grand)

    # Letters are smooth already, so they go on after the shrinking.
    card = stock.finish()
    if key not in PICTURES:
        shield = pygame.Rect(0, 0, max(window.size) * 0.34, max(window.size) * 0.44)
        shield.center = window.centerx, window.centery + round(max(window.size) * 0.04)
        _letter(card, name.strip()[:1].upper(), _CRIMSON, shield, shield.height * 0.8)
    if sealed:
        _letter(card, f"{points:+}", LINE if grand else PAPER, seal.scale_by(0.7), side * 0.44)
    room = (
        band.inflate(0 if small else -4 * stock.unit, 0) if grand else band.inflate(2 * small, 0).move(0, 1)
    )
    _letter(card, name, PAPER if grand else LINE, room, max(12.5 * stock.unit, 8))
    return card


def _seal(s: LineArt, grand: bool) -> None:
    if grand:
        s.star(LINE, 51, 51, 50, 16)
        s.star(BRASS, 51, 51, 45, 16)
    s.disc(BRONZE if grand else IVORY, 51, 51, 38 if grand else 47, edge=False)
    s.disc(mix(BRASS, PAPER, 0.35) if grand else _NAVY, 51, 51, 35 if grand else 41, edge=False)


def _letter(card: pygame.Surface, text: str, colour: Colour, room: pygame.Rect, size: float) -> None:
    words = fitted_text(text, colour, room.size, round(size))
    card.blit(words, words.get_rect(center=room.center))


@cache_images(1_000_000)
def _back(size: tuple[int, int]) -> pygame.Surface:
    stock = _Stock(size, IVORY)
    field = stock.inset(stock.rect, 4)
    stock.panel(_NAVY, field, 3.5)
    stock.panel(BRASS, stock.inset(field, 3))
    window = stock.inset(stock.inset(field, 3), 1)
    stock.panel(_NAVY, window)
    s = stock.vignette(window)
    for step in range(-98, 99, 14):
        s.line(mix(_NAVY, PAPER, 0.2), [(step, 0), (step + 100, 100)], 1)
        s.line(mix(_NAVY, PAPER, 0.2), [(step, 100), (step + 100, 0)], 1)
    with s.at(50, 50):
        s.shape(BRASS, "0,-39 30,0 0,39 -30,0")
        s.shape(_CRIMSON, "0,-34 26,0 0,34 -26,0")
        # A matrix, with one diagonal picked out.
        for row in (-1, 0, 1):
            for column in (-1, 0, 1):
                with s.at(column * 8.4, row * 8.4):
                    s.wash(BRASS if row == -column else PAPER, "-3.2,-3.2 3.2,-3.2 3.2,3.2 -3.2,3.2")
        for y in (-21, 21):
            s.star(BRASS, 0, y, 5, 4)
    return stock.finish()
