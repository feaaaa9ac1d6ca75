"""Choosing a scenario, and setting up a game of it."""

import pytest

from battlematrix.battle.game import Game, read_saved
from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_scenario
from battlematrix.ui.settings import Settings, games_folder, rulesets_folder
from battlematrix.ui.start import screen as start_screen
from tests.content.files import write

CAMELS = """
name: Camels
table: {width: 24, depth: 18}
rules:
  base: pbom-cards
  troops: {camelry: {fixed: 7, variable: 1d6, weapon: jezail, symbol: cavalry}}
  weapons: {jezail: {range: 9}}
  terrain: {wadi: {cover: soft, look: trench}}
terrain: [{kind: wadi, area: [[2, 7], [9, 7], [9, 10]]}]
sides:
  - {id: red, units: [{type: camelry, at: [12, 3]}]}
  - {id: blue, units: [{type: infantry, at: [12, 15]}]}
"""


@pytest.fixture
def camels(tmp_path, monkeypatch):
    """The only scenario on the start screen."""
    path = write(tmp_path, CAMELS, "camels.yaml")
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: {"camels": path})
    return path


@pytest.fixture
def player(sit, camels):
    player = sit()
    player.key("U")
    return player


def started():
    """The header of the game that was started."""
    (path,) = games_folder().glob("*.battle")
    return read_saved(path).header


def test_six_bundled_scenarios_are_shown_at_once_and_one_click_starts_one(sit):
    player = sit()
    later = ("toy-soldiers", "grand-battle")
    names = {load_scenario(path).name for path in bundled("scenarios") if path not in later}
    shown = [label for label in player.buttons if label in names]
    assert (shown[0], set(shown)) == ("First contact", names)
    assert player.buttons.count("Set up") == len(names)
    player.press("Bocage")
    assert started().scenario == load_scenario("bocage-1944")


def test_more_scenarios_than_fit_are_on_further_pages(sit, tmp_path, monkeypatch):
    paths = {n: write(tmp_path, CAMELS.replace("Camels", f"Raid {n}"), f"{n}.yaml") for n in range(1, 8)}
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: paths)
    player = sit()
    assert player.reads("Raid 6")
    player.key("PgDn", "1")
    assert started().scenario.name == "Raid 7"


def test_setting_up_nothing_plays_the_scenario_as_written(player, camels):
    player.press("Start")
    assert started().scenario == load_scenario(camels)


def test_another_preset_keeps_what_only_the_scenario_defines(player):
    player.key("Down", "Down")
    assert not player.reads("70 cards")
    player.press("Start")
    rules = player.view.rules
    assert (rules.name, rules.weapons["jezail"].range, rules.terrain["wadi"].cover) == (
        "battle-matrix",
        9,
        "soft",
    )


def test_players_umpire_and_dice_reach_the_game(player, monkeypatch):
    new, options = Game.new, []
    monkeypatch.setattr(Game, "new", lambda *given, **named: options.append(named) or new(*given, **named))
    for label in ("Red: 3", "A person", "Real dice", "Names"):
        player.press(label)
    player.type("Ann, Борис")
    player.press("Start")
    assert [side.player_names for side in started().scenario.sides] == [
        ("Red 1", "Red 2", "Red 3"),
        ("Ann", "Борис"),
    ]
    assert options == [{"dice": "typed", "umpired": True, "bots": {}, "lenient": False, "real_cards": False}]
    assert Settings.load().dice == "typed"


def test_two_players_of_one_name_are_told_so(player):
    player.key("N")
    player.type("Ann, Ann")
    player.key("Enter", "Enter")
    assert player.reads("Red: Two players are called 'Ann'")
    player.key("N")
    player.type("e")
    player.key("Enter", "Enter")
    assert started().scenario.sides[0].players == ("Ann", "Anne")


@pytest.mark.parametrize(
    ("offer", "packs", "empty"), [("Use 3 packs", 3, "end"), ("Reshuffle", 1, "reshuffle")]
)
def test_a_pack_that_may_not_last_is_mended_with_one_click(player, offer, packs, empty):
    assert player.reads("will last to the final round")
    player.key("1", "1", "2", "2")
    assert player.reads("With 6 players, the 70 cards may run out as early as round 3 of 10")
    player.press(offer)
    assert not player.reads("ends the game")
    player.key("Enter")
    assert (player.view.rules.packs, player.view.rules.empty_pack) == (packs, empty)


def test_changed_rules_survive_a_look_at_another_ruleset(player):
    player.key("C", "Right", "Enter", "Down", "Up")
    assert player.reads("1 rule changed")
    player.key("Enter")
    assert player.view.rules.order == "alternate"


def test_a_saved_ruleset_is_offered_for_later_games(sit, player):
    player.key("C", "Right", "S")
    player.type("Club night")
    player.key("Enter", "Esc")
    assert "Club night" in player.buttons
    write(rulesets_folder(), "base: pbom\nhits: marc", "broken.yaml")
    later = sit()
    later.key("U")
    assert later.reads("Did you mean 'mark'?")
    later.key("Up", "Enter")
    assert (later.view.rules.name, later.view.rules.order) == ("Club night", "alternate")


def test_arrows_pick_the_card_that_has_the_keys_and_take_enter_from_continue(sit, tmp_path, monkeypatch):
    paths = {n: write(tmp_path, CAMELS.replace("Camels", f"Raid {n}"), f"{n}.yaml") for n in range(7)}
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: paths)
    player = sit()
    player.key("Right", "Down", "U")
    assert player.reads("Set up: Raid 4")
    player.key("Enter", "Esc", "S", "Down", "Down", "Enter")
    assert player.view.name == "Raid 6"
