"""The three ways to open the rules: to edit them, to read them, and to argue for a change to one."""

from collections.abc import Callable, Mapping

from battlematrix.content.ruleset import Ruleset
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.rules_screen.rules_form import Sheet
from battlematrix.ui.rules_screen.save_dialog import SaveRules
from battlematrix.ui.rules_screen.screen import RulesScreen
from battlematrix.ui.widgets.card_layout import Card, Row, Text


def edit_rules(
    app: App, rules: Ruleset, done: Callable[[Ruleset], object], usual: Ruleset | None = None
) -> None:
    """Before a game. What differs from `usual`, or else from `rules`, is marked and can be reset."""
    sheet = Sheet(rules, "any", app.settings.centimetres, usual)
    screen = RulesScreen(app, sheet, "Change the rules")

    def finish() -> None:
        screen.close()
        done(sheet.rules)

    def make_sure(title: str, yes: str, command: Command) -> None:
        buttons = [Button(yes, command, "Enter", primary=True), Button("Go on editing", screen.open, "Esc")]
        text = Text("Changes that are not saved as a ruleset will be lost.", theme.TEXT, 14)
        screen.ask(lambda: Card(title, [text, Row(buttons)]))

    def cancel() -> None:
        if sheet.rules in (rules, sheet.usual):
            screen.close()
        else:
            make_sure("Leave the rules as they were?", "Discard my changes", screen.close)

    def reset() -> None:
        sheet.adopt(sheet.usual)
        screen.open()

    def saved(named: Ruleset, notice: str) -> None:
        sheet.usual = named
        sheet.adopt(named)
        screen.notice = lambda: "" if sheet.marked else notice

    def save() -> None:
        SaveRules(screen, saved).open()

    screen.buttons = lambda: [
        Button("Use these rules", _once_typed(sheet, finish), "Enter", primary=True),
        Button(
            "Reset all",
            lambda: make_sure("Reset every rule?", "Reset them", reset),
            "R",
            enabled=bool(sheet.marked),
        ),
        Button("Save as a ruleset", _once_typed(sheet, save), "S"),
        Button("Cancel", cancel, "Esc"),
    ]
    screen.open()


def show_rules(app: App, rules: Ruleset, changed_by: Mapping[str, str]) -> None:
    """During a game. `changed_by` has the name of the argument that changed each path."""
    sheet = Sheet(rules, "none", app.settings.centimetres, changed_by=changed_by)
    screen = RulesScreen(app, sheet, "The rules in force")
    screen.buttons = lambda: [Button("Close", screen.close, "Enter", primary=True)]
    screen.keys = {"Esc": screen.close}
    screen.open()


def pick_rule(app: App, rules: Ruleset, chosen: Callable[[str, str], object]) -> None:
    """For an argument: `chosen` gets one path and its new value. A second change takes back the first."""
    sheet = Sheet(rules, "one", app.settings.centimetres)
    screen = RulesScreen(app, sheet, "Change one rule")

    def finish() -> None:
        # The click may itself have finished typing a value, even the usual one.
        for path in sheet.marked:
            screen.close()
            chosen(path, sheet.settings[path].text)

    def buttons() -> list[Button]:
        ready = bool(sheet.marked) or sheet.entry.active
        return [
            Button("Argue for this", _once_typed(sheet, finish), "Enter", primary=True, enabled=ready),
            Button("Cancel", screen.close, "Esc"),
        ]

    screen.buttons = buttons
    screen.notice = lambda: "".join(
        f"{sheet.settings[path].title}: {sheet.value(path)}" for path in sheet.marked
    )
    screen.open()


def _once_typed(sheet: Sheet, command: Command) -> Command:
    """A click elsewhere finishes typing. If the value was refused, the player must see why."""
    return lambda: None if sheet.entry.active else command()
