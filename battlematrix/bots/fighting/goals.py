"""Sharing the objectives out among a side's pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from battlematrix.battle.moving.pace import inches_left, must_roll
from battlematrix.battle.pieces import Piece, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.own_pieces import pace_of
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats

_APPEAL_INCHES = 7.0
"""An enemy is thought e times less likely to make for an objective that is this many inches further off."""
_APPEAL_A_TURN = 0.88
_MOST_OBJECTIVES = 24


@dataclass(frozen=True)
class Goal:
    at: Point
    stake: float
    """The points that are expected to hang on this piece's getting there."""
    marches: Floats
    """From each spot, the inches still to go before the piece would count as there."""


def share_out(view: View, enemy_map: EnemyMap, pieces: Sequence[Piece]) -> dict[str, Goal]:
    """Each piece in turn goes where it adds most. One that can reach nothing in time gets no goal."""
    objectives = sorted((o for o in view.objectives if o.points), key=lambda o: -o.points)[:_MOST_OBJECTIVES]
    if not objectives or not pieces:
        return {}
    grid, places = enemy_map.grid, [objective.at for objective in objectives]
    reach = view.rules.distances.objective + 0.3
    marches = {
        mobility: np.maximum([grid.walk(mobility, place) - reach for place in places], 0)
        for mobility in {view.mobility(piece) for piece in pieces}
    }
    spots = grid.at([piece.centre for piece in pieces])
    ways = np.array(
        [marches[view.mobility(piece)][:, spot] for piece, spot in zip(pieces, spots, strict=True)]
    )
    paces = np.array([pace_of(view.rules, piece) for piece in pieces])[:, None]
    now = np.array([_still_to_move(view, piece) for piece in pieces])[:, None]
    in_time = ways <= now + paces * enemy_map.turns_after + 0.3
    appeal = np.where(in_time, _APPEAL_A_TURN ** np.minimum(ways / paces, 99), 0)
    strengths = np.array(
        [sum(_strength(enemy_map, u.weapon, len(u.stands)) for u in troops_of(p)) for p in pieces]
    )
    points = np.array([objective.points for objective in objectives]) * _rearward_weights(
        view, enemy_map, pieces[0], places
    )
    theirs = _opposition(enemy_map, places)
    own = np.array([objective.side == pieces[0].side for objective in objectives])
    others = np.array([not objective.scores_for(pieces[0].side) for objective in objectives])

    def value(ours: Floats) -> Floats:
        we_last, they_last = _lasting_chances(enemy_map, ours, theirs)
        # One that only one side can score is worth nothing to it while the other is there too.
        contested = we_last * they_last
        return np.asarray(
            points * (we_last - they_last + own * (they_last - contested) + others * (contested - we_last))
        )

    ours, chosen = np.zeros(len(places)), {}
    added, roots = np.append(0, strengths)[:, None], np.sqrt(strengths)[:, None]
    while appeal.any():
        values = value(ours + added)
        gains = (values[1:] - values[0] + 1e-3) * appeal / roots
        piece, place = np.unravel_index(gains.argmax(), gains.shape)
        chosen[int(piece)] = int(place)
        ours[place] += strengths[piece]
        appeal[piece] = 0
    goals = {}
    together, without = value(ours), value(np.maximum(ours - strengths[:, None], 0))
    gained = together - value(0 * ours)
    for index, goal in chosen.items():
        # Half by what would be lost without it, and half by its share of what they all gain together.
        alone, share = together[goal] - without[index, goal], gained[goal] * strengths[index] / ours[goal]
        stake = float(alone + share) / 2
        goals[pieces[index].id] = Goal(places[goal], stake, marches[view.mobility(pieces[index])][goal])
    return goals


def _still_to_move(view: View, piece: Piece) -> float:
    return (
        pace_of(view.rules, piece)
        if not view.round or must_roll(view.rules, piece)
        else inches_left(view, piece)
    )


def _strength(enemy_map: EnemyMap, weapon: str, stands: float) -> float:
    return stands * (0.5 + 2 * enemy_map.odds.firepower(weapon))


def _lasting_chances(enemy_map: EnemyMap, ours: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """The chance of having troops left on an objective at the end, and the enemy's chance."""
    we_last = ours / (ours + 0.12 * min(enemy_map.enemy_turns, 3) * theirs + 0.1)
    they_last = theirs / (theirs + 0.2 * min(enemy_map.turns_after + 1, 3) * ours + 0.1)
    return we_last, they_last


def _opposition(enemy_map: EnemyMap, places: Sequence[Point]) -> Floats:
    """The enemy strength to expect at each objective."""
    if not enemy_map.weights.wary or not enemy_map.foes:
        return np.full(len(places), 4.0)
    centres = np.array([foe.piece.centre for foe in enemy_map.foes])
    apart = np.hypot(*(centres[:, None] - np.array(places)).transpose(2, 0, 1))
    paces = np.array([foe.pace for foe in enemy_map.foes])[:, None]
    in_time = apart <= paces * enemy_map.enemy_turns + enemy_map.rules.distances.objective + 1.5
    draw = np.exp(-(apart - apart.min(axis=1, keepdims=True)) / _APPEAL_INCHES) * in_time
    strengths = np.array([foe.real * _strength(enemy_map, foe.weapon, foe.stands) for foe in enemy_map.foes])
    expected: Floats = strengths @ (draw / np.maximum(draw.sum(axis=1, keepdims=True), 1))
    return expected


def _rearward_weights(view: View, enemy_map: EnemyMap, piece: Piece, places: Sequence[Point]) -> Floats:
    """A side that defends or delays makes more of the objectives that are furthest from the enemy's zones."""
    zones = np.array([np.mean(side.zone, axis=0) for side in view.sides if side.id != piece.side])
    depth = np.hypot(*(zones[:, None] - np.array(places)).transpose(2, 0, 1)).min(axis=0) + 1
    weights: Floats = (depth / depth.max()) ** enemy_map.weights.rearward
    return weights
