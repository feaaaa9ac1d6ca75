"""Edits to sides and troops that touch several places in a plan. A "post" is a unit's place in a secret deployment."""

import re
from itertools import count

from battlematrix.content.base_model import Point
from battlematrix.content.editable_plan import Address, Plan, added, changed, units_without_places, value_at
from battlematrix.content.scenario import Scenario
from battlematrix.ui.editor.name_references import with_renamed

_IDS = ("red", "blue", "green", "yellow")


def updated(plan: Plan, address: Address, **values: object) -> Plan:
    for key, value in values.items():
        plan = changed(plan, (*address, key), value)
    return plan


def next_name(scenario: Scenario, side: int, name: str) -> str:
    """The name itself if it is free, and otherwise with the next number."""
    taken, stem = {unit.name for unit in scenario.sides[side].units}, re.sub(r" \d+$", "", name)
    return name if name not in taken else next(new for n in count(2) if (new := f"{stem} {n}") not in taken)


def with_side_added(plan: Plan, scenario: Scenario) -> Plan:
    free = next(word for word in _IDS if all(side.id != word for side in scenario.sides))
    return added(with_ids(plan, scenario), ("sides",), {"id": free})[0]


def without_side(plan: Plan, scenario: Scenario, side: int) -> Plan:
    gone = scenario.sides[side].id
    plan = changed(with_ids(plan, scenario), ("sides", side), None)
    if scenario.first == gone:
        plan = changed(plan, ("first",), None)
    for number in reversed(range(len(scenario.hints))):
        if scenario.hints[number].side == gone:
            plan = changed(plan, ("hints", number), None)
    return plan


def with_ids(plan: Plan, scenario: Scenario) -> Plan:
    """The plan with every side's id written out, so that renaming or moving a side breaks no reference to it."""
    for number, side in enumerate(scenario.sides):
        if "id" not in plan["sides"][number]:
            plan = changed(plan, ("sides", number, "id"), side.id)
    return plan


def with_unit_renamed(plan: Plan, scenario: Scenario, side: int, unit: int, name: str) -> Plan:
    for post in _posts(scenario, side, scenario.sides[side].units[unit].name):
        plan = changed(plan, (*post, "unit"), name)
    return with_renamed(plan, scenario, ("sides", side, "units", unit), name)


def with_post(plan: Plan, scenario: Scenario, side: int, name: str, at: list[float]) -> Plan:
    """The plan with one more place where a unit may start. Every deployment places every unit, so places may repeat."""
    address, post = ("sides", side, "deployments"), {"unit": name, "at": at}
    ways, posts = value_at(plan, address, None) or [{"posts": []}], _posts(scenario, side, name)
    if not posts:
        return changed(plan, address, [{"posts": [*way["posts"], post]} for way in ways])
    places = posts_of(scenario, side, name)
    if spare := next((each for n, each in enumerate(posts) if places[n] in places[:n]), None):
        return changed(plan, spare, post)
    plan, last = added(plan, address, ways[int(posts[-1][3])])
    return changed(plan, (*last, *posts[-1][4:]), post)


def without_posts(plan: Plan, scenario: Scenario, side: int, name: str) -> Plan:
    """The plan without a unit's secret starting places, and without any deployment left empty."""
    if not (posts := _posts(scenario, side, name)):
        return plan
    for post in reversed(posts):
        plan = changed(plan, post, None)
    address = ("sides", side, "deployments")
    return changed(plan, address, [way for way in value_at(plan, address) if way["posts"]] or None)


def posts_of(scenario: Scenario, side: int, name: str) -> list[Point]:
    """The unit's place in each secret deployment."""
    return [post.at for way in scenario.sides[side].deployments for post in way.posts if post.unit == name]


def with_army(plan: Plan, side: int, army: Plan) -> Plan:
    """The plan with an army in place of a side's troops. It is copied in, so the army's file is not needed."""
    units = units_without_places(army)
    return updated(plan, ("sides", side), base=army.get("base"), units=units, deployments=None)


def army_of(plan: Plan, side: int, name: str) -> Plan:
    troops = plan["sides"][side]
    return {"format": 1, "name": name, "base": troops.get("base"), "units": units_without_places(troops)}


def _posts(scenario: Scenario, side: int, name: str) -> list[Address]:
    return [
        ("sides", side, "deployments", way, "posts", number)
        for way, deployment in enumerate(scenario.sides[side].deployments)
        for number, post in enumerate(deployment.posts)
        if post.unit == name
    ]
