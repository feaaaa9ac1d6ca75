"""Putting a plan through the checks that a file gets, and saying which of its values each problem is about."""

from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from battlematrix.content import limits
from battlematrix.content.files.effects import check_rule_changes
from battlematrix.content.files.ruleset import vocabularies
from battlematrix.content.files.scenario import read_scenario
from battlematrix.content.plans import Address, Plan
from battlematrix.content.reader.draft import Draft
from battlematrix.content.reader.findings import Findings
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.sources import SCENARIO, Document
from battlematrix.content.reader.tree import Entry, Mapping, Node, Scalar, Sequence
from battlematrix.content.reader.yaml_errors import TOO_DEEP
from battlematrix.content.scenario import Scenario, Side
from battlematrix.content.words import keyword
from battlematrix.content.writing import as_typed
from battlematrix.errors import BadFile, Problem


class Fault(NamedTuple):
    address: Address
    message: str


class Vetted(NamedTuple):
    scenario: Scenario
    """It can always be drawn, and can be played if there are no faults."""
    faults: tuple[Fault, ...]


def vet(plan: Plan, file: Path) -> Vetted:
    """As if it stood in `file`. Raises BadFile if it is too wrong even to be drawn."""
    addresses: list[Address] = []
    findings = Findings()
    try:
        draft = _draft(plan, file, addresses, findings)
        read_scenario(Document(file, SCENARIO, draft), findings)
        draft.check_complete(findings)
        scenario = _drawable(draft, findings)
    except BadFile as error:
        raise _without_lines(error) from None
    try:
        check_rule_changes(draft.get("rules"), scenario.rules, findings)
        findings.raise_any()
    except BadFile as error:
        faults = (
            Fault(addresses[each.line] if each.file == str(file) and each.line else (), each.message)
            for each in error.problems
        )
        return Vetted(scenario, tuple(faults))
    return Vetted(scenario, ())


def check_forms(plan: Plan, file: Path) -> None:
    """For a plan from outside, before anything looks into it. Raises BadFile."""
    try:
        _draft(plan, file, [], Findings())
    except BadFile as error:
        raise _without_lines(error) from None


def _draft(plan: Plan, file: Path, addresses: list[Address], findings: Findings) -> Draft:
    root = _node(plan, (), str(file), addresses)
    draft: Draft = record_of(Scenario).read(root, SCENARIO.noun, root, findings)
    if (draft.values.pop("format", None) or 1) > limits.FORMAT:
        findings.add(root, "This is in a newer format. Get a newer version of Battle Matrix.")
    findings.raise_any()
    return draft


def _without_lines(error: BadFile) -> BadFile:
    """They are only the numbers of a plan's values."""
    return BadFile(Problem(each.file, None, each.message) for each in error.problems)


def _drawable(draft: Draft, findings: Findings) -> Scenario:
    findings.raise_unknown(vocabularies(draft.get("rules")))
    for side in draft.parts("sides"):
        if side.get("deploy") is None and "deploy" in side.entries:
            entry = side.entries["deploy"]
            side.values["deploy"] = (
                record_of(Side).fields["deploy"].read(entry.value, "deploy", entry.key, findings)
            )
            side.fill("facing", 0)
    try:
        scenario = Scenario.model_validate(draft.plain())
    except ValidationError:
        findings.raise_any()
        raise
    if len(scenario.sides) < 2:
        findings.raise_any()
    return scenario


def _node(value: Any, address: Address, file: str, addresses: list[Address]) -> Node:
    """A value's line is its place in `addresses`."""
    line = len(addresses)
    addresses.append(address)
    if len(address) > limits.NESTING:
        raise BadFile([Problem(file, None, TOO_DEEP)])
    if isinstance(value, dict):
        nodes = {
            str(key): _node(inner, (*address, key), file, addresses)
            for key, inner in value.items()
            if inner is not None
        }
        entries = {keyword(key): Entry(Scalar(file, node.line, key), node) for key, node in nodes.items()}
        return Mapping(file, line, entries)
    if isinstance(value, list | tuple):
        items = [_node(item, (*address, place), file, addresses) for place, item in enumerate(value)]
        return Sequence(file, line, items)
    return Scalar(file, line, as_typed(value))
