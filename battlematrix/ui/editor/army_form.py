"""The form for editing an army, with one row for each unit."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.battle.words import spaced
from battlematrix.content import limits
from battlematrix.content.editable_plan import Address, added, changed, value_at
from battlematrix.content.scenario import UnitEntry
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.pieces.sprites import draw_stand
from battlematrix.importers.file_kinds import is_spreadsheet
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.editor import army_edits, selectable_items
from battlematrix.ui.editor.arrival_lines import hold_back
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.editor.import_actions import army_sources, import_army_into, save_army_from
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.form_card import pick_one
from battlematrix.ui.record_forms.form_lines import TextFields, draw_stepper
from battlematrix.ui.record_forms.word_picker import WordPicker
from battlematrix.ui.user_files.army_list import strength_of
from battlematrix.ui.widgets.panel_layout import Card, Picture, Text

_COLUMNS = {
    "": (34, ""),
    "Name": (170, "N"),
    "Type": (105, "T"),
    "Weapon": (165, "W"),
    "Traits": (135, "R"),
    "Stands": (90, "− +"),
    "Leader": (66, "L"),
    "Base": (115, "B"),
    "Player": (64, "P"),
    "Arrives": (90, "V"),
    " ": (96, ""),
}
"""Each column's title, width and key."""
_ROW = 32
_AT_ONCE = 12
_STANDS = 4
_MM = 25.4


def draw_badge(canvas: Canvas, centre: Pixel, state: EditorState, unit: UnitEntry) -> None:
    colour, symbol = state.shown_side.colour, state.scenario.rules.symbol_of(unit.type, unit.weapon)
    size = (canvas.px(24), canvas.px(13))
    draw_stand(canvas.surface, centre, size, 0, colour, state.side, symbol, leader=unit.leader)


class ArmyForm(Dialog):
    def __init__(self, state: EditorState, leave: Command | None = None, save: Command | None = None) -> None:
        super().__init__(self._card, 1230)
        self._state, self._boxes, self._row = state, TextFields(), 0
        self._in_battle = leave is None
        self._leave = leave or state.app.dismiss
        self._save = save or partial(save_army_from, state)

    def open(self) -> None:
        self._state.put_pen_down()
        self._state.pick(None)
        self._state.notice = self._state.refusal = ""
        self._state.app.lay_over(self)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        # Someone who works by keys wants them to go on working, and has N for the name.
        canvas.keys["A"] = self._add

    def take(self, path: Path) -> bool:
        if wanted := is_spreadsheet(path):
            import_army_into(self._state, path)
        return wanted

    def wheel(self, notches: float) -> None:
        self._select(self._row - round(notches))

    @property
    def _units(self) -> tuple[UnitEntry, ...]:
        return self._state.shown_side.units

    def _address(self, row: int) -> Address:
        return ("sides", self._state.side, "units", row)

    def _select(self, row: int) -> None:
        self._row = max(0, min(row, len(self._units) - 1))

    def _card(self) -> Card:
        state, units = self._state, self._units
        self._select(self._row)
        card = Card(f"{state.shown_side.name}: {strength_of(units)}")
        card.keys = {"Esc": self._leave, "Ctrl+Z": state.undo, "Ctrl+Y": state.redo}
        for key, step in (("↑", -1), ("↓", 1), ("PgUp", -_AT_ONCE), ("PgDn", _AT_ONCE)):
            card.keys[key] = partial(self._select, self._row + step)
        # Its height is fixed, so that Add a unit stays under the pointer.
        card.items += [Picture(16, self._draw_headings), Picture(_ROW * _AT_ONCE, self._draw_rows)]
        advice = (
            "↑ and ↓ choose the row that the keys work on. D copies it, Del removes it, and Ctrl+Z undoes."
        )
        card.add(Text(*state.message(advice, theme.DIM), 12))
        buttons = [Button("Add a unit", self._add_and_name, "A"), *army_sources(state)]
        if len(units) > _AT_ONCE:
            following = (self._row // _AT_ONCE + 1) * _AT_ONCE
            show_more = partial(self._select, following if following < len(units) else 0)
            buttons.append(Button("More units", show_more, "→"))
        buttons.append(Button("Save for other battles", self._save, "Ctrl+S", enabled=bool(units)))
        card.add_row(*buttons, Button("Done", self._leave, "Enter", primary=True))
        return card

    def _draw_headings(self, canvas: Canvas, rect: pygame.Rect) -> None:
        for name, cell in _cells(canvas, rect).items():
            if name == "Arrives" and not self._in_battle:
                continue
            word = canvas.text(name, cell.midleft, 12, theme.GOLD, bold=True, anchor="midleft")
            at = (word.right + canvas.px(6), cell.centery)
            canvas.text(_COLUMNS[name][1], at, 11, theme.FAINT, anchor="midleft")

    def _draw_rows(self, canvas: Canvas, rect: pygame.Rect) -> None:
        first = self._row // _AT_ONCE * _AT_ONCE
        for place, unit in enumerate(self._units[first : first + _AT_ONCE]):
            top = rect.top + place * rect.height // _AT_ONCE
            self._draw_row(
                canvas, pygame.Rect(rect.left, top, rect.width, canvas.px(_ROW - 4)), first + place, unit
            )
        if not self._units:
            words = "Add a unit for each body of troops that moves together. A stand is one base of figures."
            canvas.text(words, rect.center, 15, theme.DIM, anchor="center")

    def _draw_row(self, canvas: Canvas, rect: pygame.Rect, row: int, unit: UnitEntry) -> None:
        cells, rules, chosen = _cells(canvas, rect), self._state.scenario.rules, row == self._row
        if chosen:
            canvas.panel(rect.inflate(canvas.px(8), canvas.px(4)), theme.HOVERED, 8)
        draw_badge(canvas, cells[""].center, self._state, unit)

        def offer(name: str, key: str, command: Command, label: str | None = None, on: bool = False) -> None:
            def press() -> None:
                self._row = row
                command()

            if label is not None:
                canvas.button(cells[name], Button(label, press, on=on))
            canvas.zone(cells[name], f"{name} of {unit.name}", press, key * chosen)

        for name, text, done in (("Name", unit.name, self._rename), ("Base", _base_text(unit), self._rebase)):
            entry, key = self._boxes.entry((name, row), text, partial(done, row)), _COLUMNS[name][1]
            entry.draw(canvas, cells[name], "")
            offer(name, "", entry.start)
            canvas.keys |= {key: partial(entry.start, key)} if chosen else {}
        for name, words, word in (("Type", rules.troops, unit.type), ("Weapon", rules.weapons, unit.weapon)):
            choose = partial(self._choose, row, name.lower(), words)
            offer(name, _COLUMNS[name][1], choose, spaced(word).capitalize())
        count = partial(self._count, row)
        draw_stepper(canvas, cells["Stands"], f"Stands of {unit.name}", str(unit.stands), count)
        canvas.keys |= {"-": partial(count, -1), "+": partial(count, 1)} if chosen else {}
        offer("Leader", "L", partial(self._promote, row), "Yes" if unit.leader else "No", unit.leader)
        player = ((unit.player or 0) + 1) % (limits.PLAYERS + 1) or None
        next_player = partial(self._state.set, (*self._address(row), "player"), player)
        offer("Player", "P", next_player, str(unit.player or "Any"))
        traits = ", ".join(map(spaced, unit.traits)) or "None"
        offer("Traits", "R", partial(self._choose_traits, row), traits)
        if self._in_battle:
            offer(
                "Arrives",
                "V",
                partial(self._hold_back, row),
                f"Round {unit.arrives.round}" if unit.arrives else "At once",
            )
        cells["Copy"] = cells[" "].move_to(width=canvas.px(58))
        offer("Copy", "D", partial(self._copy, row), "Copy")
        left = cells["Copy"].right + canvas.px(4)
        cells["Removal"] = pygame.Rect(left, rect.top, rect.right - left, rect.height)
        offer("Removal", "Del", partial(self._remove, row), "×")

    def _add(self) -> None:
        """Adds a unit like the one before it, since armies are mostly alike."""
        state = self._state
        troops = [number for number, unit in enumerate(self._units) if not unit.leader]
        types = state.scenario.rules.troops
        first = {"type": "infantry" if "infantry" in types else next(iter(types)), "stands": _STANDS}
        last = value_at(state.plan, self._address(troops[-1])) if troops else first
        unit = {key: last[key] for key in ("type", "weapon", "stands", "base", "player") if key in last}
        if state.change(added(state.plan, self._address(0)[:-1], unit)[0]):
            self._row = len(self._units) - 1

    def _add_and_name(self) -> None:
        row = len(self._units)
        self._add()
        if len(self._units) > row:
            self._boxes.entry(("Name", row), self._units[row].name, partial(self._rename, row)).start()

    def _copy(self, row: int) -> None:
        state = self._state
        plan, copy = selectable_items.copied(state.plan, state.scenario, Selectable(self._address(row)))
        if state.change(changed(plan, (*copy.address, "at"), None)):
            self._row = len(self._units) - 1

    def _remove(self, row: int) -> None:
        self._state.edit(selectable_items.removed, Selectable(self._address(row)))

    def _rename(self, row: int, name: str) -> None:
        self._state.edit(army_edits.with_unit_renamed, self._state.side, row, name)

    def _rebase(self, row: int, text: str) -> None:
        """Sets a unit's base size. Bases are sold in millimetres, so `40x20` means those."""
        lengths = [part.strip().removesuffix("″") for part in re.split(r"(?i)[x×*]|\bby\b", text)]
        if text and len(lengths) != 2:
            self._state.refusal = "Give a base's width and depth, such as 40x20mm or 1.5x0.75in."
            return
        unit = re.sub(r"^[\d./ ]+", "", lengths[-1])
        if not unit and "″" not in text and re.match(r"\d\d", lengths[0]):
            unit = "mm"
        base = [length + unit if re.fullmatch(r"[\d./]+", length) else length for length in lengths]
        self._state.set((*self._address(row), "base"), base if text else None)

    def _choose(self, row: int, key: str, words: Iterable[str]) -> None:
        state, address = self._state, self._address(row)

        def put(word: str) -> None:
            if key == "type" and word != self._units[row].type:
                # Another type brings its own weapon.
                state.update(address, type=word, weapon=None)
            else:
                state.set((*address, key), word)

        options = [(spaced(word).capitalize(), partial(put, word)) for word in words]
        pick_one(state.app, f"{self._units[row].name}: {key}", options)

    def _choose_traits(self, row: int) -> None:
        state, unit = self._state, self._units[row]
        put = state.setter(*self._address(row), "traits", usual=[])
        WordPicker(
            state.app, f"{unit.name}: traits", state.preview.known.of("trait given"), unit.traits, put
        ).open("R")

    def _hold_back(self, row: int) -> None:
        """The place is pointed at on the table, so this leads to the unit's own form."""
        unit = Selectable(self._address(row))
        self._leave()
        hold_back(self._state, unit, later=True)
        self._state.pick(unit)

    def _count(self, row: int, step: int) -> None:
        self._row, unit = row, self._units[row]
        if unit.leader:
            self._state.refusal = "A leader has one stand."
        else:
            self._state.set((*self._address(row), "stands"), max(1, unit.stands + step))

    def _promote(self, row: int) -> None:
        self._state.update(self._address(row), leader=not self._units[row].leader or None, stands=None)


def _cells(canvas: Canvas, rect: pygame.Rect) -> dict[str, pygame.Rect]:
    stretch, x, cells = rect.width / sum(width for width, _ in _COLUMNS.values()), float(rect.left), {}
    for name, (width, _) in _COLUMNS.items():
        cells[name] = pygame.Rect(round(x), rect.top, round(width * stretch) - canvas.px(6), rect.height)
        x += width * stretch
    return cells


def _base_text(unit: UnitEntry) -> str:
    width, depth = unit.base
    if all(abs(side * 8 - round(side * 8)) < 1e-6 for side in unit.base):
        return f"{width:g} × {depth:g}″"
    return f"{round(width * _MM, 1):g} × {round(depth * _MM, 1):g} mm"
