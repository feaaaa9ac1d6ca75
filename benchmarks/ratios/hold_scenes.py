"""The play that `holds` times. Each scene yields the name of a part, and then plays it."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from unittest.mock import patch

import pygame

from battlematrix.battle.game import Game
from battlematrix.interaction.battle.fire_all import volley_queue
from battlematrix.interaction.battle.photos import requests
from battlematrix.phones.messages import Drag, Gesture, Press, Tap
from battlematrix.photo import jobs
from battlematrix.photo.heights import FlatTag, Reading
from battlematrix.ui.console.screen import Console
from battlematrix.ui.open_game import show_game
from battlematrix.ui.settings import games_folder
from benchmarks.ratios.drills import play
from benchmarks.ratios.frames import chosen, mined
from benchmarks.ratios.tables import grand
from benchmarks.ratios.timed_window import TimedBench
from benchmarks.ratios.window import to_first_move

_SENTENCES = (
    "their guns run out of powder",
    "fog covers the table",
    "if they enter the woods they are ambushed",
)


def _two_players(window: TimedBench) -> Iterator[str]:
    yield "the start screen's second page"
    window.press("More")
    window.settle()
    yield "starting"
    window.press("Grand battle")
    window.settle()
    yield "deploying"
    window.answer_until(lambda: window.session.view.round)
    yield "the curtain"
    window.answer_until(partial(window.asks, "blue", "spot"))
    yield "spotting"
    window.key("Enter")
    window.answer_until(partial(window.asks, "blue", "move"))
    yield "moving a unit"
    x, y = next(unit for unit in window.session.view.units if unit.name == "1/40e Ligne").bases[0].centre
    window.drag((x, y), (x, y + 3))
    window.settle()
    yield "undo"
    window.key("Z", mod=pygame.KMOD_LCTRL)
    yield "dragging a unit across the enemy"
    window.drag((x, y), (140, 92))
    window.key("Z", mod=pygame.KMOD_LCTRL)
    yield "zooming"
    window.zoom((x, y))
    yield "boxing an army"
    window.drag((0.3, 0.3), (143.7, 40))
    yield "moving an army"
    window.drag((x, y), (x, y + 8))
    if window.offers("Waypoint"):
        window.key("Enter")
    assert sum(unit.moving for unit in window.session.view.units) > 60
    yield "finishing movement"
    window.key("Esc", "Enter")
    window.answer_until(partial(window.asks, "blue", "shoot"))
    yield "proposing volleys"
    window.key("F")
    yield "firing"
    window.press("Fire ")
    window.answer_until(lambda: not volley_queue(window.session) and window.asks("blue", "shoot"))
    assert sum(line.topic == "fire" for line in window.session.view.log) > 5
    yield "arguing"
    window.press("Argue")
    window.answer_until(partial(window.offers, "Common"))
    yield "typing sentences"
    for sentence in _SENTENCES:
        window.type(sentence)
        assert window.offers("Just a fact")
        window.key("Down", "Down")
        window.key("A", mod=pygame.KMOD_LCTRL)
        window.key("Backspace")
    yield "arguing from the library"
    window.press("Common")
    window.press("Smoke")
    window.turn(window.mouse(pygame.MOUSEBUTTONDOWN, (60, 50)), window.mouse(pygame.MOUSEBUTTONUP, (60, 50)))
    window.answer_until(lambda: window.session.view.arguments)
    window.settle()
    yield "ending the turn"
    window.answer_until(partial(window.asks, "red", "spot"))


def _a_phone(window: TimedBench) -> Iterator[str]:
    yield "inviting phones"
    window.press("Menu")
    window.press("Invite phones")
    window.key("Esc")
    console, game = window.app.screen, window.session.game
    assert isinstance(console, Console) and console.phones.server
    host, frames = console.phones.server.host, {}
    host.publish = frames.__setitem__
    seat = next(seat for seat in host.parts if seat.startswith("red"))

    def send(kind: Callable[..., Gesture], **keys: object) -> None:
        taken = host.take(seat, kind(number=game.number(seat), **keys))
        while not taken.done():
            window.turn(after=1)

    def press(label: str) -> bool:
        buttons = _buttons([json.loads(part) for part in frames[seat].parts.values()])
        if found := next((button for button in buttons if label in button["label"]), None):
            send(Press, do="press", id=found["id"])
        return found is not None

    yield "a phone joining"
    host.join(seat)
    window.turn()
    yield "moving an army by phone"
    x, y = next(unit for unit in game.view(seat).units if unit.name == "1/Pskov").bases[0].centre
    send(Tap, do="tap", at=(x, y))
    assert press("Several") and press("All")
    send(Drag, do="drag", at=(x, y), to=(x, y - 8))
    assert press("Move")
    yield "firing by phone"
    press("Back")
    assert press("Finish moving")
    for _ in range(50):
        if press("Fire all"):
            break
        window.key("Enter")
        press("Done")
    assert press("Fire ")
    for _ in range(20):
        window.key("Enter")
    yield "leaving"
    window.press("Menu")
    window.press("Leave for")
    window.settle()


def _buttons(part: object) -> Iterator[dict[str, str]]:
    if isinstance(part, dict) and {"id", "label"} <= part.keys():
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _buttons(inner)


def _the_table_window(window: TimedBench) -> Iterator[str]:
    game = to_first_move(Game.new(grand()))
    yield "showing a game"
    window.play(game)
    yield "opening the table window"
    window.project()
    yield "moving a unit on the table"
    for unit in chosen(window)[:2]:
        x, y = unit.bases[0].centre
        window.drag((x, y), (x + 1, y + 4), on_table=True)
        window.settle()
        assert window.session.view.piece(unit.id).moving
    yield "leaving the table window"
    window.app.projector.switch_off()
    window.app.go_home()
    window.settle()


def _triggers(window: TimedBench) -> Iterator[str]:
    game = to_first_move(Game.new(mined(grand()), umpired=True))
    yield "showing 200 triggers"
    window.play(game)
    yield "marching onto mines"
    x, y = next(unit for unit in window.session.view.units if unit.name == "1/40e Ligne").bases[0].centre
    window.drag((0.3, 0.3), (143.7, 40))
    window.drag((x, y), (x, y + 8))
    for _ in range(10):
        window.key("Enter")
    assert any(line.text.startswith("Mines") for line in game.view("table").log)
    window.app.go_home()


def _a_photograph(window: TimedBench) -> Iterator[str]:
    """It is read in another process, so this begins with what was found: a tag on every piece, ours an inch on."""
    game = to_first_move(Game.new(grand()))
    yield "showing a game"
    window.play(game)
    view, read = window.session.view, Future[Reading]()
    places = [(each.bases[0].x, each.bases[0].y + 1.2 * (each.side == view.seat)) for each in view.pieces]
    tags = (FlatTag(10 + n, True, at, 180, 0, 0.001, 0.01) for n, at in enumerate(places))
    read.set_result(Reading((view.field.table.width, view.field.table.depth), (70, 50), tuple(tags)))
    yield "reviewing a photograph"
    with patch.object(requests, "read_in_worker", return_value=read), patch.object(jobs, "check_installed"):
        window.turn(pygame.Event(pygame.DROPFILE, file="table.jpg"))
    window.settle()
    window.answer_until(partial(window.offers, "Take all"))
    yield "taking a photograph's moves"
    window.press("Take all")
    assert sum(unit.moving for unit in window.session.view.units) > 40
    window.app.go_home()


def _the_editor(window: TimedBench) -> Iterator[str]:
    yield "opening the editor"
    window.turn(pygame.Event(pygame.WINDOWEXPOSED))
    window.press("More")
    window.settle()
    window.key("E")
    window.settle()
    # Not at the top, or loading it would be left out of the timing.
    from battlematrix.ui.editor.screen import Editor

    assert isinstance(window.app.screen, Editor)
    state = window.app.screen.state
    yield "the editor's pages"
    window.key(*"654312")
    yield "zooming in the editor"
    window.zoom()
    yield "moving terrain"
    shape = next(shape for thing, shape in state.preview.shapes.items() if thing.sort == "terrain")
    window.drag(shape.points[0], (shape.points[0][0] + 2, shape.points[0][1] + 2))
    window.settle()
    assert state.document.unsaved
    yield "undo in the editor"
    window.key("Z", "Y", mod=pygame.KMOD_LCTRL)
    yield "saving in the editor"
    window.key("S", mod=pygame.KMOD_LCTRL)
    window.key("Z", "S", mod=pygame.KMOD_LCTRL)
    assert state.document.path and not state.document.unsaved
    window.app.go_home()


def _the_computer(window: TimedBench) -> Iterator[str]:
    show_game(window.app, Game.new(grand(), bots={"blue": "regular"}))
    yield "the computer's turn"
    while not window.asks("red", "spot"):
        if window.session.prompt:
            window.key("Enter")
        else:
            window.turn(after=1)
            time.sleep(0.02)
    window.app.go_home()


def _afterwards(window: TimedBench) -> Iterator[str]:
    with play(Game.new(grand()), 7) as game:
        game.save_as(path := games_folder() / "long.battle")
    del game
    gc.collect()
    yield "reopening"
    window.turn(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.settle()
    yield "the end"
    window.press("Menu")
    window.press("End the battle")
    window.press("We all agree")
    while not window.session.view.over:
        window.key("N")
    window.settle()
    yield "the report"
    window.press("After-action report")
    window.wait(1)
    window.key("Esc")
    yield "the replay"
    window.press("Replay")
    window.settle()
    for mod in (0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL):
        window.key("Right", "Right", "Left", mod=mod)
    window.key("2", "3")
    yield "back to the start screen"
    window.key("Esc")
    window.settle()
    window.press("Back to the start")
    window.settle()


SCENES = (
    _two_players,
    _a_phone,
    _the_table_window,
    _triggers,
    _a_photograph,
    _the_editor,
    _the_computer,
    _afterwards,
)
