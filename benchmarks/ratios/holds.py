"""The longest that anything in `grand-battle` holds the window without showing progress.

METHOD. The real window, at 1920×1080 on SDL's dummy display, is played by keys and mouse from the start screen:
both sides deploy, a unit is dragged across the enemy, a whole army is boxed and dragged, and there is zooming,
spotting, an undo, every volley, typed sentences, an argument, the curtain and a turn on a phone. A skewed 1920×1080
table window is opened, and units are moved on it. An army marches among 200 minefields, and a photograph of every
piece is reviewed and taken. The scenario is opened in the editor, zoomed, changed and saved. `regular` takes a turn.
Then a game of about 3,000 steps (`drills.a_round`, seven times) is reopened, ended, reported on and replayed.
Sentences are read by their words, or with the model if `BATTLEMATRIX_MODEL` names its folder.

A hold is the time from the start of a turn of the loop, or from a frame or progress bar shown within it, to the next
that is shown or the turn's end, by the clock on the wall. Every turn counts, and none is repeated, so Python's pauses
to collect garbage and the syncing of the game's file are in it. Full searches for garbage, and the freeing of a closed
screen, wait until there has been no input for two seconds. Such a lull is given after each part, and its longest piece
of work must meet the target too, since a click might fall in it.
`python -m benchmarks.ratios.holds` lists the longest hold of each part.
"""

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from benchmarks.ratios import Row
from benchmarks.ratios.hold_scenes import SCENES
from benchmarks.ratios.timed_window import LULL, TimedBench
from benchmarks.ratios.window import opened


def measure() -> Iterator[Row]:
    longest = holds()
    lull = longest.pop(LULL)
    worst = sorted(longest, key=longest.__getitem__, reverse=True)[:3]
    yield Row(
        "Longest hold without progress, grand",
        f"{longest[worst[0]] * 1000:.0f} ms",
        "at most 50 ms",
        max(longest[worst[0]], lull) <= 0.05,
        ", ".join(f"{part} {longest[part] * 1000:.0f} ms" for part in worst)
        + f"; {LULL} {lull * 1000:.0f} ms",
    )


def holds() -> dict[str, float]:
    class Window(pygame.Window):
        def flip(self) -> None:
            super().flip()
            for each in timed:
                each.lap()

    timed: list[TimedBench] = []
    with patch("pygame.Window", Window), patch("secrets.randbits", lambda bits: 1), opened() as state:
        state.settle()
        timed.append(window := TimedBench(state))
        for script in SCENES:
            for window.part in script(window):  # noqa: B020
                window.lull()
        window.lull()
        return window.longest


if __name__ == "__main__":
    for name, seconds in holds().items():
        print(f"{seconds * 1000:5.0f} ms  {name}")
