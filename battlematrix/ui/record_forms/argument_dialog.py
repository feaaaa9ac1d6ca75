"""The dialog for a ready-made argument, whether a ruleset's or one side's own."""

from dataclasses import replace
from functools import partial

from battlematrix.battle.effects import EffectKind, kind_of
from battlematrix.battle.previews.argument_descriptions import outcome_of
from battlematrix.content.argument_rules import Change, OwnArgument, ReadyMade
from battlematrix.content.editable_plan import Plan, added, changed
from battlematrix.content.timing import ReadyWhen
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button
from battlematrix.ui.record_forms.effect_lines import (
    add_duration,
    add_effect_lines,
    add_effect_list,
    effect_of,
    new_effect_button,
)
from battlematrix.ui.record_forms.record_dialog import RecordDialog
from battlematrix.ui.record_forms.record_fields import RecordFields
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, heading

NEW_ARGUMENT: Plan = {"says": "Something happens to TARGET.", "about": "enemy", "effects": []}

_ABOUT = {
    "friend": "A friendly unit",
    "enemy": "An enemy unit",
    "place": "A place",
    "own-zone": "A place in its own zone",
    "everyone": "Everyone",
}
_WHEN = {None: "At once", "after": "Later", "enters": "The enemy comes"}
_STARTS = {None: None, "after": {"after": 1}, "enters": {"enters": "here"}}


def _can_be_argued(kind: EffectKind) -> bool:
    """A ready-made argument cannot know what there is to cancel."""
    return kind.may_be_argued and kind.subject != "effect"


class ArgumentDialog(RecordDialog):
    _shown = 0
    """The effect whose lines are showing."""

    def preview(self, record: ReadyMade) -> list[Item]:
        return [Text(f"{outcome_of(record)}.", theme.GOLD, 14)]

    def lay_out(self, fields: RecordFields, beside: Card) -> None:
        form, about = fields.form, fields["about"]
        fields.add("says")
        form.card.add(Text("TARGET stands for the unit's name.", size=12))
        form.choice("About", _ABOUT, about, lambda new: fields.set(about=new, only_if_disordered=False))
        when = fields.part("when", ReadyWhen)
        if about in ("friend", "enemy"):
            fields.add("only_if_disordered")
        if about in ("place", "own-zone") or when["enters"]:
            fields.add("radius")
        if fields.model is OwnArgument:
            fields.add("strength")
            fields.add("uses")
        cause = next((cause for cause in ("after", "enters") if cause in when.values), None)
        form.choice(
            "When", _WHEN, cause, lambda new: fields.set(when=_STARTS[new], chance=None, repeat=False)
        )
        if cause == "after":
            when.add("after", "Rounds")
        if cause:
            fields.add("chance")
            fields.add("repeat")
        self._add_effects(replace(fields, form=form.on(beside)))

    def _add_effects(self, fields: RecordFields) -> None:
        form, side, count = fields.form, fields.form.known.sides[0].id, len(fields.values["effects"])

        def put(number: int, effect: Plan | None) -> None:
            fields.put(changed(fields.values, ("effects", number), effect))

        def add(effect: Plan) -> None:
            self._shown = count
            fields.put(added(fields.values, ("effects",), effect)[0])

        effects = [
            RecordFields(form, Change, each, partial(put, number))
            for number, each in enumerate(fields.values["effects"])
        ]
        shown = self._shown = max(0, min(self._shown, count - 1))
        labels = [kind_of(effect).words(effect) for effect in map(effect_of, effects)]
        form.card.add(heading("Effects"))
        add_effect_list(form, labels, partial(setattr, self, "_shown"), shown)
        more = new_effect_button(form, side, count, add, _can_be_argued)
        form.card.add_row(
            more, Button("Remove the effect", partial(put, shown, None), "Del", enabled=count > 0)
        )
        if effects:
            form.card.add(heading(kind_of(effects[shown]["kind"]).title))
            add_effect_lines(effects[shown], side)
            add_duration(effects[shown])
