"""Displays with two pixels to a point. SDL's dummy driver has none, so a window here says that it is smaller."""

import math

import pygame
import pytest

from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.settings import Settings
from tests.window.player import game_from
from tests.window.room import SKEWED, homography
from tests.window.test_true_scale import MARKS, PLACES, misses

_Window = pygame.Window


class Retina(_Window):
    density = 2

    def __init__(self, title, size, *place, **flags):
        super().__init__(title, (2 * size[0], 2 * size[1]), *place, **flags)

    @property
    def size(self):
        return tuple(side // self.density for side in self.get_surface().size)

    def move_to_an_ordinary_display(self):
        _Window.size.__set__(self, self.size)
        self.density = 1


@pytest.fixture(autouse=True)
def _retina(monkeypatch):
    monkeypatch.setattr(pygame, "Window", Retina)


def test_the_console_is_laid_out_and_clicked_in_points(sit, monkeypatch):
    rects = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    player = sit(size=(1408, 792))
    FileBrowser(player.app, "Import", print).open()
    player.send()
    box = next(zone.rect for zone in player.app.canvas.zones if zone.box)
    player.click_pixel((box.centerx // 2, box.centery // 2))
    assert player.app.canvas.typing and box.contains([2 * each for each in rects[-1]])
    scale = player.app.canvas.scale
    player.window.move_to_an_ordinary_display()
    player.send()
    assert player.app.canvas.scale == scale / 2 and player.app.canvas.surface.size == (1408, 792)


def test_a_calibration_made_without_retina_still_gives_true_inches(room, tmp_path):
    host = room.projecting(game_from(tmp_path, MARKS), table_look="overlay")
    in_points = host.on_table
    host.on_table = homography([(2 * x + 0.5, 2 * y + 0.5) for x, y in SKEWED], 36, 24)
    assert host.table.size == (1920, 1080) and not host.app.projector.page_open
    assert max(misses(host, PLACES, reach=56)) < 1
    pointed = []
    host.table.projection.point = lambda gesture, finger, point, *rest: pointed.append(point) or True
    host.mouse("down", in_points((30, 5)))
    host.finger("down", (30, 5))
    assert len(pointed) == 2 and all(math.dist(point, (30, 5)) < 0.05 for point in pointed)
    host.table.keep(host.table.calibration, 0)
    kept = Settings.load().calibrations["2"]
    assert (kept.size, kept.corners) == ((960, 540), SKEWED)
    host.table.window.move_to_an_ordinary_display()
    assert host.table.calibration == kept
