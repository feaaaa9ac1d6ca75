"""The base classes of what the window shows: one screen at a time, and perhaps an overlay on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.projector.game_feeds import Feed, Poster
from battlematrix.ui.widgets.panel_layout import Card, card_height, draw_card


class Screen:
    """Fills the window, and gets any input that no button took."""

    way_back: Callable[[], object] | None = None
    """Where leaving it leads, if not to the start screen."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        """Does slow work for the next frame, while a progress bar can still be shown."""

    def pointer(self, event: pygame.Event) -> None:
        pass

    def take(self, path: Path) -> bool:
        """Opens a file that was dropped on the window. False if it has no use for it."""
        return False

    def tick(self) -> bool:
        """Called in each pass of the loop unless a dialog is open. True if a new frame is needed."""
        return False

    def attend(self) -> bool:
        """Called in each pass of the loop, even while a dialog is open. True if a new frame is needed."""
        return False

    def interrupt(self) -> bool:
        """Called before a click or a key. True if that input was used up in skipping an animation."""
        return False

    def secrets_hider(self) -> Callable[[], object] | None:
        """What hides the secrets that are on show, if any are."""
        return None

    def feed(self) -> Feed | Poster | None:
        """The game that the table window is to show."""
        return None

    def close(self) -> None:
        pass

    def let_go(self) -> None:
        """Frees its memory, some time after it was closed. That is quicker than leaving it to the garbage collector."""


class Modal:
    """Lies over the screen, and has all the input."""

    scroll = 0
    """Pixels by which its card is scrolled."""
    _notch = 60

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def wheel(self, notches: float) -> None:
        self.scroll -= round(notches * self._notch)

    def take(self, path: Path) -> bool:
        """Opens a file that was dropped on the window. False if it has no use for it."""
        return False

    def cover(self, canvas: Canvas, alpha: int = 170) -> None:
        """Dims what has been drawn, and takes its buttons and keys away."""
        canvas.veil(canvas.surface.get_rect(), alpha)
        canvas.zones.clear()
        canvas.typing, self._notch = None, canvas.px(60)
        canvas.keys = {"PgUp": lambda: self.wheel(4), "PgDn": lambda: self.wheel(-4)}


class Dialog(Modal):
    """A card in the middle of the window, made afresh for each frame."""

    at_top = False
    """For a card that grows and shrinks, so that its upper part stays under the pointer."""

    def __init__(self, card: Callable[[], Card], width: int, over: Modal | None = None) -> None:
        self.card, self.width, self._over = card, width, over

    def draw(self, canvas: Canvas) -> None:
        if self._over:
            mouse, canvas.mouse = canvas.mouse, (-1, -1)
            self._over.draw(canvas)
            canvas.mouse = mouse
        self.cover(canvas)
        window = canvas.surface.get_rect()
        card, width = self.card(), min(canvas.px(self.width), window.width - canvas.px(32))
        height = card_height(canvas, card, width)
        rect = pygame.Rect(0, 0, width, min(height, window.height - canvas.px(32)))
        rect.center = window.center
        rect.top = canvas.px(16) if self.at_top else rect.top
        self.scroll = max(0, min(self.scroll, height - rect.height))
        canvas.panel(rect.inflate(2 * canvas.px(1), 2 * canvas.px(1)), theme.HOVERED, 10)
        draw_card(canvas, card, rect, self.scroll, partial(setattr, self, "scroll"))
