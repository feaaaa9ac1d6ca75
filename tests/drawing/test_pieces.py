from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from battlematrix.content.ruleset import Symbol
from battlematrix.drawing.die_face import draw_die
from battlematrix.drawing.fonts import font
from battlematrix.drawing.pieces.sprites import draw_counter, draw_objective, draw_stand

RED = "#e8643c"
GROUND = 120


def grey(draw, *args, **options):
    """What a drawing at the middle of a 200-pixel square does to the ground's brightness."""
    surface = pygame.Surface((200, 200))
    surface.fill((GROUND,) * 3)
    draw(surface, *args, **options)
    return pygame.surfarray.array3d(surface) @ (0.3, 0.59, 0.11) - GROUND


def stand(size=(21, 10), facing=0, side=0, symbol="infantry", **options):
    return grey(draw_stand, (100, 100), size, facing, RED, side, symbol, **options)


def all_differ(pictures):
    return all((np.abs(a - b) > 30).sum() >= 8 for a, b in combinations(pictures, 2))


@pytest.mark.parametrize("size", [(21, 10), (150, 75)])
def test_stands_differ_in_greyscale(size):
    assert all_differ([stand(size, side=side) for side in range(4)])
    assert all_differ([stand(size, symbol=symbol) for symbol in get_args(Symbol)])
    assert all_differ([stand(size), stand(size, leader=True), stand(size, prone=True)])


def test_counters_differ_in_greyscale_by_side_and_label():
    assert all_differ([grey(draw_counter, (100, 100), 10, RED, side, "A") for side in range(4)])
    assert all_differ([grey(draw_counter, (100, 100), 10, RED, 0, label) for label in ("", "A", "12", "ABC")])


def test_a_stand_at_ninety_degrees_points_right():
    drawn = stand((60, 30), facing=90)
    assert drawn[116, 100] > 80
    assert np.abs(drawn[:84]).max() < 1
    assert np.abs(drawn[100, 72]) > 5


def test_a_faded_stand_does_not_fade_the_next():
    solid, faded = stand(), stand(alpha=100)
    assert np.abs(faded).sum() < np.abs(solid).sum() / 2
    assert np.array_equal(stand(), solid)


def test_a_base_far_larger_than_the_window_ends_in_the_right_place():
    drawn = np.abs(grey(draw_stand, (-2900, 100), (6000, 3000), 0, RED, 0, "vehicle"))
    assert drawn[60, 100] > 5
    assert drawn[190, 100] < 1


def test_a_flag_stands_above_its_point_in_its_holders_colour():
    gold, held = (grey(draw_objective, (100, 100), 40, colour) for colour in (None, RED))
    assert gold[115, 72] > held[115, 72] + 30


@pytest.mark.parametrize("face", [None, 1, 2, 3, 4, 5, 6])
def test_a_die_shows_its_pips(face):
    rect = pygame.Rect(70, 70, 60, 60)
    drawn = grey(draw_die, rect, face)
    assert (drawn[85:116:15, 84:115:15] < -60).sum() == (face or 0)
    assert grey(draw_die, rect, face, lit=False).sum() < drawn.sum()


def test_fonts_outlive_a_restart_of_pygame():
    width = font(14).size("Ωмега")
    pygame.quit()
    pygame.font.init()
    assert font(14).render("Ωмега", True, "white").width == width[0]
    assert font(14) is font(14)
