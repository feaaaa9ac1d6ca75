"""Pieces that a scenario puts on ground that is closed to them. It can still be played."""

from collections.abc import Iterator

from battlematrix.battle.board import gap_needed
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Scenario, Side, UnitEntry
from battlematrix.geometry.bases import Base
from battlematrix.geometry.formations import formation_places
from battlematrix.geometry.terrain import Terrain


def misplaced(scenario: Scenario) -> list[str]:
    """A warning for each piece that starts on closed ground."""
    rules, found = scenario.rules, []
    terrain, disc = Terrain(scenario.table, scenario.terrain, rules), rules.distances.counter
    for side in scenario.sides:
        for unit, (x, y), hidden in _fixed(side):
            name, going = "A dummy", terrain.going(frozenset())
            bases = [Base(x, y, 0, disc, disc, round=True)]
            if unit:
                name = unit.name
                going = terrain.going(frozenset([unit.type]), gap_needed(rules, unit.type, unit.base))
                if not (hidden and rules.counters):
                    facing = side.facing if unit.facing is None else unit.facing
                    bases = formation_places(unit.formation, unit.stands, (x, y), facing, unit.base)
            elif not rules.counters:
                continue
            name = f"{name} ({side.name}, at {x:g}, {y:g})"
            kinds = filter(None, map(going.closed_by, bases))
            if not going.clear(bases).all() and (kind := next(kinds, None)):
                found.append(f"{name} stands on {spaced(kind)}, which it cannot enter.")
            elif not going.joins(bases):
                found.append(f"{name} is divided by closed ground.")
    return list(dict.fromkeys(found))


def _fixed(side: Side) -> Iterator[tuple[UnitEntry | None, Point, bool]]:
    """Each place that the scenario chooses: its unit, or None for a dummy, and whether it is under a counter."""
    yield from ((unit, unit.at, bool(unit.hidden)) for unit in side.units if unit.at)
    units = {unit.name: unit for unit in side.units}
    yield from ((units[post.unit], post.at, True) for each in side.deployments for post in each.posts)
    yield from ((None, at, True) for at in (() if isinstance(side.dummies, int) else side.dummies))
