"""What an argument with a `when` costs."""

import pytest

from battlematrix import Argue, Effect, Target, When
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.cases import weigh
from tests.battle.kit import HOME, Table, area, dummy, line, unit

ROAD = ((0, 19), (60, 19), (60, 21), (0, 21))
OWN_FRONT = ((18, 11), (22, 11), (22, 12), (18, 12))


@pytest.fixture(scope="module")
def table():
    red = [unit("Gun", HOME, weapon="machine-gun"), unit("Rifles", (26, 10), stands=3)]
    blue = [unit("Tank", (40, 30), "vehicle"), unit("Foot", (12, 40), stands=4), dummy((30, 45))]
    terrain = [
        line("water", (0, 30), (60, 30)),
        area("bridge", 38.5, 28, 41.5, 32),
        area("building", 8, 38, 16, 42, name="Village"),
        area("building", 50, 12, 53, 15, name="Barn"),
    ]
    return Table(red, blue, terrain=terrain)


def on(table, name, **fields):
    return Effect(target=Target(pieces=[table[name].id]), **fields)


def advice(table, *effects, **timing):
    return weigh(table.view("red.1"), "red.1", Argue(effects=effects, **timing)).advice


@pytest.mark.parametrize(
    "timing",
    [
        {"when": When(after=2)},
        {"when": When(round=10), "chance": 6},
        {"when": When(enters=OWN_FRONT, side="red")},
        {"when": When(lost="Gun")},
    ],
)
def test_waiting_is_no_discount(table, timing):
    pinned = on(table, "Foot", kind="forbid", what="shoot", lasts=1)
    assert advice(table, pinned, **timing).size == advice(table, pinned).size


def test_a_repeat_pays_for_each_likely_firing(table):
    shell = on(table, "Foot", kind="attack", by=1)
    once = advice(table, shell).size.stands
    # Rounds 7 to 10, each on a 4+.
    assert advice(table, shell, when=When(round=7), repeat=True, chance=4).size.stands == pytest.approx(
        2 * once
    )


def test_its_maker_may_not_set_it_off_again_and_again(table):
    volley = on(table, "Gun", kind="fire")
    assert advice(table, volley, when=When(enters=OWN_FRONT), repeat=True).strength == "stupid"


def test_it_pays_for_the_counters_that_it_would_turn_over(table):
    assert advice(table, Effect(kind="note"), when=When(enters=ROAD)).size.stands == prices.REVEALED


def test_an_area_that_is_empty_now_pays_for_whoever_could_be_there(table):
    shell = Effect(kind="attack", by=2, target=Target(area=ROAD, side="blue"))
    assert advice(table, shell).size.stands == 0
    assert advice(table, shell, when=When(after=3)).size.pieces == tuple(
        each.id for each in table.view().friends("blue")
    )


def test_the_usual_claims_are_each_one_argument_that_is_not_stupid(table):
    view = table.view("red.1")
    claims = [
        Argue(
            effects=[
                Effect(kind="terrain", what="rubble", feature="feature-2"),
                on(table, "Tank", kind="attack", by=2),
            ]
        ),
        Argue(ready_made="shelling", at=(12, 40)),
        Argue(
            effects=[Effect(kind="terrain", what="fire", feature="feature-4", by=1, lasts=2)],
            when=When(after=0),
            repeat=True,
        ),
        Argue(ready_made="fire", at=(51, 13)),
        Argue(ready_made="dig-in", about=table["Rifles"].id, when=When(after=2)),
        Argue(effects=[on(table, "Gun", kind="fire")], when=When(enters=ROAD, side="blue")),
        Argue(ready_made="overwatch", about=table["Gun"].id),
    ]
    assert "stupid" not in [weigh(view, "red.1", each).advice.strength for each in claims]


def test_what_is_worth_nothing_now_is_priced_for_what_it_may_come_to(table):
    surrender = on(table, "Foot", kind="strength", what="all", only_if_disordered=True)
    stragglers = on(table, "Rifles", kind="strength", what="stands", by=2)
    for effect, stands in ((surrender, 4), (stragglers, 2)):
        assert advice(table, effect).size.stands == 0
        assert advice(table, effect, when=When(after=5)).size.stands >= stands
    recall = on(table, "Foot", kind="displace", at=(12, 40.5))
    assert advice(table, recall).strength != "stupid" == advice(table, recall, when=When(after=5)).strength


def test_an_absence_that_is_timed_for_the_end_costs_as_much_as_a_loss(table):
    gone = on(table, "Foot", kind="strength", what="stands", by=-2)
    assert (
        advice(table, gone.but(lasts=1), when=When(round=10)).size.stands >= advice(table, gone).size.stands
    )


@pytest.mark.parametrize(("troops", "stands"), [("infantry", 1), ("tank", 4)])
def test_a_new_stand_that_rifles_cannot_harm_costs_twice_its_dice(troops, stands):
    red = [unit("Tank", HOME, "tank"), unit("Rifles", (26, 10))]
    table = Table(red, [unit("Foot", (12, 40))], rules={"base": "battle-matrix-1944"})
    assert advice(table, Effect(kind="spawn", what=troops, by=1, at=(23, 8))).size.stands == stands
