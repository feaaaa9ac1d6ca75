"""The lines for an effect in a file. They come from its kind's own form, as in an argument."""

from collections.abc import Callable, Sequence
from functools import partial

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.effects import EffectKind, all_kinds, kind_of
from battlematrix.battle.previews.effect_draft import DraftState, EffectDraft, FieldOptions
from battlematrix.content import limits
from battlematrix.content.argument_rules import Change
from battlematrix.content.editable_plan import Plan
from battlematrix.content.setting_titles import capital
from battlematrix.content.word_parsing import keyword
from battlematrix.content.yaml_writer import as_typed
from battlematrix.interaction.panels import Button
from battlematrix.ui.record_forms.form_card import FormCard, pick_one
from battlematrix.ui.record_forms.record_fields import RecordFields

_CHOSEN = (*Change.model_fields, "hidden", "feature")
"""What a kind's form may set, where the file has such a key. Places are set by pointing."""


def effect_of(fields: RecordFields) -> Effect:
    has = fields.model.model_fields
    given = {name: fields[name] for name in _CHOSEN if name in has and fields[name] is not None}
    kind = kind_of(given["kind"])
    if kind.whats and given.get("what") not in kind.whats:
        given["what"] = kind.whats[0]  # The file has a mistake here, which the reader reports.
    return Effect(**given, target=Target(side=fields["side"] if "side" in has else None))


def add_effect_lines(fields: RecordFields, side: str) -> None:
    """Adds what the effect does, but not where or for how long. `side` is whose it is."""
    form, effect, has = fields.form, effect_of(fields), fields.model.model_fields
    draft = EffectDraft(
        form.known.view, side, False, DraftState(effect=effect, existing=bool(effect.feature))
    )

    def change(method: Callable[..., object], *arguments: object) -> None:
        method(*arguments)
        after = _in_file(draft.effect)
        if kind_of(effect).needs_what:
            after["what"] = after["what"] or keyword(after["value"])
        fields.set(**{name: after[name] for name in after if name in has and after[name] != fields[name]})

    def add_choice(each: FieldOptions) -> None:
        labels = {value: capital(label) for value, label in each.options.items()}
        form.choice(each.caption, labels, each.now, partial(change, each.pick))

    for each in draft.details():
        if each.name in has:
            add_choice(each)
    if draft.invitation:
        form.text(draft.invitation, effect.value, partial(change, draft.name))
    if draft.picks_rule:
        pick = partial(form.app.navigator.pick_rule, form.known.rules, partial(change, draft.change_rule))
        form.card.add_row(form.button("Choose the rule", pick))
    if kind_of(effect).subject == "ground":
        _add_spreading(fields)
    elif draft.amount:
        shown = as_typed(fields.values.get("by", 0))
        form.number("Amount", shown, fields.number_setter("by"), partial(change, draft.step), "")


def _add_spreading(fields: RecordFields) -> None:
    """The inches by which terrain grows and drifts."""
    drift = fields["drift"] or (0, 0)

    def add_drift(axis: int, caption: str) -> None:
        def put(inches: object) -> None:
            new = [inches or 0 if each == axis else drift[each] for each in (0, 1)]
            fields.set(drift=new if any(each not in (0, "0") for each in new) else None)

        fields.form.number(caption, as_typed(drift[axis]), put, lambda by: put(drift[axis] + by), "")

    fields.add("by", "Grows by")
    add_drift(0, "Drifts right")
    add_drift(1, "Drifts down")


def add_duration(fields: RecordFields) -> None:
    kind = kind_of(fields["kind"])
    if "lasts" in fields.values or (kind.subject != "nothing" and kind.may_last):
        fields.add("lasts")


def add_effect_list(
    form: FormCard, labels: Sequence[str], show: Callable[[int], object], shown: int = -1
) -> None:
    for number, label in enumerate(labels):
        form.card.add_row(Button(capital(label), partial(show, number), on=number == shown))
    if labels:
        form.card.keys["Space"] = partial(show, (shown + 1) % len(labels))


def new_effect_button(
    form: FormCard,
    side: str,
    count: int,
    add: Callable[[Plan], object],
    fits: Callable[[EffectKind], bool] = bool,
) -> Button:
    def begin(kind: EffectKind) -> None:
        effect, blank = _in_file(kind.new(form.known.view, side)), _in_file(Effect(kind=kind.name))
        add({"kind": kind.name} | {name: value for name, value in effect.items() if value != blank[name]})

    kinds = [(kind.title, partial(begin, kind)) for kind in all_kinds() if fits(kind)]
    choose = partial(pick_one, form.app, "What happens?", kinds)
    return form.button("Add an effect", choose, enabled=count < limits.EFFECTS)


def _in_file(effect: Effect) -> Plan:
    return {name: getattr(effect, name) for name in _CHOSEN} | {"side": effect.target.side}
