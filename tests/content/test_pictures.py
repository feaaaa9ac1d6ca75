"""A table's picture, from its file to the saved game and each place that draws it."""

import base64
import io
import json
import struct
import zlib

import pygame
import pytest
from PIL import Image, ImageOps

from battlematrix.content.loading import load_scenario
from battlematrix.content.picture_encoding import open_picture
from battlematrix.drawing.snapshot import png_of
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.errors import BadFile
from battlematrix.phones.pictures import Ground, paint
from battlematrix.public.game import json_of
from tests.doors import Game

RED, BLUE = (200, 0, 0), (0, 0, 200)


def halves(size=(80, 40)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def scenario_with(folder, picture="art/map.png", more=""):
    path = folder / "battle.yaml"
    path.write_text(
        f"name: Mat\ntable:\n  width: 40\n  depth: 20\n  picture: {picture}\n{more}sides: [{{id: a}}, {{id: b}}]\n",
        encoding="utf-8",
    )
    return path


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "art").mkdir()
    halves().save(tmp_path / "art" / "map.png")
    return tmp_path


def colour_at(data, across, down=0.5):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    return pytest.approx(image.getpixel((image.width * across, image.height * down)), abs=8)


def test_a_saved_game_shows_it_with_nothing_beside_it(folder):
    Game.new(scenario_with(folder, "art\\map.png"), save=folder / "game.battle").close()
    (folder / "art" / "map.png").unlink()
    view = Game.open(folder / "game.battle", read_only=True).view("table")
    phone = paint(Ground(view.field.table, (), {}, 200))
    for drawn in (png_of(view), phone):
        assert (colour_at(drawn, 0.25), colour_at(drawn, 0.75)) == (RED, BLUE)
    assert view.field.table.picture and view.field.table.picture not in json.dumps(json_of(view))


def test_zoomed_in_it_stays_under_the_same_inches(folder):
    table = load_scenario(scenario_with(folder)).table
    # At 50 pixels an inch from 18″, the change of colour at 20″ is at pixel 100.
    drawn = GroundPainter(table, (), {}).paint((200, 50), (-900, -300), 50)
    assert drawn.get_at((50, 20))[:3] == pytest.approx(RED, abs=25)
    assert drawn.get_at((150, 20))[:3] == pytest.approx(BLUE, abs=25)


def test_terrain_and_credit_are_drawn_over_it(folder):
    more = "  credit: © Someone\nterrain: [{kind: woods, area: [[4, 4], [14, 4], [14, 14], [4, 14]]}]\n"
    scenario = load_scenario(scenario_with(folder, more=more))
    drawn = GroundPainter(scenario.table, scenario.terrain, scenario.rules.terrain).paint(
        (400, 200), (0, 0), 10
    )
    red, green, *_ = drawn.get_at((90, 90))
    assert red > 120 and green > 25, "the wood is tinted, and the picture shows through"
    assert drawn.get_at((40, 90)).g > 120
    assert pygame.transform.average_color(drawn, (360, 192, 40, 8))[2] < 150


def test_it_is_set_upright_reduced_and_rid_of_its_exif(folder):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera at home"
    halves((5000, 100)).save(folder / "photo.jpg", exif=exif)
    data = base64.b64decode(load_scenario(scenario_with(folder, "photo.jpg")).table.picture)
    assert Image.open(io.BytesIO(data)).size == (82, 4096)
    assert (colour_at(data, 0.5, 0.25), colour_at(data, 0.5, 0.75)) == (RED, BLUE)
    assert b"at home" not in data


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (Image.new("I;16", (8, 8), 32896), (128, 128, 128)),
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), (214, 206, 186)),
        (Image.new("RGB", (8, 8), RED).quantize(), RED),
    ],
)
def test_any_kind_of_png(folder, image, colour):
    image.save(folder / "odd.png")
    assert (
        colour_at(base64.b64decode(load_scenario(scenario_with(folder, "odd.png")).table.picture), 0.5)
        == colour
    )


@pytest.mark.parametrize("orientation", range(10))
def test_every_exif_orientation_is_turned_as_pillow_turns_it(orientation):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    Image.frombytes("RGB", (3, 2), bytes(range(18))).save(file, "PNG", exif=exif)
    ours, theirs = open_picture(file.getvalue()), ImageOps.exif_transpose(Image.open(file))
    assert (ours.size, ours.image.tobytes()) == (theirs.size, theirs.tobytes())


def exif_of(*tags):
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


TURNED = (0x0112, 3, 1, b"\6")


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("exif", "size"),
    [
        pytest.param(exif_of(TURNED, (0x011A, 2, 4, b"abc")), (20, 30), id="words for a resolution"),
        pytest.param(exif_of((0x0112, 2, 4, b"top")), (30, 20), id="words for the orientation"),
        pytest.param(b"Exif\0\0not a TIFF header", (30, 20), id="no header"),
        pytest.param(b"Exif\0\0II*\0\x08", (30, 20), id="cut short"),
    ],
)
def test_a_damaged_exif_note_does_not_stop_a_picture(form, exif, size):
    file = io.BytesIO()
    Image.new("RGB", (30, 20)).save(file, form, exif=exif)
    assert open_picture(file.getvalue()).image.size == size


def claiming(png, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda png: png[:60], "cut short"),
        (lambda png: b"name: x", "not a picture"),
        (lambda png: claiming(png, 13000, 12000), "150 megapixels"),
        (lambda png: claiming(png, 90000, 90000), "150 megapixels"),
        (None, "no such file"),
    ],
)
def test_a_bad_picture_is_a_problem_on_its_line(folder, spoil, cause):
    if spoil:
        (folder / "bad.png").write_bytes(spoil((folder / "art" / "map.png").read_bytes()))
    with pytest.raises(BadFile) as refusal:
        load_scenario(scenario_with(folder, "bad.png"))
    (problem,) = refusal.value.problems
    assert problem.line == 5 and cause in problem.message
