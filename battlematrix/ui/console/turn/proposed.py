"""Confirming in private the move of a counter that was dragged on the projected table."""

from collections.abc import Collection
from functools import partial

from battlematrix.battle.actions import Propose, RollMovement
from battlematrix.battle.board import commands
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.previews.moves import NUDGE
from battlematrix.battle.previews.proposals import confirm_all, waiting
from battlematrix.battle.view import Prompt
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.turn.marching import Draft
from battlematrix.ui.console.turn.mover import further_row, make_move
from battlematrix.ui.widgets.card_layout import Card, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS


class Proposed(Tool):
    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        super().__init__(desk)
        self._prompt, self._places = prompt, {counter.id: to for counter, to in waiting(desk.view)}
        self._counter = next(iter(self._places))
        self.view_changed()

    def view_changed(self) -> None:
        view, side = self.desk.sitting.own_view, self._prompt.side
        counter = view.piece(self._counter)
        self._draft = None
        if commands(side, counter) and not must_roll(view.rules, counter):
            self._draft = Draft(view, side, [counter])
            self._draft.to, self._draft.centimetres = (
                self._places[counter.id],
                self.desk.app.settings.centimetres,
            )

    def _next(self) -> None:
        names = [*self._chosen_places()] * 2
        self._counter = names[names.index(self._counter) + 1]
        self.view_changed()

    def _chosen_places(self) -> dict[str, Point]:
        self._places |= {self._counter: self._draft.to} if self._draft else {}
        return self._places

    def _move_all(self) -> None:
        desk = self.desk
        all(
            map(
                desk.act, confirm_all(lambda: desk.sitting.own_view, self._prompt.side, self._chosen_places())
            )
        )

    def card(self) -> Card:
        desk, draft = self.desk, self._draft
        counter, drop = desk.view.piece(self._counter), Button("Cancel", self.cancel, "Esc")
        title = f"{counter.name} was dragged on the table"
        if not commands(self._prompt.side, counter):
            show = Button("Show my secrets", desk.sitting.show_secrets, "Space", primary=True)
            return Card(
                title, [Row([show, drop]), Text("How far it may go is a secret, so confirm it in private.")]
            )
        several = len(self._places) > 1
        together = [
            Button(f"Move all {len(self._places)}", self._move_all, "Enter", True),
            Button("Next", self._next, "Tab"),
        ]
        rows, key = ([Row(together)], "O") if several else ([], "Enter")
        if draft is None:
            roll = Button(
                "Roll to move", partial(desk.act, RollMovement(pieces=(counter.id,))), key, not several
            )
            return Card(title, [*rows, Row([roll, drop])])
        able = bool(draft.reach.courses or draft.further)
        go = Button(
            "Move this one" if several else "Move", partial(make_move, desk, draft), key, not several, able
        )
        keys: dict[str, Command] = {
            key: partial(draft.nudge, dx * NUDGE, dy * NUDGE) for key, (dx, dy) in ARROWS.items()
        }
        return Card(title, [*rows, Row([go, drop]), *draft.facts(), *further_row(desk, draft)], keys)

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
        for name, to in self._places.items():
            if self._draft and name == self._counter:
                self._draft.draw(sketch)
            else:
                sketch.arrow(sketch.view.piece(name).centre, to, theme.GOLD)
