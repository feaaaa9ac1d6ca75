"""Bots with reserves, objectives and arguments of their own, and firing unit by unit."""

import math

import pytest

from battlematrix import Argue, Fire, Move
from tests.battle.kit import unit
from tests.bots.drill import Drill

FAR = unit("Picket", (38, 38), weapon="none")


def aim(at, **keys):
    return {"at": at, "points": 5} | keys


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
def test_it_goes_for_its_own_secret_objective_and_not_for_the_enemys(level):
    aims = [aim((5, 5), side="red", secret=True), aim((22, 10), side="blue", secret=True)]
    drill = Drill([unit("Foot", (18, 10))], [FAR], objectives=aims, level=level, rounds=4)
    drill.rounds(4)
    assert drill.view().score.scores[0].points == 5


def test_it_brings_reserves_on_at_the_end_that_is_near_its_objective():
    late = unit("Foot", stands=2, arrives={"round": 1, "area": [(0, 0), (40, 0), (40, 5), (0, 5)]})
    drill = Drill([late], [FAR], objectives=[aim((4, 20))], level="regular")
    drill.step()
    assert drill["Foot"].centre[0] < 12


def test_it_is_warier_while_most_of_its_troops_are_still_to_come():
    def gap(*late):
        foe = unit("Foe", (20, 34), stands=8)
        drill = Drill(
            [unit("Foot", (20, 3), stands=3), *late],
            [foe],
            objectives=[aim((20, 31))],
            level="regular",
            rounds=10,
        )
        drill.rounds(3)
        return math.dist(drill["Foot"].centre, (20, 30))

    assert gap(unit("Main body", stands=9, arrives={"round": 4, "at": (20, 2)})) > gap()


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_it_calls_its_battery_down_on_the_enemy_until_that_is_used_up(level):
    battery = {"name": "Battery", "says": "Shells fall.", "about": "place", "strength": "strong", "uses": 2}
    red = {
        "units": [unit("Foot", (3, 3))],
        "ready_made": {"guns": battery | {"effects": [{"kind": "attack", "by": 9}]}},
    }
    drill = Drill(red, [unit("Foe", (30, 36), stands=6)], rules={"events": "rated"}, level=level)
    drill.rounds(3)
    calls = [each.at for each in drill.done if isinstance(each, Argue) and each.ready_made == "guns"]
    assert calls == [(30, 36)] * 2


def test_by_unit_it_fires_before_it_marches_out_of_range():
    rules = {"sequence": "by-unit", "counters": False}
    foe = unit("Foe", (20, 39), weapon="none")
    drill = Drill([unit("Foot", (20, 17))], [foe], objectives=[aim((20, 9))], rules=rules, rounds=1)
    assert [type(each) for each in drill.turn()][:2] == [Fire, Move]
