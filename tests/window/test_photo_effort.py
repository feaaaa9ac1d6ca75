"""Photographs at the window: how few inputs they take, and what the table window shows meanwhile."""

import numpy as np
import pytest

from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.photo import jobs
from battlematrix.photo.heights import place_tags
from battlematrix.ui.projector.photo_light import SECONDS
from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag
from tests.battle.kit import Table, dummy, hidden, unit
from tests.photo.pictures import _read_here  # noqa: F401

TABLE = (36, 24)
FIFTEEN = [(6 + 6 * (n % 5), 3 + 3 * (n // 5)) for n in range(15)]


def game(real=0):
    red = [hidden("Ambush", at) if n == real else dummy(at) for n, at in enumerate(FIFTEEN)]
    return Table(red, [unit("Picket", (18, 22))], table={"width": 36, "depth": 24}).game


def picture(path, places):
    tags = [tag(10 + n, at, 40 * n, disc=1.5) for n, at in enumerate(places)]
    path.write_bytes(render(Scene(TABLE, [*corner_markers(TABLE), *tags]), Shot(size=(1200, 900)))[0])
    return path


def test_entering_a_whole_sides_moves_from_the_real_table(sit, tmp_path, monkeypatch):
    """Fifteen counters, whose tags have never been seen. A drop counts as one input, and the shutter as another."""
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)
    red = sit(game())
    red.key("Space")
    ends = [(x + 1, y + 4.5) for x, y in FIFTEEN]
    red.presses = 2
    red.drop(picture(tmp_path / "table.jpg", ends))
    red.key("Enter", "Enter")
    assert red.presses <= 4
    moved = [red.session.game.view("umpire").piece(each.id) for each in game().view("umpire").counters]
    starts = [each.centre for each in game().view("umpire").counters]
    assert [each.centre for each in moved] == [pytest.approx((x + 1, y + 4.5), abs=0.1) for x, y in starts]
    before = red.view
    (tmp_path / "notes.png").write_bytes(b"no picture")
    red.drop(tmp_path / "notes.png")
    assert red.reads("not a picture") and red.view is before


def test_the_table_window_lights_the_table_alike_for_twins_and_part_of_it_will_do(room):
    room.plug_in((1080, 720))
    whole = ((-0.5, -0.5), (1079.5, -0.5), (1079.5, 719.5), (-0.5, 719.5))
    lights = []
    for real in (0, 7):
        red = room.projecting(game(real), whole, table_look="overlay")
        red.key("Space")
        red.wait(0.6)
        red.key("K")
        lights.append(red.picture())
        red.key("Esc") if real else red.send(after=SECONDS)
        assert red.picture().mean() < 50 < 200 < lights[-1].mean()
        red.leave()
    assert np.array_equal(*lights)

    scene = Scene(TABLE, [tag(10 + n, at, disc=1.5) for n, at in enumerate(FIFTEEN)])
    scene.projected = lights[0][..., 0].T / lights[0].max()
    photo, plain = render(scene, Shot(tilt=25, side=180, size=(1300, 975), part=(1, 1, 27, 19)))
    found = {each.tag: each.at for each in place_tags(jobs.read(photo, TABLE))}
    assert 12 <= len(plain) < 15 and plain <= found.keys()
    assert all(at == pytest.approx(FIFTEEN[number - 10], abs=0.15) for number, at in found.items())
