"""The longest that anything in `grand-battle` holds the window without showing progress.

METHOD. The real window, at 1920×1080 on SDL's dummy display, is played by keys and mouse from the start screen:
both sides deploy, a unit is dragged across the enemy, a whole army is boxed and dragged, and there is zooming,
spotting, an undo, every volley, an argument, the curtain and a turn on a phone. A skewed 1920×1080 table window is
opened, and units are moved on it. The scenario is opened in the editor, zoomed, changed and saved. `regular` takes
a turn. Then a game of about 3,000 steps (`drills.a_round`, seven times) is
reopened, ended, reported on and replayed. A hold is the time from the start of a turn of the loop, or from a frame or
progress bar shown within it, to the next that is shown or the turn's end. Every turn counts, and none is repeated,
so Python's pauses to collect garbage are in it. Its full searches wait until there has been no input for two seconds.
Such a lull is given after each part, and the longest search is given beside the holds, since a click might fall in it.
`python -m benchmarks.ratios.holds` lists the longest hold of each part.
"""

import gc
import json
import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from unittest.mock import patch

import pygame

from battlematrix.battle.game import Game
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.fire_all import volley_queue
from battlematrix.phones.messages import Drag, Gesture, Press, Tap
from battlematrix.ui.console.screen import Console
from battlematrix.ui.open_game import show_game
from battlematrix.ui.settings import games_folder
from benchmarks.ratios import Row
from benchmarks.ratios.drills import play
from benchmarks.ratios.frames import chosen
from benchmarks.ratios.tables import grand
from benchmarks.ratios.window import Bench, opened, to_first_move

clock = time.perf_counter
_LULL = "searching for garbage in a lull"
_KEYS = {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE, "Right": pygame.K_RIGHT, "Left": pygame.K_LEFT}


class _Timed(Bench):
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
            working = self.app.rest(math.inf)
            self.longest[_LULL] = max(self.longest.get(_LULL, 0), clock() - began)

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            press = {"key": _KEYS.get(name) or ord(name.lower()), "unicode": "", "scancode": 0}
            down, up = (
                pygame.Event(pygame.KEYDOWN, mod=mod, **press),
                pygame.Event(pygame.KEYUP, mod=0, **press),
            )
            self.turn(down, up, after=1.05)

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


def measure() -> Iterator[Row]:
    longest = holds()
    lull = longest.pop(_LULL)
    worst = sorted(longest, key=longest.__getitem__, reverse=True)[:3]
    yield Row(
        "Longest hold without progress, grand",
        f"{longest[worst[0]] * 1000:.0f} ms",
        "about 100 ms",
        longest[worst[0]] <= 0.11,
        ", ".join(f"{part} {longest[part] * 1000:.0f} ms" for part in worst)
        + f"; {_LULL} {lull * 1000:.0f} ms",
    )


def holds() -> dict[str, float]:
    class Window(pygame.Window):
        def flip(self) -> None:
            super().flip()
            for each in timed:
                each.lap()

    timed: list[_Timed] = []
    with patch("pygame.Window", Window), patch("secrets.randbits", lambda bits: 1), opened() as state:
        state.settle()
        timed.append(window := _Timed(state))
        for script in (_two_players, _a_phone, _the_table_window, _the_editor, _the_computer, _afterwards):
            for window.part in script(window):  # noqa: B020
                window.lull()
        window.lull()
        return window.longest


def _two_players(window: _Timed) -> Iterator[str]:
    yield "the start screen's second page"
    window.press("More")
    window.settle()
    yield "starting"
    window.press("Grand battle")
    window.settle()
    yield "deploying"
    window.answer_until(lambda: window.session.view.round)
    yield "the curtain"
    window.answer_until(partial(window.asks, "blue", "spot"))
    yield "spotting"
    window.key("Enter")
    window.answer_until(partial(window.asks, "blue", "move"))
    yield "moving a unit"
    x, y = next(unit for unit in window.session.view.units if unit.name == "1/40e Ligne").bases[0].centre
    window.drag((x, y), (x, y + 3))
    window.settle()
    yield "undo"
    window.key("Z", mod=pygame.KMOD_LCTRL)
    yield "dragging a unit across the enemy"
    window.drag((x, y), (140, 92))
    window.key("Z", mod=pygame.KMOD_LCTRL)
    yield "zooming"
    window.zoom((x, y))
    yield "boxing an army"
    window.drag((0.3, 0.3), (143.7, 40))
    yield "moving an army"
    window.drag((x, y), (x, y + 8))
    if window.offers("Waypoint"):
        window.key("Enter")
    assert sum(unit.moving for unit in window.session.view.units) > 60
    yield "finishing movement"
    window.key("Esc", "Enter")
    window.answer_until(partial(window.asks, "blue", "shoot"))
    yield "proposing volleys"
    window.key("F")
    yield "firing"
    window.press("Fire ")
    window.answer_until(lambda: not volley_queue(window.session) and window.asks("blue", "shoot"))
    assert sum(line.topic == "fire" for line in window.session.view.log) > 5
    yield "arguing"
    window.press("Argue")
    window.answer_until(partial(window.offers, "Common"))
    window.press("Common")
    window.press("Smoke")
    window.turn(window.mouse(pygame.MOUSEBUTTONDOWN, (60, 50)), window.mouse(pygame.MOUSEBUTTONUP, (60, 50)))
    window.answer_until(lambda: window.session.view.arguments)
    window.settle()
    yield "ending the turn"
    window.answer_until(partial(window.asks, "red", "spot"))


def _a_phone(window: _Timed) -> Iterator[str]:
    yield "inviting phones"
    window.press("Menu")
    window.press("Invite phones")
    window.key("Esc")
    console, game = window.app.screen, window.session.game
    assert isinstance(console, Console) and console.phones.server
    host, frames = console.phones.server.host, {}
    host.publish = frames.__setitem__
    seat = next(seat for seat in host.parts if seat.startswith("red"))

    def send(kind: Callable[..., Gesture], **keys: object) -> None:
        taken = host.take(seat, kind(number=game.number(seat), **keys))
        while not taken.done():
            window.turn(after=1)

    def press(label: str) -> bool:
        buttons = _buttons([json.loads(part) for part in frames[seat].parts.values()])
        if found := next((button for button in buttons if label in button["label"]), None):
            send(Press, do="press", id=found["id"])
        return found is not None

    yield "a phone joining"
    host.join(seat)
    window.turn()
    yield "moving an army by phone"
    x, y = next(unit for unit in game.view(seat).units if unit.name == "1/Pskov").bases[0].centre
    send(Tap, do="tap", at=(x, y))
    assert press("Several") and press("All")
    send(Drag, do="drag", at=(x, y), to=(x, y - 8))
    assert press("Move")
    yield "firing by phone"
    press("Back")
    assert press("Finish moving")
    for _ in range(50):
        if press("Fire all"):
            break
        window.key("Enter")
        press("Done")
    assert press("Fire ")
    for _ in range(20):
        window.key("Enter")
    yield "leaving"
    window.press("Menu")
    window.press("Leave for")
    window.settle()


def _buttons(part: object) -> Iterator[dict[str, str]]:
    if isinstance(part, dict) and {"id", "label"} <= part.keys():
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _buttons(inner)


def _the_table_window(window: _Timed) -> Iterator[str]:
    game = to_first_move(Game.new(grand()))
    yield "showing a game"
    window.play(game)
    yield "opening the table window"
    window.project()
    yield "moving a unit on the table"
    for unit in chosen(window)[:2]:
        x, y = unit.bases[0].centre
        window.drag((x, y), (x + 1, y + 4), on_table=True)
        window.settle()
        assert window.session.view.piece(unit.id).moving
    yield "leaving the table window"
    window.app.projector.switch_off()
    window.app.go_home()
    window.settle()


def _the_editor(window: _Timed) -> Iterator[str]:
    yield "opening the editor"
    window.turn(pygame.Event(pygame.WINDOWEXPOSED))
    window.press("More")
    window.settle()
    window.key("E")
    window.settle()
    # Not at the top, or loading it would be left out of the timing.
    from battlematrix.ui.editor.screen import Editor

    assert isinstance(window.app.screen, Editor)
    state = window.app.screen.state
    yield "the editor's pages"
    window.key(*"654312")
    yield "zooming in the editor"
    window.zoom()
    yield "moving terrain"
    shape = next(shape for thing, shape in state.preview.shapes.items() if thing.sort == "terrain")
    window.drag(shape.points[0], (shape.points[0][0] + 2, shape.points[0][1] + 2))
    window.settle()
    assert state.document.unsaved
    yield "undo in the editor"
    window.key("Z", "Y", mod=pygame.KMOD_LCTRL)
    yield "saving in the editor"
    window.key("S", mod=pygame.KMOD_LCTRL)
    window.key("Z", "S", mod=pygame.KMOD_LCTRL)
    assert state.document.path and not state.document.unsaved
    window.app.go_home()


def _the_computer(window: _Timed) -> Iterator[str]:
    show_game(window.app, Game.new(grand(), bots={"blue": "regular"}))
    yield "the computer's turn"
    while not window.asks("red", "spot"):
        if window.session.prompt:
            window.key("Enter")
        else:
            window.turn(after=1)
            time.sleep(0.02)
    window.app.go_home()


def _afterwards(window: _Timed) -> Iterator[str]:
    with play(Game.new(grand()), 7) as game:
        game.save_as(path := games_folder() / "long.battle")
    del game
    gc.collect()
    yield "reopening"
    window.turn(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.settle()
    yield "the end"
    window.press("Menu")
    window.press("End the battle")
    window.press("We all agree")
    while not window.session.view.over:
        window.key("N")
    window.settle()
    yield "the report"
    window.press("After-action report")
    for _ in range(20):
        window.turn()
        time.sleep(0.05)
    window.key("Esc")
    yield "the replay"
    window.press("Replay")
    window.settle()
    for mod in (0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL):
        window.key("Right", "Right", "Left", mod=mod)
    window.key("2", "3")
    yield "back to the start screen"
    window.key("Esc")
    window.settle()
    window.press("Back to the start")
    window.settle()


if __name__ == "__main__":
    for name, seconds in holds().items():
        print(f"{seconds * 1000:5.0f} ms  {name}")
