"""A laptop with a projector beside it, and someone who can see and touch the projected table."""

import numpy as np
import pygame

from battlematrix.content.bundled_files import bundled
from battlematrix.ui.projector import displays
from battlematrix.ui.projector_calibration import Calibration
from battlematrix.ui.settings import Settings
from battlematrix.ui.start import screen as start_screen
from tests.window.player import Player

LAPTOP = pygame.Rect(0, 0, 1024, 600)
SKEWED = ((130, 60), (850, 25), (935, 515), (50, 480))
"""Pixels of a 960×540 picture."""


def homography(corners, width, depth):
    """From inches to pixels, by the closed form for a unit square, where the program solves equations."""
    p0, p1, p2, p3 = (complex(*corner) for corner in corners)

    def cross(a, b):
        return (a.conjugate() * b).imag

    bulge, right, below = p0 - p1 + p2 - p3, p1 - p2, p3 - p2
    g, h = cross(bulge, below) / cross(right, below), cross(right, bulge) / cross(right, below)

    def pixel(point):
        u, v = point[0] / width, point[1] / depth
        at = (p0 + (p1 - p0 + g * p1) * u + (p3 - p0 + h * p3) * v) / (g * u + h * v + 1)
        return (at.real, at.imag)

    return pixel


class Room:
    """Stands in for the system's displays, of which SDL's dummy driver has only one."""

    def __init__(self, sit, monkeypatch):
        self._sit = sit
        self.places = [LAPTOP]
        self.plug_in()
        monkeypatch.setattr(displays, "display_sizes", lambda: [place.size for place in self.places])
        monkeypatch.setattr(displays, "find_displays", lambda: list(self.places))
        monkeypatch.setattr(displays, "window_filling", self._window)
        # Loading and painting the scenarios would be most of the cost of each start.
        monkeypatch.setattr(start_screen, "bundled", lambda kind: {"one": bundled(kind)["first-contact"]})

    def plug_in(self, size=(960, 540), at=LAPTOP.topright):
        self.places = [LAPTOP, pygame.Rect(at, size)]

    def unplug(self):
        self.places = [LAPTOP]

    def start(self, game=None):
        player = self._sit(game, size=LAPTOP.size, kind=Host)
        player.window.position = LAPTOP.topleft
        return player

    def projecting(self, game=None, corners=SKEWED, rectangle=(36, 24), **settings):
        """Starts the program as it was left: calibrated, with the table on the second display."""
        width, depth = rectangle
        made = Calibration(size=self.places[1].size, corners=corners, width=width, depth=depth)
        Settings(projecting=True, table_display="2", calibrations={"2": made}, **settings).save()
        player = self.start(game)
        player.on_table = homography(corners, width, depth)
        return player

    def _window(self, display, title):
        return pygame.Window(title, self.places[display].size, self.places[display].topleft)


class Host(Player):
    @property
    def table(self):
        return self.app.projector.table

    def leave(self):
        if self.window:
            self.table.close()
        super().leave()

    def picture(self):
        """The table window's pixels, by x and y."""
        return pygame.surfarray.array3d(self.table.window.get_surface()).astype(int)

    def at_table(self, kind, **attributes):
        self.clock += 0.05
        self.app.turn([pygame.Event(kind, window=self.table.window, **attributes)], self.clock)

    def mouse(self, deed, pixel):
        kind = {"down": pygame.MOUSEBUTTONDOWN, "to": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}[deed]
        self.at_table(kind, pos=(round(pixel[0]), round(pixel[1])), button=1)

    def finger(self, deed, point, number=1):
        kind = {"down": pygame.FINGERDOWN, "to": pygame.FINGERMOTION, "up": pygame.FINGERUP}[deed]
        x, y = (np.array(self.on_table(point)) + 0.5) / self.table.size
        self.at_table(kind, touch_id=1, finger_id=number, x=float(x), y=float(y))

    def touch(self, start, end=None):
        """A tap, or a drag."""
        self.presses += 1
        self.finger("down", start)
        self.finger("up", end or start)

    def push(self, *labels):
        """Taps buttons on the table, each by the start of its label."""
        for label in labels:
            shown, framing = self.table.projection.edges.buttons, self.table.projection._lit[1]
            buttons = [(at, cell) for at, cell in shown.strip.cells if cell.button]
            found = sorted(
                (each for each in buttons if each[1].text.startswith(label)), key=lambda e: e[1].text
            )
            assert found, f"no {label!r} among {[cell.text for _, cell in buttons]}"
            (x, y), cell = found[0]
            from_centre = pygame.Vector2(x, y) + (pygame.Vector2(cell.size) - shown.strip.size) / 2
            self.touch(tuple((from_centre.rotate(-shown.turn) + shown.place.rect.center) / framing.density))

    def drag_pixels(self, start, end):
        for deed, pixel in (("down", start), ("to", end), ("up", end)):
            self.mouse(deed, pixel)
        self.send()

    def drag_on_table(self, start, end):
        self.drag_pixels(self.on_table(start), self.on_table(end))

    def fill_in(self, key, text):
        self.type(key + text)
        self.key("Enter")
