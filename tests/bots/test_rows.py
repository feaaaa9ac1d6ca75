"""The bots under a club's rows."""

import pytest

from battlematrix import Fire
from tests.battle.kit import line, unit
from tests.bots.drill import Drill
from tests.bots.test_fighting import target_of

ARMOUR = {"matrix": "duck", "name": "Armour", "target": "armoured", "firer": "not piercing"}
RULES = {
    "weapons": {
        "pak": {"range": 36, "heavy": True, "traits": ["piercing"]},
        "mortar": {"range": 36, "indirect": True},
    },
    "rows": [ARMOUR | {"short": 1, "medium": 1, "long": 1}],
}


def tank(at):
    return unit("Tank", at, "vehicle", weapon="rifle", traits=["armoured"])


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
@pytest.mark.parametrize(("weapon", "near", "wanted"), [("pak", "Men", "Tank"), ("rifle", "Tank", "Men")])
def test_guns_fire_at_tanks_and_rifles_at_men_though_the_other_is_nearer(level, weapon, near, wanted):
    places = {near: (18, 13), wanted: (24, 14)}
    blue = [tank(places["Tank"]), unit("Men", places["Men"])]
    assert target_of(Drill([unit("Ours", (20, 10), weapon=weapon)], blue, level=level, rules=RULES)) == wanted


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_rifles_do_not_close_with_armour(level):
    blue = [tank((10, 20)), unit("Men", (38, 20), weapon="none")]
    drill = Drill([unit("Foot", (18, 12), stands=2)], blue, level=level, rules=RULES)
    assert drill["Tank"].id not in [each.target for each in drill.turn() if isinstance(each, Fire)]
    assert drill["Foot"].centre[0] > 18


def test_a_mortar_stays_behind_its_wall_and_fires_at_what_others_see():
    red = [unit("Mortar", (10, 10), weapon="mortar"), unit("Eyes", (36, 16), "artillery", weapon="none")]
    rules = RULES | {"troops": {"artillery": {"fixed": 0}}}
    wall = [line("high-wall", (0, 12), (13, 12))]
    drill = Drill(red, [unit("Men", (8, 15), stands=3)], rules=rules, terrain=wall)
    assert any(isinstance(each, Fire) for each in drill.turn())
    assert "Mortar fired indirectly at Men" in drill.told()
