"""A form being filled in. It outlives the view, since others go on acting while its player writes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Command, Item, Options, Panel, Row, TextField
from battlematrix.remarks import Remark
from battlematrix.story.actions import Change
from battlematrix.story.forms.form import MOST_LETTERS, Field, Form
from battlematrix.story.forms.matrix_changes import change_forms, check_changes
from battlematrix.story.view import StoryView
from battlematrix.story.words import change_words

_ONE_LINE = 100
_FEW, _SHORT = 9, 26
"""So many choices, of so many letters, are shown as buttons."""


def priced(form: Form) -> str:
    return form.label + (f" {'●' * form.cost}" if 0 < form.cost < 4 else f" ● {form.cost}" * bool(form.cost))


class Draft:
    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._lines: dict[tuple[str, int], str] = {}
        self._changes: dict[Change, str] = {}
        self._changing: tuple[str, Draft] | None = None

    @property
    def written(self) -> bool:
        return bool(self._changes) or any(text.strip() for text in self._lines.values())

    def action(self, form: Form) -> Any:
        """A choice that is no longer on offer is left out."""
        values: dict[str, Any] = {}
        for field in form.fields:
            name = field.name
            value = self._values.get(name, getattr(form.action, name))
            offered = [choice.value for choice in field.choices_for(form.filled(**values))]
            if field.kind == "text":
                values[name] = self._lines.get((name, 0), value)
            elif field.kind == "lines":
                values[name] = tuple(filter(None, (self._lines.get((name, n)) for n in range(field.most))))
            elif field.kind == "changes":
                values[name] = tuple(self._changes)
            elif field.kind == "some":
                values[name] = tuple(each for each in value if each in offered)
            else:
                values[name] = value if field.kind == "flag" or value in offered else type(value)()
        return form.filled(**values)

    def sheet(self, view: StoryView, form: Form, send: Button, back: Command) -> Panel:
        if self._changing:
            label, inner = self._changing
            if kind := next((each for each in change_forms(view) if each.label == label), None):
                add = Button("Add it", partial(self._add, view, kind, inner))
                return inner.sheet(view, kind, add, partial(setattr, self, "_changing", None))
        action = self.action(form)
        items = [item for field in form.fields for item in self._items(view, field, action)]
        hint = Remark(form.hint or "Are you sure?" * (not form.fields))
        return Panel(form.label, [hint, *items], send, [Button("Back", back)], tall=len(items) > 2)

    def _items(self, view: StoryView, field: Field, action: Any) -> Iterator[Item]:
        name, value = field.name, getattr(action, field.name)
        labels = {str(choice.value): choice.label for choice in field.choices_for(action)}
        if field.kind == "text":
            label = field.label + ", for you and the referee alone" * field.private
            most = _ONE_LINE if isinstance(action, Change) else MOST_LETTERS
            yield TextField(label, value, partial(self._write, name, 0), most)
        elif field.kind == "lines":
            for n in range(field.most):
                text = self._lines.get((name, n), "")
                yield TextField(f"{field.label} {n + 1}", text, partial(self._write, name, n), _ONE_LINE)
        elif field.kind == "flag":
            yield Row([Button(field.label, partial(self._values.update, {name: not value}), on=value)])
        elif field.kind == "one":
            options = labels if field.least else {"": "None", **labels}
            yield Options(
                field.label, options, str(value or ""), partial(self._choose, field, action), folded=True
            )
        elif field.kind == "some":
            yield from self._several(field, action, labels)
        else:
            if len(self._changes) < field.most:
                kinds = {"": "Add a change…", **{each.label: each.label for each in change_forms(view)}}
                yield Options("If it succeeds", kinds, "", self._start_a_change, folded=True)
            made = self._changes.items()
            yield Row([Button(f"{words} ✕", partial(self._changes.pop, each)) for each, words in made])

    def _several(self, field: Field, action: Any, labels: dict[str, str]) -> Iterator[Item]:
        picked = [*map(str, getattr(action, field.name))]
        choose = partial(self._choose, field, action)

        def button(value: str) -> Button:
            on = value in picked
            place = f"({picked.index(value) + 1}) " if on and field.least else ""
            return Button(
                place + labels[value], partial(choose, value), enabled=on or len(picked) < field.most, on=on
            )

        if len(labels) <= _FEW and all(len(label) <= _SHORT for label in labels.values()):
            yield Row([*map(button, labels)], field.label)
            return
        rest = {value: label for value, label in labels.items() if value not in picked}
        if room := bool(rest) and len(picked) < field.most:
            yield Options(field.label, {"": "Add one…", **rest}, "", choose, folded=True)
        yield Row([*map(button, picked)], field.label * (not room))

    def _write(self, name: str, line: int, text: str) -> None:
        self._lines[name, line] = text

    def _choose(self, field: Field, action: Any, text: str) -> None:
        value = next((each.value for each in field.choices if str(each.value) == text), None)
        old = getattr(action, field.name)
        if field.kind == "one":
            self._values[field.name] = type(old)() if value is None else value
        elif value is not None:
            self._values[field.name] = tuple(e for e in old if e != value) if value in old else (*old, value)

    def _start_a_change(self, label: str) -> None:
        self._changing = (label, Draft()) if label else None

    def _add(self, view: StoryView, kind: Form, inner: "Draft") -> None:
        (change,) = check_changes(view, (kind.checked(inner.action(kind)),))
        if change in self._changes:
            raise Refused("The argument has that change already.")
        self._changes[change], self._changing = change_words(view, change), None
