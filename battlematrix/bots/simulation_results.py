"""What a series of games adds up to."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from battlematrix.battle.log import stands_lost
from battlematrix.battle.view import Result, View
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Scenario

_Z = 1.959964


@dataclass(frozen=True)
class Outcome:
    result: Result
    rounds: int
    fallen: tuple[tuple[str, Point], ...]
    """Whose stand, and where."""

    @classmethod
    def of(cls, view: View) -> "Outcome":
        """From the umpire's view at the end, whose log has the losses of hidden troops too."""
        assert view.result
        losses, fallen = [line for line in view.log if line.topic == "loss"], []
        for side in view.sides:
            for unit, lost in stands_lost(view.log, side.id).items():
                places = [
                    at for line in losses if (line.side, line.unit) == (side.id, unit) for at in line.places
                ]
                fallen += [(side.id, place) for place in places[-lost:]]
        return cls(view.result, view.round, tuple(fallen))


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sound with few games and at 0% or 100%."""
    middle = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4)
    return max(0.0, (middle - reach) / (games + _Z**2)), min(1.0, (middle + reach) / (games + _Z**2))


class Tally:
    def __init__(self, scenario: Scenario, levels: dict[str, str], seed: int) -> None:
        self.scenario, self.levels, self.seed = scenario, levels, seed
        self.games = 0
        self.wins: Counter[str | None] = Counter()
        """None has the draws."""
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.losses: Counter[str] = Counter()
        self.held: list[Counter[str]] = [Counter() for _ in scenario.objectives]
        self.fallen: Counter[tuple[str, Point]] = Counter()
        """To the nearest quarter inch, so that it stays small however many games there are."""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.wins[outcome.result.winner] += 1
        self.lengths[outcome.rounds] += 1
        self.endings[outcome.result.why] += 1
        for score in outcome.result.scores:
            self.points[score.side] += score.points
            for index in score.objectives:
                self.held[index][score.side] += 1
        for side, (x, y) in outcome.fallen:
            self.losses[side] += 1
            self.fallen[side, (round(4 * x) / 4, round(4 * y) / 4)] += 1

    @property
    def mean_length(self) -> float:
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.games

    def stands_of(self, side_id: str) -> int:
        """At the start."""
        return sum(unit.stands for side in self.scenario.sides if side.id == side_id for unit in side.units)

    def as_json(self) -> dict[str, Any]:
        sides, games = [side.id for side in self.scenario.sides], self.games
        return {
            "games": games,
            "seed": self.seed,
            "wins": {side: self.wins[side] for side in sides},
            "draws": self.wins[None],
            "rounds": {
                "mean": round(self.mean_length, 2),
                "least": min(self.lengths),
                "most": max(self.lengths),
            },
            "points": {side: round(self.points[side] / games, 2) for side in sides},
            "losses": {side: round(self.losses[side] / games, 2) for side in sides},
            "objectives": [
                {"name": objective.name, "held": {side: held[side] for side in sides}}
                for objective, held in zip(self.scenario.objectives, self.held, strict=True)
            ],
        }
