"""Deployment: a tray of troops and dummies, put down with a click each."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from random import Random

from battlematrix.battle.actions import DUMMY, Deploy, FinishDeploying, Placement, Recall
from battlematrix.battle.board import commands
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.previews.moves import NUDGE
from battlematrix.battle.previews.pieces import describe_unit, shelter_words
from battlematrix.battle.words import contents, count
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.scene import draw_zone
from battlematrix.drawing.table.sight_shading import SightShading
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.errors import Refused
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.placements import with_whereabouts
from battlematrix.ui.console.tool import Drag, Tool
from battlematrix.ui.console.turn.orders import formation_buttons, wheel_buttons
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS


class Deploying(Tool):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._in_hand: str | None = next(iter(self._tray()), None)
        self._hidden = True
        self._selected: str | None = None
        self._dragged: Placement | None = None
        self._no_room = False
        self._shade = SightShading()

    @property
    def _layout(self) -> Layout:
        return layout_in(self.desk.sitting.own_view)

    def _tray(self) -> list[str]:
        reserve = self._layout.reserve
        return [unit.id for unit in reserve.units] + [DUMMY] * bool(reserve.dummies)

    def view_changed(self) -> None:
        tray = self._tray()
        if self._in_hand is not None and self._in_hand not in tray:
            self._in_hand = next(iter(tray), None)

    def card(self) -> Card:
        layout, desk, tray = self._layout, self.desk, self._tray()
        finish = partial(desk.act, FinishDeploying())
        if tray and not self._no_room:
            main = [Button("Place the rest for me", self._scatter, "Enter", primary=True)]
            main += [] if layout.reserve.units else [Button("Finish without them", finish, "X")]
        else:
            main = [Button("Finish deploying", finish, "Enter", primary=True)]
        items: list[Item] = [Row(main)]
        keys: dict[str, Command] = {"Tab": partial(self._cycle, 1), "Shift+Tab": partial(self._cycle, -1)}
        if piece := desk.view.find(self._selected or ""):
            items += self._about(piece)
            keys |= {key: partial(self._nudge, piece, *way) for key, way in ARROWS.items()}
        if tray:
            chips = [self._chip(unit.id, f"{unit.name} · {len(unit.stands)}") for unit in layout.waiting]
            chips += [self._chip(DUMMY, f"Dummy ×{layout.reserve.dummies}")] if layout.reserve.dummies else []
            items += [Text("Still to place, with their stands:"), Row(chips)]
            keys["A"] = self._place_one
            if unit := next((unit for unit in layout.waiting if unit.id == self._in_hand), None):
                items.append(Text(describe_unit(desk.view, unit), theme.TEXT))
                if unit.hideable:
                    items.append(
                        Row([Button("Place without a counter", self._flip, "O", on=not self._hidden)])
                    )
        else:
            items.append(Text("Everything is placed. Drag anything that you want somewhere else."))
        return Card(f"{layout.banner.name}: deploy in secret", items, keys)

    def advice(self) -> str:
        if not self.desk.view.has_spotting:
            return "Click in your zone to place what is lit." if self._in_hand else "Drag a unit to move it."
        if self._in_hand:
            return "Click in your zone to place what is lit. Click one of your counters to put troops under it too."
        return "Drag a piece to move it, or onto a counter to join it. Click one to see what it can see."

    def click(self, point: Point) -> None:
        piece = self._own_at(point)
        joining = isinstance(piece, Counter) and self._in_hand != DUMMY and self._hidden
        if self._in_hand and (piece is None or joining):
            self._selected = None
            self._place(Placement(piece=self._in_hand, at=point, hidden=self._hidden))
        else:
            self._selected, self._in_hand = (piece.id, None) if piece else (None, self._in_hand)

    def let_go(self, point: Point) -> None:
        if self._in_hand:
            self.click(point)

    def grab(self, point: Point) -> Drag | None:
        if (piece := self._own_at(point)) is None:
            return None
        self._selected = piece.id
        dx, dy = piece.centre[0] - point[0], piece.centre[1] - point[1]

        def move(to: Point) -> None:
            self._dragged = Placement(
                piece=piece.id, at=(to[0] + dx, to[1] + dy), hidden=isinstance(piece, Counter)
            )

        def drop(to: Point) -> None:
            if self._dragged:
                self._place(self._dragged)
            self._dragged = None

        return Drag(move, drop)

    def cancel(self) -> bool:
        busy = bool(self._dragged or self._selected or self._in_hand)
        self._dragged = self._selected = self._in_hand = None
        return busy

    def lifted(self) -> Collection[str]:
        return (self._dragged.piece,) if self._dragged else ()

    def draw_under(self, sketch: Sketch) -> None:
        if self.desk.shading and not self._dragged and (piece := sketch.view.find(self._selected or "")):
            self._shade.draw(sketch, piece)
        draw_zone(sketch, self._layout.banner.id, alone=True)

    def draw_over(self, sketch: Sketch) -> None:
        point, placement = self.desk.pointer, self._dragged
        if placement is None and (piece := sketch.view.find(self._selected or "")):
            sketch.outline(piece.bases)
        if placement is None and self._in_hand and point:
            placement = Placement(piece=self._in_hand, at=point, hidden=self._hidden)
        if placement is None:
            return
        try:
            after = self._layout.place(placement).board
        except Refused as refusal:
            sketch.cross(placement.at)
            sketch.tag(str(refusal), placement.at, theme.WARNING)
            return
        for piece in (piece for piece in after.pieces if piece != sketch.view.find(piece.id)):
            sketch.piece(piece, 200)
            name = contents(piece) if isinstance(piece, Counter) else piece.name
            words = f"{name} · {shelter_words(sketch.view, piece, piece.bases)}"
            sketch.tag(with_whereabouts(self.desk, words, piece.centre), piece)

    def _about(self, piece: Piece) -> list[Item]:
        desk = self.desk
        items: list[Item] = [Text(describe_unit(desk.view, unit), theme.TEXT) for unit in troops_of(piece)]
        buttons = [Button("Back to the tray", partial(desk.act, Recall(piece=piece.id)), "Del")]
        if isinstance(piece, Unit):
            here = partial(Placement, piece=piece.id, at=piece.centre, hidden=False)
            buttons += wheel_buttons(lambda by: self._place(here(facing=(piece.facing + by) % 360)))
            buttons += formation_buttons(lambda formation: self._place(here(formation=formation)))
        elif len(piece.units) > 1:
            buttons += [
                Button(f"Take out {u.name}", partial(desk.act, Recall(piece=u.id))) for u in piece.units
            ]
        return [*(items or [Text("A dummy.", theme.TEXT)]), Row(buttons)]

    def _chip(self, piece: str, label: str) -> Button:
        return Button(label, partial(self._take, piece), on=piece == self._in_hand)

    def _take(self, piece: str) -> None:
        self._in_hand, self._selected = piece, None

    def _flip(self) -> None:
        self._hidden = not self._hidden

    def _cycle(self, step: int) -> None:
        """Through the tray, then through what is on the table."""
        tray, view = self._tray(), self.desk.sitting.own_view
        things = tray + [piece.id for piece in view.pieces if commands(view.seat, piece)]
        held = self._in_hand or self._selected
        if things:
            thing = things[(things.index(held) + step) % len(things) if held in things else 0]
            self._in_hand, self._selected = (thing, None) if thing in tray else (None, thing)

    def _nudge(self, piece: Piece, dx: int, dy: int) -> None:
        at = (piece.centre[0] + dx * NUDGE, piece.centre[1] + dy * NUDGE)
        self._place(Placement(piece=piece.id, at=at, hidden=isinstance(piece, Counter)))

    def _place(self, placement: Placement) -> None:
        self.desk.act(Deploy(placements=(placement,)))

    def _place_one(self) -> None:
        """Puts down what is in hand anywhere, selected, for a player with no mouse to nudge."""
        layout = self._layout
        units = tuple(unit for unit in layout.waiting if unit.id == self._in_hand)
        one = replace(
            layout, reserve=replace(layout.reserve, units=units, dummies=int(self._in_hand == DUMMY))
        )
        for placement in one.scatter(Random())[1]:
            self._place(placement)
            if piece := self._own_at(placement.at):
                self._in_hand, self._selected = None, piece.id

    def _scatter(self) -> None:
        after, placements = self._layout.scatter(Random())
        if placements:
            self.desk.act(Deploy(placements=tuple(placements)))
        if left := len(after.reserve.units) + after.reserve.dummies:
            self._no_room = True
            self.desk.complaint = (
                f"No room was found for {count(left, 'piece')}. Finishing squeezes troops in."
            )

    def _own_at(self, point: Point) -> Piece | None:
        found = self.desk.piece_at(point)
        return found[0] if found and commands(self.desk.sitting.own_view.seat, found[0]) else None
