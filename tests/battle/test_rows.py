"""Traits, a club's own rows and indirect fire. The expected needs are worked from the printed matrices by hand."""

from fractions import Fraction

import pytest

from battlematrix import Decree, Effect, Target
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import size_of
from battlematrix.battle.fighting.volley_planning import best_volleys
from battlematrix.battle.matrix_tables import matrix_lines, matrix_table
from battlematrix.battle.previews.volley_descriptions import about_volley
from tests.battle.kit import HOME, NEAR, RESERVE, Table, area, around, dummy, hidden, line, south, unit
from tests.doors import all_of

ARMOUR = {"matrix": "duck", "name": "Armour", "target": "armoured", "firer": "not piercing"}
ARMOUR |= {"short": 1, "medium": 1, "long": 1}
ELITE = {"matrix": "hit", "name": "Elite", "firer": "elite", "by": 1}
GREEN = {"matrix": "morale", "name": "Green", "target": "green", "by": -1}
WEAPONS = {
    "anti-tank-gun": {"range": 36, "heavy": True, "traits": ["piercing"]},
    "mortar": {"range": 36, "dice": 2, "heavy": True, "indirect": True},
}
TANKS = unit("Tanks", NEAR, "vehicle", traits=["armoured"])


def table(red, blue, *rows, rules=None, **keys):
    rules = {"weapons": WEAPONS, "rows": rows or [ARMOUR, ELITE, GREEN], **(rules or {})}
    return Table(red, [*blue, RESERVE], rules=rules, **keys)


def needs(game, firer="Foot", target="Tanks"):
    (shot,) = game.preview(firer, target).shots
    return shot.hit.value, shot.duck.value


@pytest.mark.parametrize(
    ("firer", "target", "wanted"),
    [
        ({}, {}, (4, 6)),
        ({"traits": ["elite"]}, {"traits": "armoured"}, (3, 1)),
        ({"weapon": "anti-tank-gun"}, {"traits": ["armoured"]}, (3, 6)),
        ({"traits": "Elite, piercing"}, {"traits": ["armoured"]}, (3, 6)),
        ({"traits": ["armoured"]}, {"traits": ["elite"]}, (4, 6)),
    ],
)
def test_a_row_counts_for_those_whom_it_fits(firer, target, wanted):
    assert needs(table([unit("Foot", HOME, **firer)], [unit("Tanks", NEAR, "vehicle", **target)])) == wanted


@pytest.mark.parametrize(("gap", "wanted"), [(0.5, 3), (4, 3), (9, 1), (18, 5)])
def test_the_first_need_in_a_column_wins_and_every_by_counts(gap, wanted):
    rows = [
        {"matrix": "hit", "name": "Close", "firer": ["infantry", "rifle"], "short": 4},
        {"matrix": "hit", "name": "Any", "short": 6, "medium": 2},
        {"matrix": "hit", "name": "Big", "target": "vehicle", "by": 3},
        {"matrix": "hit", "name": "Tired", "by": -2},
        {"matrix": "hit", "name": "Horse", "firer": "cavalry", "by": -2},
    ]
    assert needs(table([unit("Foot", HOME)], [TANKS | {"at": south(gap)}], *rows))[0] == wanted


@pytest.mark.parametrize(
    ("row", "wanted", "lit"), [(ARMOUR, 1, "Armour"), (ARMOUR | {"melee": 3}, 3, "Armour, in melee")]
)
def test_a_short_need_covers_melee_unless_that_is_given(row, wanted, lit):
    game = table([unit("Foot", HOME)], [TANKS | {"at": south(0.5)}], row)
    duck, rules = game.preview("Foot", "Tanks").shots[0].duck, game.view().rules
    assert duck.value == wanted
    assert {a.title: on for a in matrix_lines(rules, "duck") if (on := a.lit_by(rules, [duck]))} == {
        lit: {"short"}
    }


def test_rows_are_named_in_the_preview_the_log_and_the_tables():
    game = table([unit("Foot", HOME, traits=["elite"])], [TANKS | {"traits": ["armoured", "green"]}])
    preview = str(about_volley(game.preview("Foot", "Tanks")))
    assert "Elite +1" in preview and "Armour" in preview
    game.fire("Foot", "Tanks")
    game.roll(3)
    game.roll(1)
    assert game.needs == [5]
    game.roll(4)
    assert all(
        words in game.told() for words in ("Elite +1", "ducked 1 of 1: short range, Armour", "Green −1")
    )
    assert game["Tanks"].disordered
    last = matrix_table(game.view().rules, "duck")[1][-1]
    assert last == ["Armour (firer: not piercing; target: armoured)", "1+", "1+", "1+"]


def test_morale_takes_the_column_that_is_best_after_the_rows():
    row = {"matrix": "morale", "name": "Loners", "target": "vehicle", "isolated": 2}
    game = table([unit("Foot", HOME)], [TANKS, unit("Friends", (24, 17))], row)
    game.fire("Foot", "Tanks")
    game.roll(1)
    assert game.needs == [2]


def test_armour_holds_under_rules_with_no_ducking():
    game = table([unit("Foot", HOME)], [TANKS], ARMOUR, ELITE, rules={"base": "pbom", "saves": "none"})
    assert needs(game) == (6, 1)
    game.fire("Foot", "Tanks")
    game.roll(6)
    game.roll(1)
    assert game.find("Tanks")


@pytest.mark.parametrize(
    ("traits", "face", "spotted"), [([], 3, True), (["quiet"], 4, False), (["quiet"], 5, True)]
)
def test_a_row_of_the_spotting_matrix(traits, face, spotted):
    row = {"matrix": "spot", "name": "Quiet", "target": "quiet", "by": -2}
    game = table([unit("Foot", HOME)], [hidden("Scouts", NEAR, traits=traits)], row)
    game.spot(face)
    assert ("Scouts" in game.revealed()) == spotted


def test_no_row_tells_what_a_counter_holds_when_it_is_fired_at():
    large = {"matrix": "hit", "name": "Large", "target": "armoured", "by": 2}
    small = {"matrix": "hit", "name": "Small", "target": "not armoured", "by": -1}
    seen = []
    for blue in (hidden("Tanks", NEAR, "vehicle", traits=["armoured"]), hidden("Men", NEAR), dummy(NEAR)):
        game = table([unit("Foot", HOME)], [blue], ARMOUR, large, small)
        assert needs(game, target=NEAR) == (6, 6)
        game.fire("Foot", NEAR)
        game.roll(6)
        seen.append(all_of(game.view("red")))
        assert "Tanks" not in str(blue) or game.find("Tanks")
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("target", [TANKS, TANKS | {"hidden": True}])
@pytest.mark.parametrize(("weapon", "survives"), [("rifle", True), ("anti-tank-gun", False)])
def test_a_hidden_firers_rows_count_and_its_target_is_not_shown_them(target, weapon, survives):
    sure = {"matrix": "hit", "name": "Sure", "short": 1}
    doomed = {"matrix": "duck", "name": "Doomed", "firer": "piercing", "short": 7}
    game = table(
        [hidden("Foot", HOME, weapon=weapon)], [target], ARMOUR, sure, doomed, rules={"morale": False}
    )
    game.fire("Foot", NEAR)
    assert bool(game.find("Tanks")) == survives
    assert any(row in game.told("umpire") for row in ("Armour", "Doomed"))
    for seat in ("blue", "table"):
        assert not any(each.needs or each.dice for each in game.log(seat, "duck"))
        assert not any(word in game.told(seat) for word in ("Armour", "Doomed", "Sure"))
    assert game.prompt.roll != "duck"


WALL = line("high-wall", (10, 12), (26, 12))
MORTAR = unit("Mortar", HOME, weapon="mortar")
POST = (30, 15)


@pytest.mark.parametrize(
    ("friend", "fires"), [(unit("Eyes", POST), True), (hidden("Eyes", POST), True), (dummy(POST), False)]
)
def test_indirect_fire_needs_friendly_troops_to_see_the_target(friend, fires):
    game = table([MORTAR, friend, unit("Foot", (17, 10))], [unit("Men", NEAR)], terrain=[WALL])
    assert game.preview("Mortar", "Men").chance == (1 - (1 - Fraction(4, 6) * Fraction(5, 6)) ** 2) * fires
    assert ("Mortar" in [each.unit.name for each in best_volleys(game.view("red"), "red")]) == fires
    assert not game.preview("Foot", "Men").shots


def test_indirect_fire_tells_nothing_of_where_its_observer_is():
    logs = []
    for real, false in ((POST, (20, 24)), ((20, 24), POST)):
        ground = [WALL, line("wall", (21, 14), (21, 16)), around("crops", NEAR, 0.9)]
        game = table([MORTAR, hidden("Eyes", real), dummy(false)], [unit("Men", NEAR)], terrain=ground)
        game.fire("Mortar", "Men")
        game.roll(6, 1)
        assert game.needs == [4]
        game.settle(6)
        logs.append(game.log("blue"))
    assert logs[0] == logs[1] and "fired indirectly" in game.told()


def test_nobody_fights_a_melee_indirectly():
    wall = area("smoke", 10, 10.5, 26, 10.7)
    game = table([MORTAR, unit("Eyes", POST)], [unit("Men", south(0.6))], terrain=[wall])
    assert not game.preview("Mortar", "Men").shots


def trait(game, word, name, **keys):
    return Effect(kind="trait", what=word, target=Target(pieces=(game[name].id,)), **keys)


def test_a_trait_is_given_and_taken_but_a_status_of_that_name_is_only_a_label():
    game = table([unit("Foot", HOME)], [TANKS], umpired=True)
    game.act("umpire", Decree(effects=[trait(game, "piercing", "Foot").but(kind="status")]))
    assert needs(game) == (4, 1)
    game.act(
        "umpire",
        Decree(effects=[trait(game, "elite", "Foot"), trait(game, "armoured", "Tanks", off=True, lasts=1)]),
    )
    assert needs(game) == (3, 6)
    game.end_turn(2)
    assert needs(game) == (3, 1)


def test_a_trait_is_worth_what_the_rows_make_of_it():
    both = {"matrix": "hit", "name": "Both", "firer": ["keen", "sober"], "by": 4}
    red = [
        unit("Foot", HOME, stands=2),
        unit("Gun", (5, 5), weapon="anti-tank-gun", traits="armoured, keen, sober, red"),
    ]
    game = table([*red, hidden("Guard", (40, 5), traits=["elite"])], [TANKS], ARMOUR, ELITE, both)
    forecast = Forecast(game.view("red"), "red", wary=True)

    def size(word, name="Foot", **keys):
        found = size_of(forecast, [trait(game, word, name, lasts=1, **keys)])
        return pytest.approx(sum(price.plain for price in found.prices)), bool(found.stupid)

    # A point on the die is a tenth of a stand. Armour makes a 6 into a 1.
    assert size("armoured") == size("piercing") == (2 * 5 * 0.1, False)
    assert size("armoured", "Tanks", off=True) == (5 * 0.1, False)
    assert size("keen") == size("sober") == (2 * 4 * 0.1, False)
    assert size("red") == (0, False)
    # The table has not seen the Guard, so it may not learn that there are elite troops.
    assert size("elite")[1] and size("piercing", "Tanks")[1]
