"""A plan is a scenario or an army as its file has it: dicts and lists, with every value as it was typed.

The editor changes plans, not models, so that whatever it leaves alone is written back as it was.
"""

import math
import os
from collections.abc import Iterable
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import yaml

from battlematrix.content.number_parsing import parse_length
from battlematrix.content.reader import yaml_comment_guard
from battlematrix.content.reader.file_lookup import ARMY, SCENARIO, FileKind, open_document
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.yaml_tree import LOADER, Mapping, Node, Scalar, is_blank
from battlematrix.content.text_files import read_text
from battlematrix.content.word_parsing import keyword
from battlematrix.content.yaml_writer import as_typed

Plan = dict[str, Any]
Address = tuple[str | int, ...]
"""The keys and places in lists that lead to one value."""

_LISTS = (
    "terrain",
    "objectives",
    "hints",
    "units",
    "dummies",
    "deployments",
    "posts",
    "triggers",
    "effects",
    "dummies_arrive",
)
_OF_ONE_BATTLE = ("at", "facing", "hidden", "arrives")
_PLACES = ("at", "area", "line", "deploy", "dummies", "enters")
_MUSTER = ("army", "base", "units")


def read_plan(source: str | Path, kind: FileKind = SCENARIO, beside: Path | None = None) -> tuple[Plan, Path]:
    """Reads a plan, and returns it with its path. Raises BadFile if a key or a value cannot be read."""
    problems = ProblemList()
    named_at = Location(str(beside), 1) if beside else None
    document = open_document(str(source), (kind,), problems, named_at)
    problems.raise_any()
    assert document, "nothing is left unread without a problem"
    return {key: _plain(entry.value, key) for key, entry in document.draft.entries.items()}, document.path


def value_at(plan: Any, address: Address, default: Any = None) -> Any:
    for step in address:
        try:
            plan = plan[step]
        except (KeyError, IndexError, TypeError):
            return default
    return plan


def changed(plan: Plan, address: Address, value: Any) -> Plan:
    """A copy with one value set, or removed if `value` is None. It shares all the rest."""
    step: Any = address[0]
    copy = plan.copy()
    if address[1:]:
        copy[step] = changed(plan[step], address[1:], value)
    elif value is not None:
        copy[step] = value
    elif isinstance(address[0], int) or step in copy:
        del copy[step]
    return copy


def added(plan: Plan, address: Address, item: Any) -> tuple[Plan, Address]:
    """A copy with an item at the end of a list, and the item's address."""
    items = value_at(plan, address, [])
    return changed(plan, address, [*items, item]), (*address, len(items))


def free_key(name: str, taken: Iterable[str]) -> str:
    """A key for a new entry of that name in a mapping."""
    used, stem = set(map(keyword, taken)), keyword(name)
    return next(key for number in count(1) if (key := stem + f"-{number}" * (number > 1)) not in used)


def with_armies_inlined(plan: Plan, file: Path) -> Plan:
    """A copy in which each side lists the units of its army file, so that they can be changed and placed."""
    for number, side in enumerate(plan.get("sides", ())):
        if "army" in side:
            army, _ = read_plan(side["army"], ARMY, file)
            units, own = army.get("units", []), side.get("units", [])
            side = changed(side, ("army",), None)
            if "base" in army and own:
                units = [unit if "base" in unit else {**unit, "base": army["base"]} for unit in units]
            elif "base" in army:
                side["base"] = army["base"]
            plan = changed(plan, ("sides", number), {**side, "units": units + own})
    return plan


def with_army_references(plan: Plan, before: Plan, before_with_armies: Plan) -> Plan:
    """A copy in which each side whose troops are unchanged names its army file again."""
    for number, side in enumerate(plan["sides"]):
        for named, listed in zip(before["sides"], before_with_armies["sides"], strict=True):
            if "army" in named and all(side.get(key) == listed.get(key) for key in _MUSTER):
                for key in _MUSTER:
                    plan = changed(plan, ("sides", number, key), named.get(key))
                break
    return plan


def units_without_places(owner: Plan) -> list[Plan]:
    """The units of a side or an army, without what belongs to one battle."""
    return [{key: unit[key] for key in unit if key not in _OF_ONE_BATTLE} for unit in owner.get("units", ())]


def for_another_folder(plan: Plan, old_folder: Path, new_folder: Path) -> Plan:
    """A copy whose paths lead to the same armies, rules and picture from `new_folder`."""
    if old_folder.resolve() == new_folder.resolve():
        return plan
    armies = [("sides", number, "army") for number in range(len(plan.get("sides", ())))]
    for address in (("rules",), ("rules", "base"), ("table", "picture"), *armies):
        if isinstance(name := value_at(plan, address), str):
            path = (old_folder / name.strip().replace("\\", "/")).resolve()
            if any(Path(f"{path}{ending}").is_file() for ending in ("", ".yaml", ".yml")):
                plan = changed(plan, address, _way_to(path, new_folder.resolve()))
    return plan


def stretched(plan: Any, across: float, down: float, key: str = "") -> Any:
    """A copy with every place on the table scaled. Bases and widths stay as they are."""
    if isinstance(plan, dict) and key != "rules":
        return {name: stretched(inner, across, down, name) for name, inner in plan.items()}
    if not isinstance(plan, list):
        return plan
    if key in _PLACES and plan and not isinstance(plan[0], list):
        x, y = (parse_length(as_typed(each)) for each in plan)
        # Rounded down, so that a corner on the table's edge does not slip over it.
        return [math.floor(each * 100 + 1e-6) / 100 for each in (x * across, y * down)]
    return [stretched(item, across, down, key) for item in plan]


def comments_in(path: Path) -> tuple[str, bool]:
    """The comment that heads a file, and whether it has others. Raises Unreadable or a YAMLError."""
    lines = read_text(path).split("\n")
    heading = list(takewhile(lambda line: line[:1] in ("", "#"), map(str.strip, lines)))
    text, others, reached = yaml_comment_guard.protect("\n".join(lines[len(heading) :])), False, 0
    for token in yaml.scan(text, LOADER) if "#" in text else ():
        assert token.start_mark and token.end_mark
        others |= "#" in text[reached : token.start_mark.index]
        if getattr(token, "style", None) in ("|", ">"):
            others |= "#" in text[token.start_mark.index : token.end_mark.index].partition("\n")[0]
        reached = max(reached, token.end_mark.index)
    return "\n".join(line[1:].removeprefix(" ") for line in heading if line), others


def _way_to(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return path.as_posix()


def _plain(node: Node, key: str, in_rules: bool = False) -> Any:
    if isinstance(node, Scalar):
        return [] if key in _LISTS and is_blank(node) and not in_rules else node.text
    within = in_rules or key == "rules"
    if not isinstance(node, Mapping):
        return [_plain(item, "", within) for item in node.items]
    # Deeper in the rules, a key may be a name of the writer's own.
    names = {
        word: entry.key.text if in_rules else word.replace("-", "_") for word, entry in node.entries.items()
    }
    return {names[word]: _plain(entry.value, names[word], within) for word, entry in node.entries.items()}
