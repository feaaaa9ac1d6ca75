"""Each limit is refused by name, and what is just inside it is read."""

import os

import pytest

from battlematrix.content.loading import load_army, load_ruleset, load_story
from battlematrix.disk.saved_game_guard import is_saved_game
from battlematrix.importers.armies import open_sheets
from battlematrix.importers.maps import open_map
from tests.content.files import BARE, SIDES, assert_one_problem, problems, scenario, with_side, write
from tests.doors import Game

LONG = f"{{name: A, says: {'x' * 100_000}, about: everyone, effects: []}}"


def walls(count, points):
    line = ", ".join(f"[{index % 2}, 5]" for index in range(points))
    return f"{BARE}terrain: [&wall {{kind: wall, line: [{line}]}}{', *wall' * (count - 1)}]"


def aliases_upon_aliases(first, each):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {each(f'*a{n}')}\n" for n in range(60))


TOO_MUCH = {
    "a large file": (lambda: BARE + "#" * 5_000_000, "5 MB"),
    "long text repeated": (lambda: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 50}]", "5 MB"),
    "51 levels": (lambda: "a: " + "[" * 50 + "]" * 50, "50 levels of nesting"),
    "endless lists": (lambda: "[" * 1_000_000, "50 levels of nesting"),
    "endless dashes": (lambda: "- " * 1_000_000, "50 levels of nesting"),
    "nested aliases": (lambda: aliases_upon_aliases("x", lambda last: f"[{last}]"), "50 levels of nesting"),
    "an alias in itself": (lambda: "a: &a [*a]", "inside itself"),
    "doubled lists": (lambda: aliases_upon_aliases("[]", lambda last: f"[{last}, {last}]"), "500,000 values"),
    "doubled merges": (
        lambda: aliases_upon_aliases("{a: b}", lambda last: f"{{<<: [{last}, {last}]}}"),
        "500,000 values",
    ),
    "a large table": (lambda: "name: A\ntable: {width: 1201, depth: 48}\n" + SIDES, "1,200 inches"),
    "a large unit": (lambda: with_side("units: [{type: infantry, stands: 5001}]"), "5,000 stands"),
    "large sides": (
        lambda: BARE.replace("}, {", ", units: &u [{type: infantry, stands: 2501}]}, {units: *u, "),
        "5,000 stands",
    ),
    "dummies": (lambda: with_side("dummies: 1001"), "1,000 dummies"),
    "features": (lambda: walls(5001, 2), "5,000 features"),
    "points": (lambda: walls(201, 1000), "200,000 points"),
    "objectives": (lambda: f"{BARE}objectives: [&o {{at: [1, 1]}}{', *o' * 500}]", "500 items"),
    "effects": (
        lambda: f"{BARE}conditions: [{{name: Fog, effects: [&e {{kind: forbid, what: move}}{', *e' * 20}]}}]",
        "20 effects",
    ),
    "a base without its mm": (lambda: with_side("base: [40, 20]"), "36 inches for a base"),
    "a long name": (lambda: BARE.replace("Test", "x" * 201), "200 characters"),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_too_much_is_refused_by_name(tmp_path, case):
    text, limit = TOO_MUCH[case]
    (problem,) = problems(write(tmp_path, text().encode()))
    assert limit in problem.message


def test_the_largest_table_and_army_are_read(tmp_path):
    text = with_side("units: [{type: infantry, stands: 5000}]").replace("72", "100ft")
    read = scenario(tmp_path, text)
    assert (read.table.width, read.sides[0].units[0].stands) == (1200, 5000)


def test_the_most_features_and_points_are_read(tmp_path):
    terrain = scenario(tmp_path, walls(5000, 40)).terrain
    assert (len(terrain), sum(len(wall.line) for wall in terrain)) == (5000, 200_000)


def test_fifty_levels_are_not_too_deep(tmp_path):
    assert_one_problem(write(tmp_path, BARE + "briefing: " + "[" * 49 + "]" * 49), 4, "should be text")


def test_an_army_alone_has_the_limit_on_stands(tmp_path):
    army = write(tmp_path, "units:\n" + "  - {type: infantry, stands: 2000}\n" * 3)
    assert_one_problem(army, 4, "5,000 stands", load_army)


def test_a_tower_of_bases(tmp_path):
    for floor in range(60):
        write(tmp_path, f"base: {floor + 1}.yaml", f"{floor}.yaml")
    assert_one_problem(tmp_path / "0.yaml", 1, "50 bases", load_ruleset)


def test_a_list_that_is_too_long_hides_no_other_problem(tmp_path):
    found = problems(write(tmp_path, with_side("players: [a, b, c, d, e, f, g]") + "rounds: 0\n"))
    assert [problem.line for problem in found] == [4, 6]


def test_what_a_file_names_counts_towards_one_limit(tmp_path):
    # Eleven armies of 4.9 million letters are over 50 million. Ten are not.
    again = "".join(f", a{n}: *a" for n in range(48))
    write(tmp_path, f"units: []\nrules: {{ready_made: {{a: &a {LONG}{again}}}}}", "a.yaml")
    cast = "".join(f"  - {{name: Force {n}, army: a.yaml}}\n" for n in range(1, 30))
    story = write(tmp_path, f"name: War\nrules: campaign\nopener: Spring.\ncast:\n{cast}")
    assert_one_problem(story, 4 + 11, "1,000,000 values or 50 MB", load_story)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no pipes")
@pytest.mark.parametrize("name", ["pipe", "pipe.battle"])
def test_a_pipe_is_not_waited_for(tmp_path, name):
    os.mkfifo(tmp_path / name)
    assert is_saved_game(tmp_path / name) == name.endswith(".battle")
    for read in (load_army, Game.open, open_map, open_sheets):
        assert len(problems(tmp_path / name, read)) == 1


def test_a_flood_of_problems_is_cut_short(tmp_path):
    found = problems(write(tmp_path, BARE + "terrain:\n" + "  - x\n" * 3000))
    assert len(found) == 1001
    assert "too many problems" in found[-1].message
