"""The state of the rules screen: the page, the selected setting, and what has been changed."""

import re
from collections.abc import Mapping
from typing import Literal

from battlematrix.content.rule_settings import (
    Setting,
    differences,
    next_value,
    setting_at,
    settings_of,
    with_setting,
)
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Scenario
from battlematrix.ui.rules_screen.page_contents import SettingsPage, pages_of
from battlematrix.ui.rules_screen.record_edits import Key, faults_in
from battlematrix.ui.rules_screen.setting_descriptions import has_unit, value_of
from battlematrix.ui.widgets.text_box import TextBox

Changing = Literal["none", "one", "any"]

_LONGEST_VALUE = 20


class RulesForm:
    def __init__(
        self,
        rules: Ruleset,
        changing: Changing,
        centimetres: bool,
        usual: Ruleset | None = None,
        changed_by: Mapping[str, str] | None = None,
        scenario: Scenario | None = None,
    ) -> None:
        self.changing, self.scenario = changing, scenario
        self.earlier: list[Ruleset] = []
        self.faults: dict[str, str] = {}
        """What is wrong with a row or a ready-made argument, by its path."""
        self.usual = usual or rules
        self.changed_by = {setting_at(rules, path).path: name for path, name in (changed_by or {}).items()}
        self.entry = TextBox(done=self._typed, most=_LONGEST_VALUE)
        self._centimetres = centimetres
        self.page_number, self.selected = 0, ""
        self._show(rules)
        if self.changed_by:
            self.select(next(iter(self.changed_by)))

    def adopt(self, rules: Ruleset) -> None:
        if rules != self.rules:
            self.earlier.append(self.rules)
        self._show(rules)

    def undo(self) -> None:
        self._show(self.earlier.pop())

    def _show(self, rules: Ruleset) -> None:
        self.rules = rules
        self.settings = settings_of(rules)
        self.pages = pages_of(rules)
        self.marked = {*differences(self.usual, rules), *self.changed_by}
        self.marked |= {path for page in self.pages for path in page.new_since(self.usual, rules)}
        if self.changing == "any":
            self.faults = faults_in(rules)
        self.trouble, self.page_number = "", min(self.page_number, len(self.pages) - 1)
        if self.selected not in self.page.entries:
            self.turn_to(self.page_number)

    @property
    def page(self) -> SettingsPage:
        return self.pages[self.page_number]

    @property
    def setting(self) -> Setting | None:
        return self.settings.get(self.selected)

    @property
    def record(self) -> Key | None:
        """The key of the row, weapon or the like that the selection is in."""
        return self.page.records.get(self.selected)

    def value(self, path: str) -> str:
        return value_of(self.rules, self.settings[path])

    def mark(self, path: str) -> str:
        """Why a setting is marked as changed, or nothing if it is not."""
        if path in self.changed_by:
            return f"Changed by {self.changed_by[path]}"
        if path not in self.marked:
            return ""
        return f"Was: {value_of(self.usual, was)}" if (was := self.usual_setting(path)) else "New"

    def usual_setting(self, path: str) -> Setting | None:
        """None for one of a weapon or the like that has been added."""
        try:
            return setting_at(self.usual, path)
        except ValueError:
            return None

    def turn_to(self, number: int) -> None:
        self.page_number = number % len(self.pages)
        self.select(next(iter(self.page.entries), ""))

    def select(self, path: str) -> None:
        self.selected, self.trouble, self.entry.active = path, "", False
        if path and path not in self.page.entries:
            self.page_number = next(n for n, page in enumerate(self.pages) if path in page.entries)

    def change(self, path: str, text: str) -> bool:
        self.select(path)
        if self.changing == "none":
            return False
        try:
            self.adopt(with_setting(self.usual if self.changing == "one" else self.rules, path, text))
        except ValueError as error:
            self.trouble = str(error)
        return not self.trouble

    def step(self, path: str, direction: int) -> None:
        self.change(path, next_value(self.rules, path, direction))

    def reset(self, path: str) -> None:
        if was := self.usual_setting(path):
            self.change(path, was.text)

    def activate(self, path: str, first_letter: str = "") -> None:
        """Steps a switch to its next value, or opens a number for typing."""
        if self.settings[path].choices:
            self.step(path, 1)
            return
        self.select(path)
        if self.changing != "none":
            self.entry.text = first_letter
            self.entry.start(first_letter or " ")

    def _typed(self, text: str) -> None:
        bare = self._centimetres and has_unit(self.rules, self.selected) and re.fullmatch(r"[0-9.]+", text)
        if not text:
            self.trouble = ""
        elif not self.change(self.selected, f"{text}cm" if bare else text):
            # What was typed stays, to be put right.
            self.entry.start()
