"""The base class of the editor's pages, and the row of sides that several have."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.record_forms.form_card import FormCard
from battlematrix.ui.record_forms.form_lines import TextFields
from battlematrix.ui.widgets.panel_layout import Card, Picture

_EDITOR_KEYS = "MPZ"
TURN = 15
_GROWTH = 1.1


class EditorPage:
    advice = ""
    """Shown under the table, while no pen or item is selected."""

    def __init__(self, state: EditorState) -> None:
        self.state, self.boxes = state, TextFields()

    def card(self) -> Card:
        raise NotImplementedError

    def form(self, card: Card, taken: str) -> FormCard:
        """For adding lines to a card. They are given keys that are not `taken`."""
        return FormCard(self.state.app, card, self.boxes, self.state.preview.known, taken + _EDITOR_KEYS, 20)

    def turn(self, degrees: float) -> None:
        if shape := self.state.shape:
            self.state.reshape(shape.turned(degrees))

    def grow(self, steps: int) -> None:
        if shape := self.state.shape:
            self.state.reshape(shape.scaled(_GROWTH**steps))

    def turning(self) -> list[Button]:
        return [
            Button("↺ Turn", lambda: self.turn(-TURN), "Q"),
            Button("Turn ↻", lambda: self.turn(TURN), "E"),
        ]

    def corner_row(self) -> Row:
        state = self.state

        def step() -> None:
            if shape := state.shape:
                following = 0 if state.corner is None else state.corner + 1
                state.corner = following if following < len(shape.points) else None

        def split() -> None:
            if (shape := state.shape) and shape.figure != "spot":
                number = min(state.corner or 0, len(shape.edge) - 2)
                state.reshape(shape.split(number))
                state.corner = number + 1

        return Row([Button("Next corner", step, "C"), Button("Add a corner", split, "Y")])

    def last_row(self) -> Row:
        state = self.state
        delete = "Delete" if state.corner is None else "Delete corner"
        return Row([Button("Copy", state.copy, "D"), Button(delete, state.remove, "Del")])


def side_row(state: EditorState) -> Picture:
    def choose(number: int) -> None:
        state.turn_to(state.page)
        state.side = number

    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        sides, gap = state.scenario.sides, canvas.px(4)
        key = canvas.text("S", rect.midright, 11, theme.FAINT, anchor="midright")
        width = (key.left - gap - rect.left) // len(sides)
        for number, side in enumerate(sides):
            spot = pygame.Rect(rect.left + number * width, rect.top, width - gap, rect.height)
            on = number == state.side
            canvas.panel(spot, side.colour, 7)
            if not on:
                fill = theme.HOVERED if spot.collidepoint(canvas.mouse) else theme.PANEL
                canvas.panel(spot.inflate(-canvas.px(3), -canvas.px(3)), fill, 6)
            ink = theme.text_on(side.colour) if on else theme.TEXT
            canvas.text(
                side.name, spot.center, 13, ink, bold=on, anchor="center", within=spot.width - 2 * gap
            )
            canvas.zone(spot, side.name, partial(choose, number))
        canvas.keys["S"] = partial(choose, (state.side + 1) % len(sides))

    return Picture(30, draw)
