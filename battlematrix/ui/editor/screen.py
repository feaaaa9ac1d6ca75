"""The editor's screen: tabs along the top, the table, a line of advice and the page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import names_in
from battlematrix.content.scenario import Scenario
from battlematrix.disk.saved_game_guard import is_saved_game
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.errors import BadFile
from battlematrix.interaction.panels import Button
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.common import name_encodings, report_bad_file
from battlematrix.ui.editor import saving
from battlematrix.ui.editor.armies_page import ArmiesPage
from battlematrix.ui.editor.briefings_page import BriefingsPage
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.editor_state import PAGES, EditorState
from battlematrix.ui.editor.gestures import Gestures
from battlematrix.ui.editor.import_actions import take_dropped
from battlematrix.ui.editor.menu import show_help, show_menu
from battlematrix.ui.editor.projector_tracing import ProjectorTracer
from battlematrix.ui.editor.rules_page import RulesPage
from battlematrix.ui.editor.side_panel import EditorPanel
from battlematrix.ui.editor.table_page import TablePage
from battlematrix.ui.editor.table_widget import TableWidget, table_keys
from battlematrix.ui.editor.terrain_page import TerrainPage
from battlematrix.ui.editor.triggers_page import TriggersPage
from battlematrix.ui.editor.zones_page import ZonesPage
from battlematrix.ui.game_panels.battle_layout import lay_out
from battlematrix.ui.projector.game_feeds import Feed
from battlematrix.ui.widgets.button_bars import draw_top

CANNOT_EDIT = "This file cannot be edited"

_REACH = 9


def edit_scenario(app: App, source: str | Path) -> None:
    """Opens the editor on a file. A bundled one is saved as a copy among the player's own."""
    try:
        app.show(Editor(app, ScenarioDocument.open(source)))
        name_encodings(app, source)
    except BadFile as error:
        report_bad_file(app, error, CANNOT_EDIT)


class Editor(Screen):
    def __init__(self, app: App, document: ScenarioDocument) -> None:
        state = self.state = EditorState(app, document)
        self._gestures = Gestures(state)
        self._table_tracer, self._panel = ProjectorTracer(self._gestures), EditorPanel(state)
        self._table = TableWidget(self._gestures, self._table_tracer.finger)
        pages = [page(state) for page in (TablePage, TerrainPage, ZonesPage, ArmiesPage, BriefingsPage)]
        self._pages = dict(
            zip(PAGES, [*pages, RulesPage(state, self.play), TriggersPage(state)], strict=True)
        )

    def feed(self) -> Feed:
        return self._table_tracer.feed()

    def attend(self) -> bool:
        touched, self._table_tracer.touched = self._table_tracer.touched, False
        return touched

    def take(self, path: Path) -> bool:
        if path.suffix.lower() in (".yaml", ".yml"):
            saving.before_leaving(self.state, partial(edit_scenario, self.state.app, path))
        elif is_saved_game(path):
            return False
        else:
            take_dropped(self.state, path)
        return True

    def pointer(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self._panel.rect.collidepoint(self.state.app.mouse):
            self._panel.wheel(event.y)
        else:
            self._table.pointer(event)

    def close(self) -> None:
        if typing := self.state.app.canvas.typing:
            typing.finish()

    def interrupt(self) -> bool:
        self.state.notice = ""
        return False

    def ask_for_troops(self) -> None:
        state = self.state
        state.turn_to("Armies")
        for number, side in enumerate(state.scenario.sides):
            if not side.units:
                state.side, state.refusal = number, f"{side.name} has no troops yet."
                return

    def play(self, start: Callable[[Scenario], object]) -> None:
        """Starts the battle. It is saved first, unless that needs a question: then the draft keeps it."""
        state, document = self.state, self.state.document
        if document.faults:
            self._panel.show(state.problems[0])
            state.refusal = f"Put this right first. {state.problems[0].words}"
        elif not all(side.units for side in state.scenario.sides):
            self.ask_for_troops()
        elif document.unsaved and not saving.what_would_be_lost(document.path, document.stamp)[0]:
            saving.save(state, lambda: start(state.scenario))
        else:
            start(state.scenario)

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        if state.app.settings.centimetres:
            canvas.say = in_centimetres(names_in(state.preview.view))
        _, _, state.camera.frame, strip, column = lay_out(canvas, canvas.px(44))
        self._gestures.reach = canvas.px(_REACH) / state.camera.scale
        self._table.draw(canvas)
        self._draw_bar(canvas)
        # The menu's button shows this key, which first drops whatever is half done.
        canvas.keys["Esc"] = self._escape
        self._panel.draw(canvas, column, self._pages[state.page])
        canvas.keys |= table_keys(self._gestures)
        self._draw_strip(canvas, strip)
        # Whatever has changed the console's picture may have changed the table's.
        self._table_tracer.redraw()

    def _escape(self) -> None:
        state = self.state
        state.refusal = ""
        if self._gestures.let_go():
            return
        if state.corner is not None:
            state.corner = None
        elif state.pen and state.picked and not state.pen.item:
            state.put_pen_down()
        elif state.pen or state.picked or state.probing:
            state.turn_to(state.page)
        else:
            show_menu(state, edit_scenario)

    def _draw_bar(self, canvas: Canvas) -> None:
        state, document = self.state, self.state.document
        tabs = [
            Button(page, partial(state.turn_to, page), str(number), on=page == state.page)
            for number, page in enumerate(PAGES, 1)
        ]
        widths = [canvas.button_width(tab) + canvas.px(6) for tab in tabs]
        buttons = [
            Button("Undo", state.undo, "Ctrl+Z", enabled=bool(document.done or state.corners)),
            Button("Redo", state.redo, "Ctrl+Y", enabled=bool(document.undone)),
            Button("Sight", state.toggle_probe, "M", on=state.probing),
            Button("Save", partial(saving.save, state), "Ctrl+S"),
            Button("Help", partial(show_help, state.app), "?"),
            Button("Menu", partial(show_menu, state, edit_scenario), "Esc"),
            Button("Play now", partial(self.play, state.app.navigator.new_battle), "P", primary=True),
        ]
        middle, x = draw_top(canvas, buttons, sum(widths) + canvas.px(46)).centery, canvas.px(10)
        for tab, width in zip(tabs, widths, strict=True):
            spot = pygame.Rect(0, 0, width, canvas.px(28)).move_to(midleft=(x, middle))
            canvas.button(spot, tab, theme.PANEL)
            x += width + canvas.px(2)

    def _draw_strip(self, canvas: Canvas, strip: pygame.Rect) -> None:
        state, document, left = self.state, self.state.document, strip.left + canvas.px(10)
        words, colour = state.message(self._advice(), theme.TEXT)
        canvas.text(words, (left, strip.top + canvas.px(4)), 14, colour, within=strip.right - left)
        x, y = state.camera.on_table(state.cursor)
        words = f"{x:.1f}″ across, {y:.1f}″ down"
        place = canvas.text(words, strip.bottomright, 12, theme.DIM, anchor="bottomright")
        status = "not saved yet" if document.unsaved else "saved" if document.path else "unchanged"
        if document.draft_failed:
            status = "not saved, and no draft can be kept on this disk"
        ink = theme.WARNING if document.draft_failed else theme.DIM
        words, room = f"{state.scenario.name} · {status}", place.left - left - canvas.px(12)
        canvas.text(words, (left, strip.bottom), 12, ink, anchor="bottomleft", within=room)

    def _advice(self) -> str:
        state, pen, shape = self.state, self.state.pen, self.state.shape
        if state.probing:
            return "Click where someone stands. What they cannot see is shaded, and the line follows the pointer."
        if pen and pen.figure == "spot":
            return f"{pen.name}: click its place, or use the arrows and Enter."
        if pen and state.corners:
            return (
                "Click the next corner. Double-click or Enter finishes, Del takes one back, and Esc gives up."
            )
        if pen:
            drag = "drag along it" if pen.figure == "line" else "draw round it, or drag a box"
            return f"{pen.name}: click its corners, or {drag}.{' Enter drops a ready-made one.' * bool(pen.ready_made)}"
        if shape and shape.figure != "spot":
            return "Drag it to move it, a white corner to reshape it, or a grey dot to add a corner."
        return self._pages[state.page].advice
