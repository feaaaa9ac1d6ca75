"""Reading a scenario: its rules and armies are brought in, its defaults filled and its parts checked."""

from battlematrix.content import limits
from battlematrix.content.files import on_table_checks, side_defaults
from battlematrix.content.files.army_file import check_stands, fill_unit_defaults
from battlematrix.content.files.deployment_checks import check_deployments
from battlematrix.content.files.file_effect_checks import check_conditions
from battlematrix.content.files.included_files import bring_in_picture
from battlematrix.content.files.ruleset_file import definition, rules_of, vocabularies
from battlematrix.content.files.terrain_checks import check_feature
from battlematrix.content.reader.file_lookup import Document
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import quoted


def read_scenario(document: Document, problems: ProblemList) -> RawRecord:
    scenario = document.draft
    _check_size(scenario, problems)
    rules = scenario.values["rules"] = rules_of(scenario, problems)
    table = _table(scenario)
    bring_in_picture(scenario.get("table"), problems)
    known = vocabularies(rules)
    if ids := _read_sides(scenario, rules, table, problems):
        known["side"] = ids
    for feature in scenario.parts("terrain"):
        check_feature(feature, definition(rules, "terrain", feature.get("kind")), table, problems)
    for number, objective in enumerate(scenario.parts("objectives"), start=1):
        objective.fill("name", f"Objective {number}")
        if table:
            name = quoted(objective.get("name"))
            on_table_checks.check_point(name, objective.get("at"), objective.where("at"), table, problems)
    for hint in scenario.parts("hints"):
        if table:
            on_table_checks.check_point("The hint", hint.get("at"), hint.where("at"), table, problems)
    for condition in scenario.parts("conditions"):
        check_conditions(condition.parts("effects"), problems)
    problems.check_mentions(known)
    return scenario


def _check_size(scenario: RawRecord, problems: ProblemList) -> None:
    """Stop before any geometry is done on too much of it."""
    features = scenario.parts("terrain")
    outlines = [feature.get(key) for feature in features for key in ("area", "line")]
    outlines += [side.get(key) for side in scenario.parts("sides") for key in ("deploy", "dummies")]
    points = sum(len(outline) for outline in outlines if isinstance(outline, tuple))
    points += len(scenario.parts("objectives"))
    if points > limits.POINTS:
        message = f"The scenario has {points:,} points, which is over the limit of {limits.POINTS:,} points."
        problems.stop(scenario.where("terrain"), message)


def _table(scenario: RawRecord) -> Table | None:
    table = scenario.get("table")
    if table and table.get("width") and table.get("depth"):
        return Table(width=table.get("width"), depth=table.get("depth"))
    return None


def _read_sides(
    scenario: RawRecord, rules: RawRecord | None, table: Table | None, problems: ProblemList
) -> list[str]:
    """Returns their ids."""
    listed = scenario.get("sides")
    if listed is not None and not limits.FEWEST_SIDES <= len(listed) <= limits.MOST_SIDES:
        problems.add(scenario.where("sides"), f"sides: a battle has two to four sides, not {len(listed)}.")
    playing = scenario.parts("sides")[: limits.MOST_SIDES]
    if listed:
        scenario.values["sides"] = playing
    side_defaults.identify(playing, problems)
    side_defaults.colour(playing)
    for position, side in enumerate(playing):
        side_defaults.give_zone(side, position, table, problems)
        fill_unit_defaults(side, rules, problems)
        side_defaults.check_players(side, problems)
        check_deployments(side, table, problems)
        if table:
            on_table_checks.check_side(side, table, problems)
    check_stands((unit for side in playing for unit in side.parts("units")), problems)
    return [side.get("id") for side in playing]
