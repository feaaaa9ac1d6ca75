"""Which of a club's own rows fit a firer and a target, and what they make of a need."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.needs import Modifier, Need
from battlematrix.content.rows import MatrixName, asked_for, fits
from battlematrix.content.ruleset import Ruleset

Words = frozenset[str]
"""The traits, troop type and weapon of some troops."""
NO_WORDS: Words = frozenset()
Fitting = tuple[int, ...]
"""Rows, by their places in the ruleset's list."""


def known_words(rules: Ruleset) -> list[str]:
    """Every trait, troop type and weapon that a ruleset names."""
    given = [each.traits for each in rules.troops.values()] + [each.traits for each in rules.weapons.values()]
    return list(dict.fromkeys(chain(asked_for(rules.rows), *given, rules.troops, rules.weapons)))


def fitting(rules: Ruleset, firer: Words | None, target: Words | None) -> Fitting:
    """In every matrix. None is unknown or absent, so no row that asks about it fits."""
    if not rules.rows:
        return ()
    return tuple(
        place
        for place, row in enumerate(rules.rows)
        if (not row.firer if firer is None else fits(row.firer, firer))
        and (not row.target if target is None else fits(row.target, target))
    )


def under_rows(rules: Ruleset, need: Need, column: str, rows: Fitting, more: Iterable[Modifier] = ()) -> Need:
    """The first row with a need in this column replaces the cell. Every `by` is added to the die, and so is `more`.

    `column` is a range band, or for morale a support.
    """
    if not rows and not more:
        return need
    counted, modifiers = [], []
    for place in rows:
        row = rules.rows[place]
        if row.matrix != need.matrix:
            continue
        if row.by:
            modifiers.append(Modifier(row.name, row.by))
            counted.append(place)
        elif not need.club_cell and (value := row.need(column)):
            need = Need(value, row.matrix, row.name, column, club_cell=True)
            counted.append(place)
    if not (modifiers := [*modifiers, *more]) and not counted:
        return need
    value = min(max(need.value - sum(each.by for each in modifiers), 1), needs.IMPOSSIBLE)
    return replace(need, value=value, modifiers=tuple(modifiers), club_rows=tuple(counted))


def may_duck(rules: Ruleset, band: needs.Band, rows: Fitting) -> bool:
    """Under rules with no ducking, troops still duck where a row gives them a need."""
    return rules.ducking or any(rules.rows[n].matrix == "duck" and rules.rows[n].need(band) for n in rows)


def hit_and_duck(rules: Ruleset, hit: Need, duck: Need, band: needs.Band, rows: Fitting) -> tuple[Need, Need]:
    """The printed needs of a shot, as the rows leave them."""
    if not rows:
        return hit, duck
    ducking = may_duck(rules, band, rows)
    return under_rows(rules, hit, band, rows), under_rows(rules, duck, band, rows) if ducking else duck


def best_morale(
    rules: Ruleset, row: int, supports: Iterable[needs.Support], rows: Fitting
) -> tuple[Need, needs.Support]:
    """The printed need in the column that is best once the rows are counted. Of equals, the first given."""
    cells = [(needs.look_up(rules, "morale", str(row), column), column) for column in supports]
    if not rows:
        return min(cells, key=lambda cell: cell[0].value)
    replacing = tuple(place for place in rows if not rules.rows[place].by)
    return min(cells, key=lambda cell: under_rows(rules, cell[0], cell[1], replacing).value)


def asks_about_firer(rules: Ruleset, matrix: MatrixName, target: Words) -> bool:
    """Whether this target's need could tell what fired at it."""
    return any(row.matrix == matrix and row.firer and fits(row.target, target) for row in rules.rows)


def toughness(rules: Ruleset, target: Words) -> float:
    """From 1, up to 2 for a target that troops with no traits cannot harm. Those who can should fire at it first."""
    if not (rows := fitting(rules, NO_WORDS, target)):
        return 1
    hit, duck = Need(4, "hit"), needs.to_duck(rules, "short", cover="none", prone=False)
    printed = needs.expected_kills([(1, hit, duck)])
    rowed = needs.expected_kills([(1, *hit_and_duck(rules, hit, duck, "short", rows))])
    return 2 - min(float(rowed / printed), 1) if printed else 1
