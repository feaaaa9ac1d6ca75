"""A bot that does legal things at random, with a lean towards the enemy so that battles happen."""

import math
from collections.abc import Sequence
from random import Random

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle import actions
from battlematrix.battle.actions import Action, Order
from battlematrix.battle.allowed_orders import limber_order, may_limber, why_not_prone
from battlematrix.battle.board import commands
from battlematrix.battle.fighting.volley_planning import volleys_open_to
from battlematrix.battle.moving.counter_pace import usual_reach
from battlematrix.battle.moving.deployment_layout import layout_in
from battlematrix.battle.moving.pace import inches_left, must_roll
from battlematrix.battle.pieces import Counter, Piece, Unit, lies_down, troops_of
from battlematrix.battle.view import Prompt, View
from battlematrix.bots.arguing.judging import verdict_on
from battlematrix.bots.random_arguments import CLAIMS, SAVES, an_event, some_cards


class RandomBot:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: View) -> Action:
        if view.prompt is None:
            raise ValueError(f"{view.seat} is not being asked anything")
        ours = [piece for piece in view.pieces if commands(view.seat, piece)]
        self._chance.shuffle(ours)
        if (argument := self._argue(view, view.prompt)) is not None:
            return argument
        match view.prompt.task:
            case "deploy":
                _, placements = layout_in(view).scatter(self._chance)
                return (
                    actions.Deploy(placements=tuple(placements)) if placements else actions.FinishDeploying()
                )
            case "roll":
                return actions.Roll()
            case "arrange":
                revealed = [piece for piece in ours if isinstance(piece, Unit) and piece.arranging]
                return (self._one_in(3) and self._march(view, revealed[:1])) or actions.FinishArranging()
            case "spot" if self._one_in(2):
                return actions.Spot()
            case "shoot":
                return self._shoot(view, ours) or actions.EndTurn()
            case "argued":
                return actions.EndTurn()
            case _:
                return self._manoeuvre(view, ours) or actions.FinishMoving()

    def _argue(self, view: View, prompt: Prompt) -> Action | None:
        """Its answer to anything about arguments or cards, and now and then an event of its own."""
        chance, rules, hand = self._chance, view.rules, view.hands.get(prompt.player, ())
        match prompt.task:
            case "save" if rules.saves == "rated":
                return actions.Argue(text=chance.choice(SAVES), advised=self._one_in(2))
            case "save" | "close" if not self._one_in(3):
                text = chance.choice(SAVES if prompt.task == "save" else CLAIMS)
                return actions.Argue(text=text, cards=some_cards(chance, view, prompt.player))
            case "save" | "close":
                return actions.Decline()
            case "judge" if view.case:
                return verdict_on(view, view.case)
            case "judge":
                return actions.Judge()
            case "confirm":
                return (
                    actions.Proceed() if view.case and (view.case.need or 0) <= FACES else actions.Withdraw()
                )
            case "losses":
                return actions.PickLosses()
            case "cards":
                return actions.Discard(cards=tuple(card for card in hand if self._one_in(5)))
            case "initiative":
                return actions.TakeInitiative(first=self._one_in(2))
            case "last-call":
                return (not self._one_in(3) and an_event(chance, view, prompt.player)) or actions.Decline()
        if "Argue" in prompt.actions and self._one_in(3 if rules.events == "rated" else 20):
            return an_event(chance, view, prompt.player)
        return None

    def _manoeuvre(self, view: View, ours: list[Piece]) -> Action | None:
        if view.rules.sequence == "by-unit" and self._one_in(3) and (volley := self._shoot(view, ours[:1])):
            return volley
        idle = [piece for piece in ours if not piece.moving]
        for index, piece in enumerate(idle):
            if self._one_in(len(idle) + 2):
                break
            if isinstance(piece, Counter) and self._one_in(40):
                return actions.Reveal(counter=piece.id)
            if not why_not_prone(view, piece) and self._one_in(12):
                return actions.GoProne(pieces=(piece.id,), prone=not lies_down(piece))
            group = idle[index : index + (2 if self._one_in(8) else 1)]
            if any(must_roll(view.rules, each) for each in group):
                return actions.RollMovement(pieces=tuple(each.id for each in group))
            if inches_left(view, piece) and (move := self._march(view, group)):
                return move
            if (order := limber_order(view, [piece])) and may_limber(view, piece, order.limbered):
                return order
        return None

    def _march(self, view: View, group: Sequence[Piece]) -> Action | None:
        chance, leader = self._chance, group[0]
        x, y = leader.centre
        goals = [enemy.centre for enemy in view.enemies(leader.side)] + [each.at for each in view.objectives]
        heading = chance.uniform(-math.pi, math.pi)
        if goals and not self._one_in(4):
            goal = chance.choice(goals)
            heading = math.atan2(goal[1] - y, goal[0] - x) + heading / 8
        distance = chance.uniform(2, 10)
        dx, dy = distance * math.cos(heading), distance * math.sin(heading)
        orders = [Order(piece=each.id, to=(each.centre[0] + dx, each.centre[1] + dy)) for each in group]
        if len(group) == 1 and self._one_in(3):
            flourishes: list[dict[str, object]] = [{"via": ((x + dy / 4, y - dx / 4),)}]
            if isinstance(leader, Unit):
                flourishes += [
                    {"facing": round(math.degrees(heading) + 90) % 360},
                    {"formation": chance.choice(["line", "column"])},
                    {"stand": chance.choice(leader.stands).number},
                ]
            orders = [orders[0].model_copy(update=chance.choice(flourishes))]
        reach = usual_reach(view, view.seat, orders)
        return reach.move if reach.courses else None

    def _shoot(self, view: View, ours: list[Piece]) -> Action | None:
        for piece in ours:
            for unit in troops_of(piece):
                if not self._one_in(6) and (volleys := volleys_open_to(view, unit, piece)):
                    return actions.Fire(unit=unit.id, target=self._chance.choice(volleys[:3]).target.id)
        return None

    def _one_in(self, odds: int) -> bool:
        return self._chance.randrange(odds) == 0
