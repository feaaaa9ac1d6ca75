"""Rows and traits in files: what is read, and the slips that `check` finds."""

import pytest

from battlematrix.content.loading import load_army, load_ruleset
from battlematrix.content.plan_checks import check_plan
from tests.content.files import HEAD, assert_one_problem, problems, scenario, with_rules, write

ARMOUR = "{matrix: duck, name: Armour, target: armoured, firer: not piercing, short: 1}"


def battle(traits, *rows, base="battle-matrix"):
    """The unit is on line 3, and the rows start on line 8."""
    return (
        f"{HEAD}sides: [{{id: red, units: [{{type: vehicle, traits: {traits}}}]}}, {{id: blue}}]\n"
        f"rules:\n  base: {base}\n  weapons: {{pak: {{range: 36, traits: [piercing]}}}}\n  rows:\n"
    ) + "".join(f"    - {row}\n" for row in rows)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("matrix: hit, firer: [elite, not elite], by: 1", "both 'elite' and not"),
        ("matrix: hit, target: [infantry, vehicle], by: 1", "one troop type"),
        ("matrix: hit, firer: [rifle, bow], by: 1", "one weapon"),
        ("matrix: hit, firer: [pak, not piercing], by: 1", "'pak' is always 'piercing'"),
        ("matrix: hit, firer: none, by: 1", "no dice"),
        ("matrix: hit, firer: bow, medium: 3, long: 4", "does not reach medium"),
        ("matrix: hit, target: piercing, by: 1", "only for the firer"),
        ("matrix: duck, target: [armoured, vehicle], firer: not piercing, melee: 2", "always 'Armour'"),
        ("matrix: morale, short: 3", "the morale matrix has isolated"),
        ("matrix: hit, firer: elite", "changes nothing"),
        ("matrix: hit, short: 3, by: 1", "two rows"),
        ("matrix: hit, target: Armored, by: 1", "Did you mean 'armoured'?"),
        ("matrix: hit, firer: not peircing, by: 1", "Did you mean 'piercing'?"),
        ("matrix: hit, target: vehicles, by: 1", "Did you mean 'vehicle'?"),
        ("matrix: hit, target: not, by: 1", "cannot be a trait"),
    ],
)
def test_a_row_that_can_never_fit(tmp_path, keys, words):
    assert_one_problem(write(tmp_path, battle("[armoured]", ARMOUR, f"{{name: New, {keys}}}")), 9, words)


def test_a_row_in_a_matrix_that_the_base_turned_off(tmp_path):
    row = "{matrix: morale, name: Green, by: -1}"
    assert_one_problem(write(tmp_path, battle("[]", row, base="pbom")), 8, "morale: false")


@pytest.mark.parametrize("typed", ["armored", "amoured", "armour", "Armoured."])
def test_a_mistyped_trait(tmp_path, typed):
    assert_one_problem(
        write(tmp_path, battle(typed, base="battle-matrix-1944")), 3, "Did you mean 'armoured'?"
    )
    army = f"rules: battle-matrix-1944\nunits:\n  - {{type: vehicle, traits: [{typed}]}}\n"
    assert_one_problem(write(tmp_path, army), 3, "Did you mean 'armoured'?", load_army)


def test_where_either_word_may_be_the_slip_both_are_pointed_out(tmp_path):
    assert [each.line for each in problems(write(tmp_path, battle("[armored]", ARMOUR)))] == [3, 8]


def test_words_that_are_merely_unused_are_no_slip(tmp_path):
    row = "{matrix: hit, name: Best, firer: [grade-a, green], by: 1}"
    read = scenario(tmp_path, battle("[Unarmoured, Grade B, pathfinders]", ARMOUR, row))
    assert read.sides[0].units[0].traits == ("unarmoured", "grade-b", "pathfinders")


def test_the_editor_is_told_which_value_is_mistyped(tmp_path):
    sides = [{"id": "red", "units": [{"type": "infantry", "traits": ["green", "elit"]}]}, {"id": "blue"}]
    plan = {"name": "A", "table": {"width": 24, "depth": 24}, "rules": "battle-matrix-1944", "sides": sides}
    (fault,) = check_plan(plan, tmp_path / "a.yaml").faults
    assert fault.address == ("sides", 0, "units", 0, "traits", 1)


def test_rows_go_before_those_of_the_base_and_replace_their_namesakes(tmp_path):
    base = load_ruleset("battle-matrix-1944").rows
    rows = scenario(tmp_path, battle("[]", ARMOUR, base="battle-matrix-1944")).rules.rows
    assert rows[0].long is None and rows[1:] == base[1:]


def test_limits(tmp_path):
    rows = ", ".join(["{matrix: hit, name: A, by: 1}"] * 101)
    assert_one_problem(write(tmp_path, with_rules(f"rows: [{rows}]")), 4, "limit of 100 rows")
    assert_one_problem(write(tmp_path, battle([f"t{n}" for n in range(21)])), 3, "limit of 20 traits")
    units = "".join(f"  - {{type: infantry, traits: t{n}}}\n" for n in range(201))
    assert_one_problem(write(tmp_path, f"units:\n{units}"), 202, "limit of 200 different traits", load_army)
