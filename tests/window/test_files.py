"""Never losing an evening's play."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from battlematrix.battle.actions import EndTurn
from battlematrix.disk.home_folder import home
from battlematrix.ui.settings import Settings, games_folder
from tests.doors import Game
from tests.window.fields import skirmish
from tests.window.player import game_from


@pytest.fixture
def played(sit, tmp_path):
    """A player who has made one move."""
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space")
    player.drag((18, 18), (18, 15))
    return player


def gunners_have_moved(player):
    return player.piece("Gunners").centre == pytest.approx((18, 15), abs=0.1)


def test_one_click_at_the_next_start_carries_on_behind_the_curtain(sit, played):
    played.leave()
    player = sit()
    assert player.reads("Skirmish · Round 1 of 2")
    player.press("Continue")
    assert gunners_have_moved(player)
    assert player.reads("Over to Blue")
    player.key("Space", "Ctrl+Z")
    assert player.piece("Gunners").centre == (18, 18)


def test_a_game_saved_elsewhere_is_offered_too(sit, tmp_path):
    sit(game_from(tmp_path, skirmish(), save=tmp_path / "club night.battle")).leave()
    assert sit().reads("Skirmish · Round 1 of 2")


def test_a_game_that_is_being_played_cannot_be_opened_again(sit, played):
    second = sit()
    second.press("Continue")
    assert second.reads("already being played")


def test_a_full_disk_is_reported_and_play_goes_on_in_another_file(played, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    first, sync = played.session.game.path, os.fsync
    monkeypatch.setattr(Path, "home", lambda: tmp_path)

    def full(handle):
        if os.path.samestat(os.fstat(handle), first.stat()):
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(handle)

    monkeypatch.setattr(os, "fsync", full)
    played.drag((9.25, 16), (9.25, 19))
    assert played.reads("no space left on device")
    assert played.piece("Rifles").centre == (10, 16)
    played.press("Choose another folder")
    played.press("stick")
    played.press("Use this folder")
    assert played.piece("Rifles").centre[1] > 18
    (second,) = stick.glob("*.battle")
    assert Game.open(second, read_only=True).view("blue").units == played.view.units
    assert len(Game.open(first, read_only=True).view("blue").log) == len(played.view.log) - 1


def test_a_new_game_that_cannot_be_saved_asks_for_a_folder(sit, tmp_path, monkeypatch):
    home().mkdir()
    games_folder().write_text("a file in the way", encoding="utf-8")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    player = sit()
    player.press("Learn to play")
    assert player.reads("The game cannot be saved")
    player.key("Enter", "Enter")
    assert player.reads("over to Blue")
    assert len(list(tmp_path.glob("first-contact-*.battle"))) == 1


def test_a_damaged_game_is_played_on_in_a_new_file(sit, played):
    played.drag((9.25, 16), (9.25, 19))
    path = played.session.game.path
    played.leave()
    damaged = path.read_bytes()[:-40] + b"\n"
    path.write_bytes(damaged)
    player = sit()
    player.press("Continue")
    player.press("Play on from before it")
    player.press("Close")
    assert gunners_have_moved(player)
    assert player.piece("Rifles").centre == (10, 16)
    assert player.session.game.path != path
    assert path.read_bytes() == damaged


def test_a_file_that_is_both_read_only_and_newer_says_so(sit, tmp_path):
    (path := tmp_path / "theirs.battle").write_bytes(b'{"format": 99, "game": "battle"}\n')
    (tmp_path / "theirs.battle.lock").mkdir()  # No lock can be made, as in a read-only folder.
    player = sit()
    player.drop(path)
    player.press("Play on in a new file")
    assert player.reads("newer Battle Matrix")


def test_a_game_that_the_settings_cannot_remember_says_where_it_is(sit, tmp_path):
    (home() / "settings.json").mkdir(parents=True)
    player = sit(game_from(tmp_path, skirmish(), save=tmp_path / "stick.battle"))
    assert player.reads("next time use Open a file")


def test_a_mistyped_scenario_dropped_on_the_window_says_where_and_why(sit, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(skirmish().replace("woods", "wodds"), encoding="utf-8")
    player = sit()
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert player.reads("line 8")
    assert player.reads("Did you mean 'woods'?")


def test_a_scenario_can_be_opened_from_the_start_screen(sit, tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text(skirmish(), encoding="utf-8")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    player = sit()
    player.press("Open a file")
    player.press("mine.yaml")
    player.press("Start")
    assert player.view.name == "Skirmish"


def test_options_reach_the_game_and_are_remembered(sit):
    first = sit()
    for label in ("Options", "Centimetres", "Each side clicks", "Done"):
        first.press(label)
    player = sit()
    player.press("Learn to play")
    assert (set(player.view.dice.values()), player.app.settings.centimetres) == ({"click"}, True)


@pytest.mark.parametrize(
    ("stored", "centimetres"),
    [(b"\x00\x00", False), (b"[1]", False), (b'\xef\xbb\xbf{"centimetres": true, "dice": "loaded"}', True)],
)
def test_damaged_settings_keep_what_can_be_read(stored, centimetres):
    home().mkdir()
    (home() / "settings.json").write_bytes(stored)
    assert Settings.load().model_dump() == Settings(centimetres=centimetres).model_dump()


def test_a_newer_releases_game_is_listed_as_that_and_is_not_offered_to_continue(sit):
    (folder := home() / "games").mkdir(parents=True, exist_ok=True)
    (folder / "theirs.battle").write_bytes(b'{"format": 99, "game": "battle"}\n')
    player = sit()
    player.press("Saved games")
    assert player.reads("theirs · saved by a newer Battle Matrix")
    assert not player.reads("unreadable") and "Continue" not in player.buttons


def saved(tmp_path, name):
    game = game_from(tmp_path, skirmish(), seed=1)
    games_folder().mkdir(parents=True, exist_ok=True)
    game.save_as(path := games_folder() / name)
    for side in ("blue", "red", "blue"):
        game.act(side, EndTurn(), game.number(side))
    return game, path


def test_a_damaged_game_is_marked_and_says_how_much_is_sound(sit, tmp_path):
    game, path = saved(tmp_path, "torn.battle")
    game.close()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:2], b"garbage\n", *lines[3:]]))
    for _ in ("read", "from the cache"):
        player = sit()
        player.press("Saved games")
        assert player.reads("Round 1 of 2, then damaged") and player.reads("torn.battle")
    player.press("Continue")
    assert player.reads("reaches") and "Play on from before it" in player.buttons


def test_a_saved_game_is_deleted_by_moving_it_but_not_while_it_is_being_played(sit, tmp_path):
    game, path = saved(tmp_path, "old.battle")
    path.with_name("old.battle.links").write_bytes(b"{}")
    (home() / "deleted").mkdir()
    (home() / "deleted" / "old.battle").write_bytes(b"an earlier one")
    player = sit()
    player.key("G", "Del", "Enter")
    assert player.reads("It was not deleted") and path.exists()
    game.close()
    whole = path.read_bytes()
    player.key("Esc", "Del", "Enter")
    assert not list(games_folder().iterdir()) and "Continue" not in player.buttons
    assert {each.name: each.read_bytes() for each in (home() / "deleted").iterdir()} == {
        "old.battle": b"an earlier one",
        "old 2.battle": whole,
        "old 2.battle.links": b"{}",
    }
