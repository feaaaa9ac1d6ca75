"""Trying a trigger's chance, and halting troops who touch its ground on their way."""

from collections.abc import Sequence
from dataclasses import replace

from battlematrix.battle.board import Board
from battlematrix.battle.log import Die
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.move_planning import MARCHING, halted_at
from battlematrix.battle.moving.planned_move import Course, Path
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.rules.common import tell
from battlematrix.battle.rules.dice import roll_in_public
from battlematrix.battle.rules.new_counters import going_for
from battlematrix.battle.state import Battle
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.causes import on_the_way, shape_of
from battlematrix.battle.triggers.events import TriggerHalted, TriggerTried
from battlematrix.battle.words import plus
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.geometry.bases import Base
from battlematrix.geometry.paths import length, point_along
from battlematrix.geometry.touching import touches
from battlematrix.progress import in_progress


def try_chance(battle: Battle, armed: Armed, piece: Piece | None = None) -> Procedure[bool]:
    """A miss must not tell of a secret trigger, nor that a counter holds troops."""
    if not armed.chance or armed.chance <= 1:
        return True
    audience = UMPIRE if isinstance(piece, Counter) else armed.audience
    if audience == TABLE:
        side = piece.side if piece else battle.order[0] if armed.side == UMPIRE else armed.side
        (face,) = yield from roll_in_public(battle, side, 1, f"for {armed.name}")
    else:
        # A miss leaves the move free to be undone, so each piece has its own die: no scout can try it for another.
        stream = f"trigger:{armed.id}:{armed.fired}:{battle.round}:{piece.id if piece else ''}"
        (face,) = yield Chance(stream, unnoticed=True)
    outcome = "It fires." if face >= armed.chance else "Nothing happens."
    text = f"{armed.name}{f', for {piece.name}' if piece else ''}: {plus(armed.chance)}, rolled {face}. {outcome}"
    headline = "" if face >= armed.chance else f"{armed.name}: nothing happens."
    yield tell(audience, text, "effect", armed.side, headline=headline, dice=(Die(face, armed.chance),))
    return face >= armed.chance


def already_met(battle: Battle, armed: Armed) -> set[str]:
    """Troops who have been revealed or hidden are still the same troops."""
    return {new for old in battle.met.get(armed.id, ()) for new in battle.now_called(old)}


def record_met(battle: Battle, armed: Armed, met: set[str]) -> Procedure[None]:
    if met != battle.met.get(armed.id, frozenset()):
        yield TriggerTried(armed.id, tuple(sorted(met)))


def halt_courses(battle: Battle, board: Board, courses: Sequence[Course]) -> Procedure[tuple[Course, ...]]:
    """Cuts short each course that sets off a trigger. `board` is the mover's."""
    if not battle.triggers:
        return tuple(courses)
    halts, tried = yield from _halts(battle, [(each.before, each.ends, each.paths) for each in courses])
    table = {piece.id: piece for piece in (*board.pieces, *(course.after for course in courses))}
    done = []
    for course in in_progress(courses, MARCHING):
        if (fraction := halts.get(course.before.id, 1)) < 1:
            course = halted_at(board, course, fraction, table.values())
            table[course.after.id] = course.after
        yield from _note_end(battle, course.after, tried)
        done.append(course)
    return tuple(done)


def halt_push(battle: Battle, piece: Piece, after: Piece) -> Procedure[Piece]:
    """Where a piece that is being driven to `after` ends."""
    if not battle.triggers:
        return after
    going = going_for(battle, piece)
    legs = [(start.centre, end.centre) for start, end in zip(piece.bases, after.bases, strict=True)]
    paths = [going.route(*leg) or leg for leg in legs]
    halts, tried = yield from _halts(battle, [(piece, after.bases, paths)])
    if (fraction := halts.get(piece.id, 1)) < 1:
        places = [point_along(path, fraction) for path in paths]
        bases = [
            b._replace(x=round(x, 3), y=round(y, 3)) for b, (x, y) in zip(after.bases, places, strict=True)
        ]
        there = (
            positions.placed(after, bases)
            if isinstance(after, Unit)
            else replace(after, x=bases[0].x, y=bases[0].y)
        )
        after = fitted(battle.truth, there, going)
    yield from _note_end(battle, after, tried)
    return after


def _halts(
    battle: Battle, movers: Sequence[tuple[Piece, Sequence[Base], Sequence[Path]]]
) -> Procedure[tuple[dict[str, float], set[tuple[str, str]]]]:
    """Gives the fraction of its way at which each piece halts, and the pairs of trigger and piece that were tried."""
    board, triggers = battle.truth, list(battle.triggers.values())
    touched = [
        (fraction * max(map(length, paths)), fraction, armed, piece)
        for piece, ends, paths in in_progress(movers, MARCHING)
        for fraction, armed in on_the_way(board, triggers, piece, ends, paths)
        if piece.id not in already_met(battle, armed)
    ]
    halts: dict[str, float] = {}
    tried = set()
    # Pieces that move together set out at once, so whichever has least far to go gets there first.
    for _, fraction, armed, piece in sorted(touched, key=lambda each: each[0]):
        spent = not armed.repeat and any(each == armed.id for each, _ in battle.set_off)
        if not spent and fraction <= halts.get(piece.id, 1):
            tried.add((armed.id, piece.id))
            if (yield from try_chance(battle, armed, piece)):
                halts[piece.id] = fraction
                yield TriggerHalted(armed.id, piece.id)
    return halts, tried


def _note_end(battle: Battle, piece: Piece, tried: set[tuple[str, str]]) -> Procedure[None]:
    """Troops can set a trigger off again only after a move that ends clear of its ground."""
    for armed in battle.triggers.values():
        if armed.when.enters is None or not (armed.id in battle.met or (armed.id, piece.id) in tried):
            continue
        met = already_met(battle, armed)
        if piece.id in met or (armed.id, piece.id) in tried:
            stays = (armed.id, piece.id) in battle.set_off or touches(
                piece.bases, shape_of(battle.ground, armed.when)
            )
            yield from record_met(battle, armed, met | {piece.id} if stays else met - {piece.id})
