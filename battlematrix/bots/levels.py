"""The computer's levels, by name."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from battlematrix.battle.actions import Action
from battlematrix.battle.view import View
from battlematrix.bots.fighting.regular_and_veteran import Regular, Veteran
from battlematrix.bots.fighting.rush import Rush
from battlematrix.bots.random_bot import RandomBot


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """A legal answer to the view's prompt."""


LEVELS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "rush": Rush,
    "regular": Regular,
    "veteran": Veteran,
}


def make_bot(level: str, side: str, seed: int | None = None) -> Bot:
    """Each has a stream of its own, apart from the dice. A saved game may name a level that there is not."""
    return LEVELS.get(level, Regular)(Random(None if seed is None else f"{seed}/bot/{side}"))
