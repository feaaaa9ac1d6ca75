"""What only the umpire may do. None of it needs a turn, a die or anyone's consent."""

from typing import Literal

from battlematrix.battle.actions import Action, Order
from battlematrix.battle.arguing.effects import Effect

RollName = Literal["spot", "hit", "duck", "morale", "argument"]
NAME_LETTERS = 28
"""The longest name that a decree may have."""


class Decree(Action):
    """Brings effects about, as an argument that has been won does."""

    effects: tuple[Effect, ...]
    name: str = ""
    secret_to: str | None = None
    """The one side that is told. What would tell of a counter's contents goes to its side alone in any case."""


class Put(Action):
    """Stands a piece anywhere that there is room for it. That is no move, and makes no contact."""

    order: Order


class Remove(Action):
    """Takes a unit or a counter off the table. Nobody scores for it."""

    piece: str


class RuleOn(Action):
    """Sets the need or the result of the next roll of a kind. With neither, it is left to the rules again."""

    roll: RollName
    need: int | None = None
    successes: int | None = None


class PickPair(Action):
    """Chooses who looks at which counter in this turn's next spotting roll. With none, the program does."""

    pair: tuple[str, str] | None = None


class Skip(Action):
    """Passes over the step that is being waited for."""


class Note(Action):
    text: str
    to: str = "table"
    """A side, or `table` for everyone."""
