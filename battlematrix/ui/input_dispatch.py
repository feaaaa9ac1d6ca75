"""Where each click, key and dropped file goes: to a button, the dialog on top, the screen or the table window."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.disk.file_names import printable
from battlematrix.drawing.canvas import Pixel, Zone
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.pixel_density import in_pixels
from battlematrix.ui.projector.displays import set_full_screen
from battlematrix.ui.projector.settings_page import ProjectorPage
from battlematrix.ui.widgets.key_names import REPEATING, key_name, typing_key_name
from battlematrix.ui.widgets.panel_layout import notice, paragraph

_DOUBLE_CLICK = 0.35
PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEBUTTONDOWN)
_KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class _NotOpened(Dialog):
    def __init__(self, app: App, path: Path, why: str) -> None:
        below, close = app.dialog, partial(app.lay_over, app.dialog)
        card = notice(f"{printable(path.name)} was not opened", [paragraph(why)], close)
        super().__init__(lambda: card, 560, below)

    def take(self, path: Path) -> bool:
        """Ignores further files, so that the message shows once however many were dropped."""
        return True


class InputDispatcher:
    def __init__(self, app: App, page: ProjectorPage) -> None:
        self._app, self._page = app, page
        self._held: set[int] = set()
        self._last_click: tuple[float, Pixel, str] = (-math.inf, (0, 0), "")
        self._full_screen = False
        self._dragging: Callable[[Pixel], object] | None = None
        """What follows the pointer, if a drag began in a text box or on a scroll bar."""
        self._was_shortcut = False
        """The key that is down ran a command, so its letter is not for a box that the command opened."""

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        if event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
            return
        source = getattr(event, "window", app.window)
        # There is one keyboard, and it works the console whichever window was clicked last.
        if source is not app.window and event.type not in _KEYBOARD:
            if (table := app.projector.table.window) and source is table:
                app.redraw(app.projector.handle(in_pixels(event, table), app.now))
            if event.type != pygame.WINDOWFOCUSLOST:
                return
        event = in_pixels(event, app.window)
        on_no_button = event.type == pygame.MOUSEBUTTONDOWN and not self._zones_at(event.pos)
        if event.type in PRESSES:
            # Buttons and keys belong to a frame, so a press must not meet those of an outdated one.
            app.redraw(not (app.parts.afresh or on_no_button))
            app.catch_up()
        app.mouse = getattr(event, "pos", app.mouse)
        only_pointing = event.type == pygame.MOUSEMOTION
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(event)
        elif event.type == pygame.TEXTINPUT and app.canvas.typing:
            if not (self._was_shortcut and app.canvas.typing.command_line):
                app.canvas.typing.type(event.text)
        elif event.type == pygame.TEXTEDITING and app.canvas.typing:
            app.canvas.typing.compose(event.text)
        elif event.type == pygame.MOUSEMOTION and self._dragging and event.buttons[0]:
            self._dragging(event.pos)
            only_pointing = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            app.mods = 0
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            only_pointing = not self._zones_at(event.pos)
            self._press(event)
        elif not app.top:
            app.screen.pointer(event)
        elif event.type == pygame.MOUSEWHEEL:
            app.top.wheel(event.y)
        elif app.projector.page_open:
            self._page.pointer(event)
        if only_pointing:
            app.follow_pointer()
        else:
            app.redraw()

    def _drop(self, path: Path) -> None:
        app = self._app
        app.redraw()
        if app.canvas.typing:
            app.canvas.typing.finish()
        if app.projector.page_open:
            app.projector.news = f"{printable(path.name)} was not opened. Close this page first."
        elif not (app.dialog or app.screen).take(path):
            first = "Finish or close what is open" if app.dialog else "Leave for the start screen"
            app.lay_over(_NotOpened(app, path, f"{first}, and then drop it again."))

    def _key(self, event: pygame.Event) -> None:
        app = self._app
        app.mods, self._was_shortcut = event.mod, False
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            return
        name = key_name(event)
        anywhere = app.projector.keys
        if name not in anywhere and app.canvas.typing and app.canvas.typing.take_key(typing_key_name(event)):
            self._held.add(event.key)
            return
        # A held Enter must not run on through the turn.
        if event.key in self._held and name not in REPEATING:
            return
        self._held.add(event.key)
        if name in anywhere:
            anywhere[name]()
        elif name == "Ctrl+Q":
            app.quit()
        elif name == "F11" and getattr(event, "window", app.window) not in (app.window, None):
            app.projector.table.fill_the_screen()
        elif name == "F11":
            self._full_screen = not self._full_screen
            set_full_screen(app.window, self._full_screen)
        elif (command := app.canvas.keys.get(name)) and (app.top or not app.screen.interrupt()):
            self._was_shortcut = True
            command()

    def _press(self, event: pygame.Event) -> None:
        app = self._app
        self._dragging = None
        if not app.top and app.screen.interrupt():
            return
        zones = self._zones_at(event.pos)
        zone, box = next(iter(zones), None), next((zone.box for zone in zones if zone.box), None)
        typing = app.canvas.typing
        if typing and typing is not box:
            typing.finish()
            zone = self._redrawn(zone, event.pos)
        when, where, label = self._last_click
        doubled = app.now - when < _DOUBLE_CLICK and math.dist(where, event.pos) < 6 * app.canvas.density
        self._last_click = (app.now, event.pos, zone.label if zone else "")
        # The second half of a double click must not land on whatever the first half put there.
        if doubled and label != self._last_click[2]:
            return
        if box and box is typing:
            box.point(event.pos, bool(app.mods & pygame.KMOD_SHIFT), doubled)
            self._dragging = partial(box.point, selecting=True)
        elif zone and zone.grab:
            self._dragging = zone.grab(event.pos)
        elif zone:
            zone.press()
            if box and box.active and not box.replaces:
                box.point(event.pos)
                self._dragging = partial(box.point, selecting=True)
        elif not app.top:
            app.screen.pointer(event)

    def _zones_at(self, pos: Pixel) -> list[Zone]:
        """The topmost is first."""
        return [zone for zone in reversed(self._app.canvas.zones) if zone.rect.collidepoint(pos)]

    def _redrawn(self, zone: Zone | None, pos: Pixel) -> Zone | None:
        """The clicked zone in a new frame, whose command knows what has just been typed. It may have shifted."""
        self._app.redraw()
        self._app.catch_up()
        if zone is None:
            return next(iter(self._zones_at(pos)), None)
        alike = [each for each in reversed(self._app.canvas.zones) if each.label == zone.label]
        return min(alike, key=lambda each: math.dist(each.rect.center, zone.rect.center), default=zone)
