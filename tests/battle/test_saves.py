"""Saving arguments, rated and with cards."""

import pytest

from battlematrix import Argue, Decline, Judge
from tests.battle.debate import Debate, played, stacked
from tests.battle.kit import HOME, NEAR, RESERVE, hidden, seeded, unit

TWO_FIRERS = (
    [unit("Foot", HOME, stands=2), unit("Rifles", (25, 10))],
    [unit("Picket", NEAR, stands=4), RESERVE],
)


def stands(table):
    return len(table["Picket"].stands) if table.find("Picket") else 0


@pytest.mark.parametrize(("faces", "left"), [((3, 3), 2), ((2, 6), 1), ((2, 2), 0)])
def test_a_rated_save_has_one_rating_and_a_die_for_each_hit(faces, left):
    table = Debate("pbom").hit()
    assert (table.asked, stands(table)) == ([("blue.1", "save")], 2)
    table.act("blue", Argue(text="They lie in a fold of the ground."))
    with table.refused("not refused"):
        table.act("red", Judge(refuse=True))
    table.act("red", Judge(strength="strong"))
    table.roll(*faces)
    assert stands(table) == left


def test_a_stand_that_is_hit_twice_must_be_saved_twice():
    table = Debate("pbom", [unit("Foot", HOME, stands=2)], [unit("Picket", NEAR), RESERVE]).hit()
    table.put("blue")
    table.roll(6, 1)
    assert stands(table) == 0


def test_rated_saves_are_free_and_may_take_the_advisers_rating():
    table = Debate("pbom", *TWO_FIRERS)
    for firer, dice in ("Foot", 2), ("Rifles", 1):
        table.hit(firer).act("blue", Argue(advised=True))
        assert table.needs == [5]
        table.roll(*[5] * dice)
    table.end_turn()
    assert (stands(table), table.finish_moving().view().may_argue) == (4, ("blue.1",))


def test_an_umpire_rates_a_save():
    table = Debate("pbom", umpired=True).hit()
    table.act("blue", Argue())
    assert table.asked == [("umpire", "judge")]


@pytest.mark.parametrize(("base", "need"), [("pbom-cards", 4), ("battle-matrix-cards", 6)])
@pytest.mark.parametrize(("short_by", "left"), [(0, 4), (1, 2)])
def test_a_card_save_is_one_die_for_the_volley_unmoved_by_the_adviser_and_uses_the_rounds_argument(
    base, need, short_by, left
):
    table = Debate(base, *TWO_FIRERS, rules=stacked(1) | {"scope_penalty": True}).hit()
    table.act("blue", Argue(cards=played(table.hand("blue.1")[0])))
    assert (table.needs, stands(table)) == ([need], 4)
    table.roll(need - short_by)
    table.settle(6)
    assert (stands(table), len(table.hand("blue.1")), table.view().may_argue) == (left, 2, ("red.1",))
    assert stands(table.hit("Rifles")) == left - 1


@pytest.mark.parametrize(("cards", "need"), [(0, 6), (1, 6), (2, 5), (3, 4)])
def test_by_default_a_save_of_two_stands_loses_two_points_but_a_six_is_enough(cards, need):
    table = Debate("battle-matrix-cards", *TWO_FIRERS, rules=stacked(1) | {"cards_suit": False}).hit()
    table.act("blue", Argue(cards=played(*table.hand("blue.1")[:cards])))
    assert table.needs == [need]


def test_morale_is_checked_after_the_save():
    table = Debate("battle-matrix-cards", *TWO_FIRERS).hit()
    table.win("blue")
    assert ("morale" in table.prompt.text, table.needs) == (True, [4])


def test_an_unexpected_event_leaves_no_card_save():
    table = Debate("pbom-cards")
    table.win("blue")
    assert stands(table.hit()) == 0


@pytest.mark.parametrize("base", ["pbom", "pbom-cards"])
def test_declining_spends_nothing_and_the_next_save_is_offered(base):
    table = Debate(base, *TWO_FIRERS).hit()
    table.act("blue", Decline())
    assert (stands(table), table.hit("Rifles").asked) == (2, [("blue.1", "save")])


def test_waiving_lasts_for_the_round_and_keeps_the_argument():
    table = Debate("pbom-cards", *TWO_FIRERS, rules={"order": "alternate"}).hit()
    table.act("blue", Decline(for_round=True))
    assert (stands(table.hit("Rifles")), table.view().may_argue) == (1, ("red.1", "blue.1"))
    table.next_round()
    assert table.hit("Rifles").asked == [("blue.1", "save")]


def test_only_the_owner_saves_and_a_save_has_no_effects():
    table = Debate("pbom-cards").hit()
    with table.refused("must answer first"):
        table.act("red", Decline())
    with table.refused("Only an unexpected event"):
        table.act("blue", Argue(effects=[table.on("Foot")]))


@pytest.mark.parametrize("saves", ["card", "rated"])
def test_hidden_troops_get_no_save(saves):
    def story(seed):
        blue = [hidden("Picket", NEAR, stands=3)]
        table = Debate(
            "battle-matrix-cards", [unit("Foot", HOME)], blue, rules={"saves": saves}, seed=seed
        ).hit()
        assert table.asked == [("red.1", "shoot")]
        return table

    assert len(seeded(story, lambda table: table.log("blue", "loss")).troops("Picket").stands) == 2
