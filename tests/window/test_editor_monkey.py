"""Whatever is done in the editor at random is saved as it was shown."""

import os
from random import Random

import pygame
import pytest

from battlematrix.content.loading import load_scenario
from battlematrix.ui.editor.screen import edit_scenario
from tests.window.editing import _unpainted, author, start  # noqa: F401

# ruff: noqa: F811


KEYS = [
    *"ABCDEFGHIJKLMNOQRSTUVWXYZ[],.+-1223344456",
    "Esc",
    "Del",
    "Left",
    "Up",
    "F2",
    "F3",
    "Ctrl+Z",
    "Ctrl+Y",
]
KEYS += ["Enter", "Space", "Tab"] * 3
LEAVES = ("Play", "Leave", "Against", "Set up", "Trace", "Save a copy in", "From a file", "Import", "Menu")


def fidget(author, chance):
    table, roll = author.scenario.table, chance.random()
    anywhere = (chance.uniform(-2, table.width + 2), chance.uniform(-2, table.depth + 2))
    places = [point for shape in author.state.preview.shapes.values() for point in shape.points]
    somewhere = chance.choice([chance.choice(places), anywhere])
    if roll < 0.4:
        author.key(chance.choice(KEYS))
    elif roll < 0.65:
        author.press(
            chance.choice([label for label in author.buttons if not label.startswith(LEAVES)] or [""])
        )
    elif author.app.canvas.typing:
        author.send(pygame.Event(pygame.TEXTINPUT, text=chance.choice(["9", "0", "x: #", "1e9", "3x4", " "])))
    elif author.app.dialog:
        author.key("Esc")
    elif roll < 0.78:
        author.click(somewhere)
    elif roll < 0.92:
        author.trace(somewhere, chance.choice(places), anywhere)
    elif roll < 0.97:
        author.pick_up(somewhere)
        author.point_at(anywhere)
    else:
        author.wheel(chance.choice([-3, 2]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "2"))))
def test_whatever_is_done_at_random_is_saved_as_it_was_shown(start, tmp_path, seed):
    author, chance = start(), Random(seed)
    edit_scenario(author.app, ["ambush", "first-contact", "toy-soldiers"][seed % 3])
    author.send()
    work = author.state.document
    for _ in range(80):
        if hasattr(author.app.screen, "state"):
            fidget(author, chance)
    work.save(tmp_path / "after.yaml")
    assert work.open(tmp_path / "after.yaml").scenario == work.scenario
    assert work.faults or load_scenario(tmp_path / "after.yaml") == work.scenario
