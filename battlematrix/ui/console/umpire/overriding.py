"""The umpire's hand on the table: any piece can be put anywhere, and anything changed, with no roll."""

from collections.abc import Collection
from functools import partial
from typing import Any

from battlematrix.battle.actions import Order
from battlematrix.battle.arguing.adjustments import is_prone
from battlematrix.battle.arguing.effects import Effect, Target
from battlematrix.battle.moving import drill
from battlematrix.battle.moving.umpire_placement import put_down
from battlematrix.battle.overrides import Decree, Put, Remove
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.previews.moves import NUDGE
from battlematrix.battle.previews.pieces import shelter_words, statuses
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.ui.console.arguing.effect_list import EffectList
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.placements import describe_piece, with_whereabouts
from battlematrix.ui.console.tool import Drag, Tool
from battlematrix.ui.console.turn.orders import formation_buttons, wheel_buttons
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS


class Overriding(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, done: Command) -> None:
        super().__init__(desk)
        self._done = done
        self._effects = EffectList(desk, UMPIRE, lambda: True, self._select, take=self._decree)
        self._selected = ""
        self._stand: int | None = None
        self._dragged: Order | None = None
        self._secret_to: str | None = None

    def card(self) -> Card:
        if card := self._effects.card():
            return card
        view, begin = self.desk.view, self._effects.begin
        keys: dict[str, Command] = {"Tab": partial(self._cycle, 1), "Shift+Tab": partial(self._cycle, -1)}
        items: list[Item] = [Row([Button("Back to the game", self._done, "Enter", primary=True)])]
        if piece := view.find(self._selected):
            items += [*describe_piece(self.desk, piece), Row(self._changes(piece))]
            keys |= {key: partial(self._nudge, piece, *way) for key, way in ARROWS.items()}
        else:
            items.append(Text("Click a piece to change it, or drag it anywhere."))
        more = [
            Button("Add troops", partial(begin, "spawn"), "A"),
            Button("Terrain and cover", partial(begin, "terrain"), "T"),
            Button("Anything else", begin, "O"),
        ]
        told: list[str | None] = [None, *(side.id for side in view.sides)]
        tell = partial(setattr, self, "_secret_to", told[(told.index(self._secret_to) + 1) % len(told)])
        whom = f"Tell only {view.name_of(self._secret_to)}" if self._secret_to else "Tell all who may know"
        items += [Row(more), Row([Button(whom, tell, "W", on=bool(self._secret_to))])]
        if self._secret_to:
            items.append(
                Text(
                    "Whatever shows on the table, such as terrain or a reveal, is still told to all.",
                    theme.WARNING,
                )
            )
        return Card("Override", items, keys)

    def advice(self) -> str:
        return self._effects.advice() or "Drag any piece; Ctrl+drag one stand. Ctrl+Z takes an override back."

    def click(self, point: Point) -> None:
        self._effects.click(point)

    def grab(self, point: Point) -> Drag | None:
        if self._effects.card():
            return self._effects.grab(point)
        self._select(point)
        if (piece := self.desk.view.find(self._selected)) is None:
            return None
        order = Order(piece=piece.id, stand=self._stand if self.desk.control else None)
        x, y = drill.centre_of(drill.movers(piece, order))

        def move(to: Point) -> None:
            there = (round(x + to[0] - point[0], 2), round(y + to[1] - point[1], 2))
            self._dragged = order.model_copy(update={"to": there})

        def drop(to: Point) -> None:
            dragged, self._dragged = self._dragged, None
            if dragged:
                self._put(dragged)

        return Drag(move, drop)

    def cancel(self) -> bool:
        if self._dragged or self._selected:
            self._dragged, self._selected = None, ""
        else:
            self._done()
        return True

    def lifted(self) -> Collection[str]:
        return (self._dragged.piece,) if self._dragged else ()

    def draw_over(self, sketch: Sketch) -> None:
        self._effects.draw(sketch)
        if self._dragged and self._dragged.to:
            try:
                after = put_down(sketch.view, self._dragged)
            except Refused as refusal:
                sketch.cross(self._dragged.to)
                sketch.tag(str(refusal), self._dragged.to, theme.WARNING)
                return
            sketch.piece(after)
            shelter = shelter_words(sketch.view, after, after.bases)
            sketch.tag(with_whereabouts(self.desk, shelter, after.centre), after)
        elif piece := sketch.view.find(self._selected):
            sketch.outline(piece.bases)
            if isinstance(piece, Unit) and len(piece.stands) > 1:
                for stand in (each for each in piece.stands if each.number == self._stand):
                    sketch.knob(stand.centre, radius=3)

    def _changes(self, piece: Piece) -> list[Button]:
        view, hidden = self.desk.view, isinstance(piece, Counter)

        def change(label: str, key: str, stand: int | None = None, **effect: Any) -> Button:
            aimed = Effect(target=Target(pieces=(piece.id,), stand=stand), **effect)
            return Button(label, partial(self._decree, aimed), key)

        buttons = [
            change(
                "Reveal" if hidden else "Hide",
                "R",
                kind="visibility",
                what="revealed" if hidden else "hidden",
            ),
            Button("Remove", partial(self.desk.act, Remove(piece=piece.id), UMPIRE), "Del"),
        ]
        prone = is_prone(view, piece)
        buttons.append(
            change("Stand up" if prone else "Go prone", "P", kind="status", what="prone", off=prone)
        )
        if troops_of(piece):
            shaken = "Disordered" in statuses(view, piece)
            buttons += [
                change("Rally" if shaken else "Disorder", "D", kind="status", what="disordered", off=shaken),
                change("Lose a stand", "K", self._stand, kind="strength", what="stands", by=-1),
                change("Regain one", "G", kind="strength", what="stands", by=1),
            ]
        if isinstance(piece, Unit):
            buttons += wheel_buttons(
                lambda by: self._put(Order(piece=piece.id, facing=(piece.facing + by) % 360))
            )
            buttons += formation_buttons(
                lambda formation: self._put(Order(piece=piece.id, formation=formation))
            )
        return buttons

    def _select(self, point: Point) -> None:
        piece, self._stand = self.desk.piece_at(point) or (None, None)
        self._selected = piece.id if piece else ""

    def _cycle(self, step: int) -> None:
        ids = [piece.id for piece in sorted(self.desk.view.pieces, key=lambda piece: piece.centre)]
        if ids:
            place = ids.index(self._selected) + step if self._selected in ids else 0
            self._selected, self._stand = ids[place % len(ids)], None

    def _nudge(self, piece: Piece, dx: int, dy: int) -> None:
        self._put(Order(piece=piece.id, to=(piece.centre[0] + dx * NUDGE, piece.centre[1] + dy * NUDGE)))

    def _put(self, order: Order) -> None:
        self.desk.act(Put(order=order), UMPIRE)

    def _decree(self, effect: Effect) -> None:
        self.desk.act(Decree(effects=(effect,), secret_to=self._secret_to), UMPIRE)
