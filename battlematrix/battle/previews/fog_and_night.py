"""Where the table is to be drawn foggy or dark, and where fires light it."""

from collections.abc import Iterator
from typing import NamedTuple

from battlematrix.battle.arguing.effect_model import CONDITION, Target
from battlematrix.battle.board import Board
from battlematrix.content.base_model import Point
from battlematrix.geometry.polylines import outlines_of

_FIRELIGHT = (2.6, 2.3, 2, 1.7, 1.4, 1.1, 0.8, 0.5)
"""Inches from a fire at which the dark grows thinner."""

Outline = tuple[Point, ...]


class Veil(NamedTuple):
    area: Outline
    night: bool


def veils(board: Board) -> list[Veil]:
    """One for each limit on sight that is not aimed at particular troops.

    Its `value` may say `night` or `fog`. Otherwise it is night only if a trigger or the umpire has brought it over
    the whole table for good.
    """
    width, depth = board.field.table.width, board.field.table.depth
    found = []
    for force in board.effects:
        effect, area = force.effect, force.effect.target.area
        if effect.target == Target(area=area) and any(
            each[:2] == ("cap", "sight") for each in force.adjustments
        ):
            falls = not (area or effect.lasts or force.argument or force.id.startswith(CONDITION))
            night = effect.value == "night" or (effect.value != "fog" and falls)
            found.append(Veil(area or ((0, 0), (width, 0), (width, depth), (0, depth)), night))
    return list(dict.fromkeys(found))


def firelight(board: Board) -> Iterator[tuple[float, list[list[Point]]]]:
    """Sets of outlines round the fires, the widest first, each with the share of the dark that is left inside."""
    kinds = board.rules.terrain
    fires = [each for each in board.field.features if (kinds[each.kind].look or each.kind) == "fire"]
    edges = [(*fire.area, *fire.area[:1]) or fire.line for fire in fires]
    for place, reach in enumerate(_FIRELIGHT if fires else (), 1):
        yield 1 - place / len(_FIRELIGHT), [outlines_of(edge, 2 * reach)[0] for edge in edges]
