"""Reading a scenario: its rules and armies are brought in, its defaults filled and its parts checked."""

from collections import Counter

from battlematrix.content import limits
from battlematrix.content.files import side_defaults
from battlematrix.content.files.army_file import check_stands, fill_unit_defaults
from battlematrix.content.files.file_effect_checks import check_conditions, check_ready_made
from battlematrix.content.files.included_files import bring_in_picture
from battlematrix.content.files.placement_checks import check_at, check_deployments, check_feature, check_side
from battlematrix.content.files.reserve_checks import check_reserves
from battlematrix.content.files.ruleset_file import definition, rules_of, vocabularies
from battlematrix.content.files.trait_checks import check_traits, check_weapon_traits
from battlematrix.content.files.trigger_checks import check_triggers, names_in
from battlematrix.content.reader.file_lookup import Document
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.value_readers import CHECKING
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import quoted
from battlematrix.progress import in_progress


def read_scenario(document: Document) -> RawRecord:
    scenario = document.draft
    _check_size(scenario)
    rules = scenario.values["rules"] = rules_of(scenario)
    table = _table(scenario)
    bring_in_picture(scenario.get("table"))
    known = vocabularies(rules)
    if ids := _read_sides(scenario, rules, table):
        known["side"] = ids
    for feature in in_progress(scenario.parts("terrain"), CHECKING):
        check_feature(feature, definition(rules, "terrain", feature.get("kind")), table)
    numbers = Counter[str | None]()
    for objective in scenario.parts("objectives"):
        # Secret ones are numbered apart, or a gap in the numbers would give them away.
        numbers[keeper := objective.get("side") if objective.get("secret") else None] += 1
        objective.fill("name", f"{'Secret objective' if keeper else 'Objective'} {numbers[keeper]}")
        check_at(quoted(objective.get("name")), objective, table)
        if objective.get("secret") and "side" not in objective.entries:
            objective.reject("secret", "say whose objective it is, with 'side'.")
    check_reserves(scenario, table)
    for hint in scenario.parts("hints"):
        check_at("The hint", hint, table)
    for condition in scenario.parts("conditions"):
        check_conditions(condition.parts("effects"))
    check_triggers(scenario, table)
    scenario.problems.check_mentions(known | names_in(scenario))
    check_traits(scenario.problems, rules)
    check_weapon_traits(rules, scenario.problems)
    return scenario


def _check_size(scenario: RawRecord) -> None:
    """Stop before any geometry is done on too much of it."""
    features = scenario.parts("terrain")
    outlines = [feature.get(key) for feature in features for key in ("area", "line")]
    outlines += [side.get(key) for side in scenario.parts("sides") for key in ("deploy", "dummies")]
    for trigger in scenario.parts("triggers"):
        parts = filter(None, (trigger.get("when"), *trigger.parts("effects")))
        outlines += [part.get(key) for part in parts for key in ("enters", "area", "line")]
    points = sum(len(outline) for outline in outlines if isinstance(outline, tuple))
    points += len(scenario.parts("objectives"))
    if points > limits.POINTS:
        message = f"The scenario has {points:,} points, which is over the limit of {limits.POINTS:,} points."
        scenario.problems.stop(scenario.where("terrain"), message)


def _table(scenario: RawRecord) -> Table | None:
    table = scenario.get("table")
    if table and table.get("width") and table.get("depth"):
        return Table(width=table.get("width"), depth=table.get("depth"))
    return None


def _read_sides(scenario: RawRecord, rules: RawRecord | None, table: Table | None) -> list[str]:
    """Returns their ids."""
    listed = scenario.get("sides")
    if listed is not None and not limits.FEWEST_SIDES <= len(listed) <= limits.MOST_SIDES:
        scenario.reject("sides", f"a battle has two to four sides, not {len(listed)}.")
    playing = scenario.parts("sides")[: limits.MOST_SIDES]
    if listed:
        scenario.values["sides"] = playing
    side_defaults.identify(playing)
    side_defaults.colour(playing)
    for position, side in enumerate(in_progress(playing, CHECKING)):
        side_defaults.give_zone(side, position, table)
        fill_unit_defaults(side, rules)
        side_defaults.check_players(side)
        check_deployments(side, table)
        for argument in side.parts("ready_made"):
            check_ready_made(argument)
        if table:
            check_side(side, table)
    check_stands(unit for side in playing for unit in side.parts("units"))
    return [side.get("id") for side in playing]
