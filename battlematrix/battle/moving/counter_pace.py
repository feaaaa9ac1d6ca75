"""One pace for all of a side's counters, so that where a counter stops says nothing of what it holds.

A move is planned for a stand-in: the same counter, holding one stand of every kind that its side has hidden.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from battlematrix.battle.actions import Order
from battlematrix.battle.board import Board
from battlematrix.battle.moving.furthest_move import Reach, reach_towards
from battlematrix.battle.moving.move_planning import MARCHING, plan_move
from battlematrix.battle.moving.pace import inches_left, rate
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Counter, Piece, Stand, TroopKind, Unit
from battlematrix.battle.view import View
from battlematrix.errors import Refused
from battlematrix.progress import in_progress

_NO_BASE = (0.0, 0.0)


def usual_inches_left(view: View, piece: Piece) -> float:
    """How far a drag moves a piece. Its dice must have been rolled."""
    left = inches_left(view, piece)
    if isinstance(piece, Unit):
        return left
    return min(left, inches_left(_disguised(view, []), _stand_in(piece, _kinds(view, piece))))


def usual_reach(view: View, seat: str, orders: Sequence[Order]) -> Reach:
    """As `reach_towards`, but a counter goes only where any of its side's hidden troops could."""
    counters = [piece for order in orders if isinstance(piece := view.own(seat, order.piece), Counter)]
    if not counters:
        return reach_towards(view, seat, orders)
    board = _disguised(
        view, [_stand_in(each, _kinds(view, each)) for each in in_progress(counters, MARCHING)]
    )
    usual = reach_towards(board, seat, orders)
    if not usual.courses:
        return usual
    with suppress(Refused):
        same_routes = [_by_same_route(view, board, course) for course in usual.courses]
        return replace(usual, courses=plan_move(view, seat, same_routes))
    real = reach_towards(view, seat, [course.order for course in usual.courses])
    return real if real.short_because else replace(usual, courses=real.courses)


def ruled_out(view: View, seat: str, course: Course) -> list[tuple[str, bool]]:
    """The kinds of hidden troops that could not make a counter's move: each a type, and whether a leader."""
    if not isinstance(counter := course.before, Counter):
        return []
    kinds = []
    for kind in _kinds(view, counter):
        alone = Board(view.field, (), (_stand_in(counter, [kind]),), view.public().effects)
        try:
            plan_move(alone, seat, [course.order.but(to=course.after.centre, via=())])
        except Refused:
            kinds.append(kind[:2])
    return list(dict.fromkeys(kinds))


def _kinds(view: View, counter: Counter) -> list[TroopKind]:
    rules, army = view.rules, counter.known.passes_for
    kinds = [*view.hidden_troops.get(counter.side, ())] or [(each, False, _NO_BASE) for each in army]
    if all(
        rules.troops[name].flies or rate(rules, name, leader) != rate(rules, name)
        for name, leader, _ in kinds
    ):
        # A dummy can keep up with neither aircraft nor a leader's extra move.
        fastest = max(army, key=lambda name: 3.5 * rate(rules, name).dice + rate(rules, name).plus)
        kinds.append((fastest, False, _NO_BASE))
    # Everyone can see that it holds no troops to whom the ground under it is closed.
    here = [kind for kind in kinds if view.going(_stand_in(counter, [kind])).open_at(counter.centre)]
    return here or kinds


def _stand_in(counter: Counter, kinds: Sequence[TroopKind]) -> Counter:
    units = (
        Unit("", counter.side, counter.known.player, "", name, "", base, (Stand(1),), 1, leader)
        for name, leader, base in kinds
    )
    return replace(counter, secret=replace(counter.known, units=tuple(units)))


def _disguised(view: View, stand_ins: Sequence[Counter]) -> Board:
    """Secret effects are left out, since a counter that they speeded up would stand out."""
    by_id = {each.id: each for each in stand_ins}
    counters = tuple(by_id.get(each.id, each) for each in view.counters)
    return Board(view.field, view.units, counters, view.public().effects)


def _by_same_route(view: View, board: Board, course: Course) -> Order:
    """A short cut that only its real troops could take would leave it more of its move than the others."""
    order = course.order
    if course.met or view.going(view.piece(order.piece)) is board.going(course.before):
        return order
    return order.but(via=course.paths[0][1:-1])
