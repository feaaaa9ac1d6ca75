"""Reading a scenario: its rules and armies are brought in, its defaults filled and its parts checked."""

from battlematrix.content import limits
from battlematrix.content.files import placing, sides
from battlematrix.content.files.army import check_stands, muster
from battlematrix.content.files.deployments import check_deployments
from battlematrix.content.files.effects import check_conditions
from battlematrix.content.files.named import bring_in_picture
from battlematrix.content.files.ruleset import definition, rules_of, vocabularies
from battlematrix.content.files.terrain import check_feature
from battlematrix.content.reader.draft import Draft
from battlematrix.content.reader.findings import Findings
from battlematrix.content.reader.sources import Document
from battlematrix.content.scenario import Table
from battlematrix.content.words import quoted


def read_scenario(document: Document, findings: Findings) -> Draft:
    scenario = document.draft
    _check_size(scenario, findings)
    rules = scenario.values["rules"] = rules_of(scenario, findings)
    table = _table(scenario)
    bring_in_picture(scenario.get("table"), findings)
    known = vocabularies(rules)
    if ids := _read_sides(scenario, rules, table, findings):
        known["side"] = ids
    for feature in scenario.parts("terrain"):
        check_feature(feature, definition(rules, "terrain", feature.get("kind")), table, findings)
    for number, objective in enumerate(scenario.parts("objectives"), start=1):
        objective.fill("name", f"Objective {number}")
        if table:
            name = quoted(objective.get("name"))
            placing.check_point(name, objective.get("at"), objective.where("at"), table, findings)
    for hint in scenario.parts("hints"):
        if table:
            placing.check_point("The hint", hint.get("at"), hint.where("at"), table, findings)
    for condition in scenario.parts("conditions"):
        check_conditions(condition.parts("effects"), findings)
    findings.check_mentions(known)
    return scenario


def _check_size(scenario: Draft, findings: Findings) -> None:
    """Stop before any geometry is done on too much of it."""
    features = scenario.parts("terrain")
    outlines = [feature.get(key) for feature in features for key in ("area", "line")]
    outlines += [side.get(key) for side in scenario.parts("sides") for key in ("deploy", "dummies")]
    points = sum(len(outline) for outline in outlines if isinstance(outline, tuple))
    points += len(scenario.parts("objectives"))
    if points > limits.POINTS:
        message = f"The scenario has {points:,} points, which is over the limit of {limits.POINTS:,} points."
        findings.stop(scenario.where("terrain"), message)


def _table(scenario: Draft) -> Table | None:
    table = scenario.get("table")
    if table and table.get("width") and table.get("depth"):
        return Table(width=table.get("width"), depth=table.get("depth"))
    return None


def _read_sides(scenario: Draft, rules: Draft | None, table: Table | None, findings: Findings) -> list[str]:
    """Returns their ids."""
    listed = scenario.get("sides")
    if listed is not None and not limits.FEWEST_SIDES <= len(listed) <= limits.MOST_SIDES:
        findings.add(scenario.where("sides"), f"sides: a battle has two to four sides, not {len(listed)}.")
    playing = scenario.parts("sides")[: limits.MOST_SIDES]
    if listed:
        scenario.values["sides"] = playing
    sides.identify(playing, findings)
    sides.colour(playing)
    for position, side in enumerate(playing):
        sides.give_zone(side, position, table, findings)
        muster(side, rules, findings)
        sides.check_players(side, findings)
        check_deployments(side, table, findings)
        if table:
            placing.check_side(side, table, findings)
    check_stands((unit for side in playing for unit in side.parts("units")), findings)
    return [side.get("id") for side in playing]
