"""The editor loses nothing: saving, crashes, comments and full disks."""

import os

import pytest

from battlematrix.cli import main
from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_scenario
from battlematrix.ui.editor.screen import edit_scenario
from battlematrix.ui.settings import scenarios_folder
from tests.window.author import YARD
from tests.window.editing import _unpainted, author, start  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("name", [name for name in bundled("scenarios") if name != "grand-battle"])
def test_a_bundled_scenario_goes_through_unchanged_in_meaning(start, name):
    author, original = start(), load_scenario(name)
    edit_scenario(author.app, name)
    author.key("2", "3", "5", "6", "4", "A", "Enter", "6", "]", "[", "Ctrl+S")
    assert author.scenario == original
    (copy,) = scenarios_folder().iterdir()
    assert load_scenario(copy) == original
    assert copy.read_text(encoding="utf-8").count("army:") == bundled("scenarios")[name].read_text(
        "utf-8"
    ).count("army:")


def test_changes_outlast_a_crash_and_are_offered_at_the_next_start(author, start):
    author.fill_in("n", "Half done")
    again = start()
    assert again.reads("Half done · not saved")
    again.press("Go on editing")
    again.key("Ctrl+S")
    assert load_scenario(author.path).name == "Half done"
    assert "Go on editing" not in start().buttons


def test_text_still_being_typed_is_saved_and_outlasts_closing_the_window(author, start):
    author.key("5")
    author.type("bGo")
    author.key("Ctrl+S")
    assert load_scenario(author.path).briefing == "Go"
    author.type("b on")
    author.leave()
    again = start()
    again.press("Go on editing")
    assert again.scenario.briefing == "Go on"


def test_leaving_asks_and_discarding_leaves_the_file_alone(author):
    author.fill_in("n", "Spoilt")
    author.key("Esc", "S", "D")
    assert author.path.read_text() == YARD
    assert "Make a battle" in author.buttons
    assert "Go on editing" not in author.buttons


def test_comments_are_dropped_only_after_a_warning_and_the_heading_is_kept(start, tmp_path):
    text = "# By Ann\n" + YARD.replace("terrain:", "terrain: # from the survey")
    author = start().edit(tmp_path, text)
    author.fill_in("n", "Changed")
    author.key("Ctrl+S")
    assert author.reads("has comments")
    author.key("Esc")
    assert author.path.read_text() == text
    author.key("Ctrl+S", "O")
    assert author.path.read_text() == "# By Ann\n" + author.path.read_text().partition("\n")[2]
    assert load_scenario(author.path).name == "Changed"


def test_a_file_changed_by_another_program_is_not_overwritten_unasked(author, tmp_path):
    author.fill_in("n", "Mine")
    author.path.write_text(YARD.replace("The yard", "Theirs"))
    author.key("Ctrl+S", "Enter")
    assert [load_scenario(tmp_path / name).name for name in ("yard.yaml", "yard 2.yaml")] == [
        "Theirs",
        "Mine",
    ]


def test_a_full_disk_is_reported_and_loses_nothing(author, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    author.fill_in("n", "Kept")
    assert author.reads("no draft can be kept")
    author.key("Ctrl+S")
    assert author.reads("No space left")
    assert (author.path.read_text(), author.scenario.name) == (YARD, "Kept")


def test_the_command_refuses_a_file_that_it_cannot_read_by_its_line(tmp_path, capsys):
    (path := tmp_path / "bad.yaml").write_text(YARD.replace("building", "biulding"))
    with pytest.raises(SystemExit) as stopped:
        main(["edit", str(path)])
    assert stopped.value.code == 1
    assert "line 4: 'biulding' is not a kind of terrain" in capsys.readouterr().err
