"""A draft move, and a preview of its result."""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from battlematrix.battle.actions import Order
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.counter_pace import ruled_out, usual_inches_left, usual_reach
from battlematrix.battle.moving.furthest_move import Reach, overreach, reach_towards
from battlematrix.battle.moving.move_planning import MARCHING
from battlematrix.battle.moving.pace import inches_left, pace_causes, still_passes_for
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.previews.piece_descriptions import shelter_words
from battlematrix.battle.triggers.causes import on_the_way
from battlematrix.battle.view import View
from battlematrix.battle.words import because, listed, some_of, spaced
from battlematrix.content.base_model import Point
from battlematrix.geometry.paths import length
from battlematrix.progress import in_progress
from battlematrix.remarks import Remark, fact

NUDGE = 0.5
TURN = 15
_SPENT = 0.05
ROUGH = 2
"""Inches by which a drag may overshoot, or its route stray, and still be only a rough drag."""
_COMMON_PACE = "All your counters keep to the pace and the ground of your slowest hidden troops."


@dataclass(frozen=True)
class Further:
    """The second, deliberate step of going beyond where a drag stops."""

    reach: Reach
    title: str
    label: str
    """For a button that makes `reach.move`."""
    warning: str
    """What it gives away, or how far round it goes. It must be shown with the button."""

    @property
    def remark(self) -> Remark:
        return Remark(self.warning, "warning")


def able_to_move(view: View, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """The selected pieces that a drag can move. Their dice must have been rolled."""
    return (
        [piece for piece in in_progress(pieces, MARCHING) if usual_inches_left(view, piece) > _SPENT]
        or [piece for piece in pieces if inches_left(view, piece) > _SPENT]
        or pieces
    )


class _Plan:
    """The ways of carrying out some orders. All but the usual one are worked out only when wanted."""

    def __init__(self, view: View, player: str, orders: Sequence[Order]) -> None:
        self._view, self._player, self._orders = view, player, orders
        self.usual = usual_reach(view, player, orders)
        self.triggers: dict[int, list[str]] = {}
        """A cache, by the `id` of each of its courses."""

    @cached_property
    def whole(self) -> Reach | None:
        """In a lenient game, the move as it was ordered, if only its length forbids that."""
        wanted = self._view.lenient and self.usual.short_because
        return overreach(self._view, self._player, self._orders) if wanted else None

    @cached_property
    def further(self) -> Reach | None:
        with_counters = any(isinstance(self._view.piece(order.piece), Counter) for order in self._orders)
        if self.whole or not (self.usual.short_because and with_counters):
            return self.whole
        reach = reach_towards(self._view, self._player, self._orders)
        return reach if _total(reach) > _total(self.usual) + 0.1 or not reach.short_because else None

    @cached_property
    def gives_away(self) -> str:
        courses = self.further.courses if self.further else ()
        found = ((each.before, ruled_out(self._view, self._player, each)) for each in courses)
        telling = [(piece, kinds) for piece, kinds in found if kinds]
        if not telling:
            return ""
        names, several = some_of([piece.name for piece, _ in telling]), len(telling) > 1
        first = telling[0][1]
        common = [kind for kind in first if all(kind in kinds for _, kinds in telling)] or first
        troops = [spaced(name) for name, leader in common if not leader] or ["leaders"]
        if any((unit.type, unit.leader) in common for piece, _ in telling for unit in troops_of(piece)):
            return f"Going further gives away that {names} went beyond the move of {listed(troops)}."
        return f"Going further gives away that {names} hold{'s' * (not several)} no {' or '.join(troops)}."

    @cached_property
    def is_detour(self) -> bool:
        """The whole way is far beyond the move, and far longer than it looks."""
        return self.whole is not None and any(
            course.excess > ROUGH and length(path) > length([path[0], *course.order.via, path[-1]]) + ROUGH
            for course in self.whole.courses
            for path in course.paths
        )


def _total(reach: Reach) -> float:
    return sum(course.cost for course in reach.courses)


@dataclass
class MoveDraft:
    """A draft move, as plain data. The first piece leads, and the others keep their places beside it."""

    pieces: tuple[str, ...] = ()
    origin: int = 0
    """A checksum of where they stood."""
    stand: int | None = None
    to: Point = (0, 0)
    via: list[Point] = field(default_factory=list)
    turn: float = 0
    formation: Literal["line", "column"] | None = None

    def begin(self, pieces: Sequence[Piece], stand: int | None = None) -> "MoveDraft":
        self.pieces, self.origin, self.stand = tuple(piece.id for piece in pieces), _checksum(pieces), stand
        self.to = _start_of(pieces[0], stand)
        return self

    def fits(self, view: View) -> bool:
        """Whether its pieces are still where they were."""
        return bool(self.pieces) and self.origin == _checksum(filter(None, map(view.find, self.pieces)))


def _checksum(pieces: Iterable[Piece]) -> int:
    places = [
        (round(base.x, 3), round(base.y, 3), round(base.facing)) for piece in pieces for base in piece.bases
    ]
    return zlib.crc32(np.array(places, float).tobytes())


def _start_of(piece: Piece, stand: int | None) -> Point:
    return positions.centre_of(positions.movers(piece, Order(piece=piece.id, stand=stand)))


class MovePreview:
    """The result of a draft move. It is worked out again when the draft changes."""

    def __init__(self, view: View, player: str, draft: MoveDraft) -> None:
        self.view, self._player, self.draft = view, player, draft
        self.pieces = tuple(map(view.piece, draft.pieces))
        self.start = _start_of(self.pieces[0], draft.stand)
        self.may_overreach = False
        """Set by a screen that will offer to let an over-long move stand, so that it previews the whole of it."""
        self.centimetres = False
        self._known: tuple[object, _Plan] | None = None
        self._sheltered: tuple[Course, str] | None = None

    @property
    def reach(self) -> Reach:
        """The move that a plain confirmation makes."""
        return self._plan.usual

    @property
    def further(self) -> Further | None:
        """Beyond the counters' common pace or, in a lenient game, the whole way."""
        plan = self._plan
        if (reach := plan.further) is None:
            return None
        used, spare = self._figures(reach)
        detour = f"The way round is {used}." if plan.is_detour else ""
        warning = f"{detour} {plan.gives_away}".strip()
        if reach.excess:
            return Further(reach, f"That is {spare} too far", f"Go all the way: {spare} too far", warning)
        return Further(reach, f"Go {used}, beyond your counters’ pace?", f"Go further: {used}", warning)

    def on_drop(self, beside_table: bool = False) -> Reach | None:
        """The move that letting go makes, which may have no courses. None if `further` must be offered first.

        `beside_table` is for a screen that only follows real figures, where a rough drag stands unasked.
        """
        plan = self._plan
        if plan.further is None or (plan.usual.courses and not self.view.lenient):
            return plan.usual
        rough = plan.further.excess <= ROUGH and all(isinstance(piece, Unit) for piece in self.pieces)
        return plan.whole if beside_table and rough else None

    @property
    def shown(self) -> Reach:
        """The move to make on a screen that cannot ask for confirmation."""
        plan = self._plan
        return plan.whole if self.may_overreach and plan.whole and not plan.is_detour else plan.usual

    @property
    def reached(self) -> Point:
        """Where the leader would really get to."""
        courses = self.shown.courses
        if not courses:
            return self.draft.to
        # The leader itself may be the one of a group that cannot move.
        x, y = positions.centre_of(positions.movers(courses[0].before, courses[0].order))
        to_x, to_y = positions.centre_of(courses[0].ends)
        return (self.start[0] + to_x - x, self.start[1] + to_y - y)

    def nudge(self, dx: float, dy: float) -> None:
        x, y = self.draft.to
        self.draft.to = (x + dx, y + dy)
        # Keys cannot run far ahead of the troops, or it would take as many presses to come back.
        if math.dist(self.draft.to, self.reached) > 8 * NUDGE:
            self.draft.to = (x, y)

    def add_waypoint(self) -> None:
        if self.reach.courses and math.dist(self.reached, (self.draft.via or [self.start])[-1]) > 0.2:
            self.draft.via.append(self.reached)

    def drop_waypoint(self) -> None:
        del self.draft.via[-1:]

    @property
    def figures(self) -> str:
        """Describes a legal move, as `caption` does."""
        used, spare = self._figures(self.shown)
        return f"{used} · {spare} {'too far' if self.shown.excess else 'left'}"

    @property
    def caption(self) -> str:
        lead = self.shown.courses[0]
        words = [self.figures, self._shelter(lead)]
        return " · ".join(
            [*words, *(f"{name}!" for name in self._sets_off(lead)[:1]), *(["contact!"] if lead.met else [])]
        )

    def remarks(self) -> list[Remark]:
        reach = self.shown
        why = _COMMON_PACE if reach.short_because and self._plan.gives_away else reach.short_because
        if not reach.courses:
            return [Remark(why, "warning")]
        lead, (used, spare) = reach.courses[0], self._figures(reach)
        remarks = [
            fact("Uses", used, "gold", big=True),
            Remark(f"That is {spare} too far.", "warning") if reach.excess else fact("Leaves", spare),
            fact(lead.before.name if len(reach.courses) > 1 else "Ends", self._shelter(lead)),
            Remark(because(pace_causes(self.view, lead.before)).strip(), "gold"),
            *(Remark(self._contact(course), "warning") for course in reach.courses if course.met),
        ]
        if ahead := [name for each in in_progress(reach.courses, MARCHING) for name in self._sets_off(each)]:
            remarks.append(
                Remark(f"It would set off {some_of(list(dict.fromkeys(ahead)))}, and halt there.", "warning")
            )
        if isinstance(lead.after, Counter) and not lead.after.units:
            could_be = still_passes_for(self.view, lead.after)
            if 0 < len(could_be) < len(lead.after.known.passes_for):
                words = f"At this pace the dummy can pass only for {listed(could_be)}."
                remarks.append(Remark(words, "secret"))
        return [*remarks, Remark(why and f"It stops short. {why}")]

    @property
    def is_worked_out(self) -> bool:
        return self._known is not None and self._known[0] == self._wanted

    @property
    def _wanted(self) -> object:
        return (self.draft.to, tuple(self.draft.via), self.draft.turn, self.draft.formation)

    def work_out(self) -> None:
        """Does the slow part ahead of drawing."""
        _ = self._plan.gives_away

    @property
    def _plan(self) -> _Plan:
        if self._known is None or not self.is_worked_out:
            orders = [self._order(piece) for piece in self.pieces]
            self._known = (self._wanted, _Plan(self.view, self._player, orders))
        return self._known[1]

    def _figures(self, reach: Reach) -> tuple[str, str]:
        """The lengths for the piece that has the least of its move left."""
        return min(reach.courses, key=lambda course: course.left).lengths.words(self.centimetres)

    def _shelter(self, course: Course) -> str:
        if self._sheltered is None or self._sheltered[0] is not course:
            self._sheltered = (course, shelter_words(self.view, course.after, course.ends))
        return self._sheltered[1]

    def _sets_off(self, course: Course) -> list[str]:
        """The names of the known triggers whose ground it would enter."""
        if not self.view.triggers:
            return []
        if (ahead := self._plan.triggers.get(id(course))) is None:
            met = on_the_way(self.view, self.view.triggers, course.before, course.ends, course.paths)
            ahead = self._plan.triggers[id(course)] = [armed.name for fraction, armed in met if fraction]
        return ahead

    def _order(self, piece: Piece) -> Order:
        stand = self.draft.stand if piece is self.pieces[0] else None
        bases = positions.movers(piece, Order(piece=piece.id, stand=stand))
        x, y = positions.centre_of(bases)
        table = self.view.field.table

        def beside(point: Point) -> Point:
            to_x, to_y = table.nearest((point[0] + x - self.start[0], point[1] + y - self.start[1]))
            return (round(to_x, 3), round(to_y, 3))

        formed = isinstance(piece, Unit)
        return Order(
            piece=piece.id,
            to=beside(self.draft.to),
            via=tuple(map(beside, self.draft.via)),
            facing=(bases[0].facing + self.draft.turn) % 360 if formed and self.draft.turn else None,
            formation=self.draft.formation if formed and stand is None else None,
            stand=stand,
        )

    def _contact(self, course: Course) -> str:
        names = listed(self.view.piece(enemy).name for enemy in course.met)
        if not troops_of(course.before):
            return f"It runs into {names}. Being a dummy, it will be removed and learn nothing."
        return f"It runs into {names}. Every counter involved will be revealed."
