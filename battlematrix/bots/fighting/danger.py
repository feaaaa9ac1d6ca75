"""What one piece stands to lose at each spot before its next turn: stands, and its concealment."""

from collections.abc import Sequence

import numpy as np

from battlematrix.battle.fighting.club_rows import NO_WORDS, Words
from battlematrix.battle.fighting.needs import Posture
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.odds_tables import Showing
from battlematrix.bots.fighting.own_pieces import stands_of
from battlematrix.geometry.arrays import Floats, Indices

_CHANCE_OF_A_LOOK = 0.6
"""The enemy has one spotting roll a turn, and it may go on another counter."""
_SPOTTING_DISCOUNT = 0.6
"""A counter that escapes notice now may still be found later."""
_ASSUMED_SPOTTING = 0.4
"""The chance of being spotted, to a level that does not work it out."""


def at_most(kills: Floats, stands: Floats | float) -> Floats:
    """Stands lost to so many hits, some of which fall on the same stand."""
    lost: Floats = stands * kills / (kills * 0.6 + stands)
    return lost


class Danger:
    """`friends` are those who draw fire from it."""

    def __init__(self, view: View, enemy_map: EnemyMap, piece: Piece, friends: Sequence[Piece]) -> None:
        self._enemy_map, self._piece, self._stands = enemy_map, piece, stands_of(piece)
        self._worth = sum(enemy_map.worth_of_ours(u) * len(u.stands) for u in troops_of(piece)) / self._stands
        largest = max(troops_of(piece), key=lambda unit: len(unit.stands))
        self._words = enemy_map.words(view, largest, piece)
        self._other_targets = np.zeros((len(enemy_map.foes), 1))
        for shown in True, False:
            if others := [p.centre for p in friends if p.id != piece.id and isinstance(p, Unit) == shown]:
                harm = self._harm(enemy_map.grid.at(others), "still", not shown, NO_WORDS)
                self._other_targets += harm.sum(axis=1, keepdims=True)

    def at(self, spots: Indices | slice, posture: Posture) -> Floats:
        """In points."""
        enemy_map, hidden = self._enemy_map, isinstance(self._piece, Counter)
        if not enemy_map.enemy_turns:
            return np.zeros(len(enemy_map.grid))[spots]
        harm = self._harm(spots, posture, hidden, self._words)
        # A foe has one volley, and shares its attention among the targets that it has.
        kills = (harm * harm / (harm + self._other_targets + 1e-9)).sum(axis=0)
        risk = at_most(kills, self._stands) * self._worth * enemy_map.weights.caution
        if hidden and enemy_map.weights.wary:
            risk += (
                self._spotted(spots, posture, self._words)
                * enemy_map.concealment(self._stands)
                * _SPOTTING_DISCOUNT
            )
        return risk

    def _harm(self, spots: Indices | slice, posture: Posture, hidden: bool, words: Words) -> Floats:
        showing: Showing = "prone" if posture == "prone" else "upright"
        if not hidden:
            return self._enemy_map.harm(showing, words)[:, spots]
        # It is the same for every counter of like troops.
        if (harm := self._enemy_map.harm_to_counters.get((posture, words))) is None:
            spotted = self._spotted(slice(None), posture, words)
            harm = spotted * self._enemy_map.harm(showing, words) + (1 - spotted) * self._enemy_map.harm(
                "hidden", words
            )
            self._enemy_map.harm_to_counters[posture, words] = harm
        return harm[:, spots]

    def _spotted(self, spots: Indices | slice, posture: Posture, words: Words) -> Floats:
        if not self._enemy_map.weights.wary:
            return np.full(len(self._enemy_map.grid), _ASSUMED_SPOTTING)[spots]
        return _CHANCE_OF_A_LOOK * self._enemy_map.exposure(posture, words)[spots]
