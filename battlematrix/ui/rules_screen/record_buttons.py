"""The buttons that add, change and remove the records on a page of rules."""

from typing import Any

from battlematrix.content.editable_plan import Plan
from battlematrix.interaction.panels import Button
from battlematrix.ui.app import App
from battlematrix.ui.record_forms.argument_dialog import ArgumentDialog
from battlematrix.ui.record_forms.known_words import KnownWords
from battlematrix.ui.record_forms.record_dialog import Record, RecordDialog
from battlematrix.ui.rules_screen.record_edits import (
    SECTIONS,
    Key,
    records_of,
    values_of,
    with_record,
    without_record,
)
from battlematrix.ui.rules_screen.row_dialog import RowDialog
from battlematrix.ui.rules_screen.rules_form import RulesForm
from battlematrix.ui.rules_screen.setting_descriptions import lines_for

_DIALOGS: dict[str, type[RecordDialog]] = {"rows": RowDialog, "ready_made": ArgumentDialog}


class RecordButtons:
    def __init__(self, app: App, form: RulesForm) -> None:
        self._app, self._form = app, form

    def buttons(self) -> list[Button]:
        form, section = self._form, self._form.page.section
        if form.changing != "any" or not section:
            return []
        chosen = form.record is not None
        return [
            *[Button("Move up", self._move_up, "U", enabled=bool(form.record))] * (section == "rows"),
            Button("Remove", self._remove, "X", enabled=chosen),
            Button("Change", self.change, "C", enabled=chosen),
            Button(f"Add a {SECTIONS[section].noun}", lambda: self._open(None), "A"),
        ]

    def change(self) -> None:
        if self._form.changing == "any" and self._form.record is not None:
            self._open(self._form.record)

    def _open(self, key: Key | None) -> None:
        form, section = self._form, self._form.page.section

        def read(values: Plan) -> Any:
            rules, new = with_record(form.rules, form.scenario, section, key, values)
            return records_of(rules, section)[new]

        def keep(values: Plan) -> None:
            rules, new = with_record(form.rules, form.scenario, section, key, values)
            form.adopt(rules)
            form.select(next(path for path, each in form.page.records.items() if each == new))

        noun, model, _ = SECTIONS[section]
        record = Record(noun, model, values_of(form.rules, section, key), read, keep, lines_for(section))
        _DIALOGS.get(section, RecordDialog)(self._app, KnownWords(form.rules, form.scenario), record).open()

    def _remove(self) -> None:
        form = self._form
        assert form.record is not None
        try:
            form.adopt(without_record(form.rules, form.scenario, form.page.section, form.record))
        except ValueError as error:
            form.trouble = str(error)

    def _move_up(self) -> None:
        form, rows, place = self._form, list(self._form.rules.rows), int(self._form.record or 0)
        rows.insert(place - 1, rows.pop(place))
        form.adopt(form.rules.but(rows=tuple(rows)))
        form.select(f"rows.{place - 1}")
