"""Turns a ready-made argument, aimed at a piece or a place, into effects and words."""

import math
from typing import Any

from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import corners

_MARGIN = 0.35
_EVERYONE = Target()


def effects_and_words(
    view: View, side: str, ready: ReadyMade, argue: Argue
) -> tuple[tuple[Effect, ...], str]:
    """Its effects and its words."""
    target, at, area, name, piece = _EVERYONE, argue.at, tuple[Point, ...](), "them", None
    if ready.about in ("friend", "enemy"):
        piece = view.find(argue.about or "")
        if piece is None or (piece.side == side) != (ready.about == "friend"):
            raise Refused(f"Pick {'one of your own units' if ready.about == 'friend' else 'an enemy unit'}.")
        if (
            ready.only_if_disordered
            and isinstance(piece, Unit)
            and not is_disordered(view.public(), piece, piece)
        ):
            raise Refused(f"{piece.name}: not Disordered.")
        target, at, name = Target(pieces=(piece.id,)), piece.centre, piece.name
    elif ready.about != "everyone":
        if at is None or not view.field.holds(at):
            raise Refused("Pick a place on the table.")
        if ready.about == "own-zone" and not Target(area=view.side(side).zone).holds(at):
            raise Refused("Pick a place in your own deployment zone.")
        turns = [math.tau * n / 16 for n in range(16)]
        area = tuple(
            (round(at[0] + ready.radius * math.cos(a), 2), round(at[1] + ready.radius * math.sin(a), 2))
            for a in turns
        )
        target = Target(area=area)
    effects = []
    for change in ready.effects:
        where: dict[str, Any] = {"target": target, "only_if_disordered": ready.only_if_disordered}
        if kind_of(change).subject == "ground":
            where["target"] = Target(pieces=target.pieces, area=_box_round(piece) if piece else area)
        elif kind_of(change).subject == "place":
            where = {"at": at}
        effects.append(Effect(**vars(change), **where))
    return tuple(effects), ready.says.replace("TARGET", name)


def _box_round(piece: Piece) -> tuple[Point, ...]:
    """A box round a piece, square to its front."""
    angle = math.radians(piece.bases[0].facing)
    cos, sin = math.cos(angle), math.sin(angle)
    points = [point for base in piece.bases for point in corners(base)]
    us, vs = [x * cos + y * sin for x, y in points], [y * cos - x * sin for x, y in points]
    left, right, top, bottom = (
        min(us) - _MARGIN,
        max(us) + _MARGIN,
        min(vs) - _MARGIN,
        max(vs) + _MARGIN,
    )
    box = ((left, top), (right, top), (right, bottom), (left, bottom))
    return tuple((round(u * cos - v * sin, 2), round(u * sin + v * cos, 2)) for u, v in box)
