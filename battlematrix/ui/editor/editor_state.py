"""The state that all parts of the editor share: the document, the page, the selection and the pen."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVarTuple

import pygame

from battlematrix.content.base_model import Model, Point
from battlematrix.content.editable_outlines import Figure, Shape, rectangle
from battlematrix.content.editable_plan import Address, Plan, added, changed, value_at
from battlematrix.content.scenario import Scenario, Side
from battlematrix.content.setting_titles import capital
from battlematrix.drawing import theme
from battlematrix.drawing.table.camera import Camera
from battlematrix.errors import BadFile
from battlematrix.geometry.bases import corners
from battlematrix.ui.app import App
from battlematrix.ui.editor import army_edits, selectable_items
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.name_references import with_names_written, with_renamed
from battlematrix.ui.editor.scenario_preview import ScenarioPreview, problems_of
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.form_card import FormCard
from battlematrix.ui.record_forms.record_fields import RecordFields

PAGES = ("Table", "Terrain", "Zones", "Armies", "Briefings", "Rules", "Triggers")
PAGE_OF = {
    "terrain": "Terrain",
    "objectives": "Zones",
    "deploy": "Zones",
    "hints": "Briefings",
    "triggers": "Triggers",
    "effects": "Triggers",
}
"""The page for each sort of item. Any other sort is on the page of armies."""

_Arguments = TypeVarTuple("_Arguments")

_OVERHANG = 1.0
_BESIDE = 2.0
_SMALL = 8
_USUAL_AREA = (8, 4)


@dataclass(frozen=True)
class Pen:
    """A drawing tool: what the next clicks or strokes on the table make."""

    name: str
    figure: Figure
    put: Callable[[Shape], object]
    ready_made: Shape | None = None
    item: Selectable | None = None
    """The unit that it places."""


class EditorState:
    def __init__(self, app: App, document: ScenarioDocument) -> None:
        self.app, self.document = app, document
        self.page = PAGES[0]
        self.side = 0
        self.picked: Selectable | None = None
        self.corner: int | None = None
        self.pen: Pen | None = None
        self.corners: list[Point] = []
        """The corners so far of the shape that is being drawn."""
        self.carrying = False
        """The pen is being dragged from a palette or a list."""
        self.probing = False
        self.eye: Point | None = None
        self.notice, self.refusal = "", ""
        self.preview = ScenarioPreview(document, None)
        self.problems = problems_of(self.preview, document)
        self.camera = Camera(document.scenario.table, pygame.Rect(0, 0, 900, 600))
        self.cursor: Point = (document.scenario.table.width / 2, document.scenario.table.depth / 2)

    @property
    def plan(self) -> Plan:
        return self.document.plan

    @property
    def scenario(self) -> Scenario:
        return self.document.scenario

    @property
    def shown_side(self) -> Side:
        return self.scenario.sides[self.side]

    @property
    def shape(self) -> Shape | None:
        return selectable_items.shape_of(self.picked, self.scenario) if self.picked else None

    def message(self, advice: str, colour: theme.Colour) -> tuple[str, theme.Colour]:
        """The words to show, and their colour: a refusal, else a notice, else the advice."""
        if self.refusal:
            return self.refusal, theme.WARNING
        return (self.notice, theme.GOLD) if self.notice else (advice, colour)

    def change(self, plan: Plan) -> bool:
        """Makes a change as one step that can be undone. If it is refused, shows why and returns False."""
        return self._attempt(lambda: self.document.change(plan))

    def set(self, address: Address, value: Any) -> bool:
        return self.change(changed(self.plan, address, value))

    def setter(self, *address: str | int, usual: object = None) -> Callable[[Any], bool]:
        """A function that sets the value at an address. The `usual` value is left out of the plan."""
        return lambda value: self.set(address, None if value == usual else value)

    def update(self, address: Address, **values: Any) -> bool:
        """Sets several keys as one step."""
        return self.change(army_edits.updated(self.plan, address, **values))

    def set_with_ids(self, address: Address, value: object) -> bool:
        """For a change that renames a side or refers to one."""
        return self.change(changed(army_edits.with_ids(self.plan, self.scenario), address, value))

    def edit(self, edit: Callable[[Plan, Scenario, *_Arguments], Plan], *arguments: *_Arguments) -> bool:
        return self.change(edit(self.plan, self.scenario, *arguments))

    def add(self, address: Address, value: Any) -> None:
        plan, where = added(self.plan, address, value)
        if self.change(self._with_names(plan) if address[0] == "triggers" else plan):
            self.pick(Selectable(where))

    def rename(self, address: Address, name: str) -> bool:
        return self.edit(with_renamed, address, name)

    def fields(self, form: FormCard, model: type[Model], address: Address) -> RecordFields:
        """The fields of the record at an address, each change to which is one step."""

        def put(values: Plan) -> None:
            self.change(self._with_names(changed(self.plan, address, values)))

        return RecordFields(form, model, value_at(self.plan, address), put)

    def is_sound(self, item: Selectable) -> bool:
        return all(each.address[: len(item.address)] != item.address for each in self.document.faults)

    def undo(self) -> None:
        if self.corners:
            self.corners.pop()
        else:
            self.put_pen_down()
            self._attempt(self.document.undo)

    def redo(self) -> None:
        self.put_pen_down()
        self._attempt(self.document.redo)

    def turn_to(self, page: str) -> None:
        self.put_pen_down()
        self.page, self.picked, self.corner, self.probing = page, None, None, False

    def pick(self, item: Selectable | None) -> None:
        self.picked, self.corner = item, None
        if item:
            self.page = PAGE_OF.get(item.sort, "Armies")
            self.side = self.side if item.side is None else item.side

    def take_pen(self, pen: Pen, picked: Selectable | None = None) -> None:
        """`picked` stays selected meanwhile."""
        self.pen, self.corners, self.probing, self.carrying = pen, [], False, False
        self.pick(pen.item or picked)

    def draw_area(self, name: str, put: Callable[[Shape], object]) -> None:
        """Takes up the pen, for an area that belongs to what is selected."""
        self.take_pen(Pen(name, "area", put, rectangle(*_USUAL_AREA)), self.picked)

    def put_pen_down(self) -> None:
        self.pen, self.corners, self.carrying = None, [], False

    def toggle_probe(self) -> None:
        self.put_pen_down()
        self.probing, self.eye, self.picked = not self.probing, None, None

    def reshape(self, shape: Shape) -> None:
        if self.picked:
            self.edit(selectable_items.reshaped, self.picked, self.kept_on(self.picked, shape))

    def copy(self) -> None:
        if self.picked and self.picked.sort != "deploy":
            shape = self.shape
            if shape:
                left, _, right, _ = shape.box
                # A small thing is put clear of its original, and a large one only far enough to be seen.
                small = shape.figure == "area" and right - left < _SMALL
                aside = (right - left + 1, 0) if small else (_BESIDE, _BESIDE)
                shape = self.kept_on(self.picked, shape.shifted(*aside))
            plan, copy = selectable_items.copied(self.plan, self.scenario, self.picked, shape)
            if self.change(plan):
                self.pick(copy)

    def remove(self) -> None:
        shape = self.shape
        if shape and self.corner is not None:
            if len(shape.points) > (3 if shape.figure == "area" else 2):
                self.reshape(shape.with_corner(self.corner, None))
                self.corner = None
            else:
                self.refusal = "It needs all the corners that it has left."
        elif (item := self.picked) and self.edit(selectable_items.removed, item):
            self.picked = Selectable(item.address[:2]) if item.sort == "effects" else None
            self.put_pen_down()

    def near_table(self, point: Point) -> Point:
        """The nearest point on or just off the table, since a road or a wood may run a little over the edge."""
        table = self.scenario.table
        return (
            min(max(point[0], -_OVERHANG), table.width + _OVERHANG),
            min(max(point[1], -_OVERHANG), table.depth + _OVERHANG),
        )

    def on_table(self, point: Point) -> Point:
        """The nearest point that is on the table even after rounding, as on a table of 180 cm."""
        table = self.scenario.table
        width, depth = (math.floor(edge * 100) / 100 for edge in (table.width, table.depth))
        return (min(max(point[0], 0), width), min(max(point[1], 0), depth))

    def kept_on(self, item: Selectable, shape: Shape) -> Shape:
        """The shape, moved the least distance that keeps the item on the table."""
        table = self.scenario.table
        if item.sort in ("deploy", "units", "dummies_arrive") and shape.figure == "area":
            return Shape("area", tuple(map(self.on_table, shape.points)))
        if shape.figure != "spot" and any(map(self.preview.field.holds, shape.points)):
            return shape
        shape = shape.at(self.on_table(shape.centre))
        if item.sort == "units" and selectable_items.is_piece(item, self.scenario):
            rim = [point for base in self.preview.piece(item, shape).bases for point in corners(base)]
            left, top, right, bottom = Shape("area", tuple(rim)).box
            hair = 0.006  # A place is rounded when it is written.
            across = max(0, hair - left) - max(0, right + hair - table.width)
            shape = shape.shifted(across, max(0, hair - top) - max(0, bottom + hair - table.depth))
        return shape

    def _with_names(self, plan: Plan) -> Plan:
        """With the ids and names written out that a change may have referred to."""
        return with_names_written(army_edits.with_ids(plan, self.scenario), self.scenario)

    def _attempt(self, step: Callable[[], object]) -> bool:
        self.notice = self.refusal = ""
        try:
            step()
        except BadFile as error:
            self.refusal = f"Not changed. {capital(error.problems[0].message)}"
            return False
        if self.preview.scenario is not self.scenario:
            self._follow()
        return True

    def _follow(self) -> None:
        scenario, table = self.scenario, self.camera.table
        self.preview = ScenarioPreview(self.document, self.preview)
        self.problems = problems_of(self.preview, self.document)
        self.side = min(self.side, len(scenario.sides) - 1)
        self.camera.table = scenario.table
        if (table.width, table.depth) != (scenario.table.width, scenario.table.depth):
            self.camera.fit()
            self.cursor = self.camera.on_table(self.cursor)
        if self.picked and self.picked.within(scenario) is None:
            self.picked = None
        shape = self.shape
        if shape is None or (self.corner or 0) >= len(shape.points):
            self.corner = None
