"""What the window shows while one piece of work holds up its loop."""

import time

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas


class ProgressBar:
    """Lasts for one pass of the loop. It is drawn over the last frame, and only once the work has proved slow."""

    def __init__(self, window: pygame.Window, patience: float) -> None:
        self._doing, self._shown = "", False
        self._window, self._patience = window, patience
        self._due = time.perf_counter() + 2 * patience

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
        kit = Canvas(self._window.get_surface())
        panel = pygame.Rect(0, 0, kit.px(260), kit.px(46))
        panel.midbottom = (kit.surface.width // 2, kit.surface.height - kit.px(10))
        kit.panel(panel, theme.RAISED)
        kit.text(f"{doing}…", (panel.centerx, panel.top + kit.px(8)), 13, anchor="midtop")
        track = pygame.Rect(panel.left + kit.px(14), panel.bottom - kit.px(14), kit.px(232), kit.px(5))
        kit.panel(track, theme.INK, 2)
        kit.panel(track.move_to(width=round(track.width * share)), theme.GOLD, 2)
        self._window.flip()
        self._shown, self._due = True, time.perf_counter() + self._patience
