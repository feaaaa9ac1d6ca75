"""Setting up: forces from the scenario, secret deployment, labels for the counters and the order of turns."""

from dataclasses import replace
from itertools import compress, count, cycle
from random import Random
from typing import cast

from battlematrix.battle.actions import Deploy, FinishDeploying, Placement, Recall
from battlematrix.battle.board import bases_of, owners_of
from battlematrix.battle.events import (
    CounterChanged,
    CounterLabelled,
    DueChanged,
    PieceRemoved,
    PlayersFinished,
    ReserveChanged,
    UnitAppeared,
)
from battlematrix.battle.moving.deployment_layout import Layout, formed
from battlematrix.battle.moving.standing_room import fitted, is_divided
from battlematrix.battle.pieces import Counter, Piece, Secret, Stand, Unit, is_fixed, middle
from battlematrix.battle.printed_counters import printed_labels
from battlematrix.battle.reserves import Due, Reserve
from battlematrix.battle.rules.common import LOTS, changed, tell
from battlematrix.battle.rules.new_counters import going_for_anyone, labelled, passes_for
from battlematrix.battle.rules.postponed_rulings import rename_in_rulings
from battlematrix.battle.rules.revealing import public_id
from battlematrix.battle.rules.rounds import begin_the_battle
from battlematrix.battle.rules.triggering import set_scenario_triggers
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Side, UnitEntry
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import TABLE, side_of
from battlematrix.geometry.bases import overlaps
from battlematrix.progress import in_progress


def set_up(battle: Battle) -> Procedure[None]:
    for side in battle.scenario.sides:
        yield from _muster(battle, side)
    yield from set_scenario_triggers(battle)
    yield from _open_when_all_are_ready(battle)


def deploy(battle: Battle, player: str, action: Deploy) -> Procedure[None]:
    layout = before = _layout(battle, player)
    for placement in action.placements:
        layout = layout.place(placement)
    yield from _record(before, layout)


def recall(battle: Battle, player: str, action: Recall) -> Procedure[None]:
    layout = _layout(battle, player)
    yield from _record(layout, layout.recall(action.piece))


def finish_deploying(battle: Battle, player: str, action: FinishDeploying) -> Procedure[None]:
    side = side_of(player)
    layout = _layout(battle, player)
    if layout.waiting:
        (lot,) = yield Chance(f"deploy:{side}", sides=LOTS)
        scattered, _ = replace(layout, reserve=replace(layout.reserve, dummies=0)).scatter(Random(lot))
        yield from _record(layout, scattered)
        for unit in scattered.waiting:
            yield changed(_squeezed(_layout(battle, player), unit))
    yield PlayersFinished(battle.players(player))
    others = tuple(unit for unit in layout.reserve.units if unit not in layout.waiting)
    all_done = battle.finished.issuperset(battle.players(side))
    yield ReserveChanged(Reserve(side) if all_done else replace(layout.reserve, units=others))
    yield tell(TABLE, f"{battle.name_of(player)} finished deploying.", side=side)
    yield from _open_when_all_are_ready(battle)


def _muster(battle: Battle, side: Side) -> Procedure[None]:
    rules, players = battle.rules, battle.players(side.id)
    numbers = count(1)

    def counter(at: Point, *units: Unit) -> CounterChanged:
        secret = Secret(units[0].player if units else side.id, units, passes_for(battle, side.id), fixed=True)
        name = f"{side.id}-place-{next(numbers)}"
        return CounterChanged(Counter(name, side.id, "", *at, rules.distances.counter, secret=secret))

    # Units in the open are dealt out by place, so that who commands them says nothing of the hidden ones.
    entries = list(enumerate(side.units, 1))
    shown = {n: e for n, e in entries if e.at is not None and not (e.hidden and rules.counters)}
    in_order = sorted(shown.items(), key=lambda each: (each[1].at, each[1].name))
    in_order += [each for each in entries if each[0] not in shown]
    in_order.sort(key=lambda each: each[1].arrives is not None)
    waiting, due = [], [Due(side.id, each) for each in side.dummies_arrive if rules.counters]
    posts = yield from _draw_posts(side)
    places = sorted({post.at for each in side.deployments for post in each.posts})
    posted: dict[Point, list[Unit]] = {at: [] for at in places}
    for (number, entry), dealt in zip(
        in_progress(in_order, "Setting out the table"), cycle(players), strict=False
    ):
        player = dealt if entry.player is None else players[(entry.player - 1) % len(players)]
        unit = _unit(f"{side.id}-troops-{number}", side, player, entry, rules.counters)
        if entry.arrives:
            due.append(
                Due(side.id, entry.arrives, replace(unit, hideable=rules.counters and bool(entry.hidden)))
            )
        elif entry.name in posts:
            posted[posts[entry.name]].append(unit)
        elif entry.at is None:
            waiting.append(unit)
        elif entry.hidden and rules.counters:
            yield counter(entry.at, unit)
        else:
            unit, board = formed(unit, Placement(piece=unit.id, at=entry.at)), battle.truth
            if is_divided(board, unit) and not board.going(unit).closed_at(entry.at):
                unit = cast(Unit, fitted(board, unit, board.going(unit), entry.at))
            yield UnitAppeared(replace(unit, id=public_id(battle, side.id), fixed=True))
    for at, units in posted.items():
        units.sort(key=lambda unit: unit.leader)
        if rules.counters:
            yield counter(at, *(replace(unit, player=units[0].player) for unit in units))
        for unit in () if rules.counters else units:
            unit, board = formed(unit, Placement(piece=unit.id, at=at)), battle.truth
            unit = replace(unit, id=public_id(battle, side.id), fixed=True)
            yield UnitAppeared(cast(Unit, fitted(board, unit, board.going(unit), at)))
    dummies = side.dummies if rules.counters else 0
    for at in () if isinstance(dummies, int) else dummies:
        yield counter(at)
    unplaced = dummies if isinstance(dummies, int) else 0
    reserve = Reserve(side.id, tuple(waiting), unplaced, passes_for(battle, side.id))
    yield ReserveChanged(reserve)
    if due:
        yield DueChanged(
            side.id, tuple(sorted(due, key=lambda each: (each.arrival.round, each.unit is None)))
        )
    if not reserve.units and not reserve.dummies:
        yield PlayersFinished(players)


def _draw_posts(side: Side) -> Procedure[dict[str, Point]]:
    """Where one of the side's deployments puts each unit. It is drawn from its own stream of dice."""
    if not side.deployments:
        return {}
    (lot,) = yield Chance(f"deployments:{side.id}", sides=len(side.deployments))
    return {post.unit: post.at for post in side.deployments[lot - 1].posts}


def _unit(unit_id: str, side: Side, player: str, entry: UnitEntry, counters: bool) -> Unit:
    facing = side.facing if entry.facing is None else entry.facing
    stands = tuple(Stand(number, facing=facing) for number in range(1, entry.stands + 1))
    return Unit(
        *(unit_id, side.id, player, entry.name, entry.type, entry.weapon, entry.base, stands, entry.stands),
        leader=entry.leader,
        traits=entry.traits,
        formation=entry.formation,
        hideable=counters and entry.hidden is not False,
    )


def _layout(battle: Battle, player: str) -> Layout:
    side = battle.side(side_of(player))
    printed = printed_labels(battle.banners.index(side))
    return Layout(board_for(battle, player), battle.reserves[side.id], side, player, printed)


def _record(before: Layout, after: Layout) -> Procedure[None]:
    for piece in before.board.pieces:
        if not after.board.find(piece.id):
            yield PieceRemoved(piece.id)
    for piece in after.board.pieces:
        if piece != before.board.find(piece.id):
            yield changed(piece)
    yield ReserveChanged(after.reserve)


def _squeezed(layout: Layout, unit: Unit) -> Piece:
    """A unit for which its zone has no room goes as near to the middle of it as it can."""
    piece = layout.squeeze_in(unit, middle(list(layout.banner.zone)))
    return fitted(layout.board, piece, layout.board.going(piece), piece.centre)


def _make_way(battle: Battle) -> Procedure[None]:
    """Sides deploy blind, so two may choose one place. The later side gives way, unless its place is fixed."""
    going = going_for_anyone(battle)
    for side in reversed(battle.scenario.sides):
        board = battle.truth
        chosen = sorted((p for p in board.friends(side.id) if not is_fixed(p)), key=lambda p: p.centre)
        clashes = map(any, overlaps(bases_of(chosen), bases_of(board.enemies(side.id))))
        for piece in dict.fromkeys(compress(owners_of(chosen), clashes)):
            yield changed(fitted(battle.truth, piece, going))


def _open_when_all_are_ready(battle: Battle) -> Procedure[None]:
    if not battle.finished.issuperset(battle.everyone):
        return
    yield from _make_way(battle)
    places = {piece.id: (piece.side, piece.centre) for piece in battle.truth.pieces}
    deployed = [unit for unit in battle.units.values() if not unit.fixed]
    for unit in sorted(deployed, key=lambda unit: (unit.centre, unit.name, unit.side)):
        yield PieceRemoved(unit.id)
        yield UnitAppeared(replace(unit, id=public_id(battle, unit.side)))
    for side in battle.scenario.sides:
        yield from _label_counters(battle, side.id)
    new_ids = {(piece.side, piece.centre): piece.id for piece in battle.truth.pieces}
    yield from rename_in_rulings(battle, lambda old: [new_ids[places[old]]] if old in places else [])
    yield from begin_the_battle(battle)


def _label_counters(battle: Battle, side: str) -> Procedure[None]:
    """Sorted by place, then shuffled, so that neither label nor order follows the file or the contents."""
    counters = [each for each in battle.counters.values() if each.side == side]
    counters.sort(key=lambda counter: counter.centre)
    lots = yield Chance("labels", len(counters), LOTS)
    for index in sorted(range(len(counters)), key=lots.__getitem__):
        yield PieceRemoved(counters[index].id)
        yield CounterLabelled(labelled(battle, counters[index]))
