"""The dialog for importing a map: its options, and a preview of the table that they give."""

import base64
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pygame

from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.scenario import Feature, Table
from battlematrix.content.table_picture import as_jpeg
from battlematrix.content.text_files import Unreadable
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.importers.maps import summary
from battlematrix.importers.photos import Photo
from battlematrix.importers.tabletops import (
    Choices,
    MapSource,
    Measure,
    Tabletop,
    parse_ground_scale,
    parse_size,
    parse_table,
)
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.importing.base_dialog import ImportDialog
from battlematrix.ui.importing.point_picker import PointPicker
from battlematrix.ui.widgets.card_layout import Card, Item, Picture, Text
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

Value = TypeVar("Value")

_WAYS = {"Whole": "W", "Two points": "P", "Four corners": "C"}
_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_PREVIEW_PIXELS = 1200


class MapDialog(ImportDialog):
    def __init__(self, app: App, source: MapSource, title: str, done: Callable[[Tabletop], object]) -> None:
        """`done` raises OSError or Unreadable to keep the dialog open."""
        super().__init__(app)
        self._source, self._title, self._done = source, title, done
        self._preview_source = source.reduced(_PREVIEW_PIXELS) if isinstance(source, Photo) else source
        self._table, self._square, self._metres, self._distance = (
            TextBox(done=lambda _: self._lay_out(), most=24) for _ in range(4)
        )
        self._way = "Whole"
        self._pickers: dict[str, PointPicker] = {}
        if isinstance(source, Photo):
            corners = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]
            self._pickers["Two points"] = PointPicker(source, [(0.25, 0.5), (0.75, 0.5)], self._lay_out)
            self._pickers["Four corners"] = PointPicker(source, corners, self._lay_out)
        self._tabletop: Tabletop | None = None
        self._painted: pygame.Surface | None = None
        self._lay_out()

    def keep(self) -> None:
        self._done(self._source.lay_out(self._choices()))

    def card(self) -> Card:
        items: list[Item] = []
        if self._pickers:
            ways = [
                Button(way, partial(self._take, way), key, on=way == self._way) for way, key in _WAYS.items()
            ]
            items += [Row(ways), Text(self._advice(), theme.TEXT)]
        takes = self._source.takes
        usual = "72x48" if self._way == "Four corners" or "metres_per_inch" in takes else "the map's size"
        if self._way == "Two points":
            items.append(captioned_box("Distance", "D", self._distance, "such as 12 or 30cm"))
        items.append(captioned_box("Table size", "T", self._table, usual))
        if "inches_per_square" in takes:
            items.append(captioned_box("A square", "S", self._square, "such as 1 or 25mm"))
        if "metres_per_inch" in takes:
            items.append(captioned_box("Scale", "M", self._metres, "metres to the inch, or to fit"))
        items.append(Text(self._error, theme.WARNING))
        if self._tabletop:
            items += [Text(line) for line in summary(self._tabletop)]
            items += [Picture(210, self._draw_table)] if self._way in self._pickers else []
        return Card(f"Import “{self._title}”", items)

    def draw_preview(self, canvas: Canvas, rect: pygame.Rect) -> None:
        if picker := self._pickers.get(self._way):
            picker.draw(canvas, rect, lambda: self.app.mouse)
        else:
            self._draw_table(canvas, rect)

    def _advice(self) -> str:
        keys = "A digit takes up that point, and the arrows move it."
        if self._way == "Whole":
            return (
                "The picture is the table. To scale it, use two points. For a photograph, use four corners."
            )
        current = self._pickers[self._way].current
        if self._pickers[self._way].all_placed and current == 0:
            wanted = "distance between them" if self._way == "Two points" else "table's size"
            return f"Now give the {wanted}, check the picture below, and press Import. {keys}"
        if self._way == "Two points":
            return f"Click point {current + 1} of two that you know the distance between. {keys}"
        return f"Click the table's {_CORNERS[current]} corner. The edge from 1 to 2 is its width. {keys}"

    def _take(self, way: str) -> None:
        self._way = way
        self._lay_out()

    def _choices(self) -> Choices:
        scale, picker = None, self._pickers.get(self._way)
        if picker and self._way == "Two points":
            if (inches := self._typed("Distance", self._distance, parse_size)) is None:
                raise Unreadable("Type the distance between the two points on the table.")
            scale = Measure(picker.points[0], picker.points[1], inches)
        return Choices(
            self._typed("Table size", self._table, parse_table),
            self._typed("A square", self._square, parse_size),
            self._typed("Scale", self._metres, parse_ground_scale),
            scale,
            tuple(picker.points) if picker and not scale else None,
        )

    def _typed(self, caption: str, entry: TextBox, parse: Callable[[str], Value]) -> Value | None:
        text = entry.text.strip()
        if self.app.settings.centimetres and entry is not self._metres and text[-1:].isdigit():
            text += "cm"
        try:
            return parse(text) if text else None
        except ValueError as error:
            raise Unreadable(f"{caption}: {error}") from None

    def _lay_out(self) -> None:
        self._tabletop, self._painted, self._error = None, None, ""
        try:
            self._tabletop = self._preview_source.lay_out(self._choices())
        except Unreadable as error:
            self._error = str(error)
        self.ready = self._tabletop is not None

    def _draw_table(self, canvas: Canvas, frame: pygame.Rect) -> None:
        if not (tabletop := self._tabletop):
            return
        width, depth = tabletop.table
        scale = min(frame.width / width, frame.height / depth)
        size = (max(1, round(width * scale)), max(1, round(depth * scale)))
        if self._painted is None or self._painted.size != size:
            picture = base64.b64encode(as_jpeg(tabletop.picture)).decode() if tabletop.picture else ""
            table = Table(width=width, depth=depth, picture=picture, credit=tabletop.credit)
            features = [*map(Feature.model_validate, tabletop.terrain)]
            painter = GroundPainter(table, features, presets()[DEFAULT_RULES].terrain)
            self._painted = painter.paint(size, (0, 0), scale)
        canvas.surface.blit(self._painted, self._painted.get_rect(center=frame.center))
