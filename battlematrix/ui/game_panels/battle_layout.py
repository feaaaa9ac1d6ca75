"""Where the parts of a battle's screen go, and whose views it offers. The console, replay and editor share it."""

from typing import NamedTuple

import pygame

from battlematrix.battle.view import Banner
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.widgets.button_bars import BAR


class Layout(NamedTuple):
    bar: pygame.Rect
    second_bar: pygame.Rect
    table: pygame.Rect
    strip: pygame.Rect
    """Under the table."""
    column: pygame.Rect


def seats_to_look_through(side: Banner) -> tuple[str, ...]:
    """A lone player sees just what the side does."""
    return (side.id, *side.seats) if len(side.seats) > 1 else (side.id,)


def lay_out(canvas: Canvas, strip_height: int, second_bar_height: int = 0) -> Layout:
    window, gap = canvas.surface.get_rect(), canvas.px(8)
    bar = window.move_to(height=canvas.px(BAR))
    second_bar = bar.move_to(top=bar.bottom, height=second_bar_height)
    top, bottom = second_bar.bottom + gap, window.bottom - gap
    column = pygame.Rect(window.right - gap - canvas.px(326), top, canvas.px(326), bottom - top)
    strip = pygame.Rect(gap, bottom - strip_height, column.left - 2 * gap, strip_height)
    return Layout(
        bar, second_bar, pygame.Rect(gap, top, strip.width, strip.top - top - gap // 2), strip, column
    )
