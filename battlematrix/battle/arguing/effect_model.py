"""An effect as data: its target, its fields, and what it adjusts while it is in force."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, cast

from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, box_of_points, troops_of
from battlematrix.content.argument_rules import Change
from battlematrix.content.base_model import Model, Point
from battlematrix.content.effect_kinds import KindInFiles, kind_named
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Feature
from battlematrix.geometry.bases import Base, is_inside

BUILT_IN_STATUSES = ("disordered", "prone")


How = Literal["add", "cap", "ban", "extra", "mark", "has"]

CONDITION = "condition-"
"""How the id of an effect begins if it is one of the scenario's conditions."""

_box_of_area = lru_cache(maxsize=64)(box_of_points)


class Adjustment(NamedTuple):
    """One way in which an effect in force changes the troops that it covers.

    `add`: `by` is added to hit, be-hit, duck, morale, spot, be-spotted, move or range.
    `cap`: sight, range or move is at most `by`.
    `ban`, `extra`: they cannot move, shoot or spot, or may do so once more.
    `mark`: they have the status `what`, shown as `label`; or with `off`, they have not.
    `has`: they have the trait `what`; or with `off`, they have not.
    """

    how: How
    what: str
    by: float = 0
    off: bool = False
    label: str = ""
    name: str = ""
    """Of the argument behind it. `InForce` fills this in."""


class Target(Model):
    """Whatever is given must all hold. With nothing given, it is everyone."""

    pieces: tuple[str, ...] = ()
    stand: int | None = None
    area: tuple[Point, ...] = ()
    type: str | None = None
    side: str | None = None

    def covers(self, piece: Piece, troop_type: str | None = None, stand: Stand | None = None) -> bool:
        """A whole piece, or the troops of one type under it, or one stand."""
        if (self.pieces and piece.id not in self.pieces) or self.side not in (None, piece.side):
            return False
        if stand is not None and self.stand not in (None, stand.number):
            return False
        types = [troop_type] if troop_type else [unit.type for unit in troops_of(piece)]
        if self.type is not None and self.type not in types:
            return False
        return self.holds(stand.centre if stand and isinstance(piece, Unit) else piece.centre)

    def may_cover(self, piece: Piece) -> bool:
        """As far as the whole table can tell: a counter might hold troops of any type."""
        return (self.but(type=None) if self.type and isinstance(piece, Counter) else self).covers(piece)

    def touches(self, piece: Piece) -> bool:
        """Whether it covers any part of a piece: one stand, or the troops that a dummy passes for."""
        if isinstance(piece, Unit):
            return any(self.covers(piece, stand=stand) for stand in piece.stands)
        pretended = piece.secret.passes_for if piece.secret and not piece.units else ()
        return self.covers(piece) or any(self.covers(piece, each) for each in pretended)

    def reaches_beyond_counters_of(self, side: str, pieces: Iterable[Piece]) -> bool:
        return any(isinstance(piece, Unit) or piece.side != side for piece in filter(self.may_cover, pieces))

    def holds(self, point: Point) -> bool:
        if not self.area:
            return True
        (x, y), (left, top, right, bottom) = point, _box_of_area(self.area)
        in_its_box = left <= x <= right and top <= y <= bottom
        return in_its_box and is_inside(self.area, Base(x, y, 0, 0.02, 0.02))


class Effect(Change):
    target: Target = Target()
    at: Point | None = None
    """Where new troops appear, or displaced ones end."""
    line: tuple[Point, ...] = ()
    """New terrain that is a line. An area is the target's."""
    feature: str = ""
    """The id of terrain to change or remove."""
    hidden: bool = False
    """New troops come under a counter."""
    only_if_disordered: bool = False
    unit: str = ""
    """In a scenario's trigger: the name of the troops that it falls on, who are found when it fires."""

    @property
    def stays_in_force(self) -> bool:
        """False for what is simply done, for good."""
        return self.lasts is not None or _kind(self).lingers(self)

    @property
    def subject(self) -> str:
        return _kind(self).subject

    @property
    def adjustments(self) -> list[Adjustment]:
        return _kind(self).adjustments(self)


@dataclass(frozen=True)
class InForce:
    id: str
    argument: int
    name: str
    side: str
    """Whose argument it was."""
    effect: Effect
    audience: str
    """`table`, or the one side that knows of it."""
    until: int | None = None
    """The round in which it ends."""
    owner: str | None = None
    """It ends with this side's turn in that round, and otherwise with the round."""

    @cached_property
    def adjustments(self) -> list[Adjustment]:
        return [each._replace(name=self.name) for each in self.effect.adjustments]


@dataclass
class Ground:
    """The terrain and the rules, while effects are being applied to them. See `Field`."""

    features: dict[str, Feature]
    rules: Ruleset
    changed_by: dict[str, str] = field(default_factory=dict)


class KindInForce(KindInFiles):
    """How a kind changes what the rules read, without changing the pieces. See `battle.effects.EffectKind`."""

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return []

    def change_ground(self, ground: Ground, force: InForce) -> None:
        """For a kind whose subject is the ground or the rules."""

    def holds_off(self, effect: Change) -> str:
        """The id of another effect that is suspended meanwhile."""
        return ""

    def lingers(self, effect: Change) -> bool:
        """With no `lasts`: whether it stays in force until cancelled, rather than being done for good."""
        return not self.changes_pieces


def _kind(effect: Change) -> KindInForce:
    return cast(KindInForce, kind_named(effect.kind))


def change_ground(ground: Ground, effects: Iterable[InForce]) -> None:
    for each in effects:
        _kind(each.effect).change_ground(ground, each)


def unsuspended(effects: Iterable[InForce]) -> tuple[InForce, ...]:
    """Leaves out those that a cancel is holding off. A cancel can itself be cancelled, by a later one."""
    kept: list[InForce] = []
    held_off: set[str] = set()
    for each in reversed(list(effects)):
        if each.id not in held_off:
            kept.append(each)
            held_off.add(_kind(each.effect).holds_off(each.effect))
    return tuple(reversed(kept))
