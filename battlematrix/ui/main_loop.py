"""The window's loop: it takes input, draws only when it must, and recovers from crashes."""

import os
import sys
import time
from collections.abc import Callable

import pygame

from battlematrix.disk.file_names import printable
from battlematrix.disk.gc_tuning import put_off_full_collections
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.interaction.panels import Button, Row
from battlematrix.progress import watched_by
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.crash_report import crash_notice, write_crash_report
from battlematrix.ui.input_dispatch import PRESSES, InputDispatcher
from battlematrix.ui.navigator import Navigator
from battlematrix.ui.pixel_density import density_of
from battlematrix.ui.widgets.panel_layout import Card, notice, paragraph

_FRAME = 1 / 60
_IN_USE, _WHEN_IDLE = (_FRAME, 0.065), (3 * _FRAME, 0.14)
"""Seconds between looks for input, and between passes of the loop if there is none."""
_PATIENCE = 2.25
"""The frames' budgets for which work may run before a bar is shown."""


class _Bare(Screen):
    def draw(self, canvas: Canvas) -> None:
        pass


class RunningApp(App):
    def __init__(self, window: pygame.Window, navigator: Callable[[App], Navigator]) -> None:
        super().__init__(window, navigator)
        self._inputs = InputDispatcher(self, self._page)
        self._late = False
        self._faults_in_a_row = 0

    @property
    def busy(self) -> bool:
        """Another frame is wanted, even with no input."""
        return self.canvas.moving or self._stale or self.projector.table.moving

    def run(self) -> None:
        put_off_full_collections()
        pygame.key.set_repeat(350, 60)
        try:
            while self.running and not self.projector.restart_wanted:
                self.pass_time()
        finally:
            self.screen.close()
            self.settings.save()
            pygame.quit()
        if self.projector.restart_wanted:
            os.execv(sys.executable, [sys.executable, "-m", "battlematrix", "play"])

    def pass_time(self) -> None:
        """Waits for input, or for the next frame to be due, and then makes one pass of the loop."""
        # Not pygame.event.wait, which wakes a thousand times a second.
        began = time.monotonic()
        nap, rest = _WHEN_IDLE if self.collector.is_idle(began) else _IN_USE
        while not (events := pygame.event.get()) and not self.busy and time.monotonic() - began < rest:
            time.sleep(nap)
        began = time.monotonic()
        self.turn_safely(events, began)
        if events:
            self.collector.note_use(began)
        elif not self.busy:
            self.collector.rest(began)
        time.sleep(max(0, _FRAME - (time.monotonic() - began)))

    def turn_safely(self, events: list[pygame.Event], now: float) -> None:
        """One pass of the loop. A crash leads to the start screen, a second to a blank one, and a third is raised."""
        try:
            self.turn(events, now)
            self._faults_in_a_row = 0
        except Exception as error:
            self._faults_in_a_row += 1
            if self._faults_in_a_row > 2:
                raise
            self._recover_from(error)

    def _recover_from(self, error: Exception) -> None:
        items, again = crash_notice(error), self._faults_in_a_row > 1
        # Whatever failed may fail to close, too, and must not be drawn again.
        failed, self.screen = self.screen, _Bare()
        self.projector.page_open, self.projector.table.measuring = False, None
        self.show(self.screen)
        for step in (failed.close, self.projector.switch_off if again else self.go_home):
            try:
                step()
            except Exception as further:
                write_crash_report(further)
        buttons = [Button("Close", self.dismiss, "Enter", primary=True)]
        if isinstance(self.screen, _Bare):
            buttons = [Button("Try again", self.go_home, "Enter", True), Button("Quit", self.quit, "Ctrl+Q")]
        card = Card("Something went wrong in the program", [*items, Row(buttons)], {"Esc": buttons[0].press})
        self.ask(lambda: card, 640)

    def turn(self, events: list[pygame.Event], now: float) -> None:
        """One pass of the loop."""
        self.now, began, screen = now, time.perf_counter(), self.screen
        with watched_by(bar := ProgressBar(self.window, self.budget_seconds)):
            for event in events:
                self._inputs.handle(event)
            if not self.top and (news := self.settings.take_news()):
                words = [paragraph(printable(news))]
                self.ask(lambda: notice("Settings", words, self.dismiss), 640)
            # What a player is doing on a phone, and to how many pieces, is not for this screen.
            with watched_by(lambda *secret: bar("Answering a phone", 0.5)):
                self.redraw(self.screen.attend())
            self.redraw(not self.dialog and self.screen.tick())
            self.screen.prepare()
            self.projector.table.prepare(now)
        self.redraw(bar.finish())
        # Before each frame, since a display that has just been mirrored must not get another secret.
        self.redraw(self.projector.watch(now))
        if self._stale or self.canvas.moving:
            # Not twice running in a drag, or a slow one would keep the ground from being painted.
            slow = self.screen is not screen or time.perf_counter() - began > self.budget_seconds
            self._late = slow and (not self._late or any(event.type in PRESSES for event in events))
            self._draw(self._late)
            self.window.flip()
        self.redraw(self.projector.turn(now, FrameBudget(self.budget_seconds)))


class ProgressBar:
    """Lasts for one pass of the loop. It is drawn over the last frame, and only once the work has proved slow."""

    def __init__(self, window: pygame.Window, delay: float) -> None:
        self._doing, self._shown = "", False
        self._window, self._delay = window, delay
        self._due = time.perf_counter() + _PATIENCE * delay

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
        canvas = Canvas(self._window.get_surface(), density=density_of(self._window))
        panel = pygame.Rect(0, 0, canvas.px(260), canvas.px(46))
        panel.midbottom = (canvas.surface.width // 2, canvas.surface.height - canvas.px(10))
        canvas.panel(panel, theme.RAISED)
        canvas.text(f"{doing}…", (panel.centerx, panel.top + canvas.px(8)), 13, anchor="midtop")
        corner = (panel.left + canvas.px(14), panel.bottom - canvas.px(14))
        track = pygame.Rect(corner, (canvas.px(232), canvas.px(5)))
        canvas.panel(track, theme.INK, 2)
        canvas.panel(track.move_to(width=round(track.width * share)), theme.GOLD, 2)
        self._window.flip()
        self._shown, self._due = True, time.perf_counter() + self._delay
