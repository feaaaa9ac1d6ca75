"""The dialog that saves the rules as a ruleset, under a name."""

from collections.abc import Callable

from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import presets, save_ruleset
from battlematrix.content.word_parsing import keyword, parse_name
from battlematrix.disk.file_names import file_name_for
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.rules_screen.screen import RulesScreen
from battlematrix.ui.settings import rulesets_folder
from battlematrix.ui.widgets.card_layout import Card, Item, Text
from battlematrix.ui.widgets.text_box import TextBox


class SaveRules:
    def __init__(self, screen: RulesScreen, saved: Callable[[Ruleset, str], object]) -> None:
        rules = screen.form.rules
        self._ask, self._back, self._rules, self._saved = screen.ask, screen.open, rules, saved
        self._name = TextBox("" if rules.name in presets() else rules.name, most=60)
        self._name.leaves = ("Enter", "Esc")
        self._trouble = ""

    def open(self) -> None:
        self._name.start(opened_by="S")
        self._ask(self._card)

    def _card(self) -> Card:
        buttons = [Button("Save", self._save, "Enter", primary=True), Button("Cancel", self._back, "Esc")]
        items: list[Item] = [
            Text("Give it a name. It will be offered whenever you set up a game.", theme.TEXT, 14),
            self._name.item("Name", "N"),
            Text(self._trouble, theme.WARNING),
            Text(f"Rulesets are kept in {rulesets_folder()}", size=12),
        ]
        return Card("Save as a ruleset", [*items, Row(buttons)])

    def _save(self, overwrite: bool = False) -> None:
        try:
            name = parse_name(self._name.text)
        except ValueError:
            self._refuse("It needs a name.")
            return
        if keyword(name) in presets():
            self._refuse("That is the name of a preset. Choose another.")
            return
        named = self._rules.but(name=name)
        path = rulesets_folder() / file_name_for(name, "ruleset")
        try:
            save_ruleset(named, path, overwrite)
        except FileExistsError:
            # Not on Enter, which has just been pressed to save.
            buttons = [
                Button("Replace it", lambda: self._save(True), "R"),
                Button("Choose another name", lambda: self._refuse(""), "Esc"),
            ]
            text = Text(f"There is already a ruleset in {path.name}.", theme.TEXT, 14)
            self._ask(lambda: Card("Replace that ruleset?", [text, Row(buttons)]))
        except OSError as error:
            self._refuse(f"It cannot be saved: {error.strerror or error}. Your changes are still here.")
        else:
            self._saved(named, f"Saved as {path.name}")
            self._back()

    def _refuse(self, trouble: str) -> None:
        self._trouble = trouble
        self._name.start()
        self._ask(self._card)
