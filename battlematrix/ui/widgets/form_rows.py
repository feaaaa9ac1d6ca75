"""A form's lines: a caption and its key on the left, and a box or a choice on the right."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.widgets.card_layout import Picture
from battlematrix.ui.widgets.text_box import TextBox


def captioned(canvas: Canvas, rect: pygame.Rect, caption: str, key: str = "", wanted: int = 0) -> pygame.Rect:
    """Draws a caption, and returns the room that is left beside it."""
    taken = max(
        min(rect.width * 3 // 10, rect.width - wanted), canvas.width_of(caption + key, 13) + canvas.px(10)
    )
    middle = rect.top + min(rect.height, canvas.px(28)) // 2
    word = canvas.text(
        caption, (rect.left, middle), 13, theme.DIM, anchor="midleft", within=taken - canvas.px(6)
    )
    canvas.text(key, (word.right + canvas.px(6), middle + canvas.px(1)), 11, theme.FAINT, anchor="midleft")
    return pygame.Rect(rect.left + taken, rect.top, rect.width - taken, rect.height)


def captioned_box(caption: str, key: str, entry: TextBox, blank: str = "", lines: int = 1) -> Picture:
    """A caption and a text box. `blank` is shown while the box is empty."""

    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        box = captioned(canvas, rect, caption, key)
        entry.draw(canvas, box, blank)
        canvas.zone(box, caption, entry.start)
        canvas.keys[key] = partial(entry.start, key)

    return Picture(11 + 17 * lines + (lines > 1) * 2, draw)
