"""A form's lines: a caption and its key on the left, and a box or a choice on the right."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.widgets.card_layout import Picture
from battlematrix.ui.widgets.text_box import TextBox


def captioned(kit: Canvas, rect: pygame.Rect, caption: str, key: str = "", wanted: int = 0) -> pygame.Rect:
    """Draws a caption, and returns the room that is left beside it."""
    taken = max(min(rect.width * 3 // 10, rect.width - wanted), kit.width_of(caption + key, 13) + kit.px(10))
    middle = rect.top + min(rect.height, kit.px(28)) // 2
    word = kit.text(caption, (rect.left, middle), 13, theme.DIM, anchor="midleft", within=taken - kit.px(6))
    kit.text(key, (word.right + kit.px(6), middle + kit.px(1)), 11, theme.FAINT, anchor="midleft")
    return pygame.Rect(rect.left + taken, rect.top, rect.width - taken, rect.height)


def captioned_box(caption: str, key: str, entry: TextBox, blank: str = "", lines: int = 1) -> Picture:
    """A caption and a text box. `blank` is shown while the box is empty."""

    def draw(kit: Canvas, rect: pygame.Rect) -> None:
        box = captioned(kit, rect, caption, key)
        entry.draw(kit, box, blank)
        kit.zone(box, caption, entry.start)
        kit.keys[key] = partial(entry.start, key)

    return Picture(11 + 17 * lines + (lines > 1) * 2, draw)
