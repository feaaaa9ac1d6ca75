"""A hand of cards, as a row of a panel."""

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.cards.faces import draw_card_face
from battlematrix.interaction.panels import Hand
from battlematrix.ui.widgets.panel_layout import Picture

_ROOM, _GAP, _CAPTION = 298, 8, 22
_TALLER = 1.28


def hand_picture(hand: Hand) -> Picture:
    """Cards that can be picked are larger, and have a caption each."""
    cards = hand.cards
    pickable = any(card.toggle for card in cards)
    width = min(80 if pickable else 64, (_ROOM + _GAP) // max(len(cards), 1) - _GAP)
    height = round(width * _TALLER)

    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        left = rect.centerx - canvas.px(len(cards) * (width + _GAP) - _GAP) // 2
        for index, card in enumerate(cards):
            face = pygame.Rect(
                left + index * canvas.px(width + _GAP),
                rect.top + canvas.px(3),
                canvas.px(width),
                canvas.px(height),
            )
            kind, caption = hand.rules.cards[card.key], card.caption
            if caption:
                canvas.panel(face.inflate(canvas.px(6), canvas.px(6)), theme.GOLD, 9)
            draw_card_face(canvas.surface, face, card.key, kind.name, kind.points)
            if card.toggle is None:
                continue
            if not caption:
                canvas.veil(face, 70)
            canvas.zone(face, kind.name, card.toggle, str(index + 1))
            below = pygame.Rect(face.left, face.bottom + canvas.px(4), face.width, canvas.px(_CAPTION - 4))
            colour = theme.GOLD if caption else theme.FAINT
            canvas.text(
                caption or f"key {index + 1}", below.center, 12, colour, anchor="center", within=below.width
            )
            canvas.zone(
                below, f"{kind.name} caption", card.recast if caption and card.recast else card.toggle
            )

    return Picture(height + 6 + _CAPTION * pickable, draw)
