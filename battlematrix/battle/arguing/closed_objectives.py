"""The objectives that closed ground would keep from the enemy as the battle ends.

Unlike a lead in the race for an objective, that is certain, so it counts in full however early it is argued.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from battlematrix.battle.arguing.advice import Price, Size
from battlematrix.battle.arguing.detours import closes_ground, outline_of, touches
from battlematrix.battle.arguing.effect_model import Effect, InForce
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.board import Field
from battlematrix.battle.effects import kind_of
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE


def with_closed_objectives(forecast: Forecast, size: Size, at_the_end: Sequence[tuple[int, Effect]]) -> Size:
    """Raises the price of closed ground to the points of the objectives that it touches or cuts off.

    `at_the_end` has the effects that may then be in force, each with its place in the argument.
    """
    closing = [(place, part) for place, effect in at_the_end for part in _closing(forecast, effect)]
    if not closing:
        return size
    view, outlines = forecast.view, [outline_of(forecast, part) for _, part in closing]
    # A wall may be built over several arguments: what will have gone is left out, and what is to come counts.
    brief = (each for each in view.effects if each.until and each.until < view.rounds)
    gone = [Effect(kind="terrain", feature=each.id) for each in brief if view.field.feature(each.id)]
    waiting = (effect for armed in view.triggers if armed.side == forecast.side for effect in armed.effects)
    to_come = [part for effect in waiting for part in _closing(forecast, effect)]
    before = _under(view.field, gone)
    after = _under(before, [*to_come, *(part for _, part in closing)])
    points = sum(
        goal.points
        for goal in view.objectives
        if any(touches(forecast, outline, goal.at) for outline in outlines)
        or _is_cut_off(forecast, before, after, goal.at)
    )
    places = {place for place, _ in closing}
    paid = sum(price.stands for price in size.prices if price.effect in places)
    owed = points / max(forecast.rules.points_per_stand, 1) - paid
    return replace(size, prices=(*size.prices, Price(min(places), None, 0, owed))) if owed > 0 else size


def _closing(forecast: Forecast, effect: Effect) -> list[Effect]:
    parts = kind_of(effect).priced_as(forecast, effect) if effect.subject == "ground" else []
    return [part for part in parts if closes_ground(forecast, part) and outline_of(forecast, part)]


def _under(field: Field, effects: Sequence[Effect]) -> Field:
    forces = [InForce(f"priced-{n}", 0, "", "", effect, TABLE) for n, effect in enumerate(effects)]
    return field.under(forces) if forces else field


def _is_cut_off(forecast: Forecast, before: Field, after: Field, goal: Point) -> bool:
    """Whether an enemy could get there in time, and the change leaves them all more than a march short."""
    was_in_time = False
    for force in sorted(forecast.forces, key=lambda each: math.dist(each.at, goal)):
        march = forecast.march(force)
        reach = march * forecast.plain_turns(force.side, None) + forecast.rules.distances.objective
        if force.side == forecast.side or math.dist(force.at, goal) > reach:
            continue
        if _inches_to(after, force, goal) <= reach + march:
            return False
        was_in_time = was_in_time or _inches_to(before, force, goal) <= reach
    return was_in_time


def _inches_to(field: Field, force: Force, goal: Point) -> float:
    going = field.terrain.going(frozenset({force.type}))
    going = going.ignoring(going.closed_at(goal))
    way = going.route(force.at, goal)
    return going.cost(way) if way else math.inf
