"""What is read to everyone, and to each side alone, and the hints that are shown during play."""

from functools import partial

from battlematrix.content.plans import Address, changed
from battlematrix.content.scenario import Hint, Moment
from battlematrix.drawing.canvas import Button
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.base_page import Page, side_row
from battlematrix.ui.editor.form_fields import choice, counter
from battlematrix.ui.editor.selectable_items import Thing
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text, heading

_STANCES = {None: "Any", "attack": "Attack", "defend": "Defend", "delay": "Delay"}
_MOMENTS: dict[Moment, str] = {
    "deploy": "In deployment",
    "spot": "At the start of a turn",
    "move": "Before anything has moved",
    "moved": "Once something has moved",
    "shoot": "When nobody has a shot",
    "target": "When a unit has a target",
    "fired": "Once someone has fired",
    "arrange": "When troops are revealed",
    "disordered": "When a unit is disordered",
    "argue": "When the side may argue",
    "save": "When a save is offered",
    "judge": "When judging an argument",
    "last-call": "At the last call",
    "cards": "When changing cards",
    "close": "At the closing arguments",
}


class BriefingsPage(Page):
    advice = "Click a box and type. Enter finishes, and Ctrl+Enter starts a new line."

    def card(self) -> Card:
        bench = self.bench
        if bench.picked and bench.picked.sort == "hints":
            return self._hint_card(bench.picked)
        side, here = bench.scenario.sides[bench.side], ("sides", bench.side)
        card = Card("Briefings", [heading("For everyone")])
        card.items += [self._box(("briefing",), bench.scenario.briefing, "The situation", "B")]
        card.items += [heading("For one side alone"), side_row(bench)]
        card.items += [self._box((*here, "briefing"), side.briefing, "Its orders", "O")]
        choice(card, "Aim", "T", _STANCES, side.stance, lambda stance: bench.set((*here, "stance"), stance))
        card.items.append(Text("The computer plays this side by its aim. No other side is told.", size=12))
        card.items.append(
            Row([Button(f"Hints during play: {len(bench.scenario.hints)}", self._list_hints, "H")])
        )
        return card

    def _list_hints(self) -> None:
        bench = self.bench
        hints = [
            (f"{_MOMENTS[hint.when]}: {hint.text[:60]}", partial(bench.pick, Thing(("hints", number))))
            for number, hint in enumerate(bench.scenario.hints)
        ]
        add = Button(
            "Add a hint", partial(bench.add, ("hints",), {"text": "A word of advice.", "when": "spot"}), "A"
        )
        pick_from(
            bench.app, "Hints", hints, [add], "During play, the first one that fits the moment is shown."
        )

    def _hint_card(self, thing: Thing) -> Card:
        bench = self.bench
        hint: Hint = thing.within(bench.scenario)

        def put(key: str, value: object) -> None:
            plan = army_edits.with_ids(bench.plan, bench.scenario) if key == "side" else bench.plan
            bench.change(changed(plan, (*thing.address, key), value))

        moments = [(words, partial(put, "when", moment)) for moment, words in _MOMENTS.items()]
        when = Button(_MOMENTS[hint.when], partial(pick_from, bench.app, "When is it shown?", moments), "W")
        card = Card(
            "A hint", [self._box((*thing.address, "text"), hint.text, "The advice", "B"), Row([when])]
        )
        number = hint.round or 0
        card.items.append(
            counter("Round", str(number or "Any"), lambda by: put("round", max(0, number + by) or None))
        )
        sides: dict[str | None, str] = {None: "All", **{side.id: side.name for side in bench.scenario.sides}}
        choice(card, "For", "T", sides, hint.side, partial(put, "side"))
        card.items += [self.last_row(), Row([Button("Done", partial(bench.pick, None), "Esc")])]
        return card

    def _box(self, address: Address, text: str, invitation: str, key: str) -> Item:
        entry = self.boxes.entry(
            address, text, lambda typed: self.bench.set(address, typed or None), prose=True
        )
        return entry.item(invitation, key, lines=8)
