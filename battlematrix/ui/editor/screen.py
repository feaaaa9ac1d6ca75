"""The editor's screen: tabs along the top, the table, a line of advice and the page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.battle.previews.lengths import in_centimetres
from battlematrix.battle.previews.pieces import names_in
from battlematrix.content.scenario import Scenario
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.engine.journal import is_saved_game
from battlematrix.errors import BadFile
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.common import report
from battlematrix.ui.editor import saving
from battlematrix.ui.editor.armies_page import ArmiesPage
from battlematrix.ui.editor.briefings_page import BriefingsPage
from battlematrix.ui.editor.document import Work
from battlematrix.ui.editor.editor_state import PAGES, Bench
from battlematrix.ui.editor.gestures import Hand
from battlematrix.ui.editor.import_actions import take_dropped
from battlematrix.ui.editor.menu import show_help, show_menu
from battlematrix.ui.editor.projector_tracing import Tracer
from battlematrix.ui.editor.rules_page import RulesPage
from battlematrix.ui.editor.side_panel import Panel
from battlematrix.ui.editor.table_keys import table_keys
from battlematrix.ui.editor.table_page import TablePage
from battlematrix.ui.editor.table_widget import TableTop
from battlematrix.ui.editor.terrain_page import TerrainPage
from battlematrix.ui.editor.zones_page import ZonesPage
from battlematrix.ui.projector.feed import Feed
from battlematrix.ui.widgets.button_bars import BAR, draw_top

CANNOT_EDIT = "This file cannot be edited"

_REACH = 9


def edit_scenario(app: App, source: str | Path) -> None:
    """A bundled one is saved as a copy among the player's own."""
    try:
        app.show(Editor(app, Work.open(source)))
    except BadFile as error:
        report(app, error, CANNOT_EDIT)


class Editor(Screen):
    def __init__(self, app: App, work: Work) -> None:
        bench = self.bench = Bench(app, work)
        self._hand = Hand(bench)
        self._tracer, self._panel = Tracer(self._hand), Panel(bench)
        self._table = TableTop(self._hand, self._tracer.finger)
        pages = [page(bench) for page in (TablePage, TerrainPage, ZonesPage, ArmiesPage, BriefingsPage)]
        self._pages = dict(zip(PAGES, [*pages, RulesPage(bench, self.play)], strict=True))

    def feed(self) -> Feed:
        return self._tracer.feed()

    def attend(self) -> bool:
        touched, self._tracer.touched = self._tracer.touched, False
        return touched

    def take(self, path: Path) -> bool:
        if path.suffix.lower() in (".yaml", ".yml"):
            saving.before_leaving(self.bench, partial(edit_scenario, self.bench.app, path))
        elif is_saved_game(path):
            return False
        else:
            take_dropped(self.bench, path)
        return True

    def pointer(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self._panel.rect.collidepoint(self.bench.app.mouse):
            self._panel.wheel(event.y)
        else:
            self._table.pointer(event)

    def close(self) -> None:
        if typing := self.bench.app.kit.typing:
            typing.finish()

    def interrupt(self) -> bool:
        self.bench.notice = ""
        return False

    def ask_for_troops(self) -> None:
        bench = self.bench
        bench.turn_to("Armies")
        for number, side in enumerate(bench.scenario.sides):
            if not side.units:
                bench.side, bench.refusal = number, f"{side.name} has no troops yet."
                return

    def play(self, start: Callable[[Scenario], object]) -> None:
        """It is saved first, unless that needs a question: then the draft keeps it."""
        bench, work = self.bench, self.bench.work
        if work.faults:
            self._panel.show(bench.troubles[0])
            bench.refusal = f"Put this right first. {bench.troubles[0].words}"
        elif not all(side.units for side in bench.scenario.sides):
            self.ask_for_troops()
        elif work.unsaved and not saving.what_would_be_lost(work.path, work.stamp)[0]:
            saving.save(bench, lambda: start(bench.scenario))
        else:
            start(bench.scenario)

    def draw(self, kit: Canvas) -> None:
        bench, gap = self.bench, kit.px(8)
        if bench.app.settings.centimetres:
            kit.say = in_centimetres(names_in(bench.model.view))
        bar = pygame.Rect(0, 0, kit.surface.width, kit.px(BAR))
        column = pygame.Rect(0, bar.bottom + gap, kit.px(326), kit.surface.height - bar.bottom - 2 * gap)
        column.right = bar.right - gap
        strip = pygame.Rect(gap, 0, column.left - 2 * gap, kit.px(44)).move_to(bottom=column.bottom)
        bench.camera.frame = pygame.Rect(gap, column.top, strip.width, strip.top - column.top - gap // 2)
        self._hand.reach = kit.px(_REACH) / bench.camera.scale
        self._table.draw(kit)
        self._draw_bar(kit)
        # The menu's button shows this key, which first drops whatever is half done.
        kit.keys["Esc"] = self._escape
        self._panel.draw(kit, column, self._pages[bench.page])
        kit.keys |= table_keys(self._hand)
        self._draw_strip(kit, strip)
        # Whatever has changed the console's picture may have changed the table's.
        self._tracer.redraw()

    def _escape(self) -> None:
        bench = self.bench
        bench.refusal = ""
        if self._hand.let_go():
            return
        if bench.corner is not None:
            bench.corner = None
        elif bench.pen or bench.picked or bench.probing:
            bench.turn_to(bench.page)
        else:
            show_menu(bench, edit_scenario)

    def _draw_bar(self, kit: Canvas) -> None:
        bench, work = self.bench, self.bench.work
        tabs = [
            Button(page, partial(bench.turn_to, page), str(number), on=page == bench.page)
            for number, page in enumerate(PAGES, 1)
        ]
        widths = [kit.button_width(tab) + kit.px(6) for tab in tabs]
        buttons = [
            Button("Undo", bench.undo, "Ctrl+Z", enabled=bool(work.done or bench.corners)),
            Button("Redo", bench.redo, "Ctrl+Y", enabled=bool(work.undone)),
            Button("Sight", bench.toggle_probe, "M", on=bench.probing),
            Button("Save", partial(saving.save, bench), "Ctrl+S"),
            Button("Help", partial(show_help, bench.app), "?"),
            Button("Menu", partial(show_menu, bench, edit_scenario), "Esc"),
            Button("Play now", partial(self.play, bench.app.navigator.new_battle), "P", primary=True),
        ]
        middle, x = draw_top(kit, buttons, sum(widths) + kit.px(46)).centery, kit.px(10)
        for tab, width in zip(tabs, widths, strict=True):
            kit.button(pygame.Rect(0, 0, width, kit.px(28)).move_to(midleft=(x, middle)), tab, theme.PANEL)
            x += width + kit.px(2)

    def _draw_strip(self, kit: Canvas, strip: pygame.Rect) -> None:
        bench, work, left = self.bench, self.bench.work, strip.left + kit.px(10)
        words = bench.refusal or bench.notice or self._advice()
        colour = theme.WARNING if bench.refusal else theme.GOLD if bench.notice else theme.TEXT
        kit.text(words, (left, strip.top + kit.px(4)), 14, colour, within=strip.right - left)
        x, y = bench.camera.on_table(bench.cursor)
        place = kit.text(
            f"{x:.1f}″ across, {y:.1f}″ down", strip.bottomright, 12, theme.DIM, anchor="bottomright"
        )
        state = "not saved yet" if work.unsaved else "saved" if work.path else "unchanged"
        if work.draft_failed:
            state = "not saved, and no draft can be kept on this disk"
        ink = theme.WARNING if work.draft_failed else theme.DIM
        kit.text(
            f"{bench.scenario.name} · {state}",
            (left, strip.bottom),
            12,
            ink,
            anchor="bottomleft",
            within=place.left - left - kit.px(12),
        )

    def _advice(self) -> str:
        bench, pen, shape = self.bench, self.bench.pen, self.bench.shape
        if bench.probing:
            return "Click where someone stands. What they cannot see is shaded, and the line follows the pointer."
        if pen and pen.figure == "spot":
            return f"{pen.name}: click its place, or use the arrows and Enter."
        if pen and bench.corners:
            return (
                "Click the next corner. Double-click or Enter finishes, Del takes one back, and Esc gives up."
            )
        if pen:
            drag = "drag along it" if pen.figure == "line" else "draw round it, or drag a box"
            return f"{pen.name}: click its corners, or {drag}. Enter drops a ready-made one."
        if shape and shape.figure != "spot":
            return "Drag it to move it, a white corner to reshape it, or a grey dot to add a corner."
        return self._pages[bench.page].advice
