"""The column on the right: the one thing being asked, the matrix in use, and the log."""

from collections.abc import Callable
from functools import partial

import pygame

from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.log import Die
from battlematrix.content.rows import MatrixName
from battlematrix.content.scenario import Hint
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.fire_all import is_firing
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.panels import Button, Panel, Row
from battlematrix.ui.console.menu import show_placements
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.game_panels.log_panel import LogPanel
from battlematrix.ui.game_panels.matrix_panel import draw_matrix, matrix_height
from battlematrix.ui.printing.export_job import make_report
from battlematrix.ui.widgets.panel_layout import (
    Blocks,
    Item,
    Text,
    apart_from_words,
    card_blocks,
    draw_card,
    height_of,
    reword_card,
)
from battlematrix.ui.widgets.panel_painter import PanelPainter

InUse = tuple[MatrixName, tuple[Need, ...], tuple[Die, ...]]

_LEAST_LOG = 110
_LEAST_CARD = 236


class SidePanel:
    def __init__(self, session: WindowSession) -> None:
        self._session = session
        self.log = LogPanel(session)
        self._card = pygame.Rect(0, 0, 0, 0)
        self._blocks: Blocks = []
        self._scroll = 0
        self._title = ""
        self.tool_changed()

    def tool_changed(self) -> None:
        """No text box outlasts its tool, since it may hold another seat's words."""
        self._painter = PanelPainter(self._session.app.navigator.pick_rule)

    def wheel(self, notches: float) -> None:
        mouse = self._session.app.mouse
        # The card is asked first, since a tall one covers the place where the log was.
        if self._card.collidepoint(mouse):
            self._scroll -= round(notches * self._session.app.canvas.px(40))
        elif self.log.rect.collidepoint(mouse):
            self.log.scroll(notches)

    def draw(self, canvas: Canvas, column: pygame.Rect, tool: Tool, panel: Panel, foot: list[Item]) -> None:
        gap, card, rules = canvas.px(8), self._painter.card(panel), self._session.view.rules
        card.items += foot
        if card.title != self._title:
            self._title, self._scroll = card.title, 0
        before, self._blocks = self._blocks, card_blocks(canvas, card, column.width)
        wanted = height_of(canvas, self._blocks)
        room = column.height - canvas.px(_LEAST_LOG) - gap
        # An argument that needs the whole column has it.
        room = column.height if wanted > room and not tool.shows_matrix else room
        # A least height keeps the matrix and the log from jumping about as the pointer moves.
        self._card = column.move_to(height=min(max(wanted, canvas.px(_LEAST_CARD)), room))
        self._scroll = max(0, min(self._scroll, wanted - self._card.height))
        rest = column.copy()

        def part(height: int, looks: object, paint: Callable[[pygame.Rect], object]) -> bool:
            """Each takes the gap below it too, so that together they cover the column."""
            rect, with_gap = rest.move_to(height=height), rest.move_to(height=height + gap)
            rest.update(rest.left, with_gap.bottom, rest.width, column.bottom - with_gap.bottom)
            return self._session.app.parts.draw(canvas, with_gap, looks, partial(paint, rect))

        paint = partial(
            draw_card, canvas, card, scroll=self._scroll, scroll_to=partial(setattr, self, "_scroll")
        )
        looks = apart_from_words(self._blocks) if wanted <= room else None
        if part(self._card.height, looks, paint):
            reword_card(canvas, before, self._blocks, self._card)
        canvas.keys |= panel.keys
        if in_use := self._matrix(tool):
            measure = partial(matrix_height, canvas, rules, *in_use)
            height = self._session.cached(("matrix height", in_use, canvas.scale), measure)
            if rest.top + height <= column.top + room:
                part(height, in_use, lambda rect: draw_matrix(canvas, rect, rules, *in_use))
        if rest.height >= canvas.px(_LEAST_LOG) // 2:
            part(rest.height, ("log", self.log.picked), partial(self.log.draw, canvas))
        elif rest.height > 0:
            part(rest.height, "blank", lambda _: None)

    def _matrix(self, tool: Tool) -> InUse | None:
        """That of the roll being weighed, else of the line picked in the log, else of this turn's last roll."""
        view = self._session.view
        rules, prompt = view.rules, self._session.prompt
        if not tool.shows_matrix and not self.log.picked:
            return None
        if needs := tool.needs():
            return _with_matrix(needs, ())
        spotting = view.turn is not None and view.turn.step in ("spot", "move") and view.has_spotting
        if prompt and prompt.task == "roll" and not self.log.picked:
            return ("spot", (), ()) if prompt.roll == "spot" else None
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
    flat = name == "hit" and needs[0].row is None and not needs[0].club_rows
    return None if name == "argument" or flat else (name, needs, dice)


def footnotes(session: WindowSession, hint: Hint | None) -> list[Item]:
    """What only the window adds to the foot of a tool's panel."""
    app, game = session.app, session.game
    if session.view.over:
        return [
            Row([Button("After-action report", partial(make_report, app, game, TABLE), "A")]),
            Row([Button("Replay the battle", partial(app.navigator.replay, game), "R")]),
            Row([Button(f"Back to {app.home_name}", app.go_home, "S", primary=True)]),
        ]
    if session.curtain:
        placements = Button("Where everything stands", partial(show_placements, session), "F3")
        return [Row([placements])] if app.settings.beside_table and session.view.pieces else []
    # A banner has the hint's usual place.
    items: list[Item] = [Text(hint.text, theme.GOLD)] if hint and session.next_behind_the_curtain else []
    if session.stuck and (session.acting is None or is_firing(session)):
        retry = partial(setattr, session, "stuck", False)
        items.append(Row([Button("Try again", retry, "Enter", primary=True)]))
    return items
