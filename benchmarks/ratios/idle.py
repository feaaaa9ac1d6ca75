"""What a window costs while nobody touches it.

METHOD. The program's own loop runs for three seconds with no input, at 1920×1080 on SDL's dummy display, once
everything has been painted and the one search for garbage that follows input is over (`holds` times that).
The figure is the CPU time of all the process's threads, as a share of one core. The battle
is the club's. The solo game waits for its human, and the phones' server listens on 127.0.0.1 with no phone joined.
"""

import time
from collections.abc import Iterator

from battlematrix.battle.game import Game
from benchmarks.ratios import Row
from benchmarks.ratios.tables import club
from benchmarks.ratios.window import Bench, opened

_SECONDS = 3
_MOST = 0.01


def measure() -> Iterator[Row]:
    shares, scenario = {}, club()
    with opened() as bench:
        shares["start screen"] = _share(bench)
        bench.play(Game.new(scenario, seed=1, bots={"blue": "rush"}))
        shares["solo"] = _share(bench)
        bench.play(Game.new(scenario, seed=1))
        shares["battle"] = _share(bench)
        bench.project()
        shares["with the table window"] = _share(bench)
        bench.session.invite_phones()
        shares["and the phones' invitation"] = _share(bench)
        bench.app.dismiss()
        shares["with that closed"] = _share(bench)
    worst = max(shares.values())
    yield Row(
        "An idle window, at worst",
        f"{worst:.1%} of one core",
        f"almost none ({_MOST:.0%})",
        worst <= _MOST,
        ", ".join(f"{name} {share:.1%}" for name, share in shares.items()),
    )


def _share(bench: Bench) -> float:
    bench.settle()
    _run(bench, 0.1)
    while not bench.app.collector.is_idle(time.monotonic()):
        bench.app.pass_time()
    _run(bench, 0.5)
    began, used = time.monotonic(), time.process_time()
    _run(bench, _SECONDS)
    return (time.process_time() - used) / (time.monotonic() - began)


def _run(bench: Bench, seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        bench.app.pass_time()
