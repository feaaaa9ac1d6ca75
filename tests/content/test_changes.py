"""Changing one setting at a time, and saving the result."""

import os
from contextlib import suppress
from random import Random

import pytest

from battlematrix.content.loading import load_ruleset
from battlematrix.content.rows import Row
from battlematrix.content.rule_settings import (
    Setting,
    differences,
    next_value,
    setting_at,
    settings_of,
    with_more_dice,
    with_setting,
)
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import presets, ruleset_text, save_ruleset
from battlematrix.content.setup_changes import rules_for_scenario, with_players
from battlematrix.disk.file_names import file_name_for
from battlematrix.errors import BadFile
from tests.content.files import BARE, SQUARE, scenario, with_rules, write

RULES = load_ruleset("battle-matrix-cards")
ADDITIONS = (
    "weapons: {7.62mm: {range: 40mm}, 007: {range: 1}}, break_point: 50, "
    "troops: {camelry: {fixed: 7, variable: 2d6-1, weapon: 7.62mm}}, "
    "terrain: {wood: {shape: area, impassable: [camelry], look: woods}}, "
    "cards: {no: {name: 'No', points: 0, copies: 1}}, "
    "matrices: {morale: {10: {isolated: 4, group: 4, cover: 3, leader: 2}}}, "
    "ready_made: {up: {name: '1:30', says: '', about: friend, effects: [{kind: status, what: prone, off: yes}]}}"
)


def reloaded(folder, rules):
    save_ruleset(rules, folder / "saved.yaml", overwrite=True)
    return load_ruleset(folder / "saved.yaml")


def test_every_switch_is_a_setting_with_a_title_of_its_own():
    settings = settings_of(RULES)
    reached = {path.split(".")[0] for path in settings}
    assert set(Ruleset.model_fields) - reached == {"name", "stand_base", "ready_made", "rows"}
    assert sum(path.startswith("matrices.") for path in settings) == 18 + 16 + 13 + 28
    assert len({setting.title for setting in settings.values()}) == len(settings)


def test_a_setting_is_found_however_it_is_spelt():
    cell = Setting("matrices.hit.open.short", "To hit, target in the open, short range", "4", ())
    assert setting_at(RULES, " Matrices.HIT.open.short") == cell
    assert setting_at(RULES, "terrain.High Wall.move-cost").path == "terrain.high-wall.move_cost"
    assert setting_at(RULES, "roll per").choices == ("unit", "type", "stand")


@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("hitz", "'hits'"),
        ("woods.cover", "'terrain.woods.cover'"),
        ("name", "no rule"),
        ("matrices", "no rule"),
        ("", "no rule"),
    ],
)
def test_an_unknown_path_gets_a_suggestion(path, advice):
    with pytest.raises(ValueError, match=advice):
        setting_at(RULES, path)


def test_each_setting_reads_its_own_text_back(tmp_path):
    rules = scenario(tmp_path, with_rules(ADDITIONS)).rules
    settings = settings_of(rules)
    assert "weapons.7.62mm.range" in settings
    assert [path for path, each in settings.items() if with_setting(rules, path, each.text) != rules] == []


@pytest.mark.parametrize(
    ("path", "typed", "text"),
    [
        ("hits", "Mark", "mark"),
        ("counters", "no", "false"),
        ("break_point", "50%", "50"),
        ("distances.long", "3ft", "36"),
        ("troops.infantry.variable", "d6 + 2", "1d6+2"),
        ("terrain.woods.height", "None", "none"),
        ("terrain.woods.impassable", "[Vehicle, cavalry]", "[vehicle, cavalry]"),
        ("matrices.morale.20.group", "2", "2"),
    ],
)
def test_a_change_is_the_one_that_a_file_would_make(tmp_path, path, typed, text):
    nested = typed
    for key in reversed(path.split(".")):
        nested = f"{{{key}: {nested}}}"
    changed = with_setting(RULES, path, typed)
    assert changed == scenario(tmp_path, f"{BARE}rules: {nested}").rules
    assert setting_at(changed, path).text == text
    assert differences(RULES, changed) == [path]


@pytest.mark.parametrize(
    ("path", "typed", "cause"),
    [
        ("hits", "marc", "Did you mean 'mark'"),
        ("hits", " ", "not blank"),
        ("ladder.weak", "8", "the most is 7"),
        ("hand", "2.5", "not a whole number"),
        ("see_into", "nan", "not a finite number"),
        ("troops.infantry.fixed", "1d6", "has dice"),
        ("terrain.hedge.sight", "screen", "clear or blocks"),
        ("terrain.road.width", "0", "needs a width"),
        ("terrain.woods.impassable", "[tanks]", "not a troop type"),
        ("distances.short", "13", "cannot be longer than medium"),
    ],
)
def test_a_bad_value_says_why(path, typed, cause):
    with pytest.raises(ValueError, match=cause):
        with_setting(RULES, path, typed)


def test_bands_may_cross_while_changes_end_in_any_order():
    assert with_setting(RULES, "distances.short", "13", strict=False).distances.short == 13


@pytest.mark.parametrize(
    ("path", "down", "up"),
    [
        ("roll_per", "stand", "type"),
        ("hand", "2", "4"),
        ("break_point", "none", "10"),
        ("distances.short", "5", "7"),
        ("distances.eye", "0.4", "1"),
        ("terrain.woods.move_cost", "0.5", "1.5"),
        ("terrain.smoke.height", "none", "0.5"),
        ("troops.artillery.variable", "1d6-2", "1d6"),
    ],
)
def test_steps(path, down, up):
    assert (next_value(RULES, path, -1), next_value(RULES, path, 1)) == (down, up)


def test_only_a_variable_rate_has_dice():
    assert [with_more_dice(RULES, "troops.cavalry.variable", more) for more in (-1, 1)] == ["2", "2d6+2"]
    assert with_more_dice(RULES, "troops.cavalry.fixed", 1) is None


def test_a_saved_ruleset_has_the_nearest_preset_and_what_differs():
    rules = with_setting(with_setting(presets()["pbom-cards"], "packs", "2"), "matrices.morale.20.group", "2")
    assert ruleset_text(rules.model_copy(update={"name": "Club"})) == (
        "format: 1\nname: Club\nbase: pbom-cards\npacks: 2\nmatrices:\n  morale:\n    20: {group: 2}\n"
    )


@pytest.mark.parametrize("name", ["No", "1:30", "null", "007", 'Bob\'s "best" # 2', "Клуб: вечер", "- [x"])
def test_names_stay_text(tmp_path, name):
    rules = RULES.model_copy(update={"name": name})
    assert reloaded(tmp_path, rules) == rules


@pytest.mark.parametrize("preset", presets())
def test_any_changes_load_back_equal(tmp_path, preset):
    rules, chance = scenario(tmp_path, f"{BARE}rules: {{base: {preset}, {ADDITIONS}}}").rules, Random(preset)
    for path in chance.sample(list(settings_of(rules)), 200):
        with suppress(ValueError):
            rules = with_setting(rules, path, next_value(rules, path, chance.choice([-1, 1])))
    assert len(differences(presets()[preset], rules)) > 100
    assert reloaded(tmp_path, rules) == rules


def test_what_is_taken_out_of_a_preset_stays_out(tmp_path):
    base = presets()["battle-matrix"]
    troops = {name: each for name, each in base.troops.items() if name != "cavalry"}
    weapons = {name: each for name, each in base.weapons.items() if name != "hand-to-hand"}
    rules = base.but(name="Club", troops=troops, weapons=weapons)
    assert ruleset_text(rules).endswith("without:\n  troops: [cavalry]\n  weapons: [hand-to-hand]\n")
    assert reloaded(tmp_path, rules) == rules


@pytest.mark.parametrize(
    ("without", "cause"),
    [
        ("weapons: [spaer]", "line 2: weapons: the base has no 'spaer'. Did you mean 'spear'?"),
        ("weapons: rifle", "line 2: weapons: 'rifle' is still used by infantry."),
        ("terrain: [smoke]", "line 2: terrain: 'smoke' is still used by Smoke."),
    ],
)
def test_only_what_is_there_and_unused_can_be_taken_out(tmp_path, without, cause):
    with pytest.raises(BadFile) as caught:
        load_ruleset(write(tmp_path, f"base: battle-matrix\nwithout: {{{without}}}"))
    assert [f"line {each.line}: {each.message}" for each in caught.value.problems] == [cause]


def test_rules_that_lack_cards_of_every_preset_are_saved_whole(tmp_path):
    rules = RULES.model_copy(update={"cards": {"fear": RULES.cards["fear"]}})
    assert "base: " not in ruleset_text(rules).replace("stand_base", "")
    assert reloaded(tmp_path, rules) == rules


def test_a_file_is_replaced_only_when_asked_and_never_by_half(tmp_path, monkeypatch):
    path = write(tmp_path, "mine", "club.yaml")
    with pytest.raises(FileExistsError):
        save_ruleset(RULES, path)

    def full(handle):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_ruleset(RULES, path, overwrite=True)
    assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == ["mine"]


def test_file_names_suit_every_disk():
    names = ["1:30", "../up", "CON", "???", "Клуб"]
    assert [file_name_for(name, "ruleset") for name in names] == [
        "1-30.yaml",
        "up.yaml",
        "CON-ruleset.yaml",
        "ruleset.yaml",
        "Клуб.yaml",
    ]


def test_other_rules_gain_what_only_the_scenario_defines(tmp_path):
    own = scenario(tmp_path, with_rules(ADDITIONS) + f"terrain: [{{kind: wood, area: {SQUARE}}}]")
    other = load_ruleset(write(tmp_path, "base: pbom\nterrain: {wood: {shape: line}}", "other.yaml"))
    rules = rules_for_scenario(other, own)
    assert (rules.weapons["rifle"].range, rules.troops["camelry"].weapon) == (12, "7.62mm")
    assert rules.terrain["wood"].shape == "area"
    assert reloaded(tmp_path, rules) == rules


def test_players_without_a_name_are_called_after_their_side(tmp_path):
    red = scenario(tmp_path, BARE).sides[0]
    assert with_players(red, 3, ["Ann"]).player_names == ("Ann", "Red 2", "Red 3")
    assert with_players(red, 1, ["Ann", "Bob"]).player_names == ("Ann",)


@pytest.mark.parametrize("seed", range(1, 6))
def test_rows_are_saved_in_their_order_whichever_are_taken_out(tmp_path, seed):
    chance, own = Random(seed), Row(matrix="morale", name="Stubborn", by=1)
    rows = chance.sample([*presets()["battle-matrix-1944"].rows, own], 7 - seed % 3)
    rules = presets()["pbom" if seed < 2 else "battle-matrix-1944"].but(
        rows=(own,) if seed < 2 else tuple(rows)
    )
    assert reloaded(tmp_path, rules) == rules
