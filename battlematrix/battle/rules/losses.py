"""Stands coming off, hit markers going on, and units that break."""

from collections import Counter as Tally
from dataclasses import replace
from itertools import cycle, islice

from battlematrix.battle.events import PieceRemoved, StandsFell
from battlematrix.battle.pieces import Counter, Piece, Stand, Unit
from battlematrix.battle.rules.common import ask, audience_of, prompt_for, tell, troops_changed
from battlematrix.battle.state import Battle
from battlematrix.battle.words import count
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused

Wounds = Tally[int]
"""Hits that have not been ducked or saved, by the number of the stand."""


def let_the_owner_pick(battle: Battle, unit: Unit, wounds: Wounds) -> Procedure[Wounds]:
    """Where the firer does not pick stands, each hit falls on another until all have one."""
    if battle.rules.firer_picks_stands or not wounds:
        return wounds
    numbers = list(dict.fromkeys([*wounds, *(stand.number for stand in unit.stands)]))
    if (lost := wounds.total()) >= len(numbers):
        return Tally(islice(cycle(numbers), lost))
    job = f"pick {count(lost, 'stand')} for {unit.name} to lose"
    usual = tuple(numbers[:lost])
    prompt = prompt_for(battle, unit.player, "losses", job, "PickLosses", unit=unit.id, stands=usual)
    _, pick = yield from ask(battle, prompt)
    picked = set(pick.stands or prompt.stands)
    if len(picked) != lost or not picked <= set(numbers):
        raise Refused(f"Pick {count(lost, 'stand')} of {unit.name}.")
    return Tally(sorted(picked))


def take_losses(battle: Battle, firer: str, piece_id: str, unit: Unit, wounds: Wounds) -> Procedure[None]:
    if not wounds:
        return
    piece, rules = battle.truth.piece(piece_id), battle.rules
    struck = [stand for stand in unit.stands if wounds[stand.number]]
    if rules.hits == "mark":
        stands = tuple(replace(stand, hits=stand.hits + wounds[stand.number]) for stand in unit.stands)
        text = f"{unit.name} took {count(wounds.total(), 'hit marker')}."
    else:
        stands = tuple(stand for stand in unit.stands if not wounds[stand.number])
        again = f", hit {wounds.total()} times" * (wounds.total() > len(struck))
        lost = f"{unit.name} lost {count(len(struck), 'stand')}{again}."
        text = lost if stands else f"That was the end of {unit.name}."
    after = replace(unit, stands=stands)
    if stands and rules.break_point and 100 * after.casualties >= rules.break_point * unit.strength:
        struck, after = list(unit.stands), replace(unit, stands=())
        text += f" At {rules.break_point}% losses it broke, and was removed."
    fallen = [stand for stand in struck if not stand.hits]
    yield StandsFell(firer, places_of(piece, fallen))
    yield from leave_with(piece, after)
    detail = {"places": places_of(piece, struck), "unit": unit.name, "lost": len(fallen)}
    yield tell(audience_of(piece), text, "loss", unit.side, headline=text, **detail)


def scorer_against(battle: Battle, side: str, maker: str) -> str:
    """Who scores for harm that an effect does to a side: its maker, if an enemy, or else the likeliest one."""
    turn = battle.turn
    if maker not in (side, UMPIRE):
        return maker
    return turn.side if turn and turn.side != side else battle.order[battle.order.index(side) - 1]


def leave_with(piece: Piece, unit: Unit) -> Procedure[None]:
    """Records what is left of a unit. An emptied counter stays, as a dummy."""
    yield troops_changed(piece, unit) if unit.stands or isinstance(piece, Counter) else PieceRemoved(unit.id)


def places_of(piece: Piece, stands: list[Stand]) -> tuple[Point, ...]:
    return tuple(stand.centre if isinstance(piece, Unit) else piece.centre for stand in stands)
