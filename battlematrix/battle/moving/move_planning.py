"""Checks a move's orders, and works out each piece's paths, cost and contact with the enemy."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress, pairwise

from battlematrix.battle.actions import Order
from battlematrix.battle.board import Board, Field, bases_of, owners_of
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.contact import first_contact, open_gaps
from battlematrix.battle.moving.pace import (
    has_time_for,
    inches_left,
    limbering_needed,
    limbering_share,
    must_roll,
    pace_causes,
)
from battlematrix.battle.moving.planned_move import Course, Path, TooFar, same_centre, same_place
from battlematrix.battle.moving.standing_room import check_own_stands, check_room, check_undivided, is_divided
from battlematrix.battle.pieces import Counter, Piece, Unit, box_of_points, box_round, middle, near, troops_of
from battlematrix.battle.words import because, inches_up, spaced
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, gaps
from battlematrix.geometry.formations import fit
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.paths import cut, length
from battlematrix.progress import in_progress

MARCHING = "Working out the move"
_WIDE_BERTH = 0.2
_FALLING_BACK = (1, 0.9, 0.8, 0.6, 0.4, 0.2, 0)

_latest: tuple[Field, object, tuple[Course, ...]] | None = None
"""The last legal move, and all that it depends on. The rules plan again what a preview or a bot has just planned."""


def plan_move(
    board: Board,
    seat: str,
    orders: Sequence[Order],
    anyway: bool = False,
    marched: dict[Order, Course] | None = None,
) -> tuple[Course, ...]:
    """Raises `Refused`, with the reason, unless the whole move is legal. With `anyway`, none is too long.

    `marched` keeps each piece's way from one try at a move to the next. Where friends stand does not alter that.
    """
    global _latest
    facts = (board.units, board.counters, board.effects, board.lenient, seat, tuple(orders), anyway)
    if marched is not None or _latest is None or _latest[0] is not board.field or _latest[1] != facts:
        _latest = (board.field, facts, _plan(board, seat, orders, anyway, marched))
    return _latest[2]


def _plan(
    board: Board, seat: str, orders: Sequence[Order], anyway: bool, marched: dict[Order, Course] | None
) -> tuple[Course, ...]:
    pieces = [board.own(seat, order.piece) for order in orders]
    if not orders or len({piece.id for piece in pieces}) < len(orders):
        raise Refused("A move needs one order for each piece in it.")
    for order in orders:
        board.field.check_holds(*order.via, order.to)
    if arranging := isinstance(pieces[0], Unit) and pieces[0].arranging:
        courses = [_arrange(board, piece, order, anyway) for piece, order in zip(pieces, orders, strict=True)]
    else:
        marched = {} if marched is None else marched
        for order in in_progress([order for order in orders if order not in marched], MARCHING):
            marched[order] = _march(board, board.piece(order.piece), order, anyway)
        courses = [marched[order] for order in orders]
        if not anyway:
            _check_group_pace(courses)
    # Every piece, where it will be after the move.
    table = {piece.id: piece for piece in (*board.pieces, *(course.after for course in courses))}
    for index, course in enumerate(in_progress(() if arranging else courses, MARCHING)):
        courses[index] = course = _stop_at_contact(board, course, table.values())
        table[course.after.id] = course.after
    for course in in_progress(courses, MARCHING):
        if not course.met:
            others = [each for each in near(table.values(), course.after.box) if each is not course.after]
            check_room(board, course.after, course.ends, others, [path[0] for path in course.paths])
            check_undivided(board, course.after)
            if course.order.stand is not None:
                check_own_stands(course.after, course.ends[0])
    return tuple(courses)


def way_between(board: Board, piece: Piece, going: Going, start: Point, end: Point) -> Path | None:
    """A route round closed ground and enemy stands. A counter stops short of enemy stands instead."""
    way = going.route(start, end)
    if way is None or isinstance(piece, Counter) or board.flies(piece):
        return way
    # Going round a whole army is slow to work out, and most ways come near none of it.
    enemies = board.units_against(piece.side)
    beside = near(enemies, box_of_points(way), going.gap + _WIDE_BERTH)
    return going.route(start, end, tuple(bases_of(enemies))) if beside else way


def _march(board: Board, piece: Piece, order: Order, anyway: bool) -> Course:
    if must_roll(board.rules, piece):
        raise Refused(f"Roll the movement dice of {piece.name} first.")
    start = positions.movers(piece, order)
    ends = positions.places(start, order)
    if not order.via and all(map(same_place, start, ends)):
        raise Refused(f"{piece.name} would not move.")
    reforms = _reforms_as_a_move(board, piece, order)
    left = inches_left(board, piece, order.stand, drill=reforms)
    if not (left or reforms or anyway) and not all(map(same_centre, start, ends)):
        unlimbered = any(limbering_needed(board.rules, piece, unit) == 1 for unit in troops_of(piece))
        why = "must limber first, which takes a whole move" if unlimbered else "can move no further this turn"
        raise Refused(f"{piece.name} {why}{because(pace_causes(board, piece))}.")
    going = board.going(piece)
    cx, cy = positions.centre_of(start)
    stops = [[base.centre, *_waypoints(going, order.via, base.x - cx, base.y - cy)] for base in start]
    paths, leaving = [], _leave_together(going, start, ends, order)
    for points, end in zip(stops, ends, strict=True):
        stuck_on = going.closed_at(points[0])
        if stuck_on and leaving:
            enemies = tuple(bases_of(board.units_against(piece.side)))
            legs = [going.route_through(points[0], end.centre, enemies)]
        else:
            legs = [way_between(board, piece, going, *leg) for leg in pairwise([*points, end.centre])]
        if not all(legs):
            if stuck_on:
                raise Refused(f"{piece.name} can leave the {spaced(min(stuck_on))} only by the shortest way.")
            check_room(board, piece, ends, board.enemies(piece.side))
            types, width = board.mobility(piece)
            too_wide = width and board.terrain.going(types).route(points[0], end.centre)
            why = f", as it needs a gap of {inches_up(width)}" if too_wide else ""
            raise Refused(f"{piece.name} can find no way there{why}.")
        paths.append((points[0], *(point for leg in legs if leg for point in leg[1:])))
    keeps_shape = isinstance(piece, Unit) and order.formation in (None, piece.formation)
    swing = positions.wheel(start, order) if keeps_shape else 0
    extras = positions.wheeling_extras([points[-1] for points in stops], [end.centre for end in ends], swing)
    cost = round(max(going.cost(path) + extra for path, extra in zip(paths, extras, strict=True)), 2)
    if reforms:
        # Re-forming is paid for whole, so only the march of its centre is measured.
        cost = round(math.dist((cx, cy), positions.centre_of(ends)), 2)
    if cost > round(left, 2) and not anyway:
        raise TooFar(piece.name, cost, left, pace_causes(board, piece))
    ready = _limbered_up(board, piece, reforms) if cost or reforms else piece
    after = _moved(ready, order, ends, cost)
    return Course(order, piece, after, tuple(ends), tuple(paths), cost, left - cost, drilled=ready)


def _leave_together(going: Going, start: Sequence[Base], ends: Sequence[Base], order: Order) -> bool:
    """Stands on closed ground may keep their ranks, and all take the way out that is shortest for their middle."""
    stuck = [i for i, base in enumerate(start) if going.closed_at(base.centre)]
    if len(stuck) < 2 or order.via or order.formation or positions.wheel(start, order):
        return False
    here, there = (positions.centre_of([bases[i] for i in stuck]) for bases in (start, ends))
    return bool(going.closed_at(here)) and going.leads_out(here, there)


def _reforms_as_a_move(board: Board, piece: Piece, order: Order) -> bool:
    if not isinstance(piece, Unit) or board.rules.formation_change != "whole":
        return False
    if order.formation in (None, piece.formation) or order.stand is not None or len(piece.stands) == 1:
        return False
    if not has_time_for(board, piece, piece, 1 + limbering_needed(board.rules, piece, piece)):
        raise Refused(f"Changing formation takes a whole move, which is more than {piece.name} can spare.")
    return True


def _limbered_up(board: Board, piece: Piece, reforming: float) -> Piece:
    """The piece after any limbering or change of formation that it needs before it can move."""

    def drilled(unit: Unit) -> Unit:
        limbered = unit.limbered or bool(limbering_share(board.rules, unit))
        if limbered == unit.limbered and not reforming:
            return unit
        share = limbering_needed(board.rules, piece, unit)
        return replace(unit, limbered=limbered, drilled=unit.drilled + share + reforming)

    if isinstance(piece, Unit):
        return drilled(piece)
    return replace(piece, secret=replace(piece.known, units=tuple(map(drilled, piece.units))))


def _check_group_pace(courses: Sequence[Course]) -> None:
    slowest = min(courses, key=lambda course: course.cost + course.left)
    pace, longest = round(slowest.cost + slowest.left, 2), max(course.cost for course in courses)
    if longest > pace:
        raise TooFar(slowest.before.name, longest, pace)


def _waypoints(going: Going, via: Sequence[Point], dx: float, dy: float) -> list[Point]:
    """A stand keeps its place in the ranks at a waypoint, unless there it must file through a gap."""
    return [(x + dx, y + dy) if going.open_at((x + dx, y + dy)) else (x, y) for x, y in via]


def _moved(piece: Piece, order: Order, ends: Sequence[Base], cost: float) -> Piece:
    if isinstance(piece, Counter):
        secret = replace(piece.known, prone=False, spent=round(piece.known.spent + cost, 2))
        return replace(piece, x=ends[0].x, y=ends[0].y, moving=True, secret=secret)
    stands = positions.stands_on(piece, ends, order.stand, cost)
    formation = positions.formation_after(piece, order)
    return replace(piece, stands=stands, formation=formation, moving=True, prone=False)


def _stop_at_contact(board: Board, course: Course, table: Iterable[Piece]) -> Course:
    piece, reach = course.before, board.rules.distances.contact
    way = box_round(course.ends, (point for path in course.paths for point in path))
    beside = near(board.pieces if isinstance(piece, Counter) else board.counters, way, reach)
    stoppers: list[Piece] = [other for other in beside if other.side != piece.side]
    if not stoppers:
        return course
    bases = bases_of(stoppers)
    fractions = [
        first_contact(board, piece, end, path, bases)
        for end, path in zip(course.ends, course.paths, strict=True)
    ]
    fraction = min((each for each in fractions if each is not None), default=None)
    if fraction is None:
        return course
    nearest = open_gaps(board, piece, _part_way(course, fraction), bases, reach).min(axis=0)
    close = nearest <= max(reach, nearest.min())
    met = tuple(dict.fromkeys(enemy.id for enemy in compress(owners_of(stoppers), close)))
    return replace(halted_at(board, course, fraction, table), met=met)


def halted_at(board: Board, course: Course, fraction: float, table: Iterable[Piece]) -> Course:
    """A move cut short at a fraction of its way. `table` has every piece where it will be afterwards."""
    piece, order = course.before, course.order
    start = positions.movers(piece, order)
    friends = bases_of(other for other in table if other.side == piece.side and other.id != piece.id)
    friends += [base for base in piece.bases if base not in start]
    # Making way for a friend must not carry it beyond its move, so it may have to form up further back.
    for share in _FALLING_BACK:
        halted = _form_up(board, course, fraction * share, friends)
        if _furthest(start, halted.ends) <= _allowed(course) + 0.01:
            return halted
    if friends and gaps(start, friends).min() <= 0:
        return halted
    # A scenario may fix it on top of the enemy, with no room in reach.
    stood = _moved(course.drilled or piece, order.but(formation=None), start, 0)
    paths, pace = tuple(cut(path, 0) for path in course.paths), course.left + course.cost
    return Course(order, piece, stood, tuple(start), paths, 0, pace, drilled=course.drilled)


def _form_up(board: Board, course: Course, fraction: float, friends: Sequence[Base]) -> Course:
    """Stops a move part of the way, and forms the piece up there."""
    piece, paths = course.before, tuple(cut(path, fraction) for path in course.paths)
    start, allowed = positions.movers(piece, course.order), _allowed(course)
    order = course.order.but(to=positions.centre_of(_part_way(course, fraction)))
    if _furthest(start, wanted := positions.places(start, order)) > allowed:
        order = order.but(facing=None, formation=None)
        wanted = positions.places(start, order)
    enemies = bases_of(board.enemies(piece.side))
    ends = fit(wanted, board.going(piece), friends, enemies, [path[-1] for path in paths])
    cost = round(min(max(course.cost * fraction, _furthest(start, ends)), allowed), 2)
    after = _moved(course.drilled or piece, order, ends, cost)
    displaced = not all(map(same_place, wanted, ends))
    if isinstance(after, Unit) and len(ends) > 1 and (displaced or is_divided(board, after)):
        after = replace(after, formation="loose")
    left = course.left + course.cost - cost
    return Course(course.order, piece, after, tuple(ends), paths, cost, left, drilled=course.drilled)


def _part_way(course: Course, fraction: float) -> list[Base]:
    places = (cut(path, fraction)[-1] for path in course.paths)
    return [end._replace(x=x, y=y) for end, (x, y) in zip(course.ends, places, strict=True)]


def _allowed(course: Course) -> float:
    """The length allowed for the move, or its real length if a lenient game let more stand."""
    return course.cost + max(course.left, 0)


def _furthest(start: Sequence[Base], ends: Sequence[Base]) -> float:
    return max(math.dist(one.centre, other.centre) for one, other in zip(start, ends, strict=True))


def _arrange(board: Board, unit: Piece, order: Order, anyway: bool) -> Course:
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
        turned = positions.places(start if order.formation else unshifted, order.but(to=middle(homes)))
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
