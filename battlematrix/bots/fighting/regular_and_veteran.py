"""The `regular` and `veteran` levels, which score every place that a piece could move to."""

import math
from operator import itemgetter
from random import Random
from typing import Any

import numpy as np

from battlematrix.battle import actions
from battlematrix.battle.actions import Action, Order
from battlematrix.battle.allowed_orders import why_not_prone
from battlematrix.battle.fighting.volley_planning import Volley
from battlematrix.battle.moving.pace import inches_left
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Counter, Piece, Unit, lies_down
from battlematrix.battle.view import Prompt, View
from battlematrix.bots.fighting import legal_moves
from battlematrix.bots.fighting.arranging_revealed import best_arrangement
from battlematrix.bots.fighting.base_bot import BaseBot, limber_up
from battlematrix.bots.fighting.choosing_targets import cost_of_firing, worth_of
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.goals import Goal, share_out
from battlematrix.bots.fighting.move_scoring import MoveScores, RatedPlace
from battlematrix.bots.fighting.own_pieces import disguised, is_dummy, pace_of, parts_to_play
from battlematrix.bots.fighting.weights import REGULAR, VETERAN, Weights

_FAIR_SPOTTING_CHANCE = 0.2
_FEEBLE_CHANCE = 0.25
"""Of killing anything."""
_CHARGE_TARGETS = 3


class ScoringBot(BaseBot):
    def __init__(self, chance: Random, level: str, weights: Weights) -> None:
        super().__init__(chance, level, weights)
        self._enemy_map: EnemyMap | None = None
        self._goals: tuple[object, dict[str, Goal]] = (None, {})

    def __getstate__(self) -> dict[str, Any]:
        """An enemy map is large, and the same when it is made again."""
        return vars(self) | {"_enemy_map": None}

    def enemy_map(self, view: View, side: str) -> EnemyMap:
        if self._enemy_map is None or not self._enemy_map.holds_for(view, side):
            self._enemy_map = EnemyMap(view, side, self.weights(view, side))
        return self._enemy_map

    def order_for(self, view: View, piece: Piece) -> Action | None:
        parts = parts_to_play(view, piece.side)
        acting = disguised(piece, parts, self._salt)
        if is_dummy(acting):
            return None
        enemy_map = self.enemy_map(view, piece.side)
        goal = self._goals_for(view, enemy_map, piece.side, parts).get(piece.id)
        scores = MoveScores(view, enemy_map, acting, goal)
        inches = min(inches_left(view, piece), inches_left(view, acting))
        if not inches:
            limber = limber_up(view, piece)
            return limber if limber and scores.wants_to_move(pace_of(view.rules, acting)) else None
        stuck = None
        for choice in scores.choices(inches):
            if choice.to is None:
                break
            if choice.charge and is_dummy(piece):
                continue
            if choice.charge and legal_moves.in_melee(view, piece, choice.charge):
                return None
            if (course := _course(view, piece, choice, inches)) and not scores.traps.are_on(course):
                return legal_moves.as_move(course)
            stuck = stuck or (None if choice.charge else choice.to)
        course = legal_moves.press_on(view, piece, stuck, inches) if stuck else None
        is_safe = course and not course.met and not scores.traps.are_on(course)
        return legal_moves.as_move(course) if course and is_safe and course.cost <= inches else None

    def _goals_for(self, view: View, enemy_map: EnemyMap, side: str, parts: list[Unit]) -> dict[str, Goal]:
        """Shared out once a turn. The dummies are an army of their own, which wants the same things."""
        ours = view.friends(side)
        key = (view.round, len(enemy_map.grid), [piece.id for piece in ours if not is_dummy(piece)])
        if self._goals[0] != key:
            dummies = [disguised(piece, parts, self._salt) for piece in ours if is_dummy(piece)]
            goals = share_out(view, enemy_map, [piece for piece in ours if not is_dummy(piece)])
            self._goals = (key, goals | share_out(view, enemy_map, [d for d in dummies if not is_dummy(d)]))
        return self._goals[1]


class Regular(ScoringBot):
    def __init__(self, chance: Random) -> None:
        super().__init__(chance, "regular", REGULAR)


class Veteran(ScoringBot):
    def __init__(self, chance: Random) -> None:
        super().__init__(chance, "veteran", VETERAN)

    def aim(self, view: View, volleys: list[Volley]) -> Volley | None:
        if len(volleys) == 1 and isinstance(volleys[0].source, Unit):
            return volleys[0]
        enemy_map = self.enemy_map(view, volleys[0].unit.side)
        worth, best = max(((worth_of(view, enemy_map, each), each) for each in volleys), key=itemgetter(0))
        return best if worth >= cost_of_firing(view, enemy_map, best) else None

    def arrange(self, view: View, unit: Unit) -> Action | None:
        course = best_arrangement(view, self.enemy_map(view, unit.side), unit)
        return legal_moves.as_move(course) if course else None

    def after_moving(self, view: View, ours: list[Piece]) -> Action | None:
        """Whoever has kept still lies down. So do dummies, or they would be the easier to spot."""
        if not ours or not (view.rules.counters or self.enemy_map(view, ours[0].side).odds.cover_counts):
            return None
        parts = parts_to_play(view, ours[0].side)
        still = [
            piece.id
            for piece in ours
            if not lies_down(piece) and not why_not_prone(view, disguised(piece, parts, self._salt))
        ]
        return actions.GoProne(pieces=tuple(still)) if still else None

    def spots_first(self, view: View, side: str) -> bool:
        """With a fair chance from where it stands, it spots before moving. Otherwise it closes in first."""
        enemy_map = self.enemy_map(view, side)
        eyes = [piece.centre for piece in view.friends(side) if not is_dummy(piece)]
        return bool(np.any(enemy_map.sightings[enemy_map.grid.at(eyes)] >= _FAIR_SPOTTING_CHANCE))

    def goes_first(self, view: View) -> bool:
        """The last word on the objectives is worth more than the first shot."""
        return view.round < view.rounds or not view.objectives

    def pick_losses(self, view: View, prompt: Prompt) -> Action:
        """Stands that are marked already, and then those that are furthest from any objective."""
        unit, _ = view.troops(prompt.unit)
        stands = sorted(
            unit.stands,
            key=lambda s: (-s.hits, -min((math.dist(s.centre, o.at) for o in view.objectives), default=0)),
        )
        return actions.PickLosses(stands=tuple(stand.number for stand in stands[: len(prompt.stands)]))


def not_worth_firing(view: View, volleys: list[Volley]) -> list[Volley]:
    """Feeble ones from under a counter that a `veteran` would hold, rather than risk being spotted."""
    if not (hidden := [v for v in volleys if isinstance(v.source, Counter) and v.chance < _FEEBLE_CHANCE]):
        return []
    veteran = Veteran(Random(0))
    return [volley for volley in hidden if veteran.aim(view, [volley]) is None]


def _course(view: View, piece: Piece, choice: RatedPlace, inches: float) -> Course | None:
    if choice.to is None:
        return None
    if choice.charge:
        places = sorted(
            (base.centre for base in choice.charge.bases), key=lambda at: math.dist(at, piece.centre)
        )
        courses = (
            legal_moves.charge(view, piece, choice.charge, place, inches)
            for place in places[:_CHARGE_TARGETS]
        )
        return next(filter(None, courses), None)
    if (shape := choice.shape) and shape.formation:
        order = Order(piece=piece.id, to=choice.to, formation=shape.formation, facing=shape.facing)
        return legal_moves.checked(view, order)
    course = legal_moves.march(view, piece, choice.to, inches)
    # A counter that brushed past the enemy would be turned over for nothing.
    careless = course and course.met and isinstance(piece, Counter)
    return None if careless and (view.round < view.rounds or is_dummy(piece)) else course
