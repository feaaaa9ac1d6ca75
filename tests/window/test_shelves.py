"""The player's own files: finding, dropping, deleting and going on with them."""

import pytest

from battlematrix.ui.settings import armies_folder, deleted_folder, scenarios_folder
from tests.importers.exports import ORDER_OF_BATTLE
from tests.window.author import YARD
from tests.window.editing import _unpainted, author, start  # noqa: F401

# ruff: noqa: F811


def keep(folder, name, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder / f"{name}.yaml"


def army(name):
    return f"name: {name}\nunits: [{{name: Foot, type: infantry}}]\n"


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists" / "north.csv").write_bytes(ORDER_OF_BATTLE)
    return tmp_path / "lists" / "north.csv"


@pytest.mark.parametrize(
    ("tab", "folder", "text"),
    [("Your battles", scenarios_folder, YARD), ("Your armies", armies_folder, army("A"))],
)
def test_deleting_asks_first_and_keeps_every_file_that_it_moves(start, tab, folder, text):
    keep(deleted_folder(), "Old", "an earlier one")
    path, player = keep(folder(), "Old", text), start()
    player.press(tab)
    player.key("Del", "1", "Esc")
    assert path.exists()
    player.key("Del", "1", "Enter")
    assert not path.exists() and "Edit" not in player.buttons and "Delete" not in player.buttons
    assert {each.read_text(encoding="utf-8") for each in deleted_folder().iterdir()} == {
        "an earlier one",
        text,
    }


def test_a_file_that_cannot_be_moved_stays_and_the_player_is_told(start):
    path, player = keep(armies_folder(), "Old", army("A")), start()
    deleted_folder().write_text("in the way", encoding="utf-8")
    player.key("Tab", "Tab", "Del", "1", "Enter")
    assert player.reads("It was not deleted") and path.exists()


def test_a_later_draft_does_not_hide_an_earlier_one(start):
    for name in "First", "Second":
        author = start()
        author.key("M")
        author.fill_in("n", name)
    author = start()
    assert author.reads("and 1 more · not saved")
    author.key("D")
    author.press("First")
    assert author.scenario.name == "First"


@pytest.mark.parametrize(("key", "name"), [("Enter", "Half done"), ("O", "The yard")])
def test_editing_a_battle_offers_its_unsaved_changes(start, key, name):
    scenarios_folder().mkdir(parents=True)
    start().edit(scenarios_folder()).fill_in("n", "Half done")
    again = start()
    again.key("Tab", "E", key)
    assert again.scenario.name == name


def test_a_battle_with_a_side_that_has_no_troops_asks_for_them(start):
    keep(scenarios_folder(), "Map", YARD.rsplit("  - ", 1)[0] + "  - {id: blue}")
    author = start()
    author.key("Tab")
    assert not {"Play", "Solo"} & set(author.buttons)
    author.press("Add troops")
    assert author.reads("Blue has no troops yet") and "Build the army" in author.buttons


def test_a_side_takes_an_armys_name_unless_that_would_confuse_or_it_was_given_one(author):
    for name in "Guards", "Red", "Zulus":
        keep(armies_folder(), name, army(name))

    def names_after(name):
        author.key("O")
        author.press(f"{name} ·")
        return [side.name for side in author.scenario.sides]

    author.key("4")
    assert names_after("Guards") == ["Guards", "Blue"]
    assert names_after("Zulus") == ["Zulus", "Blue"]
    author.key("S")
    assert names_after("Red") == names_after("Zulus") == ["Zulus", "Blue"]
    author.fill_in("n", "Mine")
    assert names_after("Guards") == ["Zulus", "Mine"]


def test_what_is_typed_after_clicking_add_a_unit_is_its_name(author):
    author.key("4", "A")
    author.press("Add a unit")
    author.type("Dali")
    author.press("Add a unit")
    author.key("Enter")
    assert [unit.name for unit in author.scenario.sides[0].units] == ["Guard", "Dali", "Infantry"]


def test_the_browser_goes_back_to_the_army_form_and_remembers_its_folder(author, start, sheet, monkeypatch):
    monkeypatch.chdir(sheet.parent.parent)
    author.key("4", "A", "I", "W")
    more = author.app.canvas.zones[-1].rect
    author.press("lists")
    assert author.app.canvas.zones[-1].rect == more
    author.key("Esc", "O", "F", "Esc")
    assert "Add a unit" in author.buttons
    again = start()
    again.key("I")
    assert "north.csv" in again.buttons
    again.key("Esc")
    sheet.unlink()
    sheet.parent.rmdir()
    again.key("I")
    assert not again.reads("Cannot look")


@pytest.mark.parametrize("keys", [("4", "A"), ("4", "A", "I")])
def test_the_army_form_and_the_browser_take_a_dropped_spreadsheet(author, sheet, keys):
    author.key(*keys)
    author.drop(sheet)
    author.key("Enter")
    assert len(author.scenario.sides[0].units) == 4 and "Add a unit" in author.buttons


def test_a_file_dropped_where_it_is_of_no_use_is_answered_once(author, sheet):
    author.key("Esc")
    for _ in range(3):
        author.drop(sheet)
    assert author.reads("north.csv was not opened") and author.reads("Finish or close")
    author.key("Enter")
    assert "Back to the table" in author.buttons
    author.key("Esc", "P")
    author.drop(sheet)
    assert author.reads("Leave for the start screen")
    author.key("Esc", "F5")
    author.drop(sheet)
    assert author.reads("north.csv was not opened")


def test_a_battle_dropped_on_the_editor_opens_once_the_changes_are_safe(author, tmp_path):
    author.fill_in("n", "Changed")
    author.drop(keep(tmp_path, "other", YARD.replace("The yard", "Other")))
    author.key("Enter")
    assert author.scenario.name == "Other" and "Changed" in author.path.read_text(encoding="utf-8")
