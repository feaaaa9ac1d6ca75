import itertools

import numpy as np
import pygame
import pytest

from battlematrix.content.loading import load_scenario
from battlematrix.drawing.cards.faces import JOKER, PICTURES, draw_card_back, draw_card_face
from battlematrix.drawing.colour_mixing import INK
from battlematrix.drawing.text_fitting import fitted_text

PACK = load_scenario("bocage-1944").rules.cards
BEHIND = (255, 0, 255)


def face(key, name="Card", points=1, size=(92, 118)):
    surface = pygame.Surface(size)
    draw_card_face(surface, surface.get_rect(), key, name, points)
    return pygame.surfarray.array3d(surface).astype(int)


def ink(text, room=(84, 26), size=12):
    return fitted_text(text, INK, room, size).get_bounding_rect()


def test_every_card_in_the_pack_has_a_picture_of_its_own():
    assert set(PICTURES) == {*PACK, JOKER}
    faces = {key: face(key, size=(44, 58)) for key in (*PICTURES, "home-made")}
    for one, other in itertools.combinations(faces, 2):
        assert (np.abs(faces[one] - faces[other]).max(axis=2) > 24).mean() > 0.2, (one, other)


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 90), (200, 9), (44, 58), (92, 118), (368, 472)])
@pytest.mark.parametrize("key", ["march", "fear", JOKER, "home-made", None])
def test_a_card_fills_its_rect_and_no_more(key, size):
    surface = pygame.Surface((size[0] + 40, size[1] + 40))
    surface.fill(BEHIND)
    rect = pygame.Rect((20, 20), size)
    if key:
        draw_card_face(surface, rect, key, "A name that runs on and on " * 7, 2)
    else:
        draw_card_back(surface, rect)
    drawn = (pygame.surfarray.array3d(surface) != BEHIND).any(axis=2)
    inside = drawn[20:-20, 20:-20].sum()
    assert drawn.sum() == inside >= 0.95 * size[0] * size[1]


def test_two_points_earn_a_gold_border_and_the_joker_shows_none():
    plain, grand = (face("fear", points=points)[3, 60] for points in (1, 2))
    assert plain[2] > 200 and grand[2] < 120
    assert np.array_equal(face(JOKER, points=0), face(JOKER, points=2))


def test_a_new_card_bears_its_initial():
    pictures = {face("new", name)[:, :85].tobytes() for name in ("Mud", "Ομίχλη", "Шпион", "", "\0\n")}
    assert len(pictures) == 4


def test_a_long_name_wraps_without_losing_its_tails():
    wrapped = ink("Tactical Advantage")
    assert wrapped.height > 2 * ink("Halt").height
    assert wrapped.top > 0 and wrapped.bottom <= 26


@pytest.mark.parametrize("name", ["W" * 200, "Партизаны в глубоком тылу врага " * 6])
def test_an_endless_name_is_cut_short_and_stays_readable(name):
    assert ink(name).width > 60 and ink(name).height >= 4
    one, other = (pygame.image.tobytes(fitted_text(name + end, INK, (84, 26), 12), "RGBA") for end in "AB")
    assert one == other
