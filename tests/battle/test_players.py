"""Several players on a side, and four sides."""

import pytest

from battlematrix import (
    Argue,
    Decline,
    Deploy,
    Discard,
    EndTurn,
    FinishDeploying,
    FinishMoving,
    Fire,
    Move,
    Placement,
    Roll,
)
from battlematrix.battle.pieces import middle
from tests.battle.debate import Debate, played, team
from tests.battle.kit import HOME, NEAR, RESERVE, SIDES, unit

RED = team(["Ann", "Bob"], unit("Foot", HOME, player=1), unit("Rifles", (25, 10), player=2))
BLUE = [unit("Picket", NEAR, stands=3), RESERVE]


def pair(base="battle-matrix", **keys):
    return Debate(base, RED, BLUE, **keys)


def march(table, seat, name):
    x, y = table[name].centre
    table.act(seat, Move(orders=[table.order(name, (x, y - 1))]))


def shoot(table, seat, name):
    table.act(seat, Fire(unit=table[name].id, target=table["Picket"].id))


def test_units_with_no_player_named_are_dealt_out():
    table = Debate("pbom", team(2, *(unit(f"U{n}", (5 * n, 10)) for n in range(1, 5))), BLUE)
    assert (
        sorted(each.player for each in table.view().units if each.side == "red")
        == ["red.1"] * 2 + ["red.2"] * 2
    )


def test_they_move_at_once_each_their_own_units_and_the_sides_seat_moves_any():
    table = pair()
    assert table.asked == [("red.1", "spot"), ("red.2", "spot")]
    for seat, name in ("red.2", "Rifles"), ("red.1", "Foot"), ("red", "Rifles"), ("red", "Foot"):
        march(table, seat, name)
    assert (table["Foot"].centre, table["Rifles"].centre) == ((20, 8), (25, 8))
    for act in march, shoot:
        with table.refused("not yours"):
            act(table, "red.1", "Rifles")


def test_nothing_shoots_until_all_have_finished_moving_and_the_turn_ends_when_all_say_so():
    table = pair()
    shoot(table, "red.1", "Foot")
    assert (table.asked, table.log(topic="fire")) == ([("red.2", "spot")], [])
    assert "until the rest of the side has finished moving" in table.told("red")
    with table.refused("go of Bob"):
        march(table, "red.1", "Foot")
    table.act("red.2", FinishMoving())
    table.act("red.2", Roll(faces=[1]))
    assert (table.asked, len(table.log(topic="spot"))) == ([("red.1", "shoot"), ("red.2", "shoot")], 1)
    table.act("red.2", EndTurn())
    assert table.asked == [("red.1", "shoot")]
    table.act("red.1", EndTurn())
    assert table.prompt.side == "blue"


@pytest.mark.parametrize("seat", ["red", "umpire"])
def test_the_sides_seat_or_the_umpire_ends_movement_and_the_turn_for_all(seat):
    table = pair("pbom")
    table.act("red.1", FinishMoving())
    table.act(seat, FinishMoving())
    assert table.asked == [("red.1", "shoot"), ("red.2", "shoot")]
    with table.refused("Movement is over"):
        table.act(seat, FinishMoving())
    table.act(seat, EndTurn())
    assert table.prompt.side == "blue"


def test_the_sides_one_rated_argument_does_not_cost_the_others_their_shots():
    table = pair().finish_moving()
    table.win("red.1")
    assert (table.asked, table.view().may_argue) == ([("red.1", "argued"), ("red.2", "shoot")], ())
    shoot(table, "red.2", "Rifles")
    table.settle()
    assert len(table.log(topic="fire")) == 1
    with table.refused("has been made"):
        table.act("red.2", Argue())


def test_each_has_a_hand_that_neither_a_partner_nor_the_sides_seat_can_see_or_use():
    table = pair("pbom-cards", keep=False)
    assert [list(table.view(seat).hands) for seat in ("red.1", "red.2", "red")] == [["red.1"], ["red.2"], []]
    with table.refused("their own hand"):
        table.act("red", Discard(cards=table.hand()))
    table.act("red", Discard())
    assert table.asked == [("blue.1", "cards")]
    table.keep_cards()
    with table.refused("their own hand"):
        table.act("red", Argue(cards=played(*table.hand())))
    table.end_turn()
    table.hit("Picket", "Foot")
    with table.refused("their own hand"):
        table.act("red", Argue(cards=played(*table.hand())))


@pytest.mark.parametrize(
    ("base", "rules", "left"),
    [
        ("pbom-cards", None, ("red.2", "blue.1")),
        ("pbom-cards", {"arguments_per": "side"}, ("blue.1",)),
        ("battle-matrix-cards", None, ("blue.1",)),
        ("battle-matrix-cards", {"arguments_per": "player"}, ("red.2", "blue.1")),
    ],
)
def test_arguments_per(base, rules, left):
    table = pair(base, rules=rules)
    table.win("red.1")
    assert table.view().may_argue == left


def test_a_save_is_offered_to_the_units_commander():
    table = pair("pbom-cards", first="blue").hit("Picket", "Rifles")
    assert table.asked == [("red.2", "save")]
    with table.refused("Bob must answer"):
        table.act("red.1", Decline())


def test_new_troops_go_to_whoever_argued_for_them_and_a_missing_save_is_explained():
    table = pair("pbom-cards", first="blue", rules={"card_need": 2, "card_rating": "none"})
    zone = table.view().side("red").zone
    table.act("red.2", Argue(ready_made="reinforcements", at=middle(list(zone))))
    table.act("red", Roll(faces=[6]))
    assert table["Reinforcements"].player == "red.2"
    table.hit("Picket", "Rifles")
    assert any("Rifles cannot be saved: Bob already used" in line.text for line in table.view().log)


def test_each_deploys_their_own_and_the_dummies_are_shared():
    red = team(2, unit("Foot", player=1), unit("Rifles", player=2)) | {"dummies": 1}
    table = Debate("battle-matrix", red, BLUE)
    ids = {each.name: each.id for each in table.view().reserve("red").units}

    def place(seat, piece, at):
        table.act(seat, Deploy(placements=[Placement(piece=ids.get(piece, piece), at=at)]))

    with table.refused("no such unit|not yours"):
        place("red.1", "Rifles", HOME)
    place("red.1", "Foot", HOME)
    table.act("red.1", FinishDeploying())
    assert table.asked == [("red.2", "deploy")]
    with table.refused("one commander"):
        place("red.2", "Rifles", HOME)
    place("red.2", "dummy", (30, 10))
    table.act("red.2", FinishDeploying())
    assert (table.view().round, len(table.view().counters), table.troops("Rifles").player) == (1, 3, "red.2")
    table.act("red.1", Move(orders=[table.order((30, 10), (30, 11))]))
    assert table.find((30, 11))


def test_four_sides_take_turns_in_the_scenarios_order_and_all_have_cards():
    forces = ([unit(side, (10 + 10 * n, 40))] for n, side in enumerate(SIDES))
    table = Debate("battle-matrix-cards", *forces, first="green")
    turns = []
    for _ in SIDES:
        turns.append(table.view().turn.side)
        table.end_turn()
    assert (turns, table.view().pack) == (["green", "yellow", "red", "blue"], 58)
    assert table.asked == [(f"{side}.1", "last-call") for side in turns]
