"""Where on the table an effect would fall."""

from dataclasses import dataclass

from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.pieces import Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base


@dataclass(frozen=True)
class Footprint:
    area: tuple[Point, ...]
    outline: tuple[Point, ...]
    """Round the area, or along a line."""
    corners: tuple[Point, ...]
    """Those that a player has put down."""
    troops: list[list[Base]]


def footprint(view: View, effect: Effect) -> Footprint:
    target = effect.target
    old = view.field.feature(effect.feature)
    area, line = (old.area, old.line) if old else (target.area, effect.line)
    troops = []
    for piece in () if 0 < len(target.area) < 3 else view.public().pieces:
        if piece.id in target.pieces or (effect.subject == "troops" and target.covers(piece)):
            stands = piece.stands if isinstance(piece, Unit) else (None,)
            bases = zip(piece.bases, stands, strict=True)
            troops.append(
                [base for base, stand in bases if not stand or target.stand in (None, stand.number)]
            )
    corners = () if old or len(area) > 8 else (*area, *line)
    return Footprint(area, (*area, *area[:1]) or line, corners, troops)
