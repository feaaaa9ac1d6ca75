"""The steps of a turn, shared by every level above `random`. A subclass decides what each piece does."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from random import Random

from battlematrix.battle import actions
from battlematrix.battle.actions import Action, Order
from battlematrix.battle.allowed_orders import may_limber, movement_roll
from battlematrix.battle.board import commands
from battlematrix.battle.fighting.volley_planning import Volley, volleys_open_to
from battlematrix.battle.log import LineKind
from battlematrix.battle.moving.furthest_move import reach_towards
from battlematrix.battle.moving.move_planning import plan_move
from battlematrix.battle.pieces import Piece, Unit, near, troops_of
from battlematrix.battle.view import Prompt, View
from battlematrix.bots.arguing.arguer import Arguer
from battlematrix.bots.fighting.own_pieces import awaits_reserves
from battlematrix.bots.fighting.starting_places import placements
from battlematrix.bots.fighting.weights import Weights

_HALTED_WITHIN = 1
_MOST_AT_ONCE = 60
"""Pieces. With more, the terrain would not remember all the lines."""


@dataclass
class Progress:
    """What has been seen to in one step of one player's turn. It only saves thinking twice."""

    step: tuple[str, int, str]
    stopped_orders: int
    """Orders to pass over, since they came to nothing before this bot took up the turn."""
    done: set[str] = field(default_factory=set)


class BaseBot(ABC):
    def __init__(self, chance: Random, level: str, weights: Weights) -> None:
        self._chance, self._weights = chance, weights
        self._salt = chance.getrandbits(32)
        self._arguer = Arguer(Random(chance.getrandbits(64)), level)
        self._progress: dict[str, Progress] = {}

    def choose(self, view: View) -> Action:
        if (prompt := view.prompt) is None:
            raise ValueError(f"{view.seat} is not being asked anything")
        # A rated event ends the turn, so it waits until everything else is done.
        waits = view.rules.events == "rated" and "EndTurn" in prompt.actions
        if not waits and (argument := self._arguer.choose(view)) is not None:
            return argument
        match prompt.task:
            case "deploy":
                chosen = placements(view, self.weights(view, prompt.side), self._chance, self._salt)
                return actions.Deploy(placements=tuple(chosen)) if chosen else actions.FinishDeploying()
            case "roll":
                return actions.Roll()
            case "losses":
                return self.pick_losses(view, prompt)
            case "initiative":
                return actions.TakeInitiative(first=self.goes_first(view))
            case "arrange":
                return self._arrange(view) or actions.FinishArranging()
            case "spot" if self.spots_first(view, prompt.side):
                return actions.Spot()
            case "spot" | "move":
                return self._move(view, prompt.side) or actions.FinishMoving()
            case "shoot" if "Spot" in prompt.actions:
                return actions.Spot()
            case "shoot":
                return self._shoot(view) or self._arguer.before_ending(view) or actions.EndTurn()
        return actions.EndTurn()

    def weights(self, view: View, side: str) -> Weights:
        weights = self._weights.taking(view.stances.get(side))
        return weights.waiting() if awaits_reserves(view, side) else weights

    @abstractmethod
    def order_for(self, view: View, piece: Piece) -> Action | None:
        """What a piece does with its move, if anything."""

    def aim(self, view: View, volleys: list[Volley]) -> Volley | None:
        """Which of a unit's volleys to fire. They come with the best odds first."""
        return volleys[0]

    def arrange(self, view: View, unit: Unit) -> Action | None:
        return None

    def after_moving(self, view: View, ours: list[Piece]) -> Action | None:
        return None

    def spots_first(self, view: View, side: str) -> bool:
        return False

    def goes_first(self, view: View) -> bool:
        return True

    def pick_losses(self, view: View, prompt: Prompt) -> Action:
        return actions.PickLosses()

    def _move(self, view: View, side: str) -> Action | None:
        ours = [piece for piece in view.pieces if commands(view.seat, piece)]
        if roll := movement_roll(view, ours):
            return roll
        progress = self._progress_in(view, "move", "move-stopped")
        this_turn = takewhile(lambda line: line.topic != "turn", reversed(view.log))
        halts = [place for line in this_turn if line.kind == "trigger-fired" for place in line.places]
        for piece in _foremost_first(view, side, ours):
            # One that has just brushed a dummy aside, or was halted by a trigger, may go on.
            pushing = any(line.topic == "spot" and line.places == (piece.centre,) for line in view.log[-3:])
            pushing |= any(near([piece], (*place, *place), _HALTED_WITHIN) for place in halts)
            name = f"{piece.id} at {piece.centre}"
            if (pushing or not piece.moving) and name not in progress.done:
                progress.done.add(name)
                if (
                    action := _off_closed_ground(view, piece) or self.order_for(view, piece)
                ) and not _was_stopped(progress):
                    if volley := self._parting_shot(view, piece, action, progress):
                        progress.done.remove(name)
                        return actions.Fire(unit=volley.unit.id, target=volley.target.id)
                    return action
        return self.after_moving(view, ours)

    def _parting_shot(self, view: View, piece: Piece, order: Action, progress: Progress) -> Volley | None:
        """Where units may fire and then move: a volley that is better than any from where it is going."""
        if view.rules.sequence != "by-unit" or not isinstance(order, actions.Move) or piece.moving:
            return None
        moved = plan_move(view, view.seat, order.orders)[0].after
        for unit, later in zip(troops_of(piece), troops_of(moved), strict=True):
            if unit.id not in progress.done and (now := volleys_open_to(view, unit, piece)):
                progress.done.add(unit.id)
                then = volleys_open_to(view.with_moved(moved), later, moved)
                if now[0].chance > (then[0].chance if then else 0):
                    return self.aim(view, [each for each in now if each.chance])
        return None

    def _shoot(self, view: View) -> Action | None:
        progress = self._progress_in(view, "shoot", "volley-stopped")
        if not progress.done:
            _look_all_at_once(view)
        for unit, piece in _firers(view):
            if (name := f"{unit.id} after {unit.stands[0].fired}") not in progress.done:
                progress.done.add(name)
                volleys = [each for each in volleys_open_to(view, unit, piece) if each.chance]
                if volleys and (volley := self.aim(view, volleys)) and not _was_stopped(progress):
                    return actions.Fire(unit=unit.id, target=volley.target.id)
        return None

    def _arrange(self, view: View) -> Action | None:
        for unit in view.units:
            untouched = all(stand.revealed_at == stand.centre for stand in unit.stands)
            if untouched and commands(view.seat, unit) and (action := self.arrange(view, unit)):
                return action
        return None

    def _progress_in(self, view: View, step: str, stopped: LineKind) -> Progress:
        key = (view.seat, view.round, step)
        if view.seat not in self._progress or self._progress[view.seat].step != key:
            stopped_orders = 0
            for line in reversed(view.log):
                if line.topic == "turn":
                    break
                stopped_orders += line.kind == stopped
            self._progress[view.seat] = Progress(key, stopped_orders)
        return self._progress[view.seat]


def limber_up(view: View, piece: Piece) -> Action | None:
    """For guns that cannot stir until they have spent a whole move on it."""
    order = actions.Limber(pieces=(piece.id,))
    return order if may_limber(view, piece, order.limbered) else None


def _off_closed_ground(view: View, piece: Piece) -> Action | None:
    """For a piece that starts on closed ground: by the shortest way, and far enough on to stand clear."""
    going = view.going(piece)
    way = going.way_out(piece.centre) if any(going.closed_at(base.centre) for base in piece.bases) else None
    if not way or not (last_leg := math.dist(way[-2], way[-1])):
        return None
    left, top, right, bottom = piece.box
    beyond = max(right - left, bottom - top) / 2 / last_leg
    x, y = (round(end + (end - start) * beyond, 3) for start, end in zip(way[-2], way[-1], strict=True))
    reach = reach_towards(view, view.seat, [Order(piece=piece.id, to=(x, y))])
    return reach.move if reach.courses else None


def _was_stopped(progress: Progress) -> bool:
    progress.stopped_orders -= 1
    return progress.stopped_orders >= 0


def _foremost_first(view: View, side: str, ours: list[Piece]) -> list[Piece]:
    """The front makes room for the rear. The order is public, so it says nothing of what a counter holds."""
    enemies = [piece.centre for piece in view.enemies(side)] or [(0.0, 0.0)]
    x, y = (sum(each) / len(enemies) for each in zip(*enemies, strict=True))
    return sorted(ours, key=lambda piece: (piece.centre[0] - x) ** 2 + (piece.centre[1] - y) ** 2)


def _look_all_at_once(view: View) -> None:
    """Has the terrain work out the turn's lines of fire in one batch, which is much quicker than unit by unit."""
    if len(view.pieces) > _MOST_AT_ONCE:
        return
    lines = [
        (ours.centre, theirs.centre)
        for unit, piece in _firers(view)
        for enemy in near(view.enemies(piece.side), piece.box, view.rules.weapons[unit.weapon].range)
        for ours in piece.bases
        for theirs in enemy.bases
    ]
    view.terrain.sight_along(lines)


def _firers(view: View) -> Iterator[tuple[Unit, Piece]]:
    """Troops in the open first, so that those in hiding need fire only at what is left."""
    for piece in view.pieces:
        if commands(view.seat, piece):
            yield from ((unit, piece) for unit in troops_of(piece))
