"""The file dialog: a typed path, and a list that scrolls."""

import pygame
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


def test_the_scroll_bar_is_dragged(browsing):
    player, _, _ = browsing
    player.press("my maps")
    bar = next(zone.rect for zone in player.app.canvas.zones if zone.grab)
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(bar.centerx, bar.top + 20), button=1))
    assert player.reads("00.osm")
    for y, held, last in (9999, 1, "29.osm"), (0, 0, "29.osm"), (bar.top + 20, 1, "08.osm"):
        player.send(pygame.Event(pygame.MOUSEMOTION, pos=(0, y), rel=(0, 0), buttons=(held, 0, 0)))
        assert max(label for label in player.buttons if label.endswith(".osm")) == last


def test_the_list_scrolls_by_rows_and_stops_at_its_end(browsing):
    player, folder, picked = browsing
    player.press("my maps")
    player.key("Down")
    player.wheel(-1)
    assert player.reads("03.osm") and not player.reads("02.osm")
    player.wheel(-100)
    player.key("9")
    assert picked == [folder / "29.osm"]
