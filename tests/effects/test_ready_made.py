"""The ten ready-made arguments, and one that a ruleset adds."""

import pytest

from battlematrix import Target
from tests.battle.kit import HOME, RESERVE, hidden, unit
from tests.effects.arguing import Field, duel, effect


def shaken(**keys):
    """Blue has been shot at, and has failed its morale."""
    table = duel(rules={"morale": True}, **keys)
    table.volley()
    assert table["Blue"].disordered
    return table


def test_rally_ends_disorder():
    table = shaken()
    table.ready_made("blue", "rally", "Blue")
    assert not table["Blue"].disordered


def test_rally_frees_one_unit_from_a_disorder_that_fell_on_its_whole_side():
    table = duel(unit("Second", (30, 15)), red=[unit("Scouts", (30, 10))], rules={"morale": True})
    table.argue("red", effect("status", "disordered", 0, Target(side="blue"), lasts=3))
    table.ready_made("blue", "rally", "Blue")
    table.volley()
    table.volley("Scouts", "Second")
    assert [line.text.split()[0] for line in table.log(topic="morale")] == ["Blue"]


def test_surrender_removes_a_disordered_unit():
    table = shaken(stands=3)
    table.ready_made("red", "surrender", "Blue")
    assert table.find("Blue") is None


@pytest.mark.parametrize(("side", "name"), [("red", "surrender"), ("blue", "rally")])
def test_steady_troops_neither_surrender_nor_rally(side, name):
    table = duel()
    with table.refused("Blue: not Disordered"):
        table.ready_made(side, name, "Blue")


def test_surrender_may_be_argued_of_a_counter_but_steady_troops_under_it_stay():
    table = duel(hidden("Lurker", (40, 40)))
    table.ready_made("red", "surrender", "Lurker")
    assert len(table.troops("Lurker").stands) == 1


def test_pin_down_stops_the_next_move():
    table = duel()
    table.ready_made("red", "pin-down", "Blue")
    table.end_turn()
    assert table.pace("Blue") == "can move no further this turn (Pin down)."
    table.end_turn(2)
    assert table.pace("Blue") == "can only move 6″."


def test_fall_back_drives_troops_six_inches_from_the_enemy_for_good():
    table = duel()
    table.ready_made("red", "fall-back", "Blue")
    table.next_round(2)
    assert table["Blue"].centre == (20, 21)


def test_low_ammunition_spoils_two_turns_of_shooting():
    table = duel()
    table.ready_made("red", "low-ammunition", "Blue")
    needs = []
    for _ in range(3):
        table.end_turn()
        needs += table.volley("Blue", "Red")
        table.end_turn()
    assert needs == [5, 5, 4]


def test_forced_march_doubles_one_move():
    table = duel()
    table.ready_made("red", "forced-march", "Red")
    table.move("Red", (8, 10))
    table.next_round()
    assert table.pace() == "can only move 6″."


def test_smoke_blocks_sight_until_it_clears():
    table = duel()
    table.ready_made("blue", "smoke", at=(22, 12.5))
    assert table.volley() == "No line of sight to Blue: blocked by smoke."
    table.next_round(2)
    assert table.volley() == [4]


def test_fog_hides_all_beyond_twelve_inches():
    table = duel(unit("Far", (33, 16)))
    table.ready_made("blue", "fog")
    assert table.volley("Red", "Far") == "No line of sight to Far: blocked by Fog."
    assert table.volley() == [4]


def test_dig_in_gives_hard_cover_that_stays_where_it_was_dug():
    table = duel(stands=2)
    table.ready_made("blue", "dig-in", "Blue")
    assert [(shot.hit.value, shot.duck.value) for shot in table.preview("Red", "Blue").shots] == [(5, 3)] * 2
    table.end_turn()
    table.move("Blue", (20, 13))
    table.end_turn()
    assert table.volley() == [4, 4]


def test_reinforcements_arrive_only_in_their_own_zone():
    table = Field([unit("Red", HOME)], [RESERVE])
    with table.refused("your own deployment zone"):
        table.ready_made("red", "reinforcements", at=(30, 40))
    table.ready_made("red", "reinforcements", at=(30, 3))
    troops = table["Reinforcements"]
    assert (troops.side, troops.type, len(troops.stands), troops.centre) == ("red", "infantry", 2, (30, 3))


def test_a_ruleset_can_add_one():
    dazzle = {
        "name": "Sun in their eyes",
        "says": "TARGET squint.",
        "about": "enemy",
        "effects": [{"kind": "modify", "what": "hit", "by": -2, "lasts": 1}],
    }
    table = duel(rules={"ready_made": {"dazzle": dazzle}})
    table.ready_made("blue", "dazzle", "Red")
    assert table.volley() == [6]
    assert "Red squint." in table.told()
    assert len(table.view().rules.ready_made) == len(duel().view().rules.ready_made) + 1
