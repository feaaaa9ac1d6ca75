"""A dialog that adds or changes one record: a row, a weapon, a troop type, terrain or a ready-made argument."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from battlematrix.content.base_model import Model
from battlematrix.content.editable_plan import Plan, changed
from battlematrix.content.setting_titles import capital
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.record_forms.form_card import FormCard
from battlematrix.ui.record_forms.form_lines import TextFields
from battlematrix.ui.record_forms.known_words import KnownWords
from battlematrix.ui.record_forms.record_fields import RecordFields
from battlematrix.ui.widgets.panel_layout import Card, Columns, Item, Text


@dataclass(frozen=True)
class Record:
    """One record, and what its owner does with it."""

    noun: str
    model: type[Model]
    values: Plan
    """As a file has it. One that a file lists under its name has that as `name`."""
    read: Callable[[Plan], Any]
    """Gives the model, or raises a ValueError that is fit to show."""
    keep: Callable[[Plan], object]
    hints: Mapping[str, str] = field(default_factory=dict)
    """What each field means."""


class RecordDialog(Dialog):
    at_top = True

    def __init__(self, app: App, known: KnownWords, record: Record) -> None:
        super().__init__(self._card, 1000, over=app.dialog)
        self._app, self.known, self._record, self._boxes = app, known, record, TextFields()
        self._history = [record.values]
        self._review()

    def open(self) -> None:
        self._app.lay_over(self)
        if "name" not in self._record.values:
            self._boxes.entry("Name", "", self._rename).start_unasked()

    def lay_out(self, fields: RecordFields, beside: Card) -> None:
        """Adds the lines after the name, and whatever goes beside them."""
        for name in fields.model.model_fields:
            if name != "name":
                fields.add(name)
                if hint := self._record.hints.get(name):
                    beside.add(Text(f"{fields.caption(name)}: {hint}"))

    def preview(self, record: Any) -> list[Item]:
        """What the record does, while it is sound."""
        return []

    def _put(self, values: Plan) -> None:
        self._history.append(values)
        self._review()

    def _undo(self) -> None:
        self._history[1:] = self._history[1:-1]
        self._review()

    def _rename(self, name: str) -> None:
        self._put(changed(self._history[-1], ("name",), name or None))

    def _review(self) -> None:
        values = self._history[-1]
        try:
            # A new one is shown before it has a name.
            record = self._record.read({"name": f"this {self._record.noun}"} | values)
        except ValueError as error:
            self._preview, self._trouble = [], capital(str(error))
        else:
            self._preview = self.preview(record)
            self._trouble = "" if values.get("name") else "It needs a name."

    def _card(self) -> Card:
        record, values = self._record, self._history[-1]
        card, beside = (
            Card(capital(record.noun) if "name" in record.values else f"A new {record.noun}"),
            Card(""),
        )
        form = FormCard(self._app, card, self._boxes, self.known, letters=42)
        form.text("Name", values.get("name", ""), self._rename)
        beside.add(*self._preview, Text(self._trouble, theme.WARNING, 14))
        self.lay_out(RecordFields(form, record.model, values, self._put), beside)
        buttons = [
            Button("Done", self._finish, "Enter", primary=True, enabled=not self._trouble),
            Button("Undo", self._undo, "Ctrl+Z", enabled=len(self._history) > 1),
            Button("Cancel", self._close, "Esc"),
        ]
        card.items = [Columns([card.items, beside.items]), Row(buttons)]
        card.keys |= beside.keys
        return card

    def _close(self) -> None:
        self._app.lay_over(self._over)

    def _finish(self) -> None:
        # The click may itself have finished typing something wrong.
        if not self._trouble:
            self._close()
            self._record.keep(self._history[-1])
