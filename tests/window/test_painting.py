"""What is kept between frames, or left for the next, must come to the same picture as drawing it all at once."""

import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pygame
import pytest

from battlematrix.battle.board import Field
from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_scenario
from battlematrix.content.scenario import Feature
from battlematrix.drawing import pausable_work, theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.image_cache import ImageCache
from battlematrix.drawing.table import scene
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.ui.base_screens import Modal, Screen
from tests.window.fields import skirmish
from tests.window.player import game_from

SIZE = (760, 500)
RIFLES, SCOUTS = (10, 16), (29, 20)


@pytest.fixture(autouse=True)
def whole_pieces_of_work(monkeypatch):
    """Frames can then be counted, whatever the machine's pace."""
    monkeypatch.setattr(pausable_work, "_LEAST", math.inf)


class Easel:
    """A backdrop in a window that has the patience for one slice in each frame."""

    def __init__(self):
        self.backdrop = GroundCache(Field.of(load_scenario(bundled("scenarios")["ambush"])))
        self.surface, self.now = pygame.Surface(SIZE), 0
        self.camera = Camera(self.backdrop.field.table, self.surface.get_rect())

    def slices(self):
        """Draws until it is finished, and says how many frames that took."""
        for frames in range(1, 40):
            self.now += 1
            kit = Canvas(self.surface, now=self.now)
            kit.budget = FrameBudget(0)
            self.backdrop.draw(kit, self.camera)
            if not (kit.moving or kit.budget.ran_out):
                return frames
        raise AssertionError("it was never finished")

    def share_wrong(self):
        field = self.backdrop.field
        painter = GroundPainter(field.table, field.features, field.rules.terrain)
        whole = painter.paint(SIZE, self.camera.origin, self.camera.scale)
        # A furrow may lie half a pixel off.
        return (np.abs(pixels(self.surface) - pixels(whole)).max(axis=2) > 20).mean()


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def finish(player):
    """How many more frames it took."""
    for frames in range(400):
        if not player.app.busy:
            return frames
        player.app.turn([], player.clock)
    raise AssertionError("it was never finished")


def test_slices_make_the_whole_picture_and_a_pan_keeps_those_that_it_can():
    easel = Easel()
    assert easel.slices() >= 6
    assert easel.share_wrong() < 0.003
    easel.camera.zoom(4, (300, 200))
    afresh = easel.slices()
    assert easel.share_wrong() < 0.003
    easel.camera.pan(-30, 0)
    assert easel.slices() < afresh - 3
    assert easel.share_wrong() < 0.003


def test_only_the_ground_that_has_changed_is_painted_again():
    easel = Easel()
    afresh, before = easel.slices(), easel.backdrop.field
    smoke = Feature(kind="smoke", area=((2, 2), (7, 2), (7, 7), (2, 7)))
    for field in (replace(before, features=(*before.features, smoke)), before):
        easel.backdrop.follow(field)
        assert easel.share_wrong() > 0.005
        assert easel.slices() < afresh / 2
        assert easel.share_wrong() < 0.003


def test_a_hurried_table_window_comes_to_the_same_picture(room, tmp_path):
    pictures, frames = [], []
    for budget in (math.inf, 0):
        host = room.projecting(game_from(tmp_path, skirmish(), seed=1))
        host.app.budget_seconds = budget
        host.table.show(host.app.screen.feed())
        host.send()
        frames.append(finish(host))
        pictures.append(host.picture())
        host.leave()
    assert frames[0] == 0 and frames[1] > 10
    assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 24).mean() < 0.003


def test_no_kept_picture_outlasts_the_secrets_that_it_shows(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space", "H")
    player.wait(5)
    hidden = player.pixels()
    player.key("Space")
    player.app.budget_seconds = 0
    player.click(SCOUTS)
    assert player.reads("Scouts")
    player.key("Esc", "H")
    assert player.pixels() == hidden


def test_in_a_crowd_a_name_waits_for_the_pointer(sit, tmp_path):
    places = [(2 + 3 * (n % 11), 1 + 2 * (n // 11)) for n in range(110)]
    units = ", ".join(f"{{name: No{n}x, type: infantry, at: [{x}, {y}]}}" for n, (x, y) in enumerate(places))
    text = f"""
name: Crowd
rules: battle-matrix
table: {{width: 36, depth: 24}}
first: red
sides: [{{id: red, units: [{units}]}}, {{id: blue, units: [{{name: Lone, type: infantry, at: [18, 23]}}]}}]
"""
    player = sit(game_from(tmp_path, text, seed=1))
    assert not any(word.startswith("No") and word.endswith("x") for word in player.words)
    player.point_at(places[60])
    assert player.reads("No60x")
    assert not player.reads("No61x")
    player.wheel(4)
    assert player.reads("No61x")


def test_the_start_screen_answers_before_its_pictures_are_painted(sit):
    player = sit()
    finished = player.pixels()
    player.app.budget_seconds = 0
    player.app.go_home()
    player.app.turn([], player.clock)
    assert "Learn to play" in player.buttons
    assert player.pixels() != finished
    assert finish(player) > 6
    assert player.buttons.count("Solo") == 6


def test_the_start_screen_loads_no_game_editor_or_bot():
    code = "import sys, battlematrix.cli.window_commands, battlematrix.ui.router; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("battle.game", "story.game", "ui.editor", "ui.console", "bots", "phones", "paper")
    assert not {f"battlematrix.{name}" for name in heavy} & set(loaded)


def test_an_album_drops_what_has_gone_longest_unused():
    album = ImageCache(25_000)
    for name in "ab":
        album.add(name, name, (100, 100))
    album.get("a")
    album.add("c", "c", (100, 100))
    assert [album.get(name) for name in "abc"] == ["a", None, "c"]


@pytest.mark.parametrize(
    ("turns", "notches"), [([(1, 0.1)] * 2, 2), ([(40, 40.0)], 3)], ids=["stroke", "flick"]
)
def test_a_trackpad_zooms_a_notch_for_a_notch(sit, tmp_path, turns, notches):
    """Of twenty tenths of a notch, pygame passes on only the two that complete one."""
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.point_at(RIFLES)
    before = player.session.camera.scale
    player.app.turn(
        [pygame.Event(pygame.MOUSEWHEEL, x=0, y=y, precise_y=last) for y, last in turns], player.clock
    )
    assert player.session.camera.scale == pytest.approx(before * 1.25**notches)


def test_a_dialogs_picture_is_finished_before_the_screen_behind_it(sit):
    class Slow(Screen, Modal):
        def __init__(self, pieces):
            self.pieces = pieces

        def draw(self, kit):
            while self.pieces and kit.budget.has_time():
                self.pieces -= 1

    player, behind, dialog = sit(), Slow(9), Slow(3)
    player.app.budget_seconds = 0
    player.app.show(behind)
    player.app.lay_over(dialog)
    for _ in range(6):
        if dialog.pieces:
            player.app.turn([], player.clock)
    assert (dialog.pieces, behind.pieces >= 8) == (0, True)
    finish(player)
    assert behind.pieces == 0


def test_a_disordered_unit_is_marked_in_a_crowd_with_no_room_for_its_label(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(scene, "_CROWD", 0)
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    pictures = []
    for disordered in (False, True):
        view = replace(player.view, units=tuple(replace(u, disordered=disordered) for u in player.view.units))
        kit = Canvas(pygame.Surface(player.window.size))
        scene.draw_scene(Sketch(kit, player.session.camera, view))
        pictures.append(pygame.mask.from_threshold(kit.surface, theme.WARNING, (12, 12, 12)).count())
    assert pictures[1] > pictures[0] + 50
