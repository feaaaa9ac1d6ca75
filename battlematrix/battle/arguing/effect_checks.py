"""The checks that every effect must pass. They use only what the whole table knows."""

from collections.abc import Collection

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.limits import EFFECT_POINTS, NAME_LETTERS
from battlematrix.content.outline_checks import tidy_area
from battlematrix.content.word_parsing import parse_prose
from battlematrix.errors import Refused


def checked_effect(view: View, side: str, effect: Effect, secret: bool) -> Effect:
    """The effect in its standard spelling, or `Refused` with what is wrong or missing."""
    kind = kind_of(effect)
    if kind.whats:
        one_of(effect.what, kind.whats, f"Choose what to {effect.kind}.")
    if effect.lasts is not None and not 1 <= effect.lasts <= 1000:
        raise Refused("An effect lasts for one turn or more.")
    if effect.lasts is not None and not kind.may_last:
        raise Refused("That is over at once, so it cannot last. It can be made to repeat.")
    if not abs(effect.by) <= 1000 or len(effect.value) > NAME_LETTERS or len(effect.what) > NAME_LETTERS:
        raise Refused("That is more than an effect can hold.")
    if effect.drift and not all(abs(each) <= 1000 for each in effect.drift):
        raise Refused("That is more than an effect can hold.")
    if effect.unit:
        raise Refused("Give the troops as the target's pieces, not by name.")
    if effect.at and not view.field.holds(effect.at):
        raise Refused("That is off the table.")
    effect = effect.but(target=_target(view, effect.target), value=one_line(effect.value))
    of_units = any(each.what in ("morale", "spot", "be-spotted") for each in effect.adjustments)
    if effect.target.stand is not None and (kind.whole_units or of_units):
        raise Refused("That falls on a whole unit, not on one stand.")
    return kind.check(view, side, effect, secret)


def one_line(text: str) -> str:
    return " ".join(parse_prose(text).split())


def _target(view: View, target: Target) -> Target:
    pieces = [view.piece(piece) for piece in dict.fromkeys(target.pieces)]
    if target.stand is not None:
        stands = pieces[0].stands if len(pieces) == 1 and isinstance(pieces[0], Unit) else ()
        one_of(target.stand, [stand.number for stand in stands], "There is no such stand.")
    one_of(target.type, [None, *view.rules.troops], "There is no such troop type.")
    one_of(target.side, [None, *(side.id for side in view.sides)], "There is no such side.")
    area = target.area and checked_area(view, target.area)
    return target.but(pieces=tuple(piece.id for piece in pieces), area=area)


def checked_area(view: View, area: tuple[Point, ...]) -> tuple[Point, ...]:
    check_near_table(view, area)
    try:
        return tidy_area(area)
    except ValueError as error:
        raise Refused(f"The area will not do: {error}") from None


def check_near_table(view: View, points: Collection[Point]) -> None:
    width, depth = view.field.table.width, view.field.table.depth
    if len(points) > EFFECT_POINTS:
        raise Refused(f"An outline may have up to {EFFECT_POINTS} points.")
    margin = max(width, depth, 24)
    if not all(-margin <= x <= width + margin and -margin <= y <= depth + margin for x, y in points):
        raise Refused("That is off the table.")


def one_of(word: object, choices: Collection[object], otherwise: str) -> None:
    if word not in choices:
        raise Refused(otherwise)
