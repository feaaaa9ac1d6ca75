"""Work that is paused at the end of a frame, and goes on in the next."""

import math
import sys

import pytest

from battlematrix import progress
from battlematrix.drawing import pausable_work
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.pausable_work import PausableWork
from tests.window.fields import skirmish
from tests.window.player import game_from


@pytest.fixture(autouse=True)
def at_every_chance(monkeypatch):
    monkeypatch.setattr(pausable_work, "_LEAST", -1)


def counting(done):
    try:
        for number in progress.in_progress(range(3), "Counting"):
            done.append(number)
        return "finished"
    finally:
        done.append("end")


def test_it_does_a_part_in_each_frame_and_all_the_rest_when_there_is_no_limit():
    done = []
    work = PausableWork(lambda: counting(done))
    assert (work.go_on(FrameBudget(0)), work.go_on(budget := FrameBudget(0))) == (None, None)
    assert done == [0] and budget.ran_out
    assert work.go_on(FrameBudget()) == work.go_on(FrameBudget()) == "finished"
    assert done == [0, 1, 2, "end"]


def test_work_that_is_dropped_is_unwound():
    done = []
    PausableWork(lambda: counting(done)).go_on(FrameBudget(0))
    assert done == ["end"]


def test_its_error_reaches_the_frame():
    with pytest.raises(ZeroDivisionError):
        PausableWork(lambda: 1 / 0).go_on(FrameBudget(0))


def test_it_never_pauses_in_an_import(monkeypatch):
    def load():
        with progress.importing("Loading"):
            return __import__("colorsys")

    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    assert PausableWork(load).go_on(FrameBudget(0))


def test_pieces_drawn_a_part_at_a_time_come_to_the_same_picture(sit, tmp_path):
    pictures, frames = [], []
    for budget in (math.inf, 0):
        player = sit(game_from(tmp_path, skirmish(), seed=1))
        player.key("Space", "V")
        player.drag((10, 16), (12, 13))
        player.wait(5)
        player.app.budget_seconds = budget
        player.key("Ctrl+Z")
        for count in range(500):
            player.app.turn([], player.clock + 10)
            if not player.app.busy:
                frames.append(count)
                break
        pictures.append(player.pixels())
    assert pictures[0] == pictures[1] and frames[0] < frames[1]
