"""Pictures and Universal VTT, by command."""

import base64
import json

import pytest
from PIL import Image

from battlematrix.content import limits
from battlematrix.geometry.terrain import Terrain
from battlematrix.importers import maps
from tests.importers.exports import (
    BLUE,
    GREEN,
    RED,
    TRAPEZIUM,
    YELLOW,
    colours,
    photograph,
    quartered,
    saved,
    vtt,
    workbook,
    xy,
)

QUARTERS = [RED, GREEN, BLUE, YELLOW]
PICTURE = saved(quartered())


def size(scenario):
    return scenario.table.width, scenario.table.depth


def sees(scenario, start, end):
    return bool(Terrain(scenario.table, scenario.terrain, scenario.rules).visible([start], [end])[0])


def round_the_middle(table, reach=1):
    x, y = table.width / 2, table.depth / 2
    return colours(
        table, (x - reach, y - reach), (x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)
    )


@pytest.mark.parametrize("version", [0.2, 0.3, 1.0, "1.0", None])
def test_walls_are_shifted_clipped_and_blocked_by_closed_doors(run, version):
    scenario = run("map", vtt(format=version)).content
    assert size(scenario) == (12, 8)
    assert [(side.units, side.dummies) for side in scenario.sides] == [((), 0), ((), 0)]
    assert [feature.line for feature in scenario.terrain[:3]] == [
        ((6, 0), (6, 2)),
        ((6, 3), (6, 5)),
        ((6, 6), (6, 8)),
    ]
    assert [sees(scenario, (4, y), (8, y)) for y in (1, 2.5, 4, 5.5)] == [False, False, False, True]
    assert not sees(scenario, (8, 2.01), (9.5, 2.01)), "the object's ring is closed"
    assert round_the_middle(scenario.table) == QUARTERS


@pytest.mark.parametrize("image", ["", None])
def test_a_map_may_have_no_walls_and_no_picture(run, tmp_path, image):
    ran = run("map", {"resolution": {"map_size": {"x": 30, "y": 20}}, "line_of_sight": [], "image": image})
    assert (size(ran.content), ran.content.terrain, ran.content.table.picture) == ((30, 20), (), "")
    assert "no walls" in ran.out and not list(tmp_path.glob("*.jpg"))


@pytest.mark.parametrize("form", ["JPEG", "WEBP"])
def test_its_picture_may_be_a_data_url_and_its_text_utf16(run, form):
    image = "data:image/x;base64," + base64.b64encode(saved(quartered(), form)).decode().rstrip("=")
    assert (
        round_the_middle(run("map", json.dumps(vtt(image=image)).encode("utf-16")).content.table) == QUARTERS
    )


def test_a_square_may_be_any_size_and_a_table_is_fitted_unstretched(run):
    doubled = run("map", vtt(), "--inches-per-square", "2").content
    assert size(doubled) == (24, 16) and doubled.terrain[1].line == ((12, 6), (12, 10))
    fitted = run("map", vtt(), "--table", "3x4ft", "--force").content
    # 3″ a square, so 24″ of map has 12″ above and below it.
    assert size(fitted) == (36, 48) and fitted.terrain[0].line == ((18, 12), (18, 18))
    assert colours(fitted.table, (9, 11), (9, 13), (9, 35), (9, 37)) == [None, RED, YELLOW, None]


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_scaled_by_two_points(run, form):
    # 50 pixels are 10″.
    scenario = run("map", saved(quartered(), form), "--scale", "10,10", "40,50", "25.4cm").content
    assert size(scenario) == (24, 16) and round_the_middle(scenario.table) == QUARTERS


def test_a_picture_with_no_scale_says_so(run):
    ran = run("map", saved(quartered((80, 160))))
    assert size(ran.content) == (36, 72) and "No scale" in ran.out


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 3, 2, 1), (0, 1, 3, 2)])
def test_a_photograph_is_turned_by_its_tag_and_squared(run, order):
    exif = Image.Exif()
    exif[0x0112] = 6
    on_its_side = saved(photograph().rotate(90, expand=True), "JPEG", exif=exif, quality=95)
    corners = ["{},{}".format(*TRAPEZIUM[n]) for n in order]
    table = run("map", on_its_side, "--corners", *corners, "--table", "60x40").content.table
    assert (table.width, table.depth) == (60, 40)
    assert round_the_middle(table) == QUARTERS == colours(table, (1, 1), (59, 1), (59, 39), (1, 39))


@pytest.mark.parametrize(
    ("data", "options", "note"),
    [
        (vtt(lights=[{}, {}]), (), "lights (2)"),
        (vtt(resolution={"map_size": {"x": 12, "y": 12}}), (), "stretched"),
        (vtt(), ("--inches-per-square", "2", "--table", "12x8"), "24.0″ × 16.0″, and was trimmed"),
        (PICTURE, ("--corners", "0,0", "99,0", "99,50", "0,50"), "No size was given"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_was_assumed_or_left_out_is_said(run, data, options, note):
    assert note in run("map", data, *options).out


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (b"", (), "empty"),
        (json.dumps(vtt()).encode()[:-200], (), "cut short"),
        (json.dumps(vtt()).encode()[:150], (), "cut short"),
        (vtt(image=vtt()["image"][:120]), (), "image: The picture is damaged"),
        (vtt(line_of_sight=[xy((1, 1), (float("nan"), 2))]), (), "line_of_sight, item 1"),
        (vtt(resolution={}), (), "map_size"),
        (vtt(), ("--inches-per-square", "101"), "limit of 1,200″"),
        (PICTURE[:80], (), "cut short"),
        (saved(photograph(), "JPEG")[:2000], (), "cut short"),
        (saved(quartered(), "GIF"), (), "Save it as PNG"),
        (b"\0\0\0\x18ftypheic", (), "HEIC"),
        (b'<?xml version="1.0"?>\n<osm version="0.6">', (), "cut short"),
        ({"elements": []}, (), "as GeoJSON"),
        (workbook({"A": [[1]]}), (), "a workbook"),
        (b"name,type\n", (), "not a map"),
        ({"name": "x"}, (), "not a map"),
        (b'{"a":' * 100_000, (), "nested"),
        (PICTURE, ("--scale", "5,5", "5,5", "6"), "same place"),
        (PICTURE, ("--scale", "5,5", "500,5", "6"), "120 × 80 pixels"),
        (PICTURE, ("--corners", "0,0", "50,0", "100,0", "50,50"), "in line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(run, data, options, cause):
    ran = run("map", data, *options)
    assert ran.status == 1 and "source.dat" in ran.err and cause in ran.err


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("IMPORTED_BYTES", "larger than"),
        ("FEATURES", "4 features"),
        ("POINTS", "4 points"),
        ("FILE_BYTES", "of YAML"),
    ],
)
def test_too_much_is_refused(run, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 4)
    assert cause in run("map", vtt()).err


@pytest.mark.parametrize(
    "options",
    [
        ("--table", "72"),
        ("--table", "0x4"),
        ("--table", "9999x4"),
        ("--inches-per-square", "nan"),
        ("--metres-per-inch", "5"),
    ],
)
def test_a_bad_option_is_a_bad_command_line(run, options):
    ran = run("map", vtt(), *options)
    assert ran.status == 2 and options[0] in ran.err


def test_nothing_is_overwritten_unasked_and_the_source_never(run, tmp_path):
    assert "being read" in run("map", PICTURE, "--force", name="out-table.jpg").err
    assert "out-table.jpg: It already exists" in run("map", PICTURE).err
    assert run("map", PICTURE, "--force").status == 0
    assert "out.yaml: It already exists" in run("map", PICTURE).err


@pytest.mark.parametrize("earlier", [False, True])
def test_a_disk_that_fills_between_the_two_files_leaves_neither(run, monkeypatch, earlier):
    if earlier:
        run("map", saved(photograph()))
    write = maps.write_whole

    def fills(path, *rest):
        if path.suffix == ".yaml":
            raise OSError(28, "No space left on device")
        write(path, *rest)

    monkeypatch.setattr(maps, "write_whole", fills)
    assert "no space" in run("map", PICTURE, "--force").err
