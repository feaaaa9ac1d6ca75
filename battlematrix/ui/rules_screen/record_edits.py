"""Adding, changing and removing a ruleset's rows, troop types, weapons, terrain and ready-made arguments."""

from collections.abc import Callable
from typing import Any, NamedTuple

from battlematrix.battle.words import listed
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Model
from battlematrix.content.editable_plan import Plan, free_key
from battlematrix.content.mentions import SECTIONS as VOCABULARIES
from battlematrix.content.mentions import mentions, users_of
from battlematrix.content.plan_checks import cause_of, check_rules
from battlematrix.content.reader.schema import record_of
from battlematrix.content.rows import Row
from battlematrix.content.ruleset import Ruleset, TerrainKind, TroopType, Weapon
from battlematrix.content.ruleset_writer import as_written
from battlematrix.content.scenario import Scenario
from battlematrix.content.setup_changes import rules_for_scenario
from battlematrix.content.word_parsing import keyword
from battlematrix.errors import BadFile
from battlematrix.ui.record_forms.argument_dialog import NEW_ARGUMENT
from battlematrix.ui.record_forms.known_words import label_of

Key = str | int
"""A record's name, or the place of a row."""


class Section(NamedTuple):
    noun: str
    model: type[Model]
    start: Callable[[Ruleset], Plan]
    """The values of a new record."""

    @property
    def is_vocabulary(self) -> bool:
        """Its records are known by their keys, which other things refer to."""
        return "name" not in self.model.model_fields


SECTIONS = {
    "rows": Section("row", Row, lambda rules: {"matrix": "hit", "by": 1}),
    "troops": Section(
        "troop type",
        TroopType,
        lambda rules: {"fixed": 6, "variable": "1d6", "weapon": next(iter(rules.troops.values())).weapon},
    ),
    "weapons": Section("weapon", Weapon, lambda rules: {"range": 24}),
    "terrain": Section("kind of terrain", TerrainKind, lambda rules: {"shape": "area", "look": "crops"}),
    "ready_made": Section("ready-made argument", ReadyMade, lambda rules: NEW_ARGUMENT),
}


def records_of(rules: Ruleset, section: str) -> dict[Key, Any]:
    records = getattr(rules, section)
    return dict(enumerate(records)) if section == "rows" else dict(records)


def values_of(rules: Ruleset, section: str, key: Key | None) -> Plan:
    """A record as a file has it, with its name. With no key, a new one."""
    if key is None:
        return SECTIONS[section].start(rules)
    return {"name": label_of(str(key))} | as_written(records_of(rules, section)[key])


def with_record(
    rules: Ruleset, scenario: Scenario | None, section: str, old: Key | None, values: Plan
) -> tuple[Ruleset, Key]:
    """The rules with a record changed or added, and its key. Raises a ValueError that is fit to show."""
    plan, kind = as_written(rules), SECTIONS[section]
    key: Key
    if section == "rows":
        # A new row goes first, as a file's go before those of its base.
        key, rows = int(old or 0), plan.get("rows", [])
        plan["rows"] = [*rows[:key], values, *rows[key + (old is not None) :]]
    else:
        if kind.is_vocabulary:
            key, values = keyword(values["name"]), {name: values[name] for name in values if name != "name"}
        else:
            key = old or free_key(values["name"], plan[section])
        if key != old and key in plan[section]:
            raise ValueError(f"There is already a {kind.noun} of that name.")
        if old not in (key, None):
            _refuse_if_used(rules, scenario, section, str(old), "so it keeps its name")
        plan[section] = {key if name == old else name: each for name, each in plan[section].items()}
        plan[section][key] = values
    try:
        checked, faults = check_rules(plan)
    except BadFile as error:
        raise ValueError(error.problems[0].message) from None
    for fault in faults:
        if fault.address[:2] == (section, key):
            raise ValueError(cause_of(fault.problem))
    return checked, key


def without_record(rules: Ruleset, scenario: Scenario | None, section: str, key: Key) -> Ruleset:
    """Raises a ValueError that is fit to show."""
    others = {name: each for name, each in records_of(rules, section).items() if name != key}
    if SECTIONS[section].is_vocabulary:
        _refuse_if_used(rules, scenario, section, str(key), "so it cannot be removed")
        if not others:
            raise ValueError(f"The rules need at least one {SECTIONS[section].noun}.")
    return rules.but(**{section: tuple(others.values()) if section == "rows" else others})


def with_what_is_used(rules: Ruleset, scenario: Scenario) -> Ruleset:
    """The rules, plus those of the scenario's own troop types, weapons and terrain that it cannot do without."""
    wider, pending = rules_for_scenario(rules, scenario), [*mentions(record_of(Scenario), scenario)]
    for each in pending:
        section = VOCABULARIES.get(each.vocabulary)
        record = getattr(wider, section).get(each.word) if section else None
        if section and record and getattr(rules, section).get(each.word) != record:
            rules = rules.but(**{section: getattr(rules, section) | {each.word: record}})
            pending += mentions(record_of(SECTIONS[section].model), record)
    return rules


def faults_in(rules: Ruleset) -> dict[str, str]:
    """What is wrong with any row or ready-made argument, by its path."""
    _, faults = check_rules(as_written(rules))
    listed_faults = (fault for fault in faults if fault.address[:1] in (("rows",), ("ready_made",)))
    return {".".join(map(str, fault.address[:2])): cause_of(fault.problem) for fault in listed_faults}


def _refuse_if_used(rules: Ruleset, scenario: Scenario | None, section: str, name: str, outcome: str) -> None:
    users = users_of(record_of(Ruleset), rules, section, name)
    users += users_of(record_of(Scenario), scenario, section, name)
    if users:
        named = [label_of(each) if each else "this battle" for each in users]
        shown = named if len(named) < 6 else [*named[:4], f"{len(named) - 4} more"]
        raise ValueError(f"It is used by {listed(shown)}, {outcome}.")
