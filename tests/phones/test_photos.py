"""Photographs that are sent to the server, and read in a process of their own."""

import json

from battlematrix.photo.jobs import MOST_BYTES
from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag
from tests.battle.kit import Table, unit
from tests.phones.wire import Reader

BYTES = {"content-type": "application/octet-stream"}


def small_game():
    return Table([unit("Rifles", (8, 5))], [unit("Picket", (12, 13))], table={"width": 24, "depth": 16}).game


def test_a_picture_is_read_for_its_seat_alone_and_is_not_kept(host, tmp_path):
    game = small_game()
    game.save_as(tmp_path / "game.battle")
    with game:
        wire = host(game)
        red, blue = Reader(wire, "red"), Reader(wire, "blue")
        scene = Scene((24, 16), [*corner_markers((24, 16)), tag(50, (11, 7), 180)])
        photo, heard = render(scene, Shot(size=(800, 600)))[0], blue.frame["serial"]
        assert json.loads(wire.fetch(wire.path("red", "/photo"), photo, **BYTES).body) == {"complaint": ""}
        # Tag 50 is on the counter that is printed 7.
        red.until(lambda: red.frame["play"]["title"] == "Whose is tag 7?")
        assert Reader(wire, "blue").frame["serial"] == heard
    assert not any(b"JFIF" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_an_upload_needs_a_players_link_and_has_a_limit(host):
    wire = host(small_game())
    assert wire.fetch("/nobody/photo", b"x", **BYTES).status == 404
    assert wire.fetch(wire.path("table", "/photo"), b"x", **BYTES).status == 403
    refusal = wire.fetch(wire.path("red", "/photo"), b"", **BYTES, **{"content-length": MOST_BYTES + 1})
    assert (refusal.status, refusal.body) == (413, b"The picture is larger than the limit of 30 MB.")
