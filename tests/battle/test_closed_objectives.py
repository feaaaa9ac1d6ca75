"""Closed ground that keeps the enemy from an objective at the end costs its points, however it is put."""

from dataclasses import replace

import pytest

from battlematrix import Argue, Effect, When
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import InForce
from battlematrix.battle.triggers.armed import Armed
from tests.battle.debate import Debate
from tests.battle.kit import unit
from tests.effects.arguing import box

X, Y, POINTS, ROUNDS = 40, 12, 10, 10
BLUE_PASSES = When(enters=box((12, 12)), side="blue")


def wall(*line, **keys):
    return Effect(kind="terrain", what="high-wall", line=line, **keys)


def ring(x=X, y=Y, **keys):
    return wall((x - 0.2, y - 0.2), (x + 0.2, y - 0.2), (x, y + 0.2), (x - 0.2, y - 0.2), **keys)


CORNERS = [(X - 4.5, Y - 4.5), (X + 4.5, Y - 4.5), (X + 4.5, Y + 4.5), (X - 4.5, Y + 4.5)]
SIDES = [wall(CORNERS[n - 1], CORNERS[n]) for n in range(4)]


def battle():
    flags = [{"name": "Wells", "at": (X, Y), "points": POINTS}]
    red, blue = [unit("Foot", (55, 4))], [unit("Column", (5, 12))]
    return Debate("battle-matrix-cards", red, blue, objectives=flags, rounds=ROUNDS).view("red.1")


VIEW = battle()


def size(effects, view=VIEW, **keys):
    return weigh(view, "red.1", Argue(effects=effects, **keys)).advice.size.stands


@pytest.mark.parametrize(
    ("effects", "timing"),
    [
        ([ring()], {}),
        ([ring(lasts=ROUNDS - 1)], {}),
        (SIDES, {}),
        ([ring(X - 3 * (ROUNDS - 1), drift=(3, 0))], {"when": When(after=0), "repeat": True}),
        ([ring(drift=(0, 6))], {"when": BLUE_PASSES, "repeat": True}),
        ([ring(lasts=1)], {"when": When(after=0), "repeat": True}),
        ([ring(lasts=1)], {"when": When(after=3), "repeat": True}),
        ([ring(lasts=5)], {"when": BLUE_PASSES}),
    ],
)
def test_walling_off_an_objective_costs_all_its_points(effects, timing):
    assert size(effects, **timing) >= POINTS


@pytest.mark.parametrize(
    ("effects", "timing"),
    [
        ([ring(lasts=2)], {}),
        ([ring(lasts=2)], {"when": When(after=2)}),
        ([ring(y=Y + 10)], {}),
        (SIDES[:2], {}),
        ([ring(X - 3, drift=(3, 0), lasts=2)], {"when": When(after=0), "repeat": True}),
    ],
)
def test_a_wall_that_leaves_it_to_be_taken_does_not(effects, timing):
    assert size(effects, **timing) < POINTS / 2


def test_the_wall_that_completes_one_still_to_come_pays_for_the_objective():
    late = Armed("t", "Wall", "red", "red", When(after=2), tuple(SIDES[:2]))
    assert size(SIDES[2:]) < POINTS <= size(SIDES[2:], replace(VIEW, triggers=(late,)))


def test_walls_that_will_soon_be_gone_do_not_make_lasting_ones_cheap():
    brief = tuple(InForce(f"e{n}", 1, "Wall", "red", each, "table", until=2) for n, each in enumerate(SIDES))
    assert size(SIDES, replace(VIEW, effects=brief, field=VIEW.field.under(brief))) >= POINTS


@pytest.mark.parametrize("push", [{"by": 0.1}, {"by": -1}])
def test_pushing_back_all_who_enter_is_stupid_only_if_it_repeats(push):
    def reasons(repeat):
        argue = Argue(effects=[Effect(kind="displace", **push)], when=BLUE_PASSES, repeat=repeat)
        return set(weigh(VIEW, "red.1", argue).advice.size.stupid)

    assert reasons(repeat=True) > reasons(repeat=False)
