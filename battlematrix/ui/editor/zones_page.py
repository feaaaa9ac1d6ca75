"""Where each side deploys, and the objectives."""

from functools import partial

from battlematrix.content.model import Point
from battlematrix.content.plans import value_at
from battlematrix.content.scenario import Objective
from battlematrix.content.shapes import Shape, rectangle
from battlematrix.drawing.canvas import Button
from battlematrix.ui.editor.base_page import Page, side_row
from battlematrix.ui.editor.editor_state import Pen
from battlematrix.ui.editor.form_fields import choice, counter
from battlematrix.ui.editor.selectable_items import Thing
from battlematrix.ui.widgets.card_layout import Card, Row, Text, heading

_FACINGS: dict[float, str] = {0: "↑", 90: "→", 180: "↓", 270: "←"}


class ZonesPage(Page):
    advice = "Click a zone and drag its corners, or draw a new one. Objectives score for whoever holds them at the end."

    def card(self) -> Card:
        bench = self.bench
        card = Card("Zones and objectives", [heading("Where each side deploys"), side_row(bench)])
        side, zone = bench.scenario.sides[bench.side], Thing(("sides", bench.side, "deploy"))
        drawing = bool(bench.pen and bench.pen.figure == "area")
        edges = {
            _rounded(bench.kept_on(zone, self._strip(edge))): edge
            for edge in ("Top", "Bottom", "Left", "Right")
        }
        choice(
            card,
            "Edge",
            "G",
            edges,
            _rounded(bench.kept_on(zone, Shape("area", side.deploy))),
            lambda points: self._put_zone(Shape("area", points)),
        )
        choice(
            card, "Facing", "F", _FACINGS, side.facing, partial(bench.set, ("sides", bench.side, "facing"))
        )
        card.items.append(Row([Button("Draw its zone", self._draw_zone, "W", on=drawing)]))
        if bench.picked == zone:
            card.items.append(self.corner_row())
            if bench.corner is not None:
                card.items.append(Row([Button("Delete corner", bench.remove, "Del")]))
        planting = bool(bench.pen and bench.pen.figure == "spot")
        card.items += [
            heading("Objectives"),
            Row([Button("Add an objective", self._plant, "O", on=planting)]),
        ]
        if bench.picked and bench.picked.sort == "objectives":
            self._add_form(card, bench.picked)
        elif not bench.scenario.objectives:
            card.items.append(Text("With none, only losses score.", size=12))
        return card

    def _add_form(self, card: Card, thing: Thing) -> None:
        bench = self.bench
        objective: Objective = thing.within(bench.scenario)

        def score(step: int) -> None:
            bench.set((*thing.address, "points"), max(0, objective.points + step))

        card.items += [
            self.boxes.line(
                "Name", "N", objective.name, lambda text: bench.set((*thing.address, "name"), text or None)
            ),
            counter("Points", str(objective.points), score),
            self.last_row(),
        ]

    def _strip(self, edge: str) -> Shape:
        width, depth = self.bench.scenario.table.width, self.bench.scenario.table.depth
        left, top, right, bottom = {
            "Top": (0, 0, width, depth / 4),
            "Bottom": (0, depth * 3 / 4, width, depth),
            "Left": (0, 0, width / 4, depth),
            "Right": (width * 3 / 4, 0, width, depth),
        }[edge]
        return Shape("area", ((left, top), (right, top), (right, bottom), (left, bottom)))

    def _draw_zone(self) -> None:
        bench = self.bench
        bench.take_pen(
            Pen(f"{bench.scenario.sides[bench.side].name}: zone", "area", self._put_zone, rectangle(18, 10))
        )

    def _put_zone(self, shape: Shape) -> None:
        """The side goes back to facing the middle of the table."""
        bench, zone = self.bench, Thing(("sides", self.bench.side, "deploy"))
        side = {
            key: value for key, value in value_at(bench.plan, zone.address[:2]).items() if key != "facing"
        }
        bench.set(zone.address[:2], {**side, "deploy": bench.kept_on(zone, shape).listed})
        bench.put_pen_down()
        bench.pick(zone)

    def _plant(self) -> None:
        bench = self.bench
        bench.take_pen(
            Pen("Objective", "spot", lambda shape: bench.add(("objectives",), {"at": shape.listed[0]}))
        )


def _rounded(zone: Shape) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in zone.listed)
