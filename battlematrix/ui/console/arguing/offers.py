"""Questions that a player can answer with everyone watching: saves, losses, last calls, cards, initiative."""

from functools import partial

from battlematrix.battle.actions import Action, Argue, Decline, Discard, PickLosses, TakeInitiative
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.pieces import Unit
from battlematrix.battle.view import Banner, Prompt
from battlematrix.battle.words import count, listed, plus, spaced
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.arguing.case_items import advice_items, odds_item
from battlematrix.ui.console.arguing.hand import hand_picture
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.waiting import Looking, score_items
from battlematrix.ui.dialogs.common import confirm
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text


def _hands(desk: Desk) -> list[Item]:
    """Only a player with nobody to hide them from has cards on screen when asked in the open."""
    hands = desk.view.hands.values() if desk.sitting.solo else ()
    return [hand_picture(desk.view.rules, hand, widest=64) for hand in hands if hand]


class Asked(Looking):
    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        super().__init__(desk)
        self.prompt = prompt

    def cross_out(self, sketch: Sketch, numbers: tuple[int, ...]) -> None:
        if isinstance(unit := sketch.view.find(self.prompt.unit), Unit):
            for stand in unit.stands:
                if stand.number in numbers:
                    sketch.cross(stand.centre, theme.GOLD)
            if sketch.around(unit) in [tag.around for tag in sketch.settled.left_out]:
                sketch.tag(unit.name, unit)


class SaveOffer(Asked):
    def card(self) -> Card:
        desk, prompt, view = self.desk, self.prompt, self.desk.view
        rated = view.rules.saves == "rated"
        step_up = partial(desk.sitting.take_floor, prompt.player, not rated)
        decline = partial(desk.act, Decline())
        waive = Button("Don't ask again this round", partial(desk.act, Decline(for_round=True)), "D")
        if not rated:
            cards = count(view.hand_sizes.get(prompt.player, 0), "card")
            holding = "" if prompt.side in view.real_cards else f" You hold {cards}."
            items: list[Item] = [
                Row([Button("No save", decline, "Enter", True), Button("Argue", step_up, "A")]),
                Row([waive]),
            ]
            return Card(
                prompt.text,
                [*items, Text(f"It would use this round's argument.{holding}"), *_hands(desk)],
                {"N": decline},
            )
        free = Argue(advised=not view.umpired)
        case = weigh(view, prompt.player, free, "save", prompt.unit)
        label = "Put it to the umpire" if view.umpired else f"Roll as {spaced(case.advice.strength)}"
        items = [
            Row(
                [
                    Button(label, partial(desk.act, free, prompt.player), "Enter", True),
                    Button("No save", decline, "N"),
                ]
            )
        ]
        items += [] if view.umpired else [odds_item(case.need or 0)]
        items += [Text("Say why they survive. It costs nothing, and each hit gets a die.")]
        items += [Row([Button("Type it, or ask for a rating", step_up, "A"), waive])]
        return Card(prompt.text, [*items, *advice_items(view, case)])

    def draw_over(self, sketch: Sketch) -> None:
        self.cross_out(sketch, self.prompt.stands)


class PickingLosses(Asked):
    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        super().__init__(desk, prompt)
        self._picked = prompt.stands

    def card(self) -> Card:
        done = Button(
            "These fall", partial(self.desk.act, PickLosses(stands=self._picked)), "Enter", primary=True
        )
        items: list[Item] = [
            Row([done, Button("Another", self._another, "Tab")]),
            Text("Click a stand to lose it instead."),
        ]
        return Card(self.prompt.text, items)

    def click(self, point: Point) -> None:
        piece, stand = self.desk.piece_at(point) or (None, None)
        if piece and stand and piece.id == self.prompt.unit and stand not in self._picked:
            self._picked = (*self._picked[1:], stand)

    def draw_over(self, sketch: Sketch) -> None:
        self.cross_out(sketch, self._picked)

    def _another(self) -> None:
        numbers = [stand.number for stand in self.desk.view.troops(self.prompt.unit)[0].stands]
        start = numbers.index(self._picked[-1])
        self._picked = (
            *self._picked[1:],
            next(n for n in numbers[start:] + numbers if n not in self._picked),
        )


class Initiative(Asked):
    def card(self) -> Card:
        first = Button("Go first", partial(self.desk.act, TakeInitiative(first=True)), "Enter", primary=True)
        return Card(
            self.prompt.text,
            [Row([first, Button("Go last", partial(self.desk.act, TakeInitiative(first=False)), "N")])],
        )


class ClosingOffer(Asked):
    shows_matrix = False

    def card(self) -> Card:
        desk, view = self.desk, self.desk.view
        claims = [
            Button(
                f"{view.name_of(each.player)} to argue",
                partial(desk.sitting.take_floor, each.player, True),
                key,
                key == "A",
            )
            for each, key in zip(desk.sitting.asked, ("A", "2", "3", "4", "5", "6"), strict=False)
        ]
        decline = partial(desk.act, Decline())
        name = view.side(self.prompt.side).name
        if rivals := self.prompt.needs:
            warning = "A side that makes no claim against another's has lost, whatever the score."
            give_up = partial(confirm, desk.app, f"{name}: give up the game?", warning, "Give up", decline)
            title, last = self.prompt.text, Button("Give up", give_up, "N")
            words = Text(
                f"Against you: {listed(plus(need.value) for need in rivals)}. {warning}", theme.WARNING
            )
        else:
            title, last = f"{name}: argue that you won?", Button("No claim", decline, "N")
            words = Text("Claims are rated, then roll off. A lone claim wins. With none, the score decides.")
        items: list[Item] = [Row([*claims, last]), words]
        return Card(title, [*items, *score_items(view), *self.about()])


class Poll(Looking):
    """The last call, or the change of cards. One key answers for everyone who has nothing to do."""

    shows_matrix = False

    def card(self) -> Card:
        desk, view = self.desk, self.desk.view
        cards = view.stage == "cards"
        everyone = Button(
            "Keep our cards" if cards else "No more arguments", self.pass_for_all, "Enter", True
        )
        alone = desk.sitting.solo and len(desk.sitting.asked) == 1
        own, deed = ("Change cards", "to look at their cards") if cards else ("Argue", "to argue")
        # A player's key stays the same as others finish.
        seats = [seat for side in view.order for seat in view.side(side).seats if desk.sitting.is_here(seat)]
        each = [
            Button(
                own if alone else f"{view.name_of(prompt.player)} {deed}",
                partial(desk.sitting.take_floor, prompt.player, True),
                str(number) if (number := seats.index(prompt.player) + 1) < 10 else "",
            )
            for prompt in desk.sitting.asked
        ]
        if cards:
            title, why = (
                f"Round {view.round}: cards",
                f"Anyone may discard before hands are filled. The pack has {view.pack}.",
            )
        else:
            title, why = f"Last call for round {view.round}", "An argument that is not used now is lost."
        rows = (Row([button]) for button in each)
        return Card(title, [Row([everyone]), Text(why), *rows, *_hands(desk), *self.about()])

    @property
    def first_behind_the_curtain(self) -> Banner | None:
        """The side whose curtain would come next, so that one key can keep all cards and lift it."""
        view, sitting = self.desk.view, self.desk.sitting
        settled = view.rules.order == "alternate" or view.round == 1
        if view.stage != "cards" or not settled or sitting.shown or sitting.bots:
            return None
        return view.side(view.order[0]) if view.has_counters(view.order[0]) else None

    def pass_for_all(self) -> None:
        answer: Action = Discard() if self.desk.view.stage == "cards" else Decline()
        for prompt in self.desk.sitting.asked:
            if not self.desk.act(answer, prompt.player):
                return

    def pass_and_lift(self) -> None:
        sitting, first = self.desk.sitting, self.first_behind_the_curtain
        self.pass_for_all()
        if first and sitting.curtain and sitting.seat == first.id:
            sitting.show_secrets()


class Discarding(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, player: str) -> None:
        super().__init__(desk)
        self._player = player
        self._going: set[int] = set()

    def card(self) -> Card:
        desk, hand = self.desk, self.desk.view.hands.get(self._player, ())
        going = Discard(cards=tuple(hand[index] for index in sorted(self._going)))
        label = f"Discard {count(len(going.cards), 'card')}" if going.cards else "Keep them all"
        picture = hand_picture(desk.view.rules, hand, dict.fromkeys(self._going, "discard"), self._toggle)
        items: list[Item] = [Row([Button(label, partial(desk.act, going), "Enter", True)]), picture]
        return Card(
            f"{desk.view.name_of(self._player)}: your cards",
            [*items, Text("Click any that you want to change.")],
        )

    def cancel(self) -> bool:
        self.desk.sitting.leave_floor()
        return True

    def _toggle(self, index: int) -> None:
        self._going ^= {index}
