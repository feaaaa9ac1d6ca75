"""The moves that a photograph shows, measured and checked as any others are."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from battlematrix.battle.actions import Move, Order
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.furthest_move import Reach
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Piece, Unit, box_round, near
from battlematrix.battle.previews.move_draft import Further, MoveDraft, MovePreview
from battlematrix.battle.previews.tag_owners import Owner
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import overlaps
from battlematrix.photo.heights import Sighting
from battlematrix.progress import in_progress

STILL = 0.4
"""Inches within which a piece has not moved. It allows for the reading, and for a hand that set it down."""
_STILL_DEGREES = 10


@dataclass(frozen=True)
class Shift:
    """How a piece in the photograph differs from the game's."""

    piece: Piece
    sighting: Sighting
    to: Point
    """Of its centre."""
    turn: float

    @property
    def is_plain(self) -> bool:
        """It is more than a knock, or a piece that was laid out roughly, would explain."""
        return math.dist(self.piece.centre, self.to) > 2 * STILL or abs(self.turn) > 3 * _STILL_DEGREES


@dataclass(frozen=True)
class MeasuredMove:
    shift: Shift
    reach: Reach
    further: Further | None

    @property
    def course(self) -> Course | None:
        return next(iter(self.reach.courses), None)

    @property
    def is_short(self) -> bool:
        """The figures stand beyond where the move ends."""
        return self.course is None or math.dist(self.course.after.centre, self.shift.to) > STILL


def shift_of(piece: Piece, sighting: Sighting, owner: Owner) -> Shift | None:
    """None if it is where it was. A unit moves as a body, with the stand that has its tag."""
    slack = 2 if sighting.doubt else 1
    if not (isinstance(piece, Unit) and owner.stand):
        moved = math.dist(piece.centre, sighting.at) > STILL * slack
        return Shift(piece, sighting, sighting.at, 0) if moved else None
    index = [stand.number for stand in piece.stands].index(owner.stand)
    stand = piece.stands[index]
    turn = round((sighting.facing - stand.facing + 180) % 360 - 180)
    turn *= abs(turn) > _STILL_DEGREES * slack
    if not turn and math.dist(stand.centre, sighting.at) <= STILL * slack:
        return None
    turned = positions.places(piece.bases, Order(piece=piece.id, facing=piece.facing + turn))[index]
    to = (piece.centre[0] + sighting.at[0] - turned.x, piece.centre[1] + sighting.at[1] - turned.y)
    return Shift(piece, sighting, piece.centre if math.dist(to, piece.centre) <= STILL else to, turn)


def measure_moves(
    view: View, player: str, shifts: Sequence[Shift], further: Collection[str]
) -> list[MeasuredMove]:
    """Each is planned with the others out of its way, and those before it at their ends.

    Those in `further` go beyond the counters' common pace or, in a lenient game, the whole way.
    """
    stuck: dict[str, MeasuredMove] = {}
    while True:
        going = [shift for shift in shifts if shift.piece.id not in stuck]
        standing = {piece.id: piece for piece in view.pieces}
        for shift in going:
            del standing[shift.piece.id]
        planned = []
        for shift in in_progress(going, "Measuring the moves"):
            alone = _with_only(view, [*standing.values(), shift.piece])
            planned.append(measured := _measure(alone, player, shift, shift.piece.id in further))
            standing[shift.piece.id] = measured.course.after if measured.course else shift.piece
        if not (failed := {each.shift.piece.id: each for each in planned if each.course is None}):
            return [*stuck.values(), *planned]
        stuck |= failed


def moves_in_turn(moves: Sequence[MeasuredMove]) -> Iterator[Move]:
    """One that is bound for another's place goes after it. Those that change places go together."""
    courses = [each.course for each in moves if each.course]
    left = dict(enumerate(courses))

    @cache
    def blockers(mover: int) -> list[int]:
        ends = courses[mover].ends
        beside = {piece.id for piece in near([each.before for each in courses], box_round(ends))}
        return [
            other
            for other, each in enumerate(courses)
            if each.before.id in beside and overlaps(ends, each.before.bases).any()
        ]

    def with_blockers(mover: int) -> list[int]:
        group = [mover]
        for member in group:
            group += [other for other in blockers(member) if other in left and other not in group]
        return group

    while left:
        groups = map(with_blockers, left)
        group = next((each for each in groups if len(each) == 1), None) or min(
            map(with_blockers, left), key=len
        )
        yield Reach(tuple(left.pop(each) for each in group)).move


def _measure(view: View, player: str, shift: Shift, go_further: bool) -> MeasuredMove:
    draft = MoveDraft().begin([shift.piece])
    draft.to, draft.turn = view.field.table.nearest(shift.to), shift.turn % 360
    preview = MovePreview(view, player, draft)
    further = preview.further
    reach = further.reach if further and go_further else preview.on_drop(beside_table=True) or preview.reach
    return MeasuredMove(shift, reach, further)


def _with_only(view: View, pieces: Sequence[Piece]) -> View:
    units = tuple(each for each in pieces if isinstance(each, Unit))
    return replace(view, units=units, counters=tuple(each for each in pieces if not isinstance(each, Unit)))
