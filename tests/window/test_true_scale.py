"""Screenshots of a skewed table, and clicks on it, against a homography worked out another way."""

import math
from itertools import product
from random import Random

import numpy as np
import pygame
import pytest

from battlematrix.content.scenario import Table
from battlematrix.ui.projector.table_framing import frame
from battlematrix.ui.projector_calibration import Calibration, TableFit, fault_in
from tests.doors import Game
from tests.window.fields import skirmish
from tests.window.player import game_from
from tests.window.room import SKEWED, homography

PLACES = [(1.5, 1.5), (34.5, 1.5), (34.5, 22.5), (1.5, 22.5), (18, 12), (7.3, 16.9), (27.7, 5.1)]
MARKS = f"""
name: Marks
rules: battle-matrix
table: {{width: 36, depth: 24}}
first: red
sides:
  - id: red
    units: [{{name: Guards, type: infantry, at: [12, 7], hidden: true}}]
    dummies: {[list(place) for place in PLACES]}
  - id: blue
    units: [{{name: Rifles, type: infantry, at: [26, 17]}}]
"""
A, B, C, D = SKEWED
FULL_HD = tuple((2 * x, 2 * y) for x, y in SKEWED)


def middle_of(mask, near, reach):
    """The middle of what is lit within `reach` pixels."""
    xs, ys = np.nonzero(mask)
    close = np.hypot(xs - near[0], ys - near[1]) < reach
    assert close.sum() > 40
    return (xs[close].mean(), ys[close].mean())


def misses(host, places, shift=(0, 0), scale=1, reach=28):
    """Counters are orange and white, so they have more red in them than any ground."""
    lit = host.picture()[..., 0] > 170
    wanted = [host.on_table((x * scale + shift[0], y * scale + shift[1])) for x, y in places]
    return [math.dist(middle_of(lit, pixel, reach), pixel) for pixel in wanted]


@pytest.mark.parametrize(
    ("look", "corners"),
    [("map", SKEWED), ("overlay", SKEWED), ("overlay", (B, A, D, C)), ("overlay", (C, D, A, B))],
    ids=["map", "overlay", "in a mirror", "upside down"],
)
def test_counters_land_within_a_pixel(room, tmp_path, look, corners):
    host = room.projecting(game_from(tmp_path, MARKS), corners, table_look=look)
    assert max(misses(host, PLACES)) < 1


def test_the_map_ends_within_a_pixel_of_the_tables_edges(room, tmp_path):
    host = room.projecting(game_from(tmp_path, MARKS))
    lit = host.picture().max(axis=2) > 30
    for x in range(4, 33, 4):
        (u, far), (v, near) = host.on_table((x, 0)), host.on_table((x, 24))
        assert abs(np.nonzero(lit[round(u)])[0][0] - 0.5 - far) < 1
        assert abs(np.nonzero(lit[round(v)])[0][-1] + 0.5 - near) < 1
    for y in range(4, 21, 4):
        (left, u), (right, v) = host.on_table((0, y)), host.on_table((36, y))
        assert abs(np.nonzero(lit[:, round(u)])[0][0] - 0.5 - left) < 1
        assert abs(np.nonzero(lit[:, round(v)])[0][-1] + 0.5 - right) < 1


def test_a_footprint_lands_within_a_pixel(room, tmp_path):
    host = room.projecting(game_from(tmp_path, MARKS), table_look="overlay")
    wanted = host.on_table((26, 17))
    white = host.picture().min(axis=2) > 245
    xs, ys = np.nonzero(white)
    close = (abs(xs - wanted[0]) < 30) & (abs(ys - wanted[1]) < 13)
    middle = [(each[close].min() + each[close].max()) / 2 for each in (xs, ys)]
    assert math.dist(middle, wanted) < 1


def test_a_click_or_a_touch_maps_back_within_a_twentieth_of_an_inch(room, tmp_path):
    room.plug_in((1920, 1080))
    host = room.projecting(game_from(tmp_path, MARKS), FULL_HD, table_look="overlay")
    hands = host.table.projection.touches
    host.mouse("down", host.on_table((4, 9)))
    for point in product((0.3, 17.77, 35.6), (0.4, 11.13, 23.7)):
        host.mouse("to", host.on_table(point))
        assert math.dist(hands.ruler[0], (4, 9)) < 0.05
        assert math.dist(hands.ruler[1], point) < 0.05
    host.finger("down", (30, 12))
    host.finger("up", (3.21, 20.5))
    assert math.dist(hands.ruler[0], (30, 12)) + math.dist(hands.ruler[1], (3.21, 20.5)) < 0.001


def test_a_small_table_lies_in_the_middle_of_a_large_rectangle(room, tmp_path):
    host = room.projecting(game_from(tmp_path, MARKS), rectangle=(42, 28), table_look="overlay")
    assert max(misses(host, PLACES, shift=(3, 2))) < 1


def test_a_table_too_large_is_reduced_as_stated_or_shown_in_part(room, tmp_path):
    room.plug_in((960, 640))
    whole = ((-0.5, -0.5), (959.5, -0.5), (959.5, 639.5), (-0.5, 639.5))
    host = room.projecting(game_from(tmp_path, MARKS), whole, (27, 18), table_look="overlay")
    host.send()
    assert host.reads("The picture is too small for this table of 36″ × 24″.")
    host.key("R")
    assert host.reads("Reduced to 75%: 12″ in the game is 9″ on a tape")
    host.key("F7")
    assert max(misses(host, PLACES[4:], scale=0.75)) < 1
    host.key("P", "Right", "Shift+Down", "F7")
    assert host.reads("True scale: 27″ × 18″ of the table, 6″ from its left edge and 1″ from its far edge")
    assert max(misses(host, PLACES[4:], shift=(-6, -1))) < 1
    host.key("Enter")
    before = host.picture()
    host.key("Right", "+")
    host.at_table(pygame.MOUSEWHEEL, x=0, y=3)
    assert (host.picture() == before).all()
    path = host.session.game.path
    host.leave()
    again = room.start(Game.open(path))
    again.key("F7")
    assert not again.app.projector.page_open
    assert (again.picture() == before).all()


def test_any_corners_that_are_accepted_give_a_true_picture():
    chance, table, tried = Random(4), Table(width=72, depth=48), 0
    while tried < 40:
        corners = tuple((chance.uniform(0, 1919), chance.uniform(0, 1079)) for _ in range(4))
        if fault_in(corners):
            continue
        tried += 1
        made = Calibration(size=(1920, 1080), corners=corners, width=48, depth=36)
        wanted = homography(corners, 48, 36)
        for point in product((0, 13, 48), (0, 29, 36)):
            assert made.homography.pixel(point) == pytest.approx(wanted(point), abs=1e-4)
            assert made.homography.point(wanted(point)) == pytest.approx(point, abs=1e-4)
        for choice in (None, TableFit(show="part", corner=(12, 6))):
            framing = frame(made, table, choice)
            left, top, right, bottom = framing.shown
            for point in product((left + 0.2, right - 0.2), (top + 0.2, bottom - 0.2)):
                assert pygame.FRect(-1, -1, 1922, 1082).collidepoint(framing.homography.pixel(point))


def test_nothing_is_drawn_while_nothing_changes(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish()), table_look="overlay")
    frames = host.table.frames
    host.key("Space")
    host.point_at((10, 16))
    host.mouse("to", (400, 300))
    host.send(after=60)
    assert host.table.frames == frames


def test_a_picture_too_small_for_an_announcement_is_still_drawn(room, tmp_path):
    speck = ((470, 260), (495, 260), (495, 285), (470, 285))
    host = room.projecting(game_from(tmp_path, skirmish()), speck, (600, 600))
    host.key("F5", "C", "Enter", "Enter", "Space", "X", "Enter")
    assert host.table.projection.announcements.lines
    assert host.picture().any()
