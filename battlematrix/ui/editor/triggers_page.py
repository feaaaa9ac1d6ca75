"""The editor's page for the timetable and traps: the list of triggers, and the form of one."""

from collections.abc import Callable
from functools import partial

from battlematrix.battle.effects import kind_of
from battlematrix.battle.triggers.armed import trigger_in_file
from battlematrix.battle.triggers.words import trigger_words
from battlematrix.content import limits
from battlematrix.content.editable_outlines import Shape
from battlematrix.content.editable_plan import Plan
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.timing import NARROWED_BY, Cause, When
from battlematrix.content.triggers import Trigger
from battlematrix.drawing import theme
from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.editor.trigger_effect_form import add_effect_form
from battlematrix.ui.record_forms.effect_lines import add_effect_list, new_effect_button
from battlematrix.ui.record_forms.form_card import pick_one
from battlematrix.ui.record_forms.record_fields import RecordFields
from battlematrix.ui.widgets.panel_layout import Card, Text, heading

_AREA = "area"
_CAUSES = {
    "round": "A round begins",
    "after": "Some rounds have passed",
    _AREA: "Troops enter an area",
    "enters": "Troops enter terrain",
    "holds": "An objective is taken",
    "lost": "A unit is lost",
    "revealed": "A unit is revealed",
}
_NAMED: dict[str, tuple[str, Vocabulary, str]] = {
    "enters": ("Terrain", "feature", "Give the terrain a name first, on its own page."),
    "holds": ("Objective", "known objective", "Add an objective first, on the page of zones."),
    "lost": ("Unit", "unit", "Build an army first."),
    "revealed": ("Unit", "unit", "Build an army first."),
}
"""For a cause that takes a name: its caption, where the names come from, and what to do if there are none."""
_TAKEN = "NDCY"


class TriggersPage(EditorPage):
    advice = "A trigger holds its effects until its moment: dusk, an air strike, a minefield, a bridge that is blown."

    def card(self) -> Card:
        state, picked = self.state, self.state.picked
        if picked is None:
            return self._list()
        card = Card("Trigger" if picked.sort == "triggers" else kind_of(picked.within(state.scenario)).title)
        form, above = self.form(card, _TAKEN), Selectable(picked.address[:2])
        if picked.sort == "triggers":
            self._add_trigger_form(state.fields(form, Trigger, picked.address), picked)
        else:
            add_effect_form(state, form, picked)
        done = Button("Done", partial(state.pick, None if picked == above else above), "Enter", primary=True)
        card.add_row(*self.last_row().buttons, *[done] * (state.pen is None))
        card.keys |= {each.key: each.press for each in self.corner_row().buttons}
        return card

    def _list(self) -> Card:
        state, card = self.state, Card("Timetable and traps")
        triggers = dict(enumerate(state.scenario.triggers))
        room = len(triggers) < limits.TRIGGERS
        timed = sorted(
            (n for n, each in triggers.items() if each.when.is_timed),
            key=lambda n: triggers[n].when.first_round(),
        )

        def line(number: int, start: str = "") -> Row:
            trigger = triggers[number]
            label = f"{start}{trigger.name}{' (secret)' * bool(trigger.known_to)}"
            return Row([Button(label, partial(state.pick, Selectable(("triggers", number))))])

        add_timed = partial(self._add, "Event", {"round": min(2, state.scenario.rounds)})
        draw_trap = partial(
            state.draw_area, "Trap", lambda shape: self._add("Trap", {"enters": shape.listed})
        )
        add_other = partial(_choose_cause, state, partial(self._add, "Event"))
        card.add(
            heading("At a set time"), *(line(n, f"Round {triggers[n].when.first_round()}: ") for n in timed)
        )
        card.add_row(Button("Add to the timetable", add_timed, "T", enabled=room))
        card.add(heading("When something happens"), *(line(n) for n in triggers if n not in timed))
        card.add_row(Button("Draw a trap", draw_trap, "W", enabled=room, on=bool(state.pen)))
        card.add_row(Button("Add another kind", add_other, "A", enabled=room))
        return card

    def _add(self, name: str, when: Plan) -> None:
        """Adds a trigger, and opens its name for typing."""
        state, count = self.state, len(self.state.scenario.triggers)
        state.add(("triggers",), {"name": name, "when": when, "effects": []})
        if len(state.scenario.triggers) > count:
            self.boxes.entry("Name", name, partial(state.rename, ("triggers", count))).start_unasked()

    def _add_trigger_form(self, fields: RecordFields, item: Selectable) -> None:
        state, form, card = self.state, fields.form, fields.form.card
        trigger: Trigger = item.within(state.scenario)
        if sound := state.is_sound(item):
            card.add(Text(trigger_words(state.preview.view, trigger_in_file(trigger)), theme.GOLD, 12))
        add = partial(state.add, (*item.address, "effects"))
        more = new_effect_button(
            form, UMPIRE, len(trigger.effects), add
        )  # First, so that its key is always A.
        card.add(self.boxes.line("Name", "N", trigger.name, partial(state.rename, item.address)))
        self._add_when(fields.part("when", When), trigger.when)
        fields.add("chance", "On a roll")
        fields.add("repeat")
        seats = {"": "Everyone", **form.known.of("side"), UMPIRE: "The umpire"}
        form.choice("Known to", seats, trigger.known_to or "", fields.setter("known_to"))
        card.add(heading("What happens"))
        labels = [kind_of(each).words(each) if sound else kind_of(each).title for each in trigger.effects]
        add_effect_list(form, labels, lambda n: state.pick(Selectable((*item.address, "effects", n))))
        card.add_row(more)

    def _add_when(self, fields: RecordFields, when: When) -> None:
        state, form = self.state, fields.form
        cause: Cause | None = next(iter(when.causes), None)
        sort = _AREA if cause == "enters" and isinstance(when.enters, tuple) else cause

        def put(new: Plan) -> None:
            kept = [key for each, keys in NARROWED_BY.items() if each in new for key in keys]
            fields.put(new | {key: fields.values[key] for key in kept if key in fields.values})

        def redraw(shape: Shape) -> None:
            put({"enters": shape.listed})

        form.opener(
            "When",
            form.key_for("When"),
            _CAUSES.get(sort or "", "Choose"),
            partial(_choose_cause, state, put),
        )
        if cause is None:
            return
        if sort == _AREA:
            draw = partial(state.draw_area, "The area", redraw)
            form.opener("Area", form.key_for("Area"), "Draw it again", draw, on=bool(state.pen))
        elif cause in _NAMED:
            caption, vocabulary, _ = _NAMED[cause]
            form.choice(caption, form.known.of(vocabulary), fields[cause], fields.setter(cause))
        else:
            fields.add(cause, "Round" if cause == "round" else "Rounds")
        for key in ("side", "type", "trait"):
            if key in NARROWED_BY[cause] or key in fields.values:
                fields.add(key)


def _choose_cause(state: EditorState, put: Callable[[Plan], object]) -> None:
    """Asks what sets a trigger off, and then for the area or the name that goes with that."""

    def chosen(cause: str) -> None:
        if cause == _AREA:
            state.draw_area("The area", lambda shape: put({"enters": shape.listed}))
        elif cause not in _NAMED:
            put({cause: 1})
        else:
            caption, vocabulary, advice = _NAMED[cause]
            if options := [
                (name, partial(put, {cause: name})) for name in state.preview.known.of(vocabulary)
            ]:
                pick_one(state.app, caption, options)
            else:
                state.refusal = advice

    pick_one(state.app, "When?", [(label, partial(chosen, cause)) for cause, label in _CAUSES.items()])
