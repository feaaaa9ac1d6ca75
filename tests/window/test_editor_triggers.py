"""Preparing a battle in the editor: triggers, arrivals, traits, and a side's own aims and arguments."""

import pytest

from battlematrix.content.loading import load_scenario
from tests.window.editing import _unpainted, author, start  # noqa: F401

# ruff: noqa: F811

ODD_ROW = "rules: {rows: [{matrix: hit, name: Odd, firer: [a, not a], by: 1}]}"
BOX = [(4, 4), (9, 4), (9, 8), (4, 8)]
PREPARED = """\
name: The yard
table: {width: 36, depth: 24}
rounds: 4
terrain: [{kind: building, name: Barn, area: [[10, 10], [16, 10], [16, 14], [10, 14]]}]
objectives: [{at: [20, 4]}, {at: [20, 20]}, {name: Cellar, at: [30, 20], side: red, secret: true}]
triggers:
  - {name: Trap, when: {enters: Barn}, effects: [{kind: status, what: disordered, unit: Guard}]}
  - {name: Grief, when: {lost: Guard}, effects: [{kind: terrain, feature: Barn, what: rubble}]}
  - {name: Flag, when: {holds: Objective 2}, effects: [{kind: cancel, what: grief}]}
sides:
  - {id: red, units: [{name: Guard, type: infantry, traits: elite, at: [30, 4]}]}
  - {id: blue, units: [{name: Raiders, type: infantry}]}
"""


def near(points):
    return [pytest.approx(point, abs=0.1) for point in points]


def saved(author):
    author.key("Ctrl+S")
    return load_scenario(author.path)


def test_a_timetable_and_a_trap_are_made_on_the_table(author):
    author.key("7", "T")
    author.type("Dusk")
    author.key("Enter")
    author.press("Round +")
    author.press("Add an effect")
    author.press("Limit")
    author.press("Lasts −")
    author.key("Enter", "Enter", "W")
    author.drag(BOX[0], BOX[2])
    author.key("Enter")
    for label in ("Blue", "Known to", "Red", "Add an effect", "New troops", "Place"):
        author.press(label)
    author.click((20, 20))
    assert not author.state.problems

    dusk, trap = saved(author).triggers
    assert (dusk.name, dusk.when.round, dusk.known_to) == ("Dusk", 3, None)
    assert [(each.kind, each.what, each.lasts) for each in dusk.effects] == [("limit", "sight", None)]
    assert (list(trap.when.enters), trap.when.side, trap.known_to) == (near(BOX), "blue", "red")
    assert [trap.effects[0].at] == near([(20, 20)])
    assert (
        "  - name: Dusk\n    when: {round: 3}\n    effects:\n      - {kind: limit, "
        in author.path.read_text()
    )

    author.drag((6, 6), (6, 16))
    assert list(author.scenario.triggers[1].when.enters) == near([(x, y + 10) for x, y in BOX])
    author.key("Ctrl+Z")
    assert author.scenario.triggers == (dusk, trap)


def test_the_form_for_a_volley_asks_who_fires(author):
    author.key("7", "T", "Enter")
    for label in ("Add an effect", "Fire a volley now"):
        author.press(label)
    assert author.reads("The troops who fire") and not author.reads("With none of these")


def test_traits_arrivals_aims_and_a_battery_are_given_to_a_side(author):
    author.key("4", "A", "R")
    author.type("Elite, old hands")
    author.key("Enter", "V")
    author.press("Round +")
    author.key("Esc", "L")
    author.press("Where")
    author.press("In an area")
    author.drag(BOX[0], BOX[2])
    author.key("Esc")
    author.type("rBattery")
    author.key("Enter")
    for label in ("Uses +", "Add an effect", "Forbid", "Done"):
        author.press(label)
    author.key("3", "O")
    author.click((20, 20))
    for label in ("Blue", "Yes"):
        author.press(label)

    made = saved(author)
    red, (objective,) = made.sides[0], made.objectives
    (guard,), (dummy,) = red.units, red.dummies_arrive
    assert (guard.traits, guard.at, guard.arrives.round, guard.arrives.at) == (
        ("elite", "old-hands"),
        None,
        3,
        (30, 4),
    )
    assert (dummy.round, list(dummy.area)) == (2, near(BOX))
    assert [(each.name, each.uses, each.effects[0].kind) for each in red.ready_made.values()] == [
        ("Battery", 2, "forbid")
    ]
    assert (objective.side, objective.secret) == ("blue", True)
    assert "traits: [elite, old-hands], arrives: {round: 3, at: [30, 4]}}\n" in author.path.read_text()


def test_triggers_follow_a_new_name_and_show_what_is_gone(start, tmp_path):
    author = start().edit(tmp_path, PREPARED)
    author.click((13, 12))
    author.fill_in("n", "Mill")
    author.click((20, 4))
    author.key("Del", "4", "A")
    author.fill_in("n", "Watch")
    author.key("Enter", "7")
    author.press("Grief")
    author.fill_in("n", "Bad news")

    trap, grief, flag = author.scenario.triggers
    assert (trap.when.enters, trap.effects[0].unit) == ("Mill", "Watch")
    assert (grief.when.lost, grief.effects[0].feature, flag.effects[0].what) == ("Watch", "Mill", "bad-news")
    assert [each.at for each in author.scenario.objectives if each.name == flag.when.holds] == [(20, 20)]
    assert not author.state.problems

    author.click((30, 4))
    author.key("Del", "F2")
    assert author.reads("'Watch' is not a unit") and author.state.picked.address[:2] == ("triggers", 0)


@pytest.mark.parametrize(
    ("old", "new", "page", "words"),
    [
        ("side: red, secret", "side: green, secret", "Zones", "'green' is not a side"),
        ("{lost: Guard}", "{round: 9}", "Triggers", "the last is round 4"),
        ("{enters: Barn}", "{enters: Barn, trait: elit}", "Triggers", "'elit'"),
        ("Raiders, type: infantry", "Raiders, type: infantry, arrives: {round: 5}", "Armies", "never arrive"),
        (
            "rounds: 4",
            ODD_ROW,
            "Rules",
            "never fit",
        ),
    ],
)
def test_a_problem_is_shown_where_it_lies(start, tmp_path, old, new, page, words):
    author = start().edit(tmp_path, PREPARED.replace(old, new))
    author.press("Show me")
    assert author.state.page == page and author.reads(words)
    assert author.state.picked or author.app.dialog.form.selected == "rows.0"


def test_the_projected_table_shows_no_secret_aim(start, tmp_path):
    author = start().edit(tmp_path, PREPARED)
    assert [each.name for each in author.app.screen.feed().view().objectives] == [
        "Objective 1",
        "Objective 2",
    ]


def test_a_problem_in_the_rules_does_not_hide_the_next(start, tmp_path):
    author = start().edit(
        tmp_path, PREPARED.replace("rounds: 4", ODD_ROW).replace("lost: Guard", "lost: Gard")
    )
    author.key("F2", "Esc", "F2")
    assert author.state.page == "Triggers" and author.reads("Did you mean 'Guard'?")
