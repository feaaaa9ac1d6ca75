"""Checks and works out a turn, change of formation or shift of troops that have just been revealed."""

import math
from dataclasses import replace

from battlematrix.battle.actions import Order
from battlematrix.battle.board import Board, bases_of
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.contact import open_gaps
from battlematrix.battle.moving.planned_move import Course, TooFar, same_place
from battlematrix.battle.moving.standing_room import check_room, check_undivided
from battlematrix.battle.pieces import Piece, Unit, middle
from battlematrix.errors import Refused
from battlematrix.geometry.paths import length


def arrange(board: Board, unit: Piece, order: Order, anyway: bool) -> Course:
    """Newly revealed troops turn and change formation freely, and may be shifted a little from there."""
    if not isinstance(unit, Unit) or not unit.arranging:
        raise Refused(f"{unit.name} cannot be arranged, having not just been revealed.")
    start = positions.movers(unit, order)
    stands = [stand for stand in unit.stands if order.stand in (None, stand.number)]
    homes = [stand.revealed_at or stand.centre for stand in stands]
    ends = positions.places(start, order)
    if all(map(same_place, start, ends)):
        raise Refused(f"{unit.name} would not move.")
    if reforms := order.stand is None and (order.formation or order.facing is not None):
        # The places to shift from turn and re-form too, about the centre on which the troops appeared.
        # A turn keeps their own shape, or each turn would give back the shift that a stand had used.
        unshifted = [base._replace(x=x, y=y) for base, (x, y) in zip(start, homes, strict=True)]
        on_the_spot = order.model_copy(update={"to": middle(homes)})
        turned = positions.places(start if order.formation else unshifted, on_the_spot)
        homes = [base.centre for base in turned]
    going, limit = board.going(unit), board.rules.distances.shift
    check_room(board, unit, ends, [])
    paths = []
    for base, home, end in zip(start, homes, ends, strict=True):
        way = going.route(base.centre, end.centre)
        if way is None or going.cost(way) > math.dist(base.centre, end.centre) + limit:
            raise Refused(f"{unit.name} cannot be arranged across closed ground.")
        # Measured round walls, or several short shifts would add up to a long walk.
        paths.append((None if reforms else going.route(home, end.centre)) or (home, end.centre))
    cost = round(max(map(length, paths)), 2)
    if cost > limit and not anyway:
        raise TooFar(unit.name, cost, limit)
    hidden = bases_of(counter for counter in board.counters if counter.side != unit.side)
    reach = board.rules.distances.contact
    closest = open_gaps(board, unit, ends, hidden, reach).min(initial=math.inf)
    if closest <= reach and closest < open_gaps(board, unit, start, hidden, reach).min():
        raise Refused(f"{unit.name} cannot be shifted into contact with a counter.")
    home_of = {stand.number: home for stand, home in zip(stands, homes, strict=True)}
    after = positions.placed(unit, ends, order.stand)
    shifted = tuple(replace(s, revealed_at=home_of.get(s.number, s.revealed_at)) for s in after.stands)
    after = replace(after, stands=shifted, formation=positions.formation_after(unit, order))
    check_undivided(board, after)
    return Course(order, unit, after, tuple(ends), tuple(paths), cost, limit - cost)
