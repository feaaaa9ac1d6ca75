"""The defaults in an effect's form, and the list of what is in force."""

import pytest

from battlematrix import Decree
from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.previews.effect_draft import EffectDraft
from tests.effects.arguing import duel, effect, secret_duel


def after(kind, *picks):
    draft = EffectDraft(duel().view("red"), "red", False, kind)
    for name, value in picks:
        next(each for each in (*draft.details(), *draft.scope()) if each.name == name).pick(value)
    return draft.effect


@pytest.mark.parametrize(
    ("picks", "lasts"),
    [
        ([], 1),
        ([("existing", True)], None),
        ([("what", "trench")], None),
        ([("what", "trench"), ("what", "smoke")], 1),
        ([("existing", True), ("existing", False)], 1),
        ([("lasts", 3), ("what", "trench")], 3),
    ],
)
def test_smoke_clears_and_other_ground_stays_unless_the_player_has_said(picks, lasts):
    assert after("terrain", *picks).lasts == lasts


def test_an_amount_suits_what_was_chosen():
    assert after("strength", ("what", "hits")).by == 1
    assert after("strength", ("what", "hits"), ("what", "stands")).by == -1
    # Infantry march 6″, so that would be no limit.
    assert 0 < after("limit", ("what", "move")).by < 6


def test_an_argument_is_one_line_that_says_nothing_twice():
    table = duel()
    worse = [
        effect("modify", "hit", -1, on=name, lasts=1) for name in ("Red", "Red", "Rearguard", "Rearguard")
    ]
    table.argue("blue", *worse, text="Rain")
    table.argue("red", effect("forbid", "move", on="Blue"), effect("forbid", "shoot", on="Blue"), text="")
    assert in_force_list(table.view("red")) == [
        ("Argument by Red. Blue: cannot move, cannot shoot.", False),
        ("Rain (Blue). Red and Rearguard: −1 to hit (×2), to the end of the turn of Red in round 2.", False),
    ]


def test_a_secret_is_listed_apart_and_only_for_its_side():
    table = secret_duel()
    table.argue("red", effect("modify", "duck", 1, on="Red", lasts=1), secret=True)
    assert [secret for _, secret in in_force_list(table.view("red"))] == [True]
    assert in_force_list(table.view("blue")) == []


@pytest.mark.parametrize(("name", "shown"), [("", "Umpire's ruling"), ("Jammed", "Jammed")])
def test_a_ruling_goes_by_its_name(name, shown):
    table = duel()
    table.act("umpire", Decree(effects=[table.aimed("Red", kind="forbid", what="shoot")], name=name))
    assert in_force_list(table.view("blue")) == [(f"{shown}. Red: cannot shoot.", False)]
