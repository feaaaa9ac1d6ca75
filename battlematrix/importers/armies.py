"""An order of battle as an army: one unit a row.

Units with the same name are told apart by the other columns, as in 2nd (Maine) and 2nd (Ohio). In a workbook, words
merged down the page count for every row beside them.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, takewhile
from pathlib import Path
from typing import Any

from battlematrix.content import limits
from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.text_files import Unreadable, read_large
from battlematrix.content.troop_words import Vocabulary, is_blank
from battlematrix.content.word_parsing import as_name, keyword, listing, quoted, suggestion
from battlematrix.importers.columns import Layout
from battlematrix.importers.csv_text import read_csv
from battlematrix.importers.file_kinds import ROSTER_ENDINGS, kind_of, reading, title_of
from battlematrix.importers.sheets import WANTED, Row, Sheet
from battlematrix.importers.unit_rows import Doubt, RowReader
from battlematrix.importers.workbooks import read_workbook

MEN_PER_STAND = 100
ASSUMED = "Weapons that are not stated are assumed"
PREVIEW_HEADS = ("Row", "Name", "Type", "Weapon", "Stands")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_COMPRESSED_STARTS = (b"\x1f\x8b", b"BZh")
_ROSTER = (
    "This is a BattleScribe roster, which cannot be read. Export it from BattleScribe as HTML or text, copy its units "
    "into a spreadsheet with the columns Name, Type and Stands, and save that as CSV or XLSX."
)

Where = Sequence[tuple[str, str]]
"""Headers and values. A row must have one of the values given for each header."""


@dataclass
class ImportedArmy:
    """The units that a list gives, and all that the user should know about how it was read."""

    units: dict[int, dict[str, Any]] = field(default_factory=dict)
    """By row."""
    left_out: dict[int, str] = field(default_factory=dict)
    """Why each row that was wanted could not be read."""
    notes: list[str] = field(default_factory=list)
    doubts: dict[int, list[Doubt]] = field(default_factory=dict)
    """By row, the cells that were not wholly understood."""

    @property
    def stands(self) -> int:
        return sum(unit.get("stands", 1) for unit in self.units.values())

    @property
    def remarks(self) -> list[str]:
        return [*(f"Row {number} is left out: {why}" for number, why in self.left_out.items()), *self.notes]


def open_sheets(path: Path, encoding: str | None = None) -> list[Sheet]:
    """A workbook's sheets, or a CSV file as each likely separator splits it. Raises BadFile."""
    with reading(path):
        data = read_large(path)
        kind, advice = kind_of(data)
        if _is_battlescribe(path, data):
            raise Unreadable(_ROSTER)
        if data.startswith(_WORKBOOK_STARTS):
            sheets = read_workbook(data)
        elif kind:
            raise Unreadable(f"This is {kind}. {advice if data.startswith(_COMPRESSED_STARTS) else WANTED}")
        else:
            sheets = read_csv(data, encoding)
        if not any(sheet.rows for sheet in sheets):
            raise Unreadable("There is nothing in any cell.")
        return [sheet for sheet in sheets if sheet.rows]


def read_units(
    layout: Layout,
    where: Where = (),
    men_per_stand: int = MEN_PER_STAND,
    meanings: Mapping[str, str] | None = None,
) -> ImportedArmy:
    """`meanings` are the user's, by word. Raises Unreadable if no rows are chosen, or too many stands."""
    result, rules, vocabulary = ImportedArmy(), presets()[DEFAULT_RULES], Vocabulary(meanings)
    if layout.sheet.encoding:
        result.notes.append(
            f"The file is read as {layout.sheet.encoding}. If names look wrong, give its encoding."
        )
    if not layout.has_sizes:
        headers = layout.unread_headers[:12]
        unread = f" Not read: {listing(map(quoted, headers))}." if headers else ""
        result.notes.append(f"There is no column of stands or men, so each unit has one stand.{unread}")
    rows = _chosen(layout, where, result.notes)
    layout = _without_commanders(layout, vocabulary, result.notes)
    readers = [RowReader(layout, row, vocabulary, rules, men_per_stand) for row in rows]
    period, assumed = _period(readers), defaultdict[str, list[int]](list)
    for place, (row, reader) in enumerate(zip(rows, readers, strict=True)):
        try:
            if not vocabulary.is_defined_by_user(reader.name) and _sums_the_next_rows(readers, place):
                reader.doubts.append(Doubt("name", reader.name))
                raise ValueError(f"{quoted(reader.name)} is the total of the rows below it.")
            result.units[row.number] = reader.unit(period, _sums_the_rows_above(readers, place))
            if reader.assumed_weapon not in ("", "none"):
                assumed[reader.assumed_weapon].append(row.number)
            result.notes += [f"Row {row.number}: {note}" for note in dict.fromkeys(reader.notes)]
        except ValueError as error:
            result.left_out[row.number] = str(error)
        if len(result.units) > limits.STANDS:
            break
        if reader.doubts:
            result.doubts[row.number] = reader.doubts
    if result.stands > limits.STANDS:
        raise Unreadable(
            f"The list is over the limit of {limits.STANDS:,} stands. "
            "Take fewer rows, or put more men to a stand."
        )
    if len({trait for unit in result.units.values() for trait in unit.get("traits", ())}) > limits.ALL_TRAITS:
        raise Unreadable(f"The list is over the limit of {limits.ALL_TRAITS} different traits.")
    if assumed:
        weapons = "; ".join(f"{weapon} in {_rows_in_words(numbers)}" for weapon, numbers in assumed.items())
        result.notes.append(f"{ASSUMED}: {weapons}.")
    _tell_apart(layout, [row for row in rows if row.number in result.units], result)
    return result


def army_of(result: ImportedArmy, path: Path, where: Where) -> dict[str, Any]:
    """The contents of the army file."""
    chosen = as_name(", ".join(value for _, value in where), 60)
    name = f"{title_of(path)} ({chosen})" if chosen else title_of(path)
    return {"format": limits.FORMAT, "name": name, "units": list(result.units.values())}


def preview_rows(result: ImportedArmy) -> list[tuple[str, ...]]:
    """A row for each unit, with the columns of `PREVIEW_HEADS`."""
    troops = presets()[DEFAULT_RULES].troops
    return [
        (
            str(number),
            unit["name"],
            unit["type"]
            + (" leader" if unit.get("leader") else "")
            + (", hidden" * ("hidden" in unit))
            + "".join(f", {trait}" for trait in unit.get("traits", ())),
            unit.get("weapon") or troops[unit["type"]].weapon,
            str(unit.get("stands", 1)),
        )
        for number, unit in result.units.items()
    ]


def _chosen(layout: Layout, where: Where, notes: list[str]) -> list[Row]:
    """The rows that match `where`."""
    rows = layout.rows
    if not rows:
        raise Unreadable(f"There is nothing below the header in row {layout.header.number}.")
    wanted: dict[int, set[str]] = defaultdict(set)
    for header, value in where:
        column = layout.column(header)
        values = dict.fromkeys(row.cell(column) for row in rows)
        if keyword(value) not in map(keyword, values):
            under, advice = quoted(layout.header.cell(column)), suggestion(value, filter(None, values))
            raise Unreadable(f"No row has {quoted(value)} under {under}. {advice}")
        wanted[column].add(keyword(value))
    for column, accepted in wanted.items():
        blank = [row.number for row in rows if not row.cell(column) and row.cell(layout.columns["type"])]
        if blank and "" not in accepted:
            listed = ", ".join(map(str, blank[:10])) + ("…" if blank[10:] else "")
            notes.append(
                f"Rows with nothing under {quoted(layout.header.cell(column))} are left out: {listed}."
            )
        rows = [row for row in rows if keyword(row.cell(column)) in accepted]
    if not rows:
        raise Unreadable("No row has all of the values that were asked for.")
    return rows


def _is_battlescribe(path: Path, data: bytes) -> bool:
    """By its ending, its XML namespace, or the name of the first file in its ZIP archive."""
    start = data[:1000]
    first_name = start[30 : 30 + int.from_bytes(start[26:28], "little")]
    in_zip = start.startswith(b"PK") and first_name.endswith(b".ros")
    return path.suffix.lower() in ROSTER_ENDINGS or b"battlescribe.net/schema" in start or in_zip


def _without_commanders(layout: Layout, vocabulary: Vocabulary, notes: list[str]) -> Layout:
    """Drops a Leader column that names each unit's commander, and never says yes or no."""
    column = layout.columns.get("leader")
    cells = [vocabulary.read(text) for row in layout.rows if not is_blank(text := row.cell(column))]
    answers = (cell.has("yes") or cell.has("no") or (cell.has("leader") and cell.clear) for cell in cells)
    if not cells or any(answers):
        return layout
    header = quoted(layout.header.cell(column))
    notes.append(f"The column {header} is not read, since no cell in it says yes or no.")
    return replace(layout, columns={field: n for field, n in layout.columns.items() if field != "leader"})


def _period(readers: list[RowReader]) -> str:
    """The period that the rows show, if any. Spears and bows outlasted theirs, so a few of them show nothing."""
    counts = Counter(period for reader in readers[: limits.STANDS] for period in reader.periods)
    ancient = "ancient" if 4 * counts["ancient"] >= len(readers) else ""
    return next((period for period in ("modern", "musket", "firearms") if counts[period]), ancient)


def _rows_in_words(numbers: list[int]) -> str:
    """Such as `rows 2–5, 8`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    words = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"row{'s' * (len(numbers) > 1)} {', '.join(words[:8])}{'…' * (len(words) > 8)}"


def _sums_the_rows_above(readers: list[RowReader], place: int) -> bool:
    sizes = [each for reader in reversed(readers[max(place - 50, 0) : place]) if (each := reader.size)]
    return readers[place].size in list(accumulate(sizes))[1:]


def _sums_the_next_rows(readers: list[RowReader], place: int) -> bool:
    """Whether a row is a brigade or the like, whose size is that of the two or more units below it."""
    if not readers[place].is_formation or not (size := readers[place].size):
        return False
    below = takewhile(lambda reader: not reader.is_formation, readers[place + 1 : place + 50])
    sizes = [each for reader in below if (each := reader.size)]
    # A few stands add up by chance, so there the whole group must match. A subtotal may follow it.
    return len(sizes) > 1 and size in list(accumulate(sizes))[1 if size > MEN_PER_STAND else -1 :]


def _tell_apart(layout: Layout, rows: list[Row], result: ImportedArmy) -> None:
    """Two called 2nd become 2nd (Maine) and 2nd (Ohio), by as few other columns as will do."""
    namesakes = defaultdict(list)
    for row in rows:
        namesakes[result.units[row.number]["name"]].append(row)
    others = [n for n in range(len(layout.header.cells)) if n not in layout.columns.values()]
    worded = [n for n in others if any(any(map(str.isalpha, row.cell(n))) for row in rows)]
    # The nearest to the name first: a state stands beside its regiment, and a corps further off.
    worded.sort(key=lambda n: (abs(n - layout.columns["name"]), n))
    columns = [*worded, layout.columns["type"], *(n for n in others if n not in worded)]
    taken = {name for name, group in namesakes.items() if len(group) == 1}
    for name, group in namesakes.items():
        if len(group) == 1:
            continue
        used, counts = _distinguishing_columns(group, columns), Counter[str]()
        for row in group:
            words = ", ".join(filter(None, (row.cell(column) for column in used)))[:60]
            unique = stem = f"{name[:120]} ({words})" if words else name[:180]
            while unique in taken:
                counts[stem] += 1
                unique = f"{stem} ({counts[stem] + 1})"
            taken.add(unique)
            result.units[row.number]["name"] = unique


def _distinguishing_columns(rows: list[Row], columns: list[int]) -> list[int]:
    def kinds(by: list[int]) -> int:
        return len({tuple(row.cell(column) for column in by) for row in rows})

    used: list[int] = []
    for column in columns:
        used += [column] if kinds([*used, column]) > kinds(used) else []
    for column in reversed(used.copy()):
        if kinds([each for each in used if each != column]) == kinds(used):
            used.remove(column)
    return used
