"""Counters dragged too far on a phone, and several dragged on the projected table."""

import pytest

from battlematrix import Propose
from tests.phones.thumb import Thumb
from tests.window.fields import PACE, PACE_TWIN
from tests.window.player import game_from

PLACES = [(6, 4), (14, 4), (22, 4)]


def depths(thumb):
    return [pytest.approx(y, abs=0.02) for _, y in sorted(each.centre for each in thumb.view.counters)]


def test_twin_counters_dragged_too_far_look_the_same_on_other_phones(tmp_path):
    seen = []
    for text in PACE, PACE_TWIN:
        game = game_from(tmp_path, text, seed=1)
        red, blue = Thumb(game, "red"), Thumb(game, "blue")
        for x, y in PLACES:
            red.tap((x, y))
            red.drag((x, y), (x, 18))
            red.press("Move")
        assert depths(red) == [9, 9, 9]
        seen.append((blue.handset.frame(), game.view("table")))
    assert seen[0] == seen[1]


def test_going_further_says_what_it_gives_away(tmp_path):
    red = Thumb(game_from(tmp_path, PACE, seed=1), "red")
    red.tap(PLACES[0])
    red.drag(PLACES[0], (6, 18))
    assert red.reads("Uses 5″") and red.reads("holds no artillery")
    red.press("Go further: 6″")
    assert depths(red) == [10, 4, 4]


def test_counters_dragged_on_the_table_are_confirmed_together_or_singly(tmp_path):
    red = Thumb(game := game_from(tmp_path, PACE, seed=1), "red")
    for counter in sorted(red.view.counters, key=lambda each: each.x):
        game.act("red", Propose(counter=counter.id, to=(counter.x, 8)), game.number("red"))
    red.press("Next", "Move this one")
    assert depths(red) == [4, 8, 4]
    red.press("Move all 2")
    assert depths(red) == [8, 8, 8] and "dragged" not in red.title
