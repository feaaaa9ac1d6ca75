"""The dialog for importing a map: its options, the points picked on a picture, and a preview of the table."""

import base64
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pygame
from PIL import Image

from battlematrix.content.base_model import Point
from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.picture_encoding import as_jpeg
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.scenario import Feature, Table
from battlematrix.content.text_files import Unreadable
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.importers.map_common import (
    Choices,
    MapSource,
    Measure,
    Tabletop,
    parse_ground_scale,
    parse_size,
    parse_table,
)
from battlematrix.importers.maps import summary
from battlematrix.importers.photos import Photo
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.importing.base_dialog import ImportDialog
from battlematrix.ui.widgets.key_names import ARROWS
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

Value = TypeVar("Value")

_WAYS = {"Whole": "W", "Two points": "P", "Four corners": "C"}
_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_PREVIEW_PIXELS = 1200

_MAGNIFIER_SIZE = 150
_MAGNIFICATION = 5
_PICTURE_SHARE = 0.9
"""The picture's share of its frame, so that a corner which the camera missed can still be marked."""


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


class PointPicker:
    """Points are in the upright picture's own pixels. A click places the current one and selects the next."""

    def __init__(self, photo: Photo, shares: list[Point], changed: Callable[[], object]) -> None:
        self._photo, self._changed = photo, changed
        self.points = [(x * photo.size[0], y * photo.size[1]) for x, y in shares]
        self.current = 0
        self.all_placed = False
        self._shown: pygame.Surface | None = None
        self._nudged_at: Pixel | None = None

    def draw(self, canvas: Canvas, frame: pygame.Rect, mouse: Callable[[], Pixel]) -> None:
        place = pygame.Rect((0, 0), self._photo.size).fit(frame.scale_by(_PICTURE_SHARE))
        place.size = (max(1, place.width), max(1, place.height))
        if self._shown is None or self._shown.size != place.size:
            self._shown = _surface(self._photo.image.resize(place.size, reducing_gap=2))
        canvas.surface.blit(self._shown, place)
        scale = max(place.size) / max(self._photo.size)

        def point_at(pixel: Pixel) -> Point:
            return (pixel[0] - place.left) / scale, (pixel[1] - place.top) / scale

        pixels = [(place.left + x * scale, place.top + y * scale) for x, y in self.points]
        pygame.draw.lines(canvas.surface, theme.INK, len(pixels) > 2, pixels, canvas.px(4))
        pygame.draw.lines(canvas.surface, theme.GOLD, len(pixels) > 2, pixels, canvas.px(2))
        for number, (x, y) in enumerate(pixels):
            fill = theme.GOLD if number == self.current else theme.TEXT
            pygame.draw.circle(canvas.surface, theme.INK, (x, y), canvas.px(8), canvas.px(4))
            pygame.draw.circle(canvas.surface, fill, (x, y), canvas.px(7), canvas.px(2))
            canvas.pill(str(number + 1), (x + canvas.px(18), y - canvas.px(16)), 13, theme.INK, fill)
            canvas.keys[str(number + 1)] = partial(setattr, self, "current", number)
        canvas.zone(frame, "The picture", lambda: self._place(point_at(mouse())))
        for arrow, step in ARROWS.items():
            canvas.keys[arrow] = partial(self._nudge, step, 0.5 / scale, canvas.mouse)
            canvas.keys[f"Shift+{arrow}"] = partial(self._nudge, step, 12 / scale, canvas.mouse)
        if self._nudged_at == canvas.mouse:
            self._draw_magnifier(canvas, frame, pixels[self.current], self.points[self.current], scale)
        elif frame.collidepoint(canvas.mouse):
            self._draw_magnifier(canvas, frame, canvas.mouse, point_at(canvas.mouse), scale)

    def _place(self, point: Point) -> None:
        self.points[self.current] = point
        self.current = (self.current + 1) % len(self.points)
        self.all_placed |= self.current == 0
        self._changed()

    def _nudge(self, step: Point, length: float, mouse: Pixel) -> None:
        x, y = self.points[self.current]
        self.points[self.current] = (x + step[0] * length, y + step[1] * length)
        self._nudged_at = mouse
        self._changed()

    def _draw_magnifier(
        self, canvas: Canvas, frame: pygame.Rect, beside: Pixel, point: Point, scale: float
    ) -> None:
        image, side = self._photo.image, canvas.px(_MAGNIFIER_SIZE)
        reduced = max(image.size) / max(self._photo.size)
        x, y, reach = point[0] * reduced, point[1] * reduced, side / 2 / _MAGNIFICATION / scale * reduced
        box = (x - reach, y - reach, x + reach, y + reach)
        part = image.transform((side, side), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
        glass = pygame.Rect(0, 0, side, side)
        away = [
            side * (0.7 if at < middle else -0.7) for at, middle in zip(beside, frame.center, strict=True)
        ]
        glass.center = (round(beside[0] + away[0]), round(beside[1] + away[1]))
        canvas.surface.blit(_surface(part), glass)
        for ends in ((glass.midleft, glass.midright), (glass.midtop, glass.midbottom)):
            pygame.draw.line(canvas.surface, theme.GOLD, *ends)
        pygame.draw.rect(canvas.surface, theme.TEXT, glass, canvas.px(2))


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
