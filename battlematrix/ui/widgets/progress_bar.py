"""What the window shows while one piece of work holds up its loop."""

import time

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas


class ProgressBar:
    """Lasts for one pass of the loop. It is drawn over the last frame, and only once the work has proved slow."""

    def __init__(self, window: pygame.Window, delay: float) -> None:
        self._doing, self._shown = "", False
        self._window, self._delay = window, delay
        self._due = time.perf_counter() + 2 * delay

    def __call__(self, doing: str, share: float) -> None:
        self._doing = doing
        if time.perf_counter() >= self._due:
            self._draw(doing, share)

    def finish(self) -> bool:
        """Fills the bar, which stays until the next frame. False if it was never shown."""
        if self._shown or (self._doing and time.perf_counter() >= self._due):
            self._draw(self._doing, 1)
        return self._shown

    def _draw(self, doing: str, share: float) -> None:
        # Or the system would call the window unresponsive. The events stay in their queue.
        pygame.event.pump()
        canvas = Canvas(self._window.get_surface())
        panel = pygame.Rect(0, 0, canvas.px(260), canvas.px(46))
        panel.midbottom = (canvas.surface.width // 2, canvas.surface.height - canvas.px(10))
        canvas.panel(panel, theme.RAISED)
        canvas.text(f"{doing}…", (panel.centerx, panel.top + canvas.px(8)), 13, anchor="midtop")
        track = pygame.Rect(
            panel.left + canvas.px(14), panel.bottom - canvas.px(14), canvas.px(232), canvas.px(5)
        )
        canvas.panel(track, theme.INK, 2)
        canvas.panel(track.move_to(width=round(track.width * share)), theme.GOLD, 2)
        self._window.flip()
        self._shown, self._due = True, time.perf_counter() + self._delay
