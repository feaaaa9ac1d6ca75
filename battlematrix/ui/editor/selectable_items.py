"""The items that can be selected on the table: where each is, and the plan with it moved, copied or removed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from battlematrix.battle.effects import kind_of
from battlematrix.battle.words import spaced
from battlematrix.content.editable_outlines import Figure, Shape
from battlematrix.content.editable_plan import Address, Plan, added, changed, value_at
from battlematrix.content.scenario import Scenario
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.name_references import with_names_written

_PLACES: dict[str, tuple[tuple[Address, Figure], ...]] = {
    "terrain": ((("area",), "area"), (("line",), "line")),
    "deploy": (((), "area"),),
    "dummies": (((), "spot"),),
    "units": ((("at",), "spot"), (("arrives", "at"), "spot"), (("arrives", "area"), "area")),
    "dummies_arrive": ((("at",), "spot"), (("area",), "area")),
    "triggers": ((("when", "enters"), "area"),),
    "effects": ((("area",), "area"), (("line",), "line"), (("at",), "spot")),
}
"""Where within each sort of item its points may be. Any other sort has an `at`."""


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
        except (AttributeError, IndexError, TypeError):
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
        yield from (
            Selectable(("sides", place, "dummies_arrive", n)) for n in range(len(side.dummies_arrive))
        )
    for place, trigger in enumerate(scenario.triggers):
        yield Selectable(("triggers", place))
        yield from (
            Selectable(("triggers", place, "effects", number)) for number in range(len(trigger.effects))
        )


def item_holding(address: Address) -> Selectable | None:
    """The item that an address lies within. Hints and secret places count, so that their problems can be mended."""
    match address:
        case ("triggers", _, "effects", int(), *_):
            return Selectable(address[:4])
        case ("terrain" | "objectives" | "hints" | "triggers", int(), *_):
            return Selectable(address[:2])
        case ("sides", _, "deploy", *_):
            return Selectable(address[:3])
        case ("sides", _, "units" | "dummies" | "dummies_arrive", int(), *_):
            return Selectable(address[:4])
        case ("sides", _, "deployments", _, "posts", int(), *_):
            return Selectable(address[:6])
    return None


def is_piece(item: Selectable, scenario: Scenario) -> bool:
    """Whether it stands on the table at the start, if it is given a place."""
    return item.sort == "dummies" or (item.sort == "units" and not item.within(scenario).arrives)


def is_public(item: Selectable, scenario: Scenario) -> bool:
    """Whether every player may see it being edited."""
    return item.sort in ("terrain", "deploy") or (
        item.sort == "objectives" and not item.within(scenario).secret
    )


def _place_of(item: Selectable, scenario: Scenario) -> tuple[Address, Shape] | None:
    for steps, figure in _PLACES.get(item.sort, ((("at",), "spot"),)):
        address = (*item.address, *steps)
        if (points := Selectable(address).within(scenario)) and isinstance(points, tuple):
            return address, Shape(figure, (points,) if figure == "spot" else points)
    return None


def shape_of(item: Selectable, scenario: Scenario) -> Shape | None:
    """The item's shape, or None if it has no place on the table."""
    if not (place := _place_of(item, scenario)):
        return None
    if item.sort == "units" and is_piece(item, scenario):
        facing = item.within(scenario).facing
        return replace(place[1], facing=scenario.sides[item.side or 0].facing if facing is None else facing)
    return place[1]


def name_of(item: Selectable, scenario: Scenario) -> str:
    found = item.within(scenario)
    if item.sort in ("deploy", "dummies"):
        return f"{scenario.sides[item.side or 0].name}: {'zone' if item.sort == 'deploy' else 'dummy'}"
    if item.sort == "terrain":
        return str(found.name or spaced(found.kind).capitalize())
    if item.sort == "dummies_arrive":
        return f"Dummy in round {found.round}"
    if item.sort == "effects":
        return f"{name_of(Selectable(item.address[:2]), scenario)}, {kind_of(found).title.lower()}"
    if item.sort == "posts":
        return f"{found.unit}: secret post"
    return "Hint" if item.sort == "hints" else str(found.name)


def reshaped(plan: Plan, scenario: Scenario, item: Selectable, shape: Shape) -> Plan:
    """`scenario` has the item as it was. A unit that had no place is given one."""
    address, _ = _place_of(item, scenario) or ((*item.address, "at"), None)
    plan = changed(plan, address, shape.listed[0] if shape.figure == "spot" else shape.listed)
    before = shape_of(item, scenario)
    if before and shape.facing is not None and shape.facing != before.facing:
        plan = changed(plan, (*item.address, "facing"), round(shape.facing, 1))
    return plan


def copied(
    plan: Plan, scenario: Scenario, item: Selectable, shape: Shape | None = None
) -> tuple[Plan, Selectable]:
    """The plan with a copy of the item, in the same place unless it is given another shape."""
    entry = value_at(reshaped(plan, scenario, item, shape) if shape else plan, item.address)
    if item.sort == "units":
        entry = {**entry, "name": army_edits.next_name(scenario, item.side or 0, name_of(item, scenario))}
    plan, address = added(plan, item.address[:-1], entry)
    return plan, Selectable(address)


def removed(plan: Plan, scenario: Scenario, item: Selectable) -> Plan:
    """The plan without the item. A zone goes back to the usual strip."""
    plan = with_names_written(plan, scenario)
    if item.sort == "units":
        plan = army_edits.without_posts(plan, scenario, item.side or 0, name_of(item, scenario))
    plan = changed(plan, item.address, None)
    emptied = item.sort in ("triggers", "dummies_arrive") and not value_at(plan, item.address[:-1])
    return changed(plan, item.address[:-1], None) if emptied else plan
