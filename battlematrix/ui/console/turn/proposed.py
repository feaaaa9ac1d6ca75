"""Confirming in private the move of a counter that was dragged on the projected table."""

from collections.abc import Collection
from functools import partial

from battlematrix.battle.actions import Propose, RollMovement
from battlematrix.battle.board import commands
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.previews.moves import NUDGE
from battlematrix.battle.view import Prompt
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.turn.marching import Draft
from battlematrix.ui.console.turn.mover import make_move
from battlematrix.ui.widgets.card_layout import Card, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS


class Proposed(Tool):
    def __init__(self, desk: Desk, prompt: Prompt, counter: str, to: Point) -> None:
        super().__init__(desk)
        self._prompt, self._counter, self._to = prompt, counter, to
        self.view_changed()

    def view_changed(self) -> None:
        view, side = self.desk.sitting.own_view, self._prompt.side
        counter = view.piece(self._counter)
        self._draft = None
        if commands(side, counter) and not must_roll(view.rules, counter):
            self._draft = Draft(view, side, [counter])
            self._draft.to = self._to

    def card(self) -> Card:
        desk, draft = self.desk, self._draft
        counter, drop = desk.view.piece(self._counter), Button("Cancel", self.cancel, "Esc")
        title = f"{counter.name} was dragged on the table"
        if not commands(self._prompt.side, counter):
            show = Button("Show my secrets", desk.sitting.show_secrets, "Space", primary=True)
            return Card(
                title, [Row([show, drop]), Text("How far it may go is a secret, so confirm it in private.")]
            )
        if draft is None:
            roll = Button(
                "Roll to move", partial(desk.act, RollMovement(pieces=(counter.id,))), "Enter", True
            )
            return Card(title, [Row([roll, drop])])
        go = Button("Move", partial(make_move, desk, draft), "Enter", True, bool(draft.reach.courses))
        keys: dict[str, Command] = {
            key: partial(draft.nudge, dx * NUDGE, dy * NUDGE) for key, (dx, dy) in ARROWS.items()
        }
        return Card(title, [Row([go, drop]), *draft.facts()], keys)

    def advice(self) -> str:
        return (
            "Click or use the arrows to send it elsewhere. The table sees only where it ends."
            if self._draft
            else ""
        )

    def click(self, point: Point) -> None:
        if self._draft:
            self._draft.to = point

    def cancel(self) -> bool:
        self.desk.act(Propose(counter=self._counter))
        return True

    def lifted(self) -> Collection[str]:
        return (self._counter,) if self._draft and self._draft.reach.courses else ()

    def draw_over(self, sketch: Sketch) -> None:
        if self._draft:
            self._draft.draw(sketch)
        else:
            sketch.arrow(sketch.view.piece(self._counter).centre, self._to, theme.GOLD)
