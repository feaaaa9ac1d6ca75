"""Pieces and their likely shots, as a forecast sees them."""

import math
from typing import NamedTuple

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import NO_WORDS, Words, fitting, hit_and_duck
from battlematrix.battle.pieces import Piece
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Objective

_CENTRE_TO_EDGE = 1.0


class Force(NamedTuple):
    """A piece, or for a counter, a guess at what it holds."""

    piece: Piece
    at: Point
    type: str
    weapon: str
    stands: float
    real: float
    """The chance that it is troops."""
    cover: Cover
    prone: bool
    disordered: bool
    gained: float = 0
    """Inches of marching that an argument gives it, or takes away."""
    carried: float = 0
    """Inches that an argument carries it towards any objective, or away."""
    aim: float = 0
    """What the effects in force add to its die to hit."""
    as_firer: Words = NO_WORDS
    as_target: Words = NO_WORDS
    """What a club's rows may ask of it."""

    @property
    def side(self) -> str:
        return self.piece.side


class Shooting(NamedTuple):
    """What a force is likely to fire at, turn after turn."""

    firer: Force
    target: Force
    range: float
    cover: Cover
    prone: bool
    share: float
    """1 for a clear shot now."""

    def kills(self, rules: Ruleset, hit: float = 0, duck: float = 0, reach: float | None = None) -> float:
        """Stands a turn, with these added to the dice."""
        weapon = self.firer.weapon
        if not (dice := needs.dice_to_fire(rules, weapon, self.range, reach)):
            return 0
        band = needs.band_at(rules, self.range)
        to_hit = needs.to_hit(rules, band, weapon, hidden=False, cover=self.cover, prone=self.prone)
        to_duck = needs.to_duck(rules, band, cover=self.cover, prone=self.prone)
        if rules.rows:
            rows = fitting(rules, self.firer.as_firer, self.target.as_target)
            to_hit, to_duck = hit_and_duck(rules, to_hit, to_duck, band, rows)
        ducks = _chance(to_duck.value - duck) if to_duck.row else 0
        lands = _chance(to_hit.value - hit - self.firer.aim) * (1 - ducks)
        return self.share * self.firer.stands * self.firer.real * dice * lands


def gap(one: Point, other: Point) -> float:
    """Between two pieces, from their centres."""
    return max(math.dist(one, other) - _CENTRE_TO_EDGE, 0)


def _chance(need: float) -> float:
    return min(max(FACES + 1 - need, 0), FACES) / FACES


def lead_from(objective: Objective, side: str, ours: float, theirs: float) -> float:
    """The chance that a side scores an objective, less that its enemy does, from each one's chance to be there."""
    if objective.side is None:
        return ours - theirs
    return ours * (1 - theirs) if objective.side == side else -theirs * (1 - ours)
