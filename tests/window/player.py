"""Someone at the window, who can only look, point, click and type."""

import math
from unittest.mock import patch

import pygame

from battlematrix.content.loading import load_scenario
from battlematrix.drawing import canvas
from battlematrix.sentences.readers import READERS
from battlematrix.ui.open_game import show_game
from battlematrix.ui.router import start_app
from tests.doors import Game

KEYS = {
    "Enter": pygame.K_RETURN,
    "Esc": pygame.K_ESCAPE,
    "Space": pygame.K_SPACE,
    "Tab": pygame.K_TAB,
    "Del": pygame.K_DELETE,
    "Backspace": pygame.K_BACKSPACE,
    "Home": pygame.K_HOME,
    "End": pygame.K_END,
    "Left": pygame.K_LEFT,
    "Right": pygame.K_RIGHT,
    "Up": pygame.K_UP,
    "Down": pygame.K_DOWN,
    "PgUp": pygame.K_PAGEUP,
    "PgDn": pygame.K_PAGEDOWN,
    **{f"F{number}": getattr(pygame, f"K_F{number}") for number in range(1, 13)},
}
MODS = {
    "Ctrl": pygame.KMOD_LCTRL,
    "Shift": pygame.KMOD_LSHIFT,
    "Alt": pygame.KMOD_LALT,
    "Cmd": pygame.KMOD_LGUI,
}


def game_from(folder, text, **options):
    path = folder / "scenario.yaml"
    path.write_text(text, encoding="utf-8")
    return Game.new(load_scenario(path), **options)


class Player:
    def __init__(self, game=None, size=(1280, 720)):
        self.window = pygame.Window("test", size)
        self.app = start_app(self.window)
        # Or what a frame shows would depend on the machine's speed.
        self.app.budget_seconds = math.inf
        self.clock = 0.0
        self.presses = 0
        self._words = None
        if game:
            show_game(self.app, game)
        self.send()

    def leave(self):
        if self.window:
            self.app.screen.close()
            self.window.destroy()
            self.window = None

    @property
    def session(self):
        return self.app.screen.session

    @property
    def view(self):
        """What is on screen."""
        return self.session.view

    @property
    def buttons(self):
        return [zone.label for zone in self.app.canvas.zones]

    def reads(self, text):
        return text in " ".join(self.words)

    def pixels(self):
        return pygame.image.tobytes(self.window.get_surface(), "RGB")

    def piece(self, name):
        return next(piece for piece in self.view.pieces if piece.name == name)

    def counter_at(self, point):
        return next(counter for counter in self.view.counters if counter.centre == point)

    def send(self, *events, after=0.5):
        self.clock += after
        self.app.turn(list(events), self.clock)
        # With no events, the test has changed something behind the window's back.
        self.app.turn([] if events else [pygame.Event(pygame.WINDOWEXPOSED)], self.clock)
        self._words = None

    @property
    def words(self):
        """Every word on screen. The frame is drawn again to note them."""
        if self._words is None:
            render, self._words = canvas._rendered, []

            def noting(text, *style):
                self._words.append(text)
                return render(text, *style)

            with patch.object(canvas, "_rendered", noting):
                self.app.parts.forget()
                self.app._draw()
        return self._words

    def key(self, *names, after=0.5):
        for name in names:
            *held, last = name.split("+") if len(name) > 1 else [name]
            press = {"key": KEYS.get(last) or ord(last.lower()), "unicode": last.lower()[:1], "scancode": 0}
            self.presses += 1
            down = pygame.Event(pygame.KEYDOWN, mod=sum(MODS[each] for each in held), **press)
            self.send(down, pygame.Event(pygame.KEYUP, mod=0, **press), after=after)

    def type(self, text):
        """As a keyboard does it: each letter's key goes down, and then its text arrives."""
        for letter in text:
            press = {"key": ord(letter.lower()), "unicode": letter, "scancode": 0, "mod": 0}
            down, up = pygame.Event(pygame.KEYDOWN, **press), pygame.Event(pygame.KEYUP, **press)
            self.send(down, pygame.Event(pygame.TEXTINPUT, text=letter), up)

    def say(self, sentence):
        """Types it at one go, and pauses until it has been read."""
        self.send(pygame.Event(pygame.TEXTINPUT, text=sentence))
        READERS.best(self.view.rules, wait=True)
        self.send()

    def fill_in(self, key, text):
        self.type(key)
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        self.key("Enter")

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def hold(self, modifier):
        kind = pygame.KEYDOWN if modifier else pygame.KEYUP
        self.send(pygame.Event(kind, key=pygame.K_LSHIFT, mod=MODS.get(modifier, 0), unicode="", scancode=0))

    def pixel(self, point):
        return tuple(map(round, self.session.camera.pixel(point)))

    def click_pixel(self, pixel, after=0.5):
        self.presses += 1
        self.send(_motion(pixel), _button(True, pixel), _button(False, pixel), after=after)

    def press(self, label, after=0.5):
        zones = [zone for zone in self.app.canvas.zones if zone.label.startswith(label)]
        assert zones, f"no {label!r} among {self.buttons}"
        self.click_pixel(zones[-1].rect.center, after)

    def click(self, point):
        self.click_pixel(self.pixel(point))

    def point_at(self, point):
        self.send(_motion(self.pixel(point)))

    def pick_up(self, point):
        self.presses += 1
        self.send(_motion(self.pixel(point)), _button(True, self.pixel(point)))

    def put_down(self, point):
        self.send(_motion(self.pixel(point)), _button(False, self.pixel(point)))

    def drag(self, start, end):
        self.pick_up(start)
        self.put_down(end)

    def wheel(self, notches):
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def wait(self, seconds):
        for _ in range(round(seconds / 0.6)):
            self.send(after=0.6)


def _motion(pixel):
    return pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))


def _button(down, pixel):
    return pygame.Event(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=pixel, button=1)
