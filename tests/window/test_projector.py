"""Setting a projector up from the console, and everything that can go wrong with it."""

import json
import math
import os

import pygame
import pytest

from battlematrix.disk.home_folder import home
from battlematrix.ui import main_loop
from battlematrix.ui.projector import displays
from battlematrix.ui.projector.calibration_page import read_length
from battlematrix.ui.projector_calibration import fault_in
from battlematrix.ui.settings import Settings
from tests.window.fields import skirmish
from tests.window.player import game_from
from tests.window.room import SKEWED

SECRET = "Scouts"
"""The name of Blue's hidden unit."""


def at_the_marks(room):
    host = room.start()
    host.press("Projector")
    host.key("Enter", "Enter")
    return host


def showing_secrets(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish()), table_look="overlay")
    host.key("Space")
    assert host.reads(SECRET)
    return host


def test_four_drags_calibrate_it_and_the_next_start_remembers(room):
    host = at_the_marks(room)
    for start, end in zip(host.table.measuring.corners, SKEWED, strict=True):
        host.drag_pixels(start, end)
    host.key("2", "Right", "Shift+Down")
    host.key("W")
    host.type("6 ft")
    host.key("Tab")
    host.type("48")
    host.key("Enter")
    assert host.reads("Width 72″") and host.reads("Depth 48″")
    host.key("Enter", "Enter")
    before = host.picture()
    host.leave()
    again = room.start()
    made = again.table.calibration
    assert (made.width, made.depth) == (72, 48)
    assert max(map(math.dist, made.corners, (SKEWED[0], (851, 35), *SKEWED[2:]))) < 0.71
    assert (again.picture() == before).all()
    assert not again.app.projector.page_open


def test_each_display_has_its_own_calibration(room):
    room.places.append(pygame.Rect(3000, 0, 960, 540))
    host = room.projecting()
    host.key("F5", "3")
    assert host.reads("not to scale until it is calibrated")
    host.fill_in("t", "55")
    host.key("Enter")
    # A 55″ screen of 16:9 is 55 × 16 / √337 wide.
    assert host.reads("Calibrated to a rectangle of 47.9″ × 27″")
    host.key("2")
    assert host.reads("Calibrated to a rectangle of 36″ × 24″")


def test_a_flip_mirrors_the_picture(room):
    host = at_the_marks(room)
    far_left, far_right, *_ = host.table.measuring.corners
    host.key("F", "Enter")
    homography = host.table.calibration.homography
    assert homography.pixel((0, 0)) == pytest.approx(far_right)
    assert homography.pixel((48, 0)) == pytest.approx(far_left)


@pytest.mark.parametrize(
    ("corners", "words"),
    [
        (((0, 0), (400, 0), (0, 300), (400, 300)), "Two sides cross"),
        (((0, 0), (400, 300), (400, 0), (0, 300)), "Two sides cross"),
        (((0, 0), (200, 2), (400, 0), (0, 300)), "Corners 1, 2 and 3 are in a line"),
        (((0, 0), (100, 0), (200, 0), (300, 0)), "in a line"),
        (((0, 0), (400, 0), (405, 5), (0, 300)), "Corners 2 and 3 are almost in one place"),
        (((0, 0), (400, 0), (100, 100), (0, 300)), "Corner 3 is inside the other three"),
    ],
)
def test_corners_that_cannot_be_a_rectangle_are_refused(corners, words):
    assert words in fault_in(corners)


def test_a_refusal_is_said_and_keeps_the_old_calibration(room):
    host = room.projecting()
    host.key("F5", "C")
    host.drag_pixels(SKEWED[0], (950, 200))
    assert host.reads("Two sides cross")
    host.key("Enter")
    assert "Done" not in host.buttons
    host.fill_in("w", "wide")
    assert host.reads("“wide” is not a length from 6″ to 600″")
    host.key("Esc")
    assert Settings.load().calibrations["2"].corners == SKEWED


def test_lengths_are_read_as_people_type_them():
    for text in ("48", " 48″", '48"', "4 FT", "4'", "121,92 cm", "1.2192m", "1219.2 mm"):
        assert read_length(text, "in") == pytest.approx(48)
    assert read_length("254", "cm") == pytest.approx(100)
    for text in ("", "0", "-48", "5", "601", "nan", "1e2", "4 yards", "48x36"):
        assert read_length(text, "in") is None


def test_a_changed_resolution_is_noticed_and_loses_nothing(room):
    room.projecting().leave()
    room.plug_in((640, 360))
    host = room.start()
    host.send()
    assert host.reads("The resolution has changed from 960×540 to 640×360")
    assert host.table.calibration is None
    host.key("Enter")
    assert host.table.measuring.corners[0] == pytest.approx((130 * 2 / 3, 40), abs=0.5)
    host.leave()
    room.plug_in()
    assert room.start().table.calibration.corners == SKEWED


def test_a_resolution_that_changes_during_play_is_noticed(room, tmp_path):
    host = showing_secrets(room, tmp_path)
    room.plug_in((640, 360))
    host.table.window.size = (640, 360)
    host.send()
    assert host.reads("The resolution has changed")


def test_a_lost_display_hides_the_secrets_and_one_key_brings_the_table_back(room, tmp_path):
    host = showing_secrets(room, tmp_path)
    before, number = host.picture(), host.view.number
    room.unplug()
    host.send()
    assert host.reads("The table's display has gone") and not host.reads(SECRET)
    assert host.table.window is None
    room.plug_in()
    host.send()
    host.key("Enter")
    # The layer of pieces is packed after its first frame, and SDL rounds a packed blend differently.
    assert abs(host.picture() - before).max() <= 1
    host.key("Enter")
    assert host.reads(SECRET) and host.view.number == number


def test_a_table_window_that_the_system_puts_over_the_console_is_closed(room, tmp_path):
    host = showing_secrets(room, tmp_path)
    host.table.window.position = (0, 0)
    host.send()
    assert host.table.window is None
    assert host.reads("is now mirroring this one") and not host.reads(SECRET)


def test_a_closed_table_window_comes_back_with_one_click(room, tmp_path):
    host = showing_secrets(room, tmp_path)
    before = host.picture()
    host.at_table(pygame.WINDOWCLOSE)
    host.drag((10, 16), (10, 18))
    assert host.app.running and host.table.window is None
    assert host.piece("Rifles").centre[1] == pytest.approx(18, abs=0.1)
    host.key("Ctrl+Z")
    host.press("Projector")
    host.key("F7")
    assert host.reads(SECRET)
    assert (host.picture() != before).mean() < 0.02


@pytest.mark.parametrize("mirrored", [True, False])
def test_mirrored_displays_or_only_one_are_said_before_any_secret(room, tmp_path, mirrored):
    room.projecting().leave()
    room.plug_in(at=(0, 0)) if mirrored else room.unplug()
    # Against the computer there is no curtain, so the secrets would be on screen at once.
    host = room.start(game_from(tmp_path, skirmish(), bots={"red": "random"}))
    assert host.reads("The displays are mirrored" if mirrored else "only one display")
    host.key("Space", "2")
    assert host.table.window is None and not host.reads(SECRET)
    host.key("Enter")
    assert host.reads(SECRET)


def test_a_mac_offers_to_restart_and_then_finds_the_projector(room, monkeypatch):
    started = []
    monkeypatch.setattr(displays, "LISTED_ONLY_AT_START", True)
    monkeypatch.setattr(os, "execv", lambda program, arguments: started.append(arguments[1:]))
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(main_loop, "put_off_full_collections", lambda: None)
    room.unplug()
    host = room.start()
    host.key("F5")
    host.press("Restart")
    host.app.run()
    assert started == [["-m", "battlematrix", "play"]]
    host.leave()
    room.plug_in()
    host = room.start()
    host.key("F5")
    assert host.reads("Show the table on display 2") and not host.reads("Restart")


def test_a_console_dragged_onto_the_table_hides_its_secrets(room, tmp_path):
    host = showing_secrets(room, tmp_path)
    host.window.position = room.places[1].topleft
    host.send()
    assert host.reads("This window is on the table's display") and not host.reads(SECRET)


@pytest.mark.parametrize(
    "damage",
    [
        {"corners": [[0, 0], [400, 0], [0, 300], [400, 300]]},
        {"corners": [[0, 0], [400, 0]]},
        {"corners": [[0, 0], [4000, 0], [400, 300], [0, 300]]},
        {"width": float("nan")},
        {"depth": 0},
        {"size": "large"},
        {"choices": {"36x24": {"show": "some"}}},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_damaged_calibration_is_said_and_costs_no_other_setting(room, damage):
    good = {"size": [960, 540], "corners": SKEWED, "width": 36, "depth": 24}
    stored = {"projecting": True, "table_display": "2", "table_look": "overlay"}
    home().mkdir()
    (home() / "settings.json").write_text(
        json.dumps({**stored, "calibrations": {"2": good | damage, "3": good}})
    )
    host = room.start()
    assert host.reads("calibration in settings.json is damaged")
    kept = Settings.load()
    assert (list(kept.calibrations), kept.table_look, kept.unreadable) == (["3"], "overlay", [])


@pytest.mark.parametrize(
    "text", [b"", b'{"calibrations": {"2": {"si', b"\xff\xfe\x00", b"[1]", b'{"calibrations": [3]}']
)
def test_an_unreadable_settings_file_does_not_stop_a_new_calibration(room, text):
    home().mkdir()
    (home() / "settings.json").write_bytes(text)
    assert "any others are reset" in Settings.load().take_news()
    at_the_marks(room).key("Enter")
    assert Settings.load().calibrations["2"].width == 48
