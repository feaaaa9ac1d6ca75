"""A window that is played by keys and mouse, and notes the longest hold in each part of the play."""

import math
import time
from collections.abc import Callable
from functools import partial

import pygame

from battlematrix.content.base_model import Point
from benchmarks.ratios.window import Bench

clock = time.perf_counter
LULL = "searching for garbage in a lull"
_KEYS = {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE, "Right": pygame.K_RIGHT, "Left": pygame.K_LEFT}
_KEYS |= {"Down": pygame.K_DOWN, "Backspace": pygame.K_BACKSPACE}


class TimedBench(Bench):
    def __init__(self, state: Bench) -> None:
        super().__init__(state.app)
        self.part = ""
        self.longest: dict[str, float] = {}
        self._since = clock()

    def lap(self) -> None:
        now = clock()
        self.longest[self.part], self._since = max(self.longest.get(self.part, 0), now - self._since), now

    def turn(self, *events: pygame.Event, after: float = 1 / 60) -> None:
        self._since = clock()
        super().turn(*events, after=after)
        self.lap()

    def lull(self) -> None:
        working = True
        while working:
            began = clock()
            working = self.app.collector.rest(math.inf)
            self.longest[LULL] = max(self.longest.get(LULL, 0), clock() - began)

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            press = {"key": _KEYS.get(name) or ord(name.lower()), "unicode": "", "scancode": 0}
            down, up = (
                pygame.Event(pygame.KEYDOWN, mod=mod, **press),
                pygame.Event(pygame.KEYUP, mod=0, **press),
            )
            self.turn(down, up, after=1.05)

    def type(self, text: str) -> None:
        """A word at a time, with a pause after each, and then a second in which it is left alone."""
        for word in text.split():
            self.turn(pygame.Event(pygame.TEXTINPUT, text=f"{word} "))
            self.turn(after=1)
        self.wait(1)

    def wait(self, seconds: float) -> None:
        """For work in other threads and processes."""
        until = clock() + seconds
        while clock() < until:
            self.turn()
            time.sleep(0.01)

    def offers(self, label: str) -> bool:
        return any(zone.label.startswith(label) for zone in self.app.canvas.zones)

    def press(self, label: str) -> None:
        zones = [zone for zone in self.app.canvas.zones if zone.label.startswith(label)]
        if not zones:
            raise LookupError(
                f"{self.part}: no {label} among {[zone.label for zone in self.app.canvas.zones]}"
            )
        at = {"pos": zones[-1].rect.center, "button": 1}
        self.turn(
            pygame.Event(pygame.MOUSEBUTTONDOWN, **at), pygame.Event(pygame.MOUSEBUTTONUP, **at), after=1.05
        )

    def drag(self, start: Point, end: Point, on_table: bool = False) -> None:
        mouse = partial(self.mouse, on_table=on_table)
        self.turn(mouse(pygame.MOUSEMOTION, start), mouse(pygame.MOUSEBUTTONDOWN, start), after=1)
        for share in (0.3, 0.6, 1):
            on_the_way = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            self.turn(mouse(pygame.MOUSEMOTION, on_the_way))
        self.turn(mouse(pygame.MOUSEBUTTONUP, end))

    def zoom(self, at: Point | None = None) -> None:
        """Right in and out again, with the ground painted at three stops each way."""
        middle = self.app.window.get_surface().get_rect().center
        over = pygame.Event(pygame.MOUSEMOTION, pos=middle, rel=(0, 0), buttons=(0, 0, 0))
        self.turn(self.mouse(pygame.MOUSEMOTION, at) if at else over)
        for way in (1, 1, 1, -1, -1, -1):
            for _ in range(3):
                self.turn(pygame.Event(pygame.MOUSEWHEEL, x=0, y=way))
            self.settle()

    def answer_until(self, done: Callable[[], object]) -> None:
        """Lifts the curtain, and takes the default answer to anything else."""
        for _ in range(500):
            if done():
                return
            self.key(" " if self.session.curtain else "Enter")
        raise LookupError(f"{self.part}: it never came to that")

    def asks(self, side: str, *tasks: str) -> bool:
        prompt = self.session.prompt
        return bool(prompt and prompt.side == side and prompt.task in tasks and not self.session.curtain)
