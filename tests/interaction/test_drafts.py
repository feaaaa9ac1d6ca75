"""What is half done comes back after a crash, on the same kind of screen, to its own seat only."""

import json
import shutil
from itertools import count

import pytest

from tests.doors import Game
from tests.phones.seats import GUARDS, RIFLES, SCOUTS
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish
from tests.window.player import game_from

CARDS = "battle-matrix-cards"


@pytest.fixture
def start(tmp_path):
    def start(switches="", base="battle-matrix", **options):
        return game_from(tmp_path, skirmish(switches, base), seed=1, save=tmp_path / "game.battle", **options)

    return start


@pytest.fixture
def crashed(tmp_path):
    """Gives a function that opens a copy of the files as they are, with no chance for the game to close."""
    numbers = count()

    def crashed():
        folder = tmp_path / f"copy {next(numbers)}"
        folder.mkdir()
        for file in tmp_path.glob("game.battle*"):
            if file.suffix != ".lock":
                shutil.copy(file, folder)
        return Game.open(folder / "game.battle")

    return crashed


def phones(game, *seats):
    thumbs = [Thumb(game, seat) for seat in seats]
    for thumb in thumbs:
        if "Keep them all" in thumb.buttons:
            thumb.press("Keep them all")
    return thumbs


def all_of(thumb):
    return json.dumps(thumb.handset.frame().parts)


def test_an_argument_on_a_phone(start, crashed):
    blue, _ = phones(game := start(base=CARDS), "blue", "red")
    blue.press("Argue", "Fill in", "In secret")
    blue.enter("Say it", "The bridge is mined")
    blue.press("Add an effect", "Forbid")
    blue.tap(GUARDS)
    game.save_drafts(now=0)
    blue, red, table = phones(crashed(), "blue", "red", "table")
    blue.press("Done")
    assert blue.entries()[0]["text"] == "The bridge is mined" and blue.reads("Guards")
    assert "mined" not in all_of(red) + all_of(table)


def test_an_argument_in_the_window_comes_back_behind_the_curtain(sit, start, crashed):
    player = sit(start(base=CARDS))
    player.key("Space", "A", "Ctrl+F", "S")
    player.fill_in("y", "The bridge is mined")
    again = sit(crashed())
    assert again.reads("Over to Blue") and not again.reads("mined")
    again.key("Space")
    assert again.reads("The bridge is mined") and again.session.floor == "blue.1"


def test_a_secret_draft_is_not_shown_while_secrets_are_hidden(sit, start):
    player = sit(start())
    player.key("Space", "N", "A", "Ctrl+F", "S")
    player.fill_in("y", "The bridge is mined")
    player.key("Esc", "Esc", "H", "A")
    assert player.view.seat == "table" and "Back to the one I was making" not in player.buttons
    player.key("Ctrl+F")
    assert not player.reads("mined")
    player.key("Esc", "Esc", "Space", "A", "Ctrl+B")
    assert player.reads("The bridge is mined")


def test_a_move_on_a_phone(start, crashed):
    blue, _ = phones(game := start(), "blue", "red")
    blue.tap(SCOUTS)
    blue.drag(SCOUTS, (27, 20))
    game.save_drafts(now=0)
    blue, red = phones(crashed(), "blue", "red")
    assert not red["marks"]["over"]
    blue.press("Move")
    assert (27, 20) in [counter.centre for counter in red.view.counters]


def test_a_move_in_the_middle_of_a_drag(sit, start, crashed):
    player = sit(start())
    player.key("Space")
    player.pick_up(RIFLES)
    player.point_at((10, 19))
    player.send()  # It is saved once the pointer rests.
    again = sit(crashed())
    assert not again.reads("Move Rifles")
    again.key("Space")
    assert again.reads("Move Rifles")
    again.key("Enter")
    assert again.piece("Rifles").centre == pytest.approx((10, 19), abs=0.1)


def test_dice(sit, start, crashed):
    player = sit(start("saves: none, ducking: false, morale: false", dice="typed"))
    player.key("Space", "N", "1", "Enter")
    player.click(RIFLES)
    player.click(GUARDS)
    player.key("6", "6")
    (blue,) = phones(crashed(), "blue")
    assert blue.reads("6 6 – –")
    blue.press("1", "1", "Confirm")
    assert len(blue.piece("Guards").stands) == 1


def test_fire_all(sit, start, crashed):
    (blue,) = phones(game := start("saves: none, hits: mark"), "blue")
    blue.press("Finish moving", "Fire all", "Fire ")
    blue.handset.carry_on(0)
    game.save_drafts(now=0)
    assert [bool(blue.piece(name).stands[0].fired) for name in ("Rifles", "Gunners")].count(True) == 1
    again = sit(crashed())
    again.key("Space")
    again.wait(3)
    assert all(again.piece(name).stands[0].fired for name in ("Rifles", "Gunners"))


def test_undoing_an_argument_gives_its_words_back(start):
    blue, red, umpire = phones(start(base=CARDS, umpired=True), "blue", "red", "umpire")
    blue.press("Argue", "Fill in")
    blue.enter("Say it", "A lark sings")
    blue.press("Roll")
    assert blue.view.arguments_made == 1
    umpire.press("Undo", "The last action")
    blue.press("Argue", "Back to the one I was making")
    assert blue.entries()[0]["text"] == "A lark sings" and red.view.arguments_made == 0
