"""Finding the sheet, the header row and the columns of an order of battle."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from battlematrix.content.text_files import Unreadable
from battlematrix.content.troop_words import fold
from battlematrix.content.word_parsing import keyword, listing, quoted, suggestion
from battlematrix.importers.sheets import Row, Sheet

# Best first. The name comes last, since "Unit type" and "Battalion strength" are not names.
HEADERS = {
    "type": ("type", "arm", "branch", "typ", "waffengattung", "truppengattung", "gattung", "arme"),
    "stands": ("stands", "bases", "stand", "elements", "socles", "plaquettes", "basen"),
    "men": ("men", "strength", "effectif", "effectifs", "hommes", "starke", "mann"),
    "weapon": ("weapon", "weapons", "armament", "armement", "armes", "arme", "waffe", "waffen", "bewaffnung"),
    "leader": ("leader", "leaders", "chef", "anfuhrer"),
    "hidden": ("hidden", "concealed", "cache", "versteckt", "verdeckt"),
    "traits": ("traits", "trait", "quality", "qualite", "qualitat", "eigenschaften", "merkmale"),
    "name": ("name", "unit", "nom", "unite", "einheit"),
}
FIELDS = ("name", "type", "stands", "men", "weapon", "leader", "hidden", "traits")
_UNITS = re.compile(r"r[eé]giment|battalion|bataillon|batter[yi]")
_SEARCHED = 200


@dataclass(frozen=True)
class Layout:
    """Where an army list is: its sheet, its header row and the column of each field."""

    sheet: Sheet
    header: Row
    columns: Mapping[str, int]
    """By field, for those that were found."""

    @cached_property
    def rows(self) -> list[Row]:
        """Without the header again, where a long list repeats it."""
        below = (row for row in self.sheet.rows if row.number > self.header.number)
        return [row for row in below if row.cells != self.header.cells]

    @property
    def missing(self) -> list[str]:
        """The fields that every list needs, and this one lacks."""
        return [field for field in ("name", "type") if field not in self.columns]

    @property
    def has_sizes(self) -> bool:
        return "stands" in self.columns or "men" in self.columns

    @property
    def unread_headers(self) -> list[str]:
        used = {*self.columns.values(), *self.spare_names}
        return [header for column, header in enumerate(self.header.cells) if header and column not in used]

    @cached_property
    def spare_names(self) -> list[int]:
        """For lists that have one column for regiments and another for batteries."""
        found = (n for n, header in enumerate(self.header.cells) if _UNITS.search(header.casefold()))
        return [column for column in found if column not in self.columns.values()]

    def column(self, header: str) -> int:
        """Raises Unreadable."""
        column = _column_named(self.header, header)
        if column is None and (column := self.columns.get(keyword(header))) is None:
            advice = suggestion(header, filter(None, self.header.cells))
            raise Unreadable(f"There is no column called {quoted(header)}. {advice}")
        return column


def find_layout(sheets: Sequence[Sheet], given: Mapping[str, str]) -> Layout:
    """The first row that is most like a header. `given` has a header for a field, or a blank for none."""

    def likeness(layout: Layout) -> tuple[int, ...]:
        named = sum(field in layout.columns for field in given)
        width = len(layout.header.cells) if layout.missing else 0
        return named, -len(layout.missing), layout.has_sizes, width

    layouts = (layout_at(sheet, row, given) for sheet in sheets for row in sheet.rows[:_SEARCHED])
    layout = max(layouts, key=likeness)
    for wanted in filter(None, given.values()):
        layout.column(wanted)
    return layout


def layout_at(sheet: Sheet, header: Row, given: Mapping[str, str] | None = None) -> Layout:
    return Layout(sheet, header, _columns(header, given or {}))


def other_sheets_with_units(sheets: Sequence[Sheet], layout: Layout, given: Mapping[str, str]) -> list[str]:
    """The names of a workbook's other sheets that have such a header."""
    return [
        sheet.name
        for sheet in sheets
        if sheet.name != layout.sheet.name
        and any(not layout_at(sheet, row, given).missing for row in sheet.rows[:_SEARCHED])
    ]


def describe_missing(layout: Layout) -> str:
    headers = [quoted(cell) for cell in layout.header.cells if cell][:12]
    return (
        f"No column was found for {listing((f'the {field}' for field in layout.missing), 'or')}. "
        f"The likeliest header is row {layout.header.number}, which has {listing(headers)}."
    )


def _column_named(row: Row, header: str) -> int | None:
    return next((n for n, cell in enumerate(row.cells) if cell and keyword(cell) == keyword(header)), None)


def _columns(row: Row, given: Mapping[str, str]) -> dict[str, int]:
    columns = {field: n for field, header in given.items() if (n := _column_named(row, header)) is not None}
    # Whoever names a column of men does not want a column of stands to overrule it.
    settled = {*given, *(("stands",) if given.get("men") else ())}
    words = [re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))) for cell in row.cells]
    for field in (field for field in HEADERS if field not in settled):
        free = [n for n in range(len(words)) if n not in columns.values()]
        if ranked := [(rank, n) for n in free if (rank := _rank(field, words[n])) is not None]:
            columns[field] = min(ranked)[1]
    if "name" not in {*columns, *given} and "type" in given and "type" in columns:
        # `--column type=Unit` reads the type from the names.
        columns |= {"name": columns["type"]} if _rank("name", words[columns["type"]]) is not None else {}
    return columns


def _rank(field: str, words: list[str]) -> int | None:
    """Lower for a header that is more surely this field's."""
    if len(words) == 1 and words[0] in HEADERS[field]:
        return HEADERS[field].index(words[0])
    if field == "name":
        if words in (["unit", "name"], ["name", "of", "unit"], ["units"], ["names"]):
            return 0
        if _UNITS.search(" ".join(words)):
            return 10 if "name" in words else 11
        return 12 if words[:1] in (["name"], ["unit"]) else None
    if field == "leader" and words in (["is", "leader"], ["leader", "y", "n"], ["leader", "yes", "no"]):
        return 10
    if field == "leader" or (field == "type" and {"weapon", "gun", "base"} & set(words)):
        return None
    return 10 + len(words) if len(words) <= 5 and set(words) & set(HEADERS[field]) else None
