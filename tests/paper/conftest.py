import pytest

from battlematrix.content.bundled_files import bundled
from battlematrix.paper import card_sheets, playsheet
from battlematrix.paper.battle import counter_sheets, print_kit, report
from battlematrix.paper.story import kit as story_kit
from battlematrix.paper.story import report as story_report
from battlematrix.ui.start import screen as start_screen
from tests.window.conftest import sit  # noqa: F401


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr(print_kit, "_MAP_PIXELS", 240)
    monkeypatch.setattr(report, "_MAP_PIXELS", 240)
    monkeypatch.setattr(card_sheets, "_PIXELS", (46, 59))
    monkeypatch.setattr(counter_sheets, "_DOTS", 40)
    monkeypatch.setattr(story_kit, "_MAP_PIXELS", (200, 130))
    monkeypatch.setattr(story_report, "_MAP_PIXELS", (200, 130))


@pytest.fixture(autouse=True)
def _one_size_of_type(monkeypatch, request):
    """Finding the largest that fits is left to the tests of the playsheet."""
    if "playsheet" not in request.node.name:
        monkeypatch.setattr(playsheet, "_SIZES", (6,))


@pytest.fixture(autouse=True)
def _one_battle_to_start_from(monkeypatch):
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: {"lesson": bundled(shelf)["first-contact"]})
