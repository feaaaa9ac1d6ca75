"""Claims that would be bargains if a trigger or an attack were priced only by its first meaning."""

from battlematrix import Argue
from battlematrix.battle.arguing.cases import weigh
from tests.battle.debate import Debate
from tests.battle.kit import HOME, NEAR, RESERVE, unit


def battle(stands):
    flag = [{"name": "Mill", "at": NEAR, "points": 8}]
    blue = [unit("Picket", NEAR, stands=stands), RESERVE]
    return Debate("battle-matrix-cards", [unit("Foot", HOME)], blue, objectives=flag, rounds=8)


def advice(table, *effects, **keys):
    return weigh(table.view("red.1"), "red.1", Argue(effects=effects, **keys)).advice


def test_a_push_that_waits_for_the_last_round_pays_for_the_objective_that_it_denies():
    table = battle(1)
    claim = table.on("Picket", "displace", "", by=6), table.on("Picket", "forbid", "move", lasts=1)
    soon, late = (advice(table, *claim, when={"round": each}) for each in (2, 8))
    assert not soon.may_be_stopped and late.size.stands > 8 / 2


def test_an_attack_of_one_die_pays_for_the_morale_check_of_a_large_unit():
    table = battle(8)
    assert advice(table, table.on("Picket", "attack", "", by=1)).size.stands >= 8 * 0.25 / 2
