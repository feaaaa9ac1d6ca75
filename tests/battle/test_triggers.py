"""Triggers: when they fire, on whom, and what they keep secret."""

from dataclasses import replace

import pytest

from battlematrix import (
    Argue,
    Decree,
    Disarm,
    Effect,
    EndTurn,
    FinishMoving,
    FireTrigger,
    Move,
    Refused,
    Target,
    When,
)
from battlematrix.battle.previews.marked_ground import markings
from battlematrix.bots.levels import make_bot
from tests.battle.kit import HOME, RESERVE, STAND, Table, area, dummy, hidden, seeded, unit

STRIP = [(10, 13), (30, 13), (30, 15), (10, 15)]
"""Its near edge is 3″ south of `HOME`."""
PLAIN = {"events": "none", "saves": "none", "morale": False, "movement": "fixed"}
SLOWED = {"kind": "modify", "what": "hit", "by": -1}
MINES = {"kind": "attack", "by": 2}


def trigger(when, *effects, **keys):
    return {"name": "Trap", "when": when, "effects": list(effects or [SLOWED]), **keys}


def battle(*triggers, red=None, blue=(), rules=None, **keys):
    red = [unit("Rifles", HOME, stands=3)] if red is None else red
    return Table(red, [RESERVE, *blue], triggers=triggers, rules=PLAIN | (rules or {}), **keys)


def slowed(table):
    """The names under each −1 that the table knows of."""
    view = table.view("table")
    return [[view.piece(each).name for each in force.effect.target.pieces] for force in view.effects]


def test_a_timetable_fires_as_its_round_begins_and_that_round_counts():
    table = battle(trigger({"round": 2}, SLOWED | {"lasts": 1}))
    table.end_turn()
    assert slowed(table) == []
    table.end_turn()
    assert (slowed(table), table.view().triggers) == ([[]], ())
    table.end_turn(2)
    assert slowed(table) == []


def test_a_chance_is_tried_each_round_until_it_is_made():
    table = battle(trigger({"after": 1}, chance=4))
    table.end_turn(2)
    assert (slowed(table), table.view().triggers[0].due) == ([], 3)
    table.end_turn()
    table.act("blue", EndTurn())
    table.settle(4)
    assert slowed(table) == [[]]


def test_a_repeating_timetable_keeps_its_interval():
    table = battle(trigger({"after": 2}, {"kind": "points", "by": 3, "side": "blue"}, repeat=True), rounds=6)
    table.end_turn(12)
    # Rounds 3 and 5.
    assert [(each.awarded, each.points) for each in table.view().score.scores] == [(0, 0), (6, 6)]


@pytest.mark.parametrize("enters", [STRIP, "The lane"])
def test_troops_halt_at_first_touch_and_may_use_the_rest_of_their_move(enters):
    table = battle(
        trigger({"enters": enters}, repeat=True), terrain=[area("road", 10, 13, 30, 15, name="The lane")]
    )
    table.move("Rifles", (20, 16))
    assert table["Rifles"].centre == pytest.approx((20, 13 - STAND), abs=0.05)
    with table.refused("can only move"):
        table.move("Rifles", (20, 16.2))
    table.move("Rifles", (20, 15.9))
    assert (table["Rifles"].centre, slowed(table)) == (pytest.approx((20, 15.9)), [["Rifles"]])
    table.end_turn(2)
    table.move("Rifles", HOME)
    assert slowed(table) == [["Rifles"]] * 2


def test_a_flank_that_brushes_a_corner_on_a_detour_sets_it_off():
    corner = [(24.2, 9), (26, 9), (26, 11), (24.2, 11)]
    table = battle(trigger({"enters": corner}))
    table.move("Rifles", (20, 11), via=[(22.5, 10)])
    assert slowed(table) == [["Rifles"]]


@pytest.mark.parametrize(
    ("narrowed", "fires"),
    [
        ({"side": "blue"}, False),
        ({"type": "cavalry"}, False),
        ({"trait": "not elite"}, False),
        ({"trait": "elite"}, True),
    ],
)
def test_side_type_and_trait_narrow_it(narrowed, fires):
    table = battle(trigger({"enters": STRIP, **narrowed}), red=[unit("Rifles", HOME, traits=["elite"])])
    table.move("Rifles", (20, 16))
    assert (bool(slowed(table)), table["Rifles"].centre == (20, 16)) == (fires, not fires)


def test_of_a_group_the_first_to_get_there_sets_off_what_fires_once():
    table = battle(trigger({"enters": STRIP}), red=[unit("Late", (15, 10)), unit("Early", (25, 11))])
    table.act("red", Move(orders=[table.order("Late", (15, 15)), table.order("Early", (25, 16))]))
    assert (slowed(table), table["Late"].centre) == ([["Early"]], (15, 15))


def test_a_dummy_sets_nothing_off_and_hidden_troops_are_revealed():
    table = battle(trigger({"enters": STRIP}), red=[hidden("Scouts", HOME), dummy((15, 10))])
    table.move((15, 10), (15, 14))
    assert slowed(table) == []
    table.move("Scouts", (20, 14))
    assert slowed(table) == [["Scouts"]]


def test_a_push_halts_at_it_and_new_troops_set_it_off():
    table = battle(trigger({"enters": STRIP}, repeat=True), blue=[unit("Foe", (20, 5))], umpired=True)
    push = Effect(kind="displace", by=9, target=Target(pieces=[table["Rifles"].id]))
    new = Effect(kind="spawn", what="infantry", by=1, value="Late", at=(12, 14), target=Target(side="blue"))
    table.act("umpire", Decree(effects=[push, new]))
    assert table["Rifles"].centre[1] == pytest.approx(13 - STAND, abs=0.05)
    assert slowed(table) == [["Rifles"], ["Late"]]


def test_triggers_that_set_each_other_off_come_to_an_end():
    more = {"kind": "spawn", "what": "infantry", "by": 1, "side": "red", "at": (12, 14)}
    table = battle(*[trigger({"enters": STRIP}, more, repeat=True, name=name) for name in "AB"])
    table.move("Rifles", (20, 16))
    assert len(table.view().friends("red")) == 3


def test_an_objective_is_taken_once_by_hidden_troops_who_are_then_revealed():
    goal = {"name": "The well", "at": (20, 17), "points": 1}
    prize = trigger({"holds": "The well"}, {"kind": "points", "by": 2}, repeat=True)
    table = battle(prize, red=[hidden("Scouts", HOME), dummy((22, 10))], objectives=[goal])
    table.move((22, 10), (22, 15.5))
    assert "Trap" not in table.told()
    table.move("Scouts", (20, 14))
    assert "Scouts" in table.revealed()
    table.settle()
    table.end_turn(2)
    table.move("Scouts", (20, 12))
    table.move("Scouts", (20, 14.5))
    assert table.told().count("+2 points to Red") == 1


def test_a_loss_or_a_revealing_counts_only_in_public():
    red = [unit("Rifles", HOME), hidden("Spy", (40, 10)), hidden("Scouts", (30, 10))]
    names = [("lost", "Spy"), ("revealed", "Scouts"), ("lost", "Scouts")]
    table = battle(*[trigger({cause: name}) for cause, name in names], red=red, umpired=True)

    def kill(name):
        gone = Effect(kind="strength", what="all", target=Target(pieces=[table[name].id]))
        table.act("umpire", Decree(effects=[gone]))

    kill("Spy")
    assert slowed(table) == []
    table.reveal("Scouts")
    table.settle()
    assert slowed(table) == [["Scouts"]]
    kill("Scouts")
    assert slowed(table) == [[]]


def test_mines_attack_as_a_heavy_weapon_at_medium_range_even_on_armour():
    armour = {"matrix": "duck", "name": "Armour", "target": "armoured", "firer": "not cavalry", "medium": 1}
    red = [unit("Rifles", HOME, stands=3, traits=["armoured"])]
    table = battle(trigger({"enters": STRIP}, MINES, known_to="blue"), red=red, rules={"rows": [armour]})
    cells = table.view().rules.matrices
    table.move("Rifles", (20, 16))
    assert (table.prompt.side, table.prompt.each) == ("blue", (cells.hit["heavy"]["medium"],) * 2)
    table.roll(6, 6)
    assert (table.prompt.side, table.prompt.each) == ("red", (cells.duck["open"]["medium"],) * 2)
    table.roll(1, 1)
    assert len(table["Rifles"].stands) == 1


def test_overwatch_fires_out_of_turn_at_whoever_sets_it_off_and_keeps_its_own_volley():
    watch = trigger({"enters": STRIP, "side": "red"}, {"kind": "fire", "unit": "Gun"})
    table = battle(watch, red=[unit("Rifles", HOME), unit("Nearer", (26, 19))], blue=[unit("Gun", (24, 22))])
    table.move("Rifles", (20, 16))
    assert table.prompt.pieces == (table["Gun"].id, table["Rifles"].id)
    table.settle()
    assert [stand.fired for stand in table["Gun"].stands] == [0]


def test_a_fire_spreads_while_it_lasts():
    burns = {"kind": "terrain", "feature": "Barn", "what": "fire", "by": 1, "lasts": 3}
    barn = area("building", 40, 40, 44, 44, name="Barn")
    table, seen = battle(trigger({"round": 1}, burns, repeat=True), terrain=[barn]), []
    for _ in range(4):
        (feature,) = table.view().field.features
        seen.append((feature.kind, round(min(x for x, _ in feature.area))))
        table.end_turn(2)
    assert seen == [("fire", 40), ("fire", 39), ("fire", 38), ("building", 40)]
    assert (table.view().triggers, table.told().count("Trap!")) == ((), 3)


def test_terrain_drifts_and_a_condition_is_lifted_by_name():
    drifts = {"kind": "terrain", "feature": "Cloud", "drift": (3, -1)}
    cloud, fog = area("smoke", 40, 40, 44, 44, name="Cloud"), {"name": "Sea fog", "effects": [SLOWED]}
    lifts = {"kind": "cancel", "what": "Sea fog"}
    table = battle(trigger({"round": 1}, drifts, lifts), terrain=[cloud], conditions=[fog])
    assert table.view().field.features[0].area[0] == (43, 39)
    assert [each.name for each in table.view().effects] == ["Trap"]


def test_the_label_of_new_terrain_drifts_with_it():
    smoke = {"kind": "terrain", "what": "smoke", "area": [(40, 40), (44, 40), (44, 44)], "drift": (3, -1)}
    (label,) = markings(battle(trigger({"round": 1}, smoke)).view())
    assert label.outline[0] == (43, 39)


def known_to_red(table):
    return [replace(table.view(seat), field=None) for seat in ("red", "table")]


def test_a_secret_that_misses_its_chance_leaves_no_trace_and_no_bar_to_undo():
    def walk(seed, *triggers):
        table = battle(*triggers, seed=seed)
        table.move("Rifles", (20, 16))
        return table

    mines = trigger({"enters": STRIP}, known_to="blue", chance=4)
    missed = seeded(lambda seed: walk(seed, mines), lambda table: not slowed(table))
    assert known_to_red(missed) == known_to_red(walk(1))
    assert "Nothing happens" in missed.told("blue")
    for _ in range(3):
        missed.game.undo("red")
        missed.move("Rifles", (21, 15.5))
    assert slowed(missed) == []


def test_finding_a_secret_cannot_be_taken_back_and_a_scout_does_not_try_the_die_for_others():
    def scouted(seed):
        mines = trigger({"enters": STRIP}, known_to="blue", chance=4)
        table = battle(mines, red=[unit("Scout", HOME), unit("Tank", (25, 10))], seed=seed)
        table.move("Scout", (20, 16))
        if not slowed(table):
            table.game.undo("red")
            table.move("Tank", (25, 16))
        return table

    table = seeded(scouted, lambda table: slowed(table) == [["Tank"]])
    with pytest.raises(Refused, match="cannot be taken back"):
        table.game.undo("red")


def test_the_umpire_sets_fires_and_disarms():
    table = battle(umpired=True)
    for name in "AB":
        ruling = Decree(name=name, effects=[Effect(**SLOWED)], when=When(enters=STRIP), secret_to="umpire")
        table.act("umpire", ruling)
    first, second = table.view().triggers
    assert known_to_red(table) == known_to_red(battle(umpired=True))
    with table.refused("Pick the troops"):
        table.act("umpire", FireTrigger(trigger=first.id))
    table.act("umpire", FireTrigger(trigger=first.id, pieces=[table["Reserve"].id]))
    table.act("umpire", Disarm(trigger=second.id))
    table.move("Rifles", (20, 16))
    assert slowed(table) == [["Reserve"]]


def test_an_argument_waits_for_its_when():
    table = battle(rules={"events": "rated"})
    table.act("red", FinishMoving())
    table.settle()
    with table.refused("Only a scenario or the umpire"):
        table.act("red", Argue(effects=[Effect(kind="points", by=1, target=Target(side="red"))]))
    with table.refused("will never come"):
        table.act("red", Argue(ready_made="dig-in", about=table["Rifles"].id, when=When(after=10)))
    table.act("red", Argue(ready_made="dig-in", about=table["Rifles"].id, when=When(after=2), advised=True))
    table.settle(6)
    table.end_turn(3)
    assert table.view().field.features == ()
    table.end_turn()
    assert [each.kind for each in table.view().field.features] == ["trench"]


def bot_marches(level, mines, rounds=8):
    """Red makes for a well beyond the mines, with nobody in its way."""
    goal = {"name": "The well", "at": (20, 28), "points": 9}
    laid = trigger({"enters": mines}, {"kind": "attack", "by": 1}, repeat=True)
    table, bot = battle(laid, objectives=[goal], rounds=rounds, dice="automatic"), make_bot(level, "red", 1)
    while not table.view().score:
        seat = table.prompt.player
        table.act(seat, bot.choose(table.view(seat)) if table.prompt.side == "red" else EndTurn())
    return table.told().count("set off by"), table.view().score.scores[0].objectives


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_a_bot_goes_round_the_mines_that_it_knows_of(level):
    assert bot_marches(level, [(13, 15), (27, 15), (27, 19), (13, 19)]) == (0, (0,))


def test_a_bot_crosses_mines_that_bar_the_only_way_and_uses_the_rest_of_its_move():
    # It has 18″ of marching, and needs some 15″.
    assert bot_marches("veteran", [(0, 11.5), (60, 11.5), (60, 13), (0, 13)], rounds=3) == (1, (0,))


def test_a_trigger_on_a_secret_objective_is_as_secret():
    truck = {"name": "Truck", "at": (50, 40), "side": "blue", "secret": True}
    table = battle(trigger({"holds": "Truck"}), objectives=[truck])
    assert [len(table.view(seat).triggers) for seat in ("table", "red", "blue")] == [0, 0, 1]
