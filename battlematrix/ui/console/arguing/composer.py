"""Making up an argument: a ready-made one or one's own, with its cards and its odds before the roll."""

from functools import partial

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.previews.cases import ArgumentDraft, Picked, prospects
from battlematrix.battle.previews.ready_made_summary import outcome_of
from battlematrix.battle.view import Case, Occasion
from battlematrix.battle.words import spaced
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.scene import draw_zone
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import side_of
from battlematrix.ui.console.arguing.case_items import advice_items, draw_aim, effect_items
from battlematrix.ui.console.arguing.effect_list import EffectList
from battlematrix.ui.console.arguing.hand import hand_picture
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag, Tool
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.remark_rows import items_of
from battlematrix.ui.widgets.text_box import TextBox

_TITLES: dict[Occasion, str] = {"event": "argue", "save": "argue for a save", "closing": "closing argument"}


class Composer(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, player: str, occasion: Occasion, saving: str = "") -> None:
        super().__init__(desk)
        self._draft = draft = ArgumentDraft(player, occasion, saving, desk.about)
        self._choosing = occasion == "event"
        self._own = EffectList(desk, side_of(player), lambda: draft.secret, self._aim)
        self._words = TextBox(most=MOST_LETTERS)
        self._unsent = self._take_up_unsent()

    def card(self) -> Card:
        if self._choosing:
            return self._menu()
        if card := self._own.card():
            return card
        view, (picked, case) = self.desk.view, self._weigh()
        ready = view.rules.ready_made.get(self._draft.ready or "")
        items: list[Item] = [Row(self._go(case))]
        items += items_of(prospects(view, case))
        said = case.text if isinstance(case, Case) and case.text else "Say it aloud, or type it here"
        items.append(self._words.item(said, "Y", 2))
        if ready and isinstance(case, Case):
            items += effect_items(view, case.effects)
        elif ready:
            items.append(Text(f"{outcome_of(ready)}.", theme.GOLD))
        elif self._draft.occasion == "event":
            items += self._own.items()
        keys = self._own.keys()
        if hand := self._hand:
            captions = {index: f"as {role}" for index, role in picked.items()}
            toggle, recast = partial(self._draft.toggle, view), partial(self._draft.recast, view)
            items.append(hand_picture(view.rules, hand, captions, toggle, recast, 80))
            keys["V"] = partial(recast, max(picked, default=-1))
        if worths := self._draft.points_to_key(view):
            points = [
                Button(str(n), partial(setattr, self._draft, "points", n), on=n == self._draft.points)
                for n in worths
            ]
            items += [Text("Key in what the cards that you play are worth:"), Row(points)]
            keys |= {button.label: button.press for button in points[:10]}
        items += advice_items(view, case) if isinstance(case, Case) else []
        title = f"{view.name_of(self._draft.player)}: {ready.name.lower() if ready else _TITLES[self._draft.occasion]}"
        return Card(title, [*items, Row(self._extras())], keys)

    def advice(self) -> str:
        if self._choosing:
            return "Pick a ready-made argument, or make up your own. Nothing is spent until the roll."
        if words := self._own.advice():
            return words
        cards = (
            " Click a card to play it or keep it, and its caption to change its part." if self._hand else ""
        )
        return f"{'Click the table to aim it. ' if self._draft.ready else ''}Esc goes back.{cards}"

    def click(self, point: Point) -> None:
        self._own.click(point)

    def grab(self, point: Point) -> Drag | None:
        return self._own.grab(point)

    def cancel(self) -> bool:
        if self._draft.occasion == "event" and not self._choosing:
            self._choosing = True
        else:
            self.desk.sitting.leave_floor()
        return True

    def draw_under(self, sketch: Sketch) -> None:
        ready = sketch.view.rules.ready_made.get(self._draft.ready or "")
        if ready and ready.about == "own-zone" and not self._choosing:
            draw_zone(sketch, side_of(self._draft.player), alone=True)

    def draw_over(self, sketch: Sketch) -> None:
        if self._choosing:
            return
        case = self._weigh()[1]
        for effect in case.effects if self._draft.ready and isinstance(case, Case) else ():
            draw_aim(sketch, effect)
        if piece := sketch.view.find(self._draft.saving):
            sketch.outline(piece.bases)
        self._own.draw(sketch, effects=not self._draft.ready)

    @property
    def _hand(self) -> tuple[str, ...]:
        return self._draft.hand(self.desk.view)

    def _take_up_unsent(self) -> ArgumentDraft | None:
        """The player's own argument that was withdrawn, refused or left, for another try."""
        desk, draft = self.desk, self._draft
        if draft.occasion != "event":
            return None
        made = sum(each.player == draft.player for each in desk.sitting.own_view.arguments)
        then, unsent = desk.unsent.get(draft.player, (None, None))
        if then != (desk.view.round, made) or unsent is None or unsent.ready or not unsent.effects:
            unsent = None
        desk.unsent[draft.player] = ((desk.view.round, made), unsent or draft)
        return unsent if unsent and (desk.sitting.shown or not unsent.secret) else None

    def _menu(self) -> Card:
        view = self.desk.view
        ready = [
            Button(each.name, partial(self._choose, key), str(number % 10) if number <= 10 else "")
            for number, (key, each) in enumerate(view.rules.ready_made.items(), 1)
        ]
        own = Button("Something else: my own argument", partial(self._choose, None), "O")
        again = [Button("Back to the one I was making", self._resume, "U")] if self._unsent else []
        items: list[Item] = [Row(ready), Row([own]), Row(again), Row([Button("Cancel", self.cancel, "Esc")])]
        items += [hand_picture(view.rules, self._hand, widest=80)] if self._hand else []
        return Card(f"{view.name_of(self._draft.player)}: what happens?", items)

    def _go(self, case: Case | str) -> list[Button]:
        back = Button("Back", self.cancel, "Esc")
        if isinstance(case, str):
            return [Button("Roll", self.cancel, "Enter", True, False), back]
        put = partial(self._put, False)
        if case.judge is None:
            return [Button("Roll", put, "Enter", True, (case.need or 0) <= FACES), back]
        ask = f"Put it to {self.desk.view.name_of(case.judge)}"
        if self._draft.may_take_advice(self.desk.view, case):
            advised = Button(
                f"Roll as {spaced(case.advice.strength)}", partial(self._put, True), "Enter", True
            )
            return [advised, back, Button(f"{ask} for a rating", put, "R")]
        return [Button(ask, put, "Enter", True, case.rated or (case.need or 0) <= FACES), back]

    def _extras(self) -> list[Button]:
        view, buttons = self.desk.view, []
        if self._draft.occasion == "event" and self.desk.sitting.shown:
            buttons.append(
                Button(
                    "In secret",
                    partial(setattr, self._draft, "secret", not self._draft.secret),
                    "S",
                    on=self._draft.secret,
                )
            )
        if earlier := self._draft.earlier(view):
            choices = [None, *earlier]
            following = choices[
                (choices.index(self._draft.cites) + 1) % len(choices) if self._draft.cites in choices else 0
            ]
            label = (
                f"Cites: {earlier[self._draft.cites]}"
                if self._draft.cites in earlier
                else "Cite an earlier one"
            )
            buttons.append(
                Button(
                    label, partial(setattr, self._draft, "cites", following), "C", on=bool(self._draft.cites)
                )
            )
        return buttons

    def _choose(self, ready: str | None) -> None:
        self._choosing, self._draft.ready = False, ready
        if ready is None:
            self._unsent = None
            self.desk.unsent[self._draft.player] = (self.desk.unsent[self._draft.player][0], self._draft)

    def _resume(self) -> None:
        if unsent := self._unsent:
            self._own.effects, self._words.text = list(unsent.effects), unsent.text
            self._draft.secret, self._draft.cites = unsent.secret, unsent.cites
        self._choose(None)

    def _aim(self, point: Point) -> None:
        found = self.desk.piece_at(point)
        self._draft.about, self._draft.at = found[0].id if found else self._draft.about, point

    def _weigh(self) -> tuple[Picked, Case | str]:
        self._draft.text, self._draft.effects = self._words.text, self._own.effects
        return self._draft.weighed(self.desk.view)

    def _put(self, advised: bool) -> None:
        self._weigh()
        self.desk.act(self._draft.action(self.desk.view, advised))
