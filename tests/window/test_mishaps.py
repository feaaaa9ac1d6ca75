"""A fault in the program keeps the game, writes a report and shows no secret, wherever it strikes."""

import pygame
import pytest

from battlematrix.disk.home_folder import home
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.story.actions import Argue, Begin
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.console.screen import Console
from battlematrix.ui.editor.screen import Editor
from battlematrix.ui.projector.table_window import TableWindow
from battlematrix.ui.start.screen import StartScreen
from battlematrix.ui.story.screen import StoryScreen
from tests.doors import Game
from tests.story.table import story
from tests.window.fields import skirmish
from tests.window.player import game_from

SECRET = "Snipers"


@pytest.fixture
def strike(monkeypatch):
    """Gives a function that breaks methods, goes round the loop, mends them, and counts the reports."""
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)

    def fail(*arguments, **options):
        raise KeyError(SECRET)

    def run(player, *methods):
        with monkeypatch.context() as patch:
            for owner, name in methods:
                patch.setattr(owner, name, fail)
            player.app.projector.table.clear()
            for events in [pygame.Event(pygame.MOUSEWHEEL, x=0, y=1)], [], [], []:
                player.app.turn_safely(events, player.clock)
        player.send()
        assert player.reads("Something went wrong") and not player.reads(SECRET)
        return sum(SECRET in path.read_text(encoding="utf-8") for path in (home() / "faults").iterdir())

    return run


@pytest.fixture
def blue(room, tmp_path, strike):
    """With secrets on the screen, and the table window open."""
    player = room.projecting(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space", "S")
    assert player.reads("Scouts") and player.table.window
    return player


@pytest.mark.parametrize(
    ("methods", "reports"),
    [
        ([(Console, "draw")], 1),
        ([(Console, "pointer")], 1),
        ([(Console, "tick")], 1),
        ([(Console, "attend")], 1),
        ([(TableWindow, "_draw")], 2),
        ([(Console, "draw"), (StartScreen, "draw")], 2),
        ([(Console, "draw"), (StartScreen, "__init__")], 2),
    ],
)
def test_in_a_battle(blue, strike, methods, reports):
    played = blue.session.game.view("umpire")
    assert strike(blue, *methods) == reports
    assert not blue.reads("Scouts") and blue.table.projection is None
    blue.key("Enter", "Enter")
    assert blue.reads("Over to Blue") and blue.session.game.view("umpire") == played


def test_a_screen_that_cannot_be_closed_still_lets_go_of_its_game(blue, strike):
    strike(blue, (Console, "draw"), (type(blue.app.screen.phones), "close"))
    blue.key("Enter", "Enter")
    assert blue.reads("Over to Blue")


def test_if_not_even_the_news_can_be_drawn_it_stops_and_the_game_is_safe(room, blue, strike):
    played = blue.session.game.view("umpire")
    with pytest.raises(KeyError):
        strike(blue, (Console, "draw"), (Dialog, "draw"))
    again = room.start()
    again.press("Continue")
    assert again.session.game.view("umpire") == played


def test_in_a_story(room, strike):
    game = Game.new(story("missing-cipher"), seed=1)
    for seat, action in ("umpire", Begin()), ("yard", Argue("He looks about", truth=SECRET)):
        game.act(seat, action, game.number(seat))
    player, played = room.start(game), game.view("umpire")
    assert strike(player, (StoryScreen, "draw")) == 1
    player.key("Enter", "Enter")
    assert player.app.screen.session.game.view("umpire") == played and not player.reads(SECRET)


def test_in_the_editor(room, strike):
    author = room.start()
    author.key("M")
    author.fill_in("n", "Half done")
    assert strike(author, (Editor, "pointer")) == 1
    author.key("Enter", "D")
    assert author.app.screen.state.scenario.name.endswith("Half done")
