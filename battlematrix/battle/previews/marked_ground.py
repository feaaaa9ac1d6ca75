"""The outlines that effects in force, armed triggers and reserves put on the table, with their labels."""

from collections.abc import Iterator
from typing import NamedTuple

from battlematrix.battle.arguing.effect_words import short_label
from battlematrix.battle.arguing.ready_made import circle
from battlematrix.battle.previews.aims_and_reserves import when_due
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.causes import ground_of
from battlematrix.battle.triggers.words import short_title
from battlematrix.battle.view import View
from battlematrix.battle.words import some_of
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE

Outline = tuple[Point, ...]
_ENTRY_POINT = 0.75
"""The radius of the ring round a point where reserves arrive."""


class Marking(NamedTuple):
    outline: Outline
    """An area's ends where it begins."""
    label: str
    ink: str
    """`gold` for an effect, `warning` for a trigger, or `secret`."""
    drawn: bool = True
    """False for terrain, which needs only its label."""


def markings(view: View) -> list[Marking]:
    marks = []
    for force in view.effects:
        area, line = force.effect.target.area, force.effect.line
        if made := view.field.feature(force.id):
            area, line = made.area, made.line  # It may have grown or drifted.
        if outline := _closed(area) or line:
            label = f"{short_label(view, force)}{f' · to round {force.until}' if force.until else ''}"
            ink = "gold" if force.audience == TABLE else "secret"
            marks.append(Marking(outline, label, ink, force.effect.subject != "ground"))
    for armed in view.triggers:
        ink = "warning" if armed.audience == TABLE else "secret"
        marks += [
            Marking(outline, short_title(armed), ink) for outline in dict.fromkeys(outlines_of(view, armed))
        ]
    return marks + _arrivals(view)


def outlines_of(view: View, armed: Armed) -> Iterator[Outline]:
    """The ground that sets a trigger off, and any that its effects will fall on."""
    yield from (_closed(each.area) or each.line for each in ground_of(view.field, armed.when))
    # Terrain that it has made already is there to be seen.
    coming = (each for each in armed.effects if not (armed.fired and each.subject == "ground"))
    yield from filter(None, (_closed(each.target.area) or each.line for each in coming))


def _arrivals(view: View) -> list[Marking]:
    """Where reserves are to come on, with one label for each place."""
    labels: dict[Outline, list[str]] = {}
    for each in () if view.score else view.due:
        if area := (circle(each.arrival.at, _ENTRY_POINT) if each.arrival.at else each.arrival.area):
            labels.setdefault(_closed(area), []).append(f"{each.name} ({when_due(each)})")
    return [Marking(outline, some_of(names), "secret") for outline, names in labels.items()]


def _closed(area: Outline) -> Outline:
    return (*area, *area[:1])
