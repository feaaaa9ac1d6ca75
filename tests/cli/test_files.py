"""The commands that take a file: list, check, show and simulate."""

import json
import struct
from pathlib import Path

import pytest

from tests.battle.kit import scenario, unit, write
from tests.cli.terminal import saved_game


def test_list_names_what_is_bundled_and_all_of_it_passes_check(run, ask):
    shelves = ask("list")
    assert shelves.keys() >= {"scenarios", "stories", "armies", "rulesets"}
    assert {"first-contact", "bocage-1944"} <= set(shelves["scenarios"])
    assert "battle-matrix" in run("list").out
    assert all(ask(f"check {name}")["ok"] for names in shelves.values() for name in names)


def test_check_counts_hidden_units_and_leaders_but_no_dummies_and_terrain_as_entered(run, ask):
    expected = {"ok": True, "problems": [], "units": 3, "stands": 6, "terrain": {"woods": 2, "hedge": 1}}
    assert ask("check small.yaml").items() >= {**expected, "table": {"width": 20, "depth": 12}}.items()
    assert "stands: 6" in run("check small.yaml").out
    army = write(Path("army.yaml"), {"rules": "battle-matrix", "units": [unit("Foot", stands=4)]})
    assert ask(f"check {army}").items() >= {"units": 1, "stands": 4}.items()


def test_check_reports_every_problem_with_its_line(run):
    text = (
        "name: Bad\nrules: battle-matrix\ntable: {width: 9, depth: x}\nruonds: 3\nsides: [{id: a}, {id: b}]\n"
    )
    Path("bad.yaml").write_text(text, encoding="utf-8")
    ran = run("check bad.yaml --json")
    report = json.loads(ran.out)
    assert (ran.status, report["ok"], [each["line"] for each in report["problems"]]) == (1, False, [3, 4])
    assert "rounds" in report["problems"][1]["message"]
    ran = run("check bad.yaml")
    assert (ran.status, ran.out, "bad.yaml, line 4" in ran.err) == (1, "", True)


@pytest.mark.parametrize("file", ["missing.yaml", "missing.battle", "."])
def test_check_prints_its_json_for_a_file_that_it_cannot_read(run, file):
    ran = run(f"check {file} --json")
    assert (ran.status, [each["line"] for each in json.loads(ran.out)["problems"]]) == (1, [None])


@pytest.mark.parametrize(
    ("seat", "knows"), [("table", False), ("umpire", True), ("red", True), ("RED.1", True), ("blue", False)]
)
@pytest.mark.parametrize("form", ["", "--json"])
def test_show_gives_each_seat_what_it_may_know_and_the_same_bytes_twice(run, seat, knows, form):
    first, second = (run(f"show small.yaml --seat {seat} --seed 7 {form}") for _ in range(2))
    assert (first.status, first, "Ambush" in first.out, "Patrol" in first.out) == (0, second, knows, True)


def test_show_repeats_itself_for_the_table_with_no_seed_too(run):
    assert run("show small.yaml --seat table --json") == run("show small.yaml --seat table --seed 0 --json")


def test_show_deploys_nothing(run, ask):
    write(Path("open.yaml"), scenario([unit("Late")], []))
    assert [ask(f"show {name}.yaml --seat red")["round"] for name in ("open", "small")] == [0, 1]
    assert "Late: to be deployed" in run("show open.yaml --seat red").out


def test_show_draws_a_picture_and_overwrites_one_only_by_force(run, ask):
    command, picture = "show empty.yaml --seat table --seed 1 --png out.png", Path("out.png")
    picture.write_bytes(b"mine")
    ran = run(f"{command} --json")
    assert (ran.status, ran.out, "--force" in ran.err, picture.read_bytes()) == (1, "", True, b"mine")
    assert ask(f"{command} --force")["over"] is False
    width, height = struct.unpack(">II", picture.read_bytes()[16:24])
    assert (picture.read_bytes()[:4], width / height) == (b"\x89PNG", pytest.approx(20 / 12))


@pytest.mark.parametrize(("turns", "stage"), [(1, (1, False)), (2, (2, False)), (4, (2, True))])
def test_a_saved_game_is_checked_and_shown_at_its_end_and_left_as_it_was(ask, turns, stage):
    before = saved_game(turns).read_bytes()
    Path("small.yaml").unlink()
    view = ask("show small.battle --seat blue")
    assert (ask("check small.battle")["ok"], (view["round"], view["over"])) == (True, stage)
    assert Path("small.battle").read_bytes() == before


@pytest.mark.parametrize("command", ["sight {} 1,1 2,2", "edit {}", "simulate {}"])
def test_a_saved_game_is_not_taken_for_a_bad_scenario(run, command):
    ran = run(command.format(saved_game(0)))
    assert (ran.status, "not a saved game" in ran.err) == (1, True)


def test_a_damaged_game_is_a_bad_file_and_a_torn_last_line_is_only_noted(run):
    path = saved_game(3)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines)[:-20])
    ran = run("show small.battle --seat table --json")
    assert (ran.status, json.loads(ran.out)["over"], "cut short" in ran.err) == (0, False, True)
    path.write_bytes(b"".join([*lines[:2], b"rubbish\n", *lines[3:]]))
    ran = run("check small.battle --json")
    assert (ran.status, json.loads(ran.out)["problems"][0]["line"]) == (1, 3)


def test_simulate_repeats_itself_and_keeps_the_games_that_it_counted(run, ask):
    command = "simulate small.yaml --games 3 --seed 5 --bot red=random --save-dir kept/games"
    tally = ask(command)
    games = {path: path.read_bytes() for path in Path("kept/games").glob("*.battle")}
    winners = [ask(f"show {path} --seat table")["result"]["winner"] for path in games]
    assert (tally["games"], len(set(games.values())), tally["draws"]) == (3, 3, winners.count(None))
    assert tally["wins"] == {side: winners.count(side) for side in ("red", "blue")}
    assert run(command).status == 1
    assert (ask(f"{command} --force"), {path: path.read_bytes() for path in games}) == (tally, games)


def test_a_scenario_with_empty_sides_works_everywhere(run, ask):
    assert ask("check empty.yaml").items() >= {"units": 0, "stands": 0, "terrain": {}}.items()
    assert ask("show empty.yaml --seat umpire")["units"] == []
    assert ask("simulate empty.yaml --games 2").items() >= {"wins": {"red": 0, "blue": 0}, "draws": 2}.items()
    assert "Drawn 1 100%" in " ".join(run("simulate empty.yaml --games 1 --plot out.png").out.split())


def test_check_says_that_a_unit_in_a_lake_can_be_played_but_is_misplaced(run, ask):
    lake = {"kind": "water", "area": [(0, 0), (30, 0), (30, 30), (0, 30)]}
    path = write(
        Path("lake.yaml"), scenario([unit("Foot", (15, 15))], [unit("Far", (50, 50))], terrain=[lake])
    )
    warning = "Foot (Red, at 15, 15) stands on water, which it cannot enter."
    assert ask(f"check {path}").items() >= {"ok": True, "warnings": [warning]}.items()
    said = run(f"check {path}").out
    assert warning in said and "sound" not in said
