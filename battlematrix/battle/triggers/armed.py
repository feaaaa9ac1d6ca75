"""A trigger that waits for its moment, and a scenario's triggers put in that form."""

from dataclasses import dataclass

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.content.argument_rules import Change
from battlematrix.content.timing import When
from battlematrix.content.triggers import Trigger, TriggerEffect
from battlematrix.engine.seats import TABLE, UMPIRE


@dataclass(frozen=True)
class Armed:
    id: str
    name: str
    side: str
    """Whose argument it was. `umpire` for a ruling, or for the scenario."""
    audience: str
    """`table`, or the one side that knows of it, or `umpire`."""
    when: When
    effects: tuple[Effect, ...]
    chance: int | None = None
    repeat: bool = False
    argument: int = 0
    due: int | None = None
    """For `round` and `after`: the round in which it is next tried."""
    fired: int = 0
    """How many times it has."""


def effect_in_file(effect: TriggerEffect) -> Effect:
    """Its `unit` and `feature` stay as names, which are looked up when it fires."""
    kept = (*Change.model_fields, "unit", "line", "feature", "at", "hidden")
    target = Target(side=effect.side, type=effect.type, area=effect.area)
    return Effect(**{field: getattr(effect, field) for field in kept}, target=target)


def trigger_in_file(trigger: Trigger) -> Armed:
    """It has no id until it is set."""
    effects, audience = tuple(map(effect_in_file, trigger.effects)), trigger.known_to or TABLE
    return Armed("", trigger.name, UMPIRE, audience, trigger.when, effects, trigger.chance, trigger.repeat)
