"""A hand of cards in the side panel."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from battlematrix.content.ruleset import Ruleset
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.cards.faces import draw_card_face
from battlematrix.ui.widgets.card_layout import Picture

_WIDTH, _ROOM, _GAP, _CAPTION = 92, 298, 8, 22
_TALLER = 1.28


def hand_picture(
    rules: Ruleset,
    hand: Sequence[str],
    picked: Mapping[int, str] | None = None,
    toggle: Callable[[int], object] | None = None,
    recast: Callable[[int], object] | None = None,
    widest: int = _WIDTH,
) -> Picture:
    """`picked` has a caption for each chosen card. A click on a card toggles it, and on its caption recasts it."""
    width = min(widest, (_ROOM + _GAP) // max(len(hand), 1) - _GAP)
    height = round(width * _TALLER)

    def draw(kit: Canvas, rect: pygame.Rect) -> None:
        left = rect.centerx - kit.px(len(hand) * (width + _GAP) - _GAP) // 2
        for index, card in enumerate(hand):
            face = pygame.Rect(
                left + index * kit.px(width + _GAP), rect.top + kit.px(3), kit.px(width), kit.px(height)
            )
            kind, caption = rules.cards[card], (picked or {}).get(index)
            if caption:
                kit.panel(face.inflate(kit.px(6), kit.px(6)), theme.GOLD, 9)
            draw_card_face(kit.surface, face, card, kind.name, kind.points)
            if toggle is None:
                continue
            if not caption:
                kit.veil(face, 70)
            kit.zone(face, kind.name, partial(toggle, index), str(index + 1))
            below = pygame.Rect(face.left, face.bottom + kit.px(4), face.width, kit.px(_CAPTION - 4))
            colour = theme.GOLD if caption else theme.FAINT
            kit.text(
                caption or f"key {index + 1}", below.center, 12, colour, anchor="center", within=below.width
            )
            kit.zone(below, f"{kind.name} caption", partial(recast if caption and recast else toggle, index))

    return Picture(height + 6 + (_CAPTION if toggle else 0), draw)
