"""Scripted play, for the parts that need a long game. Every round of it is alike."""

from collections.abc import Callable, Iterator
from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.actions import Action, Fire, Move, Order
from battlematrix.battle.fighting.volley_planning import best_volleys
from battlematrix.battle.game import Game
from battlematrix.errors import Refused
from benchmarks.ratios.tables import club

Deed = Callable[[], object]


def endless_club() -> Game:
    """Hits are marked and nobody tests morale, so that round 50 has the same troops to work with as round 1."""
    scenario = club()
    rules = scenario.rules.model_copy(update={"hits": "mark", "morale": False, "events": "none"})
    return Game.new(scenario.model_copy(update={"rules": rules, "rounds": 1000}), seed=1)


def a_round(game: Game) -> Iterator[Deed]:
    """Its steps, each to be taken before the next is asked for.

    In each turn every piece that can goes half an inch forward and back again, the first five of them by
    an undo. Then all who have a shot fire. Any question gets its default answer.
    """
    number = game.view("table").round
    while (table := game.view("table")).round == number and table.asked:
        prompt = table.asked[0]
        if prompt.task == "move":
            yield from _there_and_back(game, prompt.side)
        elif prompt.task == "shoot":
            for volley in best_volleys(game.view(prompt.side), prompt.side):
                yield _step(game, prompt.side, Fire(unit=volley.unit.id, target=volley.target.id))
                while (asked := game.view("table").asked[0]).task != "shoot":
                    yield _step(game, asked.player, getattr(actions, asked.actions[0])())
        yield _step(game, prompt.player, getattr(actions, prompt.actions[0])())


def play(game: Game, rounds: int) -> Game:
    for _ in range(rounds):
        for step in a_round(game):
            step()
    return game


def _there_and_back(game: Game, side: str) -> Iterator[Deed]:
    for place, piece in enumerate(game.view(side).friends(side)):
        (x, y), before = piece.centre, game.number(side)
        yield _step(game, side, Move(orders=(Order(piece=piece.id, to=(x, y + 0.5)),)))
        if game.number(side) != before and place < 5:
            yield partial(game.undo, side)
        elif game.number(side) != before:
            yield _step(game, side, Move(orders=(Order(piece=piece.id, to=(x, y)),)))


def _step(game: Game, seat: str, action: Action) -> Deed:
    def take() -> None:
        try:
            game.act(seat, action, game.number(seat))
        except Refused:
            if not isinstance(action, Move | Fire):
                raise

    return take
