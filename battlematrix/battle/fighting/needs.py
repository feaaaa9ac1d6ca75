"""The one place where the matrices are looked up. The preview, the roll, the bot and `odds` all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal

from battlematrix.arguments.strength_ladder import FACES, chance_of
from battlematrix.battle.actions import RuleOn
from battlematrix.content.rows import MatrixName
from battlematrix.content.ruleset import Cover, Matrix, Ruleset

Band = Literal["melee", "short", "medium", "long"]
Posture = Literal["moving", "still", "prone"]
Support = Literal["isolated", "group", "cover", "leader"]

IMPOSSIBLE = FACES + 1


@dataclass(frozen=True)
class Modifier:
    """An argument or a club's row that changed a need: by so much to the roll, or with 0, by changing its cell."""

    name: str
    by: int


@dataclass(frozen=True)
class Need:
    """The lowest face that succeeds, and the cell that says so. The cell is left out where it is a secret."""

    value: int
    matrix: MatrixName | Literal["argument"]
    row: str | None = None
    column: str | None = None
    modifiers: tuple[Modifier, ...] = ()
    club_rows: tuple[int, ...] = ()
    """A club's rows that went into it, by their places in the ruleset's list."""
    club_cell: bool = False
    """One of them replaced the printed cell, and `row` is its name."""

    @property
    def possible(self) -> bool:
        return self.value <= FACES

    @property
    def chance(self) -> Fraction:
        return chance_of(self.value)


_need = cache(Need)


def matrix(rules: Ruleset, name: MatrixName) -> Matrix:
    cells: Matrix = getattr(rules.matrices, name)
    return cells


def look_up(rules: Ruleset, name: MatrixName, row: str, column: str) -> Need:
    return _need(matrix(rules, name)[row][column], name, row, column)


@lru_cache(maxsize=1024, typed=True)
def _as_measured(distance: float) -> float:
    """Rounding is slow, and the same few ranges are asked about again and again."""
    return round(distance, 2)


def band_at(rules: Ruleset, distance: float) -> Band:
    """Anything past medium range is long: how far a weapon or an eye reaches is a separate question."""
    limits = rules.distances
    distance = _as_measured(distance)
    if distance <= limits.melee:
        return "melee"
    if distance <= limits.short:
        return "short"
    return "medium" if distance <= limits.medium else "long"


def in_spotting_range(rules: Ruleset, distance: float) -> bool:
    return _as_measured(distance) <= rules.distances.long


def to_spot(rules: Ruleset, band: Band, posture: Posture, cover: Cover) -> Need:
    return look_up(rules, "spot", f"{posture}-{'open' if cover == 'none' else 'cover'}", _column(band))


def dice_to_fire(rules: Ruleset, weapon: str, distance: float, reach: float | None = None) -> int:
    """The dice that one stand fires: 0 if it is unarmed or the target is out of range."""
    arms = rules.weapons[weapon]
    if not arms.dice:
        return 0
    if band_at(rules, distance) == "melee":
        return 1
    return arms.dice if _as_measured(distance) <= (arms.range if reach is None else reach) else 0


def to_hit(rules: Ruleset, band: Band, weapon: str, *, hidden: bool, cover: Cover, prone: bool) -> Need:
    if rules.to_hit == "flat":
        return Need(rules.flat_need, "hit")
    if band == "melee":
        row = "melee"
    elif hidden:
        row = "hidden"
    elif not weapon or rules.weapons[weapon].heavy:  # An attack need name none.
        row = "heavy"
    else:
        row = "cover" if cover != "none" else "prone" if prone else "open"
    return look_up(rules, "hit", row, _column(band))


def to_duck(rules: Ruleset, band: Band, *, cover: Cover, prone: bool) -> Need:
    if not rules.ducking:
        return Need(IMPOSSIBLE, "duck")
    row = "melee" if band == "melee" else cover if cover != "none" else "prone" if prone else "open"
    return look_up(rules, "duck", row, _column(band))


def chance_of_a_kill(shots: Iterable[tuple[int, Need, Need]]) -> Fraction:
    """The chance of at least one hit that is not ducked. Each shot is (dice, need to hit, need to duck)."""
    return _odds(*_alike(shots).items())[0]


def expected_kills(shots: Iterable[tuple[int, Need, Need]]) -> Fraction:
    return _odds(*_alike(shots).items())[1]


@lru_cache(maxsize=1024)
def _odds(*alike: tuple[tuple[int, int], int]) -> tuple[Fraction, Fraction]:
    """The chance of a kill, and the kills to expect."""
    unharmed, kills = Fraction(1), Fraction(0)
    for (hit, duck), dice in alike:
        deadliness = chance_of(hit) * (1 - chance_of(duck))
        unharmed, kills = unharmed * (1 - deadliness) ** dice, kills + dice * deadliness
    return 1 - unharmed, kills


def _alike(shots: Iterable[tuple[int, Need, Need]]) -> dict[tuple[int, int], int]:
    """How many dice there are at each pair of needs."""
    alike: dict[tuple[int, int], int] = defaultdict(int)
    for dice, hit, duck in shots:
        alike[hit.value, duck.value] += dice
    return alike


def as_ruled(need: Need, ruling: RuleOn | None) -> Need:
    if ruling is None or ruling.need is None:
        return need
    return replace(need, value=ruling.need, modifiers=(Modifier("the umpire", 0),), club_rows=())


def kills_when_ruled(
    tries: Sequence[tuple[Need, Need]], hits: int | None, ducks: int | None
) -> dict[int, Fraction]:
    """The chance of each number of kills, where the umpire has said how many hit, or duck. Lots say which."""
    chances = {(0, 0): Fraction(1)}
    for done, (hit, duck) in enumerate(tries):
        before, chances = chances, defaultdict(Fraction)
        for (struck, killed), chance in before.items():
            left = len(tries) - done
            lands = hit.chance if hits is None else Fraction(min(max(hits - struck, 0), left), left)
            ducked = duck.chance if ducks is None else 0
            chances[struck, killed] += chance * (1 - lands)
            chances[struck + 1, killed] += chance * lands * ducked
            chances[struck + 1, killed + 1] += chance * lands * (1 - ducked)
    kills: dict[int, Fraction] = defaultdict(Fraction)
    for (_, killed), chance in chances.items():
        kills[max(killed - (ducks or 0), 0)] += chance
    return kills


def morale_row(rules: Ruleset, percent: float | Fraction) -> int:
    return max(row for row in map(int, rules.matrices.morale) if row <= percent)


def to_stand_firm(rules: Ruleset, row: int, supports: Iterable[Support]) -> Need:
    """The best of the columns that apply; of equals, the first given."""
    needs = (look_up(rules, "morale", str(row), column) for column in supports)
    return min(needs, key=lambda need: need.value)


def _column(band: Band) -> str:
    return "short" if band == "melee" else band
