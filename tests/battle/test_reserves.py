"""Reserves, a side's own arguments and objectives, and firing unit by unit."""

import pytest

from battlematrix.battle import actions
from battlematrix.battle.actions import (
    AgreeToEnd,
    Argue,
    Deploy,
    FinishDeploying,
    FinishMoving,
    Fire,
    Placement,
    Remove,
)
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.content.loading import load_ruleset
from battlematrix.content.timing import When
from battlematrix.errors import BadFile, Refused
from battlematrix.geometry.bases import overlaps
from tests.battle.kit import HOME, Table, area, hidden, south, unit
from tests.play.twins import check_alike

RED, BLUE = unit("Guards", HOME), unit("Picket", (50, 70))
CORNER = [(0, 60), (12, 60), (12, 80), (0, 80)]
SCORED = {"victory": "score"}


def flank(**arrives):
    return unit("Flank", stands=4, arrives={"round": 2} | arrives)


def test_reserves_come_on_at_their_place_as_their_round_begins():
    table = Table([RED], [BLUE, flank(round=3, at=(4, 40))])
    table.end_turn(3)
    assert not table.find("Flank") and [each.name for each in table.view("blue").due] == ["Flank"]
    assert table.view("red").due == () and "Flank" not in repr(table.view("red"))
    table.end_turn()
    assert (table["Flank"].centre, table["Flank"].id, table.view().due) == ((4, 40), "blue-unit-2", ())
    assert "Flank arrived" in table.told()


def test_the_enemy_cannot_tell_whether_anything_is_due():
    late = [
        unit(None, type="cavalry", arrives={"round": 4, "at": (4, 40)}),
        flank(round=1, chance=6, at=(9, 40)),
    ]
    blue = {"units": [unit(None, (50, 70), "cavalry"), hidden("Scouts", (40, 70))], "players": 2}
    twins = [Table([RED], blue | {"units": [*more, *blue["units"]]}, seed=1) for more in (late, [])]
    for _ in range(3):
        for table in twins:
            table.end_turn()
        check_alike([table.game for table in twins], "blue")
    assert twins[0].told("blue").count("Delayed.") == 2


def test_a_chance_is_tried_in_each_round():
    def arrives_in(seed):
        table = Table([RED], [BLUE, flank(round=1, chance=4, at=(4, 40))], seed=seed, dice="automatic")
        while not table.find("Flank"):
            table.end_turn(2)
        rolls = [line.dice[0].face for line in table.log("blue") if line.secret and line.dice]
        assert [face >= 4 for face in rolls] == [False] * (table.view().round - 1) + [True]
        return table.view().round

    assert {1, 2} <= set(map(arrives_in, range(8)))


def test_the_owner_chooses_within_the_area_and_moves_nothing_else():
    table = Table([RED], [BLUE, flank(area=CORNER)])
    table.end_turn(2)
    assert (table.prompt.side, table.prompt.task) == ("blue", "deploy")
    with table.refused("not inside the area"):
        table.deploy("blue", "Flank", (30, 70))
    with table.refused("only what is arriving"):
        table.act("blue", Deploy(placements=[Placement(piece=table["Picket"].id, at=(6, 70))]))
    table.deploy("blue", "Flank", (6, 70))
    assert (table["Flank"].centre, table.prompt.side, table.view().reserve("blue").units) == (
        (6, 70),
        "red",
        (),
    )


@pytest.mark.parametrize("place", [{"at": (4, 70)}, {"area": CORNER}])
def test_a_dummy_arrives_just_as_hidden_troops_do(place):
    real = {"units": [BLUE, flank(**place) | {"hidden": True, "player": 2}]}
    sham = {"units": [BLUE], "dummies_arrive": [{"round": 2} | place]}
    twins = [Table([RED], side | {"players": 2}) for side in (real, sham)]
    for table in twins:
        table.end_turn(2)
    if "area" in place:
        assert twins[0].view("red") == twins[1].view("red")
        for table, name in zip(twins, ("Flank", "dummy"), strict=True):
            table.deploy("blue", name, (4, 70))
    assert twins[0].view("red") == twins[1].view("red")
    assert [len(table[4, 70].units) for table in twins] == [1, 0]


@pytest.mark.parametrize("place", [{"at": HOME}, {"area": [(19, 9), (21, 9), (21, 11), (19, 11)]}])
def test_standing_on_the_entry_point_keeps_nobody_out(place):
    table = Table([RED], [BLUE, flank(**place)])
    table.end_turn(2)
    if "area" in place:
        table.act("blue", FinishDeploying())
    assert len(table["Flank"].stands) == 4 and table["Guards"].centre == HOME
    assert not overlaps(table["Flank"].bases, table["Guards"].bases).any()


def test_a_side_is_not_beaten_while_troops_are_due():
    table = Table([RED], [BLUE, flank(round=3, at=(4, 40))], umpired=True, rules=SCORED)
    table.act("umpire", Remove(piece=table["Picket"].id))
    table.act("red", AgreeToEnd())
    table.end_turn(2)
    assert table.find("Flank") and not table.view().score


def test_dummies_that_are_due_do_not_keep_a_side_in_the_battle():
    table = Table([RED], {"units": [BLUE], "dummies_arrive": [{"round": 3}]}, umpired=True, rules=SCORED)
    table.act("umpire", Remove(piece=table["Picket"].id))
    assert table.view().over


LAKE = area("water", 0, 30, 10, 50)


@pytest.mark.parametrize(
    ("troops", "keys", "cause"),
    [
        (flank(round=11), {}, "last round is 10"),
        (flank(at=(61, 4)), {}, "off the table"),
        (flank(area=[(50, 0), (70, 0), (70, 9)]), {}, "off the table"),
        (flank(at=(4, 40), area=CORNER), {}, "Give one"),
        (flank(at=(4, 40)), {"terrain": [LAKE]}, "closed ground"),
        (flank(area=[(1, 31), (9, 31), (9, 40)]), {"terrain": [LAKE]}, "closed ground"),
        (flank() | {"at": (30, 40)}, {}, "inside 'arrives'"),
        (BLUE, {"objectives": [{"at": HOME, "side": "green"}]}, "green"),
        (BLUE, {"objectives": [{"at": HOME, "secret": True}]}, "whose objective"),
    ],
)
def test_a_mistake_is_reported(troops, keys, cause):
    with pytest.raises(BadFile, match=cause):
        Table([RED], [troops], **keys)


def test_reserves_may_arrive_on_a_bridge_or_fly_in():
    planes = unit("Planes", type="aircraft", arrives={"round": 1, "at": (4, 33)})
    table = Table([RED], [planes, flank(round=1, at=(5, 40))], terrain=[LAKE, area("bridge", 0, 38, 10, 42)])
    assert (table["Planes"].centre, table["Flank"].centre) == ((4, 33), (5, 40))


def aim(name, at, **keys):
    return {"name": name, "at": at, "points": 4} | keys


def test_an_objective_scores_only_for_its_side_and_a_secret_one_shows_at_the_end():
    aims = [
        aim("Truck", (50, 70), side="blue", secret=True),
        aim("Post", HOME, side="blue"),
        aim("Hill", HOME),
    ]
    table = Table([RED], [BLUE], objectives=aims, rules=SCORED, rounds=1)
    names = {seat: [each.name for each in table.view(seat).objectives] for seat in ("table", "red", "blue")}
    assert names == {"table": ["Post", "Hill"], "red": ["Post", "Hill"], "blue": ["Truck", "Post", "Hill"]}
    table.end_turn(2)
    view = table.view("red")
    held = [(each.points, [view.objectives[n].name for n in each.objectives]) for each in view.result.scores]
    assert held == [(4, ["Hill"]), (4, ["Truck"])]


def test_a_secret_objective_changes_no_price():
    def size(**keys):
        table = Table(
            [RED], [BLUE], objectives=[aim("Truck", (50, 63), side="blue", **keys)] * bool(keys), rounds=1
        )
        dash = Effect(kind="displace", at=(50, 65), target=Target(pieces=(table["Picket"].id,)))
        return weigh(table.view("blue"), "blue.1", Argue(effects=[dash])).advice.size.stands

    assert size(secret=True) == size() < size(secret=False)


BATTERY = {
    "name": "Battery",
    "says": "Shells fall on TARGET.",
    "about": "enemy",
    "strength": "strong",
    "uses": 2,
}
BATTERY["effects"] = [{"kind": "strength", "what": "stands", "by": -3}]


@pytest.mark.parametrize("events", ["rated", "card"])
def test_a_sides_own_argument_has_its_strength_and_its_uses(events):
    red = {"units": [RED], "ready_made": {"battery": BATTERY}}
    table = Table(red, [unit("Foot", (40, 70), stands=9)], rules={"events": events})
    shell = Argue(ready_made="battery", about=table["Foot"].id)
    assert "Battery" not in repr(table.view("blue"))
    for face, left in ((2, 9), (3, 6), (None, 6)):
        while table.prompt.task != "shoot" or table.prompt.side != "red":
            table.act(table.prompt.side, usual_answer(table.prompt))
            table.settle()
        if face is None:
            with table.refused("used up"):
                table.act("red", shell)
            break
        table.act("red", shell)
        assert table.needs == [3]
        table.roll(face)
        table.settle(6)
        assert len(table["Foot"].stands) == left and "red.1" not in table.view().may_argue
        table.end_turn()
    with pytest.raises(Refused, match="no such"):
        weigh(table.view("blue"), "blue.1", shell)


def test_a_player_cannot_make_their_own_argument_repeat():
    table = Table({"units": [RED], "ready_made": {"battery": BATTERY}}, [BLUE])
    for_ever = Argue(ready_made="battery", about=table["Picket"].id, when=When(after=1), repeat=True)
    with pytest.raises(Refused, match="scenario says when"):
        weigh(table.view("red"), "red.1", for_ever)


def usual_answer(prompt):
    return getattr(actions, prompt.actions[0])()


def skirmish():
    table = Table(
        [RED, unit("Others", (40, 10))], [unit("Foe", south(5), stands=2)], rules={"base": "pbom-full"}
    )
    table.roll_to_move("Guards", 6)
    table.roll_to_move("Others", 6)
    return table, Fire(unit=table["Guards"].id, target=table["Foe"].id)


def test_by_unit_troops_may_fire_and_then_move():
    table, fire = skirmish()
    table.act("red", fire)
    table.roll(1)
    table.move("Guards", (20, 4))
    with table.refused("fired"):
        table.act("red", fire)


def test_by_unit_troops_that_move_and_then_fire_stay_there_while_others_move():
    table, fire = skirmish()
    table.move("Guards", (20, 9))
    table.act("red", fire)
    table.roll(1)
    with table.refused("no further"):
        table.move("Guards", (20, 8))
    table.move("Others", (40, 14))
    table.act("red", FinishMoving())
    assert table.prompt.task == "shoot"


def test_pbom_full_differs_from_pbom_in_two_ways():
    full, short, cards = (load_ruleset(name) for name in ("pbom-full", "pbom", "pbom-cards"))
    assert full == short.but(name="pbom-full", sequence="by-unit", troops=cards.troops)
