"""The umpire can change anything, and only those who may know are told."""

from fractions import Fraction
from functools import partial

import pytest

from battlematrix import (
    AgreeToEnd,
    Decree,
    Effect,
    EndTurn,
    FinishMoving,
    Fire,
    Note,
    PickPair,
    Put,
    Remove,
    RuleOn,
    Skip,
    Spot,
    Target,
)
from battlematrix.battle.fighting.volley_planning import plan_volley
from tests.battle.kit import HOME, RESERVE, RIM, STAND, Table, area, dummy, hidden, south, unit

FAR = (50, 60)


def table_of(**keys):
    red = [unit("Foot", HOME, stands=2), hidden("Scouts", (5, 5))]
    blue = [unit("Picket", south(4), stands=2), hidden("Ambush", FAR, stands=3), dummy((40, 60)), RESERVE]
    return Table(red, blue, umpired=True, **keys)


def decree(table, kind, on=None, secret_to=None, **keys):
    target = Target(pieces=[table[on].id]) if on else keys.pop("target", Target())
    table.act("umpire", Decree(effects=[Effect(kind=kind, target=target, **keys)], secret_to=secret_to))


def unchanged(table, seats, step):
    before = [table.view(seat) for seat in seats]
    step()
    return [table.view(seat) for seat in seats] == before


@pytest.mark.parametrize("seat", ["red", "blue.1"])
@pytest.mark.parametrize(
    "action", [Skip(), Note(text="Hm"), RuleOn(roll="hit", need=1), Remove(piece="blue-unit-1")]
)
def test_nobody_else_may_override(seat, action):
    table = table_of()
    with table.refused("Only the umpire"):
        table.act(seat, action)


def test_a_piece_is_put_anywhere_in_anyones_turn_and_keeps_its_move():
    table = table_of()
    table.act("umpire", Put(order=table.order("Picket", (50, 20), facing=90)))
    table.act("umpire", Put(order=table.order("Foot", (30, 40))))
    assert (table["Picket"].centre, table["Picket"].facing, table["Picket"].moving) == ((50, 20), 90, False)
    table.move("Foot", (30, 46))
    assert "The umpire moved Picket." in table.told()


def test_a_piece_is_put_only_where_there_is_room():
    table = table_of()
    with table.refused("would overlap Foot"):
        table.act("umpire", Put(order=table.order("Picket", HOME)))
    with table.refused("off the table"):
        table.act("umpire", Put(order=table.order("Ambush", (70, 20))))


def test_taking_off_a_counter_does_not_say_what_it_held():
    logs = []
    for which in ("Ambush", (40, 60)):
        table = table_of()
        counter = table[which]
        table.act("umpire", Remove(piece=counter.id))
        assert table.view().find(counter.id) is None
        logs.append(table.log("red")[-1].text.replace(counter.name, "it"))
    assert logs == ["it was taken off by the umpire."] * 2


def test_troops_added_under_a_counter_look_like_a_dummy_to_the_other_side():
    views = []
    for what in ("cavalry", "dummy"):
        table = table_of()
        decree(table, "spawn", what=what, by=3, hidden=True, at=(30, 50), target=Target(side="blue"))
        assert len(table[30, 50].units) == (what == "cavalry")
        assert what in table.told("blue")
        views.append((table.view("red"), table.view("table")))
    assert views[0] == views[1]


def test_new_troops_need_a_side():
    table = table_of()
    with table.refused("which side"):
        decree(table, "spawn", what="infantry", by=2, at=(30, 50))


def test_revealing_and_hiding():
    table = table_of()
    decree(table, "visibility", "Picket", what="hidden")
    decree(table, "visibility", "Ambush", what="revealed")
    assert table.revealed() == ["Ambush", "Foot", "Reserve"]


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "status", "what": "disordered"},
        {"kind": "status", "what": "prone"},
        {"kind": "strength", "what": "stands", "by": -1},
        {"kind": "modify", "what": "hit", "by": 1, "lasts": 2},
    ],
)
def test_what_is_done_to_a_counters_troops_is_told_to_their_side_alone(change):
    table = table_of()
    before = table.view("blue")
    assert unchanged(table, ["red", "table"], lambda: decree(table, on="Ambush", **change))
    assert table.view("blue").number > before.number
    assert "The umpire ruled." in table.told("blue")


def test_new_terrain_blocks_sight_until_it_is_cancelled():
    table = table_of()
    decree(table, "terrain", what="smoke", target=Target(area=area("", 15, 11.5, 25, 13)["area"]))
    assert not table.preview("Foot", "Picket").shots
    decree(table, "cancel", what=table.view().effects[0].id)
    assert table.preview("Foot", "Picket").dice == 2


def test_a_secret_ruling_comes_out_when_it_changes_a_public_need():
    table = table_of()
    plain = table.preview("Foot", "Picket").shots[0].hit.value
    secretly = partial(decree, table, "modify", "Picket", "blue", what="be-hit", by=-1, lasts=2)
    assert unchanged(table, ["red", "table"], secretly)
    table.fire("Foot", "Picket")
    assert table.needs == [plain + 1]
    assert "A secret ruling by the umpire came out." in table.told()


def test_a_public_ruling_does_not_tell_how_many_secret_ones_there_were():
    views = []
    for secrets in (0, 2):
        table = table_of()
        for _ in range(secrets):
            decree(table, "modify", "Ambush", what="hit", by=1)
        decree(table, "forbid", "Foot", what="move", lasts=1)
        views.append(table.view("red"))
    assert views[0] == views[1]


def test_a_result_put_right_moves_the_score_both_ways():
    table = table_of()
    decree(table, "strength", "Picket", what="stands", by=-1)
    decree(table, "strength", "Ambush", what="stands", by=-2)
    decree(table, "strength", "Ambush", what="stands", by=1)
    table.act("umpire", Remove(piece=table["Scouts"].id))
    table.act("umpire", AgreeToEnd())
    assert {score.side: score.stands for score in table.view().score.scores} == {"red": 2, "blue": 0}


def test_a_ruled_need_is_for_one_volley_and_is_told_only_with_the_roll():
    table = table_of()
    assert unchanged(table, ["red", "blue", "table"], lambda: table.act("umpire", RuleOn(roll="hit", need=2)))
    table.act("umpire", RuleOn(roll="morale", need=7))
    table.fire("Foot", "Picket")
    assert table.needs == [2]
    table.roll(2, 1)
    assert "because of the umpire, need 2+, rolled 2 1, scoring 1 hit" in table.told()
    table.settle(6)
    assert table["Picket"].disordered
    assert table.view().rulings == ()


@pytest.mark.parametrize(
    ("rulings", "chance"),
    [
        # Two dice at short range in the open: each hits on 4+, and is ducked on a 6.
        ([], 1 - Fraction(7, 12) ** 2),
        ([RuleOn(roll="hit", need=2)], 1 - Fraction(11, 36) ** 2),
        ([RuleOn(roll="duck", need=4)], 1 - Fraction(3, 4) ** 2),
        ([RuleOn(roll="hit", successes=0)], 0),
        ([RuleOn(roll="hit", successes=1)], Fraction(5, 6)),
        ([RuleOn(roll="hit", successes=9)], Fraction(35, 36)),
        ([RuleOn(roll="duck", successes=0)], Fraction(3, 4)),
        ([RuleOn(roll="duck", successes=1)], Fraction(1, 4)),
        ([RuleOn(roll="hit", successes=2), RuleOn(roll="duck", successes=1)], 1),
    ],
)
def test_the_umpire_alone_sees_a_volleys_odds_as_ruled(rulings, chance):
    table = table_of()
    for ruling in rulings:
        table.act("umpire", ruling)
    order = Fire(unit=table["Foot"].id, target=table["Picket"].id)
    assert plan_volley(table.view("umpire"), "red", order).chance == chance
    assert table.preview("Foot", "Picket").chance == 1 - Fraction(7, 12) ** 2


def test_the_need_is_changed_while_the_dice_are_in_the_players_hand():
    table = table_of()
    table.fire("Foot", "Picket")
    table.act("umpire", RuleOn(roll="hit", need=6))
    assert (table.prompt.side, table.prompt.each) == ("red", (6, 6))
    table.roll(5, 5)
    assert "scoring no hits" in table.told()


def test_a_ruled_result_takes_no_dice():
    table = table_of()
    for roll, successes in (("hit", 2), ("duck", 1), ("morale", 1)):
        table.act("umpire", RuleOn(roll=roll, successes=successes))
    table.fire("Foot", "Picket")
    assert (len(table["Picket"].stands), table["Picket"].disordered, table.prompt.task) == (1, False, "shoot")
    assert "the umpire ruled that 2 of 2 succeeded" in table.told()


def test_a_ruling_lapses_with_a_volley_at_a_dummy_too():
    table = Table([unit("Foot", HOME)], [dummy(south(4, STAND + RIM)), RESERVE], umpired=True)
    table.act("umpire", RuleOn(roll="duck", need=1))
    table.fire("Foot", south(4, STAND + RIM))
    table.settle(6)
    assert table.view().rulings == ()


@pytest.mark.parametrize("keys", [{"need": 0}, {"need": 8}, {"successes": -1}, {"need": 3, "successes": 1}])
def test_a_senseless_ruling_is_refused(keys):
    table = table_of()
    with table.refused("."):
        table.act("umpire", RuleOn(roll="hit", **keys))


def lookout():
    """A dummy in the open at short range needs 3, and the guns at medium range 4."""
    blue = [dummy(south(4, STAND + RIM)), hidden("Guns", (30, 10)), RESERVE]
    return Table([unit("Foot", HOME), dummy((28, 14))], blue, umpired=True)


def test_the_umpire_picks_another_pair_with_no_public_trace():
    table = lookout()
    pick = PickPair(pair=(table["Foot"].id, table["Guns"].id))
    assert unchanged(table, ["red", "blue", "table"], lambda: table.act("umpire", pick))
    table.spot(4)
    assert "Guns" in table.revealed()
    assert "The umpire's pair: Foot to" in table.told("umpire")
    assert "pair" not in table.told("red")


def test_a_picked_pair_has_its_own_need_and_lasts_one_roll():
    table = lookout()
    table.act("umpire", PickPair(pair=(table["Foot"].id, table["Guns"].id)))
    table.spot(3)
    assert len(table.view().counters) == 3
    table.end_turn(2)
    table.spot(3)
    assert table.find(south(4, STAND + RIM)) is None


def test_a_dummy_cannot_be_picked_to_look():
    table = lookout()
    with table.refused("Pick real troops"):
        table.act("umpire", PickPair(pair=(table[28, 14].id, table["Guns"].id)))


@pytest.mark.parametrize(
    ("ruling", "face", "left"), [({"successes": 0}, 6, 3), ({"successes": 1}, 1, 2), ({"need": 2}, 2, 2)]
)
def test_spotting_is_ruled_on_in_private(ruling, face, left):
    table = lookout()
    table.act("umpire", RuleOn(roll="spot", **ruling))
    table.spot(face)
    assert len(table.view().counters) == left
    assert "umpire" not in table.told("red")


def test_skipping_goes_through_a_turn_a_step_at_a_time():
    table = table_of()
    seen = []
    for _ in range(3):
        table.act("umpire", Skip())
        seen.append((table.prompt.side, table.prompt.task))
    assert seen == [("red", "move"), ("red", "shoot"), ("blue", "spot")]
    assert not table.log(topic="spot")


def test_skipping_deployment_and_cards_answers_for_everyone():
    table = Table([unit("Foot")], [unit("Picket")], rules={"base": "battle-matrix-cards"}, umpired=True)
    with table.refused("until the battle begins"):
        table.act("umpire", RuleOn(roll="hit", need=2))
    table.act("umpire", Skip())
    assert table.prompt.task == "cards"
    table.act("umpire", Skip())
    assert table.prompt.task == "spot"


def test_a_note_reaches_one_side():
    table = table_of()
    note = Note(to="blue", text="You hear <b>engines</b>\n to the north")
    assert unchanged(table, ["red", "table"], lambda: table.act("umpire", note))
    assert table.log("blue.1")[-1].text == "The umpire, to Blue: “You hear <b>engines</b> to the north”"
    with table.refused("no such side"):
        table.act("umpire", Note(to="umpire", text="Hm"))


def test_a_private_override_does_not_bar_a_players_undo():
    table = table_of()
    table.move("Foot", (20, 8))
    decree(table, "status", "Ambush", what="disordered")
    table.game.undo("red")
    assert (table["Foot"].centre, table.troops("Ambush").disordered) == (HOME, True)


def test_a_rewind_meets_the_same_dice_under_a_new_ruling():
    table = table_of(dice="automatic")
    table.act("red", Spot())
    table.act("red", FinishMoving())
    table.fire("Foot", "Picket")
    faces = [die.face for die in table.log(topic="fire")[0].dice]
    table.game.undo("umpire")
    table.act("umpire", RuleOn(roll="hit", need=1))
    table.fire("Foot", "Picket")
    assert [(die.face, die.need) for die in table.log(topic="fire")[0].dice] == [(face, 1) for face in faces]
    table.act("umpire", EndTurn())
