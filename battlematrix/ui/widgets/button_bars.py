"""Buttons side by side in a bar, each as wide as its words."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.theme import Colour
from battlematrix.interaction.panels import Button

BAR = 42
"""The height of the bar along the top of a screen."""


def draw_from_left(canvas: Canvas, row: pygame.Rect, buttons: Sequence[Button], padding: int = 10) -> int:
    """Draws buttons from the left of a row, and returns the x after them."""
    left = row.left
    for button in buttons:
        spot = row.move_to(width=canvas.button_width(button) + canvas.px(padding)).move_to(left=left)
        canvas.button(spot, button)
        left = spot.right + canvas.px(6)
    return left


def draw_from_right(
    canvas: Canvas,
    row: pygame.Rect,
    buttons: Sequence[Button],
    padding: int = 10,
    fill: Colour = theme.RAISED,
) -> int:
    """Draws buttons against the right of a row, in order, and returns the x before them."""
    right = row.right
    for button in reversed(buttons):
        spot = row.move_to(width=canvas.button_width(button) + canvas.px(padding)).move_to(right=right)
        canvas.button(spot, button, fill)
        right = spot.left - canvas.px(6 if padding else 1)
    return right


def draw_bar(canvas: Canvas, bar: pygame.Rect, buttons: Sequence[Button], fill: Colour = theme.PANEL) -> int:
    """Draws a bar with flat buttons against its right end, and returns the x before them."""
    pygame.draw.rect(canvas.surface, fill, bar)
    return draw_from_right(canvas, bar.inflate(-canvas.px(16), canvas.px(28) - bar.height), buttons, 0, fill)


def draw_top(canvas: Canvas, buttons: Sequence[Button], kept: int) -> pygame.Rect:
    """Draws the top bar and returns the room left of its buttons. Their keys are hidden to keep `kept` pixels."""
    bar = pygame.Rect(0, 0, canvas.surface.width, canvas.px(BAR))
    if sum(map(canvas.button_width, buttons)) > bar.width - kept:
        canvas.keys |= {button.key: button.press for button in buttons if button.key and button.enabled}
        buttons = [button if button.on else replace(button, key="") for button in buttons]
    return pygame.Rect(canvas.px(16), 0, draw_bar(canvas, bar, buttons) - canvas.px(24), bar.height)


def draw_title(canvas: Canvas, room: pygame.Rect, title: str, words: str) -> None:
    name = canvas.text(title, room.midleft, 16, bold=True, anchor="midleft", within=room.width * 0.6)
    left = name.right + canvas.px(14)
    canvas.text(words, (left, room.centery), 14, theme.GOLD, anchor="midleft", within=room.right - left)
