"""Keeping triggers right when a unit, a feature, an objective or another trigger changes its name."""

from collections.abc import Iterator

from battlematrix.battle.effects import kind_of
from battlematrix.content.editable_plan import Address, Plan, changed, value_at
from battlematrix.content.mentions import mentions
from battlematrix.content.reader.schema import record_of
from battlematrix.content.scenario import Scenario
from battlematrix.content.word_parsing import keyword

_WHEN_KEYS = {"units": ("lost", "revealed"), "terrain": ("enters",), "objectives": ("holds",)}
_EFFECT_KEYS = {"units": ("unit",), "terrain": ("feature",)}


def with_renamed(plan: Plan, scenario: Scenario, address: Address, name: str) -> Plan:
    """The plan with the thing at that address renamed, wherever triggers can only have meant that one."""
    names, sort = dict(_names(scenario)), str(address[-2])
    old = names.pop(address)
    # New terrain is called after the trigger that makes it.
    referred_as = "terrain" if sort == "triggers" else sort
    namesakes = [each for each in names if names[each] == old and each[-2] in (sort, referred_as)]
    side = scenario.sides[int(address[1])].id if sort == "units" else None
    for reference, meant, meant_side in _references(scenario, referred_as) if name else ():
        if old and meant == old and (not namesakes or (side and meant_side == side)):
            plan = changed(plan, reference, name)
    if sort == "triggers" and name and not namesakes:
        for number, trigger in enumerate(scenario.triggers):
            for place, effect in enumerate(trigger.effects):
                if kind_of(effect).subject == "effect" and effect.what == keyword(old):
                    plan = changed(plan, ("triggers", number, "effects", place, "what"), keyword(name))
    return changed(plan, (*address, "name"), name or None)


def with_names_written(plan: Plan, scenario: Scenario) -> Plan:
    """The plan with every name that triggers use written out. One such as `Infantry 2` would otherwise move on."""
    form = record_of(Scenario).fields["triggers"]
    used = {each.word for each in mentions(form, plan.get("triggers"))}
    for address, name in _names(scenario) if used else ():
        if name in used and "name" not in value_at(plan, address, {"name": name}):
            plan = changed(plan, (*address, "name"), name)
    return plan


def _names(scenario: Scenario) -> Iterator[tuple[Address, str]]:
    for sort in ("terrain", "objectives", "triggers"):
        yield from (((sort, number), each.name) for number, each in enumerate(getattr(scenario, sort)))
    for place, side in enumerate(scenario.sides):
        yield from ((("sides", place, "units", number), each.name) for number, each in enumerate(side.units))


def _references(scenario: Scenario, sort: str) -> Iterator[tuple[Address, object, str | None]]:
    """Each place that may name such a thing, with its value and the side that it is narrowed to."""
    for number, trigger in enumerate(scenario.triggers):
        for key in _WHEN_KEYS.get(sort, ()):
            yield ("triggers", number, "when", key), getattr(trigger.when, key), trigger.when.side
        for place, effect in enumerate(trigger.effects):
            for key in _EFFECT_KEYS.get(sort, ()):
                yield ("triggers", number, "effects", place, key), getattr(effect, key), effect.side
