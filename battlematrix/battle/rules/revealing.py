"""Turning a counter over, and letting its owner arrange what was under it."""

from dataclasses import replace

from battlematrix.battle.actions import FinishArranging, Reveal
from battlematrix.battle.board import bases_of, commands
from battlematrix.battle.events import PieceRemoved, TroopsRenamed, UnitAppeared, UnitChanged
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.pace import rate
from battlematrix.battle.pieces import Counter, Unit
from battlematrix.battle.rules.common import tell
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.battle.words import count, listed, some_of
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.geometry.formations import lay_out


def reveal_by_choice(battle: Battle, player: str, action: Reveal) -> Procedure[None]:
    counter = board_for(battle, player).own(player, action.counter)
    if not isinstance(counter, Counter):
        raise Refused(f"{counter.name} is already in the open.")
    yield from reveal(battle, counter)


def reveal(battle: Battle, counter: Counter, halted: bool = False) -> Procedure[None]:
    yield PieceRemoved(counter.id)
    # In an order that owes nothing to the scenario's, with leaders behind their men.
    units = sorted(counter.units, key=lambda unit: (unit.leader, -len(unit.stands), unit.name))
    shown = []
    for unit in units:
        shown.append(out := _laid_out(battle, counter, unit, halted))
        yield UnitAppeared(out)
        yield TroopsRenamed(unit.id, (out.id,))
    yield TroopsRenamed(counter.id, tuple(unit.id for unit in shown))
    names = [
        unit.name if unit.leader else f"{unit.name} ({count(len(unit.stands), 'stand')})" for unit in units
    ]
    text = f"{counter.name} was {listed(names) if units else 'a dummy'}."
    kind = "" if units else "dummy"
    yield tell(TABLE, text, "reveal", counter.side, headline=text, places=(counter.centre,), kind=kind)


def finish_arranging(battle: Battle, player: str, action: FinishArranging) -> Procedure[None]:
    units = [unit for unit in battle.units.values() if unit.arranging and commands(player, unit)]
    for unit in units:
        stands = tuple(replace(stand, revealed_at=None) for stand in unit.stands)
        yield UnitChanged(replace(unit, stands=stands))
    text = f"{some_of([unit.name for unit in units])} took up position."
    yield tell(TABLE, text, side=units[0].side, places=tuple(unit.centre for unit in units))


def public_id(battle: Battle, side: str) -> str:
    return f"{side}-unit-{battle.shown.get(side, 0) + 1}"


def _laid_out(battle: Battle, counter: Counter, unit: Unit, halted: bool) -> Unit:
    board, secret = battle.truth, counter.known
    bases, formation = lay_out(
        board.terrain,
        board.going(unit),
        len(unit.stands),
        unit.base,
        counter.centre,
        unit.facing,
        "column" if unit.formation == "column" else "line",
        bases_of(board.friends(unit.side)),
        bases_of(board.enemies(unit.side)),
    )
    dice = secret.dice[: rate(battle.rules, unit.type, unit.leader).dice]
    stands = tuple(
        replace(stand, dice=dice, spent=secret.spent, halted=halted or stand.halted, revealed_at=stand.centre)
        for stand in positions.placed(unit, bases).stands
    )
    shown = replace(unit, id=public_id(battle, unit.side), stands=stands, formation=formation)
    return replace(shown, moving=counter.moving, prone=secret.prone)
