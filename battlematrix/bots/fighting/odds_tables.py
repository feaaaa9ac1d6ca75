"""The matrices as tables that can be read for a whole grid at once. Every figure comes from `needs`."""

from typing import Literal

import numpy as np

from battlematrix.battle.board import Field
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import NO_WORDS, Fitting, Words, fitting, hit_and_duck, under_rows
from battlematrix.content.rows import asked_for
from battlematrix.content.ruleset import Ruleset
from battlematrix.geometry.arrays import Floats, Indices
from battlematrix.geometry.cover import COVERS
from battlematrix.geometry.table_grid import BLOCKED, Grades, TableGrid

Showing = Literal["hidden", "upright", "prone"]

_FURTHEST = 127
_RATED_SAVE = 0.5
"""About this share of hits is argued away where saves are free."""

_GRIDS_KEPT = 6
_grids: list[TableGrid] = []
_odds: list["Odds"] = []


def shots(grades: Grades | Indices, ranges: Floats) -> Indices:
    """Places in a table of `Odds`, from grades of cover and ranges between bases."""
    inches = np.minimum(np.maximum(np.ceil(ranges), 0), _FURTHEST).astype(np.intp)
    return inches * (BLOCKED + 1) + grades


class Odds:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._kills: dict[tuple[str, Showing, Words, Words], Floats] = {}
        self.asked = frozenset(asked_for(rules.rows))
        """The words that a club's rows ask about. No others change any odds."""
        self._firepower: dict[str, float] = {}
        self._spotting: dict[tuple[needs.Posture, Words, Words], Floats] = {}
        self.cover_counts = rules.ducking or rules.to_hit == "matrix"

    def kills(
        self, weapon: str, showing: Showing, firer: Words = NO_WORDS, target: Words = NO_WORDS
    ) -> Floats:
        """The hits that one stand can expect to land, and not have ducked or saved."""
        if (key := (weapon, showing, firer, target)) not in self._kills:
            table = np.zeros((_FURTHEST + 1, BLOCKED + 1))
            by_band: dict[needs.Band, list[float]] = {}
            for inches in range(_FURTHEST + 1):
                if dice := needs.dice_to_fire(self.rules, weapon, inches):
                    band = needs.band_at(self.rules, inches)
                    if band not in by_band:
                        by_band[band] = self._by_cover(weapon, showing, band, firer, target)
                    table[inches, :BLOCKED] = dice * np.array(by_band[band])
            self._kills[key] = table.ravel() * (_RATED_SAVE if self.rules.saves == "rated" else 1)
        return self._kills[key]

    def melee(self, weapon: str, firer: Words = NO_WORDS, target: Words = NO_WORDS) -> float:
        return float(self.kills(weapon, "upright", firer, target)[0])

    def firepower(self, weapon: str) -> float:
        """One figure for a weapon: its kills from melee to medium range, in the open and in soft cover."""
        if weapon not in self._firepower:
            limits = self.rules.distances
            ranges = np.repeat([limits.melee, limits.short, limits.medium], 2)
            sample = shots(np.tile([0, 1], 3), ranges)
            self._firepower[weapon] = float(self.kills(weapon, "upright")[sample].mean())
        return self._firepower[weapon]

    def _by_cover(
        self, weapon: str, showing: Showing, band: needs.Band, firer: Words, target: Words
    ) -> list[float]:
        rules, hidden, prone = self.rules, showing == "hidden", showing == "prone"
        to_hit, to_duck = fitting(rules, firer, None if hidden else target), fitting(rules, firer, target)
        chances = []
        for cover in COVERS:
            hit = needs.to_hit(rules, band, weapon, hidden=hidden, cover=cover, prone=prone)
            duck = needs.to_duck(rules, band, cover=cover, prone=prone)
            hit, duck = under_rows(rules, hit, band, to_hit), hit_and_duck(rules, hit, duck, band, to_duck)[1]
            chances.append(float(hit.chance) * (1 - float(duck.chance)))
        return chances

    def spotting(self, posture: needs.Posture, spotter: Words = NO_WORDS, target: Words = NO_WORDS) -> Floats:
        """The chance of spotting a counter."""
        if (key := (posture, spotter, target)) not in self._spotting:
            self._spotting[key] = self._spotting_table(posture, fitting(self.rules, spotter, target))
        return self._spotting[key]

    def _spotting_table(self, posture: needs.Posture, rows: Fitting) -> Floats:
        table = np.zeros((_FURTHEST + 1, BLOCKED + 1))
        for inches in range(_FURTHEST + 1):
            if needs.in_spotting_range(self.rules, inches):
                band = needs.band_at(self.rules, inches)
                printed = (needs.to_spot(self.rules, band, posture, cover) for cover in COVERS)
                table[inches, :BLOCKED] = [
                    under_rows(self.rules, need, band, rows).chance for need in printed
                ]
        return table.ravel()


def odds_under(rules: Ruleset) -> Odds:
    """Kept from turn to turn and game to game, as grids are. Neither holds anything that is not public."""
    for odds in _odds:
        if odds.rules is rules or odds.rules == rules:
            odds.rules = rules  # So that the next comparison is the quick one.
            return odds
    _odds[:] = [odds := Odds(rules), *_odds[: _GRIDS_KEPT - 1]]
    return odds


def grid_of(field: Field) -> TableGrid:
    def fits(grid: TableGrid) -> bool:
        old = grid.terrain
        return (old.table, old.features, old.rules) == (field.table, field.features, field.rules)

    grid = next(filter(fits, _grids), None) or TableGrid(field.terrain, _grids)
    _grids[:] = [grid, *(other for other in _grids if other is not grid)][:_GRIDS_KEPT]
    return grid
