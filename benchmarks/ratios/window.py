"""The real window on SDL's dummy display, for the parts that measure drawing."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import pygame

from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.content.base_model import Point
from battlematrix.disk.gc_tuning import put_off_full_collections
from battlematrix.ui.console.screen import Console
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.main_loop import RunningApp
from battlematrix.ui.open_game import show_game
from battlematrix.ui.projector_calibration import Calibration
from battlematrix.ui.router import start_app
from battlematrix.ui.settings import MOVABLE

FULL_HD = (1920, 1080)
_SKEWED = ((220, 90), (1760, 40), (1870, 1050), (90, 980))


class Bench:
    """It turns the program's loop by hand, a sixtieth of a second at a time."""

    def __init__(self, app: RunningApp) -> None:
        self.app = app

    @property
    def session(self) -> WindowSession:
        assert isinstance(self.app.screen, Console)
        return self.app.screen.session

    def turn(self, *events: pygame.Event, after: float = 1 / 60) -> None:
        self.app.turn(list(events), self.app.now + after)

    def settle(self) -> None:
        """Until all is painted, and nothing is fading."""
        for _ in range(2):
            self.turn(pygame.Event(pygame.WINDOWEXPOSED), after=10)
            while self.app.busy:
                self.turn()

    def play(self, game: Game) -> None:
        """Up to the first side's move, with its secrets shown."""
        show_game(self.app, to_first_move(game))
        self.session.show_secrets()
        self.settle()

    def project(self) -> None:
        """Opens a skewed 1080p table window that takes in the whole table."""
        table = self.session.view.field.table
        self.app.settings.calibrations[MOVABLE] = Calibration(
            size=FULL_HD, corners=_SKEWED, width=table.width, depth=table.depth
        )
        self.app.projector.open(MOVABLE)
        self.settle()

    def mouse(self, kind: int, point: Point, on_table: bool = False) -> pygame.Event:
        table = self.app.projector.table
        if on_table and table.framing:
            window, (x, y) = table.window, table.framing.homography.pixel(point)
        else:
            # The console's session, or the editor's bench.
            place = getattr(self.app.screen, "state", None) or self.session
            window, (x, y) = self.app.window, place.camera.pixel(point)
        return pygame.Event(
            kind, window=window, pos=(round(x), round(y)), button=1, rel=(0, 0), buttons=(1, 0, 0)
        )


def to_first_move(game: Game) -> Game:
    while (prompt := game.view("table").asked[0]).task != "move":
        view = game.view(prompt.player)
        game.act(prompt.player, make_bot("rush", prompt.player, 1).choose(view), view.number)
    return game


@contextmanager
def own_home() -> Iterator[None]:
    """An empty folder for settings and games, and no real display. Child processes get the same."""
    with tempfile.TemporaryDirectory() as home:
        wanted = {"SDL_VIDEODRIVER": "dummy", "BATTLEMATRIX_HOME": home, "BATTLEMATRIX_HOST": "127.0.0.1"}
        with patch.dict(os.environ, wanted):
            yield


@contextmanager
def opened(size: tuple[int, int] = FULL_HD) -> Iterator[Bench]:
    with own_home():
        pygame.display.init()
        put_off_full_collections()
        app = start_app(pygame.Window("benchmark", size))
        try:
            yield Bench(app)
        finally:
            app.screen.close()
            app.projector.table.close()
            app.window.destroy()
