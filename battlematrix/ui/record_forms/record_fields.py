"""The lines of one record's form. Each follows from how the file reader takes that field."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from battlematrix.content.base_model import Model
from battlematrix.content.editable_plan import Plan, changed
from battlematrix.content.number_parsing import parse_fixed_rate, parse_length
from battlematrix.content.plan_checks import parsed
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Either, Form, Many, Single
from battlematrix.content.yaml_writer import as_typed
from battlematrix.ui.record_forms.form_card import FormCard
from battlematrix.ui.record_forms.form_lines import length_text, length_typed
from battlematrix.ui.record_forms.known_words import label_of

_CAPTIONS = {
    "fixed": "Fixed move",
    "variable": "Variable move",
    "symbol": "Drawn as",
    "look": "Drawn as",
    "only_if_disordered": "Only if Disordered",
    "by": "Add to the die",
    "repeat": "Repeats",
}
_BLANKS = {
    "chance": "Certain",
    "lasts": "For good",
    "height": "No top",
    "look": "Itself",
    "side": "Any",
    "type": "Any",
    "unit": "Any",
    "weapon": "Usual",
}
"""What it means to leave a field out."""
_USUAL_NEED = 4
_NO_OR_YES = {False: "No", True: "Yes"}


@dataclass(frozen=True)
class RecordFields:
    form: FormCard
    model: type[Model]
    values: Plan
    """The record as a file has it."""
    put: Callable[[Plan], object]

    def __getitem__(self, name: str) -> Any:
        """A field as it would be read, or its default."""
        if name in self.values:
            return parsed(record_of(self.model).fields[name], self.values[name])
        field = self.model.model_fields[name]
        return None if field.is_required() else field.default

    def set(self, **changes: Any) -> None:
        """Sets fields as one step. Those at their defaults are left out."""
        values = self.values
        for name, value in changes.items():
            default = self.model.model_fields[name].default
            values = changed(values, (name,), None if value in (default, "", []) else value)
        self.put(values)

    def setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.set(**{name: value})

    def number_setter(self, name: str) -> Callable[[str], None]:
        """Takes a number as the window writes it: `−1`, or a need of `4+`."""
        return lambda text: self.set(**{name: text.replace("−", "-").removesuffix("+")})

    def caption(self, name: str) -> str:
        return _CAPTIONS.get(name) or label_of(name.replace("_", "-"))

    def part(self, name: str, model: type[Model]) -> "RecordFields":
        """The fields of a record inside this one."""
        inner = self.values.get(name)
        return RecordFields(self.form, model, inner if isinstance(inner, dict) else {}, self.setter(name))

    def add(self, name: str, caption: str = "", blank: str = "") -> None:
        """Adds a field's line to the card. `blank` says what it means to leave it out."""
        caption = caption or self.caption(name)
        reader, blank = record_of(self.model).fields[name], blank or _BLANKS.get(name, "")
        optional = not self.model.model_fields[name].is_required() and self._default(name) in (None, "")
        first, *others = reader.forms if isinstance(reader, Either) else [reader]
        if isinstance(first, Many):
            self._add_words(name, caption, first)
        elif isinstance(first, Single) and (labels := self._labels(first)):
            nothing = {self._default(name): blank or "None"} if optional else {}
            self._add_choice(name, caption, nothing | labels, others)
        elif isinstance(first, Single) and first.within:
            self._add_number(name, caption, first, blank)
        else:
            is_length, app = isinstance(first, Single) and first.parse is parse_fixed_rate, self.form.app
            shown = as_typed(self.values.get(name, ""))
            if is_length and (rate := self[name]):
                shown = length_text(app, rate["plus"])
            put = self.setter(name)
            self.form.text(
                caption, shown, lambda text: put(length_typed(app, text) if is_length else text), blank
            )

    def _default(self, name: str) -> Any:
        return self.model.model_fields[name].default

    def _labels(self, reader: Single) -> dict[Any, str]:
        if reader.choices == ("true", "false"):
            return _NO_OR_YES
        if reader.vocabulary:
            return self.form.known.of(reader.vocabulary)
        return {each: label_of(each) for each in reader.choices}

    def _add_choice(self, name: str, caption: str, labels: Mapping[Any, str], others: list[Form]) -> None:
        """`others` may have a list, for a switch that can be set for only some, such as `impassable`."""
        now = self[name]
        self.form.choice(caption, labels, False if isinstance(now, tuple) else now, self.setter(name))
        for reader in others:
            if isinstance(reader, Many) and now is not True:
                self._add_words(name, "Closed to", reader)

    def _add_words(self, name: str, caption: str, reader: Many) -> None:
        vocabulary = reader.item.vocabulary if isinstance(reader.item, Single) else None
        known = self.form.known.of(vocabulary) if vocabulary else {}
        self.form.words(caption, known, self[name] or (), self.setter(name), vocabulary == "trait asked for")

    def _add_number(self, name: str, caption: str, reader: Single, blank: str) -> None:
        app, now, within, is_length = self.form.app, self[name], reader.within, reader.parse is parse_length
        assert within
        may_be_none = self._default(name) is None

        def step(by: int) -> None:
            if now is None:
                self.set(**{name: _USUAL_NEED if within.most < 10 else max(1, round(within.least))})
            elif within.least <= now + by <= within.most:
                self.set(**{name: now + by})
            elif may_be_none:
                self.set(**{name: None})

        def typed(text: str) -> None:
            self.number_setter(name)(length_typed(app, text) if is_length else text)

        shown = as_typed(self.values.get(name, "")) if now is None else as_typed(now)
        shown = length_text(app, now) if is_length and now is not None else shown
        self.form.number(caption, shown, typed, step, blank)
