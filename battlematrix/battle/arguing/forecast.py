"""A quick estimate of the shooting and marching to come, by which effects are sized.

It uses only what the whole table knows, so nothing that a bot argues or allows tells what its counters hold.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Adjustment, Effect
from battlematrix.battle.arguing.effects_in_force import adjustments_to, is_disordered, is_prone
from battlematrix.battle.arguing.forces import Force, Shooting, gap, lead_from
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.moving.pace import rate
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.geometry.bases import Base, gaps
from battlematrix.geometry.bounding_boxes import bounds
from battlematrix.progress import in_progress

_COUNTER_IS_REAL = 0.5
_STANDS_UNDER_A_COUNTER = 4
_FADING = 0.7
_DOING = "Working out the odds"
_SHOT_TO_COME = 0.25
_SHOT_TO_FEAR = 0.4
"""The share of its turns in which a piece with no target yet is expected to fire, and is feared to."""


class Forecast:
    """Worth is counted in stands, for `side` and against the rest.

    A `wary` one sets prices: it expects more fighting, and takes every counter for troops.
    """

    def __init__(self, view: View, side: str, wary: bool = False, minds_ground: bool = True) -> None:
        if any(each.secret for each in view.objectives):
            # A price is the same for its maker and its judge, so it must not depend on a secret objective.
            known = (each for each in view.objectives if not each.secret or (each.side == side and not wary))
            view = replace(view, objectives=tuple(known))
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

    def is_under_way(self, side: str) -> bool:
        """Whether the side could still use an effect in this very turn. A rated argument comes too late."""
        return self.view.turn is not None and self.view.turn.side == side and self.rules.events == "card"

    def turns(self, side: str, lasts: int | None) -> float:
        """For how many turns an effect matters. To a bot, later ones count for less."""
        left = self.turns_left(side)
        turns = left if lasts is None else min(left, lasts)
        return turns + self.is_under_way(side) if self.wary else (1 - _FADING**turns) / (1 - _FADING)

    def plain_turns(self, side: str, lasts: int | None) -> float:
        return max(self.turns(side, lasts), 1)

    def _beyond_this_turn(self, side: str, lasts: int | None) -> int | None:
        """An extra go counts the turn that is under way as one of its own."""
        return lasts - 1 if lasts and self.wary and self.is_under_way(side) else lasts

    def march(self, force: Force) -> float:
        """The furthest that it could go in a turn. Anyone can scramble as far as short range."""
        speed = rate(self.rules, force.type)
        return max(speed.dice * FACES + speed.plus, self.rules.distances.short)

    def is_within(self, force: Force, outline: Iterable[Point], reach: float) -> bool:
        """Whether any of its stands is so near the box round an outline."""
        box = bounds(outline)
        return any(
            math.hypot(max(abs(x - box.x) - box.width / 2, 0), max(abs(y - box.y) - box.depth / 2, 0))
            <= reach
            for x, y in (base.centre for base in force.piece.bases)
        )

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
        for force in in_progress(self.forces, _DOING):
            if force.piece.id not in best and (shot := self._shot_to_come(force)):
                best[force.piece.id] = shot
        return list(best.values())

    def ground_won(self, changed: Iterable[Force]) -> float:
        """What the objectives gain, were these forces as given."""
        if self.wary:
            return sum(self._stake(force) for force in changed)
        claims = {force.piece.id: self._claim(force) for force in changed if self._minds_ground}
        if all(self._claims.get(key) == claim for key, claim in claims.items()):
            return 0
        return self._ground(self._claims | claims) - self._ground_now

    def falls_on(self, effect: Effect) -> list[Force]:
        forces = self.forces if effect.subject in ("troops", "rules") else []
        if named := effect.target.pieces:
            forces = [force for force in forces if force.piece.id in named]
        return [
            force
            for force in forces
            if effect.target.may_cover(force.piece)
            if force.disordered or not effect.only_if_disordered or not isinstance(force.piece, Unit)
        ]

    def worth_of(self, adjustment: Adjustment, lasts: int | None, forces: list[Force]) -> float:
        rules, pace, by = self.rules, self.pace, adjustment.by
        if adjustment.how == "extra" and forces:
            lasts = self._beyond_this_turn(forces[0].side, lasts)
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
        pips = prices.MINOR_PIP * (-more if adjustment.what == "be-spotted" else more)
        return sum(self.sign(each.side) * pips * self.turns(each.side, lasts) for each in forces)

    def plain_worth_of(self, adjustment: Adjustment, effect: Effect, force: Force) -> float:
        """By how much, on how many stands, for how long. What can only work against its maker is free."""
        how, what, by = adjustment.how, adjustment.what, adjustment.by
        helps = how == "extra" or (how == "add" and (by > 0) != what.startswith("be-"))
        hides = what == "sight" and bool(effect.target.area)
        if helps != (force.side == self.side) and not hides:
            return 0
        weapon, march = self.rules.weapons[force.weapon], self.march(force)
        dice = max(weapon.dice, 1)
        each = {
            ("add", "hit"): prices.PIP * abs(by) * dice,
            ("add", "be-hit"): prices.PIP * abs(by),
            ("add", "duck"): prices.PIP * abs(by),
            ("add", "move"): prices.INCH * abs(by),
            ("add", "range"): prices.INCH * abs(by) * dice,
            ("cap", "move"): prices.INCH * max(march - by, 0),
            ("cap", "range"): prices.VOLLEY * dice * max(1 - by / max(weapon.range, 1), 0),
            ("cap", "sight"): prices.VOLLEY * dice * 0.5 ** (2 * by / max(self.rules.distances.short, 1)),
        }.get((how, what))
        if each is None:
            whole = {"move": prices.INCH * march, "shoot": prices.VOLLEY * dice}
            each = whole.get(what, prices.MINOR_PIP * (abs(by) or 1))
        lasts = self._beyond_this_turn(force.side, effect.lasts) if how == "extra" else effect.lasts
        return each * force.stands * self.plain_turns(force.side, lasts)

    def most_stands(self, force: Force) -> float:
        """For an effect that takes a whole piece, however large."""
        return force.stands if isinstance(force.piece, Unit) else self.rules.counter_capacity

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

    def shelter(
        self, lasts: int | None, shots: Iterable[Shooting], after: Callable[[Shooting], float]
    ) -> float:
        """As `fire`, for ground. The shots at a piece cannot kill more stands than it has, so it spares no more."""
        at: defaultdict[str, list[Shooting]] = defaultdict(list)
        for shot in shots:
            at[shot.target.piece.id].append(shot)
        return sum(
            self.fire(lasts, each, after)
            / max(abs(self.fire(lasts, each, lambda shot: 0)) / each[0].target.stands, 1)
            for each in at.values()
        )

    def shots_by(self, forces: list[Force]) -> list[Shooting]:
        ids = {force.piece.id for force in forces}
        return [shot for shot in self.shooting if shot.firer.piece.id in ids]

    def shots_at(self, forces: list[Force]) -> list[Shooting]:
        ids = {force.piece.id for force in forces}
        return [shot for shot in self.shooting if shot.target.piece.id in ids]

    def marching(self, lasts: int | None, forces: list[Force], more: Callable[[Force], float]) -> float:
        """`more` is the inches that a force gains each turn."""
        moved = [force._replace(gained=more(force) * self.turns(force.side, lasts)) for force in forces]
        return self.ground_won(moved)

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
            aim = sum(each.by for each in adjustments_to(self.board, "add", "hit", piece))
            troops_now = (piece.type, piece.weapon, len(piece.stands))
            firing, targeted = words_of(self.board, piece, firing=True), words_of(self.board, piece)
            return Force(
                piece,
                piece.centre,
                *troops_now,
                1,
                cover,
                prone,
                disordered,
                aim=aim,
                as_firer=firing,
                as_target=targeted,
            )
        usual, troops = next(iter(self.rules.troops.items()))
        stands, real = (prices.COUNTER, 1) if self.wary else (_STANDS_UNDER_A_COUNTER, _COUNTER_IS_REAL)
        return Force(piece, piece.centre, usual, troops.weapon, stands, real, cover, prone, False)

    def _clear_shots(self) -> dict[str, Shooting]:
        seen = [force for force in self.forces if isinstance(force.piece, Unit)]
        pairs = [
            (firer, target, apart)
            for firer in in_progress(seen, _DOING)
            for target in seen
            if firer.side != target.side
            if (apart := gap(firer.at, target.at)) <= self.rules.weapons[firer.weapon].range
        ]
        if not pairs:
            return {}
        answers = self.view.terrain.sight_along([(firer.at, target.at) for firer, target, _ in pairs])
        lines = list(zip(pairs, answers, strict=True))
        observed = {(pair[0].side, pair[1].piece.id) for pair, (sight, n) in lines if sight.visible[n]}
        shots = [
            Shooting(
                firer, target, apart, sight.cover(n) if sight.visible[n] else target.cover, target.prone, 1
            )
            for (firer, target, apart), (sight, n) in lines
            if sight.visible[n]
            or (self.rules.weapons[firer.weapon].indirect and (firer.side, target.piece.id) in observed)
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

    @cached_property
    def _ground_now(self) -> float:
        return self._ground(self._claims)

    @cached_property
    def _gaps(self) -> dict[str, list[float]]:
        """From each piece to each objective."""
        places = tuple(each.at for each in self.view.objectives)
        pieces = in_progress(self.board.pieces, _DOING)
        return {piece.id: _gaps_to(places, tuple(piece.bases)) for piece in pieces}

    def _chances(self, force: Force, only: int | None = None) -> list[float]:
        """For each objective, or `only` one, that the force ends the battle there if it tries."""
        known, turn = self._gaps.get(force.piece.id), self.view.turn
        moving = self.wary and self.is_under_way(force.side) and turn and turn.step in ("spot", "move")
        turns = self.turns_left(force.side) + bool(moving)
        march = turns * self.pace(force) + force.gained
        chances = []
        for n in range(len(self.view.objectives)) if only is None else [only]:
            objective = self.view.objectives[n]
            apart = math.dist(force.at, objective.at)
            if known:
                apart += known[n] - math.dist(force.piece.centre, objective.at)
            else:
                apart -= force.stands * self.rules.stand_base[0] / 2
            to_go = apart - self.rules.distances.objective - force.carried
            on_the_way = 0.75 - 0.5 * to_go / march if 0 < to_go < march else 0
            chances.append(force.real * ((0.9 if turns else 1) if to_go <= 0 else on_the_way))
        return chances

    def _claim(self, force: Force) -> tuple[int, str, float]:
        """Its nearest objective, its side, and the chance that it ends the battle there."""
        places = [math.dist(force.at, each.at) for each in self.view.objectives]
        nearest = places.index(min(places)) if places else 0
        return nearest, force.side, self._chances(force, nearest)[0] if places else 0

    @cached_property
    def _holding(self) -> dict[str, list[float]]:
        return {force.piece.id: self._chances(force) for force in self.forces}

    def _stake(self, changed: Force) -> float:
        """Its own share of the objectives, so that pieces add up. A counter takes none of a unit's share."""
        after, ours = self._chances(changed), changed.side == self.side
        before = self._holding.get(changed.piece.id, [0] * len(after))
        shared = not ours and not isinstance(changed.piece, Unit)
        comrades = [
            self._holding[each.piece.id]
            for each in self.forces
            if each.side == changed.side and each.piece.id != changed.piece.id
            if shared or isinstance(each.piece, Unit)
        ]
        stakes = []
        for n, objective in enumerate(self.view.objectives):
            others = [each[n] for each in comrades]
            share = 1 - max(others, default=0) if ours else -1 / max(before[n] + sum(others), 1)
            stakes.append(objective.points * share * (after[n] - before[n]))
        return self.worth_of_points(max(stakes, default=0) if ours else sum(stakes))

    def _ground(self, claims: dict[str, tuple[int, str, float]]) -> float:
        missed: dict[tuple[int, bool], float] = {}
        for nearest, side, chance in claims.values():
            key = (nearest, side == self.side)
            missed[key] = missed.get(key, 1) * (1 - chance)
        points = 0.0
        for n, objective in enumerate(self.view.objectives):
            ours, theirs = (1 - missed.get((n, whose), 1) for whose in (True, False))
            points += objective.points * lead_from(objective, self.side, ours, theirs)
        return self.worth_of_points(points)

    def worth_of_points(self, points: float) -> float:
        # Early in a battle, who is nearest an objective says little about who will hold it.
        return points / max(self.rules.points_per_stand, 1) / (1 + (self.view.rounds - self.view.round) / 6)


@lru_cache(maxsize=1024)
def _gaps_to(places: tuple[Point, ...], bases: tuple[Base, ...]) -> list[float]:
    return list(gaps(bases, [Base(*at, 0, 0, 0, round=True) for at in places]).min(axis=0).tolist())
