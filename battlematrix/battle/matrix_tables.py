"""The matrices as tables to be shown, with a club's own rows under the printed ones."""

from collections.abc import Iterable
from typing import NamedTuple

from battlematrix.battle.fighting.needs import Need, matrix
from battlematrix.battle.words import listed, need_cell, row_title, signed, spaced
from battlematrix.content.rows import MatrixName, Row, columns_of
from battlematrix.content.ruleset import Ruleset, Weapon


class MatrixLine(NamedTuple):
    title: str
    cells: dict[str, str]
    """By column."""
    key: str | int
    """A printed row's name, or the place of a club's row in the ruleset's list."""
    melee: bool = False
    """It holds the need that a club's row gives for melee."""

    def lit_by(self, rules: Ruleset, needs: Iterable[Need]) -> set[str]:
        """Its columns that these needs came from."""
        if isinstance(self.key, str):
            return {
                need.column for need in needs if need.row == self.key and need.column and not need.club_cell
            }
        row = rules.rows[self.key]
        columns = {need.column for need in needs if self.key in need.club_rows}
        if row.by and None in columns:
            return set(self.cells)
        own_melee = "melee" in columns and row.melee is not None
        if self.melee:
            return {"short"} if own_melee else set()
        return {
            "short" if each == "melee" else each
            for each in columns
            if each and (each != "melee" or not own_melee)
        }


def shown_columns(name: MatrixName) -> list[str]:
    return [column for column in columns_of(name) if column != "melee"]


def is_printed_in_use(rules: Ruleset, name: MatrixName) -> bool:
    """Rules with a flat need, or with no ducking, use only a club's rows of that matrix."""
    return {"hit": rules.to_hit == "matrix", "duck": rules.ducking}.get(name, True)


def matrix_lines(rules: Ruleset, name: MatrixName) -> list[MatrixLine]:
    lines = [
        MatrixLine(row_title(name, row), {column: need_cell(need) for column, need in cells.items()}, row)
        for row, cells in matrix(rules, name).items()
        if is_printed_in_use(rules, name)
    ]
    for place, row in enumerate(rules.rows):
        if row.matrix != name:
            continue
        if row.by:
            lines.append(MatrixLine(row.name, dict.fromkeys(shown_columns(name), signed(row.by)), place))
        elif cells := {each: need_cell(need) for each in shown_columns(name) if (need := row.need(each))}:
            lines.append(MatrixLine(row.name, cells, place))
        if row.melee:
            lines.append(
                MatrixLine(f"{row.name}, in melee", {"short": need_cell(row.melee)}, place, melee=True)
            )
    return lines


def matrix_table(rules: Ruleset, name: MatrixName) -> tuple[list[str], list[list[str]]]:
    """A matrix's columns, and its rows as text. Each starts with its title, and a club's says whom it fits."""
    columns = shown_columns(name)

    def title(line: MatrixLine) -> str:
        return (
            line.title
            if isinstance(line.key, str)
            else f"{line.title} ({whom_it_fits(rules.rows[line.key])})"
        )

    return columns, [
        [title(line), *(line.cells.get(each, "") for each in columns)] for line in matrix_lines(rules, name)
    ]


def whom_it_fits(row: Row) -> str:
    """Such as "firer: not piercing; target: armoured"."""
    parties = {"spotter" if row.matrix == "spot" else "firer": row.firer, "target": row.target}
    said = [f"{party}: {listed(map(spaced, asked))}" for party, asked in parties.items() if asked]
    return "; ".join(said) or "everyone"


def weapon_notes(weapon: Weapon, heavy_counts: bool) -> list[str]:
    """What a table of weapons says of one, besides its range and dice."""
    return (
        ["heavy"] * (weapon.heavy and heavy_counts)
        + ["indirect"] * weapon.indirect
        + [*map(spaced, weapon.traits)]
    )
