"""How a rule talks to the engine: it yields events to record, chance to draw and questions to ask."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, dataclass_transform

State = TypeVar("State")
Result = TypeVar("Result")


@dataclass_transform(frozen_default=True)
class Frozen:
    """Every subclass is a frozen dataclass, and needs no decorator."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


class Event(Frozen, Generic[State]):
    """Something that happened. Applying one is the only way that state changes, and runs no rule."""

    def apply(self, state: State) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Chance:
    """Asks for `count` seeded dice from a stream. The rule gets back their faces."""

    stream: str
    count: int = 1
    sides: int = 6
    unnoticed: bool = False
    """It is no bar to an undo, and is not counted: the same stream gives the same dice again."""


class Question:
    """Halts the rule until a seat acts. The rule gets back an `Answer`, and may refuse it."""

    repeated: bool = False
    """The last step was no answer and left this question as it was, so not everyone need know of that step."""


@dataclass(frozen=True)
class Answer:
    seat: str
    action: object


Procedure = Generator[Event[Any] | Chance | Question, Any, Result]
