"""The editor's page for deployment zones and objectives."""

from functools import partial

from battlematrix.content.base_model import Point
from battlematrix.content.editable_outlines import Shape, rectangle
from battlematrix.content.files.side_defaults import edge_zone
from battlematrix.content.scenario import Objective
from battlematrix.interaction.panels import Button
from battlematrix.ui.editor.editor_state import Pen
from battlematrix.ui.editor.form_fields import EditorPage, side_row
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.form_lines import add_choice_row, stepper
from battlematrix.ui.widgets.panel_layout import Card, Text, heading

_FACINGS: dict[float, str] = {0: "↑", 90: "→", 180: "↓", 270: "←"}


class ZonesPage(EditorPage):
    advice = "Click a zone and drag its corners, or draw a new one. Objectives score for whoever holds them at the end."

    def card(self) -> Card:
        state = self.state
        card = Card("Zones and objectives", [heading("Where each side deploys"), side_row(state)])
        side, zone = state.shown_side, Selectable(("sides", state.side, "deploy"))
        drawing = bool(state.pen and state.pen.figure == "area")
        edges = {
            _rounded(state.kept_on(zone, Shape("area", edge_zone(place, state.scenario.table)))): edge
            for place, edge in enumerate(("Top", "Bottom", "Left", "Right"))
        }
        now = _rounded(state.kept_on(zone, Shape("area", side.deploy)))
        add_choice_row(card, "Edge", "G", edges, now, lambda points: self._put_zone(Shape("area", points)))
        add_choice_row(
            card, "Facing", "F", _FACINGS, side.facing, state.setter("sides", state.side, "facing")
        )
        card.add_row(Button("Draw its zone", self._draw_zone, "W", on=drawing))
        if state.picked == zone:
            card.add(self.corner_row())
            if state.corner is not None:
                card.add_row(Button("Delete corner", state.remove, "Del"))
        planting = bool(state.pen and state.pen.figure == "spot")
        card.add(heading("Objectives"))
        card.add_row(Button("Add an objective", self._plant, "O", on=planting))
        if state.picked and state.picked.sort == "objectives":
            self._add_form(card, state.picked)
        elif not state.scenario.objectives:
            card.add(Text("With none, only losses score.", size=12))
        return card

    def _add_form(self, card: Card, item: Selectable) -> None:
        state = self.state
        objective: Objective = item.within(state.scenario)

        def score(step: int) -> None:
            state.set((*item.address, "points"), max(0, objective.points + step))

        card.items += [
            self.boxes.line("Name", "N", objective.name, partial(state.rename, item.address)),
            stepper("Points", str(objective.points), score),
        ]
        fields = state.fields(self.form(card, "SGFWONDCY"), Objective, item.address)
        sides = {"": "Anyone", **fields.form.known.of("side")}
        secret = objective.secret
        fields.form.choice(
            "Scores for",
            sides,
            objective.side or "",
            lambda side: fields.set(side=side, secret=secret and bool(side)),
        )
        if objective.side or secret:
            fields.add("secret")
        card.add(self.last_row())

    def _draw_zone(self) -> None:
        name = f"{self.state.shown_side.name}: zone"
        self.state.take_pen(Pen(name, "area", self._put_zone, rectangle(18, 10)))

    def _put_zone(self, shape: Shape) -> None:
        """Sets the side's zone, and turns the side back to face the middle of the table."""
        state, zone = self.state, Selectable(("sides", self.state.side, "deploy"))
        state.update(zone.address[:2], facing=None, deploy=state.kept_on(zone, shape).listed)
        state.put_pen_down()
        state.pick(zone)

    def _plant(self) -> None:
        pen = Pen("Objective", "spot", lambda shape: self.state.add(("objectives",), {"at": shape.listed[0]}))
        self.state.take_pen(pen)


def _rounded(zone: Shape) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in zone.listed)
