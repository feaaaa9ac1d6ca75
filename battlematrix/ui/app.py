"""What every screen shares: the window, the settings, the navigator, and the screen and dialog that are showing."""

from collections.abc import Callable
from functools import partial

import pygame

from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.screen_parts import ScreenParts
from battlematrix.progress import watched_by
from battlematrix.ui.base_screens import Dialog, Modal, Screen
from battlematrix.ui.garbage_collection import IdleCollector
from battlematrix.ui.navigator import Navigator
from battlematrix.ui.pixel_density import density_of
from battlematrix.ui.projector.controller import Projector
from battlematrix.ui.projector.settings_page import ProjectorPage
from battlematrix.ui.settings import Settings
from battlematrix.ui.widgets.panel_layout import Card

_BUDGET_SECONDS = 0.008
_WITH_NOTHING_NEW = 2.3


class App:
    """What a screen may use and do. The loop that drives it is in `main_loop.py`."""

    def __init__(self, window: pygame.Window, navigator: Callable[["App"], Navigator]) -> None:
        self.window = window
        self.settings = Settings.load()
        self.now = 0.0
        self.mouse: Pixel = (-1, -1)
        self.mods = 0
        self.dialog: Modal | None = None
        self.running = True
        self.budget_seconds = _BUDGET_SECONDS
        """Seconds that a frame may spend on painting that can wait."""
        self.canvas = Canvas(window.get_surface())
        self.parts = ScreenParts()
        self.collector = IdleCollector()
        self._stale = True
        self._top_unfinished = False
        self.projector = Projector(window, self.settings)
        self._page = ProjectorPage(self.projector)
        self._page_dialog = Dialog(self._page.card, 720)
        self.navigator = navigator(self)
        self.screen = self.navigator.start_screen()

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.collector.note_closed(self.screen)
        self.screen = screen
        self.lay_over(None)
        self.projector.table.show(screen.feed())

    def go_home(self) -> None:
        way_back = self.screen.way_back
        self.screen.close()
        self.show(self.navigator.start_screen())
        if way_back:
            way_back()

    @property
    def home_name(self) -> str:
        return "the campaign" if self.screen.way_back else "the start screen"

    def ask(self, card: Callable[[], Card], width: int = 480) -> None:
        self.lay_over(Dialog(card, width))

    def lay_over(self, overlay: Modal | None) -> None:
        self.dialog = overlay
        self.redraw()

    def dismiss(self) -> None:
        self.dialog = None

    def quit(self) -> None:
        self.running = False

    def redraw(self, wanted: bool = True) -> None:
        if wanted:
            self._stale = True
            self.parts.forget()

    def follow_pointer(self) -> None:
        """Asks for a frame in which only the pointer has moved."""
        self._stale = True

    def catch_up(self) -> None:
        """Shows a frame now, if the last one is outdated."""
        if self._stale:
            self.screen.prepare()
            self.redraw(self.projector.watch(self.now))
            self._draw()
            self.window.flip()

    @property
    def top(self) -> Modal | None:
        return self._page_dialog if self.projector.page_open else self.dialog

    def _close_and(self, hide_secrets: Callable[[], object]) -> None:
        """A dialog may hold secrets too, so it is cancelled, with any that lie under it."""
        if cancel := self.canvas.keys.get("Esc"):
            cancel()
            self.lay_over(None)
        hide_secrets()

    def _draw(self, late: bool = False) -> None:
        surface = self.window.get_surface()
        surface.set_clip(None)
        # A frame that only goes on with the painting has little else to do.
        seconds = self.budget_seconds * (1 if self._stale else _WITH_NOTHING_NEW)
        self.redraw(self.top is not None)
        self.parts.begin(surface)
        mouse = (-1, -1) if self.top else self.mouse
        self.canvas = Canvas(surface, mouse, self.now, density=density_of(self.window))
        # What lies on top is finished first, or it would stay half drawn while a dimmed screen was painted.
        self.canvas.budget = FrameBudget(seconds, spent=late or self._top_unfinished)
        if not self.projector.page_open:
            # A bar would show the frame half drawn.
            with watched_by(None):
                self.screen.draw(self.canvas)
        elif self.settings.centimetres:
            self.canvas.say = in_centimetres(())
        self.canvas.moving |= self.canvas.budget.ran_out
        self.canvas.budget = FrameBudget(self.budget_seconds, spent=late)
        if top := self.top:
            self.canvas.mouse = self.mouse
            top.draw(self.canvas)
            if top is self.dialog and (hide := self.screen.secrets_hider()):
                self.canvas.keys.setdefault("H", partial(self._close_and, hide))
            self.parts.forget()
        self._top_unfinished = self.canvas.budget.ran_out
        self.canvas.moving |= self._top_unfinished
        self._stale = False
