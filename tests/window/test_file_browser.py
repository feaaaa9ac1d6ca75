"""The file dialog: a typed path, and a list that scrolls."""

import pytest

from battlematrix.ui.dialogs.file_browser import FileBrowser


@pytest.fixture
def browsing(sit, tmp_path):
    (folder := tmp_path / "my maps").mkdir()
    for name in [*(f"{number:02}.osm" for number in range(30)), "notes.txt"]:
        (folder / name).touch()
    player, picked = sit(), []
    player.app.settings.choose("browsed", str(tmp_path))
    FileBrowser(player.app, "Import", picked.append, (".osm",)).open()
    player.send()
    return player, folder, picked


def test_a_typed_path_is_opened_or_refused_with_the_reason(browsing):
    player, folder, picked = browsing
    player.fill_in("t", "my maps")
    assert player.reads("00.osm")
    for typed, words in ("lost.osm", "There is no"), ("notes.txt", "ends in .osm"):
        player.fill_in("t", typed)
        assert player.reads(words) and not picked
        player.key("Esc")
    player.fill_in("t", f'"{folder / "17.osm"}"')
    assert picked == [folder / "17.osm"] and not player.app.dialog


def test_the_list_scrolls_by_rows_and_stops_at_its_end(browsing):
    player, folder, picked = browsing
    player.press("my maps")
    player.key("Down")
    player.wheel(-1)
    assert player.reads("03.osm") and not player.reads("02.osm")
    player.wheel(-100)
    player.key("9")
    assert picked == [folder / "29.osm"]
