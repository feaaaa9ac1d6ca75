"""The console's Projector page: which display, at what scale, and in which look."""

from functools import partial

import pygame

from battlematrix.battle.words import inches
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.projector import displays
from battlematrix.ui.projector.calibration_page import CalibrationPage
from battlematrix.ui.projector.controller import Projector
from battlematrix.ui.projector.table_framing import Framing, frame
from battlematrix.ui.projector_calibration import TableFit
from battlematrix.ui.settings import MOVABLE
from battlematrix.ui.widgets.key_names import ARROWS
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text, paragraph

_STEP = 6


class ProjectorPage:
    def __init__(self, projector: Projector) -> None:
        self._projector, self._table, self._settings = projector, projector.table, projector.settings
        self._measuring = CalibrationPage(projector)

    def pointer(self, event: pygame.Event) -> None:
        self._measuring.pointer(event)

    def card(self) -> Card:
        projector, table = self._projector, self._table
        if table.measuring:
            return self._measuring.card(table.measuring)
        card = Card("Projector", keys={"Esc": projector.leave_page})
        card.items += [
            paragraph(projector.news, theme.GOLD),
            Text(projector.warning, theme.WARNING, 14, True),
        ]
        card.add(self._places())
        if displays.LISTED_ONLY_AT_START and not projector.free_displays:
            card.add_row(Button("Restart, to find a projector", projector.restart, "R"))
        label = "Go on regardless" if projector.warning and table.window else "Done"
        done = Button(label, projector.leave_page, "Enter", True)
        if table.window and table.poster:
            advice = (
                "A story fills the table window, and needs no calibration. F11 in a window fills its display."
            )
            card.add(Text(advice), Row([Button("Black out", projector.toggle_dark, "F6", on=table.dark)]))
        elif table.window:
            self._add_scale(card)
            card.items += self._looks()
            if not table.calibration and not projector.warning:
                done = Button("Done", projector.leave_page, "Esc")
        else:
            card.add(Text("The table window shows only what everyone in the room may know."))
            if (free := projector.free_displays) and not projector.warning:
                best = self._settings.table_display if self._settings.table_display in free else free[-1]
                label = f"Show the table on display {best}"
                show = Button(label, partial(projector.open, best), "Enter", True)
                card.add_row(show, Button("Close", projector.leave_page, "Esc"))
                return card
            done = Button("Go on without the table window", projector.leave_page, "Enter", True)
        card.add_row(done)
        return card

    def _places(self) -> Row:
        projector = self._projector
        now, free = self._settings.table_display if self._table.window else "", projector.free_displays
        buttons = []
        for index, place in enumerate(projector.displays, 1):
            number = str(index)
            label = f"{place.width}×{place.height}" + " (this one)" * (number == projector.console_display)
            key, press = number if index < 10 else "", partial(projector.open, number)
            buttons.append(Button(label, press, key, enabled=number in free, on=number == now))
        buttons.append(Button("A window", partial(projector.open, MOVABLE), "W", on=now == MOVABLE))
        return Row([*buttons, Button("Off", projector.switch_off, "X", on=not now)], "Display")

    def _add_scale(self, card: Card) -> None:
        table, framing = self._table, self._table.framing
        remembered, calibration = table.remembered, table.calibration
        urged = not calibration and not self._projector.warning
        ways = [
            Button("Four corners", partial(self._measuring.start, False), "Enter" if urged else "C", urged),
            Button("Flat television", partial(self._measuring.start, True), "T"),
        ]
        card.keys["C"] = ways[0].press
        card.add(Row(ways, "Calibrate"))
        if self._settings.table_display == MOVABLE:
            card.add(Text("Drag the window to the table's display. F11 in it fills that display."))
        if remembered and not calibration:
            (width, height), (now_width, now_height) = remembered.size, table.points
            text = (
                f"The resolution has changed from {width}×{height} to {now_width}×{now_height}, so the picture is "
                "not to scale. Change it back, or calibrate again: the marks start where they were."
            )
            card.add(paragraph(text, theme.WARNING))
        elif not calibration:
            card.add(paragraph("The picture is not to scale until it is calibrated.", theme.GOLD))
        elif framing is None:
            measured = f"{inches(calibration.width)} × {inches(calibration.depth)}"
            card.add(paragraph(f"Calibrated to a rectangle of {measured}."))
        elif framing.kind == "whole":
            card.add(paragraph(f"{framing.words}."))
        else:
            self._add_choice(card, framing)

    def _add_choice(self, card: Card, framing: Framing) -> None:
        table = self._table
        assert table.projection and table.calibration
        field, chosen = table.projection.view.field.table, table.choice and table.choice.show
        reduced = frame(table.calibration, field).scale
        corner = table.choice.corner if table.choice else (0, 0)
        part, whole = TableFit(show="part", corner=corner), TableFit(show="reduced", corner=corner)
        choices = [
            Button("A part, at true scale", partial(self._choose, part), "P", on=chosen == "part"),
            Button(f"All of it, at {reduced:.0%}", partial(self._choose, whole), "R", on=chosen == "reduced"),
        ]
        if not chosen:
            size = f"{inches(field.width)} × {inches(field.depth)}"
            words = f"The picture is too small for this table of {size}. Choose what to show."
            card.add(paragraph(words, theme.GOLD))
        card.add(Row(choices, "Show"), paragraph(f"{framing.words}."))
        if framing.kind == "part":
            left, top = framing.shown[:2]

            def shift(dx: float, dy: float) -> None:
                self._choose(TableFit(show="part", corner=(left + dx, top + dy)))

            moves = [
                Button(arrow, partial(shift, dx * _STEP, dy * _STEP)) for arrow, (dx, dy) in ARROWS.items()
            ]
            card.keys |= {move.label: move.press for move in moves}
            card.keys |= {f"Shift+{arrow}": partial(shift, *step) for arrow, step in ARROWS.items()}
            card.add(Row(moves, f"Move it {_STEP}″ (Shift: 1″)"))
            card.add(Picture(84, partial(self._draw_part, framing)))

    def _choose(self, choice: TableFit) -> None:
        self._table.choose(choice, self._projector.now)

    def _draw_part(self, framing: Framing, canvas: Canvas, rect: pygame.Rect) -> None:
        assert self._table.projection
        view = self._table.projection.view
        table = view.field.table
        scale = min(rect.width / table.width, rect.height / table.depth)
        whole = pygame.Rect(0, 0, table.width * scale, table.depth * scale).move_to(center=rect.center)
        left, top, right, bottom = (each * scale for each in framing.shown)
        part = pygame.Rect(whole.left + left, whole.top + top, right - left, bottom - top)
        pygame.draw.rect(canvas.surface, theme.INK, whole)
        pygame.draw.rect(canvas.surface, theme.HOVERED, part)
        for piece in view.pieces:
            at = (whole.left + piece.centre[0] * scale, whole.top + piece.centre[1] * scale)
            pygame.draw.aacircle(canvas.surface, view.side(piece.side).colour, at, canvas.px(2))
        pygame.draw.rect(canvas.surface, theme.GOLD, part, canvas.px(1))

    def _looks(self) -> list[Item]:
        settings, table = self._settings, self._table

        def option(label: str, name: str, value: object, key: str) -> Button:
            return Button(
                label, partial(settings.choose, name, value), key, on=getattr(settings, name) == value
            )

        looks = [
            option("Map", "table_look", "map", "M"),
            option("Overlay, for model terrain", "table_look", "overlay", "O"),
        ]
        names = [
            option("Their own side", "table_names_turned", True, "S"),
            option("The near edge", "table_names_turned", False, "N"),
        ]
        touches = [
            option("Give orders", "table_takes_orders", True, "G"),
            option("Only measure", "table_takes_orders", False, "U"),
        ]
        now = [
            Button("Black out", self._projector.toggle_dark, "F6", on=table.dark),
            Button("Clear the marks", table.clear, "F7"),
        ]
        rows = {"Look (F8)": looks, "Names face": names, "Touches": touches, "At any time": now}
        return [Row(buttons, caption) for caption, buttons in rows.items()]
