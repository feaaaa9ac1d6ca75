"""Where an order puts a piece's bases: marching, wheeling and changing formation."""

import math
from collections.abc import Sequence
from dataclasses import replace

from battlematrix.battle.actions import Order
from battlematrix.battle.pieces import Counter, Formation, Piece, Stand, Unit, middle
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base
from battlematrix.geometry.formations import formation_places


def movers(piece: Piece, order: Order) -> list[Base]:
    """The bases that an order concerns."""
    if order.stand is None:
        return piece.bases
    if isinstance(piece, Counter):
        raise Refused(f"{piece.name} moves as one piece.")
    chosen = [
        base for stand, base in zip(piece.stands, piece.bases, strict=True) if stand.number == order.stand
    ]
    if not chosen:
        raise Refused(f"There is no such stand in {piece.name}.")
    return chosen


def centre_of(bases: Sequence[Base]) -> Point:
    return middle([base.centre for base in bases])


def wheel(start: Sequence[Base], order: Order) -> float:
    """Degrees through which the formation swings. Past a quarter turn, its stands face about instead."""
    if order.facing is None or start[0].round:
        return 0
    turn = (order.facing % 360 - start[0].facing + 180) % 360 - 180
    return turn - math.copysign(180, turn) if abs(turn) > 90 else turn


def places(start: Sequence[Base], order: Order) -> list[Base]:
    """Where each of these bases ends."""
    pivot = centre_of(start)
    x, y = order.to or pivot
    if start[0].round:
        return [start[0]._replace(x=round(x, 3), y=round(y, 3))]
    facing = start[0].facing if order.facing is None else order.facing % 360
    if order.formation:
        size = (start[0].width, start[0].depth)
        return _nearest_slots(start, formation_places(order.formation, len(start), (x, y), facing, size))
    angle = math.radians(wheel(start, order))
    cos, sin = math.cos(angle), math.sin(angle)
    return [
        Base(
            round(x + (base.x - pivot[0]) * cos - (base.y - pivot[1]) * sin, 3),
            round(y + (base.x - pivot[0]) * sin + (base.y - pivot[1]) * cos, 3),
            round((base.facing + facing - start[0].facing) % 360, 2),
            *base[3:],
        )
        for base in start
    ]


def wheeling_extras(start: Sequence[Point], end: Sequence[Point], degrees: float) -> list[float]:
    """What a wheel adds to each stand's straight distance.

    The unit either swings along one arc, as about a pivot on its flank, or turns on the spot and then
    marches, whichever is cheaper for its slowest stand.
    """
    angle = math.radians(abs(degrees))
    if angle < 1e-6 or len(start) == 1:
        return [0.0] * len(start)
    chords = [math.dist(one, other) for one, other in zip(start, end, strict=True)]
    pivot = middle(list(start))
    march = math.dist(pivot, middle(list(end)))
    swung = [chord * (angle / 2) / math.sin(angle / 2) for chord in chords]
    turned = [math.dist(point, pivot) * angle + march for point in start]
    return [max(way - chord, 0) for way, chord in zip(min(swung, turned, key=max), chords, strict=True)]


def formation_after(unit: Unit, order: Order) -> Formation:
    if order.stand is not None and len(unit.stands) > 1:
        return "loose"
    return order.formation or unit.formation


def placed(unit: Unit, bases: Sequence[Base], stand: int | None = None) -> Unit:
    """The unit with its stands, or the one of that number, on these bases."""
    return replace(unit, stands=stands_on(unit, bases, stand))


def stands_on(unit: Unit, bases: Sequence[Base], stand: int | None, cost: float = 0) -> tuple[Stand, ...]:
    spots = iter(bases)
    stands = []
    for each in unit.stands:
        if stand in (None, each.number):
            base = next(spots)
            each = replace(each, x=base.x, y=base.y, facing=base.facing, spent=round(each.spent + cost, 2))
        stands.append(each)
    return tuple(stands)


def _nearest_slots(start: Sequence[Base], slots: list[Base]) -> list[Base]:
    """Hands out the slots in the order in which the stands already lie, so that no paths cross."""
    dx, dy = slots[-1].x - slots[0].x, slots[-1].y - slots[0].y
    ranked = sorted(range(len(start)), key=lambda i: round(start[i].x * dx + start[i].y * dy, 2))
    slot_of = dict(zip(ranked, slots, strict=True))
    return [slot_of[i] for i in range(len(start))]
