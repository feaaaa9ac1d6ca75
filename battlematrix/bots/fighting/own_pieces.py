"""A side's own pieces as it plans for them. A dummy is planned for as the troops that it pretends to be."""

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.counter_guesses import usual_pace
from battlematrix.content.ruleset import Ruleset


def is_dummy(piece: Piece) -> bool:
    return not troops_of(piece)


def stands_of(piece: Piece) -> int:
    return sum(len(unit.stands) for unit in troops_of(piece))


def pace_of(rules: Ruleset, piece: Piece) -> float:
    """What it can count on in a turn. Never nought, since distances are divided by it."""
    return max(min(usual_pace(rules, unit.type, unit.leader) for unit in troops_of(piece)), 0.5)


def awaits_reserves(view: View, side: str) -> bool:
    """Whether a third or more of its stands have yet to arrive, in time to fight."""
    timely = (each for each in view.due if each.side == side and each.arrival.round < view.rounds - 1)
    coming = sum(len(each.unit.stands) for each in timely if each.unit)
    return coming > 0 and 2 * coming >= sum(map(stands_of, view.friends(side)))


def parts_to_play(view: View, side: str) -> list[Unit]:
    """The side's troops that a dummy could be taken for."""
    units = [unit for piece in view.friends(side) for unit in troops_of(piece)] + [*view.reserve(side).units]
    fit = [unit for unit in units if not view.rules.troops[unit.type].flies]
    return sorted([unit for unit in fit if unit.hideable] or fit, key=lambda unit: unit.name)


@lru_cache(maxsize=64)
def _unmoved(unit: Unit) -> Unit:
    return replace(unit, stands=tuple(Stand(stand.number) for stand in unit.stands), drilled=0, limbered=True)


def disguised(piece: Piece, parts: list[Unit], salt: int) -> Piece:
    """A dummy with troops under it, the same ones from turn to turn. Any other piece is left as it is."""
    if not isinstance(piece, Counter) or piece.units or not parts:
        return piece
    part = max(parts, key=lambda unit: crc32(f"{salt}/{piece.id}/{unit.name}".encode()) * 2654435761 % 2**32)
    return replace(piece, secret=replace(piece.known, units=(_unmoved(part),)))
