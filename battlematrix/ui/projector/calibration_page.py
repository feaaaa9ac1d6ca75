"""The console's side of calibrating: the lengths, the keys, and a small copy of the marks."""

import re
from functools import partial

import pygame

from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.content.number_parsing import parse_length
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.projector.calibration_marks import CORNERS, CalibrationMarks
from battlematrix.ui.projector.controller import Projector
from battlematrix.ui.projector_calibration import LONGEST, SHORTEST, television
from battlematrix.ui.widgets.key_names import ARROWS
from battlematrix.ui.widgets.panel_layout import Card, Picture, Text, paragraph
from battlematrix.ui.widgets.text_box import TextBox

_USUAL = (48, 36)
_LENGTH = re.compile(r"(\d+(?:[.,]\d+)?)\s*(in|ft|cm|mm|m|[\"″'′])?")


def read_length(text: str, unit: str) -> float | None:
    """A length in inches, from such as `48`, `4 ft` or `122 cm`. A bare number is in `unit`."""
    found = _LENGTH.fullmatch(text.strip().lower())
    length = parse_length(found[1].replace(",", ".") + (found[2] or unit)) if found else 0
    return length if SHORTEST <= length <= LONGEST else None


class CalibrationPage:
    def __init__(self, projector: Projector) -> None:
        self._projector, self._table = projector, projector.table
        self._entries = {
            name: TextBox("", partial(self._typed, name), 12) for name in ("width", "depth", "diagonal")
        }
        self._entries["width"].following = self._entries["depth"]
        self._complaint = ""
        self._diagonal = 0.0
        self._copy = pygame.Rect()
        self._mouse: Point = (0, 0)

    def start(self, flat: bool) -> None:
        table, game = self._table, self._table.projection
        rectangle = (game.view.field.table.width, game.view.field.table.depth) if game else _USUAL
        table.measuring, table.dark = CalibrationMarks(table.size, table.remembered, rectangle), False
        table.measuring.television, self._complaint, self._diagonal = flat, "", 0
        for entry in self._entries.values():
            entry.text, entry.active = "", False
        if flat:
            self._entries["diagonal"].start("T")

    def card(self, measuring: CalibrationMarks) -> Card:
        card = Card("A flat television" if measuring.television else "Four corners")
        if measuring.television:
            advice = "Type the size that it was sold as. Turn off its overscan, or the edges will be lost."
            card.add(paragraph(advice))
            card.add(Picture(30, partial(self._draw_entries, {"diagonal": self._diagonal})))
        else:
            self._add_corners(card, measuring)
        ready = bool(not measuring.fault and (self._diagonal or not measuring.television))
        advice = (
            "Then check mark 5 and the ruler with your tape. A click on the table brings the ruler there."
        )
        card.add(Text(self._complaint or measuring.fault, theme.WARNING, 14, True), Text(advice))
        flip = Button("Flip, for a mirror or rear projection", measuring.flip, "F")
        card.add_row(flip, Button("Turn a quarter", measuring.turn, "R"))
        card.add_row(
            Button("Done", self._finish, "Enter", True, ready), Button("Cancel", self._cancel, "Esc")
        )
        return card

    def pointer(self, event: pygame.Event) -> None:
        measuring = self._table.measuring
        self._mouse = getattr(event, "pos", self._mouse)
        if measuring and self._copy and event.type == pygame.MOUSEMOTION:
            measuring.move(self._pixel(measuring))
        elif measuring and event.type == pygame.MOUSEBUTTONUP:
            measuring.release()

    def _add_corners(self, card: Card, measuring: CalibrationMarks) -> None:
        choose = partial(setattr, measuring, "chosen")
        corners = [
            Button(name.capitalize(), partial(choose, n), str(n + 1), on=n == measuring.chosen)
            for n, name in enumerate(CORNERS)
        ]
        card.items += [
            paragraph(
                "Measure a rectangle inside the picture, as large as you can: the table itself, or a mat."
            ),
            Picture(30, partial(self._draw_entries, {"width": measuring.width, "depth": measuring.depth})),
            paragraph(
                "Drag each mark to its corner, on the table or here. Arrows move it a pixel, or ten with Shift."
            ),
            Picture(200, partial(self._draw_copy, measuring)),
            Row(corners),
        ]
        card.keys["Tab"] = partial(choose, (measuring.chosen + 1) % 4)
        for arrow, (dx, dy) in ARROWS.items():
            card.keys[arrow] = partial(measuring.nudge, dx, dy)
            card.keys[f"Shift+{arrow}"] = partial(measuring.nudge, 10 * dx, 10 * dy)

    def _draw_entries(self, lengths: dict[str, float], canvas: Canvas, rect: pygame.Rect) -> None:
        share = rect.width // 2
        for index, (name, length) in enumerate(lengths.items()):
            left, key = rect.left + index * share, name[0].upper()
            said = f"{name.capitalize()} {inches(length, 2)}" if length else name.capitalize()
            canvas.text(said, (left, rect.centery), 14, theme.GOLD, bold=True, anchor="midleft")
            box = pygame.Rect(left + share // 2, rect.top, share // 2 - canvas.px(16), rect.height)
            self._entries[name].draw(canvas, box, f"New {name}", key)

    def _draw_copy(self, measuring: CalibrationMarks, canvas: Canvas, rect: pygame.Rect) -> None:
        room = rect.inflate(-canvas.px(20), -canvas.px(20))
        copy = self._copy = pygame.Rect((0, 0), measuring.size).fit(room)
        scale = copy.width / measuring.size[0]
        points = [(copy.left + x * scale, copy.top + y * scale) for x, y in measuring.corners]
        pygame.draw.rect(canvas.surface, "black", copy)
        pygame.draw.aalines(canvas.surface, theme.WARNING if measuring.fault else theme.DIM, True, points)
        for index, point in enumerate(points):
            fill = theme.GOLD if index == measuring.chosen else theme.TEXT
            canvas.pill(str(index + 1), point, 11, theme.INK, fill)
        canvas.zone(rect, "The marks", lambda: measuring.press(self._pixel(measuring), 0.1))

    def _pixel(self, measuring: CalibrationMarks) -> Point:
        scale = measuring.size[0] / self._copy.width
        return ((self._mouse[0] - self._copy.left) * scale, (self._mouse[1] - self._copy.top) * scale)

    def _typed(self, name: str, text: str) -> None:
        measuring, self._entries[name].text, self._complaint = self._table.measuring, "", ""
        if measuring is None or not text:
            return
        # Televisions are sold by the inch everywhere.
        unit = "cm" if self._projector.settings.centimetres and name != "diagonal" else "in"
        length = read_length(text, unit)
        if length is None:
            limits = f"{inches(SHORTEST)} to {inches(LONGEST)}"
            self._complaint = (
                f"“{text}” is not a length from {limits}. Type one such as 48 in, 4 ft or 122 cm."
            )
            self._entries[name].start()
        elif name == "diagonal":
            self._diagonal = length
            measuring.take(television(measuring.size, length))
        else:
            setattr(measuring, name, length)

    def _finish(self) -> None:
        table = self._table
        if table.measuring and (result := table.measuring.result) and not self._complaint:
            table.measuring = None
            choices = table.remembered.choices if table.remembered else {}
            table.keep(result.model_copy(update={"choices": choices}), self._projector.now)
        self._complaint = ""

    def _cancel(self) -> None:
        self._table.measuring = None
