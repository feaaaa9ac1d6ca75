"""The furthest legal move towards where a player points, so that a rough drag is enough."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

from battlematrix.battle.actions import Move, Order
from battlematrix.battle.board import Board, bases_of
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.move_planning import MARCHING, plan_move, way_between
from battlematrix.battle.moving.pace import inches_left, must_roll, pace_causes
from battlematrix.battle.moving.planned_move import Course, Path, TooFar
from battlematrix.battle.pieces import Unit, box_round, near
from battlematrix.battle.words import because, inches, inches_down
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, overlaps
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.paths import cut, length, point_along
from battlematrix.progress import in_progress

_Marched = dict[Order, Course]

_FAR = 36
_TRIES = 14
_RINGS, _WAYS = 8, 12
_NEAR_ENOUGH = 0.005


@dataclass(frozen=True)
class Reach:
    courses: tuple[Course, ...]
    """Empty if no move that way is legal."""
    short_because: str = ""
    way: Path = ()
    """If it stops short, the whole of the first piece's route."""

    @property
    def move(self) -> Move:
        return Move(orders=tuple(course.order for course in self.courses), anyway=bool(self.excess))

    @property
    def excess(self) -> float:
        return max((course.excess for course in self.courses), default=0)


def reach_towards(board: Board, seat: str, orders: Sequence[Order]) -> Reach:
    """The move as ordered or, failing that, one that stops short. A group keeps to its slowest pace."""
    return _reach(board, seat, orders, {}, math.inf)


def _reach(board: Board, seat: str, orders: Sequence[Order], marched: _Marched, most: float) -> Reach:
    """`most` is the pace of the group that a lone piece is part of."""
    if not (reason := _plainly_too_far(board, seat, orders)):
        try:
            return Reach(_plan(board, seat, orders, marched, most))
        except Refused as refusal:
            reason = str(refusal)
    pieces = [board.own(seat, order.piece) for order in orders]
    routes = [_legs(board, order) for order in in_progress(orders, MARCHING)]
    distance = max((sum(map(length, legs)) for legs in routes), default=0)
    if not (arranging := any(isinstance(piece, Unit) and piece.arranging for piece in pieces)):
        paces = (
            0 if must_roll(board.rules, piece) else inches_left(board, piece, order.stand)
            for piece, order in zip(pieces, orders, strict=True)
        )
        pace, slowest = min(zip(paces, (piece.name for piece in pieces), strict=True), default=(0, ""))
        most = min(most, pace)
        if len(pieces) > 1 and distance > pace:
            reason = f"A group keeps to its slowest pace, and {slowest} can only move {inches_down(pace)}."
        for piece, legs in zip(pieces, routes, strict=True):
            distance = min(distance, _affordable(board.going(piece), legs, most))
    back_off, way = 0.1, tuple(point for legs in routes[:1] for leg in legs for point in leg)
    crowded = False
    for _ in range(_TRIES):
        if distance < 0.05:
            break
        try:
            shorter = [_shortened(order, legs, distance) for order, legs in zip(orders, routes, strict=True)]
            pairs = in_progress(list(zip(shorter, orders, strict=True)), MARCHING)
            shorter = [_stopping_place(board, order, order is not whole, crowded) for order, whole in pairs]
            return Reach(_plan_with_stragglers(board, seat, shorter, marched, most), reason, way)
        except TooFar as refusal:
            # Never all the excess at once: a detour or slow ground can make a little distance cost a lot.
            distance -= min(max(refusal.excess, 0.01), distance / 3)
        except Refused:
            distance -= back_off
            back_off *= 1.3
            crowded = len(orders) == 1 and not arranging
    return Reach((), reason, way)


def overreach(board: Board, seat: str, orders: Sequence[Order]) -> Reach | None:
    """The whole of a move that only its length forbids, for a lenient game."""
    try:
        reach = Reach(plan_move(board, seat, orders, anyway=True))
    except Refused:
        return None
    return reach if reach.excess else None


def _plainly_too_far(board: Board, seat: str, orders: Sequence[Order]) -> str:
    """Why a lone piece cannot go so far, if that is plain without finding every stand's way across the table."""
    if len(orders) != 1 or (order := orders[0]).to is None or not board.field.holds(order.to):
        return ""
    piece = board.own(seat, order.piece)
    if (isinstance(piece, Unit) and piece.arranging) or must_roll(board.rules, piece):
        return ""
    straight = math.dist(positions.centre_of(positions.movers(piece, order)), order.to)
    if straight < _FAR or not (left := inches_left(board, piece, order.stand)):
        return ""
    if straight * board.going(piece).least_rate < left + 1:
        return ""
    limit = f"{piece.name} can only move {inches_down(left)}{because(pace_causes(board, piece))}"
    return f"That is {inches(straight)} as the crow flies, and {limit}."


def _stopping_place(board: Board, order: Order, cut_short: bool, crowded: bool) -> Order:
    """In a crowd it refuses a place with no room. That is much quicker than finding a route there first."""
    if not (cut_short or crowded):
        return order
    piece = board.piece(order.piece)
    going, start = board.going(piece), positions.movers(piece, order)
    ends = positions.places(start, order)
    if not (clear := going.all_clear(ends)) and cut_short:
        order = _clear_of_closed_ground(going, order, ends, order.to or piece.centre)
        clear = crowded and going.all_clear(ends := positions.places(start, order))
    if crowded:
        others = bases_of(each for each in near(board.pieces, box_round(ends)) if each is not piece)
        if not clear or (others and overlaps(ends, others).any()):
            raise Refused(f"{piece.name} cannot stand there.")
    return order


def _clear_of_closed_ground(going: Going, order: Order, ends: Sequence[Base], centre: Point) -> Order:
    """A route hugs closed ground, where a base cannot stand, so a piece that stops on it stands a little off."""
    x, y = centre
    if not going.open_at(centre):
        return order
    furthest = max(math.dist(end.centre, (x, y)) + math.hypot(end.width, end.depth) / 2 for end in ends)
    rings = [furthest * ring / _RINGS for ring in range(1, _RINGS + 1)]
    ways = [math.tau * n / _WAYS for n in range(_WAYS)]
    shifts = [(far * math.cos(way), far * math.sin(way)) for far in rings for way in ways]
    # The flanks first, which rule out the most.
    for end in sorted(ends, key=lambda end: -math.dist(end.centre, (x, y))):
        fits = going.clear([Base(end.x + dx, end.y + dy, *end[2:]) for dx, dy in shifts])
        shifts = list(compress(shifts, fits.tolist()))
    for dx, dy in shifts:
        if len(going.route((x, y), (x + dx, y + dy)) or ()) == 2:
            return order.but(to=(round(x + dx, 3), round(y + dy, 3)))
    return order


def _plan(
    board: Board, seat: str, orders: Sequence[Order], marched: _Marched, most: float
) -> tuple[Course, ...]:
    courses = plan_move(board, seat, orders, marched=marched)
    if (cost := marched[orders[0]].cost if orders[0] in marched else 0) > round(most, 2):
        raise TooFar(courses[0].before.name, cost, most)
    return courses


def _plan_with_stragglers(
    board: Board, seat: str, orders: Sequence[Order], marched: _Marched, most: float
) -> tuple[Course, ...]:
    """A member of a group that has no room to stand, or must go a long way round, stops short by itself."""
    try:
        return _plan(board, seat, orders, marched, most)
    except Refused:
        if len(orders) == 1:
            raise
    kept, so_far = {}, board
    # The foremost first, so that those behind close up on where they really stop.
    for order in in_progress(sorted(orders, key=lambda order: -_lead(board, order)), MARCHING):
        for course in _reach(so_far, seat, [order], marched, most).courses:
            kept[order.piece] = course.order
            so_far = so_far.with_moved(course.after)
    possible = [kept[order.piece] for order in orders if order.piece in kept]
    return plan_move(board, seat, possible, marched=marched)


def _lead(board: Board, order: Order) -> float:
    """How far ahead a piece starts, measured the way that it is going."""
    x, y = start = board.piece(order.piece).centre
    to = order.to or start
    return (x * (to[0] - x) + y * (to[1] - y)) / (math.dist(start, to) or 1)


def _legs(board: Board, order: Order) -> list[Path]:
    """The route of the piece's centre, from waypoint to waypoint."""
    piece = board.piece(order.piece)
    start = positions.centre_of(positions.movers(piece, order))
    going, legs = board.going(piece), pairwise([start, *order.via, order.to or start])
    return [way_between(board, piece, going, *leg) or leg for leg in legs]


def _affordable(going: Going, legs: list[Path], pace: float) -> float:
    """How far along its way a piece gets: less than its pace over slow ground, and more on a quick road."""
    way = [point for leg in legs for point in leg]
    if going.cost(way) <= pace:
        return math.inf
    near, far = 0.0, (span := length(way))
    if math.isclose(going.cost(cut(way, pace / span)), pace):
        return pace
    while far - near > _NEAR_ENOUGH:
        half = (near + far) / 2
        near, far = (half, far) if going.cost(cut(way, half / span)) <= pace else (near, half)
    return near


def _shortened(order: Order, legs: list[Path], distance: float) -> Order:
    for passed, leg in enumerate(legs):
        span = length(leg)
        if distance < span and not math.isclose(span, 0):
            return order.but(via=order.via[:passed], to=point_along(leg, distance / span))
        distance -= span
    return order
