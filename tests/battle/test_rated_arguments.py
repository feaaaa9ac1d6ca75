"""Rated arguments: the ladder, who rates, refusing, amending and withdrawing."""

import pytest

from battlematrix import Argue, Effect, EndTurn, Judge, Proceed, Withdraw
from tests.battle.debate import Debate, played
from tests.battle.kit import HOME, NEAR, RESERVE, unit


def ready(*forces, **keys):
    return Debate("battle-matrix", *forces, **keys).finish_moving()


def proposed(**keys):
    """So large that an opponent may refuse it."""
    table = ready(**keys)
    table.act("red", Argue(text="Their powder is wet.", effects=[table.on("Picket", by=-5, lasts=None)]))
    return table


@pytest.mark.parametrize(
    ("strength", "need"), [("very-strong", 2), ("strong", 3), ("average", 4), ("weak", 5), ("very-weak", 6)]
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_ladder(strength, need, short_by):
    table = proposed()
    table.act("blue", Judge(strength=strength))
    assert table.view("table").case.need == need
    table.act("red", Proceed())
    table.roll(need - short_by)
    assert len(table.view().effects) == 1 - short_by


def test_a_stupid_argument_fails_with_no_die():
    table = proposed()
    table.act("blue", Judge(strength="stupid"))
    table.act("red", Proceed())
    assert (table.asked, table.view().arguments[0].won) == ([("red.1", "argued")], False)


def test_the_ladder_is_data():
    table = ready(rules={"ladder": {"average": 2}})
    table.put("red", text="It rains.")
    assert table.needs == [2]


@pytest.mark.parametrize(
    ("umpired", "judge", "others"), [(False, "blue.1", ["red"]), (True, "umpire", ["red", "blue"])]
)
def test_the_umpire_rates_or_else_an_opponent(umpired, judge, others):
    table = proposed(umpired=umpired)
    assert table.asked == [(judge, "judge")]
    for seat in others:
        with table.refused("must answer first"):
            table.act(seat, Judge(strength="very-strong"))
    with table.refused("not a strength"):
        table.act(judge, Judge(strength="splendid"))


def test_of_several_opponents_the_one_that_it_falls_on_rates_it_and_never_one_that_is_out():
    table = ready([unit("Foot", HOME)], [], [RESERVE], [unit("Picket", NEAR)])
    table.act("red", Argue(effects=[table.on("Picket")]))
    assert table.asked == [("yellow.1", "judge")]
    table.act("red", Withdraw())
    table.act("red", Argue(text="It rains."))
    assert table.asked == [("green.1", "judge")]


@pytest.mark.parametrize(
    "answers",
    [
        [("blue", Judge(refuse=True, reason="It has not rained."))],
        [("red", Withdraw())],
        [("blue", Judge(strength="very-weak")), ("red", Withdraw())],
    ],
    ids=["refused", "withdrawn", "withdrawn once rated"],
)
def test_an_argument_that_is_not_rolled_spends_nothing(answers):
    table = proposed()
    for seat, answer in answers:
        table.act(seat, answer)
    view = table.view()
    assert (table.asked, view.may_argue, view.arguments, view.case) == (
        [("red.1", "shoot")],
        ("red.1",),
        (),
        None,
    )


def test_only_its_maker_withdraws_it_and_not_after_going_on_to_the_roll():
    table = proposed()
    with table.refused("must answer first"):
        table.act("blue", Withdraw())
    table.act("blue", Judge(strength="weak"))
    table.act("red", Proceed())
    with table.refused("must roll first"):
        table.act("red", Withdraw())


def test_the_amended_effects_are_the_ones_that_happen():
    table = proposed()
    table.act("blue", Judge(effects=[table.on("Picket", what="move", by=-2)]))
    table.act("red", Proceed())
    table.roll(6)
    assert [(each.effect.what, each.effect.by) for each in table.view().effects] == [("move", -2)]


def test_one_a_turn_in_ones_own_turn_after_moving_and_it_ends_the_shooting():
    table = Debate("battle-matrix")
    with table.refused("once it has finished moving"):
        table.act("red", Argue())
    table.finish_moving()
    with table.refused("in its own turn"):
        table.act("blue", Argue())
    table.put("red")
    table.roll(1)
    with table.refused("has been made"):
        table.act("red", Argue())
    with table.refused("cannot be done now"):
        table.fire("Foot", "Picket")
    table.act("red", EndTurn())
    assert table.finish_moving().view().may_argue == ("blue.1",)
    table.end_turn()
    assert table.finish_moving().view().may_argue == ("red.1",)


def test_with_no_umpire_an_argument_that_is_weak_or_better_is_rated_but_not_refused():
    table = ready()
    table.act("red", Argue(ready_made="pin-down", about=table["Picket"].id))
    for verdict in Judge(refuse=True), Judge(effects=[]):
        with table.refused("not refused or amended"):
            table.act("blue", verdict)
    table.act("blue", Judge(strength="weak"))
    assert table.view().case.need == 5


def test_its_maker_may_take_the_advisers_rating_but_not_for_other_arguments():
    table = ready()
    for argue in Argue(ready_made="fog", advised=True), Argue(effects=[table.on("Picket")], advised=True):
        with table.refused("adviser's rating"):
            table.act("red", argue)
    table.act("red", Argue(ready_made="pin-down", about=table["Picket"].id, advised=True))
    # A step for being so small, and one for the Picket's being isolated.
    assert (table.asked, table.needs) == ([("red.1", "roll")], [2])


def test_an_umpire_rates_and_may_refuse_even_those():
    table = ready(umpired=True)
    table.act("red", Argue(ready_made="pin-down", about=table["Picket"].id, advised=True))
    table.act("umpire", Judge(refuse=True))
    assert table.log()[-1].text == "Umpire refused it."


def test_a_secret_argument_goes_to_the_umpire_or_else_the_adviser_and_never_an_opponent():
    table = ready(umpired=True)
    table.act("red", Argue(text="A spy.", secret=True))
    assert (table.asked, table.view("blue").case) == ([("umpire", "judge")], None)
    table = ready()
    with table.refused("weak or better"):
        table.act("red", Argue(effects=[table.on("Picket", by=-5, lasts=None)], secret=True))
    table.act("red", Argue(text="A spy.", secret=True))
    assert ("A spy" in table.told("red"), "A spy" in table.told("blue")) == (True, False)
    assert table.asked == [("red.1", "argued")]


@pytest.mark.parametrize(
    ("argue", "why"),
    [
        (Argue(cards=played("fear")), "Cards play no part"),
        (Argue(text="x" * 501), "500 letters"),
        (Argue(effects=[Effect(kind="note")] * 7), "up to 6 effects"),
        (Argue(ready_made="miracle"), "no such ready-made"),
        (Argue(ready_made="pin-down", about="red-unit-1"), "an enemy unit"),
        (Argue(ready_made="rally", about="red-unit-1"), "not Disordered"),
        (Argue(ready_made="surrender", about="blue-unit-1"), "not Disordered"),
        (Argue(ready_made="smoke"), "Pick a place"),
        (Argue(ready_made="reinforcements", at=(30, 70)), "own deployment zone"),
        (Argue(cites=1), "can be cited"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_argument_that_makes_no_sense_is_refused(argue, why):
    table = ready()
    with table.refused(why):
        table.act("red", argue)


def test_words_are_kept_to_one_line():
    table = ready()
    table.act("red", Argue(text="It\nrains\x00\x1b."))
    assert table.view().case.text.isprintable()


def test_a_ruleset_may_add_a_ready_made_argument():
    effects = [{"kind": "forbid", "what": "shoot", "lasts": 1}]
    tea = {"name": "Tea", "says": "TARGET brews up.", "about": "enemy", "effects": effects}
    table = ready(rules={"ready_made": {"tea": tea}})
    table.win("red", ready_made="tea", about=table["Picket"].id)
    assert ("Picket brews up." in table.told(), table.preview("Picket", "Foot").shots) == (True, ())
