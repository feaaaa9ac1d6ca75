"""A scenario's triggers: effects that are held until their moment."""

from typing import Annotated

from battlematrix.content import limits
from battlematrix.content.argument_rules import Change
from battlematrix.content.field_annotations import (
    KEYWORD,
    AtMost,
    FeatureName,
    Position,
    Positions,
    SideId,
    TroopName,
    UnitName,
)
from battlematrix.content.timing import Timing, When


class TriggerEffect(Change):
    """With no `unit`, `side`, `type` or `area`, it falls on the troops that set it off, or else on everyone."""

    unit: UnitName = ""
    side: SideId | None = None
    type: TroopName | None = None
    area: Positions = ()
    """Where troops must be for it to fall on them, or the outline of new terrain."""
    line: Positions = ()
    feature: FeatureName = ""
    at: Position | None = None
    hidden: bool = False


class Trigger(Timing):
    name: str
    when: When
    effects: Annotated[tuple[TriggerEffect, ...], AtMost(limits.EFFECTS, "effects")]
    known_to: Annotated[str, KEYWORD] | None = None
    """A side or `umpire`. None: everyone."""
