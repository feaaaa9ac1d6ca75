"""The window's memory: its peak in the grand battle at 4K, and its growth over a long game.

METHOD. Each figure is the resident size of a fresh process, with the real window on SDL's dummy display.

For the peak, the grand battle is opened at 3840×2160, and a unit is picked. The camera zooms in by steps, as far as it
will go, at three places, and is fitted again; at each stop everything is painted. Then a unit is dragged. The table
window is shut, and the processes that think for bots or paint for phones are not running. A second figure is the peak
once a skewed 1080p table window has been opened as well.

For the growth, the club's battle is shown at 1920×1080 and played on for 60 rounds. In every turn three units march
half an inch and wheel a little further, so that no picture of them repeats, and each step is drawn. The size after
round 20 is put beside the size after round 60: on Linux the size then, since the peak of starting up could hide growth,
and elsewhere the peak. The journal and the log, which must grow, are in both.
"""

import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import pygame

from battlematrix.battle.actions import EndTurn, Move, Order, Proceed
from battlematrix.battle.game import Game
from battlematrix.errors import Refused
from benchmarks.ratios import Row
from benchmarks.ratios.frames import chosen, drag
from benchmarks.ratios.tables import club, grand
from benchmarks.ratios.window import opened

_Result = TypeVar("_Result")
_EARLY, _LATE = 20, 60


def measure() -> Iterator[Row]:
    if sys.platform == "win32":
        yield Row("Memory", "", "under 500 MB", None, "not measured on Windows")
        return
    peak, projected = _apart(_grand_at_4k)
    behind = f"{projected:.0f} MB with the table window"
    yield Row("Peak memory, grand at 4K", f"{peak:.0f} MB", "under 500 MB", peak < 500, behind)
    early, late = _apart(_long_game)
    yield Row(
        f"Memory after round {_LATE}",
        f"{late / early:.2f}× round {_EARLY}",
        "flat (1.1×)",
        late <= 1.1 * early,
        f"{late:.0f} MB and {early:.0f} MB",
    )


def _apart(work: Callable[[], _Result]) -> _Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work).result()


def _size(peak: bool) -> float:
    """In MB. On Linux `getrusage` would count the parent's peak too."""
    if sys.platform == "linux":
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _grand_at_4k() -> tuple[float, float]:
    with opened((3840, 2160)) as bench:
        bench.play(Game.new(grand(), seed=1))
        units = chosen(bench)
        for unit in units[::2]:
            at = unit.bases[0].centre
            bench.turn(*(bench.mouse(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
            for _ in range(3):
                for _ in range(3):
                    bench.turn(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
                bench.settle()
            assert bench.session.camera.zoomed
            bench.session.camera.fit()
            bench.settle()
        drag(bench, units[1])
        alone = _size(peak=True)
        bench.project()
    return alone, _size(peak=True)


def _long_game() -> tuple[float, float]:
    game, early = Game.new(club().model_copy(update={"rounds": 2 * _LATE}), seed=1), 0.0
    with opened() as bench:
        bench.play(game)

        def act(seat: str, action: Move | EndTurn | Proceed) -> None:
            game.act(seat, action, game.number(seat))
            bench.turn(after=1)

        while (view := game.view("table")).round <= _LATE:
            early = early or (_size(peak=False) if view.round > _EARLY else 0)
            prompt = view.asked[0]
            if "Move" not in prompt.actions:
                act(prompt.player, Proceed())
                continue
            for unit in [unit for unit in view.units if unit.side == prompt.side][-3:]:
                to = (unit.centre[0], unit.centre[1] + (-1) ** view.round / 2)
                order = Order(piece=unit.id, to=to, facing=(unit.facing + 3) % 360)
                with suppress(Refused):
                    act(prompt.player, Move(orders=(order,)))
            act(prompt.player, EndTurn())
        late = _size(peak=False)
    assert any(unit.facing % 180 for unit in view.units), "nothing marched"
    return early, late
