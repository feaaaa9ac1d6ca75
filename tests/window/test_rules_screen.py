"""Reading and changing every matrix and switch."""

import pytest

from battlematrix.content.loading import load_ruleset, load_scenario
from battlematrix.content.rows import Row
from battlematrix.content.rule_settings import differences, settings_of, with_setting
from battlematrix.content.ruleset_writer import save_ruleset
from battlematrix.disk.home_folder import home
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.dialogs.common import inform
from battlematrix.ui.rules_screen.open_rules import edit_rules, pick_rule, show_rules
from battlematrix.ui.rules_screen.page_contents import pages_of
from battlematrix.ui.rules_screen.record_edits import with_record, with_what_is_used, without_record
from battlematrix.ui.rules_screen.row_dialog import row_sentence
from battlematrix.ui.rules_screen.setting_descriptions import line_on
from battlematrix.ui.settings import Settings, rulesets_folder
from tests.content.files import write
from tests.window.author import YARD

RULES = load_ruleset("battle-matrix-cards")
CELL = "To hit, target in the open, long range"


@pytest.fixture
def edit(sit):
    """Gives a function that opens the editor, and the list that the edited rules will be put in."""

    def start(rules=RULES, **options):
        player, results = sit(**options), []
        edit_rules(player.app, rules, results.append)
        player.send()
        return player, results

    return start


def changes(rules, usual=RULES):
    settings = settings_of(rules)
    return {path: settings[path].text for path in differences(usual, rules)}


def test_every_setting_is_on_one_page_and_explained():
    paths = [path for page in pages_of(RULES) for path in page.paths]
    assert sorted(paths) == sorted(settings_of(RULES))
    assert [path for path in paths if not line_on(RULES, path)] == []


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (2560, 1440)])
def test_every_page_fits_with_nothing_cut_short(edit, size, monkeypatch):
    player, _ = edit(size=size)
    text, cut = Canvas.text, []

    def measuring(kit, words, at, size=14, *colour, **style):
        if kit.width_of(words, size, style.get("bold", False)) > style.get("within", 10**6):
            cut.append(words)
        return text(kit, words, at, size, *colour, **style)

    monkeypatch.setattr(Canvas, "text", measuring)
    for page in pages_of(RULES):
        assert player.reads(page.line)
        assert "Scroll bar" not in player.buttons
        player.key("Tab")
    assert cut == []


def test_by_mouse_alone(edit):
    player, results = edit()
    for label in (
        "Movement rates: Variable",
        "Page: Matrices",
        f"{CELL}: value",
        f"{CELL}: less",
        "Page: Troops",
        "Cavalry, goes prone: value",
        "Cavalry, variable move: value",
        "One die more",
        "Use these rules",
    ):
        player.press(label)
    assert player.app.dialog is None
    assert changes(*results) == {
        "movement": "variable",
        "matrices.hit.open.long": "5",
        "troops.cavalry.goes_prone": "true",
        "troops.cavalry.variable": "2d6+2",
    }


def test_by_keys_alone(edit):
    player, results = edit()
    player.key("Right", *["Tab"] * 5, "Down", "Right", "-", "Tab", "Right")
    player.type("2d6+1")
    player.key("Enter", "Enter")
    assert changes(*results) == {
        "order": "initiative",
        "matrices.hit.hidden.medium": "5",
        "troops.infantry.variable": "2d6+1",
    }


def test_the_arrows_reach_every_setting(edit):
    player, _ = edit()
    screen = player.app.dialog
    for number, page in enumerate(screen.form.pages):
        screen.form.turn_to(number)
        player.send()
        keys, reached = player.app.canvas.keys, page.paths[:1]
        for path in reached:
            for arrow in "↑↓" if number < 5 else "↑↓←→":
                screen.form.select(path)
                keys[arrow]()
                reached += {screen.form.selected} - set(reached)
        assert set(reached) == set(page.paths)


def test_a_bad_value_says_why_and_loses_nothing(edit):
    player, results = edit()
    player.press("Movement rates: Variable")
    player.press("Page: Distances")
    player.press("Distance, short range: value")
    player.type("80")
    player.press("Use these rules")
    assert player.reads("Short range (80) cannot be longer than medium range (12).")
    player.key("Backspace", "Enter", "Enter")
    assert changes(*results) == {"movement": "variable", "distances.short": "8"}


def test_lengths_are_read_and_typed_in_centimetres(edit):
    Settings(centimetres=True).save()
    player, results = edit()
    player.press("Page: Troops")
    assert player.reads("15.2\u00a0cm")
    player.type("25.4")
    player.key("Enter", "Enter")
    assert changes(*results) == {"troops.infantry.fixed": "10"}


def test_changes_are_marked_and_can_be_reset(edit):
    player, results = edit()
    player.key("Right", "Down", "Right")
    assert player.reads("Was: Fixed")
    player.key("Del")
    assert not player.reads("Was: Fixed")
    assert player.reads("Was: Alternate")
    player.key("R", "Enter", "Enter")
    assert results == [RULES]


def test_leaving_with_changes_asks_first(edit):
    player, results = edit()
    player.key("Right", "Esc", "Esc")
    assert player.reads("Was: Alternate")
    player.key("Esc", "Enter")
    assert (player.app.dialog, results) == (None, [])


def test_a_long_page_scrolls_to_the_selection(edit, tmp_path):
    guns = "".join(f"\n  gun {number}: {{range: 9}}" for number in range(30))
    rules = load_ruleset(write(tmp_path, f"base: pbom\nweapons:{guns}"))
    player, _ = edit(rules)
    player.press("Page: Weapons")
    bar = next(zone.rect for zone in player.app.canvas.zones if zone.grab)
    player.click_pixel((bar.centerx, bar.bottom - 2))
    assert not player.reads("Musket")
    player.key("PgDn")
    assert player.reads("Gun 29")
    player.key("Down")
    assert "Hand to hand, range: more" in player.buttons


def test_saving_asks_for_a_name_and_before_replacing(edit):
    player, results = edit()
    player.key("Right", "S", "Enter")
    assert player.reads("It needs a name")
    player.type("Клуб 1:30")
    player.key("Enter")
    assert player.reads("Saved as Клуб 1-30.yaml")
    path = rulesets_folder() / "Клуб 1-30.yaml"
    player.key("Down", "Right", "S", "Enter")
    assert changes(load_ruleset(path)) == {"order": "initiative"}
    player.press("Replace it")
    player.key("Enter")
    assert results == [load_ruleset(path)]
    assert changes(*results) == {"order": "initiative", "movement": "variable"}


def test_rules_that_cannot_be_saved_are_still_there(edit):
    write(home(), "a file in the way", "rulesets")
    player, results = edit()
    player.key("Right", "S")
    player.type("Club")
    player.key("Enter")
    assert player.reads("It cannot be saved")
    player.key("Esc", "Enter")
    assert changes(*results) == {"order": "initiative"}


def test_rules_in_force_name_their_argument_and_cannot_be_changed(sit):
    player = sit()
    rules = with_setting(RULES, "matrices.hit.open.long", "5")
    show_rules(player.app, rules, {"matrices.hit.open.long": "Sharpshooters"})
    player.key("+", "Space", "3", "Del")
    assert player.reads(f"Changed by Sharpshooters · {CELL}: 5")
    assert player.app.dialog.form.rules == rules
    player.key("Esc")
    assert player.app.dialog is None


def test_an_argument_picks_one_change_and_goes_back_to_what_was_showing(sit):
    player, picked = sit(), []
    inform(player.app, "Underneath")
    pick_rule(player.app, RULES, lambda *change: picked.append(change))
    player.key("Enter", "Right")
    for label in ("Page: Terrain", "Woods, move cost: value", "Woods, move cost: value"):
        player.press(label)
    player.type("2")
    player.press("Argue for this")
    assert picked == [("terrain.woods.move_cost", "2")]
    assert player.reads("Underneath")


def test_a_weapon_a_row_and_an_argument_are_added_and_others_removed(edit, tmp_path):
    player, results = edit(size=(1024, 600))
    player.press("Page: Weapons")
    player.key("A")
    player.type("Bazooka")
    player.key("Enter", "T")
    player.type("piercing")
    player.key("Enter", "Enter")
    player.press("Machine gun, dice")
    player.key("X")
    assert player.reads("It is used by Aircraft and Vehicle, so it cannot be removed.")
    player.press("Spear, dice")
    player.key("X")
    player.press("Page: Your own rows")
    player.key("A")
    player.type("Armour")
    player.key("Enter")
    for label in ("Ducking", "Firer", "Piercing", "Piercing", "Done", "Add to the die +"):
        player.press(label)
    assert player.reads("If the firer is not piercing, add 2 to the die to duck.")
    assert player.reads("6 → 4+")
    player.key("Enter", "Shift+Tab", "X", "X", "Ctrl+Z", "A")
    player.type("Mud")
    player.key("Enter")
    for label in ("Add an effect", "Forbid", "Done", "Use these rules"):
        player.press(label)

    (rules,) = results
    assert rules.weapons.keys() ^ RULES.weapons.keys() == {"bazooka", "spear"}
    assert rules.weapons["bazooka"].traits == ("piercing",)
    assert rules.rows == (Row(matrix="duck", name="Armour", firer=("not piercing",), by=2),)
    assert rules.ready_made.keys() ^ RULES.ready_made.keys() == {"rally", "mud"}
    save_ruleset(rules, tmp_path / "club.yaml")
    assert load_ruleset(tmp_path / "club.yaml") == rules


def test_a_name_that_is_ended_by_a_click_is_kept(edit):
    player, results = edit()
    player.press("Page: Weapons")
    player.key("A")
    player.type("Flamer")
    for label in ("Dice +", "Done", "Page: Ready-made arguments"):
        player.press(label)
    player.key("A")
    player.type("Mud")
    for label in ("Add an effect", "Forbid", "Done", "Use these rules"):
        player.press(label)
    assert (results[0].weapons["flamer"].dice, results[0].ready_made["mud"].name) == (2, "Mud")


def test_what_a_battle_uses_is_kept(tmp_path):
    rules = "rules: {troops: {camel: {fixed: 7, variable: 2d6, weapon: jezail}}, weapons: {jezail: {range: 18}}}\n"
    battle = load_scenario(
        write(tmp_path, rules + YARD.replace("Guard, type: infantry", "Guard, type: camel"))
    )
    with pytest.raises(ValueError, match="used by Guard, so it cannot be removed"):
        without_record(battle.rules, battle, "troops", "camel")
    with pytest.raises(ValueError, match="so it keeps its name"):
        with_record(battle.rules, battle, "terrain", "building", {"name": "House", "shape": "area"})
    reset = with_what_is_used(RULES, battle)
    assert (reset.troops["camel"].weapon, reset.weapons["jezail"].range) == ("jezail", 18)


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        (Row(matrix="hit", name="", melee=3), "For everyone, the need to hit is 3+ in melee."),
        (
            Row(matrix="duck", name="", firer=("not rifle",), target=("vehicle", "big"), short=2, long=7),
            "If the firer has no rifle and the target is of the type vehicle and is big, "
            "the need to duck is 2+ in melee and at short range; out of reach at long range.",
        ),
    ],
)
def test_a_row_reads_as_a_sentence(row, sentence):
    assert row_sentence(RULES, row) == sentence
