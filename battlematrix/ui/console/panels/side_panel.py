"""The column on the right: the one thing being asked, the matrix in use, and the log."""

import pygame

from battlematrix.battle.fighting.needs import MatrixName, Need
from battlematrix.battle.log import Die
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.panels.log_panel import LogPanel
from battlematrix.ui.console.panels.matrix_panel import draw_matrix, matrix_height
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.widgets.card_layout import Item, card_height, draw_card

InUse = tuple[MatrixName, tuple[Need, ...], tuple[Die, ...]]

_LEAST_LOG = 110
_LEAST_CARD = 236


class SidePanel:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.log = LogPanel(desk)
        self._card = pygame.Rect(0, 0, 0, 0)
        self._scroll = 0
        self._title = ""

    def wheel(self, notches: float) -> None:
        mouse = self._desk.app.mouse
        if self.log.rect.collidepoint(mouse):
            self.log.scroll(notches)
        elif self._card.collidepoint(mouse):
            self._scroll -= round(notches * self._desk.app.canvas.px(40))

    def draw(self, kit: Canvas, column: pygame.Rect, tool: Tool, footnotes: list[Item]) -> None:
        gap, card, rules = kit.px(8), tool.card(), self._desk.view.rules
        card.items = [*card.items, *footnotes]
        if card.title != self._title:
            self._title, self._scroll = card.title, 0
        wanted = card_height(kit, card, column.width)
        room = column.height - kit.px(_LEAST_LOG) - gap
        # An argument that needs the whole column has it.
        room = column.height if wanted > room and not tool.shows_matrix else room
        # A least height keeps the matrix and the log from jumping about as the pointer moves.
        self._card = pygame.Rect(column.topleft, (column.width, min(max(wanted, kit.px(_LEAST_CARD)), room)))
        self._scroll = max(0, min(self._scroll, wanted - self._card.height))
        draw_card(kit, card, self._card, self._scroll)
        top = self._card.bottom + gap
        if in_use := self._matrix(tool):
            name, needs, dice = in_use
            rect = pygame.Rect(column.left, top, column.width, matrix_height(kit, rules, name, dice))
            if rect.bottom <= column.top + room:
                draw_matrix(kit, rect, rules, name, needs, dice)
                top = rect.bottom + gap
        if column.bottom - top >= kit.px(_LEAST_LOG) // 2:
            self.log.draw(kit, pygame.Rect(column.left, top, column.width, column.bottom - top))

    def _matrix(self, tool: Tool) -> InUse | None:
        """That of the roll being weighed, else of the line picked in the log, else of this turn's last roll."""
        view = self._desk.view
        rules, prompt = view.rules, self._desk.sitting.prompt
        if not tool.shows_matrix and not self.log.picked:
            return None
        if needs := tool.needs():
            return _with_matrix(needs, ())
        spotting = view.turn is not None and view.turn.step in ("spot", "move") and view.has_spotting
        if prompt and prompt.task == "roll" and not self.log.picked:
            return ("spot", (), ()) if self._desk.sitting.rolling_to_spot else None
        for line in [self.log.picked] if self.log.picked else reversed(view.log):
            if line.needs:
                return _with_matrix(line.needs, line.dice)
            if line.topic == "spot" and line.dice and (spotting or line is self.log.picked):
                return "spot", (), line.dice
            # An argument has no matrix, and an older roll's die would pass for its own.
            if line.topic == "turn" or (line.topic == "argument" and line.dice):
                break
        if spotting:
            return "spot", (), ()
        return ("hit", (), ()) if view.turn and rules.to_hit == "matrix" else None


def _with_matrix(needs: tuple[Need, ...], dice: tuple[Die, ...]) -> InUse | None:
    name = needs[0].matrix
    return None if name == "argument" or (name == "hit" and needs[0].row is None) else (name, needs, dice)
