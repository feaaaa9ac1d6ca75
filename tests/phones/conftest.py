from functools import partial
from random import Random

import pytest

from battlematrix.interaction.battle import deploying
from battlematrix.phones import routes, server
from battlematrix.phones.battle import battle_page
from battlematrix.phones.story import page as story_page
from tests.phones.seats import seats  # noqa: F401
from tests.phones.wire import PATIENCE, Wire
from tests.window.conftest import room, sit  # noqa: F401


@pytest.fixture(autouse=True)
def _small_and_local(monkeypatch):
    monkeypatch.setenv("BATTLEMATRIX_HOST", "127.0.0.1")
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    monkeypatch.setattr(battle_page, "_GROUND_PIXELS", (200, 600))
    monkeypatch.setattr(story_page, "_GROUND_WIDTHS", (96,))


@pytest.fixture(autouse=True)
def _free_of_luck_and_load(monkeypatch):
    monkeypatch.setattr(deploying, "Random", partial(Random, 1))
    monkeypatch.setattr(routes, "_PATIENCE", PATIENCE)


@pytest.fixture
def host():
    """Gives a function that serves a game."""
    wires = []

    def start(game, port=0):
        wires.append(Wire.hosting(game, port))
        return wires[-1]

    yield start
    for wire in wires:
        wire.close()
