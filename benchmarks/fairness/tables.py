"""The tables that are played on, all under the default rules, and the games to play on them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

import battlematrix as bm
from benchmarks.generated_tables import table_plan

BUNDLED = ("ambush", "desert-column-1885", "sunken-road-1862", "toy-soldiers", "first-contact")
GENERATED = "generated"
MIXED = tuple(table for name in BUNDLED for table in (name, GENERATED))

_DEFAULT_RULES = "battle-matrix-cards"
_ZONE_DEPTH = 5
"""Too shallow for troops in it to hold any generated objective."""
_folder = TemporaryDirectory()


class Fixture(NamedTuple):
    table: str
    """A bundled scenario, or `generated`, which is made from the seed."""
    seed: int
    side: str
    """The one that is being measured."""


def fixtures(count: int, first: int, tables: Sequence[str] = MIXED, attacking: bool = False) -> list[Fixture]:
    """The tables in turn, each with the next seed and from both sides, or else only from one that must attack."""
    found: list[Fixture] = []
    seed = first
    while len(found) < count:
        found += fixtures_on(tables[(seed - first) % len(tables)], seed, attacking)
        seed += 1
    return found[:count]


def fixtures_on(table: str, seed: int, attacking: bool) -> list[Fixture]:
    sides = _plan(table, seed)["sides"]
    if attacking:
        attackers = [side for side in sides if side.get("stance", "attack") == "attack"]
        sides = [attackers[seed // len(MIXED) % len(attackers)]]
    return [Fixture(table, seed, side["id"]) for side in sides]


def file_of(fixture: Fixture) -> Path:
    path = Path(_folder.name) / f"{fixture.table}{fixture.seed if fixture.table == GENERATED else ''}.yaml"
    if not path.exists():
        path.write_text(yaml.safe_dump(_plan(fixture.table, fixture.seed), sort_keys=False), encoding="utf-8")
    return path


def _plan(table: str, seed: int) -> dict[str, Any]:
    return _generated(seed) if table == GENERATED else _bundled(table)


@cache
def _bundled(name: str) -> dict[str, Any]:
    """It keeps its own changes to the rules, but not another preset."""
    path = Path(bm.__file__).parents[1] / "scenarios" / f"{name}.yaml"
    plan = yaml.safe_load(path.read_text(encoding="utf-8"))
    changes = plan["rules"] if isinstance(plan.get("rules"), dict) else {}
    return plan | {"rules": changes | {"base": _DEFAULT_RULES}}


def _generated(seed: int) -> dict[str, Any]:
    """On one in three, a stronger side attacks one that starts near the objectives. On the rest, equals meet."""
    plan = table_plan(seed) | {"rules": _DEFAULT_RULES}
    width, depth = plan["table"]["width"], plan["table"]["depth"]
    red, blue = plan["sides"]
    front = depth - _ZONE_DEPTH
    if seed % 3 == 0:
        red["stance"], blue["stance"], front = "attack", "defend", depth * 0.6
        red["units"] += [dict(unit) for unit in red["units"][1:3]]
    red |= {"deploy": [[0, 0], [width, 0], [width, _ZONE_DEPTH], [0, _ZONE_DEPTH]], "facing": 180}
    blue |= {"deploy": [[0, front], [width, front], [width, depth], [0, depth]], "facing": 0}
    return plan
