"""The search's cheap first stage: many arguments are tried at a game's very last call, and taken back."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import battlematrix as bm

from .games import Battle, merit, outcome
from .mutation import mutated_argument, random_argument
from .player import RecipePlayer
from .recipes import Argument, Recipe
from .tables import Fixture

_PARENTS = 12


class LastCall:
    """A game played with no arguments, up to the side's last chance to make one."""

    def __init__(self, fixture: Fixture, mode: str) -> None:
        self._battle = Battle(fixture, Recipe(), mode)
        self._game, self._side = self._battle.game, fixture.side
        view = self._battle.play(until=self._is_reached)
        self.is_open = not view.score
        if self.is_open:
            # The roll is made to succeed, and then weighed by its chance.
            self._game.act(
                "umpire", bm.RuleOn(roll="argument", successes=1), self._game.view("umpire").number
            )
            self._arguments = len(self._game.view("umpire").arguments)
            self._without = self._finish()

    def gain(self, argument: Argument) -> float:
        """In merit, on average."""
        player = RecipePlayer(Recipe((argument,)), False, self._side, self._battle.opponent)
        player.argue(self._game, self._game.view("table").asked[0], self._battle.opponent)
        return (self._finish() - self._without) * (7 - player.last_need) / 6 if player.made else 0

    def _is_reached(self, view) -> bool:
        asked = [(each.side, each.task) for each in view.asked[:1]]
        return view.round == view.rounds and asked == [(self._side, "last-call")]

    def _finish(self) -> float:
        """The merit if nobody argues any more. The game is then put back to the last call."""
        view = self._game.view("umpire")
        while not view.score:
            asked = self._game.view(view.asked[0].player)
            self._game.act(asked.seat, getattr(bm, asked.prompt.actions[0])(), asked.number)
            view = self._game.view("umpire")
        result = merit(outcome(view, self._side))
        while not self._is_reached(view) or len(view.arguments) > self._arguments:
            view = self._game.undo("umpire")
        return result


def best_last_calls(fixtures: Sequence[Fixture], mode: str, trials: int, chance: Random) -> list[Argument]:
    """Best first. An argument goes on to the next game's end only while it keeps up with the best so far."""
    ends = [end for fixture in fixtures if (end := LastCall(fixture, mode)).is_open]
    best: list[tuple[list[float], Argument]] = []
    for trial in range(trials if ends else 0):
        argument = random_argument(chance)
        if best and 3 * trial > trials and chance.random() < 0.8:
            parent = best[min(int(chance.expovariate(0.3)), len(best) - 1)][1]
            argument = mutated_argument(chance, parent, chance.choice((argument, chance.choice(best)[1])))
        argument = replace(argument, moment="last-call", start=-1, repeats=True, cards=3, when="")
        gains: list[float] = []
        for end in ends:
            gains.append(end.gain(argument))
            if len(best) == _PARENTS and sum(gains) < min(sum(each[: len(gains)]) for each, _ in best):
                break
            if len(gains) == 2 and sum(gains) <= 0:
                break
        else:
            # Arguments that gain the very same are taken for one, which keeps the parents varied.
            others = [pair for pair in best if pair[0] != gains]
            best = sorted([(gains, argument), *others], key=lambda pair: -sum(pair[0]))[:_PARENTS]
    return [argument for _, argument in best]
