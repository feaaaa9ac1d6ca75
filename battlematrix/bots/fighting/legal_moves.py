"""Turns a chosen place into a legal move. Every move is checked as the rules will check it."""

import math
from collections.abc import Iterator

from battlematrix.battle.actions import Move, Order
from battlematrix.battle.moving.contact import open_gaps
from battlematrix.battle.moving.counter_pace import usual_reach
from battlematrix.battle.moving.move_planning import plan_move
from battlematrix.battle.moving.planned_move import Course, TooFar
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.paths import first_within, point_along

_CHARGE_GAP = 0.1
_SHORTEST_MOVE = 0.3


def bearing(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))) % 360


def as_move(course: Course) -> Move:
    return Move(orders=(course.order,))


def checked(view: View, order: Order) -> Course | None:
    try:
        return plan_move(view, view.seat, [order])[0]
    except Refused:
        return None


def march(view: View, piece: Piece, to: Point, inches: float) -> Course | None:
    """To a place in plain reach, or a little short of it if the move will not stretch."""
    for _ in range(2):
        apart = math.dist(piece.centre, to)
        if min(apart, inches) < _SHORTEST_MOVE:
            break
        to = _rounded(point_along((piece.centre, to), (inches - 0.01) / apart))
        try:
            return plan_move(view, view.seat, [Order(piece=piece.id, to=to)])[0]
        except TooFar as refusal:
            inches = min(inches, apart) - refusal.excess - 0.05
        except Refused:
            break
    return None


def press_on(view: View, piece: Piece, to: Point, inches: float) -> Course | None:
    """As far as it can get along the shortest route, filing into column if a line would stick."""
    best = None
    for order in _ways_to(view, piece, to):
        for course in usual_reach(view, view.seat, [order]).courses:
            if _gone(course) > (_gone(best) if best else _SHORTEST_MOVE):
                best = course
        if best and (best.met or _gone(best) > min(inches, math.dist(piece.centre, to)) / 2):
            break
    return best


def charge(view: View, piece: Piece, enemy: Piece, to: Point, inches: float) -> Course | None:
    """Straight at a point of the enemy, until the bases all but touch. None if that ends short of melee."""
    dx, dy = to[0] - piece.centre[0], to[1] - piece.centre[1]
    meetings = (
        first_within(base, (base.centre, (base.x + dx, base.y + dy)), enemy.bases, _CHARGE_GAP)
        for base in piece.bases
    )
    share = min((each for each in meetings if each is not None), default=1)
    course = march(view, piece, point_along((piece.centre, to), share), inches)
    if course and (course.met or in_melee(view, course.after, enemy)):
        return course
    return None


def in_melee(view: View, piece: Piece, enemy: Piece) -> bool:
    melee = view.rules.distances.melee
    return bool(open_gaps(view, piece, piece.bases, enemy.bases, melee).min() <= melee)


def _ways_to(view: View, piece: Piece, to: Point) -> Iterator[Order]:
    yield Order(piece=piece.id, to=to)
    if isinstance(piece, Unit) and len(piece.stands) > 1 and piece.formation != "column":
        yield Order(piece=piece.id, to=to, formation="column")
    # Friends or the table's edge may be in the way of the straight course and not of one beside it.
    (x, y), apart = piece.centre, math.dist(piece.centre, to) or 1
    dx, dy = (to[0] - x) / apart * min(apart, 6), (to[1] - y) / apart * min(apart, 6)
    for side in 0.6, -0.6:
        if view.field.holds(aside := _rounded((x + dx - side * dy, y + dy + side * dx))):
            yield Order(piece=piece.id, to=aside)


def _gone(course: Course) -> float:
    return math.dist(course.before.centre, course.after.centre)


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
