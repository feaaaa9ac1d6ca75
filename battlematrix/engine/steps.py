"""A step of a game, and how it is written as a line of the journal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from battlematrix.engine.procedure import Event


@dataclass(frozen=True)
class Step:
    number: int
    seat: str
    action: object | None = None
    """None for the opening of the game, and for an undo."""
    events: tuple[Event[Any], ...] = ()
    drawn: dict[str, int] = field(default_factory=dict)
    """For each stream that it drew from, how many dice that stream has now given."""
    seen_by: tuple[str, ...] = ()
    final: bool = False
    """It used chance or revealed something, so no player may take it back."""
    asks: bool = False
    """Its action is not finished: the next step answers a question."""
    undoes: tuple[int, ...] = ()
    notice: bool = False
    """It only adds a public line to the log. It may come in the middle of an action, and is never undone."""

    @property
    def continues(self) -> bool:
        """Its action asks to be undone together with the step before it."""
        return getattr(self.action, "continues", False)

    def apply(self, state: object) -> None:
        for event in self.events:
            event.apply(state)


@cache
def adapter_for(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class StepCodec:
    """Turns steps into JSON and back.

    Actions and events go by the names of their classes and fields, and what is at its default is left out.
    So saved games depend on all three.
    """

    def __init__(self, actions: Iterable[type], events: Iterable[type]) -> None:
        self._actions = {kind.__name__: kind for kind in actions}
        self._events = {kind.__name__: kind for kind in events}

    def dump(self, step: Step) -> dict[str, Any]:
        return {
            **{key: value for key, value in vars(step).items() if key != "notice" or value},
            "action": None if step.action is None else _named(step.action),
            "events": [_named(event) for event in step.events],
        }

    def load(self, record: dict[str, Any]) -> Step:
        """Raises `KeyError`, `TypeError` or `ValueError` if the record is not a step."""
        plain = adapter_for(_Plain).validate_python(record)
        action = record["action"]
        return Step(
            **vars(plain),
            action=None if action is None else _revive(self._actions, action),
            events=tuple(_revive(self._events, event) for event in record["events"]),
        )


@dataclass(frozen=True)
class _Plain:
    number: int
    seat: str
    drawn: dict[str, int]
    seen_by: tuple[str, ...]
    final: bool
    asks: bool
    undoes: tuple[int, ...]
    notice: bool = False


def _named(value: object) -> dict[str, Any]:
    kind: type = type(value)
    return {kind.__name__: adapter_for(kind).dump_python(value, mode="json", exclude_defaults=True)}


def _revive(kinds: dict[str, type], record: dict[str, Any]) -> Any:
    ((name, fields),) = dict(record).items()
    return adapter_for(kinds[name]).validate_python(fields)
