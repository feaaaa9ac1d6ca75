"""Scenarios as the editor holds them, and the tables that a quick battle makes."""

from collections import Counter
from pathlib import Path

import pytest

from battlematrix.battle.board import Field
from battlematrix.content.editable_plan import (
    changed,
    comments_in,
    for_another_folder,
    read_plan,
    with_armies_inlined,
    with_army_references,
)
from battlematrix.content.loading import load_scenario
from battlematrix.content.plan_checks import check_plan
from battlematrix.content.quick_battle_plan import quick_plan
from battlematrix.content.random_tables import LANDSCAPES
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.errors import BadFile
from tests.content.files import write

HAND_TYPED = """\
Name: 1914
TABLE: {Width: 6ft, depth: 120cm}
rules: {Base: house, troops: {Camel_Corps: {fixed: 7, variable: 1d6+1, weapon: rifle}}}
objectives:
terrain:
  - &wood {Kind: Woods, move cost: 2, area: [[1, 1], [9, 1], [9, 9], [1, 1]]}
  - {<<: *wood, name: No}
sides:
  - {name: The Left, army: lists\\foot, base: [1, 1], units: [{type: camel corps, name: 007}], dummies: }
  - {players: [1, 2], army: lists/foot.yaml}
"""


@pytest.fixture
def typed(tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/foot.yaml").write_text(
        "base: [40mm, 20mm]\nunits: [{type: infantry}, {type: cavalry, base: [2, 2]}]"
    )
    (tmp_path / "house.yaml").write_text("base: pbom\nflat_need: 4")
    (tmp_path / "typed.yaml").write_text(HAND_TYPED)
    return tmp_path / "typed.yaml"


def test_a_hand_typed_file_means_the_same_written_out_in_another_folder(typed, tmp_path):
    plan, copy = read_plan(typed)[0], tmp_path / "else/where/copy.yaml"
    save_yaml(for_another_folder(plan, tmp_path, copy.parent), copy)
    assert load_scenario(copy) == load_scenario(typed)
    assert "table: {width: 6ft, depth: 120cm}" in copy.read_text()


def test_an_army_is_listed_to_be_edited_and_named_again_if_it_was_not(typed):
    plan = read_plan(typed)[0]
    listed = with_armies_inlined(plan, typed)
    assert check_plan(listed, typed) == (load_scenario(typed), ())
    edited = with_army_references(changed(listed, ("sides", 1, "units", 0, "at"), [9, 9]), plan, listed)
    assert edited["sides"][0] == plan["sides"][0]
    assert "army" not in edited["sides"][1]


@pytest.mark.parametrize(
    ("address", "value", "words"),
    [
        (("terrain", 1, "area"), [[0, 0], [9, 9], [9, 0], [0, 9]], "crosses itself"),
        (("sides", 1, "deploy"), [[0, 0], [9, 9], [9, 0], [0, 9]], "crosses itself"),
        (("sides", 0, "units", 2, "at"), [80, 3], "off the table"),
    ],
)
def test_a_fault_names_the_value_that_it_is_about(typed, address, value, words):
    plan = changed(with_armies_inlined(read_plan(typed)[0], typed), address, value)
    ((where, problem),) = check_plan(plan, typed).faults
    message = problem.message
    assert where == address
    assert words in message


@pytest.mark.parametrize(
    ("address", "value", "words"),
    [(("table", "width"), "wide", "not a length"), (("rules",), "pbom", "not a troop type")],
)
def test_what_cannot_be_drawn_is_refused(typed, address, value, words):
    with pytest.raises(BadFile, match=words):
        check_plan(changed(read_plan(typed)[0], address, value), typed)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("# One\n\n#Two\nname: 'No. #1'\nbriefing: |\n  # not one\nx: a#b\n", ("One\nTwo", False)),
        ("name: x # why\n", ("", True)),
        ("name: x\nbriefing: > # why\n  Go.\n", ("", True)),
        ("name: [x]\n# the end", ("", True)),
    ],
)
def test_comments_are_told_from_text(tmp_path, text, found):
    (path := tmp_path / "a.yaml").write_text(text)
    assert comments_in(path) == found


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_a_quick_table_is_the_same_from_either_end_and_its_objectives_can_be_reached(landscape):
    tables = set()
    for seed, (width, depth) in enumerate([(72, 48), (48, 48), (48, 36), (36, 24), (48, 36)]):
        arguments = (("tin-guards", "union-1862"), landscape, (width, depth), seed, Path())
        assert quick_plan(*arguments) == quick_plan(*arguments)
        scenario, faults = check_plan(quick_plan(*arguments), Path("quick.yaml"))
        assert not faults
        things = [((each.kind, each.level), each.area or each.line) for each in scenario.terrain]
        things += [(each.points, (each.at,)) for each in scenario.objectives]
        things += [("zone", side.deploy) for side in scenario.sides]
        ends = [
            Counter(
                (
                    what,
                    frozenset(
                        (round(turn * (x - width / 2), 2), round(turn * (y - depth / 2), 2))
                        for x, y in points
                    ),
                )
                for what, points in things
            )
            for turn in (1, -1)
        ]
        assert ends[0] == ends[1]
        going = Field(scenario.table, scenario.terrain, scenario.rules).terrain.going(frozenset({"infantry"}))
        assert all(going.route((width / 2, 0.5), each.at) for each in scenario.objectives)
        tables.add(scenario.terrain)
    assert len(tables) == 5


@pytest.mark.parametrize("comment", ["", "  # ours"])
def test_a_comment_is_told_from_a_colour_after_letters_of_any_width(tmp_path, comment):
    path = write(
        tmp_path, f"# Head\nname: Été 兵 🎲🎲🎲🎲\nsides: [{{colour: '#e8643c'}}]{comment}\nrounds: 3\n"
    )
    assert comments_in(path) == ("Head", bool(comment))
