"""Who would set a trigger off, as far as a board shows. The rules, the previews and the bots all ask here."""

from collections.abc import Sequence
from functools import lru_cache

from battlematrix.battle.board import Board, Field
from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.moving.contact import reaches_objective
from battlematrix.battle.moving.planned_move import Path
from battlematrix.battle.pieces import Piece, Unit, box_round, near, troops_of
from battlematrix.battle.triggers.armed import Armed
from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.rows import fits
from battlematrix.content.scenario import Feature
from battlematrix.content.timing import When
from battlematrix.geometry import touching
from battlematrix.geometry.bases import Base
from battlematrix.geometry.feature_shapes import feature_shape


def sets_off(board: Board, when: When, piece: Piece) -> bool:
    """Whether it is known to hold troops that fit. Troops in the air enter only what names their type."""

    def is_fit(unit: Unit) -> bool:
        aloft = when.enters is not None and board.flies(unit) and when.type is None
        words = (unit.type, unit.weapon, *traits_of(board, unit, piece, firing=True)) if when.trait else ()
        return when.type in (None, unit.type) and fits(when.trait, words) and not aloft

    return when.side in (None, piece.side) and any(map(is_fit, troops_of(piece)))


def ground_of(field: Field, when: When) -> list[Feature]:
    """The features that `enters` names. An area is given as one feature with no kind."""
    if isinstance(when.enters, tuple):
        return [Feature(kind="", area=when.enters)]
    keys = field.features_called(when.enters) if when.enters else ()
    return [feature for key in keys if (feature := field.feature(key))]


def shape_of(field: Field, when: When) -> touching.Shape:
    if isinstance(when.enters, tuple):
        return _area_shape(when.enters)
    return touching.united([feature_shape(each, field.rules).shape for each in ground_of(field, when)])


@lru_cache(maxsize=2 * limits.TRIGGERS)
def _area_shape(area: tuple[Point, ...]) -> touching.Shape:
    return touching.united([touching.area_shape(area)])


def pieces_inside(board: Board, triggers: Sequence[Armed]) -> dict[str, list[Piece]]:
    """By trigger: the pieces that fit it and touch its ground."""
    triggers = [each for each in triggers if each.when.enters is not None]
    shapes = [shape_of(board.field, each.when) for each in triggers]
    inside: dict[str, list[Piece]] = {}
    for n, k in touching.near_pairs(shapes, [piece.box for piece in board.pieces] if shapes else []):
        piece = board.pieces[k]
        if sets_off(board, triggers[n].when, piece) and touching.touches(piece.bases, shapes[n]):
            inside.setdefault(triggers[n].id, []).append(piece)
    return inside


def on_the_way(
    board: Board, triggers: Sequence[Armed], piece: Piece, ends: Sequence[Base], paths: Sequence[Path]
) -> list[tuple[float, Armed]]:
    """Those that a piece would touch along its bases' paths, each with the fraction gone. The nearest are first."""
    triggers = [each for each in triggers if each.when.enters is not None]
    if not triggers:
        return []
    shapes = [shape_of(board.field, each.when) for each in triggers]
    way, met = box_round(ends, (point for path in paths for point in path)), []
    for n, _ in touching.near_pairs(shapes, [way]):
        if sets_off(board, triggers[n].when, piece):
            firsts = (touching.first_touch(*each, shapes[n]) for each in zip(ends, paths, strict=True))
            if (first := min((each for each in firsts if each is not None), default=None)) is not None:
                met.append((first, triggers[n]))
    return sorted(met, key=lambda each: each[0])


def alone_at(board: Board, at: Point) -> list[Piece]:
    """The pieces near enough to hold a place, if all are of one side. A dummy disputes it as any counter does."""
    nearby = near(board.pieces, (*at, *at), board.rules.distances.objective)
    there = [piece for piece in nearby if reaches_objective(board, piece, at)]
    return there if len({piece.side for piece in there}) == 1 else []
