"""The effects of an argument being made or amended, and the pointing that aims them."""

from collections.abc import Callable, Sequence
from functools import partial

from battlematrix.battle.arguing.cases import MOST_EFFECTS
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.previews.effects import KINDS, EffectDraft
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.arguing.case_items import draw_aim
from battlematrix.ui.console.arguing.effect_form import EffectForm
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS

KEYS = dict(zip(KINDS, "1234567890SRCN", strict=True))


class EffectList:
    def __init__(
        self,
        desk: Desk,
        side: str,
        secret: Callable[[], bool],
        aim: Callable[[Point], object] = lambda point: None,
        effects: Sequence[Effect] = (),
        take: Callable[[Effect], object] | None = None,
    ) -> None:
        """`aim` gets the clicks that no effect is waiting for. With `take`, finished effects go to that."""
        self.effects, self._take = list(effects), take
        self._desk, self._side, self._secret, self._aim = desk, side, secret, aim
        self._adding = False
        self._form: EffectForm | None = None
        self._cursor: Point | None = None

    def card(self) -> Card | None:
        """While an effect is being chosen or filled in, that takes the whole panel."""
        if self._form:
            card = self._form.card()
            return Card(card.title, card.items, self.keys() | card.keys)
        if not self._adding:
            return None
        kinds = [
            Button(KINDS[kind][0], partial(self._edit, len(self.effects), kind), KEYS[kind]) for kind in KINDS
        ]
        return Card("What changes?", [Row(kinds), Row([Button("Back", partial(self._add, False), "Esc")])])

    def items(self) -> list[Item]:
        items: list[Item] = []
        for index, effect in enumerate(self.effects):
            last = index == len(self.effects) - 1
            change = Button("Change", partial(self._edit, index, effect), "G" if last else "")
            remove = Button("Remove", partial(self.effects.pop, index), "Del" if last else "")
            items += [Text(f"• {described(self._desk.view, effect)}", theme.TEXT), Row([change, remove])]
        if not self.effects:
            items.append(Text("With no effect, nothing on the table changes."))
        more = Button(
            "Add an effect", partial(self._add, True), "E", enabled=len(self.effects) < MOST_EFFECTS
        )
        return [*items, Row([more])]

    def keys(self) -> dict[str, Command]:
        """For pointing with no mouse: arrows and Tab move a cursor, and K clicks there."""
        keys: dict[str, Command] = {key: partial(self._nudge, *way) for key, way in ARROWS.items()}
        return keys | {
            "Tab": self._next_piece,
            "K": lambda: self.click(self._cursor) if self._cursor else None,
        }

    def advice(self) -> str:
        if self._form:
            return self._form.advice() or "Fill it in, and press Enter."
        return "Pick the kind of thing that would change." if self._adding else ""

    def click(self, point: Point) -> None:
        if self._form:
            self._form.click(point)
        else:
            self._aim(point)

    def grab(self, point: Point) -> Drag | None:
        return self._form.grab(point) if self._form else None

    def draw(self, sketch: Sketch, effects: bool = True) -> None:
        for effect in self.effects if effects else ():
            draw_aim(sketch, effect, theme.TEXT if self._form else theme.GOLD)
        if self._form and self._form.draft.on_the_table:
            draw_aim(sketch, self._form.draft.effect)
        if self._cursor:
            sketch.cross(self._cursor, theme.TEXT)
            sketch.tag("K picks this", self._cursor, theme.TEXT)

    def begin(self, begun: Effect | str | None = None) -> None:
        """With no kind, it asks for one."""
        if begun:
            self._edit(len(self.effects), begun)
        else:
            self._add(True)

    def _add(self, adding: bool) -> None:
        self._adding = adding

    def _edit(self, index: int, begun: Effect | str) -> None:
        def done(finished: Effect | None) -> None:
            if finished and self._take:
                self._take(finished)
            elif finished:
                self.effects[index : index + 1] = [finished]
            self._form, self._adding = None, False

        draft = EffectDraft(self._desk.view, self._side, self._secret(), begun)
        self._form = EffectForm(self._desk, draft, done)

    def _nudge(self, dx: int, dy: int) -> None:
        table = self._desk.view.field.table
        x, y = self._cursor or (table.width / 2, table.depth / 2)
        self._cursor = self._desk.camera.on_table((x + dx, y + dy))

    def _next_piece(self) -> None:
        places = sorted(piece.bases[0].centre for piece in self._desk.view.pieces)
        self._cursor = next(
            (place for place in places if place > (self._cursor or (-1, -1))), next(iter(places), None)
        )
