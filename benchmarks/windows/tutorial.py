"""Run by the installed Python: the test of the whole tutorial, in the real window and with real input.

Each key and click is printed as an xdotool command, which check.py runs, and comes back through Wine and SDL.
"""

import sys
import time

import pygame
import pytest

from battlematrix.ui.create_window import open_window
from tests.window.player import Player
from tests.window.test_tutorial import test_the_whole_tutorial

KEYS = {pygame.K_RETURN: "Return"}
PATIENCE = 30


def command_for(event, corner):
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        key = KEYS.get(event.key) or pygame.key.name(event.key)
        return "keydown" if event.type == pygame.KEYDOWN else "keyup", key
    if event.type == pygame.TEXTINPUT:
        return "type", event.text
    if event.type == pygame.MOUSEMOTION:
        return "mousemove", corner[0] + event.pos[0], corner[1] + event.pos[1]
    return {pygame.MOUSEBUTTONDOWN: "mousedown", pygame.MOUSEBUTTONUP: "mouseup"}[event.type], event.button


def has_come(wanted, come):
    if wanted.type == pygame.TEXTINPUT:
        return "".join(event.text for event in come if event.type == wanted.type) == wanted.text
    if wanted.type == pygame.MOUSEMOTION:
        return pygame.mouse.get_pos() == tuple(wanted.pos)
    return any(event.type == wanted.type for event in come)


class RealPlayer(Player):
    def __init__(self):
        with pytest.MonkeyPatch.context() as patch:
            window = open_window()
            patch.setattr(pygame, "Window", lambda title, size: window)
            super().__init__()
        print(
            "xdotool",
            "search",
            "--onlyvisible",
            "--name",
            "^Battle Matrix$",
            "windowfocus",
            sep="\t",
            flush=True,
        )

    def send(self, *events, after=0.5):
        real = []
        for event in events:
            print("xdotool", *command_for(event, self.window.position), sep="\t", flush=True)
            come, deadline = [], time.monotonic() + PATIENCE
            while not has_come(event, come):
                assert time.monotonic() < deadline, f"{event} did not come, but {come} did"
                time.sleep(0.005)
                come += pygame.event.get()
            real += come
        super().send(*real, after=after)


if __name__ == "__main__":
    assert pygame.__file__.startswith(sys.prefix)
    test_the_whole_tutorial(RealPlayer, pytest.MonkeyPatch(), seed=1)
    assert pygame.display.get_driver() == "windows"
