"""How many clicks, drags and keys each common job takes. Each test counts real events, and then sees it done."""

import pytest

from battlematrix.content.bundled_files import bundled
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.ui.start import screen as start_screen
from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUNNERS, GUARDS = (9.25, 16), (18, 18), (10, 10)
ALL_DUCK = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 1}}}"
ALL_FALL = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 7}}}"


@pytest.fixture
def at(sit, tmp_path, monkeypatch):
    """Gives a function that seats Blue in a turn, with nothing counted yet."""
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: {"one": bundled(shelf)["first-contact"]})

    def seat(*keys, switches="", base="battle-matrix", **options):
        player = sit(game_from(tmp_path, skirmish(switches, base), seed=1, **options))
        player.key("Space", *keys)
        player.presses = 0
        return player

    return seat


def topics(player):
    return [line.topic for line in player.view.log]


def test_from_launch_to_the_first_move_of_the_tutorial(sit, at):
    player = sit()
    player.press("Learn to play")
    player.press("Lift the curtain")
    player.drag(player.piece("1st Platoon").centre, (16, 17.9))
    assert (player.presses, topics(player)[-1]) == (3, "move")


def test_moving_a_unit_and_taking_it_back(at):
    blue = at()
    blue.drag(RIFLES, (9.25, 19))
    assert blue.presses == 1 and [round(stand.y) for stand in blue.piece("Rifles").stands] == [19] * 4
    blue.key("Ctrl+Z")
    assert blue.piece("Rifles").centre == (10, 16)


def test_moving_several_units(at):
    blue = at()
    blue.drag((5, 14.5), (21, 20))
    blue.drag(GUNNERS, (18, 21))
    assert blue.presses == 2
    assert [round(blue.piece(name).centre[1]) for name in ("Rifles", "Gunners")] == [19, 21]


def test_spotting(at):
    blue = at()
    blue.key("S")
    assert blue.view.turn.spotted


@pytest.mark.parametrize(("dice", "clicks"), [("automatic", 2), ("click", 4)])
def test_a_volley_with_ducking_and_morale(at, dice, clicks):
    blue = at("N", switches=ALL_DUCK, dice=dice)
    blue.click(RIFLES)
    blue.click(GUARDS)
    while "Roll" in blue.buttons:
        blue.press("Roll")
    assert (blue.presses, topics(blue)[-3:]) == (clicks, ["fire", "duck", "morale"])


def test_every_unit_fires_at_its_best_target(at):
    blue = at("N", switches="saves: none")
    blue.key("F", "Enter")
    blue.wait(3)
    assert all(stand.fired for name in ("Rifles", "Gunners") for stand in blue.piece(name).stands)


@pytest.mark.parametrize(
    ("argument", "about", "last"),
    [("Low ammunition", GUARDS, ["Roll"]), ("Smoke", (20, 6), ["Roll"])],
)
def test_a_ready_made_argument_with_cards(at, argument, about, last):
    blue = at(base="battle-matrix-cards")
    blue.press("Argue")
    blue.press("Common")
    blue.press(argument)
    blue.click(about)
    for label in last:
        blue.press(label)
    assert blue.presses <= 5 and any(line.topic == "argument" and line.dice for line in blue.view.log)
    assert blue.reads("Blue played")


def test_a_real_die(at):
    blue = at("S", dice="typed")
    blue.key("4")
    blue.wait(2)
    assert blue.reads("Blue looked and rolled 4")


@pytest.mark.parametrize("key", ["N", "Enter", "D"])
def test_declining_a_save(at, key):
    blue = at("N", switches=ALL_FALL, base="battle-matrix-cards")
    blue.click(RIFLES)
    blue.click(GUARDS)
    assert blue.reads("Red: argue to save")
    blue.key(key)
    assert "loss" in topics(blue)


def test_carrying_on_after_a_crash(sit, at):
    blue = at("S")
    played = blue.session.game.view("umpire")
    blue.leave()
    again = sit()
    again.press("Continue")
    assert again.session.game.view("umpire") == played
