"""The three ways to open the rules: to edit and save them, to read them, and to argue for a change to one."""

from collections.abc import Callable, Mapping
from functools import partial

from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import presets, save_ruleset
from battlematrix.content.scenario import Scenario
from battlematrix.content.word_parsing import keyword, parse_name
from battlematrix.disk.file_names import file_name_for
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.rules_screen.record_edits import with_what_is_used
from battlematrix.ui.rules_screen.rules_form import RulesForm
from battlematrix.ui.rules_screen.screen import RulesScreen
from battlematrix.ui.settings import rulesets_folder
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, paragraph
from battlematrix.ui.widgets.text_box import TextBox


def edit_rules(
    app: App,
    rules: Ruleset,
    done: Callable[[Ruleset], object],
    usual: Ruleset | None = None,
    scenario: Scenario | None = None,
    at: str = "",
) -> None:
    """Opens the rules for editing. What differs from `usual`, or else from `rules`, is marked and can be reset.

    What the `scenario` uses cannot be removed.
    """
    form = RulesForm(rules, "any", app.settings.centimetres, usual, scenario=scenario)
    entries = (path for page in form.pages for path in page.entries)
    form.select(next((path for path in entries if f"{path}.".startswith(f"{at}.")), form.selected))
    screen = RulesScreen(app, form, "Change the rules")

    def finish() -> None:
        screen.close()
        done(form.rules)

    def make_sure(title: str, yes: str, command: Command) -> None:
        buttons = [Button(yes, command, "Enter", primary=True), Button("Go on editing", screen.open, "Esc")]
        text = paragraph("Changes that are not saved as a ruleset will be lost.")
        screen.ask(lambda: Card(title, [text, Row(buttons)]))

    def cancel() -> None:
        if form.rules in (rules, form.usual):
            screen.close()
        else:
            make_sure("Leave the rules as they were?", "Discard my changes", screen.close)

    def reset() -> None:
        form.adopt(with_what_is_used(form.usual, scenario) if scenario else form.usual)
        screen.open()

    def saved(named: Ruleset, notice: str) -> None:
        form.usual = named
        form.adopt(named)
        form.earlier.clear()
        screen.notice = lambda: "" if form.marked else notice

    def save() -> None:
        SaveRules(screen, saved).open()

    ask_to_reset = partial(make_sure, "Reset every rule?", "Reset them", reset)
    screen.buttons = lambda: [
        Button("Use these rules", _once_typed(form, finish), "Enter", primary=True),
        Button("Reset all", ask_to_reset, "R", enabled=form.rules != form.usual),
        Button("Undo", form.undo, "Ctrl+Z", enabled=bool(form.earlier)),
        Button("Save as a ruleset", _once_typed(form, save), "S"),
        Button("Cancel", cancel, "Esc"),
    ]
    screen.open()


def show_rules(app: App, rules: Ruleset, changed_by: Mapping[str, str]) -> None:
    """Opens the rules for reading. `changed_by` names the argument that changed each path."""
    form = RulesForm(rules, "none", app.settings.centimetres, changed_by=changed_by)
    screen = RulesScreen(app, form, "The rules in force")
    screen.buttons = lambda: [Button("Close", screen.close, "Enter", primary=True)]
    screen.keys = {"Esc": screen.close}
    screen.open()


def pick_rule(app: App, rules: Ruleset, chosen: Callable[[str, str], object]) -> None:
    """For an argument: `chosen` gets one path and its new value. A second change takes back the first."""
    form = RulesForm(rules, "one", app.settings.centimetres)
    screen = RulesScreen(app, form, "Change one rule")

    def finish() -> None:
        # The click may itself have finished typing a value, even the usual one.
        for path in form.marked:
            screen.close()
            chosen(path, form.settings[path].text)

    def buttons() -> list[Button]:
        ready = bool(form.marked) or form.entry.active
        return [
            Button("Argue for this", _once_typed(form, finish), "Enter", primary=True, enabled=ready),
            Button("Cancel", screen.close, "Esc"),
        ]

    screen.buttons = buttons
    screen.notice = lambda: "".join(
        f"{form.settings[path].title}: {form.value(path)}" for path in form.marked
    )
    screen.open()


def _once_typed(form: RulesForm, command: Command) -> Command:
    """The command, unless a typed value was refused or a record is faulty: the player must see why."""

    def run() -> None:
        if form.faults:
            form.select(next(iter(form.faults)))
        elif not form.entry.active:
            command()

    return run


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
            paragraph("Give it a name. It will be offered whenever you set up a game."),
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
            text = paragraph(f"There is already a ruleset in {path.name}.")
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
