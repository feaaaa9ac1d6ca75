from fractions import Fraction

import pytest

from battlematrix.story.actions import Argue, CallEnd, Change, Link, Mark, Move, Pass, Rank, Rate, Reveal
from battlematrix.story.forms.arguing import clues_against
from battlematrix.story.odds import contests_of, odds_of

CIPHER = "missing-cipher"


def barrier(table, name):
    return next(key for key, each in table.view.barriers.items() if each.name == name)


def conflict(table, parties, *faces):
    table.do("umpire", Rank(parties))
    for seat in parties:
        table.argue(seat, f"{seat} has it")
    table.roll(*faces)


def test_links_chain_ratings_can_be_revised_and_everyone_comes_back(play):
    table = play(CIPHER)
    assert len(table.view.asked) == 5
    for seat in ("yard", "navy", "house"):
        table.argue(seat, seat)
    table.refuses("yard", Argue("A second"))
    table.all_pass()
    for action in (
        Rate(1, "stupid"),
        Rate(1, "strong"),
        Rate(2, "average"),
        Rate(3, "weak"),
        Link(1, 2),
        Link(3, 2),
    ):
        table.do("umpire", action)
    (contest,) = contests_of(table.view)
    assert odds_of(table.view, *contest).chances == (
        Fraction(250, 421),
        Fraction(119, 421),
        Fraction(52, 421),
    )
    table.roll(3, 4, 1, 1, 1, 1, 1, 5)
    assert table.facts == ["house."]


def test_a_conflict_argument_only_opens_the_conflict_and_plans_count(play):
    table = play(CIPHER)
    table.argue("yard", "Quill shoots", changes=(Change("death", "pell"),))
    table.argue("navy", "Sandbags", kind="plan")
    table.all_pass()
    table.do("umpire", Mark(1))
    table.roll(4, 4)
    assert table.game.forms("umpire")[0].action == Rank(("navy", "yard"))
    assert not table.view.cast["pell"].dead
    conflict(table, ("navy", "yard"), 1, 1)
    table.roll(1, 4)
    assert table.view.cast["pell"].dead
    assert table.facts[-1] == "yard has it."


def test_movement_is_free_inside_an_area_and_takes_an_argument_for_each_layer(play):
    table = play(CIPHER)
    table.do("yard", Move("marlowe", place="Mast"))
    table.refuses("yard", Move("marlowe", place="Code room"))
    table.refuses("yard", Move("marlowe", "manor"))
    table.do("navy", Move("pell", place="Code room"))
    table.refuses("yard", Argue("He walks", changes=(Change("position", "marlowe", "dunes"),)), "barrier")
    for area in ("station", "dunes"):
        table.argue("yard", kind="cross", about="marlowe", to=barrier(table, "The station wire"))
        table.roll(4)
        assert table.view.cast["marlowe"].area == area


def test_each_layer_of_a_defence_is_a_conflict_and_several_can_be_tried(play):
    table = play(CIPHER)
    table.argue("yard", kind="cross", about="marlowe", to=barrier(table, "The code room door"), amount=2)
    table.roll(4)
    for place in ("Guardroom", "Code room"):
        conflict(table, ("yard", "umpire"), 4)
        assert table.view.cast["marlowe"].place == place


def test_minds_and_the_unspotted_are_guarded_and_arguments_add_layers(play):
    table = play(CIPHER)
    table.refuses("yard", Argue("Turned", changes=(Change("controller", "pell", "yard"),)), "mind of")
    table.refuses("yard", Argue("Tailed", changes=(Change("follow", "dunn", "stranger"),)), "his face")
    mind = barrier(table, "The mind of Signalman Pell")
    table.argue("navy", changes=(Change("barrier", other=mind), Change("follow", "pell", "marlowe")))
    table.argue("yard", kind="move", about="marlowe", to="manor")
    table.roll(4, 4)
    assert (table.view.barriers[mind].layers, table.view.cast["pell"].area) == (2, "manor")


def test_means_motive_and_opportunity_allow_an_arrest_solo(play):
    table = play(CIPHER, "solo")
    assert table.view.asked == ("yard", "navy")
    for clue in ("means", "motive", "opportunity"):
        assert "Arrest" not in table.offers("yard")
        table.argue("yard", kind="clue", about="pell", topic=clue)
        table.roll(4)
    table.argue("yard", kind="arrest", about="pell")
    table.roll(4)
    conflict(table, ("yard", "navy"), 4)
    assert "Under arrest" in table.view.cast["pell"].problems


def test_a_truth_is_for_its_maker_and_the_referee_until_it_is_revealed(play):
    table = play(CIPHER)
    table.argue("yard", "He goes fishing", truth="He watches the boat")
    table.roll(4)
    assert [s for s in ("table", "umpire", "yard", "navy") if table.game.view(s).truths] == ["umpire", "yard"]
    table.refuses("navy", Reveal(1))
    table.do("yard", Reveal(1))
    assert table.view.truth_of(1) == "He watches the boat"


def test_the_referee_calls_for_loose_ends_and_the_dead_still_argue(play):
    table = play(CIPHER)
    table.argue("yard", changes=(Change("death", "fenn"),))
    table.roll(4)
    table.do("umpire", CallEnd())
    table.argue("press", "Her notes are found")
    table.roll(4)
    table.all_pass()
    assert table.view.over
    assert table.facts[-1] == "Her notes are found."


def test_changes_to_the_matrix(play):
    table = play(CIPHER)
    wire, door = barrier(table, "The station wire"), barrier(table, "The code room door")
    people = (
        Change("character", other="inn", text="A bishop"),
        Change("relationship", "pell", "tansy", "her lodger"),
        Change("treasure", "pell", text="The first key"),
        Change("advantage", "pell", text="Swims"),
        Change("description", "pell", text="Dry at last"),
    )
    ways = (
        Change("lift", other=wire),
        Change("leave", "marlowe", door),
        Change("barrier", other="mast", text="defence"),
    )
    table.argue("yard", changes=people)
    table.argue("navy", changes=ways)
    table.argue("house", changes=(Change("death", "pell"),))
    table.roll(4, 4, 3)
    view, pell = table.view, table.view.cast["pell"]
    assert (view.living[-1].name, view.living[-1].area, view.cast["harcourt"].treasures) == (
        "A bishop",
        "inn",
        (),
    )
    assert (pell.treasures, pell.advantages, pell.description) == (
        ("The first key",),
        ("Swims",),
        "Dry at last",
    )
    assert (pell.relationships[0].how, pell.dead, view.barriers[wire].layers) == ("her lodger", False, 1)
    table.refuses("yard", Move("marlowe", place="Mast"))
    table.do("yard", Move("marlowe", place="Code room"))


def test_when_all_miss_the_parties_argue_again_and_a_new_argument_is_rated_anew(play):
    table = play(CIPHER)
    table.argue("yard")
    table.all_pass()
    table.do("umpire", Mark(1))
    table.roll(4)
    conflict(table, ("navy", "yard"), 3, 3)
    assert (table.step, table.view.asked) == ("argue", ("navy", "yard"))
    fresh = table.argue("navy", "He calls the guard")
    table.do("yard", Pass())
    assert [(each.by, each.rating) for each in table.view.floor] == [("yard", "average"), ("navy", "")]
    table.do("umpire", Rate(fresh, "strong"))
    table.roll(3)
    assert table.facts[-1] == "He calls the guard."


@pytest.mark.parametrize("loses_a_conflict", [False, True])
def test_secret_changes_show_to_nobody_and_come_about_when_revealed(play, loses_a_conflict):
    table, twin = play(CIPHER), play(CIPHER)
    table.argue("yard", truth="Poison", changes=(Change("death", "pell"),), secretly=True)
    twin.argue("yard")
    for each in (table, twin):
        each.all_pass()
        if loses_a_conflict:
            each.do("umpire", Mark(1))
        each.roll(4)
        if loses_a_conflict:
            each.refuses("yard", Reveal(1))
            conflict(each, ("navy", "yard"), 4)
    assert table.game.view("navy") == twin.game.view("navy")
    assert table.game.view("umpire").truth_of(1) == "Poison → Signalman Pell is no more."
    if loses_a_conflict:
        table.refuses("yard", Reveal(1))
    else:
        table.do("yard", Reveal(1))
    assert table.view.cast["pell"].dead != loses_a_conflict


@pytest.mark.parametrize("winner", ["yard", "navy"])
def test_only_the_outcome_of_a_conflict_is_a_fact(play, winner):
    table = play(CIPHER)
    table.argue("yard", "Quill shoots Pell dead", kind="clue", about="pell", topic="means", truth="A blank")
    table.all_pass()
    table.do("umpire", Mark(1))
    table.roll(4)
    assert table.facts == []
    conflict(table, ("yard", "navy"), *([4] if winner == "yard" else [1, 4]))
    view = table.game.view("umpire")
    assert table.facts == [f"{winner} has it."]
    assert (clues_against(view, "pell"), view.truth_behind(view.facts[-1])) == (
        (["means"], "A blank") if winner == "yard" else ([], "")
    )


@pytest.mark.parametrize("at_once", [True, False])
def test_the_end_applies_the_secret_changes_of_what_came_true_once(play, at_once):
    table = play(CIPHER)
    for seat, change in {
        "yard": Change("death", "pell"),
        "navy": Change("death", "fenn"),
        "house": Change("lift", other=barrier(table, "The station wire")),
    }.items():
        table.argue(seat, changes=(change,), secretly=True)
    table.roll(4, 1, 4)
    table.do("house", Reveal(3))
    table.do("umpire", CallEnd(at_once))
    table.all_pass()
    view = table.view
    assert (view.over, view.cast["pell"].dead, view.cast["fenn"].dead) == (True, True, False)
    assert view.barriers[barrier(table, "The station wire")].layers == 1
