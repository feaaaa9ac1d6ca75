"""What the bots' benchmarks share: made-up tables, and playing one game."""

import argparse
import math
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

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

Job = TypeVar("Job")
Done = TypeVar("Done")

BUNDLED = tuple(name for name in bundled_files.bundled("scenarios") if name != "grand-battle")
HELD_OUT = 1000
"""Tables from this seed on are for measuring. Tune the bots only on those below it."""

_PRESETS = ("battle-matrix", "battle-matrix-cards") * 3 + ("pbom", "pbom-cards")
_TROOPS = (
    *[{"type": "infantry", "weapon": "rifle", "stands": stands} for stands in (3, 3, 4, 4)],
    {"type": "infantry", "weapon": "musket", "stands": 4},
    {"type": "infantry", "weapon": "machine-gun", "stands": 1},
    {"type": "cavalry", "stands": 3},
    {"type": "artillery", "stands": 1},
    {"type": "vehicle", "stands": 1},
)


@cache
def scenario(name: str | int) -> Scenario:
    """A bundled one by name, or a generated one by seed. Either is won on score."""
    if isinstance(name, str):
        found = load_scenario(name)
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "table.yaml").write_text(yaml.safe_dump(_plan(name)), encoding="utf-8")
            found = load_scenario(path)
    return found.model_copy(update={"rules": found.rules.model_copy(update={"victory": "score"})})


def options(about: str | None, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("only", nargs="*", help="the rows to measure, if not all")
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--workers", type=int, default=cores())
    return parser.parse_args()


def each_of(work: Callable[[Job], Done], jobs: Sequence[Job], workers: int) -> list[Done]:
    if workers < 2:
        return list(map(work, jobs))
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(work, jobs, chunksize=4))


def pooled(count: int, names: Sequence[str] = BUNDLED) -> list[tuple[str | int, int]]:
    """Tables, each with a seed: half are bundled scenarios in equal shares, and half are generated."""
    half = count // 2
    bundled = sorted((names[n % len(names)], HELD_OUT + n) for n in range(half))
    return [*bundled, *((HELD_OUT + n, HELD_OUT + n) for n in range(count - half))]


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


def _plan(seed: int) -> dict[str, Any]:
    """Two like armies meet across uneven ground, under any of the presets."""
    chance = Random(f"table/{seed}")
    width, depth = chance.choice((30, 36, 42)), chance.choice((28, 32, 36))
    rules = {"base": _PRESETS[seed % len(_PRESETS)]}
    if chance.random() < 0.2:
        rules["movement"] = "variable"
    units = [
        {"type": "infantry", "leader": True},
        _TROOPS[2],
        *chance.choices(_TROOPS, k=chance.randint(2, 3)),
    ]
    objectives = [
        {
            "at": [
                round(width * (n + chance.uniform(0.2, 0.8)) / 3, 1),
                round(depth * chance.uniform(0.33, 0.67), 1),
            ]
        }
        | {"points": chance.randint(2, 4)}
        for n in chance.sample(range(3), chance.randint(2, 3))
    ]
    dummies = len(units) + chance.randint(0, 1)
    return {
        "name": f"Table {seed}",
        "rules": rules,
        "table": {"width": width, "depth": depth},
        "rounds": chance.randint(6, 8),
        "terrain": [_feature(chance, width, depth) for _ in range(chance.randint(7, 13))],
        "objectives": objectives,
        "sides": [
            {"id": side, "units": [dict(u) for u in units], "dummies": dummies} for side in ("red", "blue")
        ],
    }


def _feature(chance: Random, width: float, depth: float) -> dict[str, Any]:
    kind = chance.choice(("woods", "building", "hedge", "wall", "crops") * 2 + ("hill", "water", "high-wall"))
    x, y = chance.uniform(2, width - 2), chance.uniform(3, depth - 3)
    size, turn = (
        chance.uniform(1.8, 2.6) if kind in ("building", "water") else chance.uniform(2.5, 5),
        chance.random() * math.pi,
    )
    corners = 2 if kind in ("hedge", "wall", "high-wall") else 4 if kind == "building" else 6
    angles = [turn + math.tau * n / corners for n in range(corners)]
    points = [[round(x + size * math.cos(a), 1), round(y + size * math.sin(a), 1)] for a in angles]
    return {"kind": kind, "line" if corners == 2 else "area": points}
