"""What must hold after every step of any game, by a count kept apart from the program's own."""

import math
from collections import Counter as Tally
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import takewhile

from shapely import LineString, Point, Polygon, union_all

from battlematrix import Deploy, FinishDeploying, Fire, Move, Reveal, Roll
from battlematrix.battle.pieces import Unit, troops_of
from battlematrix.engine.seats import side_of
from tests.play.clerk import Clerk
from tests.play.oracle import SLACK, closed_to, region_round, shapes_of, table_of


@dataclass
class Ledger:
    """Units go by their key in the roll call, which outlasts being revealed."""

    kills: Tally = field(default_factory=Tally)
    awarded: Tally = field(default_factory=Tally)
    travelled: Tally = field(default_factory=Tally)
    """This turn, by counter id, or by unit name and stand number."""
    dice: Tally = field(default_factory=Tally)
    most_dice: Tally = field(default_factory=Tally)
    muzzles: Tally = field(default_factory=Tally)
    spent: set = field(default_factory=set)
    """Units that have moved and then fired."""
    firer: str = ""
    wounds: int = 0
    """Hits of the latest volley that were neither ducked nor saved, and have not yet felled a stand."""
    appeared: dict = field(default_factory=dict)
    waiting: Move | None = None
    """A move that is held up by the roll for a trigger on its way."""


class Referee:
    def __init__(self, scenario, view):
        self._scenario = scenario
        self._ledger = Ledger()
        self._clerk = Clerk(scenario)
        self._history = {}
        self._remember(view)
        self._at_first = self._strengths(view)
        mustered = {unit.name: unit.stands for side in scenario.sides for unit in side.units}
        assert {name: len(unit.stands) for name, unit in self._troops(view).items()} == mustered

    def undone(self, before, after):
        """All views here are the umpire's."""
        if after.round == 0:
            # Sides deploy at once, so taking back one side's step can make a position that is new.
            assert self._strengths(after) == self._at_first, "stands changed in deployment"
            self._ledger, self._clerk = Ledger(), Clerk(self._scenario)
        else:
            assert _position(after) in self._history, "undo made a position that never was"
            ledger, clerk = self._history[_position(after)]
            self._ledger, self._clerk = deepcopy(ledger), clerk.copy()

    def acted(self, seat, action, before, after, battle):
        """Gives the effects of any argument that has just been won."""
        lines = after.log[len(before.log) :]
        assert after.log[: len(before.log)] == before.log, "the log was rewritten"
        clerk = self._clerk
        clerk.acted(seat, action, before, after, battle)
        action = (isinstance(action, Roll) and self._ledger.waiting) or action
        is_held_up = any(each.task == "roll" for each in after.asked) and before.pieces == after.pieces
        self._ledger.waiting = action if isinstance(action, Move) and is_held_up else None
        self._check_places(seat, action, before, after)
        if isinstance(action, Move):
            self._check_move(action, before, after, lines)
        elif before.round:
            moved = [p.id for p in after.pieces if (old := before.find(p.id)) and _spots(p) - _spots(old)]
            moved = [piece for piece in moved if not clerk.may_have_moved(piece)]
            assert not moved, "a piece moved with no order"
        self._check_walls(action, before, after)
        self._check_fire(action, before, lines)
        self._check_stands(before, after)
        for effect in (each for each in clerk.set_off if each.kind == "points"):
            self._ledger.awarded[effect.target.side] += effect.by
        if any(line.topic == "turn" for line in lines):
            # A trigger's hits as a round begins may still be waiting for a save.
            waiting = any(each.task not in ("spot", "move", "shoot", "cards") for each in after.asked)
            self._ledger = Ledger(
                self._ledger.kills, self._ledger.awarded, wounds=self._ledger.wounds * waiting
            )
        appeared = {clerk.key(unit): unit for unit in after.units if unit.arranging}
        # Triggers may hide troops and reveal them afresh in one step.
        earlier = {} if clerk.sprung and clerk.did("visibility") else self._ledger.appeared
        # None for troops that were pushed in the step in which they appeared, since no view showed where.
        seen = not clerk.did("displace")
        self._ledger.appeared = {
            key: earlier.get(key, unit if seen else None) for key, unit in appeared.items()
        }
        assert after.round <= self._scenario.rounds
        if after.over:
            self._check_score(after)
        self._remember(after)
        return clerk.won

    def _remember(self, view):
        self._history[_position(view)] = (deepcopy(self._ledger), self._clerk.copy())

    def _check_places(self, seat, action, before, after):
        """Only of bases that have just been put down: a scenario may fix a piece anywhere."""
        old = {spot for piece in before.pieces for spot in _spots(piece)}
        old |= {
            spot
            for piece in after.pieces
            if (was := before.find(piece.id)) and self._clerk.did("control", piece.id)
            for spot in _spots(replace(was, side=piece.side))
        }
        pieces = after.pieces
        if before.round == 0:
            pieces = [piece for piece in pieces if piece.side == side_of(seat) or getattr(piece, "fixed", 0)]
        arrivals = [each.arrival for each in before.due if each not in after.due]
        assert all(each.round <= after.round for each in arrivals), "reserves came early"
        assert all(each.arrival.chance for each in after.due if each.arrival.round < after.round), "or late"
        if all(_spots(piece) <= old for piece in pieces):
            return
        bases = [
            (piece, (piece.side, *base), shape)
            for piece in pieces
            for base, shape in zip(piece.bases, shapes_of(piece), strict=True)
        ]
        for piece, spot, shape in bases:
            if spot not in old:
                core = shape.buffer(-SLACK)
                assert table_of(after.field).contains(core), f"{piece.name} is off the table"
                closed, was = closed_to(after.field, piece), before.find(piece.id)
                starts = was.bases if was and isinstance(action, Move) else ()
                leaving = any(closed.distance(Point(base.centre)) < SLACK for base in starts)
                across = math.dist(shape.bounds[:2], shape.bounds[2:])
                if closed.intersects(core) and not leaving:
                    room = (table_of(after.field) - closed).buffer(-across / 2)
                    assert room.is_empty, f"{piece.name} is on closed ground, and there is open ground"
                touched = [
                    other.name for other, _, each in bases if each is not shape and each.intersects(core)
                ]
                if touched:
                    taken = union_all([closed, *(each for *_, each in bases if each is not shape)])
                    # Nobody is put across closed ground to find room.
                    region = region_round(after.field, piece, shape.centroid) or table_of(after.field)
                    room = (region - taken).buffer(-across / 2)
                    assert room.is_empty, f"{piece.name} overlaps {touched}, and there is room"
                if (
                    isinstance(action, Deploy)
                    and not self._clerk.sprung
                    and (not before.round or piece.centre == action.placements[0].at)
                ):
                    zone = Polygon(before.reserve(piece.side).area or after.side(piece.side).zone)
                    assert zone.contains(core), f"{piece.name} is outside its zone"
                else:
                    assert before.round or isinstance(action, FinishDeploying)

    def _check_walls(self, action, before, after):
        """Troops who have moved or been revealed are where they could have walked."""
        if not isinstance(action, Move | Reveal) or self._clerk.did("displace"):
            return
        starts = {self._clerk.key(unit): piece for piece in before.pieces for unit in troops_of(piece)}
        for unit in after.units:
            was = starts.get(self._clerk.key(unit))
            if was and was.bases != unit.bases:
                regions = [region_round(after.field, unit, base.centre) for base in was.bases]
                for stand in unit.stands if all(regions) else ():
                    assert any(region.distance(Point(stand.centre)) < SLACK for region in regions), (
                        f"{unit.name} crossed closed ground"
                    )

    def _check_move(self, action, before, after, lines):
        ledger, key = self._ledger, self._clerk.key
        for order in action.orders:
            old, new = before.piece(order.piece), after.find(order.piece)
            if self._clerk.sprung:
                new = _as_halted(old, lines)
            if isinstance(old, Unit) and old.arranging:
                if ledger.appeared[key(old)] is None:
                    continue
                # A trap may have taken some of its stands since, which moves its middle.
                first, left = ledger.appeared[key(old)], {stand.number for stand in old.stands}
                first = replace(first, stands=tuple(each for each in first.stands if each.number in left))
                # A trigger may have moved it on, so the log says where the shift ended.
                ends = [end for line in lines if line.topic == "move" for *_, end in line.tracks]
                shift = math.dist(first.centre, ends[0] if self._clerk.sprung and ends else new.centre)
                assert shift <= before.rules.distances.shift + SLACK, f"{old.name} was shifted too far"
                continue
            assert old.side == before.turn.side, "a move out of turn"
            by_unit = before.rules.sequence == "by-unit"
            assert by_unit or not ledger.muzzles, "a move after shooting"
            if new and math.dist(old.centre, new.centre) > SLACK:
                assert ledger.spent.isdisjoint(map(key, troops_of(old))), "it moved, fired and moved again"
            if isinstance(old, Unit):
                for start, end in zip(old.stands, new.stands, strict=True):
                    allowed = _pace(before, old, old.type, start.dice, old.leader, start)
                    self._travel((key(old), start.number), math.dist(start.centre, end.centre), allowed)
                continue
            # A counter that ran into something is gone, and only the log says where it stopped.
            ends = (end for line in lines for start, *_, end in line.tracks if start == old.centre)
            distance = math.dist(old.centre, new.centre if new else next(ends))
            paces = [_pace(before, old, unit.type, old.known.dice, unit.leader) for unit in old.units]
            self._travel(old.id, distance, min(paces) if paces else self._dummys_pace(before, old))
            ledger.travelled.update({(key(u), s.number): distance for u in old.units for s in u.stands})

    def _travel(self, key, distance, allowed):
        if distance > SLACK:
            self._ledger.travelled[key] += distance - SLACK
            assert self._ledger.travelled[key] <= allowed, f"{key} went further than {allowed}"

    def _dummys_pace(self, view, counter):
        side = next(side for side in self._scenario.sides if side.id == counter.side)
        types = [unit.type for unit in side.units if not self._scenario.rules.troops[unit.type].flies]
        return max(_pace(view, counter, name, counter.known.dice) for name in types or ["infantry"])

    def _check_fire(self, action, before, lines):
        ledger = self._ledger
        if isinstance(action, Fire):
            ledger.firer, ledger.wounds = self._clerk.key(before.troops(action.unit)[0]), 0
        # A save is of earlier hits, and a trigger may go on to score more in the same step.
        ledger.wounds = max(ledger.wounds - self._clerk.saved, 0)
        for line in lines:
            successes = sum(die.succeeded for die in line.dice)
            if line.topic == "duck":
                ledger.wounds -= successes
            elif line.topic == "fire" and self._clerk.brought_fire:
                ledger.wounds += successes
            elif line.topic == "fire" and line.tracks:
                unit, piece = before.troops(self._troops(before)[ledger.firer].id)
                assert unit.side == before.turn.side, "a volley out of turn"
                ledger.spent |= (
                    {ledger.firer} if piece.moving and before.rules.sequence == "by-unit" else set()
                )
                volleys = 1 + len(_bearing(before, "grant", "shoot", piece, unit.type))
                muzzles = {(ledger.firer, line.secret, start) for start, _ in line.tracks}
                ledger.muzzles.update(muzzles)
                assert all(ledger.muzzles[each] <= volleys for each in muzzles), f"{unit.name} fired twice"
                ledger.dice[ledger.firer] += len(line.dice)
                most = len(unit.stands) * before.rules.weapons[unit.weapon].dice * volleys
                # Stands that an argument has taken away since an earlier volley still fired in it.
                ledger.most_dice |= {ledger.firer: most}
                assert ledger.dice[ledger.firer] <= ledger.most_dice[ledger.firer], (
                    "too many dice were rolled"
                )
                ledger.wounds += successes
        ledger.wounds = max(ledger.wounds, 0)

    def _check_stands(self, before, after):
        clerk, ledger = self._clerk, self._ledger
        old, new = self._strengths(before), self._strengths(after)
        homes = {clerk.key(u): p.id for view in (after, before) for p in view.pieces for u in troops_of(p)}
        for key in new.keys() - old.keys():
            returned = clerk.did("strength", homes[key]) or clerk.gave_back(before)
            assert clerk.did("spawn") or returned, f"{key} came from nowhere"
        taken, lost = 0, Tally()
        for key, (side, stands, unmarked) in old.items():
            now, left, still_unmarked = new.get(key, (side, set(), set()))
            assert now == side or clerk.did("control", homes[key]), f"{key} changed sides"
            lost[side] += (fallen := len(unmarked - still_unmarked))
            # Reserves may arrive and fall to a trigger in one step.
            if (key in homes or clerk.sprung) and (
                clerk.did("strength", homes.get(key)) or clerk.recalled(key, left)
            ):
                taken += fallen * (side != clerk.side)
                continue
            assert left <= stands and still_unmarked <= unmarked, f"{key} grew"
            broke = not left and _may_break(before.rules, self._troops(before)[key], ledger.wounds)
            removes = "remove" in (before.rules.hits, after.rules.hits)
            assert left == stands or broke or removes, f"{key} lost a stand to a marker"
            if fallen:
                ledger.wounds -= 0 if broke else fallen
                assert ledger.wounds >= 0, f"{key} fell with no hit"
                if not (clerk.brought_fire or clerk.sprung):
                    assert side != before.turn.side, f"{key} fell in its own turn"
                    ledger.kills[before.turn.side] += fallen
        if clerk.brought_fire or clerk.sprung:
            # Troops may come, fall and change sides in one step.
            plain = not any(map(clerk.did, ("spawn", "control")))
            for side, gain in clerk.gains.items() if plain else ():
                assert gain <= lost.total() - lost[side], f"{side} scored for stands that stand"
            ledger.kills += clerk.gains
        else:
            ledger.kills[clerk.side] += clerk.credit(taken)

    def _troops(self, view):
        units = [*view.units, *(unit for holder in (*view.counters, *view.reserves) for unit in holder.units)]
        units += [each.unit for each in view.due if each.unit]
        troops = {self._clerk.key(unit): unit for unit in units}
        assert len(troops) == len(units), "a unit is in two places"
        return troops

    def _strengths(self, view):
        return {
            key: (unit.side, {s.number for s in unit.stands}, {s.number for s in unit.stands if not s.hits})
            for key, unit in self._troops(view).items()
        }

    def _check_score(self, view):
        scenario = self._scenario
        points = {side.id: self._ledger.kills[side.id] * view.rules.points_per_stand for side in view.sides}
        points = {side: points[side] + self._ledger.awarded[side] for side in points}
        for index, objective in enumerate(scenario.objectives):
            spot, limit = Point(objective.at), view.rules.distances.objective
            in_range = [
                (piece, base)
                for piece in view.pieces
                for base, shape in zip(piece.bases, shapes_of(piece), strict=True)
                if troops_of(piece) and round(shape.distance(spot), 2) <= limit
            ]
            near = {piece.side for piece, _ in in_range}
            # Only closed ground between them can keep troops so near from counting.
            surely = {
                piece.side
                for piece, base in in_range
                if closed_to(view.field, piece).distance(LineString([base.centre, objective.at])) > 0.1
            }
            holders = {score.side for score in view.result.scores if index in score.objectives}
            if near == surely:
                assert holders == (near if len(near) == 1 and objective.side in (None, *near) else set())
            assert holders <= near and (not holders or surely <= holders)
            for side in holders:
                points[side] += objective.points
        assert {score.side: score.points for score in view.result.scores} == points
        best = [side for side in points if points[side] == max(points.values())]
        assert view.score.winner == (best[0] if len(best) == 1 else None)
        claims = self._clerk.claims
        assert view.result.by_argument == bool(claims)
        assert view.result.winner in (claims or [view.score.winner])


def _as_halted(piece, lines):
    """Where the log says that its move ended, before a trigger did anything to it."""
    moves = takewhile(lambda line: line.kind != "trigger-fired", lines)
    ends = {start: end for line in moves if line.topic == "move" for start, *_, end in line.tracks}

    def moved(base):
        x, y = ends.get(base.centre, base.centre)
        return replace(base, x=x, y=y)

    return replace(piece, stands=tuple(map(moved, piece.stands))) if isinstance(piece, Unit) else moved(piece)


def _pace(view, piece, troop_type, dice, leader=False, stand=None):
    rules = view.rules
    rate = getattr(rules.troops[troop_type], rules.movement)
    count, plus = rate.dice, rate.plus
    if leader and rules.leader_move == "plus-two":
        plus += 2
    elif leader and rules.leader_move == "d6-plus-two" and (dice or isinstance(piece, Unit)):
        count, plus = 1, 2
    assert len(dice) >= count, "a move with no dice rolled"

    def amounts(kind):
        return [effect.by for effect in _bearing(view, kind, "move", piece, troop_type, stand)]

    pace = min([sum(dice[:count]) + plus + sum(amounts("modify")), *amounts("limit")])
    return 0 if amounts("forbid") else pace * (1 + len(amounts("grant")))


def _bearing(view, kind, what, *troops):
    effects = (each.effect for each in view.effects)
    return [e for e in effects if (e.kind, e.what) == (kind, what) and e.target.covers(*troops)]


def _may_break(rules, unit, wounds):
    return (
        wounds and rules.break_point and 100 * (unit.casualties + wounds) >= rules.break_point * unit.strength
    )


def _spots(piece):
    return {(piece.side, *base) for base in piece.bases}


def _position(view):
    return (
        view.round,
        view.turn,
        view.units,
        view.counters,
        view.asked,
        view.effects,
        view.triggers,
        view.arguments,
        *view.hands.values(),
    )
