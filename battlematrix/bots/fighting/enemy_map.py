"""The enemy as one side sees it: what could be done to each piece from every spot, and by it to every spot."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from battlematrix.battle.arguing.effects_in_force import adjusted, adjustments_to, is_prone
from battlematrix.battle.fighting.club_rows import NO_WORDS, Words, toughness
from battlematrix.battle.fighting.needs import Posture
from battlematrix.battle.fighting.sight_lines import clear_lines
from battlematrix.battle.fighting.spotting_chances import eyes
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.bots.fighting.counter_guesses import (
    FIRST_GUESS,
    Belief,
    beliefs_about,
    usual_pace,
    usual_troops,
)
from battlematrix.bots.fighting.odds_tables import Showing, grid_of, odds_under, shots
from battlematrix.bots.fighting.weights import Weights
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats, Indices
from battlematrix.geometry.table_grid import BLOCKED, TableGrid
from battlematrix.geometry.terrain import Mobility

BASE_ALLOWANCE = 1.2
"""About what two bases take off the distance between their centres."""

_USUAL_STANDS = 3
_MOST_FOES = 40
_TURNS_AHEAD = 4
_TURNS_ASSUMED = 12
_LEADER_STAND_TURNS = 20
"""Stand-turns of company that a leader has yet to give."""
_STEPS = np.array([(math.cos(turn), math.sin(turn)) for turn in np.arange(5) * math.tau / 5]) * 0.8


class Arms(NamedTuple):
    """All that decides what a stand's fire can do."""

    weapon: str
    words: Words = NO_WORDS
    observed: frozenset[str] = frozenset()
    """For an indirect weapon: the enemy pieces that its friends can see."""


@dataclass(frozen=True)
class Foe:
    piece: Piece
    real: float
    stands: int
    type: str
    weapon: str
    pace: float
    showing: Showing
    places: tuple[Point, ...]
    """A few of its stands, to stand for them all."""
    silenced: bool
    as_firer: Words
    as_target: Words
    """What a club's rows ask of it."""
    toughness: float
    """What it is worth more as a target, since few can harm it."""


class EnemyMap:
    """It holds while the enemy and the effects stay as they are. Arrays have a row for each foe."""

    def __init__(self, view: View, side: str, weights: Weights) -> None:
        self.weights, self.rules = weights, view.rules
        self.grid, self.odds = grid_of(view.field), odds_under(view.rules)
        self.turns_after = view.rounds - view.round if weights.clock else _TURNS_ASSUMED
        """Its own, after this one."""
        last = bool(view.order) and view.order[-1] == side
        self.enemy_turns = self.turns_after + (not last)
        self.foes = _foes(view, side, weights.wary)
        self.real = np.array([foe.real for foe in self.foes])
        self.stands = np.array([foe.stands for foe in self.foes], dtype=np.float64)
        self._key = self._key_of(view, side)
        self._fire: dict[Arms, Floats] = {}
        self._harm: dict[tuple[Showing, Words], Floats] = {}
        self._exposure: dict[tuple[Posture, Words], Floats] = {}
        # These are filled in by those who score moves and volleys, and shared between pieces.
        self.harm_to_counters: dict[tuple[Posture, Words], Floats] = {}
        self.best_fire: dict[tuple[tuple[Arms, int], ...], Floats] = {}
        """By weapons and stands."""
        self.supports: dict[str, tuple[bool, bool]] = {}
        """By enemy unit: whether it has a friend near, and a leader."""

    def holds_for(self, view: View, side: str) -> bool:
        return self._key == self._key_of(view, side)

    def worth(self, weapon: str) -> float:
        """Of one stand: what it scores, and the harm that it would have gone on to do."""
        turns = min(self.turns_after, _TURNS_AHEAD) if self.rules.hits == "remove" else 0
        return max(self.rules.points_per_stand, 0.5) * (
            1 + self.weights.firepower_worth * self.odds.firepower(weapon) * turns
        )

    def worth_of_foe(self, foe: Foe) -> float:
        return self.worth(foe.weapon) * foe.toughness

    @cached_property
    def foe_worths(self) -> Floats:
        """Of a stand of each, times the chance that it is troops."""
        worths: Floats = self.real * [self.worth_of_foe(foe) for foe in self.foes]
        return worths

    def worth_of_ours(self, unit: Unit) -> float:
        """Of one stand. A leader also steadies the rest."""
        steadies = unit.leader and self.rules.morale and self.turns_after
        return self.worth(unit.weapon) + (_LEADER_STAND_TURNS * self.weights.company if steadies else 0)

    def concealment(self, stands: int) -> float:
        """The worth of staying hidden, which runs out with the battle."""
        return self.weights.ambush * stands * min(self.enemy_turns / _TURNS_AHEAD, 1)

    def words(self, view: View, unit: Unit, piece: Piece, firing: bool = False) -> Words:
        return words_of(view, unit, piece, firing) & self.odds.asked

    def arms_of(self, view: View, unit: Unit, piece: Piece) -> Arms:
        words = self.words(view, unit, piece, firing=True)
        if not self.rules.weapons[unit.weapon].indirect:
            return Arms(unit.weapon, words)
        # Its own eyes go with it when it moves.
        others = [each for each in eyes(view, unit.side) if each.id != piece.id]
        lines = clear_lines(view, others, [foe.piece for foe in self.foes])
        return Arms(unit.weapon, words, frozenset(line.target.id for line in lines))

    def fire(self, arms: Arms) -> Floats:
        """The kills that one stand could expect on each foe, from each spot."""
        if arms not in self._fire:
            rows = []
            for foe, lines in zip(self.foes, self._lines_to, strict=True):
                if foe.piece.id in arms.observed:
                    lines = _indirectly(lines, self.grid.shelter_at(foe.places))
                kills = self.odds.kills(arms.weapon, foe.showing, arms.words, foe.as_target).take(lines)
                rows.append(
                    kills[0] if len(kills) == 1 else (kills.max(axis=0) + kills.sum(axis=0) / len(kills)) / 2
                )
            self._fire[arms] = np.array(rows).reshape(-1, len(self.grid))
        return self._fire[arms]

    def harm(self, showing: Showing, target: Words = NO_WORDS) -> Floats:
        """The kills that each foe could expect in its next turn, on troops at each spot."""
        if (showing, target) not in self._harm:
            rows = [
                self._foreseen(self.odds.kills(foe.weapon, showing, foe.as_firer, target), lines)
                * (foe.real * foe.stands * (not foe.silenced))
                for foe, lines in zip(self.foes, self._lines_from, strict=True)
            ]
            self._harm[showing, target] = np.array(rows).reshape(-1, len(self.grid))
        return self._harm[showing, target]

    def exposure(self, posture: Posture, target: Words = NO_WORDS) -> Floats:
        """At each spot, the chance that a look would find a counter there. It is nought in dead ground."""
        if (posture, target) not in self._exposure:
            best = np.zeros(len(self.grid))
            for foe, lines in zip(self.foes, self._lines_from, strict=True):
                # The best pair of eyes counts, and a counter may have none.
                chances = self.odds.spotting(posture, foe.as_firer, target)
                best += foe.real * np.maximum(self._foreseen(chances, lines) - best, 0)
            self._exposure[posture, target] = best
        return self._exposure[posture, target]

    @cached_property
    def sightings(self) -> Floats:
        """From each spot, the best chance of spotting troops under a counter."""
        best = np.zeros(len(self.grid))
        for foe, lines in zip(self.foes, self._lines_to, strict=True):
            if foe.showing == "hidden":
                chances = self.odds.spotting("moving" if foe.piece.moving else "still")
                best = np.maximum(best, foe.real * chances[lines[0]])
        return best

    def _foreseen(self, table: Floats, lines: Indices) -> Floats:
        still, moved = table.take(lines)
        chances: Floats = still + self.weights.foresight * np.maximum(moved - still, 0)
        return chances

    @cached_property
    def nearest(self) -> Floats:
        """From each spot, how far it is to the nearest enemy base."""
        rows = [self.grid.distances(place) for foe in self.foes for place in foe.places]
        return np.asarray(np.reshape(rows, (-1, len(self.grid))).min(axis=0, initial=np.inf) - BASE_ALLOWANCE)

    @cached_property
    def _lines_to(self) -> list[Indices]:
        # Sight is much quicker to work out for all at once.
        self.grid.seen_as([self.grid.spot_at(place) for foe in self.foes for place in foe.places])
        return [_shots_at(self.grid, foe.places) for foe in self.foes]

    @cached_property
    def _lines_from(self) -> list[Indices]:
        moves = bool(self.weights.foresight)
        return [
            _shots_by(self.grid, foe.places, foe.piece.centre, foe.type, foe.pace * moves)
            for foe in self.foes
        ]

    @staticmethod
    def _key_of(view: View, side: str) -> object:
        return (view.round, view.rounds, view.order, view.enemies(side), view.effects)


@lru_cache(maxsize=2 * _MOST_FOES)
def _shots_at(grid: TableGrid, places: tuple[Point, ...]) -> Indices:
    """A row for each of a foe's places: the shot at it from each spot."""
    grades = grid.seen_as([grid.spot_at(place) for place in places])
    # The spot that stands for a place may be in cover when the place is not.
    true = grid.shelter_at(places).astype(np.uint8)[:, None]
    grades = np.where(grades == BLOCKED, grades, np.minimum(grades, true))
    # Melee is a matter of charging, and is weighed by itself.
    return shots(grades, np.maximum(_ranges(grid, places), grid.terrain.rules.distances.melee + 1))


@lru_cache(maxsize=2 * _MOST_FOES)
def _shots_by(
    grid: TableGrid, places: tuple[Point, ...], centre: Point, troop_type: str, pace: float
) -> Indices:
    """A foe's shot at each spot: from where it is, and after a move at this pace."""
    stands, melee = [grid.spot_at(place) for place in places], grid.terrain.rules.distances.melee
    ranges = _ranges(grid, places).sum(axis=0) / len(places)
    if not pace:
        return np.array([shots(grid.seen_from(stands).min(axis=0), ranges)] * 2)
    walk, posts = (
        grid.walk(Mobility(frozenset([troop_type])), centre),
        grid.at(centre + pace * _STEPS, coarse=True),
    )
    grades = grid.seen_from(stands + posts[walk[posts] <= pace + 2 * grid.step].tolist())
    moved = shots(grades.min(axis=0), np.maximum(ranges - pace, melee + 1))
    moved[walk <= pace + melee + BASE_ALLOWANCE] = 0
    return np.array([shots(grades[: len(stands)].min(axis=0), ranges), moved])


def _indirectly(lines: Indices, shelter: Indices) -> Indices:
    """Blocked shots at a foe's places, as ones at the cover of the ground there."""
    return np.where(lines % (BLOCKED + 1) == BLOCKED, lines - BLOCKED + shelter[:, None], lines)


def _ranges(grid: TableGrid, places: tuple[Point, ...]) -> Floats:
    return np.array([grid.distances(place) for place in places]) - BASE_ALLOWANCE


def _foes(view: View, side: str, reads_counters: bool) -> list[Foe]:
    enemies = view.enemies(side)
    if len(enemies) > _MOST_FOES:
        ours = np.array([piece.centre for piece in view.friends(side)] or [(0, 0)])
        enemies = sorted(enemies, key=lambda piece: np.hypot(*(ours - piece.centre).T).min())[:_MOST_FOES]
    sides = dict.fromkeys(piece.side for piece in enemies)
    usual = {other: usual_troops(view, other) for other in sides}
    beliefs: dict[str, Belief] = {}
    for other in sides if reads_counters else ():
        beliefs |= beliefs_about(view, other)
    return [
        _foe(view, piece, beliefs.get(piece.id, Belief(FIRST_GUESS, 0)), *usual[piece.side])
        for piece in enemies
    ]


def _foe(view: View, piece: Piece, belief: Belief, troop_type: str, weapon: str) -> Foe:
    showing: Showing = "hidden"
    stands, places = _USUAL_STANDS, [piece.centre]
    if isinstance(piece, Unit):
        troop_type, weapon, belief, stands = piece.type, piece.weapon, Belief(1, 0), len(piece.stands)
        showing = "prone" if is_prone(view, piece) else "upright"
        places = [piece.stands[index].centre for index in sorted({0, stands // 2, stands - 1})]
    pace = adjusted(view, "move", max(usual_pace(view.rules, troop_type), belief.pace), piece)
    if adjustments_to(view, "ban", "move", piece):
        pace = 0
    silenced = bool(adjustments_to(view, "ban", "shoot", piece))
    as_firer = as_target = NO_WORDS
    if asked := view.rules.rows and odds_under(view.rules).asked:
        unit = (
            piece
            if isinstance(piece, Unit)
            else Unit("", piece.side, "", "", troop_type, weapon, (0, 0), (), 0)
        )
        as_firer, as_target = (words_of(view, unit, piece, firing) & asked for firing in (True, False))
    rows_ask = (as_firer, as_target, toughness(view.rules, as_target))
    return Foe(
        piece, belief.real, stands, troop_type, weapon, pace, showing, tuple(places), silenced, *rows_ask
    )
