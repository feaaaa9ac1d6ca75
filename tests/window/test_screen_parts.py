"""A frame that keeps parts of the last is the same as one drawn afresh."""

import numpy as np
import pygame
import pytest

from battlematrix.ui.game_panels.log_panel import LogPanel
from tests.window.fields import skirmish
from tests.window.player import game_from


@pytest.fixture
def blue(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space")
    return player


def glide(player, pixels, buttons=(0, 0, 0)):
    """Only the pointer moves, with no frame drawn afresh on the way."""
    for pixel in pixels:
        player.clock += 1 / 60
        motion = pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(9, 5), buttons=buttons)
        player.app.turn([motion], player.clock)


def check(player):
    def frame():
        canvas, pixels = player.app.canvas, pygame.surfarray.array2d(player.window.get_surface())
        return pixels & 0xFFFFFF, [(zone.rect, zone.label) for zone in canvas.zones], sorted(canvas.keys)

    kept = frame()
    player.app.turn([pygame.Event(pygame.WINDOWEXPOSED)], player.clock)
    afresh = frame()
    assert np.argwhere(kept[0] != afresh[0])[:9].tolist() == []
    assert kept[1:] == afresh[1:]


def test_a_drag_leaves_nothing_behind(blue):
    blue.app.settings.beside_table = True
    blue.pick_up((9.25, 16))
    # Beyond its move, over other troops and off the table, so that the panel grows and shrinks.
    way = [blue.pixel(point) for point in ((9, 15), (10, 13), (12, 4), (18, 18), (30, 26), (9, 15), (8, 14))]
    for end in range(3, len(way) + 1):
        glide(blue, way[:end])
        check(blue)


def test_a_lifted_piece_is_left_faint_and_unnamed(blue):
    def colour():
        return np.array(blue.window.get_surface().get_at(blue.pixel((10.5, 16.1)))[:3], int)

    blue.key("V")
    solid = colour()
    blue.pick_up((9.25, 16))
    blue.point_at((9.25, 13))
    faint = colour()
    assert "Rifles" not in blue.words
    blue.put_down((9.25, 13))
    blue.key("Esc")
    assert abs(solid - colour()).max() > 50
    assert abs(faint - (0.35 * solid + 0.65 * colour())).max() < 8


def test_nor_do_the_ruler_the_odds_an_announcement_or_the_curtain(blue):
    way = [blue.pixel(point) for point in ((3, 3), (10, 10), (20, 5), (10, 10))]
    blue.key("M")
    blue.pick_up((12, 12))
    glide(blue, way)
    check(blue)
    blue.key("M", "N")
    blue.click((9.25, 16))
    for step in (lambda: None, lambda: blue.click((10, 10)), lambda: blue.key("X")):
        step()
        glide(blue, way)
        check(blue)


def test_buttons_and_the_log_light_up_and_go_out(blue):
    for zone in [zone for zone in blue.app.canvas.zones if zone.label in ("Menu", blue.view.log[-1].text)]:
        for last in (zone.rect.center, (300, 300)):
            glide(blue, [(400, 400), (401, 400), zone.rect.center, last])
            check(blue)


def test_panning_moves_the_ground(blue):
    blue.point_at((12, 12))
    blue.wheel(3)
    blue.send()
    glide(blue, [(400, 400), (401, 400)])
    glide(blue, [(410, 405)], buttons=(0, 0, 1))
    glide(blue, [(411, 405)])
    check(blue)


def test_no_secret_outlasts_its_seat_even_if_no_frame_is_asked_for(blue):
    blue.click((9.25, 16))
    glide(blue, [(400, 400), (401, 400), (402, 400)])
    blue.session.hide_secrets()
    glide(blue, [(403, 400)])
    check(blue)


def test_a_dialog_dims_the_screen_only_once(blue):
    blue.key("B")
    glide(blue, [(400, 400), (401, 400)])
    check(blue)
    blue.app.dismiss()
    glide(blue, [(402, 400)])
    check(blue)


def test_a_drag_on_the_projected_table_leaves_nothing_behind(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish(), seed=1), table_look="overlay")
    host.key("F7")
    host.finger("down", (10, 16))
    for point in ((10, 18), (13, 19), (8, 14)):
        host.finger("to", point)
    assert host.table.projection.touches.overlay().lifted
    kept = host.picture()
    host.at_table(pygame.WINDOWEXPOSED)
    assert (kept == host.picture()).all()


def test_the_log_is_not_drawn_again_for_a_move_elsewhere(blue, monkeypatch):
    monkeypatch.setattr(LogPanel, "draw", lambda *_: pytest.fail("drawn again"))
    glide(blue, [(400, 400), (401, 400)])
