"""A ruleset: every number and switch that a battle uses."""

from typing import Annotated, Literal

from battlematrix.content import limits
from battlematrix.content.argument_rules import STRENGTHS, Adviser, CardKind, ReadyMade
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import (
    Across,
    AtMost,
    Base,
    Count,
    Impassable,
    Keys,
    KindName,
    Length,
    OneOf,
    Positive,
    Traits,
    WeaponName,
    Within,
    Written,
)
from battlematrix.content.number_parsing import (
    parse_break_point,
    parse_fixed_rate,
    parse_percentage,
    parse_rate,
)
from battlematrix.content.rows import SUPPORTS, Need, Row

Cover = Literal["none", "soft", "hard"]
Symbol = Literal["infantry", "cavalry", "artillery", "civilians", "vehicle", "lorry", "aircraft"]
Matrix = dict[str, dict[str, int]]
"""Needs by row, then column."""

BUILT_IN_TERRAIN = (
    *("woods", "building", "crops", "trench", "hill", "smoke", "water", "ford", "bridge", "marsh", "road"),
    *("hedge", "wall", "high-wall", "fire", "rubble", "wire", "minefield"),
)


def _by_range(*rows: str) -> Keys:
    """The rules look up these rows and columns by name, so a file has exactly them."""
    bands = Annotated[dict[str, int], Keys(dict.fromkeys(("short", "medium", "long"), Need))]
    melee = Annotated[dict[str, int], Keys({"short": Need})]
    return Keys({row: melee if row == "melee" else bands for row in rows})


_SPOT = _by_range("moving-open", "still-open", "prone-open", "moving-cover", "still-cover", "prone-cover")
_HIT = _by_range("melee", "hidden", "heavy", "cover", "prone", "open")
_DUCK = _by_range("melee", "hard", "soft", "prone", "open")
_Casualties = Annotated[str, Written(parse_percentage, "a percentage")]
_BySupport = Annotated[dict[str, int], Keys(dict.fromkeys(SUPPORTS, Need))]


class Rate(Model):
    """Inches of movement: so many dice, plus a number. A file writes it `6` or `1d6+2`."""

    dice: int = 0
    plus: float = 0


class TroopType(Model):
    fixed: Annotated[Rate, Written(parse_fixed_rate, "a length")]
    variable: Annotated[Rate, Written(parse_rate, "a rate, such as 1d6+2")]
    weapon: WeaponName
    symbol: Symbol = "infantry"
    goes_prone: bool = False
    flies: bool = False
    limbers: bool = False
    traits: Traits = ()


class Weapon(Model):
    range: Length
    dice: Annotated[int, Within(0, limits.DICE)] = 1
    heavy: bool = False
    indirect: bool = False
    """It may fire at whatever any friendly troops can see."""
    traits: Traits = ()


class TerrainKind(Model):
    shape: Literal["area", "line", "area-or-line"] = "area"
    sight: Literal["clear", "screen", "ground", "blocks"] = "clear"
    height: Positive | None = None
    """Above the ground under it. Without one, a screen or a block has no top."""
    cover: Cover = "none"
    impassable: Impassable = False
    opens: tuple[KindName, ...] = ()
    """Kinds of terrain that are passable under this one."""
    move_cost: Positive = 1
    width: Length = 0
    """For an `area-or-line` kind drawn as a line with no width of its own."""
    look: Annotated[str, OneOf("built-in kind of terrain")] | None = None
    """The built-in kind that it is drawn as, when not itself."""


class Distances(Model):
    melee: Length
    short: Length
    medium: Length
    long: Length
    contact: Length
    counter: Across
    eye: Positive
    behind_cover: Length
    wall_gap: Length
    shift: Length
    group: Length
    leader: Length
    objective: Length
    leader_bonus: Length


class Matrices(Model):
    spot: Annotated[Matrix, _SPOT]
    hit: Annotated[Matrix, _HIT]
    duck: Annotated[Matrix, _DUCK]
    morale: dict[_Casualties, _BySupport]
    """Rows are percentages of casualties; "0" is the first time shot at."""


class Ruleset(Model):
    name: str
    order: Literal["alternate", "initiative"]
    sequence: Literal["phases", "by-unit"] = "phases"
    movement: Literal["fixed", "variable"]
    roll_per: Literal["unit", "type", "stand"]
    leader_move: Literal["own", "plus-two", "d6-plus-two"]
    limbering: Literal["free", "half", "whole"]
    formation_change: Literal["measured", "whole"]
    counters: bool
    counter_capacity: Annotated[int, Within(1)]
    to_hit: Literal["matrix", "flat"]
    flat_need: Need
    ducking: bool
    hits: Literal["remove", "mark"]
    firer_picks_stands: bool
    morale: bool
    break_point: Annotated[int | None, Written(parse_break_point, "none, or a percentage")]
    firing_counts_as_moving: bool
    troops_block_sight: bool
    see_into: Length
    saves: Literal["none", "rated", "card"]
    events: Literal["none", "rated", "card"]
    arguments_per: Literal["player", "side"]
    hand: Annotated[int, Within(1, 6)]
    max_cards: Annotated[int, Within(1, 5)]
    card_need: Annotated[int, Within(2, 12)]
    natural_one_fails: bool
    scope_penalty: bool
    card_rating: Literal["none", "adviser"]
    size_counts_twice: bool = False
    save_penalty: Annotated[int, Within(0, 4)] = 0
    one_card_a_round: bool = False
    cards_suit: bool = False
    packs: Annotated[int, Within(1, limits.PACKS)]
    empty_pack: Literal["end", "reshuffle"]
    joker: bool
    victory: Literal["argument", "score"]
    victory_against_computer: Literal["argument", "score"]
    points_per_stand: Count
    stand_base: Base
    distances: Distances
    troops: dict[str, TroopType]
    weapons: dict[str, Weapon]
    terrain: dict[str, TerrainKind]
    matrices: Matrices
    rows: Annotated[tuple[Row, ...], AtMost(limits.MATRIX_ROWS, "rows")] = ()
    ladder: Annotated[dict[str, int], Keys(dict.fromkeys(STRENGTHS, Need))]
    adviser: Adviser
    cards: dict[str, CardKind]
    ready_made: dict[str, ReadyMade]

    def symbol_of(self, troop_type: str, weapon: str) -> Symbol:
        """How troops are drawn. A vehicle with nothing to fire is a lorry."""
        symbol = self.troops[troop_type].symbol
        return "lorry" if symbol == "vehicle" and not self.weapons[weapon].dice else symbol

    @property
    def uses_cards(self) -> bool:
        return "card" in (self.saves, self.events)
