import pygame
import pytest

from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.range_rings import draw_ranges
from battlematrix.drawing.table.shape_drawing import Sketch
from tests.window.fields import skirmish
from tests.window.player import game_from

WALLED = skirmish().replace("terrain:\n", "terrain:\n  - {kind: high-wall, line: [[14, 14], [14, 19]]}\n")


@pytest.fixture
def blue(sit, tmp_path):
    player = sit(game_from(tmp_path, WALLED, seed=1))
    player.key("Space")
    return player


def shaded(player, points):
    def brightness():
        return [sum(player.window.get_surface().get_at(player.pixel(point))[:3]) for point in points]

    with_shading = brightness()
    player.key("V")
    return [one < 0.8 * other for one, other in zip(with_shading, brightness(), strict=True)]


def test_a_wall_casts_a_sharp_shadow(blue):
    blue.click((18, 18))
    # From the gun, the wall's end is 4″ west and 1″ south.
    assert shaded(blue, [(6, 20.9), (6, 21.1), (13, 15), (15, 16.5)]) == [True, False, True, False]


def test_on_a_crowded_table_every_stand_is_counted_within_a_few_frames(blue):
    blue.app.budget_seconds = 0  # one eye in each frame
    blue.click((10.7, 16))
    for _ in range(12):
        blue.send()
    # Only the stand at the west end of the line, 7¾″ from the edge, sees past the wall to the last of these.
    assert shaded(blue, [(20, 16.5), (20, 8), (17, 20.2), (17, 20.6)]) == [True, False, True, False]


def test_a_piece_that_never_stops_moving_gets_its_shade(blue):
    blue.app.budget_seconds = 0
    blue.pick_up((10.7, 16))
    for step in range(12):
        motion = {"pos": blue.pixel((10.7, 16.5 + step / 10)), "rel": (0, 2), "buttons": (1, 0, 0)}
        blue.app.turn([pygame.Event(pygame.MOUSEMOTION, **motion)], blue.clock)
    assert blue.app.screen._shading.shown


def test_the_table_is_not_painted_again_while_its_shade_is_worked_out(blue, monkeypatch):
    def frames(number):
        for _ in range(number):
            blue.app.turn([], blue.clock)

    frames(2)
    blue.app.budget_seconds = 0
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        blue.app.turn([pygame.Event(kind, pos=blue.pixel((10.7, 16)), button=1)], blue.clock)
    monkeypatch.setattr(GroundCache, "draw", lambda *_: pytest.fail("painted again"))
    frames(2)
    assert blue.app.busy and not blue.app.screen._shading.shown


def test_range_rings_are_thicker_in_a_big_window(blue):
    ink = []
    for scale in (1, 2.6):
        kit = Canvas(pygame.Surface(blue.window.size))
        kit.scale = scale
        draw_ranges(Sketch(kit, blue.session.camera, blue.view), blue.piece("Rifles"))
        ink.append(pygame.surfarray.array_red(kit.surface).sum())
    assert ink[1] > 1.8 * ink[0]
