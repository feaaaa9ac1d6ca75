"""The editor's page for the rules, the number of rounds and who starts."""

from collections.abc import Callable
from functools import partial

import yaml

from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import presets, ruleset_text
from battlematrix.content.scenario import Scenario
from battlematrix.content.setup_changes import rules_for_scenario
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.record_forms.form_lines import add_choice_row, stepper
from battlematrix.ui.user_files.rulesets import PRESETS, saved_choices
from battlematrix.ui.widgets.panel_layout import Card, Text, heading

_KEYS = "ASDFHJKL"


class RulesPage(EditorPage):
    advice = "The rules are written into the battle, so it plays the same on any computer."

    def __init__(self, state: EditorState, play: Callable[[Callable[[Scenario], object]], object]) -> None:
        super().__init__(state)
        self._play = play

    def card(self) -> Card:
        state, app, scenario = self.state, self.state.app, self.state.scenario
        rules, card = scenario.rules, Card("Rules")
        for key, (name, (label, _)) in zip(_KEYS, PRESETS.items(), strict=False):
            card.add_row(Button(label, partial(self._choose, presets()[name]), key, on=rules.name == name))
        usual = presets().get(rules.name)
        words = PRESETS[rules.name][1] if usual else f"Under {rules.name}."
        card.add(Text(words, size=12))
        card.add(Text("Changed for this battle." * (usual not in (None, rules)), theme.GOLD, 12))
        change = Button("Change the rules", partial(change_rules, state), "C")
        card.items += [Row([change, Button("Your own", self._choose_saved, "O")]), heading("The battle")]
        set_rounds = state.setter("rounds")
        card.add(stepper("Rounds", str(scenario.rounds), lambda by: set_rounds(max(1, scenario.rounds + by))))
        firsts: dict[str | None, str] = {None: "Roll", **{side.id: side.name for side in scenario.sides}}
        add_choice_row(card, "First", "G", firsts, scenario.first, partial(state.set_with_ids, ("first",)))
        solo = Button("Against the computer", partial(self._play, app.navigator.play_solo), "V")
        set_up = Button("Set up players and dice", partial(self._play, app.navigator.set_up), "U")
        card.items += [heading("Other ways to play it"), Row([solo]), Row([set_up])]
        return card

    def _choose(self, rules: Ruleset) -> None:
        _adopt(self.state, rules_for_scenario(rules, self.state.scenario))

    def _choose_saved(self) -> None:
        choices, problems = saved_choices(self.state.scenario)
        advice = "" if choices else "Change the rules, then save them there, and they are listed here."
        options = [(each.label, partial(_adopt, self.state, each.rules)) for each in choices]
        pick_from(self.state.app, "Your rulesets", options, note=" ".join(problems) or advice)


def change_rules(state: EditorState, at: str = "") -> None:
    """Opens the rules screen, perhaps at one path."""
    usual = presets().get(state.scenario.rules.name)
    state.app.navigator.edit_rules(state.scenario, partial(_adopt, state), usual, at)


def _adopt(state: EditorState, rules: Ruleset) -> None:
    if rules == state.scenario.rules:
        return
    written = yaml.load(ruleset_text(rules), yaml.BaseLoader)
    del written["format"]
    if written["name"] == written.get("base"):
        del written["name"]
    state.set(("rules",), written["base"] if list(written) == ["base"] else written)
