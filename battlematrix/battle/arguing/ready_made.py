"""Turns a ready-made argument, aimed at a piece or a place, into effects and words."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature
from battlematrix.content.timing import Timing, When
from battlematrix.errors import Refused
from battlematrix.geometry.bases import corners
from battlematrix.geometry.polylines import distance_to

_MARGIN = 0.35


@dataclass(frozen=True)
class Aim:
    """Whom and where an argument falls on."""

    troops: Target | None = None
    """With none, those at the place, or else everyone."""
    at: Point | None = None
    area: tuple[Point, ...] = ()
    """The place's own outline, instead of a circle round `at`."""
    feature: str = ""


def effects_and_words(
    view: View, side: str, ready: ReadyMade, argue: Argue
) -> tuple[tuple[Effect, ...], str]:
    """Its effects and its words."""
    aim, name = Aim(), "them"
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
        aim = Aim(
            Target(pieces=(piece.id,)), piece.centre, feature=nearest_feature(view, ready, piece.centre)
        )
        name = piece.name
    elif ready.about != "everyone":
        if argue.at is None or not view.field.holds(argue.at):
            raise Refused("Pick a place on the table.")
        if ready.about == "own-zone" and not Target(area=view.side(side).zone).holds(argue.at):
            raise Refused("Pick a place in your own deployment zone.")
        aim = Aim(at=argue.at, feature=nearest_feature(view, ready, argue.at, ready.radius))
    return effects_on(view, side, ready, aim), ready.says.replace("TARGET", name)


def timing_of(view: View, side: str, ready: ReadyMade, argue: Argue) -> Timing:
    """Its own `when`. `here` is round the place or the piece that it is about, and waits for the nearest enemy."""
    if ready.when is None:
        return argue.timing
    when, piece = When(after=ready.when.after or 0), view.find(argue.about or "")
    if ready.when.enters and (at := argue.at or (piece and piece.centre)):
        nearest = min(view.enemies(side), key=lambda each: math.dist(each.centre, at), default=None)
        enemy = nearest.side if nearest else next(each.id for each in view.sides if each.id != side)
        when = When(enters=circle(at, ready.radius), side=enemy)
    return Timing(when=when, chance=ready.chance, repeat=ready.repeat)


def effects_on(view: View, side: str, ready: ReadyMade, aim: Aim) -> tuple[Effect, ...]:
    area = aim.area or (circle(aim.at, ready.radius) if aim.at else ())
    effects = []
    for change in ready.effects:
        kind = kind_of(change)
        where: dict[str, Any] = {"target": aim.troops or Target(area=area)}
        if kind.subject == "ground":
            where = _ground(view, side, ready, change, aim, area)
        if kind.subject == "place":
            where = {"at": aim.at}
        else:
            where["only_if_disordered"] = ready.only_if_disordered
        effects.append(Effect(**vars(change) | _unsaid(view, side, change) | where))
    return tuple(effects)


def _unsaid(view: View, side: str, change: Change) -> dict[str, Any]:
    """A `what` that depends on who argues, such as the side that troops go over to."""
    kind = kind_of(change)
    return {} if change.what or "what" in kind.start else {"what": kind.new(view, side).what}


def _ground(
    view: View, side: str, ready: ReadyMade, change: Change, aim: Aim, area: tuple[Point, ...]
) -> dict[str, Any]:
    """The feature to change, or else the outline of new terrain."""
    new, old = view.rules.terrain.get(change.what), view.field.feature(aim.feature)
    troops = aim.troops or Target()
    if new is None or (old and old.area and _changes_it(view, ready, new, old)):
        return {"feature": aim.feature}
    piece = view.find(troops.pieces[0]) if len(troops.pieces) == 1 else None
    if new.shape == "line" and aim.at:
        (x, y), (dx, dy) = aim.at, _across(view.side(side).facing, ready.radius)
        return {"line": ((round(x - dx, 2), round(y - dy, 2)), (round(x + dx, 2), round(y + dy, 2)))}
    if piece and ready.about != "place":
        return {"target": Target(pieces=troops.pieces, area=_box_round(piece))}
    return {"target": Target(area=area) if area else troops}


def _changes_it(view: View, ready: ReadyMade, new: TerrainKind, old: Feature) -> bool:
    """A ford is laid over its river. Under troops, only a crossing is changed, into another."""
    if ready.about == "place":
        return bool(ready.terrain) and not (new.opens and view.rules.terrain[old.kind].impassable)
    return bool(new.opens and view.rules.terrain[old.kind].opens)


def _across(facing: float, length: float) -> Point:
    return length * math.cos(math.radians(facing)), length * math.sin(math.radians(facing))


def features_of(view: View, kinds: Collection[str]) -> dict[str, Feature]:
    """By id: those that are of these kinds, or look like them."""
    features = zip(view.field.feature_ids, view.field.features, strict=True)
    return {
        key: each
        for key, each in features
        if each.kind in kinds or view.rules.terrain[each.kind].look in kinds
    }


def nearest_feature(view: View, ready: ReadyMade, at: Point, within: float = math.inf) -> str:
    """The id of the nearest terrain that the argument suits, or nothing."""
    gaps = {key: distance_from(each, at) for key, each in features_of(view, ready.terrain).items()}
    return min((key for key in gaps if gaps[key] <= within), key=gaps.__getitem__, default="")


def distance_from(feature: Feature, at: Point) -> float:
    return distance_to(feature.area or feature.line, bool(feature.area), at)


def circle(at: Point, radius: float) -> tuple[Point, ...]:
    turns = [math.tau * n / 16 for n in range(16)]
    return tuple(
        (round(at[0] + radius * math.cos(a), 2), round(at[1] + radius * math.sin(a), 2)) for a in turns
    )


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
