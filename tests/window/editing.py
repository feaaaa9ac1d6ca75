"""Fixtures for the editor's tests."""

import pytest

from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.ui.start import screen as start_screen
from tests.window.author import Author


@pytest.fixture(autouse=True)
def _unpainted(monkeypatch):
    """Painting the ground would be most of the cost of each step."""
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)


@pytest.fixture
def start(sit, monkeypatch):
    monkeypatch.setattr(start_screen, "bundled", lambda shelf: {})
    return lambda: sit(kind=Author, size=(1024, 600))


@pytest.fixture
def author(start, tmp_path):
    return start().edit(tmp_path)
