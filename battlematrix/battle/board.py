"""The table as one seat knows it. Every preview and every check of an action works from this alone."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from battlematrix.battle.actions import RollName, RuleOn
from battlematrix.battle.arguing.effect_model import Ground, InForce, change_ground
from battlematrix.battle.pieces import Counter, Piece, Unit, player_of, troops_of
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Feature, Scenario, Table
from battlematrix.engine.seats import TABLE, seats_overlap
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.terrain import Mobility, Terrain, terrain_of


@dataclass(frozen=True)
class Field:
    """The ground and the rules in force. Views share one, so its geometry is worked out once."""

    table: Table
    features: tuple[Feature, ...]
    rules: Ruleset
    feature_ids: tuple[str, ...] = ()
    changed_by: dict[str, str] = dataclasses.field(default_factory=dict)
    """The arguments behind changed rules, by path, and behind new or changed terrain, by id."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Field":
        ids = tuple(f"feature-{number}" for number in range(1, len(scenario.terrain) + 1))
        return cls(scenario.table, scenario.terrain, scenario.rules, ids)

    def under(self, effects: Iterable[InForce]) -> "Field":
        """With the changes that these effects make to terrain and rules."""
        new = Ground(dict(zip(self.feature_ids, self.features, strict=True)), self.rules)
        change_ground(new, effects)
        return Field(self.table, tuple(new.features.values()), new.rules, tuple(new.features), new.changed_by)

    def feature(self, key: str) -> Feature | None:
        return self.features[self.feature_ids.index(key)] if key in self.feature_ids else None

    def features_called(self, word: object) -> list[str]:
        """The ids of the features that have this name or id."""
        return [
            key
            for key, each in zip(self.feature_ids, self.features, strict=True)
            if word in (key, each.name or key)
        ]

    @property
    def rules_changed_by(self) -> dict[str, str]:
        changes = self.changed_by.items()
        return {path: name for path, name in changes if path.partition(".")[0] in Ruleset.model_fields}

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.table, self.features, self.rules)

    @cached_property
    def mobilities(self) -> dict[object, Mobility]:
        """A cache for `Board.mobility`."""
        return {}

    @cached_property
    def argued_features(self) -> list[tuple[Feature, str | None, str]]:
        """Each with the argument that made or changed it (None), or changed a rule of sight or cover for its kind."""
        return [
            (feature, key, self.changed_by[path])
            for name, feature in zip(self.feature_ids, self.features, strict=True)
            for key in (None, "sight", "height", "cover")
            if (path := f"terrain.{feature.kind}.{key}" if key else name) in self.changed_by
        ]

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.table.width and 0 <= point[1] <= self.table.depth

    def check_holds(self, *points: Point | None) -> None:
        if not all(self.holds(point) for point in points if point):
            raise Refused("That is off the table.")


@dataclass(frozen=True)
class Board:
    field: Field
    units: tuple[Unit, ...]
    """The units that have been revealed."""
    counters: tuple[Counter, ...]
    effects: tuple[InForce, ...]
    lenient: bool = dataclasses.field(default=False, kw_only=True)

    @cached_property
    def rules(self) -> Ruleset:
        return self.field.rules

    @property
    def terrain(self) -> Terrain:
        return self.field.terrain

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.units, *self.counters)

    def find(self, piece_id: str) -> Piece | None:
        return self._by_id.get(piece_id)

    @cached_property
    def _by_id(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.pieces}

    def piece(self, piece_id: str) -> Piece:
        if piece := self.find(piece_id):
            return piece
        raise Refused("There is no such piece on the table.")

    def own(self, seat: str, piece_id: str) -> Piece:
        check_commands(seat, piece := self.piece(piece_id))
        return piece

    def troops(self, unit_id: str) -> tuple[Unit, Piece]:
        """A unit, and the piece that stands for it on the table: itself, or its counter."""
        if isinstance(shown := self.find(unit_id), Unit):
            return shown, shown
        for counter in self.counters:
            for unit in counter.units:
                if unit.id == unit_id:
                    return unit, counter
        raise Refused("There is no such unit on the table.")

    def friends(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side == side]

    def enemies(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side != side]

    def units_against(self, side: str) -> tuple[Unit, ...]:
        if side not in self._against:
            self._against[side] = tuple([unit for unit in self.units if unit.side != side])
        return self._against[side]

    @cached_property
    def _against(self) -> dict[str, tuple[Unit, ...]]:
        return {}

    def with_moved(self, piece: Piece) -> "Board":
        """The table as it would be with one of its pieces changed."""
        units, counters = self.units, self.counters
        if isinstance(piece, Unit):
            units = tuple([piece if each.id == piece.id else each for each in units])
        else:
            counters = tuple([piece if each.id == piece.id else each for each in counters])
        return Board(self.field, units, counters, self.effects)

    def ruling_on(self, roll: RollName) -> RuleOn | None:
        """The umpire's ruling on the next roll of a kind. Only the umpire's view has any."""
        return None

    def public(self) -> "Board":
        """This board with only what everyone knows."""
        return self._public

    @cached_property
    def _public(self) -> "Board":
        effects = tuple(each for each in self.effects if each.audience == TABLE)
        return Board(self.field, self.units, tuple(counter.face_down() for counter in self.counters), effects)

    @property
    def has_spotting(self) -> bool:
        return self.rules.counters or bool(self.counters)

    def going(self, piece: Piece) -> Going:
        return self.terrain.going(*self.mobility(piece))

    def mobility(self, piece: Piece) -> Mobility:
        kinds, known = tuple([(unit.type, unit.base) for unit in troops_of(piece)]), self.field.mobilities
        if kinds not in known:
            width = max((gap_needed(self.rules, *kind) for kind in kinds), default=0)
            known[kinds] = Mobility(frozenset(troop_type for troop_type, _ in kinds), width)
        return known[kinds]

    def flies(self, piece: Piece) -> bool:
        if isinstance(piece, Unit):
            return self.rules.troops[piece.type].flies
        return bool(piece.units) and all(map(self.flies, piece.units))


def gap_needed(rules: Ruleset, troop_type: str, base: tuple[float, float]) -> float:
    """Vehicles and guns need a gap as wide as their base's shorter side. Other troops file through any."""
    troops = rules.troops[troop_type]
    on_wheels = troops.limbers or troops.symbol in ("artillery", "vehicle", "lorry")
    return min(base) if on_wheels and not troops.flies else 0


def commands(seat: str, piece: Piece) -> bool:
    player = player_of(piece)
    return player is not None and seats_overlap(seat, player)


def check_commands(seat: str, piece: Piece) -> None:
    if not commands(seat, piece):
        raise Refused(f"{piece.name}: not yours to command.")


def bases_of(pieces: Iterable[Piece]) -> list[Base]:
    return [base for piece in pieces for base in piece.bases]


def owners_of(pieces: Iterable[Piece]) -> list[Piece]:
    """For each of `bases_of(pieces)`, the piece that it belongs to."""
    return [piece for piece in pieces for _ in (piece.stands if isinstance(piece, Unit) else (piece,))]
