"""Counters dragged too far, several at once, and across a river, at the console and on the table."""

import math
import re

import pytest

from battlematrix.drawing.frame_budget import FrameBudget
from tests.window.fields import PACE, PACE_TWIN, RIVER
from tests.window.player import game_from

WEST, MIDDLE, EAST = (6, 4), (14, 4), (22, 4)


def places(player):
    return [pytest.approx(centre, abs=0.1) for centre in sorted(each.centre for each in player.view.counters)]


def public(player):
    view = player.session.game.view("table")
    return view.counters, view.log, view.number


def test_twin_counters_dragged_too_far_look_the_same_to_the_room(room, tmp_path):
    seen = []
    for text in PACE, PACE_TWIN:
        host = room.projecting(game_from(tmp_path, text, seed=1), table_look="overlay")
        host.key("Space")
        for x, y in WEST, MIDDLE:
            host.drag((x, y), (x, 18))
        host.drag_on_table(EAST, (22, 18))
        host.key("Enter")
        assert places(host) == [(6, 9), (14, 9), (22, 9)]
        seen.append((public(host), host.picture().tobytes()))
        host.leave()
    assert seen[0] == seen[1]


def test_a_second_drag_asks_and_says_what_it_gives_away(sit, tmp_path):
    red = sit(game_from(tmp_path, PACE, seed=1))
    red.key("Space")
    red.drag(WEST, (6, 18))
    red.drag((6, 9), (6, 18))
    assert red.reads("holds no artillery") and places(red)[0] == (6, 9)
    red.press("Go further")
    assert places(red)[0] == (6, 10)


def test_counters_dragged_on_the_table_are_confirmed_together_or_singly(room, tmp_path):
    host = room.projecting(game_from(tmp_path, PACE, seed=1), table_look="overlay")
    for x, y in WEST, MIDDLE, EAST:
        host.drag_on_table((x, y), (x, 8))
    host.key("Space")
    host.press("Next")
    host.press("Move this one")
    assert places(host) == [WEST, (14, 8), EAST]
    host.press("Move all 2")
    assert places(host) == [(6, 8), (14, 8), (22, 8)]
    assert not host.reads("was dragged")


def test_a_lenient_drag_across_a_river_stops_on_the_table_and_asks_at_the_console(room, tmp_path):
    host = room.projecting(game_from(tmp_path, RIVER, seed=1, lenient=True), table_look="overlay")
    host.drag_on_table((6, 9), (6, 14))
    stopped = host.piece("Foot").centre
    assert stopped[1] < 11 and math.dist(stopped, (6, 9)) < 6.01
    host.key("F7")
    host.drag(stopped, (stopped[0], 15))
    assert host.reads("The way round is")
    host.press("Let it stand")
    host.send(after=8)
    picture = host.picture()

    def lit(left, right):
        points = (
            host.on_table((x / 20, y / 20)) for x in range(left * 20, right * 20) for y in range(228, 252)
        )
        return any(picture[round(x), round(y)].max() > 60 for x, y in points)

    assert lit(30, 31) and not lit(9, 15)


@pytest.mark.parametrize(("centimetres", "move"), [(False, 6), (True, 15.2)])
def test_the_figures_of_a_drag_add_up(sit, tmp_path, centimetres, move):
    red = sit(game_from(tmp_path, RIVER, seed=1, lenient=True))
    red.app.settings.centimetres = centimetres
    red.pick_up((6, 9))
    for step in range(8):
        red.point_at((15 + step * 0.13, 9))
        used, excess = re.search(r"([\d.]+)\D+· ([\d.]+)\D+too far", "\n".join(red.words)).groups()
        assert float(used) - float(excess) == pytest.approx(move)


def test_troops_that_were_put_off_are_drawn_in_the_end(room, tmp_path):
    host = room.projecting(game_from(tmp_path, RIVER, seed=1), table_look="overlay")
    host.key("F8")
    whole = host.picture()
    host.key("F8")
    # Time enough for everything, but the troops still wait for the frame after the ground.
    host.app.budget_seconds = 1000
    host.key("F8")
    for _ in range(3):
        host.send(after=0)
    x, y = map(round, host.on_table((6, 9)))
    assert abs(host.picture().astype(int) - whole)[x - 9 : x + 9, y - 9 : y + 9].mean() < 3


def test_work_that_was_put_off_is_not_forgotten():
    budget = FrameBudget(1000)
    assert budget.has_time()
    budget.ran_out = True
    budget.has_time()
    assert budget.ran_out
