"""The editor's page for the public briefing, each side's secret briefing, and the hints shown during play."""

from functools import partial

from battlematrix.content.editable_plan import Address, changed
from battlematrix.content.scenario import Hint, Moment
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.base_page import EditorPage, side_row
from battlematrix.ui.editor.form_fields import add_choice_row, stepper
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.widgets.card_layout import Card, Item, Text, heading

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


class BriefingsPage(EditorPage):
    advice = "Click a box and type. Enter finishes, and Ctrl+Enter starts a new line."

    def card(self) -> Card:
        state = self.state
        if state.picked and state.picked.sort == "hints":
            return self._hint_card(state.picked)
        side, here = state.scenario.sides[state.side], ("sides", state.side)
        card = Card("Briefings", [heading("For everyone")])
        card.items += [self._box(("briefing",), state.scenario.briefing, "The situation", "B")]
        card.items += [heading("For one side alone"), side_row(state)]
        card.items += [self._box((*here, "briefing"), side.briefing, "Its orders", "O")]
        add_choice_row(
            card, "Aim", "T", _STANCES, side.stance, lambda stance: state.set((*here, "stance"), stance)
        )
        card.items.append(Text("The computer plays this side by its aim. No other side is told.", size=12))
        card.items.append(
            Row([Button(f"Hints during play: {len(state.scenario.hints)}", self._list_hints, "H")])
        )
        return card

    def _list_hints(self) -> None:
        state = self.state
        hints = [
            (f"{_MOMENTS[hint.when]}: {hint.text[:60]}", partial(state.pick, Selectable(("hints", number))))
            for number, hint in enumerate(state.scenario.hints)
        ]
        add = Button(
            "Add a hint", partial(state.add, ("hints",), {"text": "A word of advice.", "when": "spot"}), "A"
        )
        pick_from(
            state.app, "Hints", hints, [add], "During play, the first one that fits the moment is shown."
        )

    def _hint_card(self, item: Selectable) -> Card:
        state = self.state
        hint: Hint = item.within(state.scenario)

        def put(key: str, value: object) -> None:
            plan = army_edits.with_ids(state.plan, state.scenario) if key == "side" else state.plan
            state.change(changed(plan, (*item.address, key), value))

        moments = [(words, partial(put, "when", moment)) for moment, words in _MOMENTS.items()]
        when = Button(_MOMENTS[hint.when], partial(pick_from, state.app, "When is it shown?", moments), "W")
        card = Card("A hint", [self._box((*item.address, "text"), hint.text, "The advice", "B"), Row([when])])
        number = hint.round or 0
        card.items.append(
            stepper("Round", str(number or "Any"), lambda by: put("round", max(0, number + by) or None))
        )
        sides: dict[str | None, str] = {None: "All", **{side.id: side.name for side in state.scenario.sides}}
        add_choice_row(card, "For", "T", sides, hint.side, partial(put, "side"))
        card.items += [self.last_row(), Row([Button("Done", partial(state.pick, None), "Esc")])]
        return card

    def _box(self, address: Address, text: str, invitation: str, key: str) -> Item:
        entry = self.boxes.entry(
            address, text, lambda typed: self.state.set(address, typed or None), prose=True
        )
        return entry.item(invitation, key, lines=8)
