from functools import partial
from random import Random

import pygame
import pytest

from battlematrix.bots.bot_process import BotProcess
from battlematrix.interaction.battle import computer_players, deploying
from battlematrix.ui.start import thumbnail_painting
from tests.window.player import Player
from tests.window.room import Room

_thumbnails = {}


def _painted_once(scenario, camera, paint=thumbnail_painting.paint):
    """Most tests pass through the start screen, and each would paint the same pictures."""
    key = (scenario.model_dump_json(), camera.frame.size)
    if key not in _thumbnails:
        _thumbnails[key] = paint(scenario, camera)
    return _thumbnails[key]


@pytest.fixture
def sit(monkeypatch):
    """Gives a function that starts the program and seats a player at it."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    # The player's clock is not the real one, so bots think in this process.
    monkeypatch.setattr(computer_players, "BotProcess", partial(BotProcess, apart=False))
    monkeypatch.setattr(deploying, "Random", partial(Random, 1))
    monkeypatch.setattr(thumbnail_painting, "paint", _painted_once)
    pygame.display.init()
    players = []

    def start(*arguments, kind=Player, **options):
        players.append(kind(*arguments, **options))
        return players[-1]

    yield start
    for player in players:
        player.leave()


@pytest.fixture
def room(sit, monkeypatch):
    return Room(sit, monkeypatch)
