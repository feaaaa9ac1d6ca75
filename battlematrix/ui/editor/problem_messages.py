"""What is wrong with the work, in words for someone who has not seen its file, and where."""

import re
from dataclasses import dataclass

from battlematrix.battle.pieces import Piece
from battlematrix.battle.words import spaced
from battlematrix.content.model import Point
from battlematrix.content.vetting import Fault
from battlematrix.geometry.bases import overlaps
from battlematrix.ui.editor.scenario_preview import Model
from battlematrix.ui.editor.selectable_items import Thing, name_of, shape_of, thing_holding

_KEY = re.compile(r"^[a-z_]+: ")
_CROSSING = re.compile(r" near \[(\S+), (\S+)\]\..*")
_OFF = re.compile(r"(?: at \[.*?\])? is ((?:partly |wholly )?off the table).*")
_MOST_WEIGHED = 600
"""Stands. With more on the table, looking for slips would slow every change."""


@dataclass(frozen=True)
class Trouble:
    words: str
    thing: Thing | None = None
    at: Point | None = None
    stops_play: bool = True

    @property
    def off_the_table(self) -> bool:
        return self.words.endswith("off the table.")


def troubles_of(model: Model, faults: tuple[Fault, ...]) -> list[Trouble]:
    """The problems that `check` would list, then what is allowed but is probably a slip."""
    troubles = [_worded(fault, model) for fault in faults]
    troubled = {trouble.thing for trouble in troubles}
    pieces = [(thing, piece) for thing, piece in model.pieces.items() if thing not in troubled]
    bases = [(thing, base) for thing, piece in pieces for base in piece.bases]
    if len(bases) > _MOST_WEIGHED:
        return troubles
    clashes = (
        overlaps([base for _, base in bases], [base for _, base in bases]).nonzero() if bases else ((), ())
    )
    under = {
        bases[one][0]: bases[other][0]
        for one, other in zip(*clashes, strict=True)
        if bases[other][0] < bases[one][0]
    }
    for thing, piece in pieces:
        name = name_of(thing, model.scenario)
        if kind := _closed_ground(model, piece):
            troubles.append(
                Trouble(
                    f"{name} stands on {spaced(kind)}, which it cannot enter.", thing, piece.centre, False
                )
            )
        elif thing in under:
            troubles.append(
                Trouble(
                    f"{name} overlaps {name_of(under[thing], model.scenario)}.", thing, piece.centre, False
                )
            )
    return troubles


def _worded(fault: Fault, model: Model) -> Trouble:
    thing, words = thing_holding(fault.address), _KEY.sub("", fault.message)
    if thing is None:
        return Trouble(words[:1].upper() + words[1:])
    name, shape = name_of(thing, model.scenario), shape_of(thing, model.scenario)
    if crossing := _CROSSING.search(words):
        at = (float(crossing[1]), float(crossing[2]))
        return Trouble(f"{name}: the outline crosses itself. Drag a corner to untangle it.", thing, at)
    at_or_none = shape.centre if shape else None
    if off := _OFF.search(words):
        return Trouble(f"{name} is {'partly ' * words.startswith('the corner')}{off[1]}.", thing, at_or_none)
    return Trouble(f"{name}: {words}", thing, at_or_none)


def _closed_ground(model: Model, piece: Piece) -> str | None:
    going = model.view.going(piece)
    return next(filter(None, map(going.closed_by, piece.bases)), None)
