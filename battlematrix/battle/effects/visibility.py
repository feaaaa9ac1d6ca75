"""Reveals a counter, or puts a unit under one."""

import math
from collections.abc import Iterator
from dataclasses import replace

from battlematrix.battle.arguing.effects import Effect, InForce, Target
from battlematrix.battle.arguing.forecast import REVEALED, Force, Forecast
from battlematrix.battle.effects import Change, EffectKind, Idea
from battlematrix.battle.events import CounterLabelled, PieceRemoved, TroopsRenamed
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import Counter, Piece, Secret, Unit
from battlematrix.battle.rules.effect_undo import set_each, state_after
from battlematrix.battle.rules.new_counters import going_for_anyone, labelled, passes_for
from battlematrix.battle.rules.revealing import reveal
from battlematrix.battle.rules.shared_steps import tell
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE


class Visibility(EffectKind):
    title, order = "Reveal or hide", 9
    whats, start = ("revealed", "hidden"), {"what": "revealed"}
    changes_pieces, whole_units = True, True
    ideas = (
        Idea("Startled birds give away {}.", "enemy", "revealed"),
        Idea("A dip in the ground swallows {}.", "friend", "hidden"),
    )

    def words(self, effect: Change) -> str:
        return effect.what

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        return set_each(
            battle, force, lambda piece: "revealed" if isinstance(piece, Unit) else "hidden", _make
        )

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        for piece_id in battle.now_called(record.piece):
            if piece := battle.truth.find(piece_id):
                yield from _make(battle, piece, state_after(battle, effect, piece_id, record))

    def size(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        hiding = effect.what == "hidden"
        pieces = sum(forecast.sign(force.side) for force in forces if isinstance(force.piece, Unit) == hiding)
        return pieces * (2 * REVEALED if hiding else -REVEALED) if forecast.turns_left(forecast.side) else 0

    def openings(self, forecast: Forecast) -> Iterator[tuple[str, Piece, Effect]]:
        for force in forecast.counters_to_fear()[:1]:
            target = Target(pieces=(force.piece.id,))
            yield "given-away", force.piece, Effect(kind=self.name, what="revealed", target=target)

    def matters(self, view: View, effect: Effect) -> bool:
        return view.rules.counters

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        return isinstance(piece, Counter) == (effect.what == "revealed")


def _make(battle: Battle, piece: Piece, state: str) -> Procedure[None]:
    if state == "revealed" and isinstance(piece, Counter):
        yield from reveal(battle, piece)
    elif state == "hidden" and isinstance(piece, Unit):
        yield from _hide(battle, piece)


def _hide(battle: Battle, unit: Unit) -> Procedure[None]:
    dice, spent = unit.stands[0].dice, max(stand.spent for stand in unit.stands)
    stands = tuple(replace(stand, x=0, y=0, facing=unit.facing, revealed_at=None) for stand in unit.stands)
    x, y = (round(each, 3) for each in unit.centre)
    counter = labelled(battle, Counter("", unit.side, "", x, y, battle.rules.distances.counter, unit.moving))
    under = replace(unit, id=f"{counter.id}-troops", stands=stands, prone=False)
    secret = Secret(unit.player, (under,), passes_for(battle, unit.side), unit.prone, dice, spent)
    yield PieceRemoved(unit.id)
    # The middle of scattered troops may be across a wall from all of them.
    origin = min((stand.centre for stand in unit.stands), key=lambda each: math.dist(each, (x, y)))
    placed = fitted(battle.truth, counter, going_for_anyone(battle), origin)
    yield CounterLabelled(
        replace(counter, x=placed.centre[0], y=placed.centre[1], die=dice[0] if dice else None, secret=secret)
    )
    yield TroopsRenamed(unit.id, (counter.id,))
    yield tell(TABLE, f"{unit.name} went under {counter.name}.", side=unit.side, places=(counter.centre,))
