"""The dialog for importing an army: its options, and a preview of its rows and the units that they give."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from battlematrix.battle.words import count
from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.text_files import ENCODINGS, Unreadable
from battlematrix.content.troop_words import is_blank
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.errors import BadFile
from battlematrix.importers.armies import (
    MEN_PER_STAND,
    ImportedArmy,
    Where,
    open_sheets,
    preview_rows,
    read_units,
)
from battlematrix.importers.columns import FIELDS, Layout, describe_missing, find_layout, layout_at
from battlematrix.importers.file_kinds import title_of
from battlematrix.importers.sheets import Row as SheetRow
from battlematrix.importers.unit_rows import Doubt
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.importing.base_dialog import ImportDialog
from battlematrix.ui.widgets.panel_layout import Card, Item, Text
from battlematrix.ui.widgets.scroll_bar import draw_scroll_bar
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

_MOST_OFFERED = 200
_MOST_COLUMNS = 7
_MOST_NOTES = 3
_MOST_MEASURED = 40


class ArmyDialog(ImportDialog):
    def __init__(self, app: App, path: Path, done: Callable[[ImportedArmy, Where], object]) -> None:
        """Raises BadFile. `done` raises OSError to keep the dialog open."""
        super().__init__(app)
        self._path, self._sheets, self._title, self._done = path, open_sheets(path), title_of(path), done
        self._meanings: dict[str, str] = {}
        self._men = TextBox(done=lambda _: self._read_units(), most=6)
        self._result = ImportedArmy()
        self._lines: dict[int, str] = {}
        self._first = 0
        self._filter: tuple[int, str] | None = None
        self._layout = find_layout(self._sheets, {})
        self._read_units()

    def keep(self) -> None:
        self._done(self._result, self._where)

    def wheel(self, notches: float) -> None:
        self._first -= round(notches * 4)

    def card(self) -> Card:
        layout, result = self._layout, self._result
        if layout.sheet.name:
            rows = [("Sheet", layout.sheet.name, self._choose_sheet, "B")]
        else:
            rows = [("Encoding", layout.sheet.encoding or "UTF-8", self._choose_encoding, "E")]
        rows.append(("Header", f"Row {layout.header.number}", self._choose_header, "H"))
        for field in FIELDS:
            header = self._header(layout.columns[field]) if field in layout.columns else "none"
            key = {"hidden": "D", "traits": "I"}.get(field, field[0].upper())
            rows.append((field.capitalize(), header, partial(self._choose_column, field), key))
        taken = f"{self._header(self._filter[0])} is {self._filter[1]}" if self._filter else "every row"
        rows.append(("Take", taken, self._choose_filter, "R"))
        unclear = len({doubt for doubts in result.doubts.values() for doubt in doubts})
        rows.append(("Words", f"{unclear} unclear" if unclear else "all known", self._choose_word, "O"))
        items: list[Item] = [Text(f"Read as {layout.sheet.how}.", size=12)]
        items += [Row([Button(label, press, key)], caption) for caption, label, press, key in rows]
        items.append(captioned_box("Men a stand", "P", self._men, str(MEN_PER_STAND)))
        items.append(Text(self._error, theme.WARNING))
        if result.units:
            total = f"{count(len(result.units), 'unit')} and {count(result.stands, 'stand')}"
            items.append(Text(total, theme.TEXT, 15, bold=True))
        if result.left_out:
            items.append(Text(f"{count(len(result.left_out), 'row')} left out.", theme.WARNING))
        if len(result.notes) > _MOST_NOTES:
            items.append(Row([Button(f"All {len(result.notes):,} notes", self._show_notes, "A")]))
        items += [Text(note, size=12) for note in result.notes[:_MOST_NOTES]]
        return Card(f"Import “{self._title}”", items)

    def draw_preview(self, canvas: Canvas, rect: pygame.Rect) -> None:
        layout, step = self._layout, canvas.px(24)
        fields = {column: field for field, column in layout.columns.items()}
        used = {*fields, *(self._filter[:1] if self._filter else ())}
        columns = sorted(sorted(range(len(layout.header.cells)), key=lambda n: n not in used)[:_MOST_COLUMNS])
        left, sample = rect.left + canvas.px(44), self._listed[:_MOST_MEASURED]

        def wanted(column: int) -> int:
            longest = max((row.cell(column) for row in sample), key=len, default="")
            texts = ((longest, False), (fields.get(column, ""), True), (layout.header.cell(column), True))
            return max(canvas.width_of(text[:24], 13, bold) for text, bold in texts) + canvas.px(10)

        needs = [wanted(column) for column in columns]
        squeeze = min(1, rect.width * 0.6 / max(sum(needs), 1))
        widths = [need * squeeze for need in needs]
        outcome = left + round(sum(widths))

        def line(y: int, texts: Sequence[str], colour: theme.Colour, bold: bool = False) -> None:
            for place, (text, width) in enumerate(zip(texts, widths, strict=True)):
                at, room = (left + sum(widths[:place]), y), width - canvas.px(8)
                canvas.text(text[:80], at, 13, colour, bold=bold, anchor="midleft", within=room)

        y = rect.top + step // 2
        line(y, [fields.get(column, "").capitalize() for column in columns], theme.GOLD)
        line(y + step, [layout.header.cell(column) for column in columns], theme.TEXT, bold=True)
        canvas.text("Becomes", (outcome, y + step), 13, theme.GOLD, bold=True, anchor="midleft")
        rows = self._listed
        room = max(1, rect.height // step - 2)
        self._first = max(0, min(self._first, len(rows) - room))
        for place, row in enumerate(rows[self._first : self._first + room]):
            y = rect.top + (place + 2) * step + step // 2
            if place % 2 == 0:
                canvas.panel(pygame.Rect(rect.left, y - step // 2, rect.width, step), theme.BACKDROP, 4)
            canvas.text(str(row.number), (left - canvas.px(10), y), 11, theme.FAINT, anchor="midright")
            line(y, [row.cell(column) for column in columns], theme.DIM)
            why = self._result.left_out.get(row.number)
            words = f"Left out: {why}" if why else self._lines.get(row.number, "")
            colour = theme.WARNING if why else theme.GOLD if row.number in self._result.doubts else theme.TEXT
            canvas.text(words, (outcome, y), 13, colour, anchor="midleft", within=rect.right - outcome)
        bar = rect.inflate(canvas.px(16), 0)
        draw_scroll_bar(canvas, bar, self._first, room, len(rows), partial(setattr, self, "_first"))

    @property
    def _listed(self) -> list[SheetRow]:
        judged = {*self._result.units, *self._result.left_out}
        return [row for row in self._layout.rows if row.number in judged or not judged]

    @property
    def _where(self) -> Where:
        return [(self._layout.header.cell(self._filter[0]), self._filter[1])] if self._filter else []

    def _header(self, column: int) -> str:
        return self._layout.header.cell(column) or f"Column {column + 1}"

    def _read_units(self) -> None:
        self._result, self._error = ImportedArmy(), ""
        men = self._men.text.strip() or str(MEN_PER_STAND)
        if self._layout.missing:
            self._error = f"{describe_missing(self._layout)} Choose above."
        elif not men.isdecimal() or not int(men):
            self._error = "Men a stand is a whole number, from 1 up."
        else:
            try:
                self._result = read_units(self._layout, self._where, int(men), self._meanings)
            except Unreadable as error:
                self._error = str(error)
        self._lines = {
            int(number): f"{name}: {stands} × {kind}, {weapon.replace('-', ' ')}"
            for number, name, kind, weapon, stands in preview_rows(self._result)
        }
        self.ready = bool(self._result.units)

    def _use(self, layout: Layout) -> None:
        self._filter = self._filter if layout.header == self._layout.header else None
        self._layout = layout
        self._read_units()

    def _choose_sheet(self) -> None:
        names = [sheet.name for sheet in self._sheets]
        self.choose("Which sheet?", names, lambda n: self._use(find_layout([self._sheets[n]], {})))

    def _show_notes(self) -> None:
        notes = [Text(note, size=13) for note in self._result.notes[:_MOST_OFFERED]]
        card = Card("Notes", [Row([Button("Back", self.open, "Esc")]), *notes])
        self.app.lay_over(Dialog(lambda: card, 760, self))

    def _choose_encoding(self) -> None:
        codecs = {name: codec for codec, name in reversed(ENCODINGS.items())}
        names = list(dict.fromkeys(ENCODINGS.values()))

        def chosen(place: int) -> None:
            try:
                self._sheets = open_sheets(self._path, codecs[names[place]])
            except BadFile:
                self._error = f"The file is not text in {names[place]}."
            else:
                self._use(find_layout(self._sheets, {}))

        self.choose("Which encoding?", names, chosen)

    def _choose_word(self) -> None:
        """Offers the unclear cells first, and then every other cell of words."""
        layout = self._layout
        unclear = dict.fromkeys(doubt for doubts in self._result.doubts.values() for doubt in doubts)
        others = (
            Doubt(field, text)
            for field in ("type", "weapon", "leader", "hidden")
            for row in self._listed
            if not is_blank(text := row.cell(layout.columns.get(field)))
        )
        cells = list(unclear | dict.fromkeys(others))[:_MOST_OFFERED]
        labels = [f"{cell.text[:36]} ?" if cell in unclear else cell.text for cell in cells]
        self.choose("Which word?", labels, lambda place: self._choose_meaning(cells[place]))

    def _choose_meaning(self, cell: Doubt) -> None:
        rules = presets()[DEFAULT_RULES]
        troops = [*rules.troops, "infantry leader", "cavalry leader", "skip"]
        options = {
            **dict.fromkeys(("name", "type"), troops),
            **dict.fromkeys(("leader", "hidden"), ("yes", "no")),
            "weapon": list(rules.weapons),
            "stands": [str(stands) for stands in range(1, 25)],
            "men": [str(men) for men in range(100, 2500, 100)],
        }[cell.field]

        def define(meaning: str) -> None:
            self._meanings[cell.text] = meaning
            self._read_units()

        def chosen(place: int) -> None:
            define(meaning := options[place])
            if meaning in rules.troops:
                own = rules.troops[meaning].weapon
                weapons = sorted(rules.weapons, key=lambda weapon: weapon != own)
                labels = [weapon.replace("-", " ").capitalize() for weapon in weapons]
                self.choose("With which weapon?", labels, lambda n: define(f"{meaning} {weapons[n]}"))

        labels = [
            "Leave it out" if each == "skip" else each.replace("-", " ").capitalize() for each in options
        ]
        self.choose(f"What does “{cell.text[:40]}” mean?", labels, chosen)

    def _choose_header(self) -> None:
        sheet = self._layout.sheet
        labels = [f"{row.number}: {', '.join(filter(None, row.cells))}" for row in sheet.rows[:30]]
        self.choose(
            "Which row has the headers?", labels, lambda n: self._use(layout_at(sheet, sheet.rows[n]))
        )

    def _choose_column(self, field: str) -> None:
        layout = self._layout
        headers = [self._header(column) for column in range(len(layout.header.cells))]

        def chosen(column: int) -> None:
            columns = {
                other: n
                for other, n in layout.columns.items()
                if other != field and (n != column or {other, field} == {"name", "type"})
            }
            columns |= {field: column} if column < len(headers) else {}
            self._use(Layout(layout.sheet, layout.header, columns))

        self.choose(f"Which column has the {field}?", [*headers, "None"], chosen)

    def _choose_filter(self) -> None:
        """Sides, corps and arms repeat, so columns with few values come first."""
        layout = self._layout
        sizes = {layout.columns.get("men"), layout.columns.get("stands")}
        values = {
            column: [value for value in dict.fromkeys(row.cell(column) for row in layout.rows) if value]
            for column, header in enumerate(layout.header.cells)
            if header and column not in sizes
        }
        order = sorted(values, key=lambda column: len(values[column]))
        offers = [None, *((column, value) for column in order for value in values[column])][:_MOST_OFFERED]

        def chosen(place: int) -> None:
            self._filter = offers[place]
            self._read_units()

        labels = [f"{self._header(offer[0])}: {offer[1]}" if offer else "Every row" for offer in offers]
        self.choose("Which rows?", labels, chosen)
