"""Filling in any form, with a key for each of its fields."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from typing import Any

from battlematrix.drawing import theme
from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.story.forms.form import MOST_LETTERS, Field, Form
from battlematrix.story.forms.matrix_changes import change_forms, check_changes
from battlematrix.story.view import StoryView
from battlematrix.story.words import change_words
from battlematrix.ui.widgets.card_layout import Card, Item, Text
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

KEYS = "123456789QWERTYUIOPASDFGJKLZXCVBNM"
_FIELD_KEYS = (*"1234567890", *(f"Ctrl+{digit}" for digit in "123456789"))
"""No letters, since in a form a letter is always typed."""
_SHORT = 26
_NTH = ("First", "Second", "Third")


class Composer:
    def __init__(
        self, view: StoryView, form: Form, done: Callable[[Any], object], cancel: Command, opened_by: str = ""
    ) -> None:
        self._view, self._form, self._done, self._cancel = view, form, done, cancel
        self._values: dict[str, Any] = {}
        self._entries = {
            field.name: [
                TextBox(getattr(form.action, field.name) or "", most=MOST_LETTERS) for _ in range(field.most)
            ]
            for field in form.fields
            if field.kind in ("text", "lines")
        }
        self._picking: Field | None = None
        self._inner: Composer | None = None
        self._first, self._trouble = 0, ""
        asked = [field for field in form.fields if field.least]
        if asked and asked[0].kind == "text":
            self._entries[asked[0].name][0].start(opened_by)

    @property
    def action(self) -> Any:
        typed = {
            name: tuple(e.text.strip() for e in boxes if e.text.strip())
            for name, boxes in self._entries.items()
        }
        texts = {f.name: "".join(typed[f.name]) for f in self._form.fields if f.kind == "text"}
        return self._form.filled(**(self._values | typed | texts))

    @property
    def written(self) -> bool:
        return any(entry.text.strip() for boxes in self._entries.values() for entry in boxes)

    def card(self, private: bool, draw_the_curtain: Command) -> Card:
        if self._inner:
            return self._inner.card(private, draw_the_curtain)
        if self._picking:
            return self._changes() if self._picking.kind == "changes" else self._choices(self._picking)
        form, action, keys = self._form, self.action, iter(_FIELD_KEYS)
        items: list[Item] = [Text(self._view.stage.point, theme.GOLD, 14), Text(form.hint)]
        fields = [field for field in form.fields if private or not field.private]
        boxes = [entry for field in fields for entry in self._entries.get(field.name, ())]
        for entry, following in zip(boxes, [*boxes[1:], None], strict=False):
            entry.following = following
        for field in form.fields:
            if field not in fields:
                confide = partial(self._confide, field, draw_the_curtain)
                if field.kind == "text":
                    items.append(Row([Button("Add a secret truth, behind the curtain", confide, next(keys))]))
            elif field.name in self._entries:
                tall = 3 if field.name in ("text", "truth") else 1
                captions = (
                    [f"{nth} {field.label.lower()}" for nth in _NTH]
                    if field.kind == "lines"
                    else [field.label]
                )
                for caption, entry in zip(captions, self._entries[field.name], strict=False):
                    items.append(captioned_box(caption, next(keys), entry, lines=tall))
            else:
                items += self._items(field, getattr(action, field.name), action, next(keys))
        price = f" for {form.cost} coin{'s' * (form.cost > 1)}" * bool(form.cost)
        last = [
            Button(form.label + price, self._submit, "Enter", True),
            Button("Cancel", self._cancel, "Esc"),
        ]
        title = f"{self._view.name_of(self._view.seat)}: {form.label[0].lower()}{form.label[1:]}"
        box = next((each for each in boxes if not each.text), boxes[0]) if boxes else None
        letters: dict[str, Command] = dict.fromkeys(ascii_uppercase, box.start) if box else {}
        return Card(title, [*items, Text(self._trouble, theme.WARNING), Row(last)], letters)

    def _confide(self, field: Field, draw_the_curtain: Command) -> None:
        self._entries[field.name][0].start()
        draw_the_curtain()

    def _items(self, field: Field, value: Any, action: Any, key: str) -> list[Item]:
        if field.kind == "flag":
            return [
                Row(
                    [
                        Button(
                            field.label, partial(self._values.update, {field.name: not value}), key, on=value
                        )
                    ]
                )
            ]
        choose = partial(self._pick, field)
        if field.kind == "changes":
            made = [Text(f"→ {change_words(self._view, change)}", theme.GOLD) for change in value]
            undo = Button("Drop the last", partial(self._values.update, changes=value[:-1]), "Del")
            add = Button("Add a change to the matrix", choose, key, enabled=len(value) < field.most)
            return [*made, Row([add, *[undo] * bool(value)])]
        labels = {choice.value: choice.label for choice in field.choices_for(action)}
        picked = [labels[each] for each in (value if field.kind == "some" else [value]) if each in labels]
        words = ", ".join(picked) or "none"
        if field.name == "topic" and len(words) > _SHORT + 8:
            return [Text(words, theme.GOLD, 14), Row([Button("Choose another", choose, key)], field.label)]
        if len(field.label) > 14:
            return [Text(field.label), Row([Button(words, choose, key)])]
        return [Row([Button(words, choose, key)], field.label)]

    def _pick(self, field: Field | None) -> None:
        self._picking, self._first, self._trouble = field, 0, ""

    def _choices(self, field: Field) -> Card:
        action = self.action
        choices, value = field.choices_for(action), getattr(action, field.name)
        picked = list(value) if field.kind == "some" else [value]
        short = all(len(choice.label) <= _SHORT for choice in choices)
        page = len(KEYS) if short else 9
        buttons = []
        for choice, key in zip(choices[self._first : self._first + page], KEYS, strict=False):
            on = choice.value in picked
            place = f"({picked.index(choice.value) + 1}) " if on and field.kind == "some" else ""
            buttons.append(
                Button(place + choice.label, partial(self._choose, field, choice.value), key, on=on)
            )
        rows: list[Item] = [Row(buttons)] if short else [Row([button]) for button in buttons]
        last = [Button("Done", partial(self._pick, None), "Enter", True)]
        last.append(Button("Clear", partial(self._values.update, {field.name: type(value)()}), "Del"))
        if len(choices) > page:
            following = self._first + page if self._first + page < len(choices) else 0
            last.append(Button("More", partial(setattr, self, "_first", following), "→"))
        return Card(field.label, [*rows, Row(last)], {"Esc": partial(self._pick, None)})

    def _choose(self, field: Field, value: str | int) -> None:
        if field.kind == "one":
            self._values |= {
                each.name: type(getattr(self._form.action, each.name))() for each in self._after(field)
            }
            self._values[field.name], self._picking = value, None
            return
        picked = getattr(self.action, field.name)
        toggled = tuple(each for each in picked if each != value) if value in picked else (*picked, value)
        self._values[field.name] = toggled[: field.most]

    def _after(self, field: Field) -> list[Field]:
        """The fields whose choices depend on this one, however distantly."""
        nearest = [each for each in self._form.fields if each.after == field.name]
        return [*nearest, *(later for each in nearest for later in self._after(each))]

    def _changes(self) -> Card:
        def add(change: Any) -> None:
            self._values["changes"] = (*self.action.changes, *check_changes(self._view, (change,)))
            self._inner = self._picking = None

        def start(form: Form, key: str) -> None:
            self._inner = Composer(self._view, form, add, partial(setattr, self, "_inner", None), key)

        kinds = zip(change_forms(self._view), KEYS, strict=False)
        buttons = [Button(form.label, partial(start, form, key), key) for form, key in kinds]
        back = Button("Back", partial(self._pick, None), "Esc")
        return Card("What changes, if it succeeds?", [Row(buttons), Row([back])])

    def _submit(self) -> None:
        action = self.action
        blank = next(
            (f for f in self._form.fields if f.kind == "text" and f.least and not getattr(action, f.name)),
            None,
        )
        if blank:
            self._entries[blank.name][0].start()
            return
        try:
            self._done(self._form.checked(action))
        except Refused as error:
            self._trouble = str(error)
