"""Buttons side by side in a bar, each as wide as its words."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.drawing.theme import Colour

BAR = 42
"""The height of the bar along the top of a screen."""


def draw_from_left(kit: Canvas, row: pygame.Rect, buttons: Sequence[Button], padding: int = 10) -> int:
    """Draws buttons from the left of a row, and returns the x after them."""
    left = row.left
    for button in buttons:
        spot = row.move_to(width=kit.button_width(button) + kit.px(padding)).move_to(left=left)
        kit.button(spot, button)
        left = spot.right + kit.px(6)
    return left


def draw_from_right(
    kit: Canvas, row: pygame.Rect, buttons: Sequence[Button], padding: int = 10, fill: Colour = theme.RAISED
) -> int:
    """Draws buttons against the right of a row, in order, and returns the x before them."""
    right = row.right
    for button in reversed(buttons):
        spot = row.move_to(width=kit.button_width(button) + kit.px(padding)).move_to(right=right)
        kit.button(spot, button, fill)
        right = spot.left - kit.px(6 if padding else 1)
    return right


def draw_bar(kit: Canvas, bar: pygame.Rect, buttons: Sequence[Button], fill: Colour = theme.PANEL) -> int:
    """Draws a bar with flat buttons against its right end, and returns the x before them."""
    pygame.draw.rect(kit.surface, fill, bar)
    return draw_from_right(kit, bar.inflate(-kit.px(16), kit.px(28) - bar.height), buttons, 0, fill)


def draw_top(kit: Canvas, buttons: Sequence[Button], kept: int) -> pygame.Rect:
    """Draws the top bar and returns the room left of its buttons. Their keys are hidden to keep `kept` pixels."""
    bar = pygame.Rect(0, 0, kit.surface.width, kit.px(BAR))
    if sum(map(kit.button_width, buttons)) > bar.width - kept:
        kit.keys |= {button.key: button.press for button in buttons if button.key and button.enabled}
        buttons = [button if button.on else replace(button, key="") for button in buttons]
    return pygame.Rect(kit.px(16), 0, draw_bar(kit, bar, buttons) - kit.px(24), bar.height)


def draw_title(kit: Canvas, room: pygame.Rect, title: str, words: str) -> None:
    name = kit.text(title, room.midleft, 16, bold=True, anchor="midleft", within=room.width * 0.6)
    left = name.right + kit.px(14)
    kit.text(words, (left, room.centery), 14, theme.GOLD, anchor="midleft", within=room.right - left)
