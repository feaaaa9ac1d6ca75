"""Reveals a counter, or puts a unit under one."""

import math
from collections.abc import Iterator
from dataclasses import replace

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import Change, EffectKind
from battlematrix.battle.events import CounterLabelled, PieceRemoved, TroopsRenamed
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import Counter, Piece, Secret, Unit
from battlematrix.battle.rules.common import tell
from battlematrix.battle.rules.effect_undo import set_each, state_after
from battlematrix.battle.rules.new_counters import going_for_anyone, labelled, passes_for
from battlematrix.battle.rules.revealing import reveal
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE


class Visibility(EffectKind):
    title, order = "Reveal or hide", 9
    whats, start = ("revealed", "hidden"), {"what": "revealed"}
    changes_pieces, whole_units, theme = True, True, "sight"

    def words(self, effect: Change) -> str:
        return effect.what

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        effect = force.effect
        if _is_search(effect):
            if (found := _nearest_holding(battle, force)) is None:
                text = f"No counter that was searched holds {spaced(effect.target.type or '')}."
                yield tell(TABLE, text, "reveal", force.side, headline=text)
                return []
            force = replace(force, effect=effect.but(target=Target(pieces=(found.id,))))
        return (yield from set_each(battle, force, _state_of, _make))

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        for piece_id in battle.now_called(record.piece):
            if piece := battle.truth.find(piece_id):
                yield from _make(battle, piece, state_after(battle, effect, piece_id, record))

    def is_priced_by_piece(self, effect: Effect) -> bool:
        return not _is_search(effect)

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if _is_search(effect):
            return 2 * prices.REVEALED
        if effect.what == "hidden":
            return prices.DISORDER * sum(force.stands for force in forces)
        return prices.REVEALED * sum(isinstance(force.piece, Counter) for force in forces)

    def shortfalls(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        if _is_search(effect) and forecast.board.counters:
            yield "It turns over only the nearest counter that holds any, or says that none does."
        else:
            yield from super().shortfalls(forecast, effect)

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        hiding = effect.what == "hidden"
        pieces = sum(forecast.sign(force.side) for force in forces if isinstance(force.piece, Unit) == hiding)
        return pieces * prices.REVEALED * (1 if hiding else -0.7) if forecast.turns_left(forecast.side) else 0

    def matters(self, view: View, effect: Effect) -> bool:
        return view.rules.counters

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        return isinstance(piece, Counter) == (effect.what == "revealed")


def _is_search(effect: Effect) -> bool:
    return effect.what == "revealed" and effect.target.type is not None


def _nearest_holding(battle: Battle, force: InForce) -> Counter | None:
    """Nearest to its maker's pieces. Their own counters are searched only if they are named."""
    target, board = force.effect.target, battle.truth
    named = bool(target.pieces or target.side)
    holding = [each for each in board.counters if target.covers(each) and (named or each.side != force.side)]
    ours = [piece.centre for piece in board.friends(force.side)]

    def distance(counter: Counter) -> tuple[float, Point]:
        return min((math.dist(counter.centre, each) for each in ours), default=0), counter.centre

    return min(holding, key=distance, default=None)


def _state_of(piece: Piece) -> str:
    return "revealed" if isinstance(piece, Unit) else "hidden"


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
