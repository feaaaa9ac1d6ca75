"""A side's deployment so far, and the checks on each placement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from battlematrix.battle.actions import DUMMY, Placement
from battlematrix.battle.board import Board, bases_of, check_commands, commands
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.standing_room import check_room, check_undivided
from battlematrix.battle.pieces import Counter, Piece, Secret, Unit, is_fixed, near
from battlematrix.battle.printed_counters import printed_labels
from battlematrix.battle.reserves import Reserve
from battlematrix.battle.view import Banner, View
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import gaps, holds, inside
from battlematrix.geometry.formations import formation_places
from battlematrix.progress import in_progress

_TRIES = 80


@dataclass(frozen=True)
class Layout:
    """A side's deployment so far. Each method gives a new one, or raises `Refused`."""

    board: Board
    reserve: Reserve
    banner: Banner
    player: str
    """The deploying player, or the side for all its players at once."""
    printed: dict[int, str] = field(default_factory=dict)
    """By tag: the labels of the side's printed counters. Troops that arrive later have no choice of them."""
    arriving: bool = False
    """The battle has begun, so what is on the table stays as it is."""

    @property
    def zone(self) -> tuple[Point, ...]:
        return self.reserve.area or self.banner.zone

    @property
    def waiting(self) -> list[Unit]:
        return [unit for unit in self.reserve.units if commands(self.player, unit)]

    @property
    def free_labels(self) -> dict[int, str]:
        """By tag: the labels of the side's printed counters that may still be laid."""
        laid = {each.label for each in self.board.counters if each.side == self.banner.id}
        return {tag: label for tag, label in self.printed.items() if label not in laid}

    def place(self, placement: Placement) -> "Layout":
        if placement.label and placement.label not in self.free_labels.values():
            raise Refused("You have no counter with that label left to place.")
        self.board.field.check_holds(placement.at)
        if placement.piece == DUMMY:
            if not self.reserve.dummies:
                raise Refused("You have no more dummies.")
            rest = replace(self, reserve=replace(self.reserve, dummies=self.reserve.dummies - 1))
            return rest._put(rest._counter(placement.at, (), placement.label))
        if isinstance(counter := self.board.find(placement.piece), Counter):
            rest = self._without(self._movable(counter))
            if counter.units and (host := rest._counter_at(placement.at)):
                return rest._join(host, counter.units)
            return rest._put(replace(counter, x=round(placement.at[0], 3), y=round(placement.at[1], 3)))
        unit, rest = self._lift(placement.piece)
        if not (placement.hidden and unit.hideable):
            return rest._put(formed(unit, placement))
        if host := rest._counter_at(placement.at):
            return rest._join(host, (unit,))
        return rest._put(rest._counter(placement.at, (unit,), placement.label))

    def recall(self, piece_id: str) -> "Layout":
        if isinstance(counter := self.board.find(piece_id), Counter):
            units, rest = counter.units, self._without(self._movable(counter))
        else:
            self.board.troops(piece_id)
            unit, rest = self._lift(piece_id)
            units = (unit,)
        units, dummies = rest.reserve.units + units, rest.reserve.dummies + (not units)
        return replace(rest, reserve=replace(rest.reserve, units=units, dummies=dummies))

    def scatter(self, chance: Random) -> tuple["Layout", list[Placement]]:
        """Places at random whatever still waits and can be fitted. Troops and dummies are spread alike."""
        waiting = [unit.id for unit in self.waiting if not unit.leader] + [DUMMY] * self.reserve.dummies
        chance.shuffle(waiting)
        leaders = [unit.id for unit in self.waiting if unit.leader]
        layout, placements = self, []
        for piece in in_progress(waiting + leaders, "Finding places"):
            for at in layout._somewhere(chance, with_troops=piece in leaders):
                try:
                    layout = layout.place(placement := Placement(piece=piece, at=at))
                except Refused:
                    continue
                placements.append(placement)
                break
        return layout, placements

    def squeeze_in(self, unit: Unit, at: Point) -> Piece:
        """A waiting unit at a point, whether or not it fits."""
        return self._counter(at, (unit,)) if unit.hideable else formed(unit, Placement(piece=unit.id, at=at))

    def blank(self, at: Point) -> Counter:
        """A dummy at a point, whether or not it fits."""
        return self._counter(at, ())

    def _somewhere(self, chance: Random, with_troops: bool) -> Iterator[Point]:
        """Places to try, sheltered and roomy ones first. A leader first tries joining troops who have none."""
        if with_troops:
            hosts = [c.centre for c in self.board.counters if c.units and not any(u.leader for u in c.units)]
            yield from chance.sample(hosts, len(hosts))
        xs, ys = zip(*self.zone, strict=True)
        for attempt in range(_TRIES):
            at = (round(chance.uniform(min(xs), max(xs)), 1), round(chance.uniform(min(ys), max(ys)), 1))
            if attempt < _TRIES // 8 and self.board.terrain.shelter(at)[0] == "none":
                continue
            if attempt >= _TRIES // 2 or not self._crowded(at):
                yield at

    def _lift(self, unit_id: str) -> tuple[Unit, "Layout"]:
        """Takes a unit from the reserve, the table or under a counter."""
        for unit in self.waiting:
            if unit.id == unit_id:
                others = tuple(other for other in self.reserve.units if other is not unit)
                return unit, replace(self, reserve=replace(self.reserve, units=others))
        unit, piece = self.board.troops(unit_id)
        rest = self._without(self._movable(piece))
        if isinstance(piece, Counter) and len(piece.units) > 1:
            others = tuple(other for other in piece.units if other is not unit)
            rest = rest._with(replace(piece, secret=replace(piece.known, units=others)))
        return unit, rest

    def _movable(self, piece: Piece) -> Piece:
        check_commands(self.player, piece)
        if is_fixed(piece):
            raise Refused("The scenario fixes that position.")
        return piece

    def _join(self, host: Counter, units: Sequence[Unit]) -> "Layout":
        together = (*host.units, *units)
        troops = [len(unit.stands) for unit in together if not unit.leader]
        if len({unit.player for unit in together}) > 1:
            raise Refused("Troops under one counter must have one commander.")
        capacity = self.board.rules.counter_capacity
        if len(troops) > 1 and sum(troops) > capacity:
            raise Refused(f"A counter holds up to {capacity} stands or one larger unit, plus leaders.")
        rest = self._without(self._movable(host))
        if not host.units:
            rest = replace(rest, reserve=replace(rest.reserve, dummies=rest.reserve.dummies + 1))
        return rest._put(replace(host, secret=replace(host.known, units=together, player=units[0].player)))

    def _put(self, piece: Piece) -> "Layout":
        if not inside(self.zone, piece.bases).all():
            zone = "the area in which they arrive" if self.arriving else "your deployment zone"
            raise Refused(f"That is not inside {zone}.")
        check_room(self.board, piece, piece.bases, self.board.pieces)
        check_undivided(self.board, piece)
        return self._with(piece)

    def _counter(self, at: Point, units: tuple[Unit, ...], label: str = "") -> Counter:
        ids = (f"{self.banner.id}-place-{number}" for number in count(1))
        free = next(each for each in ids if not self.board.find(each))
        secret = Secret(units[0].player if units else self.banner.id, units, self.reserve.passes_for)
        width = self.board.rules.distances.counter
        return Counter(free, self.banner.id, label, round(at[0], 3), round(at[1], 3), width, secret=secret)

    def _counter_at(self, point: Point) -> Counter | None:
        ours = (each for each in self.board.counters if each.side == self.banner.id and not self.arriving)
        return next((counter for counter in ours if holds(counter.bases[0], point)), None)

    def _crowded(self, point: Point) -> bool:
        spot = self._counter(point, ())
        others = bases_of(near(self.board.pieces, spot.box, 2 * spot.width))
        return bool(others) and bool((gaps(spot.bases, others) < 2 * spot.width).any())

    def _with(self, piece: Piece) -> "Layout":
        board = self.board
        if isinstance(piece, Unit):
            return replace(self, board=Board(board.field, (*board.units, piece), board.counters, ()))
        return replace(self, board=Board(board.field, board.units, (*board.counters, piece), ()))

    def _without(self, piece: Piece) -> "Layout":
        units = tuple(unit for unit in self.board.units if unit.id != piece.id)
        counters = tuple(counter for counter in self.board.counters if counter.id != piece.id)
        return replace(self, board=Board(self.board.field, units, counters, ()))


def formed(unit: Unit, placement: Placement) -> Unit:
    """A unit drawn up in the open."""
    formation = placement.formation or ("column" if unit.formation == "column" else "line")
    facing = unit.facing if placement.facing is None else placement.facing % 360
    bases = formation_places(formation, len(unit.stands), placement.at, facing, unit.base)
    return replace(positions.placed(unit, bases), formation=formation)


def layout_in(view: View) -> Layout:
    """The deployment of the player whom a view asks to deploy."""
    if view.prompt is None or view.prompt.task != "deploy":
        raise Refused("You have nothing to deploy.")
    side = view.side(view.prompt.side)
    if view.round:
        return Layout(view, view.reserve(side.id), side, side.id, arriving=True)
    return Layout(view, view.reserve(side.id), side, view.seat, printed_labels(view.sides.index(side)))
