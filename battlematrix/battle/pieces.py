"""Stands, units and counters, with their labels and bounding boxes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase
from typing import Literal, TypeVar

from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base

Formation = Literal["line", "column", "loose"]
TroopKind = tuple[str, bool, tuple[float, float]]
"""What decides how troops move: their type, whether they are a leader, and the size of their base."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_ALPHABETS = (ascii_uppercase.replace("I", "").replace("O", ""), None, "αβγδεζηθλμξπστφψω", ascii_lowercase)


@dataclass(frozen=True)
class Stand:
    number: int
    x: float = 0
    y: float = 0
    facing: float = 0
    hits: int = 0
    dice: tuple[int, ...] = ()
    """Its movement dice this turn."""
    spent: float = 0
    halted: bool = False
    """It ran into the enemy, and moves no further this turn."""
    fired: int = 0
    """Volleys this turn."""
    revealed_at: Point | None = None
    """Set while its owner may still arrange it: the place from which it may be shifted."""

    @property
    def centre(self) -> Point:
        return (self.x, self.y)


@dataclass(frozen=True)
class Unit:
    """Under a counter or waiting to be deployed, its stands have no places of their own."""

    id: str
    side: str
    player: str
    name: str
    type: str
    weapon: str
    base: tuple[float, float]
    stands: tuple[Stand, ...]
    strength: int
    """Stands at the start."""
    leader: bool = False
    formation: Formation = "line"
    moving: bool = False
    prone: bool = False
    disordered: bool = False
    morale_row: int | None = None
    """The worst row of the morale matrix that it has reached."""
    fixed: bool = False
    """The scenario chose its place."""
    hideable: bool = True
    limbered: bool = False
    spawned: bool = False
    """An argument or the umpire brought it onto the table."""
    drilled: float = 0
    """The part of this turn's move that went on limbering or a change of formation."""
    traits: tuple[str, ...] = ()
    """Its own. `fighting/traits.py` adds those of its type and weapon, and what arguments gave or took."""

    @cached_property
    def bases(self) -> list[Base]:
        return [Base(stand.x, stand.y, stand.facing, *self.base) for stand in self.stands]

    @cached_property
    def box(self) -> Box:
        return box_round(self.bases)

    @cached_property
    def centre(self) -> Point:
        return middle([stand.centre for stand in self.stands])

    @property
    def facing(self) -> float:
        return self.stands[0].facing

    @property
    def casualties(self) -> int:
        return max(self.strength - len(self.stands), 0) + sum(stand.hits for stand in self.stands)

    @property
    def arranging(self) -> bool:
        return self.stands[0].revealed_at is not None


@dataclass(frozen=True)
class Secret:
    """All that only a counter's own side knows of it."""

    player: str
    """For a dummy, its side: any of the side's players may move it."""
    units: tuple[Unit, ...] = ()
    """Empty for a dummy."""
    passes_for: tuple[str, ...] = ()
    """The troop types whose pace it may keep as a dummy."""
    prone: bool = False
    dice: tuple[int, ...] = ()
    spent: float = 0
    fixed: bool = False


@dataclass(frozen=True)
class Counter:
    id: str
    side: str
    label: str
    x: float
    y: float
    width: float
    moving: bool = False
    die: int | None = None
    """The movement die that it rolled in public this turn."""
    secret: Secret | None = None
    """None in the view of a seat that may not know."""

    @property
    def centre(self) -> Point:
        return (self.x, self.y)

    @cached_property
    def bases(self) -> list[Base]:
        return [Base(self.x, self.y, 0, self.width, self.width, round=True)]

    @cached_property
    def box(self) -> Box:
        return box_round(self.bases)

    @property
    def name(self) -> str:
        return f"Counter {self.label}".strip()

    def face_down(self) -> "Counter":
        return self._back

    @cached_property
    def _back(self) -> "Counter":
        return Counter(self.id, self.side, self.label, self.x, self.y, self.width, self.moving, self.die)

    @property
    def known(self) -> Secret:
        """Its secret, for code that has the right to it."""
        if self.secret is None:
            raise LookupError(f"{self.name} is not known here")
        return self.secret

    @property
    def units(self) -> tuple[Unit, ...]:
        """The troops known to be under it."""
        return self.secret.units if self.secret else ()


Piece = Unit | Counter
_P = TypeVar("_P", bound=Piece)

_ROUNDING = 0.02
"""A gap is read to a hundredth of an inch, so a box allows for a little more."""


def box_round(bases: Sequence[Base], way: Iterable[Point] = ()) -> Box:
    """A bounding box for bases of one size, at any facing and anywhere along their way."""
    reach = math.hypot(bases[0].width, bases[0].depth) / 2 + _ROUNDING
    return box_of_points([*(base.centre for base in bases), *way], reach)


def box_of_points(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def box_of(pieces: Iterable[Piece]) -> Box:
    lefts, tops, rights, bottoms = zip(*[piece.box for piece in pieces], strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def near(pieces: Iterable[_P], box: Box, within: float = 0) -> list[_P]:
    """A quick filter: the pieces that might be `within` of something in the box."""
    left, top, right, bottom = box[0] - within, box[1] - within, box[2] + within, box[3] + within
    return [
        piece
        for piece in pieces
        if (it := piece.box)[0] <= right and left <= it[2] and it[1] <= bottom and top <= it[3]
    ]


def middle(points: list[Point]) -> Point:
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))


def player_of(piece: Piece) -> str | None:
    """Who commands a piece, where that is known."""
    if isinstance(piece, Unit):
        return piece.player
    return piece.secret.player if piece.secret else None


def lies_down(piece: Piece) -> bool:
    """Whether a piece is known to have gone prone of its own accord."""
    if isinstance(piece, Unit):
        return piece.prone
    return piece.secret is not None and piece.secret.prone


def is_fixed(piece: Piece) -> bool:
    """Whether the scenario chose its place. Of a counter, only its own side may ask."""
    return piece.fixed if isinstance(piece, Unit) else piece.known.fixed


def troops_of(piece: Piece) -> tuple[Unit, ...]:
    return (piece,) if isinstance(piece, Unit) else piece.units


def labels(side: int) -> Iterator[str]:
    """What is written on a side's counters, in order, given its index in the scenario. Each has its own alphabet."""
    alphabet = _ALPHABETS[side]
    for length in count(1):
        yield from map("".join, product(alphabet, repeat=length)) if alphabet else (str(length),)
