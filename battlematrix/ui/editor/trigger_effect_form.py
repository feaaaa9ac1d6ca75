"""The form for one effect of a trigger: what it does, whom it falls on, where, and for how long."""

from functools import partial

from battlematrix.battle.effects import kind_of
from battlematrix.battle.triggers.armed import effect_in_file
from battlematrix.battle.triggers.words import effect_words
from battlematrix.content.editable_outlines import Figure, Shape
from battlematrix.content.setting_titles import capital
from battlematrix.content.triggers import TriggerEffect
from battlematrix.content.word_parsing import keyword
from battlematrix.drawing import theme
from battlematrix.engine.seats import UMPIRE
from battlematrix.ui.editor.editor_state import EditorState, Pen
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.effect_lines import add_duration, add_effect_lines
from battlematrix.ui.record_forms.form_card import FormCard
from battlematrix.ui.record_forms.record_fields import RecordFields
from battlematrix.ui.widgets.panel_layout import Text, heading


def add_effect_form(state: EditorState, form: FormCard, item: Selectable) -> None:
    effect: TriggerEffect = item.within(state.scenario)
    when, kind = state.scenario.triggers[int(item.address[1])].when, kind_of(effect)
    fields = state.fields(form, TriggerEffect, item.address)
    if state.is_sound(item):
        words = effect_words(state.preview.view, effect_in_file(effect), when)
        form.card.add(Text(f"{capital(words)}.", theme.GOLD, 12))
    if kind.subject == "ground":
        features = {"": "New terrain", **form.known.of("feature")}
        form.choice("Changes", features, effect.feature, partial(_change_feature, fields))
    elif kind.subject == "effect":
        names = [each.name for each in state.scenario.conditions] + [
            each.name for each in state.scenario.triggers
        ]
        form.choice("Ends", {keyword(name): name for name in names}, effect.what, fields.setter("what"))
    add_effect_lines(fields, UMPIRE)
    add_duration(fields)
    if kind.subject == "ground" and not effect.feature:
        terrain = state.scenario.rules.terrain.get(effect.what)
        _add_place(state, fields, "line" if terrain and terrain.shape == "line" else "area", "Outline")
    elif kind.subject == "troops":
        form.card.add(heading(capital(kind.its_troops)))
        if not any("unit" in keys for keys in kind.needs):
            otherwise = "those who set it off" if when.has_troops else "everyone"
            form.card.add(Text(f"With none of these, {otherwise}.", size=12))
        for key in ("unit", "side", "type"):
            fields.add(key)
        _add_place(state, fields, "area", "In an area")
    if kind.subject == "place" or kind.may_name_a_place:
        _add_place(state, fields, "spot", "Place")


def _change_feature(fields: RecordFields, name: str) -> None:
    what = fields["what"] or ("" if name else kind_of(fields["kind"]).start["what"])
    fields.set(feature=name, what=what, area=None, line=None)


def _add_place(state: EditorState, fields: RecordFields, figure: Figure, caption: str) -> None:
    """A line that takes up the pen, or clears what was drawn."""
    key = "at" if figure == "spot" else figure

    def put(shape: Shape) -> None:
        if figure == "spot":
            fields.set(at=shape.listed[0])
        else:
            fields.set(**{"area": None, "line": None, key: shape.listed})

    def take() -> None:
        if figure == "area":
            state.draw_area(caption, put)
        else:
            state.take_pen(Pen(caption, figure, put), state.picked)

    form, drawing = fields.form, bool(state.pen and state.pen.name == caption)
    if key in fields.values:
        form.opener(caption, form.key_for(caption), "Take it away", partial(fields.setter(key), None))
    else:
        form.opener(
            caption, form.key_for(caption), "Point at it" if figure == "spot" else "Draw it", take, drawing
        )
