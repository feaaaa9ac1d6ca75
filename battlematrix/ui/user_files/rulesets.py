"""The rulesets that a scenario can be played under: its own, the presets and the player's."""

from dataclasses import dataclass

from battlematrix.content.loading import load_ruleset
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.scenario import Scenario
from battlematrix.content.setup_changes import rules_for_scenario
from battlematrix.errors import BadFile
from battlematrix.ui.settings import files_in, rulesets_folder

PRESETS = {
    "battle-matrix-cards": (
        "Battle Matrix with cards",
        "Hidden troops, matrices and morale, with cards to argue from.",
    ),
    "battle-matrix": ("Battle Matrix", "Hidden troops, matrices and morale, with one rated argument a turn."),
    "battle-matrix-1944": ("Battle Matrix, 1944", "Adds armour, anti-tank guns, mortars and troop quality."),
    "pbom-cards": ("PBOM with cards", "Nothing hidden, a 6 hits, and cards argue for saves and events."),
    "pbom": ("Politics By Other Means", "The simplest: all move 1d6, a 6 hits, and the rest is argued."),
    "pbom-full": ("PBOM in full", "Each unit moves and fights in either order, at its own rate."),
}


@dataclass(frozen=True)
class RulesetOption:
    source: str
    """A preset's name or a file, which tells apart two of one label. Blank for the scenario's own."""
    label: str
    line: str
    rules: Ruleset


def title_of(rules: Ruleset) -> str:
    return PRESETS[rules.name][0] if rules.name in PRESETS else rules.name


def given_choices(scenario: Scenario) -> list[RulesetOption]:
    """The scenario's own rules, and then the presets."""
    own = scenario.rules
    name = title_of(own)
    changed = own.name in presets() and own != presets()[own.name]
    line = f"{name}{', with changes to suit this battle' * changed}."
    return [RulesetOption("", "The scenario's own", line, own)] + [
        RulesetOption(preset, *words, rules_for_scenario(presets()[preset], scenario))
        for preset, words in PRESETS.items()
    ]


def saved_choices(scenario: Scenario) -> tuple[list[RulesetOption], list[str]]:
    """The player's rulesets, and the first problem in each file that cannot be read."""
    choices, problems = [], []
    for path in files_in(rulesets_folder()):
        try:
            rules = load_ruleset(path)
        except BadFile as error:
            problems.append(str(error.problems[0]))
        else:
            choices.append(RulesetOption(str(path), rules.name, "", rules_for_scenario(rules, scenario)))
    return choices, problems
