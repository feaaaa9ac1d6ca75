"""A frame of a drag, beside one full-screen blit.

METHOD. The real window runs at 1920×1080 on SDL's dummy display, in the first side's move, with its secrets
shown, the whole table in view and shading on. Six of its units, spread from flank to flank, are each picked up,
carried for 60 frames along a curve that ends half as far again as they may go, and put back. The pointer is on
a new pixel in every frame. A frame is one pass of the program's loop (events, update and drawing), and every one
from the press onwards is counted. The blit is the median of opaque copies of a surface in the display's format on
to the window's, taken between the drags. All times are the process's CPU time, and on the dummy display
handing a frame to the screen costs nothing.
As in play, the route, cover and range rings follow every frame, and the shade is worked out once, at the pick-up.

The drags are then made again with a skewed 1920×1080 table window open: first at the console, and then on the table
itself, which shows them as they go. The slower of the two is put beside the one window's.
"""

import math
import statistics
import time
from collections.abc import Iterator

import pygame

from battlematrix.battle.game import Game
from battlematrix.battle.moving.pace import inches_left
from battlematrix.battle.pieces import Unit
from battlematrix.content.scenario import Scenario
from battlematrix.content.timing import When
from battlematrix.content.triggers import Trigger, TriggerEffect
from benchmarks.ratios import Row
from benchmarks.ratios.tables import club, grand
from benchmarks.ratios.window import Bench, opened

_UNITS, _FRAMES = 6, 60
_ESCAPE = {"key": pygame.K_ESCAPE, "mod": 0, "unicode": "", "scancode": 0}


def measure() -> Iterator[Row]:
    yield from _rows("club", club(), 10)
    yield from _rows("grand", grand(), 60)
    yield next(_rows("grand with 200 armed areas", mined(grand()), 60))


def mined(scenario: Scenario) -> Scenario:
    """With public minefields, 2″ square, in 20 columns and 10 rows over the whole table."""
    table, mines = scenario.table, (TriggerEffect(kind="attack", by=2),)
    corners = [(table.width * (n % 20 + 0.3) / 20, table.depth * (n // 20 + 0.3) / 10) for n in range(200)]
    areas = [((x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2)) for x, y in corners]
    fields = (
        Trigger(name=f"Mines {n}", when=When(enters=area), effects=mines) for n, area in enumerate(areas)
    )
    return scenario.but(triggers=tuple(fields))


def _rows(name: str, scenario: Scenario, most: int) -> Iterator[Row]:
    with opened() as bench:
        bench.play(Game.new(scenario, seed=1))
        frames, blits = [], []
        for unit in chosen(bench):
            frames += drag(bench, unit)
            blits += _blits(bench.app.window.get_surface())
        bench.project()
        console, table = (
            _slow([took for unit in chosen(bench) for took in drag(bench, unit, on_table)])
            for on_table in (False, True)
        )
    alone, blit = _slow(frames), statistics.median(blits)
    yield Row(
        f"95th-percentile frame of a drag, {name}",
        f"{alone / blit:.1f}× a full-screen blit",
        f"at most {most}×",
        alone <= most * blit,
        f"{alone * 1000:.1f} ms (median {statistics.median(frames) * 1000:.1f}); a blit {blit * 1000:.2f} ms",
    )
    yield Row(
        f"The same with the table window open, {name}",
        f"{max(console, table) / alone:.1f}× one window",
        "at most 2×",
        max(console, table) <= 2 * alone,
        f"dragged at the console {console * 1000:.1f} ms, on the table {table * 1000:.1f} ms",
    )


def chosen(bench: Bench) -> list[Unit]:
    view = bench.session.view
    ours = [unit for unit in view.units if unit.side == view.asked[0].side and len(unit.stands) > 1]
    ours = sorted((unit for unit in ours if not unit.moving), key=lambda unit: unit.centre)
    return [ours[(2 * n + 1) * len(ours) // (2 * _UNITS)] for n in range(_UNITS)]


def drag(bench: Bench, unit: Unit, on_table: bool = False) -> list[float]:
    """The seconds that each frame took."""
    table, (x, y) = bench.app.projector.table, unit.bases[0].centre
    furthest = 1.5 * inches_left(bench.session.view, unit)
    events = [bench.mouse(pygame.MOUSEBUTTONDOWN, (x, y), on_table)]
    for frame in range(1, _FRAMES):
        out, bearing = furthest * (0.1 + 0.9 * frame / _FRAMES), math.radians(unit.facing + 3 * frame - 90)
        to = (x + out * math.sin(bearing), y - out * math.cos(bearing))
        events.append(bench.mouse(pygame.MOUSEMOTION, to, on_table))
        if events[-1].pos == events[-2].pos:
            events[-1].pos = (events[-1].pos[0] + 1, events[-1].pos[1])
    times, drawn = [], table.frames
    for event in events:
        began = time.process_time()
        bench.turn(event)
        times.append(time.process_time() - began)
    if on_table and table.projection:
        assert table.projection.touches.overlay().lifted == {unit.id} and table.frames - drawn > 0.9 * _FRAMES
        table.clear()
    else:
        assert "Waypoint" in [zone.label for zone in bench.app.canvas.zones], "the unit was not picked up"
        bench.turn(pygame.Event(pygame.KEYDOWN, **_ESCAPE), pygame.Event(pygame.KEYUP, **_ESCAPE))
    bench.turn(bench.mouse(pygame.MOUSEBUTTONUP, (x, y), on_table), after=1)
    return times


def _blits(window: pygame.Surface) -> list[float]:
    picture, times = window.copy(), []
    for _ in range(20):
        began = time.process_time()
        window.blit(picture)
        times.append(time.process_time() - began)
    return times


def _slow(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
