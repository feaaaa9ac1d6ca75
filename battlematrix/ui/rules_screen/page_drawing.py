"""Drawing a page: its lists of switches, its grids and its notes."""

from functools import partial

import pygame

from battlematrix.battle.words import spaced
from battlematrix.content.setting_titles import capital
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.theme import Colour
from battlematrix.interaction.panels import Command
from battlematrix.ui.rules_screen.page_contents import Block, Notes, SettingsGrid, Switches
from battlematrix.ui.rules_screen.record_edits import records_of
from battlematrix.ui.rules_screen.rules_form import RulesForm
from battlematrix.ui.rules_screen.setting_descriptions import line_on, word_for

_GAP = 12
_PADDING = 10
_HEADING = 28
_ROWS = (24, 44)
"""The least and the most height of a grid's row."""

_CELL = (42, 49, 58)
_MARKED = (96, 78, 28)


class PagePainter:
    """Draws one page for one frame. Afterwards, `places` says where each setting is."""

    def __init__(self, canvas: Canvas, form: RulesForm, room: pygame.Rect, open_record: Command) -> None:
        """`open_record` opens the one that is selected."""
        self._canvas, self._form, self._room, self._open = canvas, form, room, open_record
        self.places: dict[str, pygame.Rect] = {}
        self._in_force = [path for path in form.changed_by if path in form.page.paths]
        # Rows are as tall as lets the page fit.
        for self._row in range(canvas.px(_ROWS[1]), canvas.px(_ROWS[0]) - 1, -1):
            if self.height <= room.height:
                break

    @property
    def height(self) -> int:
        bands = [max(map(self._height, band), default=0) for band in self._form.page.bands]
        return self._preface + sum(bands) + self._canvas.px(_GAP) * (len(bands) - 1)

    @property
    def _switch(self) -> int:
        return min(self._row + self._canvas.px(20), self._canvas.px(56))

    @property
    def _note(self) -> int:
        return self._row + self._canvas.px(34)

    @property
    def _preface(self) -> int:
        return len(self._in_force) * self._canvas.px(22)

    def draw(self, scroll: int) -> None:
        canvas, form, room, gap = self._canvas, self._form, self._room, self._canvas.px(_GAP)
        for number, path in enumerate(self._in_force):
            words = f"{form.mark(path)} · {form.settings[path].title}: {form.value(path)}"
            at = (room.left, room.top - scroll + number * canvas.px(22))
            canvas.text(words, at, 13, theme.GOLD, within=room.width)
        y = room.top - scroll + self._preface
        for band in filter(None, form.page.bands):
            width, height = (room.width + gap) // len(band) - gap, max(map(self._height, band))
            for number, block in enumerate(band):
                rect = pygame.Rect(room.left + number * (width + gap), y, width, height)
                canvas.panel(rect)
                inner = rect.inflate(-2 * canvas.px(_PADDING), -2 * canvas.px(_PADDING))
                if isinstance(block, Switches):
                    self._switches(block, inner, narrow=len(band) > 1)
                elif isinstance(block, SettingsGrid):
                    self._grid(block, inner)
                else:
                    self._notes(block, inner)
            y += height + gap

    def _height(self, block: Block) -> int:
        canvas = self._canvas
        if isinstance(block, Switches):
            inside = len(block.paths) * self._switch
        elif isinstance(block, SettingsGrid):
            inside = canvas.px(_HEADING) + len(block.rows) * self._row
        else:
            inside = len(block.entries) * self._note
        return inside + 2 * canvas.px(_PADDING)

    def _switches(self, block: Switches, rect: pygame.Rect, narrow: bool) -> None:
        canvas, form = self._canvas, self._form
        for number, path in enumerate(block.paths):
            row = rect.move_to(top=rect.top + number * self._switch, height=self._switch)
            self.places[path], setting = row, form.settings[path]
            if not row.colliderect(self._room):
                continue
            if path == form.selected:
                canvas.panel(row, theme.INK, 7)
            canvas.zone(row, setting.title, partial(form.select, path))
            each = canvas.px(132 if len(setting.choices) == 2 else 106)
            wide = len(setting.choices) * each if setting.choices and "true" not in setting.choices else 0
            control = pygame.Rect(0, 0, wide or canvas.px(130 if narrow else 150), canvas.px(32))
            control.midright = (row.right - canvas.px(10), row.centery)
            left = row.left + canvas.px(12)
            room = control.left - left - canvas.px(8)
            title = capital(setting.title.removeprefix("Distance, "))
            colour = theme.GOLD if path in form.marked else theme.TEXT
            shown = canvas.text(title, (left, row.centery - canvas.px(19)), 15, colour, within=room)
            at = (shown.right + canvas.px(12), shown.centery + canvas.px(1))
            if at[0] + canvas.px(30) < left + room:
                canvas.text(form.mark(path), at, 12, theme.GOLD, anchor="midleft", within=left + room - at[0])
            at = (left, row.centery + canvas.px(3))
            canvas.text(line_on(form.rules, path), at, 12, theme.DIM, within=room)
            if setting.choices:
                self._choices(path, control)
            else:
                self._cell(path, control, steps=True)

    def _choices(self, path: str, rect: pygame.Rect) -> None:
        canvas, form, setting = self._canvas, self._form, self._form.settings[path]
        gap = canvas.px(4)
        width = (rect.width + gap) / len(setting.choices)
        for number, choice in enumerate(setting.choices):
            place = pygame.Rect(rect.left + round(number * width), rect.top, round(width) - gap, rect.height)
            on, live = choice == setting.text, form.changing != "none"
            fill: Colour = self._fill(place, live) if live else theme.PANEL
            if on:
                fill = theme.GOLD if path in form.marked else theme.TEXT
            canvas.panel(place, fill, 7)
            ink = theme.INK if on else theme.TEXT if live else theme.FAINT
            canvas.text(word_for(choice), place.center, 13, ink, anchor="center", within=place.width)
            canvas.zone(place, f"{setting.title}: {word_for(choice)}", partial(form.change, path, choice))

    def _grid(self, grid: SettingsGrid, rect: pygame.Rect) -> None:
        canvas, gap = self._canvas, self._canvas.px(3)
        width = min(
            canvas.px(130 if self._form.page.section else 240),
            (rect.width - canvas.px(152)) // max(1, len(grid.columns)),
        )
        first, middle = rect.right - width * len(grid.columns), rect.top + canvas.px(_HEADING) // 2 - gap
        left = rect.left + canvas.px(6)
        title = canvas.text(grid.title, (left, middle), 15, bold=True, anchor="midleft")
        if grid.remark:
            at = (title.right + canvas.px(8), middle + canvas.px(1))
            canvas.text(grid.remark, at, 12, theme.WARNING, anchor="midleft")
        for number, column in enumerate(grid.columns):
            centre = (first + number * width + (width + gap) / 2, middle)
            canvas.text(column, centre, 12, theme.DIM, anchor="center", within=width)
        for line, (heading, paths) in enumerate(grid.rows):
            top = rect.top + canvas.px(_HEADING) + line * self._row
            cells = {
                path: pygame.Rect(first + number * width + gap, top, width - gap, self._row - gap)
                for number, path in enumerate(paths)
                if path
            }
            self.places |= cells
            if top + self._row < self._room.top or top > self._room.bottom:
                continue
            colour = theme.GOLD if self._form.selected in cells else theme.TEXT
            at = (left, top + (self._row - gap) // 2)
            shown = canvas.text(heading, at, 13, colour, anchor="midleft", within=first - left)
            if traits := self._traits(next(iter(cells))):
                room = first - shown.right - canvas.px(12)
                canvas.text(
                    traits, (shown.right + canvas.px(8), at[1]), 11, theme.DIM, anchor="midleft", within=room
                )
            chosen = (
                self._open if self._form.selected in cells else partial(self._form.select, next(iter(cells)))
            )
            canvas.zone(pygame.Rect(left, top, first - left, self._row), heading, chosen)
            if line:
                pygame.draw.rect(canvas.surface, _CELL, (left, top - gap + gap // 2, first - left - gap, 1))
            for path, cell in cells.items():
                if path == self._form.selected:
                    canvas.panel(cell.inflate(2 * canvas.px(2), 2 * canvas.px(2)), theme.TEXT, 7)
                self._cell(path, cell, steps=path == self._form.selected)

    def _traits(self, path: str) -> str:
        page = self._form.page
        record = records_of(self._form.rules, page.section)[page.records[path]] if page.section else None
        return ", ".join(map(spaced, getattr(record, "traits", ())))

    def _cell(self, path: str, rect: pygame.Rect, steps: bool) -> None:
        canvas, form, setting = self._canvas, self._form, self._form.settings[path]
        if form.entry.active and path == form.selected:
            canvas.panel(rect, theme.WARNING if form.trouble else theme.GOLD, 5)
            canvas.panel(rect.inflate(-2 * canvas.px(1), -2 * canvas.px(1)), theme.INK, 5)
            typed = f"{form.entry.text[: form.entry.caret]}|{form.entry.text[form.entry.caret :]}"
            while len(typed) > 1 and canvas.width_of(typed) > rect.width - canvas.px(8):
                typed = typed[1:]
            canvas.text(typed, rect.center, anchor="center")
            canvas.typing = form.entry
            return
        live, marked, tick = form.changing != "none", path in form.marked, "true" in setting.choices
        canvas.panel(rect, _MARKED if marked else self._fill(rect, live and not steps), 5)
        click = form.activate if steps or tick else form.select
        canvas.zone(rect, f"{setting.title}: value", partial(click, path))
        side = min(canvas.px(32), rect.width // 3) if steps and live and not tick else 0
        quiet = setting.text in ("false", "none", "clear")
        ink = theme.BRIGHT_GOLD if marked else theme.FAINT if quiet and not steps else theme.TEXT
        room = rect.width - 2 * side - canvas.px(2)
        canvas.text(form.value(path), rect.center, 14, ink, bold=marked, anchor="center", within=room)
        if side:
            signs = "‹›" if setting.choices else "−+"
            for x, sign, direction in ((rect.left, signs[0], -1), (rect.right - side, signs[1], 1)):
                place = pygame.Rect(x, rect.top, side, rect.height)
                press = partial(form.step, path, direction)
                canvas.panel(place, theme.FAINT if place.collidepoint(canvas.mouse) else theme.HOVERED, 5)
                canvas.text(sign, place.center, 15, anchor="center")
                canvas.zone(place, f"{setting.title}: {'more' if direction > 0 else 'less'}", press)

    def _fill(self, rect: pygame.Rect, live: bool) -> Colour:
        return theme.HOVERED if live and rect.collidepoint(self._canvas.mouse) else _CELL

    def _notes(self, notes: Notes, rect: pygame.Rect) -> None:
        canvas, form = self._canvas, self._form
        left, room = rect.left + canvas.px(10), rect.width - canvas.px(16)
        for number, (path, (name, outcome)) in enumerate(notes.entries.items()):
            row = self.places[path] = rect.move_to(top=rect.top + number * self._note, height=self._note)
            if not row.colliderect(self._room):
                continue
            if path == form.selected:
                canvas.panel(row, theme.INK, 7)
            canvas.zone(row, name, self._open if path == form.selected else partial(form.select, path))
            lines = canvas.wrap(form.faults.get(path, outcome), room, 12, most=2)
            top = row.centery - canvas.px(10) - len(lines) * canvas.line_height(12) // 2
            canvas.text(
                name,
                (left, top),
                14,
                theme.GOLD if path in form.marked else theme.TEXT,
                bold=True,
                within=room,
            )
            canvas.lines(
                lines, (left, top + canvas.px(20)), 12, theme.WARNING if path in form.faults else theme.DIM
            )
