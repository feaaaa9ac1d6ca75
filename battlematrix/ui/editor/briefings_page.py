"""The editor's page for the public briefing, each side's secret briefing, and the hints shown during play."""

from functools import partial

from battlematrix.content.editable_plan import Address
from battlematrix.content.scenario import Hint, Moment
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor.form_fields import EditorPage, side_row
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.form_lines import add_choice_row, stepper
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, heading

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
        side, here = state.shown_side, ("sides", state.side)
        card = Card("Briefings", [heading("For everyone")])
        card.items += [self._box(("briefing",), state.scenario.briefing, "The situation", "B")]
        card.items += [heading("For one side alone"), side_row(state)]
        card.items += [self._box((*here, "briefing"), side.briefing, "Its orders", "O")]
        add_choice_row(card, "Aim", "T", _STANCES, side.stance, state.setter(*here, "stance"))
        card.add(Text("The computer plays this side by its aim. No other side is told.", size=12))
        card.add_row(Button(f"Hints during play: {len(state.scenario.hints)}", self._list_hints, "H"))
        return card

    def _list_hints(self) -> None:
        state = self.state
        hints = [
            (f"{_MOMENTS[hint.when]}: {hint.text[:60]}", partial(state.pick, Selectable(("hints", number))))
            for number, hint in enumerate(state.scenario.hints)
        ]
        add = partial(state.add, ("hints",), {"text": "A word of advice.", "when": "spot"})
        note = "During play, the first one that fits the moment is shown."
        pick_from(state.app, "Hints", hints, [Button("Add a hint", add, "A")], note)

    def _hint_card(self, item: Selectable) -> Card:
        state = self.state
        hint: Hint = item.within(state.scenario)
        set_moment = state.setter(*item.address, "when")
        set_round = state.setter(*item.address, "round", usual=0)
        moments = [(words, partial(set_moment, moment)) for moment, words in _MOMENTS.items()]
        when = Button(_MOMENTS[hint.when], partial(pick_from, state.app, "When is it shown?", moments), "W")
        card = Card("A hint", [self._box((*item.address, "text"), hint.text, "The advice", "B"), Row([when])])
        number = hint.round or 0
        card.add(stepper("Round", str(number or "Any"), lambda by: set_round(max(0, number + by))))
        sides: dict[str | None, str] = {None: "All", **{side.id: side.name for side in state.scenario.sides}}
        add_choice_row(
            card, "For", "T", sides, hint.side, partial(state.set_with_ids, (*item.address, "side"))
        )
        card.items += [self.last_row(), Row([Button("Done", partial(state.pick, None), "Esc")])]
        return card

    def _box(self, address: Address, text: str, invitation: str, key: str) -> Item:
        entry = self.boxes.entry(address, text, self.state.setter(*address, usual=""), prose=True)
        return entry.item(invitation, key, lines=8)
