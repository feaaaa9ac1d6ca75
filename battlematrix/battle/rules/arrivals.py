"""Reserves come on as a round begins. Until one does, nothing that is public may depend on it."""

from dataclasses import replace
from random import Random

from battlematrix.battle.actions import DUMMY, Deploy
from battlematrix.battle.board import bases_of
from battlematrix.battle.events import (
    CounterLabelled,
    DueChanged,
    ReserveChanged,
    TroopsRenamed,
    UnitAppeared,
)
from battlematrix.battle.log import Die
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.deployment_layout import Layout
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import Counter, Piece, Unit, middle
from battlematrix.battle.reserves import Due, Reserve
from battlematrix.battle.rules.common import LOTS, ask, prompt_for, tell
from battlematrix.battle.rules.new_counters import going_for_anyone, labelled, passes_for
from battlematrix.battle.rules.revealing import public_id
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.battle.words import count, plus
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.geometry.formations import lay_out


def bring_on_reserves(battle: Battle) -> Procedure[None]:
    for side in battle.order:
        coming = []
        for each in battle.due.get(side, ()):
            if each.arrival.round <= battle.round and (yield from _comes(each)):
                coming.append(each)
        # By place, and then by lot, so that neither order nor labels follow the file or the contents.
        # Lots are asked for even if nothing comes, or being able to undo would tell of a failed roll.
        lots = yield Chance(f"arrivals:{side}", len(coming), LOTS)
        if coming:
            yield tell(TABLE, f"Round {battle.round}: reserves for {battle.name_of(side)}", "turn")
        for each, _ in sorted(zip(coming, lots, strict=True), key=lambda pair: (_rank(pair[0]), pair[1])):
            yield from _arrive(battle, each)


def _comes(due: Due) -> Procedure[bool]:
    if (need := due.arrival.chance) is None:
        return True
    # Its own stream, or other reserves would shift its dice.
    (face,) = yield Chance(f"arrival:{due.side}:{due.arrival.round}:{due.arrival.at}")
    text = f"{due.name} needed {plus(need)} to arrive, and rolled {face}.{' Delayed.' * (face < need)}"
    yield tell(due.side, text, side=due.side, headline=text, dice=(Die(face, need),))
    return bool(face >= need)


def _rank(due: Due) -> tuple[object, ...]:
    arrival = due.arrival
    return (arrival.at is None, arrival.at or (), arrival.area, due.hidden, "" if due.hidden else due.name)


def _arrive(battle: Battle, due: Due) -> Procedure[None]:
    side, units = due.side, (due.unit,) if due.unit else ()
    area = due.arrival.area or battle.side(side).zone
    reserve = Reserve(side, units, int(not units), passes_for(battle, side), area)
    layout = Layout(board_for(battle, side), reserve, battle.side(side), side, arriving=True)
    later = list(battle.due[side])
    later.remove(due)
    yield DueChanged(side, tuple(later))
    if due.arrival.at:
        piece = _nearest_room(battle, layout, due, due.arrival.at)
    else:
        yield ReserveChanged(reserve)
        piece = yield from _placed_by_owner(battle, layout, due)
        yield ReserveChanged(Reserve(side))
    if isinstance(piece, Counter):
        yield CounterLabelled(piece := labelled(battle, piece))
        text = f"{piece.name} arrived."
    else:
        old, piece = piece.id, replace(piece, id=public_id(battle, side))
        yield UnitAppeared(piece)
        yield TroopsRenamed(old, (piece.id,))
        text = f"{piece.name} arrived ({count(len(piece.stands), 'stand')})."
    yield tell(TABLE, text, "reveal", side, headline=text, places=(piece.centre,))


def _placed_by_owner(battle: Battle, layout: Layout, due: Due) -> Procedure[Piece]:
    # Whoever commands a counter is a secret, and nobody commands a dummy.
    player = due.unit.player if due.unit and not due.hidden else battle.players(due.side)[0]
    prompt = prompt_for(battle, player, "deploy", "bring on reserves", "FinishDeploying", "Deploy")
    _, answer = yield from ask(battle, prompt)
    if isinstance(answer, Deploy):
        if [each.piece for each in answer.placements] != [due.unit.id if due.unit else DUMMY]:
            raise Refused(f"Place only what is arriving now: {due.name}.")
        after = layout.place(answer.placements[0])
    else:
        (lot,) = yield Chance(f"arrivals:{due.side}", sides=LOTS)
        after, _ = layout.scatter(Random(lot))
    new = [piece for piece in after.board.pieces if not layout.board.find(piece.id)]
    return new[0] if new else _nearest_room(battle, layout, due, middle(list(layout.zone)))


def _nearest_room(battle: Battle, layout: Layout, due: Due, at: Point) -> Piece:
    """Standing on an entry point keeps nobody out. Where a counter ends tells nothing of what it holds."""
    board = battle.truth
    piece = layout.squeeze_in(due.unit, at) if due.unit else layout.blank(at)
    if not isinstance(piece, Unit):
        return fitted(board, piece, going_for_anyone(battle))
    bases, formation = lay_out(
        board.terrain,
        board.going(piece),
        len(piece.stands),
        piece.base,
        at,
        piece.facing,
        "column" if piece.formation == "column" else "line",
        bases_of(board.friends(due.side)),
        bases_of(board.enemies(due.side)),
    )
    return replace(positions.placed(piece, bases), formation=formation)
