import math

import pytest

from tests.window.fields import skirmish
from tests.window.player import game_from


@pytest.fixture
def blue(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space")
    return player


def near(*point):
    return pytest.approx(point, abs=0.08)


def test_a_drag_shows_its_consequence_and_moves_only_when_let_go(blue):
    blue.pick_up((29, 20))
    blue.point_at((29, 16))
    assert blue.reads("4″ · 2″ left · in the open")
    assert blue.counter_at((29, 20))
    blue.put_down((29, 16))
    assert blue.view.troops("blue-troops-3")[1].centre == near(29, 16)


def test_too_long_a_drag_stops_at_the_limit_and_says_why(blue):
    blue.pick_up((18, 18))
    blue.point_at((18, 8))
    assert blue.reads("can only move 5″")
    blue.put_down((18, 8))
    assert blue.piece("Gunners").centre == near(18, 13)


def test_escape_abandons_a_drag(blue):
    blue.pick_up((18, 18))
    blue.point_at((18, 15))
    blue.key("Esc")
    blue.put_down((18, 15))
    assert blue.piece("Gunners").centre == (18, 18)
    assert blue.app.dialog is None


def test_a_waypoint_makes_a_dog_leg(blue):
    blue.pick_up((18, 18))
    blue.point_at((21, 18))
    blue.key("W")
    blue.put_down((21, 10))
    assert blue.piece("Gunners").centre == near(21, 16)


def test_one_box_and_one_drag_move_several_at_the_pace_of_the_slowest(blue):
    blue.drag((6, 14), (20, 20))
    blue.drag((18, 18), (26, 18))
    assert blue.piece("Gunners").centre == near(23, 18)
    assert blue.piece("Rifles").centre == near(15, 16)


def test_one_blocked_piece_does_not_hold_back_the_rest_of_a_group(blue):
    blue.drag((0.5, 15.5), (20, 20))
    blue.drag((18, 18), (18, 15))
    assert blue.piece("Gunners").centre == near(18, 15)
    dummy = next(counter for counter in blue.view.counters if counter.side == "blue" and not counter.units)
    assert 15.75 <= dummy.y < 16.5


def test_undo_takes_a_move_back_but_not_a_die(blue):
    blue.drag((18, 18), (18, 15))
    blue.key("Ctrl+Z")
    assert blue.piece("Gunners").centre == (18, 18)
    blue.key("S", "Ctrl+Z")
    assert blue.reads("cannot be taken back")


def test_the_knob_wheels_a_line_and_the_outer_arc_is_charged(blue):
    blue.click((9.25, 16))
    ahead = 0.375 + 22 / blue.session.camera.scale
    blue.drag((10, 16 - ahead), (14, 16))
    rifles = blue.piece("Rifles")
    assert rifles.facing == 90
    assert rifles.stands[0].spent == pytest.approx(2.25 * math.pi / 2, abs=0.01)


def test_keys_alone_select_form_column_and_move(blue):
    blue.key("Tab", "Tab", "C", "Down", "Down", "Enter")
    rifles = blue.piece("Rifles")
    assert rifles.formation == "column"
    assert [stand.centre for stand in rifles.stands] == [
        (10, 15.875),
        (10, 16.625),
        (10, 17.375),
        (10, 18.125),
    ]


def test_loose_order_moves_one_stand(blue):
    blue.click((7.75, 16))
    blue.press("Loose")
    blue.drag((7.75, 16), (7.75, 19))
    rifles = blue.piece("Rifles")
    assert rifles.formation == "loose"
    assert [stand.y for stand in rifles.stands] == near(19, 16, 16, 16)


def test_going_prone_and_revealing(blue):
    blue.click((29, 20))
    blue.key("P")
    assert blue.reads("Scouts · prone")
    blue.key("R", "Enter")
    assert blue.reads("Blue: arrange Scouts")
    blue.drag((28.25, 20), (28.25, 10))
    blue.key("Enter")
    assert blue.piece("Scouts").centre == near(29, 18)
    assert blue.piece("Scouts").prone


def test_picking_a_piece_up_rolls_its_movement_die(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish("movement: variable"), seed=1))
    blue.key("Space")
    blue.drag((9.25, 16), (9.25, 23))
    (die,) = next(line.dice for line in blue.view.log if line.dice)
    assert blue.piece("Rifles").centre == near(10, 16 + die.face)


def test_the_wheel_zooms_at_the_pointer_a_drag_pans_and_one_key_fits(blue):
    before = blue.pixel((20, 10))
    blue.point_at((20, 10))
    blue.wheel(2)
    blue.wheel(2)
    assert math.dist(blue.pixel((20, 10)), before) <= 2
    assert blue.pixel((21, 10))[0] - before[0] > 50
    blue.drag((20, 10), (18, 10))
    assert blue.pixel((20, 10))[0] < before[0] - 100
    blue.key("Z")
    assert blue.pixel((20, 10)) == before


def test_the_ruler_measures_and_says_what_blocks(blue):
    blue.key("M")
    blue.drag((29, 20), (29, 4))
    assert blue.reads("long · blocked by woods")
    assert blue.counter_at((29, 20))


def test_lengths_can_be_shown_in_centimetres(blue):
    blue.key("Esc", "L", "Enter")
    blue.click((18, 18))
    assert blue.reads("12.7\u00a0cm")
    assert not blue.reads("″")


def test_a_dummy_is_warned_when_its_pace_would_give_it_away(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish(), seed=1))
    blue.key("Space")
    blue.pick_up((2, 17))
    blue.point_at((2, 21.5))
    assert not blue.reads("can pass only for")
    blue.point_at((2, 22.8))
    assert blue.reads("can pass only for infantry")
