"""Plays one game at a time, and keeps the results so that a run can be resumed."""

import json
from pathlib import Path
from typing import Any

import battlematrix as bm

from .internals import Veteran, last_roll
from .player import RecipePlayer
from .recipes import Recipe, as_json
from .tables import Fixture, file_of

MODES = ("still", "fighting")


def play(fixture: Fixture, recipe: Recipe | None, mode: str = "fighting") -> dict[str, Any]:
    """A recipe against `veteran`, or with None, two veterans. The score decides, with no closing arguments."""
    game = bm.Game.new(file_of(fixture), seed=fixture.seed)
    view = game.view("table")
    bots = {side.id: Veteran(side.id, 2 * fixture.seed + n) for n, side in enumerate(view.sides)}
    (opponent,) = (bot for side, bot in bots.items() if side != fixture.side)
    player = None
    if recipe is not None:
        seed = 2 * fixture.seed + list(bots).index(fixture.side)
        bots[fixture.side] = player = RecipePlayer(recipe, mode == "fighting", fixture.side, seed)
    events, put = [], None
    while not view.score:
        asked = view.asked[0]
        if player and player.argue(game, asked, opponent):
            view = game.view("table")
            continue
        before = view if view.seat == asked.player else game.view(asked.player)
        action = bots[asked.side].choose(before)
        view = game.act(asked.player, action, before.number)
        if isinstance(action, bm.Argue) and asked.task != "save":
            put = action
        if not player and put and len(view.arguments) > len(before.arguments):
            events.append(_event(game.view("umpire"), put))
    points = {score.side: score.points for score in view.score.scores}
    return {
        "won": 0.5 if view.score.winner is None else float(view.score.winner == fixture.side),
        "lead": points.pop(fixture.side) - max(points.values()),
        "objective_points": sum(each.points for each in view.objectives),
        "stands_lost": sum(score.stands for score in view.score.scores),
        "events": events,
        "made": player.made if player else [],
    }


def _event(view, argue: bm.Argue) -> dict[str, Any]:
    """The facts of one that has just been rolled for. Stands that are only away for a while are not lost."""
    ready = view.rules["ready_made"][argue.ready_made]["effects"] if argue.ready_made else None
    effects = ready or [each.model_dump() for each in argue.effects] or [{"kind": "note", "lasts": None}]
    need, lost = last_roll(view)
    for_good = any(each["kind"] == "strength" and each["lasts"] is None for each in effects)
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
        self._known: dict[str, dict[str, Any]] = {}
        self.played = 0
        if path and path.exists():
            # A run that was killed may have left half a line.
            whole, ending, _ = path.read_bytes().rpartition(b"\n")
            self._known = {json.dumps(e["game"]): e["result"] for e in map(json.loads, whole.splitlines())}
            with path.open("r+b") as file:
                file.truncate(len(whole + ending))

    def of(self, fixture: Fixture, recipe: Recipe | None, mode: str = "fighting") -> dict[str, Any]:
        game = [self._product, *fixture, mode, as_json(recipe)]
        if (key := json.dumps(game)) not in self._known:
            try:
                self._known[key] = play(fixture, recipe, mode)
            except Exception as error:
                error.add_note(f"In the game {key}")
                raise
            self.played += 1
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps({"game": game, "result": self._known[key]}) + "\n")
        return self._known[key]
