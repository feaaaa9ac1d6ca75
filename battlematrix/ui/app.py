"""The window's loop: it takes in input, draws only when it must, and recovers from faults."""

import time
from collections.abc import Callable

import pygame

from battlematrix.battle.previews.lengths import in_centimetres
from battlematrix.disk.names import printable
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas, Pixel
from battlematrix.drawing.frame_budget import Patience
from battlematrix.progress import watched_by
from battlematrix.ui.inputs import PRESSES, Inputs
from battlematrix.ui.mishaps import write_down, write_up
from battlematrix.ui.projector.page import ProjectorPage
from battlematrix.ui.projector.projector import Projector
from battlematrix.ui.settings import Settings
from battlematrix.ui.showing import Dialog, Overlay, Screen
from battlematrix.ui.tidying import Tidier, put_off_searches
from battlematrix.ui.widgets.cards import Card, Row, Text, notice
from battlematrix.ui.widgets.progress_bar import ProgressBar

_FRAME = 1 / 60
_REST = 0.065
"""The longest that phones and the computer's moves go unattended."""
_PATIENCE = 0.025


class _Bare(Screen):
    def draw(self, kit: Canvas) -> None:
        pass


class App:
    def __init__(self, window: pygame.Window, home: Callable[["App"], Screen]) -> None:
        self.window = window
        self.settings = Settings.load()
        self.now = 0.0
        self.mouse: Pixel = (-1, -1)
        self.mods = 0
        self.dialog: Overlay | None = None
        self.running = True
        self.patience = _PATIENCE
        """Seconds that a frame may spend on painting that can wait."""
        self.kit = Canvas(window.get_surface())
        self.tidier = Tidier()
        self._home = home
        self._stale = True
        self._late = self._top_unfinished = False
        self._faults_in_a_row = 0
        self.projector = Projector(window, self.settings)
        page = ProjectorPage(self.projector)
        self._page_dialog = Dialog(page.card, 720)
        self._inputs = Inputs(self, page)
        self.screen = home(self)

    @property
    def busy(self) -> bool:
        """Another frame is wanted, even with no input."""
        return self.kit.moving or self._stale or self.projector.table.moving

    def run(self) -> None:
        put_off_searches()
        pygame.key.set_repeat(350, 60)
        try:
            while self.running:
                self.pass_time()
        finally:
            self.screen.close()
            self.settings.save()
            pygame.quit()

    def pass_time(self) -> None:
        """Waits for input, or for the next frame to be due, and then takes a turn."""
        # Not pygame.event.wait, which wakes a thousand times a second.
        began = time.monotonic()
        nap = 2 * _FRAME if self.tidier.is_lull(began) else _FRAME
        while not (events := pygame.event.get()) and not self.busy and time.monotonic() - began < _REST:
            time.sleep(nap)
        began = time.monotonic()
        self.turn_safely(events, began)
        if events:
            self.tidier.note_use(began)
        elif not self.busy:
            self.rest(began)
        time.sleep(max(0, _FRAME - (time.monotonic() - began)))

    def rest(self, now: float) -> bool:
        return self.tidier.rest(now, at_home=type(self.screen) is self._home and not self.top)

    def turn_safely(self, events: list[pygame.Event], now: float) -> None:
        """After a fault it goes to the start screen, and failing that to a bare one. Failing that, it gives up."""
        try:
            self.turn(events, now)
            self._faults_in_a_row = 0
        except Exception as error:
            self._faults_in_a_row += 1
            if self._faults_in_a_row > 2:
                raise
            self._recover_from(error)

    def _recover_from(self, error: Exception) -> None:
        items, again = write_up(error), self._faults_in_a_row > 1
        # Whatever failed may fail to close, too, and must not be drawn again.
        failed, self.screen = self.screen, _Bare()
        self.projector.page_open, self.projector.table.measuring = False, None
        self.show(self.screen)
        for step in (failed.close, self.projector.switch_off if again else self.go_home):
            try:
                step()
            except Exception as further:
                write_down(further)
        buttons = [Button("Close", self.dismiss, "Enter", primary=True)]
        if isinstance(self.screen, _Bare):
            buttons = [Button("Try again", self.go_home, "Enter", True), Button("Quit", self.quit, "Ctrl+Q")]
        card = Card("Something went wrong in the program", [*items, Row(buttons)], {"Esc": buttons[0].press})
        self.ask(lambda: card, 640)

    def turn(self, events: list[pygame.Event], now: float) -> None:
        """One pass of the loop."""
        self.now, began, screen = now, time.perf_counter(), self.screen
        with watched_by(bar := ProgressBar(self.window, self.patience)):
            for event in events:
                self._inputs.handle(event)
            if not self.top and (news := self.settings.take_news()):
                words = [Text(printable(news), theme.TEXT, 14)]
                self.ask(lambda: notice("Settings", words, self.dismiss), 640)
            # What a player is doing on a phone, and to how many pieces, is not for this screen.
            with watched_by(lambda *secret: bar("Answering a phone", 0.5)):
                self.redraw(self.screen.attend())
            self.redraw(not self.dialog and self.screen.tick())
            self.screen.prepare()
        self.redraw(bar.finish())
        # Before each frame, since a display that has just been mirrored must not get another secret.
        self.redraw(self.projector.watch(now))
        if self._stale or self.kit.moving:
            # Not twice running in a drag, or a slow one would keep the ground from being painted.
            slow = self.screen is not screen or time.perf_counter() - began > self.patience
            self._late = slow and (not self._late or any(event.type in PRESSES for event in events))
            self._draw(self._late)
            self.window.flip()
        self.redraw(self.projector.turn(now, Patience(self.patience)))

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.tidier.note_left(self.screen)
        self.screen, self.dialog, self._stale = screen, None, True
        self.projector.table.show(screen.feed())

    def go_home(self) -> None:
        way_back = self.screen.way_back
        self.screen.close()
        self.show(self._home(self))
        if way_back:
            way_back()

    @property
    def home_name(self) -> str:
        return "the campaign" if self.screen.way_back else "the start screen"

    def ask(self, card: Callable[[], Card], width: int = 480) -> None:
        self.lay_over(Dialog(card, width))

    def lay_over(self, overlay: Overlay | None) -> None:
        self.dialog, self._stale = overlay, True

    def dismiss(self) -> None:
        self.dialog = None

    def quit(self) -> None:
        self.running = False

    def redraw(self, wanted: bool = True) -> None:
        self._stale |= wanted

    def catch_up(self) -> None:
        """Draws now, if the last frame is outdated."""
        if self._stale:
            self.screen.prepare()
            self._draw()

    @property
    def top(self) -> Overlay | None:
        return self._page_dialog if self.projector.page_open else self.dialog

    def _draw(self, late: bool = False) -> None:
        surface = self.window.get_surface()
        surface.set_clip(None)
        surface.fill(theme.BACKDROP)
        self.kit = Canvas(surface, (-1, -1) if self.top else self.mouse, self.now)
        # What lies on top is finished first, or it would stay half drawn while a dimmed screen was painted.
        self.kit.patience = Patience(self.patience, spent=late or self._top_unfinished)
        if not self.projector.page_open:
            # A bar would show the frame half drawn.
            with watched_by(None):
                self.screen.draw(self.kit)
        elif self.settings.centimetres:
            self.kit.say = in_centimetres(())
        self.kit.moving |= self.kit.patience.ran_out
        self.kit.patience = Patience(self.patience, spent=late)
        if top := self.top:
            self.kit.mouse = self.mouse
            top.draw(self.kit)
        self._top_unfinished = self.kit.patience.ran_out
        self.kit.moving |= self._top_unfinished
        self._stale = False
