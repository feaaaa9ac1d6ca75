"""How much of the enemy's marching would be lost to ground that is made closed or slow."""

import math
from collections.abc import Iterator, Sequence
from functools import cache

from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.board import Field
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE
from battlematrix.geometry.bases import Base, crossings, gaps, holds
from battlematrix.geometry.bounding_boxes import bounds


def outline_of(forecast: Forecast, effect: Effect) -> tuple[Point, ...]:
    old = forecast.view.field.feature(effect.feature)
    return (old.area or old.line) if old else (effect.target.area or effect.line)


def closes_ground(forecast: Forecast, effect: Effect) -> bool:
    """Whether it makes closed ground, or takes away a crossing."""
    old, kinds = forecast.view.field.feature(effect.feature), forecast.rules.terrain
    kind = kinds.get(effect.what)
    opened = set(kinds[old.kind].opens if old else ()).difference(kind.opens if kind else ())
    return bool(opened or (kind and kind.impassable))


def touches(forecast: Forecast, outline: Sequence[Point], goal: Point) -> bool:
    """Whether closed ground there could keep troops from holding an objective."""
    reach = forecast.rules.distances.objective + forecast.rules.distances.contact
    return bool(gaps([Base(*goal, 0, 0, 0, round=True)], [bounds(outline)]).min() <= reach)


def detours(
    forecast: Forecast, effect: Effect, outline: Sequence[Point], closes: bool
) -> Iterator[tuple[Force, float]]:
    """Each enemy who could meet it while it lasts, and the share of that time's marching that it would lose."""
    field, box, goals = forecast.view.field, bounds(outline), [each.at for each in forecast.view.objectives]
    changed = field.under([InForce("priced", 0, "", forecast.side, effect, TABLE)])
    added = cache(lambda troop_type: _added_inches(field, changed, box, troop_type))
    for force in forecast.forces:
        march = forecast.march(force)
        marching = march * forecast.plain_turns(force.side, effect.lasts)
        if force.side == forecast.side or not forecast.is_within(force, outline, marching):
            continue
        is_inside = holds(box, force.at) and (effect.line or not Target(area=tuple(outline)).holds(force.at))
        if closes and is_inside:
            yield force, 1  # It may be hemmed in.
            continue
        crossed = crossings([force.at] * len(goals), goals, [box])[:, 0].tolist() if goals else []
        # A crossing may be on the way of troops whose straight line is nowhere near it.
        if (closes and (effect.feature or any(crossed))) or forecast.is_within(force, outline, march):
            yield force, min(added(force.type) / marching, 1)
        elif any(crossed):
            yield force, min(added(force.type) / marching, 1) * sum(crossed) / len(crossed)


def _added_inches(before: Field, after: Field, box: Base, troop_type: str) -> float:
    """What the change adds to the way from one side of its box to the other, across or down."""
    old, new = (each.terrain.going(frozenset({troop_type})) for each in (before, after))
    added = []
    for dx, dy in ((box.width / 2 + 1, 0), (0, box.depth / 2 + 1)):
        start, end = (before.table.nearest((box.x + way * dx, box.y + way * dy)) for way in (-1, 1))
        if old.open_at(start) and (was := old.route(start, end)):
            now = new.route(start, end) if new.open_at(start) else None
            added.append(new.cost(now) - old.cost(was) if now else math.inf)
    return max(max(added, default=math.inf), 0)
