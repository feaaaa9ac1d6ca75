"""Whatever can be picked up on the table: where it is, and the plan with it moved, copied or gone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battlematrix.battle.words import spaced
from battlematrix.content.plans import Address, Plan, added, changed, value_at
from battlematrix.content.scenario import Scenario
from battlematrix.content.shapes import Shape
from battlematrix.ui.editor import army_edits


class Thing(NamedTuple):
    """Its address is the same in the plan and in the scenario."""

    address: Address

    @property
    def sort(self) -> str:
        return next(step for step in reversed(self.address) if isinstance(step, str))

    @property
    def side(self) -> int | None:
        return int(self.address[1]) if self.address[0] == "sides" else None

    def within(self, scenario: Scenario) -> Any:
        """Its model, or None if it has gone."""
        found: Any = scenario
        try:
            for step in self.address:
                found = found[step] if isinstance(step, int) else getattr(found, step)
        except (IndexError, TypeError):
            return None
        return found


def things_in(scenario: Scenario) -> Iterator[Thing]:
    yield from (Thing(("terrain", number)) for number in range(len(scenario.terrain)))
    yield from (Thing(("objectives", number)) for number in range(len(scenario.objectives)))
    for place, side in enumerate(scenario.sides):
        yield Thing(("sides", place, "deploy"))
        yield from (Thing(("sides", place, "units", number)) for number in range(len(side.units)))
        dummies = 0 if isinstance(side.dummies, int) else len(side.dummies)
        yield from (Thing(("sides", place, "dummies", number)) for number in range(dummies))


def thing_holding(address: Address) -> Thing | None:
    """Hints and secret posts are among them, so that one with a problem can be put right."""
    match address:
        case ("terrain" | "objectives" | "hints", int(), *_):
            return Thing(address[:2])
        case ("sides", _, "deploy", *_):
            return Thing(address[:3])
        case ("sides", _, "units" | "dummies", int(), *_):
            return Thing(address[:4])
        case ("sides", _, "deployments", _, "posts", int(), *_):
            return Thing(address[:6])
    return None


def shape_of(thing: Thing, scenario: Scenario) -> Shape | None:
    """None for what has no place."""
    found = thing.within(scenario)
    if not found:
        return None
    if thing.sort == "deploy":
        return Shape("area", found)
    if thing.sort == "dummies":
        return Shape("spot", (found,))
    if thing.sort == "terrain":
        return Shape("area", found.area) if found.area else Shape("line", found.line) if found.line else None
    if found.at and thing.sort == "units":
        usual = scenario.sides[thing.side or 0].facing
        return Shape("spot", (found.at,), usual if found.facing is None else found.facing)
    return Shape("spot", (found.at,)) if found.at else None


def name_of(thing: Thing, scenario: Scenario) -> str:
    found = thing.within(scenario)
    if thing.sort in ("deploy", "dummies"):
        return f"{scenario.sides[thing.side or 0].name}: {'zone' if thing.sort == 'deploy' else 'dummy'}"
    if thing.sort == "terrain":
        return str(found.name or spaced(found.kind).capitalize())
    if thing.sort == "posts":
        return f"{found.unit}: secret post"
    return "Hint" if thing.sort == "hints" else str(found.name)


def reshaped(plan: Plan, scenario: Scenario, thing: Thing, shape: Shape) -> Plan:
    address, before = thing.address, shape_of(thing, scenario)
    if thing.sort == "terrain":
        plan = changed(plan, (*address, shape.figure), shape.listed)
    elif thing.sort in ("deploy", "dummies"):
        plan = changed(plan, address, shape.listed if thing.sort == "deploy" else shape.listed[0])
    else:
        plan = changed(plan, (*address, "at"), shape.listed[0])
        if before and shape.facing is not None and shape.facing != before.facing:
            plan = changed(plan, (*address, "facing"), round(shape.facing, 1))
    return plan


def copied(plan: Plan, scenario: Scenario, thing: Thing) -> tuple[Plan, Thing]:
    """The copy is in the same place."""
    item = value_at(plan, thing.address)
    if thing.sort == "units":
        item = {**item, "name": army_edits.next_name(scenario, thing.side or 0, name_of(thing, scenario))}
    plan, address = added(plan, thing.address[:-1], item)
    return plan, Thing(address)


def removed(plan: Plan, scenario: Scenario, thing: Thing) -> Plan:
    """A zone goes back to the usual strip."""
    if thing.sort == "units":
        plan = army_edits.without_posts(plan, scenario, thing.side or 0, name_of(thing, scenario))
    return changed(plan, thing.address, None)
