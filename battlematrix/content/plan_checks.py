"""Putting a plan through the checks that a file gets, and saying which of its values each problem is about."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from battlematrix.content import limits
from battlematrix.content.editable_plan import Address, Plan
from battlematrix.content.files.file_effect_checks import check_rule_changes
from battlematrix.content.files.ruleset_file import read_ruleset, vocabularies
from battlematrix.content.files.scenario_file import read_scenario
from battlematrix.content.reader.file_lookup import RULESET, SCENARIO, Document
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Form
from battlematrix.content.reader.yaml_tree import TOO_DEEP, Entry, Mapping, Node, Scalar, Sequence
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Scenario, Side
from battlematrix.content.word_parsing import keyword
from battlematrix.content.yaml_writer import as_typed
from battlematrix.errors import BadFile, Problem

_NO_FILE = "plan"
_KEY = re.compile(r"^[a-z_]+: ")


class PlanProblem(NamedTuple):
    address: Address
    problem: Problem


class CheckedPlan(NamedTuple):
    scenario: Scenario
    """It can always be drawn, and can be played if there are no faults."""
    faults: tuple[PlanProblem, ...]


def check_plan(plan: Plan, file: Path) -> CheckedPlan:
    """Checks a plan as if it were saved in `file`. Raises BadFile if it is too wrong even to be drawn."""
    addresses: list[Address] = []
    with _without_lines():
        draft = _draft(plan, file, addresses)
        read_scenario(Document(file, SCENARIO, draft))
        draft.check_complete()
        scenario = _drawable(draft)
    owners = [draft, draft.get("rules"), *draft.parts("sides")]
    return CheckedPlan(scenario, _faults(owners, scenario.rules, str(file), addresses))


def check_rules(plan: Plan) -> tuple[Ruleset, tuple[PlanProblem, ...]]:
    """Checks a whole ruleset, as `check_plan` does a scenario."""
    addresses: list[Address] = []
    root, problems = _node(plan, (), _NO_FILE, addresses), ProblemList()
    with _without_lines():
        draft: RawRecord = record_of(Ruleset).read(root, RULESET.noun, root, problems)
        draft.check_complete()
        problems.raise_any()
        read_ruleset(Document(Path(_NO_FILE), RULESET, draft))
        problems.check_mentions(vocabularies(draft))
        rules = Ruleset.model_validate(draft.plain())
    return rules, _faults([draft], rules, _NO_FILE, addresses)


def cause_of(problem: Problem) -> str:
    """Its message for someone who sees no file, and so no key."""
    return _KEY.sub("", problem.message)


def parsed(form: Form, value: Any) -> Any:
    """One value of a plan as the file reader takes it, or None if that refuses it."""
    node = _node(value, (), _NO_FILE, [])
    return form.read(node, "", node, ProblemList())


def _faults(
    owners: list[RawRecord], rules: Ruleset, file: str, addresses: list[Address]
) -> tuple[PlanProblem, ...]:
    """All that was found, once the ready-made arguments of `owners` have been checked against the rules."""
    try:
        for owner in owners:
            check_rule_changes(owner, rules)
        owners[0].problems.raise_any()
    except BadFile as error:
        return tuple(
            PlanProblem(addresses[each.line] if each.file == file and each.line else (), each)
            for each in error.problems
        )
    return ()


def check_forms(plan: Plan, file: Path) -> None:
    """Checks only the keys and types of a plan from outside, so that it is safe to look into. Raises BadFile."""
    with _without_lines():
        _draft(plan, file, [])


def _draft(plan: Plan, file: Path, addresses: list[Address]) -> RawRecord:
    root, problems = _node(plan, (), str(file), addresses), ProblemList()
    draft: RawRecord = record_of(Scenario).read(root, SCENARIO.noun, root, problems)
    if (draft.values.pop("format", None) or 1) > limits.FORMAT:
        problems.add(root, "This is in a newer format. Get a newer version of Battle Matrix.")
    problems.raise_any()
    return draft


@contextmanager
def _without_lines() -> Iterator[None]:
    """Drops an error's line numbers, which for a plan are only indexes of its values."""
    try:
        yield
    except BadFile as error:
        raise BadFile(Problem(each.file, None, each.message) for each in error.problems) from None


def _drawable(draft: RawRecord) -> Scenario:
    problems, zone_form = draft.problems, record_of(Side).fields["deploy"]
    problems.raise_unknown(vocabularies(draft.get("rules")))
    for side in draft.parts("sides"):
        if side.get("deploy") is None and (entry := side.entries.get("deploy")):
            side.values["deploy"] = zone_form.read(entry.value, "deploy", entry.key, problems)
            side.fill("facing", 0)
    try:
        scenario = Scenario.model_validate(draft.plain())
    except ValidationError:
        problems.raise_any()
        raise
    if len(scenario.sides) < 2:
        problems.raise_any()
    return scenario


def _node(value: Any, address: Address, file: str, addresses: list[Address]) -> Node:
    """A value as a YAML node. Its "line" is the index of its address in `addresses`."""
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
