"""The items that can be selected on the table: where each is, and the plan with it moved, copied or removed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battlematrix.battle.words import spaced
from battlematrix.content.editable_outlines import Shape
from battlematrix.content.editable_plan import Address, Plan, added, changed, value_at
from battlematrix.content.scenario import Scenario
from battlematrix.ui.editor import army_edits


class Selectable(NamedTuple):
    """An item on the table, by its address, which is the same in the plan and in the scenario."""

    address: Address

    @property
    def sort(self) -> str:
        return next(step for step in reversed(self.address) if isinstance(step, str))

    @property
    def side(self) -> int | None:
        return int(self.address[1]) if self.address[0] == "sides" else None

    def within(self, scenario: Scenario) -> Any:
        """The item's entry in a scenario, or None if it has gone."""
        found: Any = scenario
        try:
            for step in self.address:
                found = found[step] if isinstance(step, int) else getattr(found, step)
        except (IndexError, TypeError):
            return None
        return found


def items_in(scenario: Scenario) -> Iterator[Selectable]:
    yield from (Selectable(("terrain", number)) for number in range(len(scenario.terrain)))
    yield from (Selectable(("objectives", number)) for number in range(len(scenario.objectives)))
    for place, side in enumerate(scenario.sides):
        yield Selectable(("sides", place, "deploy"))
        yield from (Selectable(("sides", place, "units", number)) for number in range(len(side.units)))
        dummies = 0 if isinstance(side.dummies, int) else len(side.dummies)
        yield from (Selectable(("sides", place, "dummies", number)) for number in range(dummies))


def item_holding(address: Address) -> Selectable | None:
    """The item that an address lies within. Hints and secret places count, so that their problems can be mended."""
    match address:
        case ("terrain" | "objectives" | "hints", int(), *_):
            return Selectable(address[:2])
        case ("sides", _, "deploy", *_):
            return Selectable(address[:3])
        case ("sides", _, "units" | "dummies", int(), *_):
            return Selectable(address[:4])
        case ("sides", _, "deployments", _, "posts", int(), *_):
            return Selectable(address[:6])
    return None


def shape_of(item: Selectable, scenario: Scenario) -> Shape | None:
    """The item's shape, or None if it has no place on the table."""
    found = item.within(scenario)
    if not found:
        return None
    if item.sort == "deploy":
        return Shape("area", found)
    if item.sort == "dummies":
        return Shape("spot", (found,))
    if item.sort == "terrain":
        return Shape("area", found.area) if found.area else Shape("line", found.line) if found.line else None
    if found.at and item.sort == "units":
        usual = scenario.sides[item.side or 0].facing
        return Shape("spot", (found.at,), usual if found.facing is None else found.facing)
    return Shape("spot", (found.at,)) if found.at else None


def name_of(item: Selectable, scenario: Scenario) -> str:
    found = item.within(scenario)
    if item.sort in ("deploy", "dummies"):
        return f"{scenario.sides[item.side or 0].name}: {'zone' if item.sort == 'deploy' else 'dummy'}"
    if item.sort == "terrain":
        return str(found.name or spaced(found.kind).capitalize())
    if item.sort == "posts":
        return f"{found.unit}: secret post"
    return "Hint" if item.sort == "hints" else str(found.name)


def reshaped(plan: Plan, scenario: Scenario, item: Selectable, shape: Shape) -> Plan:
    address, before = item.address, shape_of(item, scenario)
    if item.sort == "terrain":
        plan = changed(plan, (*address, shape.figure), shape.listed)
    elif item.sort in ("deploy", "dummies"):
        plan = changed(plan, address, shape.listed if item.sort == "deploy" else shape.listed[0])
    else:
        plan = changed(plan, (*address, "at"), shape.listed[0])
        if before and shape.facing is not None and shape.facing != before.facing:
            plan = changed(plan, (*address, "facing"), round(shape.facing, 1))
    return plan


def copied(plan: Plan, scenario: Scenario, item: Selectable) -> tuple[Plan, Selectable]:
    """The plan with a copy of the item, in the same place."""
    entry = value_at(plan, item.address)
    if item.sort == "units":
        entry = {**entry, "name": army_edits.next_name(scenario, item.side or 0, name_of(item, scenario))}
    plan, address = added(plan, item.address[:-1], entry)
    return plan, Selectable(address)


def removed(plan: Plan, scenario: Scenario, item: Selectable) -> Plan:
    """The plan without the item. A zone goes back to the usual strip."""
    if item.sort == "units":
        plan = army_edits.without_posts(plan, scenario, item.side or 0, name_of(item, scenario))
    return changed(plan, item.address, None)
