"""What the bots' benchmarks share: made-up tables, and playing one game."""

import argparse
import math
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from battlematrix.battle.actions import Action
from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.bots.levels import make_bot
from battlematrix.bots.workers import cores
from battlematrix.content import bundled_files
from battlematrix.content.loading import load_scenario
from battlematrix.content.scenario import Scenario
from benchmarks.generated_tables import table_plan

Job = TypeVar("Job")
Done = TypeVar("Done")

BUNDLED = tuple(name for name in bundled_files.bundled("scenarios") if name != "grand-battle")
HELD_OUT = 1000
"""Tables from this seed on are for measuring. Tune the bots only on those below it."""


@cache
def scenario(name: str | int) -> Scenario:
    """A bundled one by name, or a generated one by seed. Either is won on score."""
    if isinstance(name, str):
        found = load_scenario(name)
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "table.yaml").write_text(
                yaml.safe_dump(table_plan(name)), encoding="utf-8"
            )
            found = load_scenario(path)
    return found.model_copy(update={"rules": found.rules.model_copy(update={"victory": "score"})})


def options(about: str | None, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("only", nargs="*", help="the rows to measure, if not all")
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--first", type=int, default=HELD_OUT, help="the first seed")
    parser.add_argument("--workers", type=int, default=cores())
    return parser.parse_args()


def each_of(work: Callable[[Job], Done], jobs: Sequence[Job], workers: int) -> list[Done]:
    if workers < 2:
        return list(map(work, jobs))
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(work, jobs, chunksize=4))


def pooled(count: int, first: int, names: Sequence[str] = BUNDLED) -> list[tuple[str | int, int]]:
    """Tables, each with a seed: half are bundled scenarios in equal shares, and half are generated."""
    half = count // 2
    bundled = sorted((names[n % len(names)], first + n) for n in range(half))
    return [*bundled, *((first + n, first + n) for n in range(count - half))]


def play(
    table: str | int | Scenario,
    levels: Mapping[str, str],
    seed: int,
    watch: Callable[[View, Action, View], None] | None = None,
) -> View:
    """The umpire's view at the end. `watch` is given each action, with its player's view before and after."""
    game = Game.new(table if isinstance(table, Scenario) else scenario(table), seed=seed)
    bots = {side: make_bot(level, side, seed) for side, level in levels.items()}
    view = game.view("table")
    while view.asked:
        player = view.asked[0].player
        before = view if view.seat == player else game.view(player)
        action = bots[view.asked[0].side].choose(before)
        view = game.act(player, action, before.number)
        if watch:
            watch(before, action, view)
    return game.view("umpire")


def sides_of(name: str | int) -> list[str]:
    return [side.id for side in scenario(name).sides]


def veterans(name: str | int) -> dict[str, str]:
    return dict.fromkeys(sides_of(name), "veteran")


def score_of(view: View, side: str) -> float:
    """One for a win and a half for a draw."""
    assert view.result
    return 0.5 if view.result.winner is None else float(view.result.winner == side)


def percent(scores: list[float]) -> str:
    """The mean, with the half-width of its 95% interval."""
    mean = sum(scores) / len(scores)
    spread = math.sqrt(sum((each - mean) ** 2 for each in scores) / max(len(scores) - 1, 1) / len(scores))
    return f"{mean:.1%} ± {196 * spread:.1f}"
