"""The frame round a page of rules: the list of pages, the selected setting, the buttons and the keys."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.content.rule_settings import with_more_dice
from battlematrix.content.setting_titles import capital
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog, Modal
from battlematrix.ui.rules_screen.page_contents import Switches
from battlematrix.ui.rules_screen.page_drawing import PagePainter
from battlematrix.ui.rules_screen.record_buttons import RecordButtons
from battlematrix.ui.rules_screen.rules_form import RulesForm
from battlematrix.ui.rules_screen.setting_descriptions import line_on
from battlematrix.ui.user_files.rulesets import title_of
from battlematrix.ui.widgets.button_bars import draw_from_right
from battlematrix.ui.widgets.key_names import ARROWS
from battlematrix.ui.widgets.panel_layout import Card
from battlematrix.ui.widgets.scroll_bar import draw_scroll_bar

_READING_KEYS = "Tab: next page · arrows: select"
_CHANGING_KEYS = f"{_READING_KEYS} · + and −: change · digits: type"


class RulesScreen(Modal):
    def __init__(self, app: App, form: RulesForm, title: str) -> None:
        self.form = form
        self.buttons: Callable[[], Sequence[Button]] = tuple
        self.keys: dict[str, Command] = {}
        self.notice: Callable[[], str] = str
        self._app, self._title, self._below = app, title, app.dialog
        self._records = RecordButtons(app, form)
        self._scroll = 0
        self._followed = (-1, "")
        self._places: dict[str, pygame.Rect] = {}

    def open(self) -> None:
        self._app.lay_over(self)

    def close(self) -> None:
        self._app.lay_over(self._below)

    def ask(self, card: Callable[[], Card]) -> None:
        """Shows a dialog over the screen. `open` comes back from it."""
        self._app.lay_over(Dialog(card, 520, over=self))

    def wheel(self, notches: float) -> None:
        self._scroll -= round(notches * self._app.canvas.px(60))

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.BACKDROP)
        canvas.zones.clear()
        canvas.typing = None
        canvas.say = in_centimetres(()) if self._app.settings.centimetres else str
        canvas.keys = self._keys() | self.keys
        gap = canvas.px(12)
        whole = canvas.surface.get_rect().inflate(-canvas.px(36), -canvas.px(28))
        whole = whole.inflate(min(0, canvas.px(1400) - whole.width), min(0, canvas.px(800) - whole.height))
        foot = pygame.Rect(whole.left, whole.bottom - canvas.px(36), whole.width, canvas.px(36))
        side = pygame.Rect(whole.left, whole.top, canvas.px(230), foot.top - gap - whole.top)
        left, width = side.right + gap, whole.right - side.right - gap
        strip = pygame.Rect(left, side.bottom - canvas.px(54), width, canvas.px(54))
        top = whole.top + canvas.px(54)
        page = self.form.page
        canvas.text(page.title, (left + canvas.px(2), whole.top), 22, bold=True)
        corner = pygame.Rect(left, whole.top + canvas.px(6), width, canvas.px(32))
        room = draw_from_right(canvas, corner, self._records.buttons()) - left
        canvas.text(page.line, (left + canvas.px(2), whole.top + canvas.px(29)), 13, theme.DIM, within=room)
        self._draw_contents(canvas, side)
        self._draw_page(canvas, pygame.Rect(left, top, width, strip.top - gap - top))
        self._draw_selected(canvas, strip)
        right = draw_from_right(canvas, foot, self.buttons())
        keys = _READING_KEYS if self.form.changing == "none" else _CHANGING_KEYS
        notice = self.notice()
        colour = theme.GOLD if notice else theme.DIM
        canvas.text(notice or keys, foot.midleft, 12, colour, anchor="midleft", within=right - foot.left)

    def _draw_contents(self, canvas: Canvas, rect: pygame.Rect) -> None:
        form = self.form
        canvas.panel(rect)
        inner = rect.inflate(-canvas.px(16), -canvas.px(20))
        left, room = inner.left + canvas.px(10), inner.width - canvas.px(12)
        canvas.text(self._title, (left, inner.top + canvas.px(2)), 17, bold=True, within=room)
        canvas.text(title_of(form.rules), (left, inner.top + canvas.px(26)), 12, theme.DIM, within=room)
        top = inner.top + canvas.px(56)
        height = min(canvas.px(42), (inner.bottom - top) // len(form.pages))
        for number, page in enumerate(form.pages):
            row = pygame.Rect(inner.left, top + number * height, inner.width, height - canvas.px(3))
            here = number == form.page_number
            if here or row.collidepoint(canvas.mouse):
                canvas.panel(row, theme.TEXT if here else theme.RAISED, 7)
            marks = len(form.marked.intersection(page.entries))
            if marks:
                canvas.pill(str(marks), (row.right - canvas.px(16), row.centery), 11, theme.INK, theme.GOLD)
            ink, within = theme.INK if here else theme.TEXT, room - (canvas.px(28) if marks else 0)
            canvas.text(page.title, (left, row.centery), 14, ink, anchor="midleft", within=within)
            canvas.zone(row, f"Page: {page.title}", partial(form.turn_to, number))

    def _draw_page(self, canvas: Canvas, room: pygame.Rect) -> None:
        form = self.form
        painter = PagePainter(canvas, form, room, self._records.change)
        if self._followed[0] != form.page_number:
            self._scroll = 0
        self._scroll = max(0, min(self._scroll, painter.height - room.height))
        canvas.surface.set_clip(room)
        painter.draw(self._scroll)
        canvas.surface.set_clip(None)
        self._places = painter.places
        # The page follows a new selection, and is otherwise free to scroll.
        followed, self._followed = self._followed, (form.page_number, form.selected)
        if followed != self._followed and (place := painter.places.get(form.selected)):
            above, below = place.top - canvas.px(100) - room.top, place.bottom + canvas.px(12) - room.bottom
            self._scroll += min(above, 0) + max(below, 0)
            canvas.moving = canvas.moving or painter.height > room.height
        if painter.height > room.height:
            bar = pygame.Rect(room.right, room.top, canvas.px(14), room.height)
            scroll_to = partial(setattr, self, "_scroll")
            draw_scroll_bar(canvas, bar, self._scroll, room.height, painter.height, scroll_to)
            canvas.keys |= {"PgDn": partial(self.wheel, -6), "PgUp": partial(self.wheel, 6)}

    def _draw_selected(self, canvas: Canvas, rect: pygame.Rect) -> None:
        form, setting = self.form, self.form.setting
        if setting is None:
            argument = (
                form.rules.ready_made.get(str(form.record)) if form.page.section == "ready_made" else None
            )
            saying = f"“{argument.says.replace('TARGET', 'the unit')}”" if argument else ""
            trouble = form.trouble or form.faults.get(form.selected, "")
            lines = canvas.wrap(capital(trouble) or saying, rect.width, 13, most=3)
            canvas.lines(lines, rect.topleft, 13, theme.WARNING if trouble else theme.TEXT)
            return
        canvas.panel(rect)
        path, buttons = setting.path, []
        if form.changing != "none":
            for label, more, key in (("One die fewer", -1, "F"), ("One die more", 1, "M")):
                if text := with_more_dice(form.rules, path, more):
                    buttons.append(Button(label, partial(form.change, path, text), key))
            reset = partial(form.reset, path)
            buttons.append(
                Button(
                    "Reset this", reset, "Del", enabled=path in form.marked and bool(form.usual_setting(path))
                )
            )
        left = rect.left + canvas.px(16)
        room = draw_from_right(canvas, rect.inflate(-canvas.px(22), -canvas.px(22)), buttons) - left
        title = f"{setting.title}: {form.value(path)}"
        shown = canvas.text(title, (left, rect.top + canvas.px(9)), 14, bold=True, within=room)
        at = (shown.right + canvas.px(12), shown.centery)
        if at[0] + canvas.px(30) < left + room:
            canvas.text(form.mark(path), at, 13, theme.GOLD, anchor="midleft", within=left + room - at[0])
        if form.trouble:
            # The title is on the line above.
            words, colour = capital(form.trouble.removeprefix(f"{setting.title}: ")), theme.WARNING
        elif form.entry.active:
            words, colour = "Type the new value and press Enter. Esc leaves it as it is.", theme.GOLD
        else:
            words, colour = line_on(form.rules, path), theme.DIM
        canvas.text(words, (left, rect.top + canvas.px(30)), 13, colour, within=room)

    def _keys(self) -> dict[str, Command]:
        form, path = self.form, self.form.selected
        keys: dict[str, Command] = {
            "Tab": partial(form.turn_to, form.page_number + 1),
            "Shift+Tab": partial(form.turn_to, form.page_number - 1),
        }
        if path:
            keys |= {arrow: partial(self._go, *way) for arrow, way in ARROWS.items()}
        if form.setting is None:
            return keys
        keys |= {"+": partial(form.step, path, 1), "-": partial(form.step, path, -1)}
        keys["Space"] = partial(form.activate, path)
        if not form.setting.choices:
            keys |= {digit: partial(form.activate, path, digit) for digit in "0123456789."}
        return keys

    def _go(self, across: int, down: int) -> None:
        form = self.form
        if across and [[type(block) for block in band] for band in form.page.bands] == [[Switches]]:
            form.step(form.selected, across)
            return
        x, y = self._places[form.selected].center
        costs = {}
        for path, place in self._places.items():
            dx, dy = place.centerx - x, place.centery - y
            ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
            if ahead > (place.width if across else place.height) / 2:
                costs[path] = ahead + 8 * aside
        if costs:
            form.select(min(costs, key=costs.__getitem__))
