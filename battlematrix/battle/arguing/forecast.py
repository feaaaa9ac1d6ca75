"""A quick estimate of the shooting and marching to come, by which effects are sized.

It uses only what the whole table knows, so nothing that a bot argues or allows tells what its counters hold.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.arguing.adjustments import is_disordered, is_prone
from battlematrix.battle.arguing.effects import Adjustment, Effect
from battlematrix.battle.fighting import needs
from battlematrix.battle.moving.pace import rate
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.geometry.bases import Base

MOST_PIPS = 2
"""The most that the computer lets an argument add to a die."""
REVEALED = 0.35
"""In stands, as are the worth of an inch of marching, and of a point on a roll for morale or spotting."""
_INCH, _PIP = 0.02, 0.06
_MOST_INCHES = 12
_COUNTER_IS_REAL = 0.5
_STANDS_UNDER_A_COUNTER = 4
_CENTRE_TO_EDGE = 1.0
_SHOT_TO_COME = 0.25
_SHOT_TO_FEAR = 0.4
"""The share of its turns in which a piece with no target yet is expected to fire, and is feared to."""


@dataclass(frozen=True)
class Force:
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

    @property
    def side(self) -> str:
        return self.piece.side


@dataclass(frozen=True)
class Shooting:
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
        to_hit = needs.to_hit(rules, band, weapon, hidden=False, cover=self.cover, prone=self.prone).value
        to_duck = needs.to_duck(rules, band, cover=self.cover, prone=self.prone).value
        lands = _chance(to_hit - hit) * (1 - _chance(to_duck - duck) if rules.ducking else 1)
        return self.share * self.firer.stands * self.firer.real * dice * lands


class Forecast:
    """Worth is counted in stands, for `side` and against the rest. A `wary` judge expects more fighting."""

    def __init__(self, view: View, side: str, wary: bool = False, minds_ground: bool = True) -> None:
        self.view, self.side, self.wary = view, side, wary
        self._minds_ground = minds_ground
        self.board = view.public()
        self.rules = view.rules
        pieces = self.board.pieces
        covers = view.terrain.cover_at([piece.centre for piece in pieces]) if pieces else []
        self.forces = [self._force(piece, cover) for piece, cover in zip(pieces, covers, strict=True)]

    def sign(self, side: str) -> int:
        return 1 if side == self.side else -1

    def turns_left(self, side: str) -> int:
        """Not counting one that is under way."""
        view = self.view
        to_come = view.turn is not None and side in view.order[view.order.index(view.turn.side) + 1 :]
        return view.rounds - view.round + to_come

    def turns(self, side: str, lasts: int | None) -> float:
        """For how many turns an effect matters. Later ones count for less, since the battle moves on."""
        fading, turns = 0.9 if self.wary else 0.7, self.turns_left(side)
        return (1 - fading ** min(turns, lasts or turns)) / (1 - fading)

    def pace(self, force: Force, rules: Ruleset | None = None) -> float:
        speed = rate(rules or self.rules, force.type)
        return max(speed.dice * (FACES + 1) / 2 + speed.plus, 0)

    def nearest_enemy(self, force: Force) -> Force | None:
        enemies = (each for each in self.forces if each.side != force.side)
        return min(enemies, key=lambda each: math.dist(each.at, force.at), default=None)

    @cached_property
    def shooting(self) -> list[Shooting]:
        """At most one for each force."""
        best = self._clear_shots()
        for force in self.forces:
            if force.piece.id not in best and (shot := self._shot_to_come(force)):
                best[force.piece.id] = shot
        return list(best.values())

    def ground_won(self, changed: Iterable[Force]) -> float:
        """What the objectives gain, were these forces as given."""
        claims = {force.piece.id: self._claim(force) for force in changed if self._minds_ground}
        if all(self._claims.get(key) == claim for key, claim in claims.items()):
            return 0
        return self._ground(self._claims | claims) - self._ground(self._claims)

    def falls_on(self, effect: Effect) -> list[Force]:
        forces = self.forces if effect.subject in ("troops", "rules") else []
        return [
            force
            for force in forces
            if effect.target.may_cover(force.piece) and (force.disordered or not effect.only_if_disordered)
        ]

    def worth_of(self, adjustment: Adjustment, lasts: int | None, forces: list[Force]) -> float:
        rules, pace, by = self.rules, self.pace, adjustment.by
        fire, marching = partial(self.fire, lasts), partial(self.marching, lasts, forces)
        more = {"ban": -1, "extra": 1}.get(adjustment.how, by)
        match adjustment.how, adjustment.what:
            case "add", "hit":
                return fire(self.shots_by(forces), lambda shot: shot.kills(rules, hit=by))
            case "add", "be-hit":
                return fire(self.shots_at(forces), lambda shot: shot.kills(rules, hit=by))
            case "add", "duck":
                return fire(self.shots_at(forces), lambda shot: shot.kills(rules, duck=by))
            case "add", "range":
                reach = {name: weapon.range + by for name, weapon in rules.weapons.items()}
                return fire(
                    self.shots_by(forces), lambda shot: shot.kills(rules, reach=reach[shot.firer.weapon])
                )
            case "add", "move":
                return marching(lambda force: max(by, -pace(force)))
            case "cap", "move":
                return marching(lambda force: min(by - pace(force), 0))
            case "cap", _:
                return fire((shot for shot in self.shots_by(forces) if shot.range > by), lambda shot: 0)
            case _, "move":
                return marching(lambda force: more * pace(force))
            case _, "shoot":
                return fire(self.shots_by(forces), lambda shot: (1 + more) * shot.kills(rules))
        pips = -more if adjustment.what == "be-spotted" else more
        return sum(self.sign(each.side) * pips * _PIP * self.turns(each.side, lasts) for each in forces)

    def objections_to(self, effect: Effect) -> Iterator[str]:
        """Why its adjustments go too far, whatever they are worth."""
        for each in effect.adjustments:
            if each.is_to_a_roll and abs(each.by) > MOST_PIPS:
                yield f"A change of {abs(each.by):g} to the die leaves nothing to roll for. Try 1 or 2."
            if (each.how, each.what) == ("add", "move"):
                yield from too_far(abs(each.by))
            if each.how in ("cap", "ban") and not effect.lasts and len(self.falls_on(effect)) > 1:
                yield "That would hold up half the battle for good. Give it an end."

    def objections_to_removing(self, effect: Effect) -> Iterator[str]:
        gone = {force.piece.id for force in self.falls_on(effect)}
        sides = {force.side for force in self.forces if force.piece.id in gone} - {self.side}
        if sides - {force.side for force in self.forces if force.piece.id not in gone}:
            yield "That would end the battle on one roll. It has to be won on the table."

    def stand_worth(self, force: Force) -> float:
        """Its place in the score, and the fighting that it has still to do."""
        return 1 + 0.06 * self.rules.weapons[force.weapon].dice * min(self.turns_left(force.side), 6)

    def fire(self, lasts: int | None, shots: Iterable[Shooting], after: Callable[[Shooting], float]) -> float:
        """What would be gained if each of these shots killed as `after` says."""
        return sum(
            self.sign(shot.firer.side)
            * self.turns(shot.firer.side, lasts)
            * (after(shot) - shot.kills(self.rules))
            for shot in shots
        )

    def shots_by(self, forces: list[Force]) -> list[Shooting]:
        ids = {force.piece.id for force in forces}
        return [shot for shot in self.shooting if shot.firer.piece.id in ids]

    def shots_at(self, forces: list[Force]) -> list[Shooting]:
        ids = {force.piece.id for force in forces}
        return [shot for shot in self.shooting if shot.target.piece.id in ids]

    def marching(self, lasts: int | None, forces: list[Force], more: Callable[[Force], float]) -> float:
        """`more` is the inches that a force gains each turn."""
        moved = [replace(force, gained=more(force) * self.turns(force.side, lasts)) for force in forces]
        inches = sum(self.sign(force.side) * force.gained * force.real for force in moved)
        return self.ground_won(moved) + _INCH * inches * self.wary

    def counters_to_fear(self) -> list[Force]:
        """The enemy's that are near both an objective and one of ours, the nearest first."""
        goals = [each.at for each in self.view.objectives]
        near = []
        for force in self.forces:
            if force.side != self.side and force.real < 1 and (ours := self.nearest_enemy(force)):
                apart = math.dist(force.at, ours.at)
                if apart <= self.rules.distances.medium:
                    near.append(
                        (apart + min((math.dist(force.at, goal) for goal in goals), default=0), force)
                    )
        return [force for _, force in sorted(near, key=lambda each: each[0])]

    def _force(self, piece: Piece, cover: Cover) -> Force:
        prone = is_prone(self.board, piece)
        if isinstance(piece, Unit):
            disordered = is_disordered(self.board, piece, piece)
            return Force(
                piece, piece.centre, piece.type, piece.weapon, len(piece.stands), 1, cover, prone, disordered
            )
        usual, troops = next(iter(self.rules.troops.items()))
        stands, real = _STANDS_UNDER_A_COUNTER, _COUNTER_IS_REAL
        return Force(piece, piece.centre, usual, troops.weapon, stands, real, cover, prone, False)

    def _clear_shots(self) -> dict[str, Shooting]:
        seen = [force for force in self.forces if force.real == 1]
        pairs = [
            (firer, target, apart)
            for firer in seen
            for target in seen
            if firer.side != target.side
            if (apart := gap(firer.at, target.at)) <= self.rules.weapons[firer.weapon].range
        ]
        if not pairs:
            return {}
        sight = self.view.terrain.sight([pair[0].at for pair in pairs], [pair[1].at for pair in pairs])
        shots = [
            Shooting(firer, target, apart, sight.cover(n), target.prone, 1)
            for n, (firer, target, apart) in enumerate(pairs)
            if sight.visible[n]
        ]
        shots.sort(key=lambda shot: (shot.kills(self.rules), -shot.range))
        return {shot.firer.piece.id: shot for shot in shots}

    def _shot_to_come(self, force: Force) -> Shooting | None:
        if (target := self.nearest_enemy(force)) is None:
            return None
        apart = gap(force.at, target.at)
        fighting = min(self.rules.weapons[force.weapon].range, self.rules.distances.medium)
        if not self.wary and apart > fighting + self.pace(force):
            return None
        share = _SHOT_TO_FEAR if self.wary else _SHOT_TO_COME * target.real
        return Shooting(force, target, min(apart, fighting), target.cover, target.prone, share)

    @cached_property
    def _claims(self) -> dict[str, tuple[int, str, float]]:
        return {force.piece.id: self._claim(force) for force in self.forces}

    def _claim(self, force: Force) -> tuple[int, str, float]:
        """Its nearest objective, its side, and the chance that it ends the battle there."""
        places = [math.dist(force.at, each.at) for each in self.view.objectives]
        if not places:
            return 0, force.side, 0
        to_go = min(places) - self.rules.distances.objective - _CENTRE_TO_EDGE
        turns = self.turns_left(force.side)
        march = turns * self.pace(force) + force.gained
        chance = 0.9 if turns else 1
        if to_go > 0:
            chance = 0.75 - 0.5 * to_go / march if to_go < march else 0
        return places.index(min(places)), force.side, chance * force.real

    def _ground(self, claims: dict[str, tuple[int, str, float]]) -> float:
        missed: dict[tuple[int, bool], float] = {}
        for objective, side, chance in claims.values():
            key = (objective, side == self.side)
            missed[key] = missed.get(key, 1) * (1 - chance)
        points = sum(
            objective.points * (missed.get((n, False), 1) - missed.get((n, True), 1))
            for n, objective in enumerate(self.view.objectives)
        )
        # Early in a battle, who is nearest an objective says little about who will hold it.
        return points / max(self.rules.points_per_stand, 1) / (1 + (self.view.rounds - self.view.round) / 6)


def gap(one: Point, other: Point) -> float:
    """Between two pieces, from their centres."""
    return max(math.dist(one, other) - _CENTRE_TO_EDGE, 0)


def _chance(need: float) -> float:
    return min(max(FACES + 1 - need, 0), FACES) / FACES


def bounds(outline: Iterable[Point]) -> Base:
    xs, ys = zip(*outline, strict=True)
    width, depth = max(xs) - min(xs), max(ys) - min(ys)
    return Base(min(xs) + width / 2, min(ys) + depth / 2, 0, max(width, 0.5), max(depth, 0.5))


def too_far(distance: float) -> Iterator[str]:
    if distance > _MOST_INCHES:
        yield f"Nobody covers {inches(distance, 0)} in a moment. Try {inches(_MOST_INCHES)} or less."


def random_place(chance: Random, zone: Iterable[Point]) -> Point:
    """Somewhere in the box round a zone."""
    xs, ys = zip(*zone, strict=True)
    return (round(chance.uniform(min(xs), max(xs)), 1), round(chance.uniform(min(ys), max(ys)), 1))
