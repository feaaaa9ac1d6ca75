"""What each spot is worth to one piece: its fire from there, its risk there, and its goal."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from battlematrix.battle.allowed_orders import upright
from battlematrix.battle.fighting.needs import Posture
from battlematrix.battle.fighting.volley_planning import is_ready
from battlematrix.battle.moving.contact import reaches_objective
from battlematrix.battle.moving.pace import limbering_share
from battlematrix.battle.pieces import Counter, Piece, lies_down, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.danger import Danger, at_most
from battlematrix.bots.fighting.end_formations import Shape, shapes_of
from battlematrix.bots.fighting.enemy_map import BASE_ALLOWANCE, EnemyMap, Foe
from battlematrix.bots.fighting.goals import Goal
from battlematrix.bots.fighting.known_traps import KnownTraps
from battlematrix.bots.fighting.odds_tables import shots
from battlematrix.bots.fighting.own_pieces import is_dummy, pace_of, stands_of
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats, Indices
from battlematrix.geometry.paths import point_along

_DISCOUNT_A_TURN = 0.7
_FRONT_RANK_STANDS = 3
_DUMMY_STAY_BONUS = 1.5
_CHOICES = 5
_DASH_PENALTY = 0.1
"""It may find the way barred."""


@dataclass(frozen=True)
class RatedPlace:
    value: float
    to: Point | None = None
    """None to stay."""
    charge: Piece | None = None
    shape: Shape | None = None


def _delayed(turns: Floats) -> Floats:
    """What a gain counts for when it is so many turns away."""
    return np.exp(np.minimum(turns, 99) * math.log(_DISCOUNT_A_TURN))


def _best_first(choice: RatedPlace) -> float:
    return -choice.value


class MoveScores:
    """`piece` has troops: a dummy comes in disguise."""

    def __init__(self, view: View, enemy_map: EnemyMap, piece: Piece, goal: Goal | None):
        self._view, self._enemy_map, self._piece = view, enemy_map, piece
        self._grid, self._weights = enemy_map.grid, enemy_map.weights
        self._units, self._stands = troops_of(piece), stands_of(piece)
        self._pace = pace_of(view.rules, piece)
        self._mobility = view.mobility(piece)
        self._walk = self._grid.walk(self._mobility, piece.centre)
        self.traps = KnownTraps(view, self._grid, piece)
        self._goal = self.traps.guiding(goal, self._pace)
        self._arms = [enemy_map.arms_of(view, unit, piece) for unit in self._units]
        friends = view.friends(piece.side)
        self._danger = Danger(view, enemy_map, piece, friends)
        self._comrades = [each for each in friends if each.id != piece.id and not is_dummy(each)]
        self._others = [each for each in friends if each.id != piece.id]
        self._bluffing = is_dummy(view.piece(piece.id))
        self._offsets = np.array([base.centre for base in piece.bases]) - piece.centre

    def choices(self, inches: float) -> Iterator[RatedPlace]:
        """The best few things that it could do with so long a move, the best first. One of them is to stay."""
        grid, piece, weights, enemy_map = self._grid, self._piece, self._weights, self._enemy_map
        fire = self._fire()
        standing = self._safety(slice(None), "moving")
        ahead = self._onward(fire + standing) + self._scouting() + self._company() - self._unescorted()
        if not any(is_ready(self._view, unit, piece) for unit in self._units):
            fire = 0 * fire
        moving = 0 if any(limbering_share(self._view.rules, unit) for unit in self._units) else 1

        worths = moving * fire + standing
        moves = [
            self._moves(shape, inches, worths, ahead) for shape in shapes_of(self._view, enemy_map, piece)
        ]
        here = grid.at(piece.centre + self._offsets)
        posture: Posture = "prone" if weights.wary and self._can_lie_down() else "still"
        stay = (fire[here] + self._safety(here, posture)).mean() + ahead[grid.spot_at(piece.centre)]
        if self._bluffing and weights.wary:
            # Troops would open fire from here and soon be found, so a counter that wandered on would look false.
            stay += _DUMMY_STAY_BONUS * (
                fire[here].mean() + weights.shelter * self._stands * grid.shelter[here].any()
            )
        found = [RatedPlace(float(stay + self._held(np.array([piece.centre]), self._offsets)[0]))]
        if moving and (weights.bayonets or self._fighting_range() < self._view.rules.distances.short):
            found += self._charges(inches, standing + ahead)
        found += self._dash(inches, worths)
        return heapq.merge(*moves, sorted(found, key=_best_first), key=_best_first)

    def wants_to_move(self, inches: float) -> bool:
        return next(self.choices(inches)).to is not None

    def _moves(self, shape: Shape, inches: float, worths: Floats, ahead: Floats) -> Iterator[RatedPlace]:
        """The best few in one shape. Each is checked against friends only when it is wanted."""
        spots, under = self._room_for(shape, inches)
        values = worths[under].sum(axis=1) / under.shape[1] + ahead[spots]
        values += self._held(self._grid.spots[spots], shape.offsets) - self._weights.inertia * self._stands
        places = (
            (values[i], self._grid.point(spots[i])) for i in np.argsort(-values, kind="stable").tolist()
        )
        clear = (
            RatedPlace(float(value), to, shape=shape)
            for value, to in places
            if shape.is_clear_at(to, self._others)
        )
        return islice(clear, _CHOICES)

    def _room_for(self, shape: Shape, inches: float) -> tuple[Indices, Indices]:
        """The spots that it could reach and fit on, and for each the spots under its stands."""
        grid, mobility = self._grid, self._mobility
        # On a coarse grid, or with a low roll, it sets out for a spot that it cannot reach this turn.
        near = self._walk <= (inches - shape.cost if shape.cost else max(inches, 1.2 * grid.step))
        near &= grid.room(mobility) & (self._enemy_map.nearest > self._view.rules.distances.contact + 0.4)
        spots = np.flatnonzero(near)
        under = grid.at(grid.spots[spots, None] + shape.offsets).reshape(len(spots), len(shape.offsets))
        fits = grid.room(mobility)[under].all(axis=1) & self.traps.miss(grid.spots[spots], shape.offsets)
        return spots[fits], under[fits]

    def _dash(self, inches: float, worths: Floats) -> list[RatedPlace]:
        """In its last turn, the last inch towards its objective may count, and the grid is too coarse for that."""
        goal, centre = self._goal, self._piece.centre
        if not goal or self._enemy_map.turns_after or not (apart := math.dist(centre, goal.at)):
            return []
        end = np.array([point_along((centre, goal.at), inches / apart)])
        held = self._held(end, self._offsets)[0]
        return (
            [RatedPlace(float(held + worths[self._grid.at(end)[0]]) - _DASH_PENALTY, goal.at)] if held else []
        )

    def _fire(self) -> Floats:
        enemy_map = self._enemy_map
        arms = tuple(zip(self._arms, (len(unit.stands) for unit in self._units), strict=True))
        if (best := enemy_map.best_fire.get(arms)) is None:
            kills = sum(enemy_map.fire(each) * stands for each, stands in arms)
            points = at_most(np.asarray(kills), enemy_map.stands[:, None]) * enemy_map.foe_worths[:, None]
            best = enemy_map.best_fire[arms] = points.max(axis=0, initial=0)
        if isinstance(self._piece, Counter) and self._weights.ambush:
            # It will not fire a shot that is worth less than its hiding place.
            return np.maximum(
                best - enemy_map.exposure("moving") * enemy_map.concealment(self._stands) / 2, 0
            )
        return best

    def _safety(self, spots: Indices | slice, posture: Posture) -> Floats:
        cover = self._grid.shelter[spots] * self._enemy_map.odds.cover_counts
        safety: Floats = self._weights.shelter * self._stands * cover - self._danger.at(spots, posture)
        return safety

    def _scouting(self) -> Floats:
        """A side has one roll, so a look counts for little unless it betters what the others have."""
        sightings = self._enemy_map.sightings
        if not self._weights.scouting or not self._enemy_map.turns_after or not sightings.any():
            return np.zeros(len(sightings))
        theirs = sightings[self._grid.at([each.centre for each in self._comrades])].max(initial=0)
        looks: Floats = self._weights.scouting * np.maximum(sightings - theirs / 2, 0)
        return looks

    def _company(self) -> Floats:
        """The worth to a leader of being near troops."""
        rules, value = self._view.rules, np.zeros(len(self._grid))
        if rules.morale and self._enemy_map.enemy_turns and all(unit.leader for unit in self._units):
            for friend in self._comrades:
                value += (
                    self._grid.distances(friend.centre) - BASE_ALLOWANCE <= rules.distances.leader
                ) * stands_of(friend)
        return self._weights.company * value

    def _unescorted(self) -> Floats | float:
        """The cost to baggage of being as near to where it is going as its escort, until it must run for it."""
        weapons, goal, rear = self._view.rules.weapons, self._goal, self._weights.rear
        unarmed = not any(unit.leader or weapons[unit.weapon].dice for unit in self._units)
        if not (unarmed and rear and self._enemy_map.turns_after and self._enemy_map.foes):
            return 0
        escort = [
            self._grid.spot_at(friend.centre)
            for friend in self._comrades
            for unit in troops_of(friend)
            if weapons[unit.weapon].dice
            for _ in unit.stands
        ]
        if not escort:
            return 0
        to_go = self._grid.distances(goal.at) if goal else self._enemy_map.nearest
        ahead: Floats = np.maximum(np.median(to_go[escort]) + rear - to_go, 0)
        return self._stands * ahead / self._pace

    def _onward(self, each_turn: Floats) -> Floats:
        """What being at each spot promises for later turns."""
        enemy_map, weights, goal, pace = self._enemy_map, self._weights, self._goal, self._pace
        left, value = enemy_map.turns_after, np.zeros(len(self._grid))
        if not left:
            return value
        in_time = self._walk <= pace * left
        if goal:
            turns = np.minimum(goal.marches / pace, 99)
            value -= weights.haste * turns
            if weights.clock:
                spare = left - turns - min(weights.spare_turns, left / 3)
                value += goal.stake / (1 + np.exp(np.minimum(-2.5 * spare - 1, 50)))
                in_time &= self._walk + goal.marches <= pace * left + (pace * left if goal.stake < 1 else 0)
        elif enemy_map.foes:
            target = max(enemy_map.foes, key=self._appeal_of).piece.centre
            marches = np.minimum(self.traps.walk(target), 999)
            value -= weights.haste * np.maximum(marches - self._fighting_range(), 0) / pace
        if weights.patience:
            promise = each_turn * _delayed(self._walk / pace) * in_time
            if promise[post := int(promise.argmax())] > 0.05:
                turns = self._grid.walk(self._mobility, self._grid.point(post)) / pace
                value += min(weights.patience, left) * each_turn[post] * _delayed(turns)
        return value

    def _held(self, centres: Floats, offsets: Floats) -> Floats:
        """In its last turn, being near enough to its objective is all or nothing."""
        if not self._goal or self._enemy_map.turns_after:
            return np.zeros(len(centres))
        view, piece, at, base = self._view, self._piece, self._goal.at, self._piece.bases[0]
        stands = centres[:, None] + offsets
        # The rule is slow, so it is asked only about places that are near enough however the bases face.
        reach = view.rules.distances.objective + min(base.width, base.depth) / 2
        held = np.hypot(*(stands - at).T).min(axis=0) <= reach
        for index in np.flatnonzero(held):
            bases = [base._replace(x=x, y=y) for x, y in stands[index].tolist()]
            held[index] = reaches_objective(view, piece, at, bases)
        return np.where(held, self._goal.stake, 0)

    def _charges(self, inches: float, after: Floats) -> list[RatedPlace]:
        enemy_map, piece, found = self._enemy_map, self._piece, []
        radius = max(math.dist(base.centre, piece.centre) for base in piece.bases)
        within = inches + radius + BASE_ALLOWANCE + self._view.rules.distances.melee
        for index, foe in enumerate(enemy_map.foes):
            place = min(foe.places, key=lambda place: math.dist(place, piece.centre))
            apart = math.dist(place, piece.centre)
            if apart > within:
                continue
            lead = float(np.max(self._offsets @ np.subtract(place, piece.centre))) / (apart or 1)
            if apart - lead - BASE_ALLOWANCE > inches + self._view.rules.distances.melee - 0.2:
                continue
            end = np.add(
                piece.centre,
                np.subtract(place, piece.centre) * max(1 - (lead + BASE_ALLOWANCE) / (apart or 1), 0),
            )
            spot = self._grid.spot_at(end.tolist())
            kills = 0.0
            for unit, arms in zip(self._units, self._arms, strict=True):
                if is_ready(self._view, unit, piece):
                    front = min(len(unit.stands), _FRONT_RANK_STANDS)
                    kills += front * enemy_map.odds.melee(unit.weapon, arms.words, foe.as_target)
                    kills += (len(unit.stands) - front) * enemy_map.fire(arms)[index, spot]
            value = float(at_most(np.array(kills), foe.stands)) * enemy_map.foe_worths[index] + after[spot]
            value += self._held(end[None], self._offsets)[0]
            if isinstance(piece, Counter):
                value -= enemy_map.concealment(self._stands)
            found.append(RatedPlace(float(value), place, foe.piece))
        return found

    def _appeal_of(self, foe: Foe) -> float:
        odds, short = self._enemy_map.odds, self._view.rules.distances.short
        is_proof = foe.toughness > 1 and not any(
            odds.kills(arms.weapon, "upright", arms.words, foe.as_target)[shots(np.array(0), np.array(short))]
            for arms in self._arms
        )
        return (
            (0.01 if is_proof else foe.toughness)
            * foe.real
            / (math.dist(foe.piece.centre, self._piece.centre) + 1)
        )

    def _fighting_range(self) -> float:
        rules = self._view.rules
        return min(rules.distances.short, *(rules.weapons[unit.weapon].range or 99 for unit in self._units))

    def _can_lie_down(self) -> bool:
        return lies_down(self._piece) or not upright(self._view, self._units)
