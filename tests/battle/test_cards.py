"""The pack, hands and card arguments."""

from collections import Counter

import pytest

from battlematrix import Argue, Decline, Discard, Effect, Judge, Played, Proceed, Refused, Target, Withdraw
from battlematrix.arguments.cards import shortest_life
from tests.battle.debate import PACK, Debate, played, small_pack, stacked, team
from tests.battle.kit import HOME, RESERVE, seeded, unit


def cards(*forces, rules=None, **keys):
    """As printed, but with turns that alternate."""
    return Debate("pbom-cards", *forces, rules={"order": "alternate", **(rules or {})}, **keys)


def change_all(table):
    """Everyone throws in their hand. Gives what was thrown."""
    thrown = []
    for player, _ in table.asked:
        thrown += table.hand(player)
        table.act(player, Discard(cards=table.hand(player)))
    return thrown


@pytest.mark.parametrize("packs", [1, 2])
def test_the_pack_card_by_card(packs):
    forces = team(3, unit("Foot", HOME)), team(2, RESERVE)
    table = cards(*forces, rules={"packs": packs, "hand": 6}, keep=False)
    seen = change_all(table)
    while table.view().pack:
        table.end_round()
        seen += change_all(table)
    seen += [card for hand in table.view().hands.values() for card in hand]
    assert Counter(seen) == {card: copies * packs for card, (_, copies) in PACK.items()}
    points = {card: kind.points for card, kind in table.view().rules.cards.items()}
    assert points == {card: value for card, (value, _) in PACK.items()}
    assert (len(seen), sum(map(points.get, seen))) == (70 * packs, 80 * packs)


def test_each_is_dealt_three_that_only_they_and_the_umpire_see():
    table = cards()
    seen = {seat: sorted(table.view(seat).hands) for seat in ("red", "blue.1", "table", "umpire")}
    assert seen == {"red": ["red.1"], "blue.1": ["blue.1"], "table": [], "umpire": ["blue.1", "red.1"]}
    assert (table.view("table").hand_sizes, table.view("table").pack) == ({"red.1": 3, "blue.1": 3}, 64)
    assert len({cards(seed=seed).hand() for seed in range(4)}) == 4


def test_cards_are_dealt_and_drawn_singly_in_turn_order():
    # Hands of six show the top twelve cards of the same shuffle.
    deep = cards(rules={"hand": 6})
    top = [card for pair in zip(deep.hand(), deep.hand("blue.1"), strict=True) for card in pair]
    table = cards(first="blue", keep=False)
    assert (table.hand("blue.1"), table.hand()) == (tuple(top[0:6:2]), tuple(top[1:6:2]))
    table.act("red", Discard(cards=table.hand()))
    assert table.hand() == ()
    table.act("blue", Discard(cards=[top[0], top[2]]))
    assert sorted(table.hand("blue.1")) == sorted([top[4], top[6], top[8]])
    assert table.hand() == (top[7], top[9], top[10])


def test_only_cards_that_are_held_are_discarded_and_only_at_the_start_of_a_round():
    table = cards(keep=False)
    with table.refused("do not hold"):
        table.act("red", Discard(cards=table.hand() * 2))
    with table.refused("just now"):
        table.act("red", Argue())
    table.keep_cards()
    with table.refused("cannot be done now"):
        table.act("red", Discard(cards=table.hand()))


@pytest.mark.parametrize(
    ("rules", "each", "number", "need"),
    [
        *(({}, 1, number, 5 - number) for number in range(4)),
        ({}, 2, 2, 1),
        ({}, 2, 3, 1),
        ({"natural_one_fails": True}, 2, 2, 2),
        ({"natural_one_fails": True}, 1, 3, 2),
        ({"card_need": 6}, 1, 0, 6),
        ({"card_need": 7}, 1, 1, 6),
    ],
    ids=str,
)
def test_a_die_and_the_points_must_reach_five_and_the_cards_go_win_or_lose(rules, each, number, need):
    for face in {need, max(need - 1, 1)}:
        table = cards(rules=stacked(each) | rules)
        table.put("red", cards=played(*table.hand()[:number]))
        assert table.needs == [need]
        table.roll(face)
        assert (table.view().arguments[0].won, len(table.hand())) == (face == need, 3 - number)
    table.next_round()
    assert (len(table.hand()), table.view().pack) == (3, 64 - number)


def test_a_need_of_seven_is_not_rolled_and_still_spends_the_argument():
    table = cards(rules={"card_need": 7})
    table.put("red")
    assert (table.prompt.task, table.view().arguments[0].won, table.view().may_argue) == (
        "move",
        False,
        ("blue.1",),
    )


@pytest.mark.parametrize("most", [1, 2, 3])
def test_max_cards(most):
    table = cards(rules={"hand": 4} | ({"max_cards": most} if most < 3 else {}))
    with table.refused(f"at most {most}"):
        table.put("red", cards=played(*table.hand()[: most + 1]))
    table.put("red", cards=played(*table.hand()[:most]))
    assert len(table.hand()) == 4 - most


def test_cards_stand_for_one_action_one_result_and_reasons():
    table = cards(rules=small_pack(20))

    def as_(*roles):
        return [Played(card="wild-card", role=role) for role in roles]

    for role in "action", "result":
        with table.refused("one action, one result"):
            table.put("red", cards=as_(role, role))
    with table.refused("do not hold"):
        table.put("red", cards=played("fear"))
    table.put("red", cards=as_("action", "result", "reason"))
    assert "Wild Card as action, Wild Card as result and Wild Card as reason" in table.told()


@pytest.mark.parametrize(
    ("rules", "needs"),
    [({}, [2, 2, 2]), ({"scope_penalty": True}, [2, 3, 4])],
    ids=str,
)
def test_the_need_for_one_isolated_unit_for_several_and_for_an_army(rules, needs):
    targets = (
        Target(pieces=["blue-unit-1"]),
        Target(pieces=["blue-unit-1", "blue-unit-2"]),
        Target(side="blue"),
    )
    for target, need in zip(targets, needs, strict=True):
        table = cards(rules=stacked(1) | rules)
        effect = Effect(kind="modify", what="hit", by=-1, lasts=1, target=target)
        table.put("red", cards=played(*table.hand()), effects=[effect])
        assert table.needs == [need]


@pytest.mark.parametrize(("base", "needs"), [("pbom-cards", [2, 2, 2]), ("battle-matrix-cards", [2, 4, 6])])
def test_size_moves_the_need_only_where_the_adviser_rates_cards(base, needs):
    for stands, need in zip((1, 2, 4), needs, strict=True):
        table = Debate(base, rules=small_pack(20))
        table.put(
            "red",
            cards=played(*["wild-card"] * 3),
            effects=[Effect(kind="spawn", what="infantry", by=stands, at=(30, 5))],
        )
        assert table.needs == [need]


def test_under_the_default_rules_a_one_always_fails():
    table = Debate("battle-matrix-cards", rules=stacked(2))
    table.put("red", cards=played(*table.hand()))
    assert table.needs == [2]


@pytest.mark.parametrize("answer", [("blue", Judge(refuse=True)), ("red", Withdraw())])
def test_an_opponent_judges_the_effects_without_seeing_the_cards_and_nothing_is_spent_till_the_roll(answer):
    table = cards(rules=stacked(1))
    hand = table.hand()
    table.act("red", Argue(cards=played(*hand), effects=[table.on("Picket", by=-5, lasts=None)]))
    assert (table.view("red").case.need, table.view("blue").case.need, table.view("blue").case.cards) == (
        2,
        None,
        (),
    )
    with table.refused("not a strength"):
        table.act("blue", Judge(strength="stupid"))
    table.act(*answer)
    assert (table.hand(), table.view().may_argue) == (hand, ("red.1", "blue.1"))


def test_an_amended_card_argument_goes_back_to_its_maker():
    table = cards()
    table.act("red", Argue(effects=[table.on("Picket", by=-5, lasts=None)]))
    table.act("blue", Judge(effects=[]))
    table.act("red", Proceed())
    table.roll(6)
    assert (table.view().arguments[0].won, table.view().effects) == (True, ())


def test_one_a_round_in_anyones_turn_but_not_in_the_middle_of_an_action():
    table = cards()
    table.roll_to_move("Foot")
    with table.refused("must roll first"):
        table.act("blue", Argue())
    table.roll(6)
    table.win("blue", ready_made="pin-down", about=table["Foot"].id)
    with table.refused("can move no further"):
        table.move("Foot", (25, 10))
    table.end_turn()
    with table.refused("has been used"):
        table.act("blue", Argue())
    table.next_round()
    # Red's was not used, and is not carried over.
    table.win("red")
    assert table.view().may_argue == ("blue.1",)


def test_the_last_call_is_for_those_who_have_not_argued():
    table = cards()
    table.end_turn(2)
    assert table.asked == [("red.1", "last-call"), ("blue.1", "last-call")]
    table.act("red", Decline())
    with table.refused("just now"):
        table.act("red", Argue())
    table.win("blue")
    assert (table.view().round, table.prompt.task) == (2, "cards")
    table.keep_cards()
    table.win("red")
    table.end_turn(2)
    assert table.asked == [("blue.1", "last-call")]


def test_the_round_in_which_the_pack_runs_out_is_played_to_its_end():
    table = cards(rules=small_pack(9) | {"victory": "score"})
    table.end_round()
    assert table.view().rounds == 10
    change_all(table)
    view = table.view()
    assert (view.hand_sizes, view.rounds, view.turn.side) == ({"red.1": 2, "blue.1": 1}, 2, "red")
    table.end_round()
    assert table.view().over


def test_six_players_can_empty_it_in_three_rounds_as_set_up_warns():
    table = cards(team(3, unit("Foot", HOME)), team(3, RESERVE), keep=False)
    for _ in range(3):
        assert table.view().rounds == 10
        change_all(table)
        table.end_round()
    assert table.view().rounds == shortest_life(table.view().rules, 6) == 3


def test_or_the_discards_are_shuffled_into_a_new_one():
    table = cards(rules=small_pack(9) | {"empty_pack": "reshuffle"}, keep=False)
    change_all(table)
    view = table.view()
    assert (view.hand_sizes, view.pack, view.rounds) == ({"red.1": 3, "blue.1": 3}, 3, 10)


def test_the_joker_lies_in_the_lower_half_is_shown_and_replaced_and_makes_the_round_the_last():
    rounds = set()
    for seed in range(12):
        table = cards(rules=small_pack(26) | {"joker": True}, seed=seed, keep=False)
        assert table.view().pack == 21
        change_all(table)
        while "Joker" not in table.told():
            table.end_round()
            change_all(table)
        view = table.view()
        assert view.rounds == view.round
        assert {card for hand in view.hands.values() for card in hand} == {"wild-card"}
        assert view.round == 4 or view.hand_sizes == {"red.1": 3, "blue.1": 3}
        rounds.add(view.round)
    # Twelve cards have gone by the end of round one's draw, and thirteen lie above the Joker at least.
    assert rounds == {2, 3, 4}


def test_the_umpire_takes_back_cards_and_effects_together_and_a_player_cannot():
    table = cards()
    hand = table.hand()
    table.win(
        "red",
        cards=played(*hand),
        effects=[table.on("Picket"), table.on("Picket", "strength", "stands", by=-1)],
    )
    assert (table.hand(), len(table.view().effects), len(table["Picket"].stands)) == ((), 1, 1)
    for seat in "red", "blue":
        with table.refused("take back|taken back"):
            table.game.undo(seat)
    view = table.game.undo("umpire")
    assert (table.hand(), view.effects, len(table["Picket"].stands)) == (hand, (), 2)
    assert (view.arguments, view.may_argue) == ((), ("red.1", "blue.1"))


def test_the_cards_of_a_secret_argument_go_face_down():
    def story(seed):
        table = cards(rules=small_pack(20), seed=seed)
        table.act("red", Argue(text="A spy.", secret=True, cards=played("wild-card")))
        return table

    table = seeded(story, lambda table: table.view().arguments[0].won)
    assert ("1 card face down" in table.told("blue"), "Wild" in table.told("blue")) == (True, False)
    with pytest.raises(Refused, match="can be cited"):
        table.act("blue", Argue(cites=1))
