"""Real figures, tapes, dice and cards, with the program following."""

import pytest

from battlematrix import (
    Argue,
    Decline,
    Discard,
    EndTurn,
    FinishMoving,
    LastRound,
    PlayWith,
    Propose,
    Roll,
    RollMovement,
    Spot,
)
from tests.battle.kit import HOME, RESERVE, Table, area, around, dummy, hidden, south, unit

CARDS = {"base": "battle-matrix-cards"}


def duel(gap=4, stands=2, **keys):
    return Table(
        [unit("Foot", HOME, stands=stands)], [unit("Picket", south(gap), stands=stands), RESERVE], **keys
    )


def test_a_strict_game_lets_nothing_stand():
    table = duel(30)
    with table.refused("Only a lenient game"):
        table.move("Foot", (20, 18), anyway=True)
    table.act("red", FinishMoving())
    table.settle()
    with table.refused("Only a lenient game"):
        table.fire("Foot", "Picket", anyway=True)


def test_a_lenient_game_warns_first_and_then_lets_a_long_move_stand():
    table = duel(30, lenient=True)
    with table.refused("That is 8″, and Foot can only move 6″"):
        table.move("Foot", (20, 18))
    table.move("Foot", (20, 18), anyway=True)
    assert table["Foot"].centre == (20, 18)
    assert "That was 2″ too far for Foot, and was let stand." in table.told()
    with table.refused("no further"):
        table.move("Foot", (20, 19))


def test_only_its_own_side_learns_that_a_counter_went_too_far():
    views = []
    for troops in ("infantry", "cavalry"):
        table = Table([hidden("Scouts", HOME, troops)], [RESERVE], lenient=True)
        table.move("Scouts", (20, 18), anyway=True)
        assert ("too far" in table.told("red")) == (troops == "infantry")
        views.append(table.view("blue"))
    assert views[0] == views[1]


def test_a_long_move_still_stops_at_a_counter():
    table = Table([unit("Foot", HOME)], [hidden("Ambush", (20, 22)), RESERVE], lenient=True)
    table.move("Foot", (20, 30), anyway=True)
    assert "Ambush" in table.revealed()
    assert 16 < table["Foot"].centre[1] < 22


@pytest.mark.parametrize(("tape", "like"), [(3, 4), (6, 4), (6.1, 9), (12, 9), (20, 18)])
@pytest.mark.parametrize(("cover", "ground"), [("none", None), ("soft", "woods"), ("hard", "building")])
def test_the_tape_and_the_eye_give_the_needs_of_that_range_and_cover(tape, like, cover, ground):
    real = duel(like, 1, terrain=[around(ground, south(like))] if ground else [])
    (wanted,) = real.preview("Foot", "Picket").shots
    (shot,) = duel(30, 1, lenient=True).preview("Foot", "Picket", range=tape, cover=cover).shots
    assert (shot.dice, shot.hit, shot.duck) == (wanted.dice, wanted.hit, wanted.duck)


def test_the_log_says_what_was_measured_and_morale_uses_the_cover_seen():
    table = duel(10)
    table.fire("Foot", "Picket", range=9.5, cover="hard")
    table.roll(1, 1)
    judged = "9.5″ by tape, hard cover by eye but computed as no cover"
    assert f"Foot fired at Picket ({judged}): medium range, target in cover" in table.told()
    assert table.prompt.needs[0].column == "cover"


def test_a_tape_can_put_a_target_out_of_range():
    table = duel(24.5)
    assert "Out of range: it is 25″ to Picket" in table.preview("Foot", "Picket", range=25).why_not


@pytest.mark.parametrize("tape", [-1, 101])
def test_an_impossible_range_is_refused(tape):
    table = duel()
    table.act("red", FinishMoving())
    table.settle()
    with table.refused("range"):
        table.fire("Foot", "Picket", range=tape)


def test_a_hidden_firers_tape_is_kept_from_the_table():
    table = Table([hidden("Foot", HOME)], [unit("Picket", south(9)), RESERVE])
    table.fire("Foot", "Picket", range=8.5)
    assert "8.5″" in table.told("red")
    assert "8.5" not in table.told("blue")
    assert "as judged on the table" in table.told("blue")


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [
        ({"gap": 26}, "Out of range"),
        ({"gap": 9, "terrain": [area("building", 10, 13, 30, 15)]}, "No line of sight"),
    ],
)
def test_a_doubtful_shot_stands_only_when_asked_for(keys, doubt):
    table = duel(lenient=True, **keys)
    table.act("red", FinishMoving())
    table.settle()
    with table.refused(doubt):
        table.fire("Foot", "Picket")
    assert doubt in table.preview("Foot", "Picket", anyway=True).doubt
    table.fire("Foot", "Picket", anyway=True)
    table.settle()
    assert "a doubtful shot, let stand" in table.told()
    with table.refused("already fired"):
        table.fire("Foot", "Picket", anyway=True)


def test_successes_are_keyed_in_place_of_faces():
    table = duel(stands=4)
    table.fire("Foot", "Picket")
    for wrong in ((5,), (1, 1), (-1,)):
        with table.refused("succe"):
            table.act("red", Roll(successes=wrong))
    table.act("red", Roll(successes=[3]))
    assert table.prompt.dice == 3
    table.act("blue", Roll(successes=[1]))
    assert len(table["Picket"].stands) == 2
    assert "3 of 4 succeeded, scoring 3 hits" in table.told()


def test_successes_are_counted_for_each_need():
    """Only the nearer end of the line is within short range."""
    table = Table([unit("Foot", HOME, stands=6)], [unit("Picket", (29, 12)), RESERVE])
    table.fire("Foot", "Picket")
    first, second = dict.fromkeys(table.prompt.each)
    with table.refused(f"at {first}. and at {second}"):
        table.act("red", Roll(successes=[1]))
    table.act("red", Roll(successes=[1, 2]))
    assert "scoring 3 hits" in table.told()


@pytest.mark.parametrize("roll", ["spot", "move"])
def test_a_roll_with_no_public_need_takes_faces(roll):
    table = duel(rules={"movement": "variable"})
    table.act("red", Spot() if roll == "spot" else RollMovement(pieces=[table["Foot"].id]))
    with table.refused("needs the faces"):
        table.act("red", Roll(successes=[1]))


def test_one_side_rolls_real_dice_and_the_other_does_not():
    table = duel(dice="automatic")
    table.act("red", PlayWith(dice="typed"))
    table.fire("Foot", "Picket")
    table.roll(6, 6)
    assert table.prompt.task == "shoot"
    assert table.log(topic="duck")[0].dice
    with table.refused("already"):
        table.act("red", PlayWith(dice="typed"))


def test_with_real_cards_nothing_is_dealt_and_points_are_keyed_in():
    table = duel(rules=CARDS, real_cards=True)
    assert (table.prompt.task, table.view().pack, table.view().hands) == ("spot", None, {})
    with table.refused("from 0 to"):
        table.act("red", Argue(points=19))
    table.act("red", Argue(text="It rains", points=3))
    assert table.needs == [table.view().rules.card_need - 3]
    table.roll(6)
    assert "Red played cards worth 3 points." in table.told()


def test_dealt_cards_cannot_be_swapped_for_points():
    table = duel(rules=CARDS, real_cards=True, bots={"blue": "random"})
    assert list(table.view().hands) == ["blue.1"]
    table = duel(rules=CARDS)
    for _ in range(2):
        table.act(table.prompt.side, Discard())
    with table.refused("real cards"):
        table.act("red", Argue(points=3))
    with table.refused("real cards"):
        table.act("red", LastRound())


def test_the_end_of_a_real_pack_makes_this_round_the_last():
    table = duel(rules=CARDS, real_cards=True, dice="automatic")
    table.act("blue", LastRound())
    for seat, action in (("red", EndTurn()), ("blue", EndTurn()), ("red", Decline()), ("blue", Decline())):
        table.act(seat, action)
    assert (table.view().round, table.view().score.why) == (1, "The last round is over.")


def test_a_proposal_is_public_checks_no_secret_and_moves_nothing():
    views = []
    for force in (hidden("Scouts", HOME), dummy(HOME)):
        table = Table([force, unit("Foot", (40, 5))], [RESERVE])
        table.act("red", Propose(counter=table[HOME].id, to=(20, 50)))
        assert table.view("table").turn.proposed == (table[HOME].id, (20, 50))
        views.append(table.view("table"))
        table.move(HOME, (20, 14))
        assert table.view("table").turn.proposed is None
    assert views[0] == views[1]
