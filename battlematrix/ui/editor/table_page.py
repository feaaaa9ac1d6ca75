"""The editor's page for the table's name, size and ground."""

from functools import partial

from battlematrix.content.editable_plan import Plan, changed, stretched
from battlematrix.interaction.panels import Button
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.editor.import_actions import map_button
from battlematrix.ui.record_forms.form_lines import add_choice_row, length_text, length_typed
from battlematrix.ui.widgets.panel_layout import Card, Text, heading

SIZES: dict[tuple[float, float], str] = {(72, 48): "6×4", (48, 48): "4×4", (48, 36): "4×3", (36, 24): "3×2"}
_GROUNDS = {"grass": "Grass", "sand": "Sand", "floor": "Floor"}


class TablePage(EditorPage):
    advice = "Give your table's size, then work along the tabs. Play now works as soon as there are troops."

    _fitted: tuple[Plan, float, float] | None = None
    """Everything but the table, and the size that it was laid out for."""

    def card(self) -> Card:
        state, app, table = self.state, self.state.app, self.state.scenario.table
        card = Card("The table")
        card.items += [
            self.boxes.line("Name", "N", state.scenario.name, partial(state.set, ("name",))),
            self.boxes.line("Width", "W", length_text(app, table.width), partial(self._measure, "width")),
            self.boxes.line("Depth", "D", length_text(app, table.depth), partial(self._measure, "depth")),
            Text("Any unit will do: 72, 6ft, 180cm.", size=12),
        ]
        add_choice_row(card, "In feet", "F", SIZES, (table.width, table.depth), self._resize)
        contents = changed(state.plan, ("table",), None)
        if self._fitted is None or self._fitted[0] != contents:
            self._fitted = (contents, table.width, table.depth)
        _, width, depth = self._fitted
        if (width, depth) != (table.width, table.depth) and state.scenario.terrain:
            stretch = partial(self._stretch, table.width / width, table.depth / depth)
            card.add_row(Button("Stretch everything to the new size", stretch, "S"))
        add_choice_row(card, "Ground", "G", _GROUNDS, table.ground, partial(state.set, ("table", "ground")))
        if table.picture:
            take_away = partial(state.set, ("table", "picture"), None)
            card.add_row(Button("Take the picture away", take_away, "X"))
        card.add(heading("From your own table"))
        card.add_row(map_button(state))
        card.add_row(Button("Trace on the projected table", app.projector.call_up, "F5"))
        if measured := app.projector.table.calibration:
            size = (round(measured.width, 2), round(measured.depth, 2))
            card.add_row(Button("Make it the size of the projection", partial(self._resize, size), "J"))
        advice = "With a projector, draw round your model terrain where it stands, by mouse or by touch."
        card.add(Text(advice, size=12))
        return card

    def _measure(self, key: str, text: str) -> None:
        self.state.set(("table", key), length_typed(self.state.app, text))

    def _resize(self, size: tuple[float, float]) -> None:
        self.state.update(("table",), width=size[0], depth=size[1])

    def _stretch(self, across: float, down: float) -> None:
        self.state.change(stretched(self.state.plan, across, down))
