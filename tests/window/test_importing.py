"""Maps and armies dropped on the window."""

import json

import pygame
import pytest

from battlematrix.cli.inspect_commands import check
from battlematrix.content.loading import load_army, load_scenario
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.editor.screen import edit_scenario
from battlematrix.ui.settings import armies_folder, scenarios_folder
from tests.importers import exports
from tests.importers.exports import BLUE, GREEN, RED, YELLOW
from tests.window.player import game_from


@pytest.fixture
def drop(sit, tmp_path):
    def drop(name, data, player=None):
        player = player or sit()
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        player.drop(tmp_path / name)
        return player

    return drop


def click_on_picture(player, pixel, size):
    frame = next(zone.rect for zone in player.app.canvas.zones if zone.label == "The picture")
    place = pygame.Rect((0, 0), size).fit(frame.scale_by(0.9))
    player.click_pixel([round(place[n] + pixel[n] * place.size[n] / size[n]) for n in (0, 1)])


def test_a_photograph_is_squared_by_four_clicks(drop):
    player = drop("my_table.jpg", exports.saved(exports.photograph(), "JPEG"))
    player.press("Four corners")
    for corner in exports.TRAPEZIUM:
        assert player.reads("Click the table's")
        click_on_picture(player, corner, (400, 320))
    assert player.reads("Now give the table's size")
    player.fill_in("t", "6x4ft")
    player.key("Enter")
    table = load_scenario(scenarios_folder() / "My table.yaml").table
    assert (table.width, table.depth) == (72, 48)
    assert exports.colours(table, (35, 23), (37, 23), (37, 25), (35, 25)) == [RED, GREEN, BLUE, YELLOW]


def test_a_picture_is_scaled_by_keys_alone(drop):
    player = drop("mat.png", exports.saved(exports.quartered()))
    player.key("P")
    assert player.reads("Type the distance") and "Import" not in player.buttons
    player.fill_in("d", "15")
    # The points start half the picture apart.
    assert player.reads("30″ × 20″")
    player.key("2", "Shift+Right", "Enter")
    assert 28 < load_scenario(scenarios_folder() / "Mat.yaml").table.width < 29.5


def test_a_wrong_entry_is_explained_and_cancelling_writes_nothing(drop):
    player = drop("crypt.dd2vtt", exports.vtt())
    player.fill_in("s", "huge")
    assert player.reads("'huge' is not a length")
    player.key("Enter", "Esc")
    assert player.app.dialog is None and not scenarios_folder().exists()


def test_a_file_cut_short_is_refused(drop):
    assert drop("crypt.dd2vtt", json.dumps(exports.vtt()).encode()[:99]).reads("cut short")


def test_an_army_is_previewed_filtered_and_never_overwrites_another(drop):
    player = None
    for _ in range(2):
        player = drop("north.csv", exports.ORDER_OF_BATTLE, player)
        assert player.reads("3e Légère: 7 × infantry, musket") and player.reads("4 units and 19 stands")
        player.key("R")
        player.press("Side: France")
        player.fill_in("p", "50")
        player.key("Enter", "Enter")
    for name in ("North (France).yaml", "North (France) 2.yaml"):
        assert [unit.stands for unit in load_army(armies_folder() / name).units] == [13, 7, 1]


def test_a_column_that_is_not_found_can_be_chosen(drop):
    player = drop("list.csv", b"Who,Type,Men\nGuards,inf,400\nBand,music,20\n")
    assert player.reads("No column was found for the name") and "Import" not in player.buttons
    player.key("N", "1")
    assert player.reads("Guards: 4 × infantry") and player.reads("Left out: 'music'")


def test_the_dialog_takes_a_words_meaning_and_an_encoding(drop):
    player = drop("list.csv", "Name,Type,Stands\nGärd,Keshiks,3\n".encode("cp1252"))
    assert player.reads("Left out: 'Keshiks'") and player.reads("read as Windows-1252")
    player.key("O", "1", "2")
    player.press("Bow")
    assert player.reads("Gärd: 3 × cavalry, bow")
    player.key("E")
    player.press("Windows-1251 (Cyrillic)")
    assert player.reads("Gдrd: 3 × cavalry, bow")


def test_openstreetmaps_own_files_can_be_dropped(drop):
    xml = exports.osm((exports.box(100, 400, 120, 410), {"building": "yes"}))
    for name, data in (("Łódź.osm", xml), ("Łódź.osm.pbf", exports.pbf(xml))):
        player = drop(name, data)
        assert player.reads("1″ is 10 m") and player.reads("building 1")


def test_a_dropped_map_opens_in_the_editor_and_is_played_with_dropped_armies(drop):
    village = exports.geojson(exports.area(exports.box(100, 400, 120, 410), building="yes"))
    player = drop("hamlet.geojson", village)
    assert player.reads("1″ is 10 m")
    player.key("Enter")
    for side in (0, 1):
        player.app.screen.state.side = side
        drop("north.csv", exports.ORDER_OF_BATTLE, player).key("Enter")
    player.press("Play now")
    field = player.view.field
    assert [feature.kind for feature in field.features] == ["building", "crops"]
    assert "OpenStreetMap" in field.table.credit
    assert [len(side.units) for side in load_scenario(scenarios_folder() / "Hamlet.yaml").sides] == [4, 4]


def test_a_map_goes_into_the_battle_being_edited_as_one_step(sit, drop, tmp_path, monkeypatch):
    player = sit()
    edit_scenario(player.app, "first-contact")
    bench = player.app.screen.state
    before = bench.scenario
    (tmp_path / "crypt.uvtt").write_text(json.dumps(exports.vtt()), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    player.key("I", "W")
    player.press("crypt.uvtt")
    player.fill_in("s", "4")
    player.key("Enter")
    assert {feature.kind for feature in bench.scenario.terrain} == {"high-wall"}
    assert bench.scenario.table.width == 48 and bench.scenario.sides[0].units == before.sides[0].units
    player.key("Ctrl+Z")
    assert bench.scenario == before
    # A picture alone goes under the terrain, and is found again from wherever the battle is saved.
    drop("mat.webp", exports.saved(exports.quartered(), "WEBP"), player).key("Enter", "Ctrl+S")
    saved = load_scenario(bench.document.path)
    assert saved.terrain == before.terrain and exports.colours(saved.table, (1, 1)) == [RED]


def test_the_picture_lies_true_on_a_keystoned_table(room, tmp_path):
    exports.quartered((360, 240)).save(tmp_path / "mat.png")
    sides = "sides: [{id: a, dummies: 1}, {id: b, dummies: 1}]"
    host = room.projecting(
        game_from(tmp_path, f"name: M\ntable: {{width: 36, depth: 24, picture: mat.png}}\n{sides}")
    )
    seen = host.picture()
    for point, colour in (((3, 11.5), RED), ((33, 11.5), GREEN), ((33, 12.5), BLUE), ((3, 12.5), YELLOW)):
        assert seen[tuple(map(round, host.on_table(point)))] == pytest.approx(colour, abs=30)


def test_columns_are_as_wide_as_their_words_while_there_is_room(drop, monkeypatch):
    cut, draw = [], Canvas.text

    def noting(kit, text, at, size=14, *style, within=None, **more):
        cut.extend(
            [text] * (within is not None and kit.width_of(text, size, more.get("bold", False)) > within)
        )
        return draw(kit, text, at, size, *style, within=within, **more)

    rows = b"Corps,State,Regiment,Branch,Strength,Weapon\nCavalry,Wisconsin,8th,Horse artillery,75,Carbine\n"
    player = drop("list.csv", rows)
    monkeypatch.setattr(Canvas, "text", noting)
    player.send()
    assert player.reads("Wisconsin") and not {"Regiment", "Strength", "Weapon", "Wisconsin", "Carbine"} & set(
        cut
    )


def test_the_window_and_check_name_a_legacy_encoding_of_a_file_that_is_named(drop, tmp_path, capsys):
    (tmp_path / "army.yaml").write_bytes("units: [{name: Légère à côté, type: infantry}]".encode("cp1252"))
    sides = "sides: [{id: red, army: army.yaml}, {id: blue, units: [{type: infantry}]}]"
    player = drop("battle.yaml", f"name: Plzeň\ntable: {{width: 48, depth: 36}}\n{sides}".encode())
    assert player.reads("army.yaml is read as") and not player.reads("battle.yaml is read as")
    player.press("Go on")
    assert player.reads("Plzeň")
    check(str(tmp_path / "battle.yaml"))
    assert capsys.readouterr().out.count("save it as UTF-8") == 1
