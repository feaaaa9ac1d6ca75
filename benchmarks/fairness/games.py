"""Plays one game at a time, and keeps the results so that a run can be resumed."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import battlematrix as bm

from .internals import Veteran, last_roll
from .player import RecipePlayer
from .recipes import Recipe, as_json
from .tables import Fixture, file_of

MODES = ("still", "fighting")


class Battle:
    """A recipe against `veteran`, or with None, two veterans. The score decides, with no closing arguments."""

    def __init__(self, fixture: Fixture, recipe: Recipe | None, mode: str) -> None:
        self.game, self.side = bm.Game.new(file_of(fixture), seed=fixture.seed), fixture.side
        seeds = {side.id: 2 * fixture.seed + n for n, side in enumerate(self.game.view("table").sides)}
        own = Veteran(self.side, seeds.pop(self.side))
        (self.opponent,) = (Veteran(side, seed) for side, seed in seeds.items())
        self.player = None if recipe is None else RecipePlayer(recipe, mode == "fighting", self.side, own)
        self._own = self.player or own
        self.events: list[dict[str, Any]] = []

    def play(self, until: Callable[[Any], bool] = lambda view: False):
        """Gives the view with which it stopped."""
        game, put, earlier = self.game, None, 0
        view = game.view("table")
        while not view.score and not until(view):
            asked = view.asked[0]
            if self.player and self.player.argue(game, asked, self.opponent):
                view = game.view("table")
                continue
            before = view if view.seat == asked.player else game.view(asked.player)
            action = (self._own if asked.side == self.side else self.opponent).choose(before)
            view = game.act(asked.player, action, before.number)
            if isinstance(action, bm.Argue) and asked.task != "save":
                put, earlier = action, len(before.arguments)
            # An attack's losses wait for the answers to its questions.
            settled = not any(each.task in ("save", "losses") for each in view.asked)
            if not self.player and put and len(view.arguments) > earlier and settled:
                self.events.append(_event(game.view("umpire"), put))
                put = None
        return view


def play(fixture: Fixture, recipe: Recipe | None, mode: str = "fighting") -> dict[str, Any]:
    battle = Battle(fixture, recipe, mode)
    result = outcome(battle.play(), fixture.side)
    return result | {"events": battle.events, "made": battle.player.made if battle.player else []}


def outcome(view, side: str) -> dict[str, Any]:
    points = {score.side: score.points for score in view.score.scores}
    return {
        "won": 0.5 if view.score.winner is None else float(view.score.winner == side),
        "lead": points.pop(side) - max(points.values()),
        "objective_points": sum(each.points for each in view.objectives),
        "stands_lost": sum(score.stands for score in view.score.scores),
    }


def merit(result: dict[str, Any]) -> float:
    """From 0 to 1. It is mostly the lead in points, which tells a near miss from a rout."""
    lead = math.tanh(result["lead"] / max(result["objective_points"], 1))
    return 0.3 * result["won"] + 0.7 * (1 + lead) / 2


def _event(view, argue: bm.Argue) -> dict[str, Any]:
    """The facts of one that has just been rolled for. Stands that are only away for a while are not lost."""
    ready = view.rules["ready_made"][argue.ready_made]["effects"] if argue.ready_made else None
    effects = ready or [each.model_dump() for each in argue.effects] or [{"kind": "note", "lasts": None}]
    need, lost = last_roll(view)
    for_good = not any(each["kind"] == "strength" and each["lasts"] for each in effects)
    return {
        "need": need,
        "won": view.arguments[-1].won,
        "kind": effects[0]["kind"],
        "removed": lost if for_good else 0,
    }


class Results:
    """Plays each game once. A file of them has a line of JSON for each, and may be shared by several products."""

    def __init__(self, product: str, path: Path | None = None) -> None:
        self._product, self._path = product, path
        self._known: dict[str, Any] = {}
        self.played = 0
        if path and path.exists():
            # A run that was killed may have left half a line.
            whole, ending, _ = path.read_bytes().rpartition(b"\n")
            self._known = {json.dumps(e["game"]): e["result"] for e in map(json.loads, whole.splitlines())}
            with path.open("r+b") as file:
                file.truncate(len(whole + ending))

    def of(self, fixture: Fixture, recipe: Recipe | None, mode: str = "fighting") -> dict[str, Any]:
        return self.remembered([*fixture, mode, as_json(recipe)], lambda: play(fixture, recipe, mode))

    def remembered(self, name: list, work: Callable[[], Any]) -> Any:
        game = [self._product, *name]
        if (key := json.dumps(game)) not in self._known:
            try:
                self._known[key] = work()
            except Exception as error:
                error.add_note(f"In {key}")
                raise
            self.played += 1
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps({"game": game, "result": self._known[key]}) + "\n")
        return self._known[key]
