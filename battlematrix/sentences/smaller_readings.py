"""Smaller forms of a reading, for when it is too large to be rolled for."""

import math
from collections.abc import Iterator
from dataclasses import replace

from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.effects import kind_of
from battlematrix.content.argument_rules import Change
from battlematrix.sentences.readings import Part, Reading, is_about_troops, subjects_of

_LOCAL_RADIUS = 6
"""Of weather that falls on one place, in inches."""


def smaller_readings(reading: Reading) -> Iterator[Reading]:
    """The least changed first. The player picks any unit or place, and numbers that they said are kept."""
    for cut in (_on_fewer, _shorter, _weaker):
        parts = tuple(map(cut, reading.parts))
        if parts != reading.parts:
            yield (reading := replace(reading, parts=parts))


def _on_fewer(part: Part) -> Part:
    """One unit instead of several, or one place instead of the whole table."""
    event, troops = part.event, part.aim.troops
    if event.about == "everyone" and subjects_of(event) == {"troops"}:
        return replace(part, event=event.but(about="place", radius=_LOCAL_RADIUS), missing="place")
    if troops and len(troops.pieces) != 1 and (troops.pieces or troops.side or troops.type):
        return replace(part, missing="unit" if is_about_troops(event) else "place")
    return part


def _shorter(part: Part) -> Part:
    return _with_effects(part, [each.but(lasts=1) if each.lasts else each for each in part.event.effects])


def _weaker(part: Part) -> Part:
    effects = [
        each.but(by=math.copysign(math.ceil(abs(each.by) / 2), each.by))
        if abs(each.by) > 1 and kind_of(each).adds_up(Effect(**vars(each)))
        else each
        for each in part.event.effects
    ]
    return _with_effects(part, effects)


def _with_effects(part: Part, effects: list[Change]) -> Part:
    return part if part.has_numbers else replace(part, event=part.event.but(effects=tuple(effects)))
