"""What the tape, the eye and lenient play let a keen player do, and what the other side is told."""

import pytest

from battlematrix import AgreeToEnd, EndTurn, FinishMoving, PlayWith
from tests.battle.kit import HOME, RESERVE, Table, around, hidden, south, unit


def duel(gap, firer=unit, troops="infantry", **keys):
    """A stand is an inch deep, so the range between two in the open is an inch less than the gap."""
    table = Table([firer("Foot", HOME, troops)], [unit("Picket", south(gap)), RESERVE], **keys)
    table.act("red", FinishMoving())
    table.settle()
    return table


def measured(table):
    return min(shot.line.range for shot in table.preview("Foot", "Picket").shots)


@pytest.mark.parametrize("firer", [unit, hidden])
def test_sabres_do_not_reach_across_the_table(firer):
    table = duel(30, firer, "cavalry")
    with table.refused("more than 2″ from that needs lenient play"):
        table.fire("Foot", "Picket", range=0.5)


@pytest.mark.parametrize(("off", "allowed"), [(-2.1, False), (-2, True), (2, True), (2.1, False)])
def test_a_strict_game_takes_a_tape_within_two_inches(off, allowed):
    table = duel(10)
    assert bool(table.preview("Foot", "Picket", range=measured(table) + off).shots) == allowed


def test_a_tape_starts_no_melee_in_a_strict_game():
    table = duel(2)
    assert table.view().rules.distances.melee < measured(table) <= 2
    with table.refused("starts or ends a melee"):
        table.fire("Foot", "Picket", range=0)


def test_a_tape_that_suits_the_nearest_stand_does_not_bring_up_the_rest():
    table = Table(
        [unit("Foot", HOME, stands=12)], [unit("Picket", (HOME[0] + 12, HOME[1] + 3), stands=1), RESERVE]
    )
    true = {shot.stand: shot.line.range for shot in table.preview("Foot", "Picket").shots}
    assert max(true.values()) - min(true.values()) > 4
    taped = table.preview("Foot", "Picket", range=min(true.values())).shots
    assert max(true[shot.stand] - shot.line.range for shot in taped if shot.stand in true) == pytest.approx(2)


def test_a_lenient_game_shows_both_ranges():
    table = duel(20, lenient=True)
    true = measured(table)
    table.fire("Foot", "Picket", range=3)
    table.settle()
    assert f"3″ by tape but measured at {true:g}″" in table.log("blue", topic="fire")[0].headline


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ({"range": 3}, "a taped range more than 2″ shorter than the measured one"),
        ({"cover": "none"}, "less cover by eye than the computed one"),
        ({"cover": "soft"}, "as judged on the table"),
    ],
)
def test_a_hidden_firers_judgement_is_told_without_figures(order, told):
    table = duel(16, hidden, dice="automatic", lenient=True, terrain=[around("woods", south(16))])
    table.fire("Foot", "Picket", **order)
    assert table.log("blue", topic="fire")[0].text.startswith(f"Hidden troops fired at Picket ({told}).")


def test_a_small_difference_is_told_when_it_changes_the_odds():
    table = duel(8, hidden, dice="automatic")
    assert 6 < measured(table) <= 8
    table.fire("Foot", "Picket", range=6)
    assert "other odds than the measured one" in table.told("blue")


def test_lenient_play_needs_every_side():
    table = duel(30)
    table.act("red", PlayWith(lenient=True))
    for seat in ("red", "red.1"):
        with table.refused("already asked"):
            table.act(seat, PlayWith(lenient=True))
    with table.refused("Only a lenient game"):
        table.fire("Foot", "Picket", anyway=True)
    table.act("blue", PlayWith(lenient=True))
    assert table.view().lenient
    table.act("blue", PlayWith(lenient=False))
    table.act("red", PlayWith(lenient=True))
    assert not table.view().lenient, "an old agreement is not used twice"


@pytest.mark.parametrize(("seat", "action"), [("blue", PlayWith(lenient=False)), ("red", EndTurn())])
def test_a_request_is_refused_or_lapses_with_the_turn(seat, action):
    table = duel(30)
    table.act("red", PlayWith(lenient=True))
    table.act(seat, action)
    assert (table.view().lenient, table.view().asking_leniency) == (False, ())


def test_the_umpire_needs_nobodys_agreement_and_is_named():
    table = duel(30, umpired=True)
    table.act("umpire", PlayWith(lenient=True))
    assert table.view().lenient and "The umpire allowed lenient play." in table.told()
    table.act("umpire", AgreeToEnd())
    assert table.view().score.why == "The umpire ended the battle."
    assert "agreement" not in table.told()
