"""The bar beside whatever scrolls."""

from collections.abc import Callable

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel, Zone

ScrollTo = Callable[[int], object]


def draw_scroll_bar(
    canvas: Canvas, rect: pygame.Rect, scroll: int, shown: int, total: int, scroll_to: ScrollTo | None
) -> None:
    """Draws it inside the right edge of `rect`, unless all is shown. The numbers may be pixels or rows."""
    if total <= shown:
        return
    track = rect.inflate(0, -canvas.px(16))
    length = max(canvas.px(16), track.height * shown // total)
    travel, most = max(1, track.height - length), total - shown
    top = track.top + travel * min(scroll, most) // most
    strip = rect.move_to(width=canvas.px(12)).move_to(right=rect.right)
    colour = theme.DIM if scroll_to and strip.collidepoint(canvas.mouse) else theme.FAINT
    canvas.panel(pygame.Rect(rect.right - canvas.px(7), top, canvas.px(4), length), colour, 2)
    if scroll_to is None:
        return

    def grab(pressed: Pixel) -> Callable[[Pixel], None]:
        """A press beyond the handle brings its middle there."""
        on_handle = top <= pressed[1] < top + length
        start, y = (scroll, pressed[1]) if on_handle else (0, track.top + length / 2)

        def follow(pixel: Pixel) -> None:
            scroll_to(min(max(start + round((pixel[1] - y) * most / travel), 0), most))

        follow(pressed)
        return follow

    canvas.zones.append(Zone(strip.clip(canvas.surface.get_clip()), "Scroll bar", lambda: None, grab=grab))
