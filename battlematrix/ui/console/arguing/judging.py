"""Rating, allowing, amending or refusing an argument; and its maker's last word before the roll."""

from functools import partial

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.actions import Judge, Proceed, Withdraw
from battlematrix.battle.arguing.cases import with_need
from battlematrix.battle.previews.cases import prospects
from battlematrix.battle.view import Case, Prompt
from battlematrix.battle.words import listed, plus, spaced
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import side_of
from battlematrix.ui.console.arguing.case_items import advice_items, draw_aim, effect_items, odds_item
from battlematrix.ui.console.arguing.effect_list import EffectList
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag, Tool
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.remark_rows import items_of


class Judging(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, prompt: Prompt, case: Case) -> None:
        super().__init__(desk)
        self._prompt, self._case = prompt, case
        self._amending: EffectList | None = None

    def card(self) -> Card:
        view, case, amending = self.desk.view, self._case, self._amending
        if amending and (card := amending.card()):
            return card
        judge = partial(self._judge, None)
        items: list[Item] = [
            Row(
                [
                    Button(
                        f"Rate it {spaced(case.advice.strength)}" if case.rated else "Allow it",
                        judge,
                        "Enter",
                        True,
                    )
                ]
            )
        ]
        items.append(Text(f"“{case.text}”" if case.text else "Listen to the argument.", theme.TEXT, 14))
        items += amending.items() if amending else effect_items(view, case.effects)
        if case.cards:
            played = listed(f"{view.rules.cards[each.card].name} as {each.role}" for each in case.cards)
            items.append(Text(f"With {played}.", theme.SECRET))
        items += [Row(self._rungs())] if case.rated else items_of(prospects(view, case))
        others = []
        if case.refusable:
            others.append(Button("Refuse", partial(self.desk.act, Judge(refuse=True)), "N"))
            others += [] if amending else [Button("Amend", self._amend, "A")]
        if side_of(case.player) not in self.desk.sitting.bots:
            withdraw = partial(self.desk.act, Withdraw(), case.player)
            others.append(Button(f"{view.name_of(case.player)} to withdraw", withdraw, "W"))
        return Card(
            self._prompt.text,
            [*items, Row(others), *advice_items(view, case)],
            amending.keys() if amending else {},
        )

    def advice(self) -> str:
        words = self._amending.advice() if self._amending else ""
        return (
            words
            or "Judge it on its merits. An argument that is refused or withdrawn costs its maker nothing."
        )

    def click(self, point: Point) -> None:
        if self._amending:
            self._amending.click(point)

    def grab(self, point: Point) -> Drag | None:
        return self._amending.grab(point) if self._amending else None

    def cancel(self) -> bool:
        amending, self._amending = self._amending, None
        return amending is not None

    def draw_over(self, sketch: Sketch) -> None:
        if self._amending:
            self._amending.draw(sketch)
        for effect in () if self._amending else self._case.effects:
            draw_aim(sketch, effect)

    def _rungs(self) -> list[Button]:
        """Their keys run from 2, so that on the usual ladder each is its need."""
        buttons = []
        for key, name in enumerate(self.desk.view.rules.ladder, 2):
            need = with_need(self.desk.view, self._case, name).need or 0
            label = f"{spaced(name).capitalize()} ({plus(need) if need <= FACES else 'no roll'})"
            buttons.append(Button(label, partial(self._judge, name), str(key)))
        return buttons

    def _amend(self) -> None:
        case = self._case
        self._amending = EffectList(self.desk, case.side, lambda: case.secret, effects=case.effects)

    def _judge(self, strength: str | None) -> None:
        effects = tuple(self._amending.effects) if self._amending else self._case.effects
        self.desk.act(Judge(strength=strength, effects=None if effects == self._case.effects else effects))


class Confirming(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, prompt: Prompt, case: Case) -> None:
        super().__init__(desk)
        self._prompt, self._case = prompt, case

    def card(self) -> Card:
        desk, case = self.desk, self._case
        buttons = [
            Button("Roll", partial(desk.act, Proceed()), "Enter", primary=True),
            Button("Withdraw", partial(desk.act, Withdraw()), "W"),
        ]
        items: list[Item] = [Row(buttons), *([odds_item(case.need)] if case.need else [])]
        if case.need is None and len(desk.view.side(case.side).players) == 1:
            items.append(Row([Button("Others look away: show my odds", desk.sitting.show_secrets, "O")]))
        items.append(
            Text(f"It is rated {spaced(case.strength)}." if case.strength else "It has been amended.")
        )
        return Card(self._prompt.text, [*items, *effect_items(desk.view, case.effects)])

    def draw_over(self, sketch: Sketch) -> None:
        for effect in self._case.effects:
            draw_aim(sketch, effect)
